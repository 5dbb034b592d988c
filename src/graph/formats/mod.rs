//! Graphs as text. `docs/reference/formats.md` describes each format, and what is refused.
//!
//! After `decoding`, an input is `lines`. `detect` gives each reader a `trial` on the first of them, and the one that
//! takes them gives the graphs one at a time. The formats that have names or directions go through a `builder`,
//! which holds the rules they share.

mod adjacency_list;
mod brackets;
mod builder;
mod cells;
mod decoding;
mod detect;
mod diagram;
mod dimacs;
mod dot;
mod edge_list;
mod foreign;
mod format;
mod gml;
mod graph6;
mod graphml;
mod lines;
mod matrix;
pub mod names;
mod nauty;
mod node_link;
mod notes;
mod pajek;
mod reading;
mod repeats;
mod scanner;
mod sixes;
mod sparse6;
mod square;
#[cfg(test)]
mod tests;
mod title;
pub mod tokens;
mod trial;

use std::io::Write;

pub use decoding::Bytes;
pub use diagram::text as diagram_text;
pub use format::Format;
pub use lines::Lines;
pub use notes::Notes;
pub use reading::{BothWays, Reading, Weights};

use crate::error::{Result, bail, excerpt};
use crate::graph::{Graph, SizeLimit};
use scanner::Scanner;

/// The graphs of one input, read as they are asked for.
pub trait Parser: Send {
    fn next_graph(&mut self) -> Result<Option<Graph>>;

    /// Passes over a graph, and returns whether there was one.
    fn skip_graph(&mut self) -> Result<bool> {
        Ok(self.next_graph()?.is_some())
    }

    /// The last graph's own text, in a format where that is one word.
    fn spelling(&self) -> Option<&str> {
        None
    }
}

/// A reader that needs nothing but its input from one graph to the next.
struct Plain<Input>(Input, Context, fn(&mut Input, &Context) -> Result<Option<Graph>>);

impl<Input: Send> Parser for Plain<Input> {
    fn next_graph(&mut self) -> Result<Option<Graph>> {
        self.2(&mut self.0, &self.1)
    }
}

/// What the user has said of an input, and what the user is to be told.
#[derive(Clone)]
struct Context {
    reading: Reading,
    notes: Notes,
    /// The numbers of vertices and of edges, if the input states them.
    order: Option<u128>,
    size: Option<u128>,
}

/// Tells the input's format, and begins to read it.
pub fn parser(mut lines: Lines, reading: Reading) -> Result<(Format, Box<dyn Parser>)> {
    lines.skip_through(reading.skip_lines.unwrap_or(0))?;
    let [order, size] = detect::stated_counts(&mut lines, reading)?;
    let context = Context { reading, notes: lines.notes.clone(), order, size };
    let grammar = detect::detect(&mut lines, &context)?;
    let format = if let Grammar::Of(format) = grammar { format } else { reading.format.unwrap_or(Format::EdgeList) };
    Ok((format, reader(grammar, lines, context)))
}

/// What a reader reads.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Grammar {
    Of(Format),
    /// Nested brackets, in which edges, neighbours and matrices are all written.
    Brackets,
}

fn reader(grammar: Grammar, lines: Lines, context: Context) -> Box<dyn Parser> {
    let Grammar::Of(format) = grammar else { return Box::new(brackets::Lists::new(lines, context)) };
    match format {
        Format::Graph6 | Format::Sparse6 => Box::new(nauty::NautyParser::new(lines, context)),
        Format::EdgeList | Format::Csv => Box::new(Plain(lines, context, edge_list::read)),
        Format::AdjacencyList => Box::new(Plain(lines, context, adjacency_list::read)),
        Format::Matrix => Box::new(Plain(lines, context, matrix::read)),
        Format::MatrixMarket => Box::new(Plain(lines, context, matrix::market::read)),
        Format::Dimacs => Box::new(Plain(lines, context, dimacs::read)),
        Format::Diagram => Box::new(Plain(lines, context, diagram::read)),
        Format::Pajek => Box::new(Plain(lines, context, pajek::read)),
        Format::Dot => Box::new(Plain(dot::Tokens::new(lines), context, dot::read)),
        Format::Gml => Box::new(Plain(Scanner::new(lines), context, gml::read)),
        Format::Json => Box::new(Plain(Scanner::new(lines), context, node_link::read)),
        Format::GraphMl => Box::new(graphml::GraphMlParser::new(lines, context)),
    }
}

