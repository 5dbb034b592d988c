//! A JSON object that lists vertices and edges: networkx's node-link and adjacency data, or plain lists of both.

use std::fmt;
use std::io::Write;

use serde::Deserialize;
use serde::de::value::MapAccessDeserializer;
use serde::de::{self, DeserializeSeed, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_json::{Value, json};

use super::builder::Builder;
use super::repeats::Repeats;
use super::scanner::Scanner;
use super::title::Title;
use super::{Context, abridged, names};
use crate::error::{Error, Result, bail, error};
use crate::graph::Graph;

/// An object that has none of these keys is a dictionary of neighbours.
pub const OWN_KEYS: [&str; 5] = ["nodes", "links", "edges", "adjacency", "directed"];

/// A graph that is built as its text is read, so that one that is too large is refused early.
struct Document {
    builder: Builder,
    /// Each edge's ends, and how many edges it stands for. Whether repeats count may be said after them.
    edges: Vec<[u32; 3]>,
    /// How many lists of neighbours there were. An edge from one begins with its list's place, not its vertex.
    lists: Option<usize>,
    is_directed: bool,
    is_multigraph: Option<bool>,
    /// Why the graph was refused. serde would reword it.
    refusal: Option<Error>,
}

/// A node, or a neighbour in adjacency data.
#[derive(Deserialize)]
#[serde(expecting = "a node with an id")]
struct Node {
    id: Id,
    weight: Option<Value>,
}

/// An object with these keys, or a list in this order.
#[derive(Deserialize)]
#[serde(expecting = "an edge with a source and a target")]
struct Edge {
    #[serde(alias = "from")]
    source: Id,
    #[serde(alias = "to")]
    target: Id,
    #[serde(default, alias = "Weight")]
    weight: Option<Value>,
    #[serde(default)]
    value: Option<Value>,
}

/// A vertex's name: a string, a number, a list that was a tuple in Python, or a node that has one of these.
struct Id(String);

impl<'de> Deserialize<'de> for Id {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(IdVisitor)
    }
}

struct IdVisitor;

impl<'de> Visitor<'de> for IdVisitor {
    type Value = Id;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("a string or a number that names a node")
    }

    fn visit_str<E: de::Error>(self, name: &str) -> Result<Id, E> {
        names::check(name).map_err(E::custom)?;
        Ok(Id(name.to_owned()))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Id, E> {
        Ok(Id(number.to_string()))
    }

    fn visit_i64<E>(self, number: i64) -> Result<Id, E> {
        Ok(Id(number.to_string()))
    }

    fn visit_f64<E>(self, number: f64) -> Result<Id, E> {
        Ok(Id(number.to_string()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Id, A::Error> {
        let mut parts = String::new();
        while let Some(Id(part)) = items.next_element()? {
            parts += if parts.is_empty() { "" } else { ", " };
            parts += &part;
            names::check(&parts).map_err(de::Error::custom)?;
        }
        Ok(Id(format!("({parts})")))
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<Id, A::Error> {
        Node::deserialize(MapAccessDeserializer::new(fields)).map(|node| node.id)
    }
}

/// A list whose items are added to the document, and not kept.
struct Each<'a, Item>(&'a mut Document, fn(&mut Document, Item) -> Result<()>);

impl<'de, Item: Deserialize<'de>> DeserializeSeed<'de> for Each<'_, Item> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_seq(self)
    }
}

impl<'de, Item: Deserialize<'de>> Visitor<'de> for Each<'_, Item> {
    type Value = ();

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("a list")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        while let Some(item) = items.next_element()? {
            self.1(self.0, item).map_err(|error| de::Error::custom(self.0.refusal.insert(error)))?;
        }
        Ok(())
    }
}

impl<'de> Visitor<'de> for &mut Document {
    type Value = ();

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("an object with nodes and edges")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<(), A::Error> {
        let (mut has_nodes, mut has_edges, mut has_others) = (false, false, false);
        while let Some(key) = fields.next_key::<String>()? {
            if OWN_KEYS.contains(&key.as_str()) {
                self.builder.context.notes.found_signature().map_err(de::Error::custom)?;
            }
            has_nodes |= matches!(key.as_str(), "nodes" | "vertices" | "n");
            if matches!(key.as_str(), "edges" | "links" | "adjacency") && std::mem::replace(&mut has_edges, true) {
                return Err(de::Error::duplicate_field("edges"));
            }
            match key.as_str() {
                "directed" => self.is_directed = fields.next_value()?,
                "multigraph" => self.is_multigraph = fields.next_value()?,
                "n" => self.builder.context.order = fields.next_value::<Value>()?.as_u64().map(u128::from),
                "nodes" | "vertices" => fields.next_value_seed(Each(self, Document::add_node))?,
                "edges" | "links" => fields.next_value_seed(Each(self, Document::add_edge))?,
                "adjacency" => fields.next_value_seed(Each(self, Document::add_neighbours))?,
                "graph" | "name" => {
                    self.builder.context.notes.name_graph(fields.next_value::<Title>()?.0);
                    has_others = true;
                }
                _ => has_others = fields.next_value::<IgnoredAny>().map(|_| true)?,
            }
        }
        match has_edges {
            // The vertices may be under another key.
            _ if !has_nodes && has_others => Err(de::Error::missing_field("nodes")),
            false => Err(de::Error::missing_field("edges")),
            true => Ok(()),
        }
    }
}

