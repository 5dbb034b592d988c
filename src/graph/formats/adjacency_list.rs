//! Adjacency lists as House of Graphs writes them, `1: 2 3`, which give each edge from both ends.
//! With no colons they are networkx's, which give each edge once.

use std::collections::{HashMap, HashSet};
use std::io::Write;

use super::builder::Builder;
use super::cells::{self, Cell};
use super::lines::{Line, Lines};
use super::names::whole;
use super::repeats::{Repeats, unmirrored};
use super::tokens::{is_filler, is_separator};
use super::{Context, Format};
use crate::error::{Result, bail, error, excerpt};
use crate::graph::Graph;

/// The vertex before a row's colon, and the text after it.
pub fn split_head(line: &str) -> Option<(Cell, &str)> {
    let line = line.trim();
    if let Some((head, rest)) = cells::quoted(line, |next| next == ':' || next == ' ').ok()? {
        return Some((head, rest.trim_start().strip_prefix(':')?));
    }
    let (head, rest) = line.split_once(':')?;
    let head = head.trim_end();
    // In `a:1 b:2`, the colons belong to the names.
    let is_apart = rest.chars().next().is_none_or(is_separator) || whole(head).is_some() && !rest.contains(':');
    (is_apart && !head.is_empty() && !head.contains(is_separator)).then(|| (Cell::bare(head), rest))
}

/// The order in `Graph 1, order 5.`, which nauty's `showg` puts above each graph.
pub fn caption(line: &str) -> Option<usize> {
    line.strip_prefix("Graph ")?.split_once(", order ")?.1.split(['.', ',']).next()?.trim().parse().ok()
}

/// networkx puts the time above an adjacency list, and nothing above an edge list.
pub fn is_networkx_stamp(line: &str) -> bool {
    let words: Vec<_> = line.split_whitespace().take(8).collect();
    matches!(words[..], ["#", "GMT", _weekday, _month, _day, _time, _year])
}

/// Whether the vertices count from 0 or from 1, if the lists at these places are their neighbours in a simple graph.
pub fn first_vertex<'a>(lists: impl Iterator<Item = (i128, &'a Vec<i128>)> + Clone) -> Option<i128> {
    (0..=1).find(|&first| {
        let mut arcs = HashSet::new();
        let mut listed = lists.clone().flat_map(|(place, list)| list.iter().map(move |&v| (first + place, v)));
        let is_simple = listed.all(|(u, v)| u != v && arcs.insert((u, v)));
        is_simple && !arcs.is_empty() && arcs.iter().all(|&(u, v)| arcs.contains(&(v, u)))
    })
}

pub fn read(lines: &mut Lines, context: &Context) -> Result<Option<Graph>> {
    // Rows need no colon if the user or networkx has said what they are.
    let is_heading = |line: &str| is_filler(line) || caption(line).is_some();
    let has_stamp = lines
        .skip_while(|line| is_heading(line) && !is_networkx_stamp(line))?
        .is_some_and(|line| is_heading(&line.text));
    let Some(first) = lines.skip_while(is_heading)? else { return Ok(None) };
    if split_head(&first.text).is_none() && (has_stamp || context.reading.format.is_some()) {
        return read_without_colons(lines, context, has_stamp).map(Some);
    }
    let mut rows = Rows { builder: Builder::new(context), line_of: HashMap::new(), last: None, spacing: None };
    while let Some(line) = lines.peek(0)? {
        if caption(&line.text).is_some() || Format::marked_by(&line.text).is_some() {
            break;
        }
        if rows.is_followed_by_invariants(line) {
            context.notes.warn(format_args!("line {}: the invariants that begin here were passed over", line.number));
            lines.skip_while(|line| line.contains(": ") && !line.starts_with("1:"))?;
            break;
        }
        if !is_filler(&line.text) && !rows.take(line).map_err(|error| line.blame(error))? {
            break;
        }
        lines.advance()?;
    }
    rows.finish(context).map(Some)
}

fn read_without_colons(lines: &mut Lines, context: &Context, has_stamp: bool) -> Result<Graph> {
    let (mut builder, mut heads) = (Builder::new(context), HashSet::new());
    while let Some(line) = lines.advance()? {
        if is_networkx_stamp(&line.text) {
            return Err(line.blame(error!(Graph, "another list begins here; give each a file of its own")));
        }
        if split_head(&line.text).is_some() && !is_filler(&line.text) {
            return Err(line.blame(error!(Graph, "this row has a colon, and the first has none")));
        }
        let add = |cells: Vec<Cell>| match cells.split_first() {
            Some((head, neighbours)) => add_row(&mut builder, head, neighbours).map(|vertex| heads.extend([vertex])),
            None => Ok(()),
        };
        cells::split(&line.text, None).and_then(add).map_err(|error| line.blame(error))?;
    }
    // networkx gives every vertex a row, but does not quote a name that holds a space.
    if let Some(vertex) = (0..builder.order()).find(|vertex| has_stamp && !heads.contains(vertex)) {
        let name = excerpt(&builder.names[vertex]);
        context.notes.warn(format_args!("'{name}' has no row; if it is part of a name, save the graph as GML"));
    }
    builder.finish(Repeats::Unstated)
}

