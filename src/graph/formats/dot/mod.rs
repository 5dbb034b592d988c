//! Graphviz's DOT language. Ports, and all attributes but `key` and `weight`, only affect a drawing.

mod lexer;

use std::collections::{BTreeSet, HashMap};
use std::io::Write;

use indexmap::IndexSet;
pub use lexer::Tokens;

use super::Context;
use super::builder::Builder;
use super::repeats::Repeats;
use super::scanner::DEEPEST;
use crate::error::{Result, bail};
use crate::graph::Graph;
use lexer::Token;

pub fn read(tokens: &mut Tokens, context: &Context) -> Result<Option<Graph>> {
    graph(tokens, context).map_err(|error| tokens.scanner.blame(error))
}

fn graph(tokens: &mut Tokens, context: &Context) -> Result<Option<Graph>> {
    while tokens.eat(";")? {}
    if *tokens.peek()? == Token::End {
        return Ok(None);
    }
    let mut builder = Builder::new(context);
    let (is_strict, is_directed) = (tokens.eat("strict")?, tokens.eat("digraph")?);
    if is_directed {
        builder.directed()?;
    } else {
        tokens.expect("graph")?;
    }
    if tokens.scanner.rest().contains('{') {
        context.notes.found_data();
    }
    context.notes.name_graph(tokens.optional_name()?);
    if tokens.is_at(&["{"])? {
        context.notes.found_signature()?;
    }
    let mut body = Body { tokens, builder, is_strict, is_directed, seen: Seen::default(), weight: None };
    body.statements()?;
    body.builder.finish(Repeats::Parallel).map(Some)
}

/// One side of an edge statement.
enum Side {
    Vertices(Vec<usize>),
    Subgraph(usize),
}

/// One graph's statements, being read.
struct Body<'a> {
    tokens: &'a mut Tokens,
    builder: Builder,
    is_strict: bool,
    is_directed: bool,
    /// The weight that `edge [...]` has set.
    weight: Option<String>,
    seen: Seen,
}

/// What later statements may name again.
#[derive(Default)]
struct Seen {
    /// Each subgraph's vertices.
    subgraphs: Vec<BTreeSet<usize>>,
    /// The subgraph with some parent and name, which may be opened again.
    named_subgraphs: HashMap<(Option<usize>, String), usize>,
    open_subgraphs: Vec<usize>,
    /// Edges with the same ends and the same `key` are one edge.
    keys: IndexSet<String>,
    /// How many edges the statements have named, keyed ones included.
    mentions: usize,
}

#[derive(Default)]
struct Attributes {
    /// A number that stands for the `key`.
    key: Option<usize>,
    weight: Option<String>,
}

