//! Files of nauty's formats: a graph a line, in graph6, sparse6 or digraph6, with or without headers.

use std::borrow::Cow;

use super::builder::Builder;
use super::lines::Lines;
use super::repeats::Repeats;
use super::sixes::is_six;
use super::{Context, Format, Parser, graph6, sparse6};
use crate::error::{Result, bail};
use crate::graph::{Graph, SizeLimit};

const HEADERS: [&str; 3] = [">>graph6<<", ">>sparse6<<", ">>digraph6<<"];
const NEEDS_BASE: &str = "incremental sparse6, which begins with ';', needs a graph before it";

/// The line less its header, and the space and quotes around it.
pub fn payload(line: &str) -> Cow<'_, str> {
    let line = line.trim();
    let quote = line.chars().next_back().filter(|last| matches!(last, '\'' | '"'));
    let inside =
        quote.and_then(|quote| line.strip_prefix('b').unwrap_or(line).strip_prefix(quote)?.strip_suffix(quote));
    let Some(text) = inside else { return without_header(line).into() };
    // Python doubles a backslash, and networkx ends with `\n`. A spreadsheet does neither, and its graph6 fits as it is.
    if graph6::decode(text, SizeLimit::ANY_GRAPH).is_ok() {
        return text.into();
    }
    let parts: Vec<&str> =
        without_header(text).split(r"\\").map(|part| part.strip_suffix(r"\n").unwrap_or(part)).collect();
    parts.join(r"\").into()
}

/// The graph6 or sparse6 in the Python string with which the text begins, and what follows that string.
pub fn literal(text: &str) -> Option<(Cow<'_, str>, &str)> {
    let string = text.strip_prefix(['r', 'b']).unwrap_or(text);
    let quote = string.chars().next().filter(|quote| matches!(quote, '\'' | '"'))?;
    let (inside, rest) = string[1..].split_once(quote)?;
    let code = if text.starts_with('r') { inside.into() } else { payload(&string[..inside.len() + 2]) };
    recognises(&code).then_some((code, rest))
}

fn without_header(text: &str) -> &str {
    HEADERS.iter().find_map(|header| text.strip_prefix(header)).map_or(text, str::trim_start)
}

/// Whether the line can only be meant as nauty's, sound or not, or else is sound graph6.
pub fn recognises(line: &str) -> bool {
    let text = payload(line);
    let is_marked = text.strip_prefix([':', '&', '~']).is_some_and(|rest| rest.bytes().all(is_six));
    is_marked || without_header(line.trim()) != line.trim() || graph6::decode(&text, SizeLimit::ANY_GRAPH).is_ok()
}

pub fn format_of(payload: &str) -> Format {
    if payload.starts_with([':', ';']) { Format::Sparse6 } else { Format::Graph6 }
}

/// Reads one undirected graph that stands on its own.
pub fn decode(payload: &str, limit: SizeLimit) -> Result<Graph> {
    match payload.strip_prefix(':') {
        Some(rest) => sparse6::decode(rest, limit),
        None if payload.starts_with(';') => bail!(Graph, "{NEEDS_BASE}"),
        None => graph6::decode(payload, limit),
    }
}

pub struct NautyParser {
    lines: Lines,
    context: Context,
    /// The last line that stood on its own. It is decoded again only if an incremental line follows.
    base: String,
    /// What the incremental lines since then have made of it.
    changed: Option<Graph>,
}

impl NautyParser {
    pub fn new(lines: Lines, context: Context) -> Self {
        Self { lines, context, base: String::new(), changed: None }
    }

    /// Moves to the next graph, and returns whether there is one.
    fn advance(&mut self) -> Result<bool> {
        while let Some(line) = self.lines.advance()? {
            let text = payload(&line.text);
            if text.is_empty() || text.starts_with('#') {
                continue;
            }
            if let Some(change) = text.strip_prefix(';') {
                self.changed = Some(apply(change, &self.base, self.changed.take()).map_err(|error| line.blame(error))?);
            } else {
                (*text).clone_into(&mut self.base);
                self.changed = None;
            }
            return Ok(true);
        }
        Ok(false)
    }

    fn current_graph(&self) -> Result<Graph> {
        match &self.changed {
            Some(graph) => self.context.reading.limit.admit(graph).map(|()| graph.clone()),
            None => match self.base.strip_prefix('&') {
                Some(arcs) => decode_directed(arcs, &self.context),
                None => decode(&self.base, self.context.reading.limit),
            },
        }
    }
}

fn decode_directed(text: &str, context: &Context) -> Result<Graph> {
    let (order, mut arcs) = graph6::decode_directed(text)?;
    let mut builder = Builder::new(context);
    builder.directed()?;
    builder.declare_numbered(0, order as u128)?;
    arcs.try_for_each(|arc| builder.edge(arc))?;
    builder.finish(Repeats::Parallel)
}

fn apply(change: &str, base: &str, changed: Option<Graph>) -> Result<Graph> {
    if base.is_empty() {
        bail!(Graph, "{NEEDS_BASE}");
    }
    let previous = changed.map_or_else(|| decode(base, SizeLimit::ANY_GRAPH), Ok)?;
    sparse6::decode_change(change, &previous)
}

impl Parser for NautyParser {
    fn next_graph(&mut self) -> Result<Option<Graph>> {
        if !self.advance()? {
            return Ok(None);
        }
        self.current_graph().map(Some).map_err(|error| self.lines.current().blame(error))
    }

    fn skip_graph(&mut self) -> Result<bool> {
        self.advance()
    }

    fn spelling(&self) -> Option<&str> {
        self.changed.is_none().then_some(&self.base)
    }
}
