//! Finding the grammar that an input follows. The readers are the grammars.
//!
//! 1. A flag, a mark or a first line that only one format can have decides at once.
//! 2. Otherwise each reader has a `trial` on the first rows. One that meets its own signature there has the input.
//! 3. Otherwise the reader that takes all those rows has it. If two do, `RIVALS` or `square` says which, and warns.
//! 4. If none does, the one that got furthest has it, and so reports its error.

use std::io::Cursor;

use super::Format::{AdjacencyList, Csv, Dot, EdgeList, Gml, Json, Matrix};
use super::Grammar::{self, Brackets, Of};
use super::adjacency_list::is_networkx_stamp;
use super::lines::{Line, Lines};
use super::names::count;
use super::notes::Found;
use super::tokens::{is_filler, is_separator};
use super::trial::Trial;
use super::{Context, Format, Reading, diagram, dimacs, foreign, matrix, nauty};
use crate::error::Result;

/// Formats whose readers meet a signature within a few words. They are shown a row at a time, so that no pipe waits.
const DOCUMENTS: [Grammar; 3] = [Of(Json), Of(Dot), Of(Gml)];

/// A grammar that can take the rows of an edge list, the reading that is kept, and the warning if their graphs differ.
const RIVALS: [(Grammar, Grammar, &str); 2] = [
    (Of(AdjacencyList), Of(AdjacencyList), "neighbours; if the colons are in names, pass --from edge-list"),
    (Brackets, Of(EdgeList), "edges between names; give a list a line of its own, or pass --from edge-list for names"),
];

/// How many rows are tried against the grammars. A slow pipe waits for these.
pub const SAMPLE: usize = 30;

/// Takes `n = 5` and `m = 4` from above the data, on one line or two.
pub fn stated_counts(lines: &mut Lines, reading: Reading) -> Result<[Option<u128>; 2]> {
    let mut counts = [None; 2];
    while reading.skip_lines != Some(0)
        && let Some(line) = lines.sample(1)?.pop().filter(|line| line.text.contains('='))
    {
        let text = line.text.split('#').next().unwrap_or_default().replace('=', " = ").to_lowercase();
        counts = match (counts, &text.split(is_separator).filter(|it| !it.is_empty()).take(7).collect::<Vec<_>>()[..]) {
            ([None, _], &["n", "=", n]) if count(n).is_some() => [count(n), None],
            ([None, _], &["n", "=", n, "m", "=", m]) if count(n).and(count(m)).is_some() => [count(n), count(m)],
            ([n @ Some(_), None], &["m", "=", m]) if count(m).is_some() => [n, count(m)],
            _ => break,
        };
        lines.skip_through(line.number)?;
    }
    Ok(counts)
}

pub fn detect(lines: &mut Lines, context: &Context) -> Result<Grammar> {
    if let Some(format) = context.reading.format {
        return as_named(format, lines, context.reading);
    }
    let mut place = 0;
    let signed = loop {
        match lines.peek(place)? {
            None if place == 0 => return Ok(Of(Format::Graph6)),
            // Comments fill the window.
            None => (0..std::mem::take(&mut place)).try_for_each(|_| lines.advance().map(drop))?,
            Some(line) => match marked(line)? {
                Some(format) => return Ok(Of(format)),
                None if is_filler(&line.text) => place += 1,
                None => break signature(&line.text),
            },
        }
    };
    let (format, failures) = match signed {
        Some(Format::Graph6) if is_above_header(lines, place, context.reading)? => (None, Vec::new()),
        Some(format) => (Some(format), Vec::new()),
        None if opens_dimacs(lines)? => (Some(Format::Dimacs), Vec::new()),
        None => of_documents(lines, place, context.reading)?,
    };
    match format {
        Some(format) => lines.skip_while(is_filler).map(|_| Of(format)),
        None => of_rows(lines, context, &failures),
    }
}

/// `--from` says what the data is. Edges, neighbours and matrices may still be in rows or in brackets.
fn as_named(format: Format, lines: &mut Lines, reading: Reading) -> Result<Grammar> {
    let is_marked = |line: &Line| Format::marked_by(&line.text).is_some();
    if !matches!(format, EdgeList | Csv | AdjacencyList | Matrix) || lines.peek(0)?.is_some_and(is_marked) {
        return Ok(Of(format));
    }
    // These two have no list of tuples, so a tuple there is a vertex.
    if matches!(format, Csv | AdjacencyList) && lines.sample(1)?.iter().any(|line| line.text.starts_with('(')) {
        return Ok(Of(format));
    }
    let start = lines.start(SAMPLE)?;
    let [rows, brackets] = [Of(format), Brackets].map(|grammar| Trial::of(grammar, start, reading));
    let are_rows = match brackets.found {
        _ if format == Matrix && rows.takes() || rows.has_header => true,
        Found::Signature => false,
        // To an edge list, a broken list in brackets is a vertex alone.
        Found::Data => rows.takes() && rows.has_edge() || rows.reach > brackets.reach && !rows.takes(),
        Found::Nothing => true,
    };
    Ok(if are_rows { Of(format) } else { Brackets })
}

