//! Adjacency matrices. An entry counts the edges between two vertices, and on the diagonal it counts loops.

mod grammar;
pub mod market;

use std::io::Write;

use super::adjacency_list::caption;
use super::builder::Builder;
use super::cells::{Cell, are_counted};
use super::lines::{Line, Lines};
use super::names::{count, value};
use super::repeats::{Arc, Repeats, unmirrored};
use super::square::{Above, Square};
use super::tokens::{is_filler, open_brackets};
use super::{Context, Format, Weights};
use crate::error::{Result, bail, error, excerpt};
use crate::graph::{Graph, SizeLimit};
use grammar::{Row, is_heading, numbers_in};

pub const LIMIT: SizeLimit = SizeLimit { vertices: 10_000, job: "an adjacency matrix", ..SizeLimit::ANY_GRAPH };

/// A graph that is given entry by entry: in rows, in brackets or in Matrix Market.
impl Builder {
    pub fn entry(&mut self, arc: Arc, entry: &str) -> Result<()> {
        let Context { reading, notes, .. } = &self.context;
        let copies = match value(entry) {
            None => bail!(Graph, "the entry '{}' is not a number", excerpt(entry)),
            Some(value) if reading.weights == Some(Weights::Ignore) => (value != 0.0).into(),
            Some(value) if value >= 0.0 && value.fract() == 0.0 => value as u128,
            Some(_) => {
                bail!(Graph, "the entry '{}' is not a number of edges; pass --weights ignore for one", excerpt(entry))
            }
        };
        if copies > 1 && reading.weights.is_none() {
            let what = if arc.0 == arc.1 { "loops" } else { "parallel edges" };
            notes.warn(format_args!("the entry {copies} was read as {copies} {what}; pass --weights ignore for one"));
        }
        self.edges(arc, copies)
    }

    pub fn finish_matrix(mut self, line_of_row: impl Fn(usize) -> u64) -> Result<Graph> {
        if let Some((u, v)) = unmirrored(self.arcs()) {
            let (later, earlier) = (u.max(v), u.min(v));
            if !self.context.reading.undirected {
                let error = error!(
                    Graph,
                    "the matrix is not symmetric: entry {} of row {} differs from entry {} on line {}; if the graph is \
                     directed, pass --undirected",
                    earlier + 1,
                    later + 1,
                    later + 1,
                    line_of_row(earlier)
                );
                return Err(error.on_line(line_of_row(later)));
            }
            self.directed()?;
        }
        self.finish(Repeats::Mirrored)
    }
}

/// Reads any titles, size and labels, and then as many rows as the first has entries.
pub fn read(lines: &mut Lines, context: &Context) -> Result<Option<Graph>> {
    let (mut is_marked, mut captioned) = (false, None);
    while let Some(line) = lines.peek(0)?.filter(|line| is_heading(&line.text)) {
        refuse_open_list(line, context)?;
        is_marked |= Format::marked_by(&line.text).is_some();
        captioned = caption(&line.text).or(captioned);
        lines.advance()?;
    }
    let is_declared = is_marked || context.reading.format.is_some();
    let (mut title, mut size): (Option<Row>, _) = (None, None);
    while let Some(row) = next_row(lines)? {
        if !row.cells[0].is_number() {
            refuse_open_list(lines.current(), context)?;
        }
        // A marked file is ours, in which a number alone is a vertex's loops.
        let next = if is_marked && row.cells.len() == 1 { None } else { peek_rows(lines, 1)?.pop() };
        if let Some(labels) = next.as_ref().and_then(|next| row.labels_above(next)) {
            return read_labelled(lines, context, &row, &labels).map(Some);
        }
        if next.as_ref().is_some_and(|next| row.is_size_of(next) && (!is_declared || next.line == row.line + 1)) {
            size = Some((row.line, Above::Size));
        } else if !row.cells[0].is_number() {
            // With empty cells for its zeros, a matrix has short rows, which would pass for edges.
            if row.cells.len() > 2 && peek_rows(lines, 3).is_ok_and(|below| row.heads(&below)) {
                context.notes.found_signature()?;
                let text = "the matrix below these labels has empty cells; write 0 where there is no edge";
                return Err(error!(Graph, "{text}").on_line(row.line));
            }
            title = Some(row);
        } else if row.cells.len() > 1 || is_declared || row.cells[0].text == "0" {
            // showg's other forms begin with a shorter row, or with `2 1` for two vertices and one edge.
            match captioned.filter(|_| !is_declared) {
                Some(order) if order != row.cells.len() || order == 2 && row.cells[0].text == "2" => {
                    return Err(error!(Graph, "this is not a row of showg's matrix of {order}").on_line(row.line));
                }
                Some(_) if row.is_numeric() => context.notes.found_signature()?,
                _ if row.is_packed && size.is_some() || row.cells.len() > 3 && row.is_numeric() => {
                    context.notes.found_data()
                }
                _ if row.cells.len() == 1 && title.is_none() && next.is_none() => context.notes.found_data(),
                _ => {}
            }
            let are_names = |words: &&[Cell]| words.len() == row.cells.len() && !words.iter().any(Cell::is_number);
            // A faulty name is no reason to try another grammar.
            let names = title.as_ref().filter(|_| !context.notes.is_trial).map(|it| &it.cells[..]).filter(are_names);
            let above = size.unwrap_or((row.line, if title.is_some() { Above::Title } else { Above::Nothing }));
            return read_rows(lines, context, Some(row), names, above).map(Some);
        } else {
            return Err(error!(Graph, "this number is not the size of a matrix below it").on_line(row.line));
        }
    }
    match title {
        Some(title) => Err(error!(Graph, "this is not a row of a matrix, and none follows it").on_line(title.line)),
        None => Ok(None),
    }
}

