//! The graph that a tree of some shape stands for.

use std::collections::HashSet;

use super::calls::{Data, attribute, edge_direction, graph6_strings, named_ends};
use super::shape::{Shape, entry, keyed_row, shape, weighted};
use super::syntax::Statement;
use super::tree::{Kind, Term};
use crate::error::{Result, bail, error, excerpt};
use crate::graph::Graph;
use crate::graph::formats::builder::Builder;
use crate::graph::formats::edge_list::dashed_chain;
use crate::graph::formats::names::{count, is_number, is_weight, lookalikes, whole};
use crate::graph::formats::node_link::OWN_KEYS;
use crate::graph::formats::repeats::{Repeats, has_repeats};
use crate::graph::formats::{Context, Format};

pub fn graphs(Statement { tree, vertices, order }: &Statement, context: &Context) -> Result<Vec<Graph>> {
    let (root, context) = (tree.last(), &Context { order: order.or(context.order), ..context.clone() });
    let data = Data::of(root, vertices.map(|list| tree.term(list)), context).map_err(|error| root.blame(error))?;
    if let Some(graphs) = graph6_strings(data.term) {
        context.notes.describe(Format::Graph6);
        return graphs.iter().try_for_each(|graph| context.reading.limit.admit(graph)).map(|()| graphs);
    }
    let shape = shape(&data, context).map_err(|error| root.blame(error))?;
    context.notes.describe(match shape {
        Shape::Edges | Shape::Columns => Format::EdgeList,
        Shape::Neighbours(_) | Shape::Dictionary => Format::AdjacencyList,
        Shape::Matrix => Format::Matrix,
    });
    let mut reader = Reader { builder: Builder::new(context), data: &data, context };
    if shape != Shape::Columns {
        reader.declare().map_err(|error| root.blame(error))?;
    }
    let graph = match shape {
        Shape::Matrix => reader.matrix(),
        Shape::Columns => reader.columns().map_err(|error| root.blame(error)),
        _ => reader.list(shape),
    };
    Ok(vec![graph?])
}

struct Reader<'a> {
    builder: Builder,
    data: &'a Data<'a>,
    context: &'a Context,
}

