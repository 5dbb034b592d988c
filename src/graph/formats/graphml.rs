//! GraphML, with or without its namespace. Of the data, only weights and the arrowheads of yEd are read.

use std::io::Write;

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::builder::Builder;
use super::lines::Lines;
use super::names::is_weight;
use super::repeats::{Arc, Repeats};
use super::scanner::{DEEPEST, Scanner};
use super::{Context, Parser, abridged};
use crate::error::{Error, Result, bail, error, excerpt};
use crate::graph::{Graph, SizeLimit};

pub struct GraphMlParser {
    reader: Reader<Scanner>,
    context: Context,
    /// The elements that are open, the root first.
    path: Vec<String>,
    /// The id of each `<key>` that stands for an edge's weight.
    weight_keys: Vec<String>,
    default_weight: Option<String>,
    /// The depth of the `<key>` or `<data>` of a weight, while it is open.
    weight_depth: Option<usize>,
}

/// A `<graph>` that is open.
struct Contents {
    builder: Builder,
    line: u64,
    is_directed: bool,
    /// The counts of nodes and edges that it says it has.
    promised: [Option<u128>; 2],
    edges: u128,
    edge: Option<Edge>,
}

/// An `<edge>` that is open.
struct Edge {
    arc: Arc,
    is_directed: bool,
    weight: Option<String>,
}

impl GraphMlParser {
    pub fn new(lines: Lines, context: Context) -> Self {
        let mut reader = Reader::from_reader(Scanner::new(lines));
        reader.config_mut().expand_empty_elements = true;
        let weight_keys = vec!["weight".into()];
        Self { reader, context, path: Vec::new(), weight_keys, default_weight: None, weight_depth: None }
    }

    /// Reads to the end of the next `<graph>`.
    fn next_contents(&mut self) -> Result<Option<Contents>> {
        let mut contents: Option<Contents> = None;
        let mut buffer = Vec::new();
        loop {
            buffer.clear();
            match self.reader.read_event_into(&mut buffer).map_err(malformed)? {
                Event::Start(element) => self.open(&element, &mut contents)?,
                Event::Text(text) if self.weight_depth.is_some() && !text.trim().is_empty() => {
                    let weight = Some(text.trim().to_owned());
                    match contents.as_mut().and_then(|contents| contents.edge.as_mut()) {
                        Some(edge) => edge.weight = weight,
                        None if self.path.last().is_some_and(|open| open == "default") => self.default_weight = weight,
                        None => {}
                    }
                }
                Event::End(_) => {
                    self.path.pop();
                    self.weight_depth.take_if(|depth| *depth == self.path.len());
                    match (self.path.len(), contents.as_mut()) {
                        (1, Some(_)) => return Ok(contents),
                        (2, Some(contents)) => contents.close_edge(self.default_weight.as_deref())?,
                        _ => {}
                    }
                }
                Event::DocType(declaration) if declaration.contains("<!ENTITY") => {
                    bail!(Graph, "the file defines XML entities, which are not expanded")
                }
                Event::Eof => match self.path.last() {
                    Some(name) => bail!(Graph, "the GraphML is cut short: <{}> is never closed", excerpt(name)),
                    None => return Ok(None),
                },
                _ => {}
            }
        }
    }

    fn open(&mut self, element: &BytesStart, contents: &mut Option<Contents>) -> Result<()> {
        if self.path.len() == DEEPEST {
            bail!(Limit, "elements are nested more than {DEEPEST} deep");
        }
        let name = element.local_name().as_ref().to_owned();
        let line = self.reader.get_ref().line_number();
        let is_data = self.path.iter().any(|open| matches!(open.as_str(), "data" | "key" | "desc"));
        match (self.path.len(), name.as_str(), contents.as_mut()) {
            (0, "graphml", _) => {}
            (0, ..) => bail!(
                Graph,
                "this XML is not GraphML: its root is <{}>; save the graph as GraphML or GML",
                excerpt(&name)
            ),
            (_, "Arrows", Some(Contents { edge: Some(edge), .. })) => {
                // yEd calls every graph directed, and draws an edge with no direction as an arc with no heads.
                let is_plain = |end| Ok::<_, Error>(attribute(element, end)?.is_some_and(|head| head == "none"));
                edge.is_directed &= !(is_plain("source")? && is_plain("target")?);
            }
            _ if is_data => {}
            (1, "key", _) => {
                let is_for_edges = attribute(element, "for")?.is_none_or(|owner| owner == "edge" || owner == "all");
                if is_for_edges && attribute(element, "attr.name")?.is_some_and(|name| is_weight(&name)) {
                    self.weight_keys.push(required(element, "id")?);
                    self.weight_depth = Some(1);
                }
            }
            (3, "data", _) => {
                self.weight_depth = attribute(element, "key")?.filter(|key| self.weight_keys.contains(key)).map(|_| 3);
            }
            (1, "graph", _) => *contents = Some(Contents::new(element, line, &self.context)?),
            (2, "node", Some(contents)) => drop(contents.builder.node(&required(element, "id")?)?),
            (2, "edge", Some(contents)) => contents.open_edge(element, line)?,
            (_, "graph", _) => bail!(Graph, "a graph inside a node or an edge cannot be read; ungroup it"),
            (_, "node" | "edge", _) => bail!(Graph, "this <{name}> is not directly inside a <graph>"),
            (_, "hyperedge" | "locator", _) => bail!(Graph, "a <{name}> cannot be read"),
            _ => {}
        }
        self.path.push(name);
        Ok(())
    }
}

