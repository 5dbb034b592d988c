//! The rows of a matrix, and the labels and the size above them.

use super::{LIMIT, OTHER};
use crate::error::{Result, bail, excerpt};
use crate::graph::formats::adjacency_list::caption;
use crate::graph::formats::cells::{self, Cell, DELIMITERS, filled};
use crate::graph::formats::lines::Line;
use crate::graph::formats::tokens::is_filler;

/// A row of a matrix, its header, its size, or a title. It has a cell.
pub struct Row {
    pub line: u64,
    pub cells: Vec<Cell>,
    /// Whether it was written as nauty does, `0110`.
    pub is_packed: bool,
}

pub fn is_heading(line: &str) -> bool {
    is_filler(line.trim_start().trim_start_matches(['[', ']'])) || caption(line).is_some()
}

fn unwrapped(line: &str) -> &str {
    let line = line.trim();
    let line = line.strip_prefix('[').unwrap_or(line);
    line.trim_end_matches([',', ';']).strip_suffix(']').filter(|inside| !inside.contains('[')).unwrap_or(line)
}

fn is_packed(text: &str) -> bool {
    text.len() > 1 && text.bytes().all(|digit| matches!(digit, b'0' | b'1'))
}

fn entries(text: &str) -> Result<Vec<Cell>> {
    if is_packed(text) {
        LIMIT.check(text.len() as u128, 0)?;
        return Ok((0..text.len()).map(|place| Cell::bare(&text[place..=place])).collect());
    }
    let loose = cells::split(text, None);
    if loose.as_ref().is_ok_and(|cells| cells.iter().all(Cell::is_number)) && !text.contains(';') {
        return loose;
    }
    // A label may hold spaces, and an entry a decimal comma.
    let delimiters = DELIMITERS.into_iter().filter(|&delimiter| text.contains(delimiter));
    let mut splits = delimiters.filter_map(|delimiter| cells::split(text, Some(delimiter)).ok().map(filled));
    splits.find(|cells| cells.len() > 1).map_or(loose, Ok)
}

/// R heads a column that has no name `V1`, and one whose name is a number `X1`.
pub fn numbers_in(headings: &[Cell]) -> Option<Vec<Cell>> {
    let number = |heading: &Cell| heading.text.strip_prefix(['V', 'X']).map(Cell::bare).filter(Cell::is_number);
    headings.iter().map(number).collect()
}

impl Row {
    pub fn of(line: &Line) -> Result<Self> {
        let text = unwrapped(&line.text);
        let mut cells = entries(text).map_err(|error| line.blame(error))?;
        cells.resize(cells.len().max(1), Cell::default());
        Ok(Self { line: line.number, cells, is_packed: is_packed(text) })
    }

    pub fn is_numeric(&self) -> bool {
        self.cells.iter().all(Cell::is_number)
    }

    /// Whether this is the number of entries in the next row. `10` is, though it looks like a row itself.
    pub fn is_size_of(&self, next: &Self) -> bool {
        let text: String = self.cells.iter().map(|cell| cell.text.as_str()).collect();
        (self.is_packed || self.cells.len() == 1) && text == next.cells.len().to_string() && next.is_numeric()
    }

    /// The vertices' names, if this row heads the columns of a matrix whose rows are labelled too.
    pub fn labels_above(&self, next: &Self) -> Option<Vec<Cell>> {
        let (label, entries) = next.cells.split_first().filter(|_| self.cells.len() > 1 || !self.is_numeric())?;
        let has_corner = self.cells.len() == next.cells.len() && !self.cells[0].is_number();
        let headings = &self.cells[usize::from(has_corner)..];
        let names = numbers_in(headings).filter(|_| label.is_number()).unwrap_or_else(|| headings.to_vec());
        let is_first = names.first()?.name() == label.name() && entries.iter().any(Cell::is_number);
        let fits = names.len() == entries.len() && !self.is_packed;
        (fits && (is_first || next.is_labelled_among(&names))).then_some(names)
    }

    /// Whether the row has the second of these labels, or else any of them that is a word.
    pub fn is_second_below(&self, labels: &[Cell]) -> bool {
        labels.get(1).is_some_and(|label| label.name() == self.cells[0].name()) || self.is_labelled_among(labels)
    }

    /// Whether this row's words begin the three rows below it in turn, however many entries those have.
    pub fn heads(&self, below: &[Self]) -> bool {
        let labels = || below.iter().map(|row| &row.cells[0]);
        below.iter().all(|row| row.is_labelled_among(&self.cells))
            && below.len() == 3
            && (0..=1).any(|corner| self.cells.iter().skip(corner).take(3).eq(labels()))
    }

    /// Whether the row is one of these words, in any case, and then numbers.
    fn is_labelled_among(&self, words: &[Cell]) -> bool {
        let label = self.cells[0].text.to_lowercase();
        !words.iter().any(Cell::is_number)
            && self.cells[1..].iter().all(Cell::is_number)
            && words.iter().any(|word| word.text.to_lowercase() == label)
    }

    /// The entries, which must be so many and follow any label.
    pub fn entries(&self, order: usize, label: Option<&Cell>) -> Result<&[Cell]> {
        if let Some(label) = label.filter(|label| label.name() != self.cells[0].name()) {
            bail!(
                Graph,
                "the row is labelled '{}', and its column '{}'; rows and columns need the same labels in the same order",
                excerpt(&self.cells[0].text),
                excerpt(&label.text)
            );
        }
        match &self.cells[usize::from(label.is_some())..] {
            entries if entries.len() == order => Ok(entries),
            entries => bail!(Graph, "the matrix has {order} columns, and this row has {}{OTHER}", entries.len()),
        }
    }
}