impl Reader<'_> {
    fn declare(&mut self) -> Result<()> {
        let Some(vertices) = self.data.vertices else { return Ok(()) };
        let Some(names) = vertices.members() else { bail!(Graph, "expected a list of vertices before the edges") };
        let mut names = names.into_iter().map(|node| attribute(node, "id").unwrap_or(node));
        names.try_for_each(|name| self.builder.node(&name.name()?).map(drop))
    }

    fn vertex(&mut self, name: &str) -> Result<usize> {
        match self.builder.names.get(name) {
            None if self.data.vertices.is_some() => bail!(Graph, "'{}' is not in the list of vertices", excerpt(name)),
            _ => self.builder.vertex(name),
        }
    }

    fn matrix(mut self) -> Result<Graph> {
        let (rows, order) = (&self.data.items, self.data.items.len());
        for [label, _] in rows.iter().filter(|row| row.kind() == Kind::Pair).flat_map(|&row| entry(row)) {
            self.builder.node(&label.name()?).map_err(|error| label.blame(error))?;
        }
        if self.builder.order() != order {
            self.builder = Builder::new(self.context);
            self.builder.declare_numbered(0, order as u128).map_err(|error| self.data.term.blame(error))?;
        }
        for (u, row) in rows.iter().enumerate() {
            let mut add = |entries: Vec<Term>| match entries.len() {
                width if width != order => {
                    bail!(Graph, "the matrix has {order} rows, and this one has {width} entries")
                }
                _ => entries.iter().zip(0..).try_for_each(|(entry, v)| self.builder.entry((u, v), &entry.name()?)),
            };
            let keyed = keyed_row(*row).map(|entries| entries.into_iter().map(|[_, entry]| entry).collect());
            add(keyed.or_else(|| row.members()).unwrap_or_default()).map_err(|error| row.blame(error))?;
        }
        self.builder.finish_matrix(|vertex| rows[vertex].line())
    }

    /// MATLAB counts its vertices from 1 up to the highest.
    fn columns(mut self) -> Result<Graph> {
        let ends = self.data.vertices.map(Term::items).unwrap_or_default().into_iter().zip(&self.data.items);
        let highest = ends.clone().flat_map(|(u, v)| count(u.text()).max(count(v.text()))).max();
        self.builder.declare_numbered(1, highest.unwrap_or(0))?;
        for (u, v) in ends {
            self.builder.edge(self.builder.numbered_arc(u.text(), v.text())?)?;
        }
        self.finish(Shape::Edges)
    }

    fn list(mut self, shape: Shape) -> Result<Graph> {
        let (data, mut keys) = (self.data, HashSet::new());
        if data.is_directed && data.is_simple {
            self.builder.directed()?;
        }
        let joins_tuples = |&item: &Term| edge_direction(item).is_some() && item.items()[0].members().is_some();
        if data.items.iter().any(joins_tuples)
            && let Some(other) = data.items.iter().find(|item| item.members().is_some())
        {
            return Err(
                other.blame(error!(Graph, "this could be a vertex or an edge; list the vertices before the edges"))
            );
        }
        let are_weighted = data.items.iter().all(|&item| weighted(item).is_some());
        for (place, &item) in data.items.iter().enumerate() {
            let added = match shape {
                Shape::Neighbours(first) => self.neighbours(&(first + place as i128).to_string(), item, true),
                Shape::Dictionary => self.keyed_neighbours(item, &mut keys),
                _ => self.edge(item, are_weighted, data.weights.get(place).map(|weight| weight.text())),
            };
            added.map_err(|error| item.blame(error))?;
        }
        self.finish(shape).map_err(|error| data.term.blame(error))
    }

    fn keyed_neighbours(&mut self, item: Term, keys: &mut HashSet<String>) -> Result<()> {
        let Some([key, neighbours]) = entry(item) else {
            bail!(Graph, "expected a vertex, a colon and its neighbours")
        };
        let name = key.name()?;
        if !keys.insert(name.clone()) {
            bail!(Graph, "'{}' has a list of neighbours already", excerpt(&name));
        }
        self.neighbours(&name, neighbours, key.is_atom())
    }

    /// Reads `[v, ...]`, or `{v: attributes, ...}`.
    fn neighbours(&mut self, name: &str, list: Term, is_atom: bool) -> Result<()> {
        let Some(members) = list.members() else {
            bail!(Graph, "expected the neighbours of '{}' in brackets, or node-link JSON", excerpt(name));
        };
        if !is_atom && list.kind() == Kind::Round && members.iter().any(|member| member.is_atom()) {
            let advice = "put the neighbours in square brackets";
            bail!(Graph, "the tuple after '{}' could be one neighbour or several; {advice}", excerpt(name));
        }
        let u = self.vertex(name)?;
        if self.data.vertices.is_none() {
            self.builder.node(name)?;
        }
        for member in members {
            let (neighbour, copies) = match entry(member).filter(|_| member.kind() == Kind::Pair) {
                Some([key, list]) if OWN_KEYS.contains(&key.text()) && list.kind() == Kind::Square => {
                    bail!(Graph, "'{}' holds node-link data; give the object inside it alone", excerpt(name))
                }
                Some([neighbour, attributes]) => (neighbour, self.copies(attributes)?),
                None => (member, 1),
            };
            if is_atom && neighbour.members().is_some() {
                bail!(Graph, "a neighbour of '{}' is a list; give each neighbour's name alone", excerpt(name));
            }
            let v = self.vertex(&neighbour.name()?)?;
            self.builder.keyed_edges((u, v), self.data.is_simple.then_some(0), copies)?;
        }
        Ok(())
    }

    /// How many edges lead to a neighbour. For parallel ones Sage lists labels, and networkx keys their attributes.
    fn copies(&self, attributes: Term) -> Result<u128> {
        let (items, is_keyed) =
            (attributes.items(), |[key, value]: [Term; 2]| key.kind() == Kind::Word && value.kind() == Kind::Curly);
        match attributes.kind() {
            Kind::Square => items.into_iter().map(|label| self.copies(label)).sum(),
            Kind::Curly if !items.is_empty() && items.iter().all(|&item| entry(item).is_some_and(is_keyed)) => {
                items.into_iter().flat_map(entry).map(|[_, attributes]| self.copies(attributes)).sum()
            }
            _ => self.builder.copies(weight_in(attributes)?.as_deref().filter(|weight| is_number(weight))),
        }
    }

    /// Reads `(u, v)`, `(u, v, weight)`, `(u,)`, `u <-> v` or `u-v`.
    fn edge(&mut self, item: Term, is_weighted: bool, listed_weight: Option<&str>) -> Result<()> {
        let names = |terms: &[Term]| terms.iter().map(|term| term.name()).collect::<Result<Vec<_>>>();
        let chain = (item.kind() == Kind::Word).then(|| dashed_chain(item.text())).flatten();
        let (mut weight, mut third) = (listed_weight.map(str::to_owned), None);
        // In Maple's set of edges, one in square brackets has a direction.
        let is_maple = self.data.is_inside("Graph") && self.data.term.kind() == Kind::Curly;
        let mut is_directed = is_maple && item.kind() == Kind::Square && !is_weighted;
        let ends = match (edge_direction(item), chain, item.members().as_deref()) {
            (Some(direction), ..) => {
                is_directed = direction;
                names(&item.items())?
            }
            (_, Some(ends), _) => ends,
            _ if named_ends(item).is_some() => {
                is_directed = attribute(item, "directed").is_some_and(|it| it.text().eq_ignore_ascii_case("true"));
                weight = weight_in(item)?;
                names(&named_ends(item).map_or_else(Vec::new, Vec::from))?
            }
            _ if is_weighted => {
                let parts = weighted(item).map_or_else(Vec::new, Vec::from);
                weight = parts.last().map(|weight| weight.text().to_owned());
                names(&parts[..2])?
            }
            (.., Some(ends @ ([_] | [_, _]))) => names(ends)?,
            (.., Some(&[u, v, last])) => {
                // networkx's third entry may be a key that tells parallel edges apart.
                third = if self.data.is_inside("MultiEdgeView") { None } else { weight_in(last)? };
                names(&[u, v])?
            }
            (.., Some(entries)) => bail!(
                Graph,
                "a list has {} entries, and an edge has two ends; for each vertex's neighbours, pass --from adjacency-list",
                entries.len()
            ),
            _ => bail!(Graph, "expected an edge such as (0, 1), and found '{}'", excerpt(item.text())),
        };
        if is_directed {
            self.builder.directed()?;
        }
        let ends = ends.iter().map(|end| self.vertex(end)).collect::<Result<Vec<_>>>()?;
        let notes = &self.context.notes;
        match (item.kind(), &item.items().into_iter().map(Term::kind).collect::<Vec<_>>()[..]) {
            (Kind::Square, [Kind::Round, Kind::Round, ..] | [Kind::Round]) if !is_weighted => {
                notes.warn("lists of tuples were read as edges; if they are graphs, give each a line of its own");
            }
            (Kind::Round | Kind::Square, [Kind::Word | Kind::Quoted, Kind::Round]) => {
                notes.warn("a tuple beside a name was read as a vertex; write a vertex's neighbours in a list");
            }
            (Kind::Square | Kind::Curly | Kind::Call, _) if ends.len() == 1 => {
                notes.warn(
                    "a list of one was read as a vertex; for each vertex's neighbours, pass --from adjacency-list",
                );
            }
            _ => {}
        }
        let copies = match third {
            Some(third) => self.builder.stated_copies(Some(&third))?,
            None => self.builder.copies(weight.as_deref())?,
        };
        let key = self.data.is_simple.then_some(0);
        ends.windows(2).try_for_each(|pair| self.builder.keyed_edges((pair[0], pair[1]), key, copies))
    }

    fn finish(mut self, shape: Shape) -> Result<Graph> {
        self.builder.context.order = self.data.order.or(self.context.order);
        if let Some(order) = self.data.order.filter(|_| self.data.is_inside("range")) {
            self.builder.declare_numbered(0, order)?;
        }
        if self.data.is_inside("edges_from") && has_repeats(self.builder.arcs().iter().copied()) {
            self.context.notes.warn("a repeated pair was read as parallel edges; for one, write nx.Graph([...])");
        }
        if let Some([one, other]) = lookalikes(&self.builder.names).map(|names| names.map(excerpt)) {
            self.context.notes.warn(format_args!("'{one}' and '{other}' look alike, and were read as two vertices"));
        }
        if let Some(word) = ["None", "null", "nan", "NaN"].into_iter().find(|word| self.builder.names.contains(*word)) {
            self.context.notes.warn(format_args!("'{word}' was read as a vertex"));
        }
        // GAP writes an undirected graph as a symmetric digraph.
        if self.data.is_directed && !(matches!(shape, Shape::Neighbours(_)) && self.builder.is_mirrored()) {
            self.builder.directed()?;
        }
        self.builder.finish(if matches!(shape, Shape::Edges) { Repeats::Unstated } else { Repeats::Mirrored })
    }
}

/// The weight in a third entry: all of it, unless it is Sage's `None` or a dictionary of attributes from networkx.
fn weight_in(attributes: Term) -> Result<Option<String>> {
    if attributes.kind() != Kind::Curly || attributes.items().iter().any(|item| item.kind() != Kind::Pair) {
        return Ok(Some(attributes.name()?).filter(|label| label != "None"));
    }
    let weight = attributes.items().into_iter().flat_map(entry).find(|[key, _]| is_weight(key.text()));
    Ok(weight.map(|[_, weight]| weight.name()).transpose()?.filter(|weight| whole(weight) != Some(1)))
}
