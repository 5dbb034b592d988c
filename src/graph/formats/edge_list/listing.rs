//! An edge list as it was written: its rows, and how each name was used.

use super::links::is_short_chain;
use super::{Context, Row};
use crate::error::{Error, Result, bail, error, excerpt};
use crate::graph::formats::builder::Builder;
use crate::graph::formats::names::{is_number, whole};
use crate::graph::formats::repeats::Arc;
use crate::graph::formats::tokens::OPENERS;

/// Signs of formulas, LaTeX, HTML, Markdown and comments.
const NOTATION: [&str; 6] = ["=", "$", "\\", "</", "**", " % "];

/// One row: an edge, or a vertex alone.
#[derive(Clone, Copy)]
pub struct Listed {
    pub line: u32,
    u: u32,
    v: Option<u32>,
}

impl Listed {
    pub fn ends(self) -> impl Iterator<Item = usize> {
        [self.u].into_iter().chain(self.v).map(|end| end as usize)
    }

    pub fn edge(self) -> Option<Arc> {
        self.v.map(|v| (self.u.min(v) as usize, self.u.max(v) as usize))
    }
}

/// The kinds of name.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Whole,
    Fraction,
    /// `0-1` or `a-b`.
    Chain,
    /// `(0, 1)`, in any brackets.
    Group,
    /// `u=1`, `$1` or `&`: a piece of some other notation.
    Notation,
    Word,
}

pub struct Vertex {
    pub name: String,
    pub kind: Kind,
    /// Whether it was ever written without quotes.
    pub is_bare: bool,
    /// How many rows name it.
    pub rows: usize,
    pub has_edge: bool,
}

impl Vertex {
    fn new(name: &str) -> Self {
        let kind = match name {
            _ if whole(name).is_some() => Kind::Whole,
            _ if is_number(name) => Kind::Fraction,
            _ if name.starts_with(OPENERS) => Kind::Group,
            _ if is_short_chain(name) => Kind::Chain,
            _ if NOTATION.iter().any(|sign| name.contains(sign)) => Kind::Notation,
            _ if name.bytes().all(|byte| byte.is_ascii_punctuation()) => Kind::Notation,
            _ => Kind::Word,
        };
        Self { name: name.to_owned(), kind, is_bare: false, rows: 0, has_edge: false }
    }

    pub fn is_number(&self) -> bool {
        matches!(self.kind, Kind::Whole | Kind::Fraction)
    }
}

pub struct Listing {
    pub(super) builder: Builder,
    pub rows: Vec<Listed>,
    pub vertices: Vec<Vertex>,
    /// Whether signs such as `--` join the names.
    pub has_signs: bool,
}

impl Listing {
    pub(super) fn new(context: &Context, has_signs: bool) -> Self {
        Self { builder: Builder::new(context), rows: Vec::new(), vertices: Vec::new(), has_signs }
    }

    pub(super) fn add(&mut self, line: u64, row: Row) -> Result<()> {
        if row.is_directed {
            self.builder.directed()?;
        }
        let mut ends = [None; 2];
        for (place, cell) in row.ends.iter().enumerate() {
            let name = cell.checked_name()?;
            let end = self.builder.vertex(&name)?;
            if end == self.vertices.len() {
                self.vertices.push(Vertex::new(&name));
            }
            let vertex = &mut self.vertices[end];
            vertex.is_bare |= !cell.quoted;
            vertex.has_edge |= row.ends.len() == 2;
            vertex.rows += usize::from(ends[0] != Some(end));
            ends[place] = Some(end);
        }
        match (ends, row.weight.as_deref()) {
            ([Some(u), Some(v)], weight) => self.builder.edges((u, v), self.builder.stated_copies(weight)?)?,
            (_, Some(weight)) => bail!(Graph, "the row has a weight, '{}', but not two ends", excerpt(weight)),
            (_, None) => {}
        }
        let (line, [u, v]) = (line.try_into().unwrap_or(u32::MAX), ends.map(|end| end.map(|end| end as u32)));
        self.rows.extend(u.map(|u| Listed { line, u, v }));
        self.builder.check_arcs(self.rows.len() as u128)
    }

    pub fn ends(&self, row: Listed) -> impl Iterator<Item = &Vertex> {
        row.ends().map(|end| &self.vertices[end])
    }

    /// The row's names, if they are whole numbers.
    pub fn numbers(&self, row: Listed) -> Option<Vec<i128>> {
        self.ends(row).map(|end| whole(&end.name)).collect()
    }

    /// The first vertex that fits, and its first row.
    pub fn first(&self, fits: impl FnMut(&Vertex) -> bool) -> Option<(&Vertex, Listed)> {
        let vertex = self.vertices.iter().position(fits)?;
        Some((&self.vertices[vertex], *self.rows.iter().find(|row| row.ends().any(|end| end == vertex))?))
    }

    /// A message that begins with the first vertex that fits.
    pub fn blame_first(&self, fits: impl FnMut(&Vertex) -> bool, text: &str) -> Option<Error> {
        let (vertex, row) = self.first(fits)?;
        Some(error!(Graph, "'{}' {text}", excerpt(&vertex.name)).on_line(row.line.into()))
    }

    /// A message that begins with the row.
    pub fn blame(&self, row: Listed, text: &str) -> Error {
        let names: Vec<_> = self.ends(row).map(|end| end.name.as_str()).collect();
        error!(Graph, "'{}' {text}", excerpt(&names.join(" "))).on_line(row.line.into())
    }
}
