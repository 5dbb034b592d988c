//! A position in Dots-and-Boxes, as players write it.
//!
//! ```text
//! +--+--+  +
//! |A |     |
//! +--+  +  +
//! ```
//!
//! The first row of dots fixes the columns. Every other character must stand where those say, or it is an error.

use std::collections::HashSet;
use std::fmt::Display;
use std::io::Write;

use super::Context;
use super::lines::{Line, Lines};
use crate::error::{Error, Result, bail, error, excerpt};
use crate::graph::dots::{Dot, Dots, Side};
use crate::graph::{Graph, HeadStart, Seat, SizeLimit};

/// The comment that says whose turn it is, with a seat's word after it.
const TURN_MARK: &str = "# to-move:";
const SEAT_WORDS: [&str; 2] = ["first", "second"];
const LETTERS: [char; 2] = ['A', 'B'];

/// Whether the line is a row of dots, though perhaps a faulty one.
pub fn is_row_of_dots(line: &str) -> bool {
    let is_stroke = |letter: char| letter.is_whitespace() || "+-–—_=".contains(letter);
    line.trim_start().starts_with('+') && line.matches('+').count() > 1 && line.chars().all(is_stroke)
}

pub(super) fn read(lines: &mut Lines, context: &Context) -> Result<Option<Graph>> {
    let (mut reader, mut mover) = (None::<Reader>, Seat::First);
    while let Some(line) = lines.advance()? {
        match (line.text.trim(), &mut reader) {
            (comment, _) if comment.starts_with('#') => {
                mover = stated_mover(comment).map_err(|error| line.blame(error))?.unwrap_or(mover);
            }
            (_, Some(reader)) => reader.take(line)?,
            (_, None) => reader = Some(Reader::new(line, context.reading.limit)?),
        }
    }
    let Some(reader) = reader else { return Ok(None) };
    let (dots, taken) = reader.finish()?;
    let head_start = HeadStart { taken, mover };
    let [first, second] = Seat::ALL.map(|seat| head_start.taken_by(seat).len());
    let Dots { rows, columns, .. } = dots;
    context.notes.describe(format_args!("a diagram of {rows} × {columns} boxes (A has {first}, B has {second})"));
    let graph = dots.into_graph().with_head_start(head_start);
    context.reading.limit.admit(&graph).map(|()| Some(graph))
}

fn stated_mover(comment: &str) -> Result<Option<Seat>> {
    let Some(word) = comment.strip_prefix(TURN_MARK).map(str::trim) else { return Ok(None) };
    let seat = Seat::ALL.into_iter().find(|&seat| SEAT_WORDS[seat as usize].eq_ignore_ascii_case(word));
    seat.map(Some).ok_or_else(|| error!(Graph, "the player to move is first or second, not '{}'", excerpt(word)))
}

/// A line of the text, without the indentation of the first.
struct Row {
    number: u64,
    indent: usize,
    letters: Vec<char>,
}

impl Row {
    fn new(line: &Line, indent: &str) -> Result<Self> {
        let Some(text) = line.text.trim_end().strip_prefix(indent) else {
            return Err(line.blame(error!(Graph, "this line is not indented as the first row of dots is")));
        };
        let letters = text.chars().map(|letter| if letter == '\u{A0}' { ' ' } else { letter }).collect();
        let row = Self { number: line.number, indent: indent.chars().count(), letters };
        match row.letters.iter().position(|&letter| letter == '\t') {
            Some(place) => Err(row.fault(place, "a tab has no fixed width; write spaces")),
            None => Ok(row),
        }
    }

    fn at(&self, place: usize) -> char {
        self.letters.get(place).copied().unwrap_or(' ')
    }

    fn place(&self, place: usize) -> Place {
        Place { line: self.number, column: self.indent + place + 1 }
    }

    fn fault(&self, place: usize, message: impl Display) -> Error {
        self.place(place).fault(message)
    }

    fn unexpected(&self, place: usize, expected: &str) -> Error {
        match self.at(place) {
            ' ' => self.fault(place, format_args!("{expected} is missing")),
            found => self.fault(place, format_args!("'{}' stands where {expected} belongs", found.escape_debug())),
        }
    }
}

#[derive(Clone, Copy)]
struct Place {
    line: u64,
    column: usize,
}

impl Place {
    fn fault(self, message: impl Display) -> Error {
        error!(Graph, "line {}, column {}: {message}", self.line, self.column)
    }
}