pub fn read(scanner: &mut Scanner, context: &Context) -> Result<Option<Graph>> {
    if scanner.skip_space(&["#", "//"])?.is_none() {
        return Ok(None);
    }
    let (first_line, builder) = (scanner.line_number(), Builder::new(context));
    let (edges, lists, is_directed, is_multigraph, refusal) = Default::default();
    let mut document = Document { builder, edges, lists, is_directed, is_multigraph, refusal };
    if let Err(cause) = serde_json::Deserializer::from_reader(&mut *scanner).deserialize_map(&mut document) {
        let line = scanner.line_number().min(first_line + cause.line().saturating_sub(1) as u64);
        return Err(scanner.blame_line(line, document.refusal.unwrap_or_else(|| malformed(&cause))));
    }
    document.finish().map(Some).map_err(|error| error.at(format_args!("the graph that begins on line {first_line}")))
}

/// serde counts lines from the start of this graph, so its place is dropped.
fn malformed(cause: &serde_json::Error) -> Error {
    if cause.is_eof() {
        return error!(Graph, "the JSON is cut short");
    }
    let cause = cause.to_string();
    let cause = cause.rsplit_once(" at line ").map_or(cause.as_str(), |(cause, _)| cause);
    error!(Graph, "this is not node-link JSON: {}", abridged(cause))
}

impl Document {
    fn add_node(&mut self, id: Id) -> Result<()> {
        self.builder.node(&id.0).map(drop)
    }

    fn add_edge(&mut self, edge: Edge) -> Result<()> {
        let u = self.builder.end(&edge.source.0, format_args!("edge {}", self.edges.len() + 1))?;
        self.add(u, Node { id: edge.target, weight: edge.weight.or(edge.value) })
    }

    fn add_neighbours(&mut self, neighbours: Vec<Node>) -> Result<()> {
        let place = self.lists.unwrap_or(0);
        self.lists = Some(place + 1);
        neighbours.into_iter().try_for_each(|neighbour| self.add(place, neighbour))
    }

    fn add(&mut self, u: usize, Node { id, weight }: Node) -> Result<()> {
        // The third entry of a list may be all of an edge's attributes.
        let weight = weight.as_ref().and_then(|it| if it.is_object() { it.get("weight") } else { Some(it) });
        let copies = self.builder.copies(weight.map(Value::to_string).as_deref().map(|it| it.trim_matches('"')))?;
        let number = self.edges.len() + 1;
        self.builder.check_arcs(copies.max(number as u128))?;
        let v = self.builder.end(&id.0, format_args!("edge {number}"))?;
        self.edges.push([u as u32, v as u32, copies as u32]);
        Ok(())
    }

    fn finish(self) -> Result<Graph> {
        let Self { mut builder, lists, is_multigraph, .. } = self;
        if self.is_directed {
            builder.directed()?;
        }
        if let Some(lists) = lists.filter(|&lists| lists != builder.nodes.len()) {
            bail!(Graph, "there are {} nodes, and {lists} lists of neighbours", builder.nodes.len());
        }
        for [u, v, copies] in self.edges {
            let u = if lists.is_some() { builder.nodes[u as usize] } else { u as usize };
            builder.keyed_edges((u, v as usize), (is_multigraph == Some(false)).then_some(0), copies.into())?;
        }
        builder.finish(if lists.is_some() { Repeats::Mirrored } else { Repeats::Parallel })
    }
}

/// Writes a graph on one line, so that several make JSON Lines. Only a huge graph is broken up, to stay readable.
pub fn write(graph: &Graph, out: &mut dyn Write) -> Result<()> {
    let id = |vertex| {
        let name = graph.name(vertex);
        name.parse::<i64>().ok().filter(|number| number.to_string() == name).map_or_else(|| json!(name), Value::from)
    };
    write!(out, r#"{{"directed":false,"multigraph":{},"graph":{{}},"nodes":"#, !graph.is_simple())?;
    write_list((0..graph.order()).map(|vertex| json!({ "id": id(vertex) })), out)?;
    write!(out, r#","edges":"#)?;
    write_list(graph.edges().iter().map(|&(u, v)| json!({ "source": id(u), "target": id(v) })), out)?;
    Ok(writeln!(out, "}}")?)
}

fn write_list(items: impl Iterator<Item = Value>, out: &mut dyn Write) -> Result<()> {
    const ITEMS_A_LINE: usize = 10_000;
    write!(out, "[")?;
    for (place, item) in items.enumerate() {
        let separator = match place {
            0 => "",
            _ if place.is_multiple_of(ITEMS_A_LINE) => ",\n",
            _ => ",",
        };
        write!(out, "{separator}{item}")?;
    }
    Ok(write!(out, "]")?)
}
