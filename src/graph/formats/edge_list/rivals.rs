//! The other grammars that can take all the rows of an edge list, and make another graph of them.
//!
//! Where one does, the file is ambiguous. It is refused, unless the grammar also fits everyday edge lists: then the
//! list is read, with a warning.

use std::collections::HashMap;

use super::header::are_letters_for_ends;
use super::links::dashed_chain;
use super::listing::{Kind, Listed, Listing, Vertex};
use super::strays::{pattern, patterns_apart_from};
use crate::error::Error;
use crate::graph::formats::adjacency_list::first_vertex;
use crate::graph::formats::cells::{self, DELIMITERS};
use crate::graph::formats::lines::Line;
use crate::graph::formats::names::whole;
use crate::graph::formats::notes::Verdict::{self, Refuse, Warn};
use crate::graph::formats::repeats::has_repeats;

/// If it takes the list, gives the row that shows it best.
type Grammar = fn(&Listing) -> Option<Listed>;

const END: &str = "may mark the list's end; delete it, or pass --from edge-list to keep it";
const KEY: &str = "could be a key and its value; delete the numbers of numbered rows, print a dictionary, save a sparse \
                   matrix as Matrix Market, or pass --from edge-list for edges";
const GRAMMARS: [(Grammar, Verdict, &str); 8] = [
    (|listing| end_marker(listing, -1), Refuse, END),
    (|listing| end_marker(listing, 0).filter(|row| row.edge().is_some() && listing.rows.len() > 1), Warn, END),
    (|listing| keys_and_values(listing).filter(|_| !could_be_bipartite(listing)), Refuse, KEY),
    (keys_and_values, Warn, KEY),
    (
        neighbours,
        Warn,
        "could be the first vertex's neighbours; write rows such as '1: 2 3', or pass --from edge-list for edges",
    ),
    (
        size_alone,
        Warn,
        "could be the size of a graph with no edges, which is empty:N; pass --from edge-list for an edge",
    ),
    (packed_edges, Warn, "could be two edges; give each a row such as '1 2', or pass --from edge-list for one"),
    (
        several_lists,
        Warn,
        "could begin another graph; put '# format: edge-list' above each, or pass --from edge-list for one",
    ),
];

/// The grammars that `--from edge-list` rules out.
pub fn of_whole_list(listing: &Listing) -> impl Iterator<Item = (Verdict, Error)> {
    GRAMMARS.into_iter().filter_map(|(takes, verdict, text)| Some((verdict, listing.blame(takes(listing)?, text))))
}

/// The grammars in which the first row is no data, and which `--skip-lines` rules out.
pub fn of_first_row(listing: &Listing, line: &Line, titles: Option<u64>, has_order: bool) -> Vec<(Verdict, Error)> {
    let first = listing.rows[0];
    let skip = |verdict, what: &str, last: Listed| {
        let own = if first.edge().is_some() { "an edge" } else { "a vertex" };
        let lines = titles.unwrap_or(0).max(last.line.into());
        let flags = format!("pass --skip-lines {lines} to skip it, or --skip-lines 0 to keep it");
        (verdict, listing.blame(first, &format!("could be {what} or {own}; {flags}")))
    };
    let several = "could be the size of the first of several graphs; put '# format: edge-list' in place of each size, \
                   or pass --skip-lines 0 for one graph";
    let sizes = [
        [2, 1]
            .into_iter()
            .find_map(|rows| Some(skip(counts(listing, rows)?, "the graph's size", listing.rows[rows - 1]))),
        counted_lists(listing).map(|verdict| (verdict, listing.blame(first, several))),
    ];
    let headings = [
        title(listing).map(|verdict| skip(verdict, "a title", first)),
        (is_lettered(listing) && !has_only_late_letters(listing)).then(|| skip(Warn, "a header", first)),
        column_numbers(listing, line).then(|| skip(Warn, "the header that pandas writes", first)),
    ];
    sizes.into_iter().filter(|_| !has_order).chain(headings).flatten().collect()
}