impl Body<'_> {
    fn statements(&mut self) -> Result<()> {
        self.tokens.expect("{")?;
        while !self.tokens.eat("}")? {
            if !self.tokens.eat(";")? {
                self.statement()?;
            }
        }
        Ok(())
    }

    fn statement(&mut self) -> Result<()> {
        let is_for_edges = self.tokens.eat("edge")?;
        if is_for_edges || self.tokens.eat("graph")? || self.tokens.eat("node")? {
            if !self.tokens.is_at(&["["])? {
                return Err(self.tokens.expected("'[' after a keyword (as a vertex, it needs quotes)"));
            }
            let weight = self.attributes()?.weight.filter(|_| is_for_edges);
            self.weight = weight.or(self.weight.take());
            return Ok(());
        }
        let first = match self.tokens.optional_name()? {
            Some(_) if self.tokens.eat("=")? => return self.tokens.name("a value").map(drop),
            Some(name) => self.vertices(&name)?,
            None => self.subgraph("a statement or '}'")?,
        };
        let mut sides = vec![first];
        while self.link()? {
            sides.push(match self.tokens.optional_name()? {
                Some(name) => self.vertices(&name)?,
                None => self.subgraph("a vertex")?,
            });
        }
        let attributes = self.attributes()?;
        sides.windows(2).try_for_each(|pair| self.join(&pair[0], &pair[1], &attributes))
    }

    /// Passes the sign of an edge, and returns whether there was one.
    fn link(&mut self) -> Result<bool> {
        let (own, other, kind) = if self.is_directed { ("->", "--", "digraph") } else { ("--", "->", "graph") };
        if self.tokens.is_at(&[other])? {
            bail!(Graph, "a {kind} writes its edges with '{own}', not '{other}'");
        }
        self.tokens.eat(own)
    }

    /// Reads `a:port, b, c`, whose first name is behind.
    fn vertices(&mut self, first: &str) -> Result<Side> {
        let mut vertices = vec![self.vertex(first)?];
        while self.tokens.eat(",")? {
            let name = self.tokens.name("a vertex")?;
            vertices.push(self.vertex(&name)?);
        }
        Ok(Side::Vertices(vertices))
    }

    fn vertex(&mut self, name: &str) -> Result<usize> {
        let vertex = self.builder.vertex(name)?;
        for &subgraph in self.seen.open_subgraphs.iter().rev() {
            // If it is in a subgraph, it is in those around it.
            if !self.seen.subgraphs[subgraph].insert(vertex) {
                break;
            }
        }
        while self.tokens.eat(":")? {
            self.tokens.name("a port")?;
        }
        Ok(vertex)
    }

    fn subgraph(&mut self, expected: &str) -> Result<Side> {
        if !self.tokens.is_at(&["subgraph", "{"])? {
            return Err(self.tokens.expected(expected));
        }
        if self.seen.open_subgraphs.len() == DEEPEST {
            bail!(Limit, "subgraphs are nested more than {DEEPEST} deep");
        }
        let (fresh, parent) = (self.seen.subgraphs.len(), self.seen.open_subgraphs.last().copied());
        let name = if self.tokens.eat("subgraph")? { self.tokens.optional_name()? } else { None };
        let subgraph = name.map_or(fresh, |name| *self.seen.named_subgraphs.entry((parent, name)).or_insert(fresh));
        if subgraph == fresh {
            self.seen.subgraphs.push(BTreeSet::new());
        }
        self.seen.open_subgraphs.push(subgraph);
        let outer_weight = self.weight.clone();
        self.statements()?;
        self.weight = outer_weight;
        self.seen.open_subgraphs.pop();
        Ok(Side::Subgraph(subgraph))
    }

    fn attributes(&mut self) -> Result<Attributes> {
        let mut attributes = Attributes::default();
        while self.tokens.eat("[")? {
            while !self.tokens.eat("]")? {
                let name = self.tokens.name("an attribute or ']'")?;
                self.tokens.expect("=")?;
                let value = self.tokens.name("a value")?;
                if name == "key" {
                    attributes.key = Some(self.seen.keys.insert_full(value).0);
                } else if name.eq_ignore_ascii_case("weight") {
                    attributes.weight = Some(value);
                }
                while self.tokens.eat(",")? || self.tokens.eat(";")? {}
            }
        }
        Ok(attributes)
    }

    fn join(&mut self, tails: &Side, heads: &Side, attributes: &Attributes) -> Result<()> {
        let pairs = self.len(tails).saturating_mul(self.len(heads));
        self.seen.mentions = self.seen.mentions.saturating_add(pairs);
        self.builder.check_arcs(self.seen.mentions as u128)?;
        if pairs == 0 {
            return Ok(());
        }
        let copies = self.builder.copies(attributes.weight.as_deref().or(self.weight.as_deref()))?;
        // In a strict graph, all edges with the same ends are one, as if they had one key.
        let key = if self.is_strict { Some(0) } else { attributes.key };
        let (tails, heads) = (self.members(tails), self.members(heads));
        tails.iter().try_for_each(|&u| heads.iter().try_for_each(|&v| self.builder.keyed_edges((u, v), key, copies)))
    }

    fn len(&self, side: &Side) -> usize {
        match side {
            Side::Vertices(vertices) => vertices.len(),
            Side::Subgraph(subgraph) => self.seen.subgraphs[*subgraph].len(),
        }
    }

    fn members(&self, side: &Side) -> Vec<usize> {
        match side {
            Side::Vertices(vertices) => vertices.clone(),
            Side::Subgraph(subgraph) => self.seen.subgraphs[*subgraph].iter().copied().collect(),
        }
    }
}

pub fn write(graph: &Graph, out: &mut dyn Write) -> Result<()> {
    let id = |vertex: usize| match graph.names() {
        Some(names) => format!("\"{}\"", names[vertex].replace('\\', "\\\\").replace('"', "\\\"")),
        None => vertex.to_string(),
    };
    writeln!(out, "graph {{")?;
    (0..graph.order()).try_for_each(|vertex| writeln!(out, "  {};", id(vertex)))?;
    graph.edges().iter().try_for_each(|&(u, v)| writeln!(out, "  {} -- {};", id(u), id(v)))?;
    Ok(writeln!(out, "}}")?)
}
