//! Whether a tree is edges, lists of neighbours, a dictionary or a matrix.

use std::collections::HashSet;

use super::calls::{Data, attribute, named_ends};
use super::tree::{Kind, Term};
use crate::error::{Result, bail, error, excerpt};
use crate::graph::SizeLimit;
use crate::graph::formats::adjacency_list::first_vertex;
use crate::graph::formats::cells::Cell;
use crate::graph::formats::edge_list::are_headings;
use crate::graph::formats::names::{count, is_number, whole};
use crate::graph::formats::notes::Verdict;
use crate::graph::formats::square::{Above, Square};
use crate::graph::formats::{Context, Format};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    Edges,
    /// A list for each vertex in turn, beginning with this one.
    Neighbours(i128),
    Dictionary,
    /// MATLAB's `graph(s, t)`: a list of first ends, and one of second ends.
    Columns,
    Matrix,
}

/// The key and the value of `key: value` or `(key, value)`.
pub fn entry(item: Term) -> Option<[Term; 2]> {
    if item.kind() == Kind::Pair { item.items() } else { item.members()? }.try_into().ok()
}

/// The ends and the weight of Maple's `[{1, 2}, 5]`, or Python's `(1, 2): 5`.
pub fn weighted(item: Term) -> Option<[Term; 3]> {
    let [ends, weight] = entry(item).filter(|[_, weight]| is_number(weight.text()))?;
    entry(ends).map(|[u, v]| [u, v, weight])
}

/// The columns' labels and the entries in a matrix's row as pandas gives it: `a: {a: 0, b: 1}`.
pub fn keyed_row(row: Term) -> Option<Vec<[Term; 2]>> {
    let [_, entries] = entry(row).filter(|_| row.kind() == Kind::Pair)?;
    let number = |pair: Term<'_>| pair.kind() == Kind::Pair && is_number(pair.items()[1].text());
    entries.members()?.into_iter().map(|pair| entry(pair).filter(|_| number(pair))).collect()
}

/// A dictionary is a matrix if it gives a number for every two keys, and some 0. It may also be a table's columns.
fn dictionary(items: &[Term], context: &Context) -> Result<Shape> {
    let Some(entries) = items.iter().map(|&item| entry(item)).collect::<Option<Vec<_>>>() else {
        return Ok(Shape::Dictionary);
    };
    let keys = entries.iter().map(|[key, _]| Ok(Cell::bare(&key.name()?))).collect::<Result<Vec<_>>>()?;
    let has_keys =
        |row: &Vec<[Term; 2]>| row.iter().map(|[key, _]| key.name()).eq(keys.iter().map(|key| Ok(key.text.clone())));
    let rows: Option<Vec<_>> = items.iter().map(|&item| keyed_row(item).filter(has_keys)).collect();
    if rows.iter().flatten().flatten().any(|[_, entry]| whole(entry.text()) == Some(0)) {
        return Ok(Shape::Matrix);
    }
    let (names, height): (HashSet<_>, _) = (keys.iter().map(|key| &*key.text).collect(), entries[0][1].items().len());
    let are_named = are_headings(&keys);
    let may_be_headings = are_named || matches!(keys.len(), 2 | 3) && !keys.iter().any(Cell::is_number);
    let is_cell = |cell: &Term| !names.contains(cell.text()) && (are_named || is_number(cell.text()));
    let is_column = |cells: Vec<Term>| cells.len() == height && height > 0 && cells.iter().all(is_cell);
    if context.reading.format.is_none() && may_be_headings && entries.iter().all(|[_, list]| is_column(list.items())) {
        let advice = "save a table as CSV, or pass --from adjacency-list for each vertex's neighbours";
        let error = error!(Graph, "the lists could be the columns of a table of edges; {advice}");
        context.notes.report(if are_named { Verdict::Refuse } else { Verdict::Warn }, error)?;
    }
    Ok(Shape::Dictionary)
}

fn numbers<Number>(items: &[Term], number: impl Fn(&str) -> Option<Number>) -> Option<Vec<Vec<Number>>> {
    let row = |item: &Term| item.members()?.into_iter().map(|entry| number(&entry.name().ok()?)).collect();
    items.iter().map(row).collect()
}