/// Writes the graph, or refuses before writing anything if the format cannot hold it.
pub fn write(format: Format, graph: &Graph, out: &mut impl Write) -> Result<()> {
    check_fit(format, graph)?;
    match format {
        Format::Graph6 => match graph6::encode(graph) {
            Some(line) => Ok(writeln!(out, "{line}")?),
            None => bail!(Graph, "graph6 cannot hold loops or parallel edges; use sparse6"),
        },
        Format::Sparse6 => Ok(writeln!(out, "{}", sparse6::encode(graph))?),
        Format::EdgeList => edge_list::write(graph, out),
        Format::Csv => edge_list::write_csv(graph, out),
        Format::AdjacencyList => adjacency_list::write(graph, out),
        Format::Matrix => matrix::write(graph, out),
        Format::Dimacs => dimacs::write(graph, out),
        Format::Dot => dot::write(graph, out),
        Format::GraphMl => graphml::write(graph, out),
        Format::Json => node_link::write(graph, out),
        Format::Gml => gml::write(graph, out),
        Format::Diagram => diagram::write(graph, out),
        Format::Pajek => pajek::write(graph, out),
        Format::MatrixMarket => matrix::market::write(graph, out),
    }
}

fn check_fit(format: Format, graph: &Graph) -> Result<()> {
    match format {
        Format::Matrix | Format::AdjacencyList if graph.order() == 0 => {
            bail!(Graph, "an {format} cannot hold a graph with no vertices")
        }
        Format::Graph6 => return graph6::LIMIT.admit(graph),
        Format::Matrix => return matrix::LIMIT.admit(graph),
        Format::Sparse6 | Format::Dimacs | Format::Pajek | Format::MatrixMarket => return Ok(()),
        _ => {}
    }
    for name in graph.names().unwrap_or_default() {
        names::check(name)?;
        let breaks_rows = name.trim().is_empty() || name.contains('\n');
        if breaks_rows && !matches!(format, Format::GraphMl | Format::Json | Format::Gml) {
            bail!(Graph, "the name '{}' is blank or holds a line break; use graphml or json", excerpt(name));
        }
    }
    Ok(())
}

/// The graph in graph6, or in sparse6 if graph6 cannot hold it. Names are dropped.
pub fn encode(graph: &Graph) -> String {
    graph6::encode(graph).unwrap_or_else(|| sparse6::encode(graph))
}

/// Reads one graph in graph6 or sparse6.
pub fn decode(text: &str) -> Result<Graph> {
    nauty::decode(&nauty::payload(text), SizeLimit::ANY_GRAPH)
}

/// Reads a text that must be a diagram.
pub fn read_diagram(text: &str, limit: SizeLimit) -> Result<Graph> {
    let lines = Lines::new(Box::new(std::io::Cursor::new(text.to_owned())))?;
    let (_, mut parser) = parser(lines, Reading { format: Some(Format::Diagram), ..Reading::new(limit) })?;
    parser.next_graph()?.map_or_else(|| bail!(Graph, "the diagram is empty"), Ok)
}

/// A library's message, which may quote any amount of the input, made fit for one line.
fn abridged(message: &str) -> String {
    const MOST_WORDS: usize = 25;
    message.replace('`', "'").split(' ').take(MOST_WORDS).map(excerpt).collect::<Vec<_>>().join(" ")
}