/// A box, with the place of its letter, or else of its upper left dot.
struct Cell {
    owner: Option<Seat>,
    place: Place,
}

struct Reader {
    limit: SizeLimit,
    indent: String,
    /// Where each column of dots stands in a row.
    stops: Vec<usize>,
    /// The number of the line of each row of dots.
    dot_lines: Vec<u64>,
    drawn: HashSet<[Dot; 2]>,
    /// The boxes so far, with a whole row below the last row of dots.
    cells: Vec<Cell>,
    /// The last line since the last row of dots.
    between: Option<Row>,
}

impl Reader {
    fn new(first: &Line, limit: SizeLimit) -> Result<Self> {
        let indent = first.text[..first.text.len() - first.text.trim_start().len()].to_owned();
        let row = Row::new(first, &indent)?;
        let stops: Vec<_> = (0..row.letters.len()).filter(|&place| row.at(place) == '+').collect();
        if stops.len() < 2 || stops[0] > 0 {
            let advice = "a diagram begins with a row of dots, such as +--+  + (--skip-lines passes over a title)";
            return Err(row.fault(0, advice));
        }
        if let Some(pair) = stops.windows(2).find(|pair| pair[1] == pair[0] + 1) {
            return Err(row.fault(pair[1], "two dots need room for a line between them"));
        }
        let (dot_lines, drawn, cells) = Default::default();
        let mut reader = Self { limit, indent, stops, dot_lines, drawn, cells, between: None };
        reader.take(first).map(|()| reader)
    }

    fn columns(&self) -> usize {
        self.stops.len() - 1
    }

    fn take(&mut self, line: &Line) -> Result<()> {
        let row = Row::new(line, &self.indent)?;
        if row.letters.contains(&'+') { self.take_dots(&row) } else { self.take_boxes(row) }
    }

    fn refuse_overhang(&self, row: &Row) -> Result<()> {
        match (self.stops[self.columns()] + 1..row.letters.len()).find(|&place| row.at(place) != ' ') {
            Some(place) => Err(row.fault(place, "this lies to the right of the last column of dots")),
            None => Ok(()),
        }
    }

    fn take_dots(&mut self, row: &Row) -> Result<()> {
        let level = self.dot_lines.len();
        self.limit.check((level.max(1) * self.columns()) as u128, 0).map_err(|error| error.on_line(row.number))?;
        if let Some(&stop) = self.stops.iter().find(|&&stop| row.at(stop) != '+') {
            return Err(row.unexpected(stop, "a dot, +, in line with the first row's,"));
        }
        self.refuse_overhang(row)?;
        for (column, pair) in self.stops.windows(2).enumerate() {
            if is_drawn(row, pair[0] + 1..pair[1])? {
                self.drawn.insert([Dot { row: level, column }, Dot { row: level, column: column + 1 }]);
            }
            self.cells.push(Cell { owner: None, place: row.place(pair[0]) });
        }
        self.dot_lines.push(row.number);
        self.between = None;
        Ok(())
    }

    fn take_boxes(&mut self, row: Row) -> Result<()> {
        let level = self.dot_lines.len() - 1;
        for (column, &stop) in self.stops.iter().enumerate() {
            match (row.at(stop), self.between.as_ref().map(|above| above.at(stop))) {
                (own @ ('|' | ' '), Some(above)) if own != above => return Err(row.fault(stop, PARTLY_DRAWN)),
                ('|', _) => _ = self.drawn.insert([Dot { row: level, column }, Dot { row: level + 1, column }]),
                (' ', _) => {}
                _ => return Err(row.unexpected(stop, "a line, |, or a space")),
            }
        }
        self.refuse_overhang(&row)?;
        let first = level * self.columns();
        for (cell, pair) in self.cells[first..].iter_mut().zip(self.stops.windows(2)) {
            for place in (pair[0] + 1..pair[1]).filter(|&place| row.at(place) != ' ') {
                let letter = row.at(place).to_ascii_uppercase();
                let Some(seat) = Seat::ALL.into_iter().find(|&seat| LETTERS[seat as usize] == letter) else {
                    return Err(match letter {
                        '|' => row.fault(place, "this line is not below a dot"),
                        _ => row.unexpected(place, "A, B or a space"),
                    });
                };
                if cell.owner.is_some() {
                    return Err(row.fault(place, "this box has a letter already"));
                }
                *cell = Cell { owner: Some(seat), place: row.place(place) };
            }
        }
        self.between = Some(row);
        Ok(())
    }