pub fn shape(data: &Data, context: &Context) -> Result<Shape> {
    let (items, reading) = (&data.items[..], context.reading);
    if data.term.is_atom() {
        bail!(Graph, "expected a list of edges, and found '{}'", excerpt(data.term.text()));
    }
    let has_neighbours =
        |[key, value]: [Term; 2]| key.is_atom() && value.members().is_some() && value.kind() != Kind::Round;
    let is_other_column = |list: Term| list.items().len() == items.len() && items.iter().all(|it| is_number(it.text()));
    match items.first() {
        None => return Ok(Shape::Edges),
        Some(_) if matches!(data.calls[..], ["graph" | "digraph"]) && data.vertices.is_some_and(is_other_column) => {
            return Ok(Shape::Columns);
        }
        Some(_) if data.is_inside("Edge") || data.is_inside("edge") => return Ok(Shape::Edges),
        Some(_) if items.iter().all(|&item| weighted(item).is_some()) => return Ok(Shape::Edges),
        Some(first) if first.kind() == Kind::Pair => return dictionary(items, context),
        Some(&first) if named_ends(first).is_some() => return Ok(Shape::Edges),
        Some(&first)
            if attribute(first, "nodes").is_some_and(|nodes| nodes.kind() == Kind::Square)
                && first.kind() == Kind::Curly =>
        {
            bail!(Graph, "this is a list of node-link objects; give them one after another, with no list around them")
        }
        Some(_) if items.iter().all(|&item| entry(item).is_some_and(has_neighbours)) => return Ok(Shape::Dictionary),
        Some(_) => {}
    }
    let width = |item: &Term| item.members().map(|members| members.len());
    let is_square = items.iter().all(|item| width(item) == Some(items.len()));
    let is_matrix = match (reading.format, numbers(&items[..items.len().min(3)], count)) {
        (Some(format), _) => format == Format::Matrix,
        _ if data.is_inside("AdjacencyGraph") || data.is_inside("Matrix") && is_square => true,
        _ if !is_square || data.order.is_some() || data.vertices.is_some() || items.len() > 3 => {
            is_square && items.len() > 3
        }
        (_, Some(entries))
            if items[0].kind() == Kind::Square
                || items.len() == 3 && reading.weights.is_none()
                || items[0].kind() == Kind::Curly && data.calls.is_empty() =>
        {
            // Mathematica's rows are in braces, but so are everyone's edges.
            let above = if items[0].kind() == Kind::Curly { Above::Title } else { Above::Nothing };
            let square = Square { line: data.term.line(), above, entries, stands_alone: true };
            if items.len() == 1 { square.entries == [[0]] } else { square.settle(true, context)? }
        }
        _ => false,
    };
    if is_matrix {
        return Ok(Shape::Matrix);
    }
    let may_be_lists = data.vertices.is_none() && items.len() <= SizeLimit::ANY_GRAPH.vertices;
    let lists = may_be_lists.then(|| numbers(items, whole)).flatten();
    // GAP's `Digraph([...])`, and Magma's `Graph<n | [{...}, ...]>`, take nothing but lists of neighbours.
    let is_gap = data.is_inside("Digraph");
    let is_magma = data.order == Some(items.len() as u128) && items[0].kind() == Kind::Curly;
    let are_edges =
        items.iter().all(|item| width(item) == Some(2) || width(item) == Some(3) && reading.weights.is_some());
    let is_declared = (is_gap || is_magma && !(are_edges && reading.format == Some(Format::EdgeList)))
        && data.term.kind() == Kind::Square;
    match (lists.as_ref().and_then(|lists| first_vertex((0..).zip(lists))), lists) {
        (first, Some(lists)) if reading.format == Some(Format::AdjacencyList) || is_declared => {
            if is_magma && are_edges && first.is_none() && reading.format.is_none() {
                context
                    .notes
                    .warn("the sets were read as each vertex's neighbours; if they are edges, pass --from edge-list");
            }
            Ok(Shape::Neighbours(first.unwrap_or_else(|| (!lists.iter().any(|list| list.contains(&0))).into())))
        }
        (Some(first), _) if reading.format.is_none() && !are_edges => Ok(Shape::Neighbours(first)),
        // On three vertices, both readings are the triangle.
        (Some(_), _) if reading.format.is_none() && items.len() > 3 => {
            context
                .notes
                .warn("the lists were read as edges; if they are each vertex's neighbours, pass --from adjacency-list");
            Ok(Shape::Edges)
        }
        _ => Ok(Shape::Edges),
    }
}