fn add_row(builder: &mut Builder, head: &Cell, neighbours: &[Cell]) -> Result<usize> {
    let vertex = builder.vertex(&head.checked_name()?)?;
    for neighbour in neighbours {
        if !neighbour.quoted && ["[", "{}", "{'"].iter().any(|start| neighbour.text.starts_with(start)) {
            bail!(
                Graph,
                "'{}' is a Python list or dictionary, not a vertex; write rows such as '1: 2 3', or save the graph as \
                 GML",
                excerpt(&neighbour.text)
            );
        }
        let neighbour = builder.vertex(&neighbour.checked_name()?)?;
        builder.edge((vertex, neighbour))?;
    }
    Ok(vertex)
}

/// The rows of one graph so far.
struct Rows {
    builder: Builder,
    /// The line of each vertex that has had its row.
    line_of: HashMap<usize, u64>,
    /// The last row's line, and its vertex if that is a number.
    last: Option<(u64, Option<i128>)>,
    /// The lines from the row before it to the last, which is 2 in a double-spaced file.
    spacing: Option<u64>,
}

impl Rows {
    /// Adds the row, unless it begins the next graph.
    fn take(&mut self, line: &Line) -> Result<bool> {
        let Some((head, rest)) = split_head(&line.text) else {
            let hint = match self.last {
                None => format!("; if it is a title, pass --skip-lines {}", line.number),
                Some(_) => "; keep each vertex's neighbours on one line, as showg -l0 does".into(),
            };
            bail!(Graph, "'{}' is not a row such as '1: 2 3'{hint}", excerpt(&line.text));
        };
        if self.begins_another_graph(&head.name(), line.number)? {
            return Ok(false);
        }
        let vertex = add_row(&mut self.builder, &head, &cells::split(rest, None)?)?;
        self.builder.node(&head.name())?;
        self.builder.context.notes.found_data();
        self.line_of.insert(vertex, line.number);
        self.spacing = self.last.map(|(last_line, _)| line.number - last_line);
        self.last = Some((line.number, whole(&head.text)));
        Ok(true)
    }

    /// Whether the graph is numbered and whole, and the line begins with a word that is none of its vertices.
    fn is_followed_by_invariants(&self, line: &Line) -> bool {
        let is_whole = matches!(self.last, Some((_, Some(_)))) && self.line_of.len() == self.builder.order();
        let is_word = |name: &str| name.starts_with(char::is_uppercase) && name.len() > 3;
        is_whole && line.text.split_once(": ").is_some_and(|(name, value)| is_word(name) && !value.trim().is_empty())
    }

    /// An empty line alone is no sign, since files gain and lose those. A vertex's second row is, or a fresh `1`.
    fn begins_another_graph(&self, head: &str, line: u64) -> Result<bool> {
        let Some((last_line, last_number)) = self.last else { return Ok(false) };
        let follows_gap = line - last_line > self.spacing.unwrap_or(1);
        let vertex = self.builder.names.get_index_of(head);
        if let Some(earlier) = vertex.and_then(|vertex| self.line_of.get(&vertex)) {
            if vertex != Some(0) && !follows_gap {
                bail!(Graph, "'{}' has a row already, on line {earlier}", excerpt(head));
            }
            return Ok(true);
        }
        let counts_on = last_number.zip(whole(head)).is_some_and(|(last, next)| last.checked_add(1) == Some(next));
        let may_have_ended = follows_gap && !counts_on && self.line_of.len() == self.builder.order();
        if may_have_ended && head != "1" {
            let mark = Format::AdjacencyList.mark();
            bail!(
                Graph,
                "this could go on with the graph above or begin another; close the gap, or put '{mark}' in it"
            );
        }
        Ok(may_have_ended)
    }

    fn finish(mut self, context: &Context) -> Result<Graph> {
        if let Some((u, v)) = unmirrored(self.builder.arcs()) {
            if !context.reading.undirected {
                let [from, to] = [u, v].map(|vertex| excerpt(&self.builder.names[vertex]));
                let fault = if self.line_of.contains_key(&v) { "does not list it back" } else { "has no row" };
                let error = error!(
                    Graph,
                    "'{from}' lists '{to}', which {fault}; if each edge is listed once, pass --undirected"
                );
                return Err(error.on_line(self.line_of[&u]));
            }
            self.builder.directed()?;
        }
        self.builder.finish(Repeats::Mirrored)
    }
}

/// Numbers the vertices from 1, as House of Graphs does, unless they have names.
pub fn write(graph: &Graph, out: &mut dyn Write) -> Result<()> {
    let names: Vec<String> = match graph.names() {
        Some(names) => names.iter().map(|name| cells::write(name).into_owned()).collect(),
        None => (1..=graph.order()).map(|number| number.to_string()).collect(),
    };
    if names.iter().zip(1_usize..).any(|(name, number)| *name != number.to_string()) {
        writeln!(out, "{}", Format::AdjacencyList.mark())?;
    }
    for (name, mut neighbours) in names.iter().zip(graph.neighbours()) {
        neighbours.sort_unstable();
        write!(out, "{name}:")?;
        neighbours.into_iter().try_for_each(|neighbour| write!(out, " {}", names[neighbour]))?;
        writeln!(out)?;
    }
    Ok(writeln!(out)?)
}