/// The rows below `array([[0, 1],` or `[` are inside a list, which is for the reader of brackets.
fn refuse_open_list(line: &Line, context: &Context) -> Result<()> {
    let is_open = context.notes.is_trial && line.text.contains('[') && open_brackets(&line.text) > 0;
    if is_open && !is_filler(&line.text) { Err(line.blame(error!(Graph, "a bracket is left open"))) } else { Ok(()) }
}

/// Labels that come again before the rows are a matrix's signature, unless R or pandas made them up for so few columns
/// as an edge list has.
fn read_labelled(lines: &mut Lines, context: &Context, header: &Row, labels: &[Cell]) -> Result<Graph> {
    let above = if are_counted(labels) { Above::ColumnNumbers } else { Above::Nothing };
    let are_made_up = are_counted(labels) || numbers_in(&header.cells).is_some() && labels[0].is_number();
    if labels.len() > 1
        && (labels.len() > 3 || !are_made_up)
        && peek_rows(lines, 2)?.get(1).is_some_and(|second| second.is_second_below(labels))
    {
        context.notes.found_signature()?;
    }
    read_rows(lines, context, None, Some(labels), (header.line, above))
}

/// The rows among so many next lines of data.
fn peek_rows(lines: &mut Lines, wanted: usize) -> Result<Vec<Row>> {
    lines.sample(wanted)?.iter().filter(|line| !is_heading(&line.text)).map(Row::of).collect()
}

fn next_row(lines: &mut Lines) -> Result<Option<Row>> {
    lines.skip_while(is_heading)?;
    lines.advance()?.map(Row::of).transpose()
}

/// If the first row is not yet read, each begins with its vertex's name.
fn read_rows(
    lines: &mut Lines,
    context: &Context,
    mut first: Option<Row>,
    names: Option<&[Cell]>,
    (line, above): (u64, Above),
) -> Result<Graph> {
    let labels = names.filter(|_| first.is_none());
    let order = first.as_ref().map(|row| &row.cells[..]).or(names).map_or(0, <[Cell]>::len);
    let mut matrix = Builder::new(context);
    let fits = [context.reading.limit, LIMIT].iter().try_for_each(|limit| limit.check(order as u128, 0));
    let declared = fits.and_then(|()| match names {
        Some(names) => names.iter().try_for_each(|name| matrix.node(&name.checked_name()?).map(drop)),
        None => matrix.declare_numbered(0, order as u128),
    });
    declared.map_err(|error| lines.current().blame(error))?;
    let could_be_edges = context.notes.is_trial && matches!(order, 2 | 3);
    let (mut row_lines, mut square) = (Vec::new(), Vec::new());
    for vertex in 0..order {
        let Some(row) = first.take().map_or_else(|| next_row(lines), |first| Ok(Some(first)))? else {
            let error =
                error!(Graph, "the matrix is cut short: it has {order} columns, and ends after row {vertex}{OTHER}");
            return Err(lines.current().blame(error));
        };
        let entries = row.entries(order, labels.map(|labels| &labels[vertex]));
        let add = |entries: &[Cell]| {
            square.extend(
                could_be_edges.then(|| entries.iter().map(|entry| count(&entry.text)).collect::<Option<Vec<_>>>()),
            );
            entries.iter().zip(0..).try_for_each(|(entry, v)| matrix.entry((vertex, v), &entry.text))
        };
        entries.and_then(add).map_err(|error| error.on_line(row.line))?;
        row_lines.push(row.line);
    }
    if could_be_edges
        && let [.., before, last] = row_lines[..]
        && let Some(entries) = square.into_iter().collect()
    {
        let stands_alone = lines.sample(1)?.pop().is_none_or(|next| next.number - last > last - before);
        context.notes.found_square(Square { line, above, entries, stands_alone });
    }
    matrix.finish_matrix(|vertex| row_lines[vertex])
}

/// What to try with rows of numbers that are no matrix.
const OTHER: &str = " (if each row is a vertex and its neighbours, pass --from adjacency-list; save METIS as GML)";

pub fn write(graph: &Graph, out: &mut dyn Write) -> Result<()> {
    // So small a matrix could be taken for an edge list.
    if graph.order() < 3 || graph.order() == 3 && graph.edges().iter().any(|(u, v)| u == v) {
        writeln!(out, "{}", Format::Matrix.mark())?;
    }
    for neighbours in graph.neighbours() {
        let mut row = vec![0_usize; graph.order()];
        for neighbour in neighbours {
            row[neighbour] += 1;
        }
        let entries: Vec<String> = row.iter().map(usize::to_string).collect();
        writeln!(out, "{}", entries.join(" "))?;
    }
    Ok(writeln!(out)?)
}
