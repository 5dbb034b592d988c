//! Each case is a small text, with the graphs that it must give or the words of its refusal.

mod brackets;
mod detection;
mod diagrams;
mod documents;
mod edge_lists;
mod encodings;
mod nauty;
mod programs;
mod properties;
mod release;
mod tables;
mod tools;

use std::io::Cursor;

use super::{BothWays, Bytes, Format, Lines, Parser, Reading, Weights};
use crate::error::Result;
use crate::graph::{Graph, SizeLimit};

const PLAIN: Reading = Reading::new(SizeLimit::ANY_GRAPH);
const UNDIRECTED: Reading = Reading { undirected: true, ..PLAIN };
const MERGE: Reading = Reading { both_ways: Some(BothWays::Merge), ..PLAIN };
const KEEP: Reading = Reading { both_ways: Some(BothWays::Keep), ..PLAIN };
const IGNORE: Reading = Reading { weights: Some(Weights::Ignore), ..PLAIN };
const PARALLEL: Reading = Reading { weights: Some(Weights::Parallel), ..PLAIN };

fn from(format: Format) -> Reading {
    Reading { format: Some(format), ..PLAIN }
}

fn skipping(lines: u64) -> Reading {
    Reading { skip_lines: Some(lines), ..PLAIN }
}

fn parser(input: Bytes, reading: Reading) -> Result<(Format, Box<dyn Parser>)> {
    super::parser(Lines::new(input)?, reading)
}

fn read(bytes: impl AsRef<[u8]>, reading: Reading) -> Result<Vec<Graph>> {
    let (_, mut parser) = parser(Box::new(Cursor::new(bytes.as_ref().to_vec())), reading)?;
    std::iter::from_fn(|| parser.next_graph().transpose()).collect()
}

/// `a b c | a-b b-c`: the vertices in order, then the edges sorted.
fn describe(graph: &Graph) -> String {
    let names: Vec<_> = (0..graph.order()).map(|vertex| graph.name(vertex)).collect();
    let mut edges = graph.edges().to_vec();
    edges.sort_unstable();
    let edges: Vec<_> = edges.into_iter().map(|(u, v)| format!(" {}-{}", names[u], names[v])).collect();
    format!("{} |{}", names.join(" "), edges.concat())
}

fn outcome(text: impl AsRef<[u8]>, reading: Reading) -> Result<String> {
    Ok(read(text, reading)?.iter().map(describe).collect::<Vec<_>>().join(" / "))
}

/// Every text gives these graphs, which are described with ` / ` between them.
#[track_caller]
fn all_give(expected: &str, reading: Reading, texts: &[&str]) {
    let outcomes = texts.iter().map(|text| (text, outcome(text, reading)));
    let wrong: Vec<_> = outcomes.filter(|(_, outcome)| outcome.as_deref() != Ok(expected)).collect();
    assert!(wrong.is_empty(), "expected {expected}, but: {wrong:#?}");
}

fn warnings(bytes: impl AsRef<[u8]>, reading: Reading) -> String {
    let lines = Lines::new(Box::new(Cursor::new(bytes.as_ref().to_vec()))).unwrap();
    let notes = lines.notes.clone();
    let (_, mut parser) = super::parser(lines, reading).unwrap();
    while parser.next_graph().unwrap().is_some() {}
    notes.take_warnings().join("\n")
}

#[track_caller]
fn all_give_unwarned(expected: &str, texts: &[&str]) {
    all_give(expected, PLAIN, texts);
    texts.iter().for_each(|text| assert_eq!(warnings(text, PLAIN), "", "{text}"));
}

#[track_caller]
fn gives(text: &str, reading: Reading, expected: &str) {
    all_give(expected, reading, &[text]);
}

/// Each text is refused with a message that holds the pattern beside it, in which `*` stands for anything.
#[track_caller]
fn all_refused(reading: Reading, cases: &[(&str, &str)]) {
    let fits = |message: &str, pattern: &str| {
        pattern.split('*').try_fold(message, |rest, piece| Some(rest.split_once(piece)?.1)).is_some()
    };
    let wrong: Vec<_> = cases
        .iter()
        .map(|&(text, pattern)| (crate::error::excerpt(text), pattern, outcome(text, reading)))
        .filter(|(_, pattern, outcome)| !outcome.as_ref().is_err_and(|error| fits(&error.to_string(), pattern)))
        .collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}
