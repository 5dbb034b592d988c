//! Edge lists: two names to a row, or one for a vertex alone.
//!
//! ```text
//! list = [ {title} header ] row {row}
//! row  = name [ name [weight] ]  |  chain {chain}  |  chain weight
//! ```
//!
//! `table` reads the rows into a `listing`. That must keep the `rules` of a list as a whole, and is then tried against
//! the `rivals`, the other grammars of such rows. `strays` only warns. None of these three changes the graph.

mod header;
mod links;
mod listing;
mod rivals;
mod rules;
mod strays;
mod table;

use std::io::Write;

pub use header::are_headings;
pub use links::dashed_chain;

use super::adjacency_list::split_head;
use super::cells::{self, Cell};
use super::detect::SAMPLE;
use super::lines::{Line, Lines};
use super::names::{is_number, whole};
use super::notes::Verdict;
use super::repeats::Repeats;
use super::tokens::{is_filler, is_separator};
use super::{Context, Format};
use crate::error::{Error, Result, bail, error, excerpt};
use crate::graph::Graph;
use listing::Listing;
use table::Table;

/// The header of the CSV that is written here.
const HEADINGS: [&str; 2] = ["source", "target"];

pub fn read(lines: &mut Lines, context: &Context) -> Result<Option<Graph>> {
    let Some(first) = lines.skip_while(|line| is_filler(line) && !is_mark(line))? else { return Ok(None) };
    // A marked list has no title, and its names are as they stand.
    let is_marked = is_mark(&first.text) && lines.advance()?.is_some();
    let sample = if is_marked { Vec::new() } else { lines.sample(SAMPLE)? };
    let table = if is_marked { Table::default() } else { Table::of(&sample, context.reading)? };
    if let Some(header) = &table.header {
        context.notes.found_header(header.line);
        if header.is_certain {
            context.notes.found_signature()?;
        }
        lines.skip_through(header.line)?;
    }
    let is_bare = !is_marked && table.header.is_none() && context.reading.format.is_none();
    if let Some(row) = adjacency_rows(&sample).filter(|_| is_bare) {
        let advice = format!("pass --skip-lines {} to skip its titles, or --from edge-list", row.number - 1);
        return Err(row.blame(error!(Graph, "an adjacency list begins here; {advice}")));
    }
    let mut listing = Listing::new(context, table.has_links());
    while lines.peek(0)?.is_some_and(|line| !is_mark(&line.text))
        && let Some(line) = table.next_row(lines)?
    {
        let added = match is_filler(&line.text) {
            true => check_comment(&line, &table, context),
            false if is_bare => table.read(&line.text, |row| listing.add(line.number, row.without_marks()?)),
            false => table.read(&line.text, |row| listing.add(line.number, row)),
        };
        added.map_err(|error| {
            let advice = if table.header.is_none() { advice(&line, &sample) } else { String::new() };
            line.blame(Error::new(error.kind(), format!("{error}{advice}")))
        })?;
        context.notes.found_data();
    }
    if !is_marked {
        rules::check(&listing, &table, &sample)?;
    }
    listing.builder.finish(Repeats::Unstated).map(Some)
}

/// The first of two rows such as `a: b c`. With no space, `8:30` may be a name, unless such rows begin the list.
fn adjacency_rows(sample: &[Line]) -> Option<&Line> {
    let are_rows = |(place, pair): &(usize, &[Line])| {
        let is_spaced =
            |line: &Line| line.text.contains(": ") || *place == 0 && line.text.trim().contains(is_separator);
        pair.iter().all(|line| split_head(&line.text).is_some()) && pair.iter().any(is_spaced)
    };
    sample.windows(2).enumerate().find(are_rows).map(|(_, pair)| &pair[0])
}

fn is_mark(line: &str) -> bool {
    Format::marked_by(line) == Some(Format::EdgeList)
}

/// The last line that could be a title: the one above the first numbered edge, or else the first.
fn possible_titles(sample: &[Line]) -> Option<u64> {
    let is_numbered =
        |line: &Line| matches!(&cells::words(&line.text)[..], [u, v, ..] if u.is_number() && v.is_number());
    match sample.iter().position(is_numbered) {
        Some(0) => None,
        Some(place) => Some(sample[place].number - 1),
        None => Some(sample.first()?.number),
    }
}

/// What else a refused row with no header above it may be.
fn advice(line: &Line, sample: &[Line]) -> String {
    let is_triple = |line: &Line| matches!(&cells::words(&line.text)[..], [_, _, third] if third.is_number());
    match possible_titles(sample).filter(|&titles| line.number <= titles) {
        Some(titles) => format!("; if the line is a title, pass --skip-lines {titles}"),
        None if is_triple(line) && !sample.iter().all(is_triple) => {
            "; if it is a vertex and its neighbours, pass --from adjacency-list; if it is a numbered edge, give the \
             rows the header 'id source target'"
                .into()
        }
        None => String::new(),
    }
}