/// `n` or `n m` above the edges, on one row or two. `m`, `m n`, and `n m` above both directions are rarer.
fn counts(listing: &Listing, height: usize) -> Option<Verdict> {
    let (head, body) = listing.rows.split_at(height);
    let counts = head.iter().map(|&row| listing.numbers(row)).collect::<Option<Vec<_>>>()?.concat();
    let rows_above = |vertex| head.iter().filter(|row| row.ends().any(|end| end == vertex)).count();
    let is_below = |&vertex: &usize| listing.vertices[vertex].rows > rows_above(vertex);
    let vertices: Vec<usize> = (0..listing.vertices.len()).filter(is_below).collect();
    let numbers: Option<Vec<i128>> = vertices.iter().map(|&vertex| whole(&listing.vertices[vertex].name)).collect();
    let (order, size) = (vertices.len() as i128, body.iter().filter_map(|row| row.edge()).count() as i128);
    let shared = head.iter().flat_map(|row| row.ends()).filter(is_below).count();
    let holds = |n| numbers.as_ref().map_or(shared == 0, |all| n >= order && all.iter().all(|&number| number <= n));
    match counts[..] {
        // On either reading, it is the same graph.
        [n, ..] if head[0].edge().is_none() && n == order && shared == counts.len() => None,
        [n] if holds(n) => Some(Refuse),
        [n, m] if holds(n) && m == size && size > 0 => Some(Refuse),
        [m] if m == size && shared == 0 => Some(Warn),
        [m, n] | [n, m] if n == order && holds(n) && (m == size || size % 2 == 0 && m == size / 2) => Some(Warn),
        _ => None,
    }
}

/// `n 0`, and nothing else.
fn size_alone(listing: &Listing) -> Option<Listed> {
    let [row] = listing.rows[..] else { return None };
    matches!(listing.numbers(row)?[..], [order, 0] if order > 0).then_some(row)
}

/// Several graphs, each below its `n m`, and perhaps all below their number. Without that number, they fit an everyday
/// list only if it is a simple graph.
fn counted_lists(listing: &Listing) -> Option<Verdict> {
    let is_counted = listing.rows[0].edge().is_none();
    let (mut rest, mut sizes) = (&listing.rows[usize::from(is_counted)..], Vec::new());
    while let [head, below @ ..] = rest {
        let [order, size] = listing.numbers(*head)?[..] else { return None };
        let edges;
        (edges, rest) = below.split_at_checked(size.try_into().ok()?)?;
        let ends = edges.iter().map(|&row| row.edge().and(listing.numbers(row))).collect::<Option<Vec<_>>>()?.concat();
        (0..=1).find(|&first| ends.iter().all(|&end| end >= first && end - first < order))?;
        sizes.push(size);
    }
    let edges = || listing.rows.iter().filter_map(|row| row.edge());
    match sizes.iter().filter(|&&size| size > 1).count() {
        0 => None,
        _ if is_counted && listing.numbers(listing.rows[0])? == [sizes.len() as i128] => Some(Refuse),
        2.. if has_repeats(edges()) || edges().any(|(u, v)| u == v) => Some(Refuse),
        _ => (sizes.len() > 1).then_some(Warn),
    }
}

/// A title or an unknown header: a row that has the list's only words, or whose names come nowhere else. Two that are
/// made like the others are an everyday edge.
fn title(listing: &Listing) -> Option<Verdict> {
    let first = Some(listing.rows[0]).filter(|first| first.line != listing.rows[1].line)?;
    let count_words = |vertices: Vec<&Vertex>| vertices.iter().filter(|vertex| vertex.kind != Kind::Whole).count();
    let own_words = count_words(listing.ends(first).filter(|end| end.rows == 1).collect());
    if own_words > 0 && own_words == count_words(listing.vertices.iter().collect()) {
        return Some(Refuse);
    }
    let others = patterns_apart_from(listing, first)?;
    let is_unlike = listing.ends(first).any(|end| !others.contains(&pattern(end)));
    match listing.numbers(first) {
        Some(_) if listing.vertices.iter().skip(first.ends().count()).any(Vertex::is_number) => None,
        Some(numbers) => Some(if numbers == [0, 1] { Refuse } else { Warn }),
        None if is_unlike || first.edge().is_none() || is_lettered(listing) => Some(Refuse),
        None => Some(Warn),
    }
}

/// Whether the first row is `u v` or the like, which heads a list as often as it is an edge of one.
fn is_lettered(listing: &Listing) -> bool {
    are_letters_for_ends(&listing.ends(listing.rows[0]).map(|end| end.name.as_str()).collect::<Vec<_>>())
}

/// Whether all names are such as `u`, `v` and `w`, or `i`, `j` and `k`, whose first two make an everyday edge.
fn has_only_late_letters(listing: &Listing) -> bool {
    listing.vertices.iter().all(|vertex| matches!(vertex.name.as_bytes(), [b'i'..=b'z' | b'I'..=b'Z']))
}