    /// Blank lines hold no mark, so two diagrams with room between them could pass for one.
    fn check_heights(&self) -> Result<()> {
        let mut tall = self.dot_lines.windows(2).map(|pair| (pair[1], pair[1] - pair[0])).filter(|&(_, it)| it > 1);
        let usual = tall.next().map(|(_, height)| height);
        let Some((line, _)) = tall.find(|&(_, height)| Some(height) != usual) else { return Ok(()) };
        Err(error!(Graph, "the rows of dots are unevenly spaced; a file holds one diagram").on_line(line))
    }

    fn finish(self) -> Result<(Dots, Vec<(usize, Seat)>)> {
        let rows = self.dot_lines.len() - 1;
        if rows == 0 || self.between.is_some() {
            let line = self.between.map_or(self.dot_lines[0], |row| row.number);
            return Err(error!(Graph, "a row of dots is missing below this line").on_line(line));
        }
        self.check_heights()?;
        let mut dots = Dots::blank(rows, self.columns(), &Side::ALL);
        dots.open = dots.open.iter().copied().filter(|&line| !self.drawn.contains(&dots.ends(line))).collect();
        let unfinished: HashSet<usize> = dots.edges().into_iter().flat_map(<[usize; 2]>::from).collect();
        let mut taken = Vec::new();
        for (number, Cell { owner, place }) in self.cells.iter().take(rows * self.columns()).enumerate() {
            match (owner, unfinished.contains(&number)) {
                (Some(_), true) => return Err(place.fault("this box has a letter, but not all four of its lines")),
                (None, false) => {
                    return Err(place.fault("the box below and right of this dot is complete; write A or B in it"));
                }
                _ => taken.extend(owner.map(|seat| (number, seat))),
            }
        }
        Ok((dots, taken))
    }
}

const PARTLY_DRAWN: &str = "this line is only partly drawn";

/// Whether the gap between two dots holds a line: dashes, with as many spaces before them as after.
fn is_drawn(row: &Row, gap: std::ops::Range<usize>) -> Result<bool> {
    if let Some(place) = gap.clone().find(|&place| !matches!(row.at(place), '-' | ' ')) {
        return Err(row.unexpected(place, "a hyphen, -, or a space"));
    }
    let Some(margin) = gap.clone().position(|place| row.at(place) == '-') else { return Ok(false) };
    let line = gap.start + margin..gap.end - margin;
    match gap.into_iter().find(|place| line.contains(place) != (row.at(*place) == '-')) {
        Some(place) => Err(row.fault(place, PARTLY_DRAWN)),
        None => Ok(true),
    }
}

pub(super) fn write(graph: &Graph, out: &mut impl Write) -> Result<()> {
    let Some(text) = text(graph) else { bail!(Graph, "only a board of boxes has a diagram") };
    Ok(out.write_all(text.as_bytes())?)
}

/// The diagram of a graph that lies on a board, with a comment if the second player is to move.
pub fn text(graph: &Graph) -> Option<String> {
    let (dots, head_start) = (graph.dots()?, graph.head_start().cloned().unwrap_or_default());
    let open: HashSet<_> = dots.open.iter().map(|&line| dots.ends(line)).collect();
    let mut letters = vec![' '; graph.order()];
    head_start.taken.iter().for_each(|&(cell, seat)| letters[cell] = LETTERS[seat as usize]);
    let mut lines = Vec::new();
    for row in 0..=dots.rows {
        let is_open = |column, down, right| {
            open.contains(&[Dot { row, column }, Dot { row: row + down, column: column + right }])
        };
        let across = (0..dots.columns).map(|column| if is_open(column, 0, 1) { "  +" } else { "--+" });
        lines.push(format!("+{}", across.collect::<String>()));
        if let Some(letters) = letters.chunks(dots.columns).nth(row) {
            let cell = |(column, &letter)| [if is_open(column, 1, 0) { ' ' } else { '|' }, letter, ' '];
            lines.push(letters.iter().chain(&[' ']).enumerate().flat_map(cell).collect());
        }
    }
    if head_start.mover != Seat::First {
        lines.push(format!("{TURN_MARK} {}", SEAT_WORDS[head_start.mover as usize]));
    }
    Some(lines.iter().flat_map(|line| [line.trim_end(), "\n"]).collect())
}