/// A spreadsheet does not quote a name such as `#1`, so in its files a row may only seem to be a comment.
fn check_comment(line: &Line, table: &Table, context: &Context) -> Result<()> {
    if let Some(other) = Format::marked_by(&line.text) {
        bail!(Graph, "an edge list is followed by {other}; a file holds one format");
    }
    let Some(rest) = line.text.strip_prefix('#').filter(|rest| !rest.starts_with(' ') && table.is_delimited_in(rest))
    else {
        return Ok(());
    };
    let error = error!(Graph, "'#{}' could be a row or a comment; quote a name, or put a space after #", excerpt(rest));
    if table.header.is_some() && rest.starts_with(char::is_alphanumeric) {
        return Err(error);
    }
    context.notes.report(Verdict::Warn, line.blame(error))
}

/// What one row says.
#[derive(Default)]
struct Row {
    /// Two for an edge, and one for a vertex.
    ends: Vec<Cell>,
    weight: Option<String>,
    is_directed: bool,
}

impl Row {
    /// With no flag, mark or header to say that it is an edge, a row has no `1:` of an adjacency list, no `=` of an
    /// assignment, and no `{a -- b}` for a weight.
    fn without_marks(self) -> Result<Self> {
        let is_head = |text: &str| {
            text.strip_suffix(':').is_some_and(|head| head.is_empty() || head.ends_with(')') || whole(head).is_some())
        };
        let is_mark = |end: &&Cell| !end.quoted && (is_head(&end.text) || matches!(&*end.text, "=" | ":="));
        let mark = self.ends.iter().find(is_mark).map(|end| &end.text);
        match mark.or(self.weight.as_ref().filter(|weight| weight.starts_with('{') && weight.contains("--"))) {
            Some(mark) => bail!(Graph, "'{}' is no part of an edge, unless you pass --from edge-list", excerpt(mark)),
            None => Ok(self),
        }
    }

    /// Reads `u`, `u v` or `u v WEIGHT`.
    fn without_header(mut cells: Vec<Cell>) -> Result<Self> {
        if cells.len() > 3 {
            bail!(
                Graph,
                "the row has {} entries, and an edge has two ends (name the columns in a header row 'source,target,...', \
                 or pass --from matrix or --from adjacency-list; save METIS as GML)",
                cells.len()
            );
        }
        let weight = cells.get(2).and_then(|cell| weight_in(&cell.text));
        cells.truncate(2);
        Ok(Self { ends: cells, weight, is_directed: false })
    }
}

/// The weight in a third entry: all of it, unless it is Sage's `None` or a dictionary of attributes from networkx.
fn weight_in(entry: &str) -> Option<String> {
    if entry != "{}" && !(entry.starts_with('{') && entry.contains(':')) {
        return (entry != "None").then(|| entry.to_owned());
    }
    let (_, after) = entry.split_once("'weight':").or_else(|| entry.split_once("\"weight\":"))?;
    let weight = after.split([',', '}']).next()?.trim();
    (whole(weight) != Some(1)).then(|| weight.to_owned())
}

pub fn write(graph: &Graph, out: &mut dyn Write) -> Result<()> {
    writeln!(out, "{}", Format::EdgeList.mark())?;
    write_rows(graph, " ", |_| false, out)
}

pub fn write_csv(graph: &Graph, out: &mut dyn Write) -> Result<()> {
    writeln!(out, "{}", HEADINGS.join(","))?;
    // A CSV file has no mark, so only quotes show that such a name is a vertex.
    let has_numbers = graph.names().unwrap_or_default().iter().any(|name| is_number(name));
    let is_reserved = |name: &str| rules::RESERVED.contains(&name) || HEADINGS.contains(&name);
    write_rows(graph, ",", |name| is_reserved(name) || has_numbers && !is_number(name), out)
}

fn write_rows(graph: &Graph, separator: &str, needs_quotes: impl Fn(&str) -> bool, out: &mut dyn Write) -> Result<()> {
    let cell = |vertex| match graph.name(vertex) {
        name if needs_quotes(&name) => cells::quote(&name),
        name => cells::write(&name).into_owned(),
    };
    let mut is_isolated = vec![true; graph.order()];
    for &(u, v) in graph.edges() {
        writeln!(out, "{}{separator}{}", cell(u), cell(v))?;
        (is_isolated[u], is_isolated[v]) = (false, false);
    }
    for vertex in (0..graph.order()).filter(|&vertex| is_isolated[vertex]) {
        writeln!(out, "{}{}", cell(vertex), separator.trim())?;
    }
    Ok(())
}