/// pandas heads columns that have no names with their numbers. It seldom uses spaces, so those need a second `0 1`.
fn column_numbers(listing: &Listing, line: &Line) -> bool {
    let comes_again = || listing.rows[1..].iter().any(|row| row.edge() == listing.rows[0].edge());
    let headings = cells::words(&line.text);
    headings.len() > 1 && cells::are_counted(&headings) && (line.text.contains(DELIMITERS) || comes_again())
}

/// Edges, and then a row of this number, which is no vertex.
fn end_marker(listing: &Listing, marker: i128) -> Option<Listed> {
    let is_marker = |end: &Vertex| whole(&end.name) == Some(marker) && end.is_bare && end.rows == 1;
    listing.rows.last().copied().filter(|&last| listing.ends(last).all(is_marker))
}

/// A vertex and its neighbours, `1 [2, 3]`, `(0, 0) [(0, 1)]` or `New York: Oslo, Bern`, a matrix's place and its
/// entry, `(0, 1) 1`, or a numbered edge, `1. a-b`.
fn keys_and_values(listing: &Listing) -> Option<Listed> {
    fn is_compound(end: &Vertex) -> bool {
        end.is_bare && matches!(end.kind, Kind::Group | Kind::Chain)
    }
    let forms: [fn(&Vertex, &Vertex) -> bool; 4] = [
        |key, value| is_compound(key) && !is_compound(value),
        |key, value| !is_compound(key) && is_compound(value),
        |key, list| key.name.starts_with('(') && list.is_bare && (list.name.starts_with("[(") || list.name == "[]"),
        |key, last| key.is_bare && key.name.contains(": ") && !last.name.contains(": "),
    ];
    let takes = |form: fn(&Vertex, &Vertex) -> bool| {
        listing.rows.iter().all(|&row| matches!(listing.ends(row).collect::<Vec<_>>()[..], [u, v] if form(u, v)))
    };
    listing.rows.first().copied().filter(|_| forms.into_iter().any(takes))
}

/// Whether such rows are everyday edges too: a key comes again, or words are joined to names like `A-1`.
fn could_be_bipartite(listing: &Listing) -> bool {
    listing.rows.iter().any(|&row| listing.ends(row).next().is_some_and(|key| key.rows > 1))
        || listing.vertices.iter().all(|vertex| matches!(vertex.kind, Kind::Word | Kind::Chain))
}

/// Each row is the two neighbours of the next vertex in turn. On three vertices, both readings are the triangle.
fn neighbours(listing: &Listing) -> Option<Listed> {
    (listing.rows.len() == listing.vertices.len() && listing.rows.len() > 3).then_some(())?;
    let lists = listing.rows.iter().map(|&row| listing.numbers(row)).collect::<Option<Vec<_>>>()?;
    first_vertex((0..).zip(&lists)).map(|_| listing.rows[0])
}

/// Each name is an edge: `ann-bob bob-cy`, or, if none comes twice, `12 23`, `ab bc` or `(1, 2) (2, 3)`.
fn packed_edges(listing: &Listing) -> Option<Listed> {
    (!listing.has_signs).then_some(())?;
    let is_pair = |vertex: &Vertex| match *vertex.name.as_bytes() {
        _ if vertex.kind == Kind::Group => true,
        [u, v] | [u, b' ' | b'_', v] => u.is_ascii_digit() == v.is_ascii_digit() && !u.is_ascii_uppercase(),
        _ => false,
    };
    let is_edge = |vertex: &Vertex| vertex.rows == 1 && is_pair(vertex) || dashed_chain(&vertex.name).is_some();
    listing.rows.first().copied().filter(|_| listing.vertices.iter().all(|vertex| vertex.is_bare && is_edge(vertex)))
}

/// Graphs with gaps between them, which shows when an edge comes again after one.
fn several_lists(listing: &Listing) -> Option<Listed> {
    let spacing = listing.rows.windows(2).map(|pair| pair[1].line - pair[0].line).min()?.max(1);
    let lists = || listing.rows.chunk_by(|above, below| below.line - above.line <= spacing);
    lists().nth(1)?;
    let mut list_of = HashMap::new();
    let (_, list) = lists().enumerate().find(|&(place, list)| {
        list.iter().filter_map(|row| row.edge()).any(|edge| *list_of.entry(edge).or_insert(place) != place)
    })?;
    Some(list[0])
}