/// The format that a comment or a banner names.
fn marked(line: &Line) -> Result<Option<Format>> {
    foreign::refuse_opening(line)?;
    let by_stamp = is_networkx_stamp(&line.text).then_some(AdjacencyList);
    let by_banner = matrix::market::is_banner(&line.text).then_some(Format::MatrixMarket);
    Ok(Format::marked_by(&line.text).or(by_stamp).or(by_banner))
}

/// The format, if only one can begin with this line.
fn signature(line: &str) -> Option<Format> {
    let line = line.trim();
    let begins = |start: &str| line.get(..start.len()).is_some_and(|text| text.eq_ignore_ascii_case(start));
    match line {
        _ if nauty::recognises(line) => Some(nauty::format_of(&nauty::payload(line))),
        _ if begins("<?xml") || begins("<!") || begins("<") && line.contains("graphml") => Some(Format::GraphMl),
        _ if begins("*vertices") || begins("*network") => Some(Format::Pajek),
        _ => begins("/*").then_some(Dot),
    }
}

/// A title such as `Graphs` is sound graph6. The header below it must have arrived, since graph6 waits for no line.
fn is_above_header(lines: &mut Lines, place: usize, reading: Reading) -> Result<bool> {
    let is_word = |line: &&Line| nauty::payload(&line.text).chars().all(char::is_alphabetic);
    let Some(title) = lines.peek(place)?.filter(is_word).map(|line| line.text.clone()) else { return Ok(false) };
    let mut arrived = Lines::new(Box::new(Cursor::new([title.as_bytes(), b"\n", lines.arrived()].concat())))?;
    Ok(arrived.start(SAMPLE).is_ok_and(|start| Trial::of(Of(EdgeList), start, reading).has_header))
}

fn opens_dimacs(lines: &mut Lines) -> Result<bool> {
    let place = lines.position(|line| !dimacs::is_comment(&line.text) && !is_filler(&line.text))?;
    Ok(lines.peek(place.unwrap_or(0))?.is_some_and(|line| dimacs::is_statement(&line.text)))
}

/// The document whose reader meets its signature below so many comments, or else the readers' failures.
fn of_documents(lines: &mut Lines, comments: usize, reading: Reading) -> Result<(Option<Format>, Vec<Trial>)> {
    let (mut waiting, mut failures) = (DOCUMENTS.to_vec(), Vec::new());
    for rows in (1..SAMPLE).chain([usize::MAX]) {
        for grammar in std::mem::take(&mut waiting) {
            let (start, is_cut) = lines.start(rows)?;
            match Trial::of(grammar, (&start[comments..], is_cut), reading) {
                Trial { found: Found::Signature, grammar: Of(format), .. } => return Ok((Some(format), failures)),
                trial if trial.ran_out && !lines.is_window_full() => waiting.push(grammar),
                trial => failures.push(trial),
            }
        }
    }
    Ok((None, failures))
}

/// Tells apart the formats that are rows of names and numbers, and brackets.
fn of_rows(lines: &mut Lines, context: &Context, documents: &[Trial]) -> Result<Grammar> {
    let start = lines.start(SAMPLE)?;
    if start.0.iter().any(|line| diagram::is_row_of_dots(&line.text)) {
        return Ok(Of(Format::Diagram));
    }
    let trial = |grammar| Trial::of(grammar, start, context.reading);
    let (matrix, brackets) = (trial(Of(Matrix)), trial(Brackets));
    if brackets.found == Found::Signature {
        // Rows such as `[0 1 0]` are in brackets, and may be several matrices.
        let is_matrix = matrix.found != Found::Signature && is_matrix(&matrix, context)?;
        return Ok(if is_matrix { Of(Matrix) } else { Brackets });
    }
    let (neighbours, edges) = (trial(Of(AdjacencyList)), trial(Of(EdgeList)));
    if edges.found == Found::Signature {
        return Ok(Of(EdgeList));
    } else if !neighbours.takes() && is_matrix(&matrix, context)? {
        return Ok(Of(Matrix));
    }
    // Of two that get equally far, the earlier is chosen. A reader that found no data of its own has no say.
    let trials = [&matrix, &neighbours, &brackets].into_iter().chain(documents).filter(|it| it.found == Found::Data);
    let chosen = match trials.rev().max_by_key(|trial| trial.reach) {
        Some(other) if other.takes() && edges.takes() => settle(other, &edges, context),
        Some(other) if other.reach >= edges.reach => other.grammar,
        _ => Of(EdgeList),
    };
    if chosen == Of(EdgeList) {
        foreign::refuse_rows(lines)?;
    }
    Ok(chosen)
}

/// Whether the input begins with a matrix that is no edge list.
fn is_matrix(trial: &Trial, context: &Context) -> Result<bool> {
    match (trial.found, &trial.square) {
        (Found::Signature, _) => Ok(true),
        (Found::Data, _) => Ok(trial.takes() || !trial.graphs.is_empty()),
        (_, Some(square)) => square.settle(trial.takes(), context).map_err(|error| error.on_line(square.line)),
        _ => Ok(false),
    }
}

/// The reading that is kept of rows that are both an edge list and another grammar's.
fn settle(other: &Trial, edges: &Trial, context: &Context) -> Grammar {
    let Some((_, kept, warning)) = RIVALS.into_iter().find(|rival| rival.0 == other.grammar) else {
        return other.grammar;
    };
    if !other.agrees_with(edges) {
        context.notes.warn(format_args!("the rows were read as {warning}"));
    }
    kept
}