impl Parser for GraphMlParser {
    fn next_graph(&mut self) -> Result<Option<Graph>> {
        let contents = self.next_contents().map_err(|error| self.reader.get_ref().blame(error))?;
        contents.map(Contents::finish).transpose()
    }
}

impl Contents {
    fn new(element: &BytesStart, line: u64, context: &Context) -> Result<Self> {
        let count = |name| Ok::<_, Error>(attribute(element, name)?.and_then(|count| count.parse().ok()));
        let promised = [count("parse.nodes")?, count("parse.edges")?];
        SizeLimit::ANY_GRAPH.check(promised[0].unwrap_or(0), promised[1].unwrap_or(0))?;
        let is_directed = attribute(element, "edgedefault")?.is_some_and(|default| default == "directed");
        Ok(Self { builder: Builder::new(context), line, is_directed, promised, edges: 0, edge: None })
    }

    fn open_edge(&mut self, element: &BytesStart, line: u64) -> Result<()> {
        let is_directed = attribute(element, "directed")?.map(|directed| directed != "false" && directed != "0");
        let mut end = |name| self.builder.end(&required(element, name)?, format_args!("line {line}: the edge"));
        let arc = (end("source")?, end("target")?);
        self.edge = Some(Edge { arc, is_directed: is_directed.unwrap_or(self.is_directed), weight: None });
        self.edges += 1;
        Ok(())
    }

    fn close_edge(&mut self, default_weight: Option<&str>) -> Result<()> {
        let Some(edge) = self.edge.take() else { return Ok(()) };
        if edge.is_directed {
            self.builder.directed()?;
        }
        self.builder.edges(edge.arc, self.builder.copies(edge.weight.as_deref().or(default_weight))?)
    }

    fn finish(self) -> Result<Graph> {
        let found = [(self.builder.order() as u128, "nodes"), (self.edges, "edges")];
        for (promised, (found, noun)) in self.promised.into_iter().zip(found) {
            if let Some(promised) = promised.filter(|&promised| promised != found) {
                return Err(error!(Graph, "the graph promises {promised} {noun}, and has {found}").on_line(self.line));
            }
        }
        self.builder.finish(Repeats::Parallel)
    }
}

fn attribute(element: &BytesStart, name: &str) -> Result<Option<String>> {
    let Some(attribute) = element.try_get_attribute(name).map_err(malformed)? else { return Ok(None) };
    Ok(Some(attribute.normalized_value(XmlVersion::Implicit1_0).map_err(malformed)?.into_owned()))
}

fn required(element: &BytesStart, name: &str) -> Result<String> {
    attribute(element, name)?.ok_or_else(|| error!(Graph, "the element has no '{name}'"))
}

fn malformed(cause: impl ToString) -> Error {
    error!(Graph, "the XML is broken: {}", abridged(&cause.to_string()))
}

pub fn write(graph: &Graph, out: &mut dyn Write) -> Result<()> {
    // In an attribute, a bare tab or line break would be read as a space.
    let id = |vertex| quick_xml::escape::escape(graph.name(vertex)).replace('\t', "&#9;").replace('\n', "&#10;");
    writeln!(out, r#"<?xml version="1.0" encoding="UTF-8"?>"#)?;
    writeln!(out, r#"<graphml xmlns="http://graphml.graphdrawing.org/xmlns">"#)?;
    writeln!(out, r#"  <graph edgedefault="undirected">"#)?;
    for vertex in 0..graph.order() {
        writeln!(out, r#"    <node id="{}"/>"#, id(vertex))?;
    }
    for &(u, v) in graph.edges() {
        writeln!(out, r#"    <edge source="{}" target="{}"/>"#, id(u), id(v))?;
    }
    Ok(writeln!(out, "  </graph>\n</graphml>")?)
}
