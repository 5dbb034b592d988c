//! A statement as a tree. It is stored flat, each node after its items, so that millions of edges take little room.

use crate::error::{Error, Result, bail, error, excerpt};
use crate::graph::formats::cells::Cell;

const MOST_NODES: usize = 30_000_000;
const MOST_TEXT: usize = 1 << 30;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Word,
    Quoted,
    Round,
    Square,
    Curly,
    /// `name(items)`, in any brackets.
    Call,
    /// `a <-> b`, or a longer chain.
    Line,
    /// `a -> b`.
    Arrow,
    /// `a: b` or `a = b`.
    Pair,
}

struct Node {
    kind: Kind,
    /// The first of the nodes below it, or itself.
    start: u32,
    text_end: u32,
    line: u32,
}

#[derive(Default)]
pub struct Tree {
    nodes: Vec<Node>,
    text: String,
}

impl Tree {
    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    /// Adds a node above all those from `start` on.
    pub fn push(&mut self, kind: Kind, text: &str, start: usize, line: u64) -> Result<()> {
        if self.len() == MOST_NODES || self.text.len() > MOST_TEXT {
            bail!(Limit, "the brackets hold more than {MOST_NODES} entries, or {MOST_TEXT} bytes");
        }
        self.text += text;
        let line = line.try_into().unwrap_or(u32::MAX);
        self.nodes.push(Node { kind, start: start as u32, text_end: self.text.len() as u32, line });
        Ok(())
    }

    pub fn term(&self, index: usize) -> Term<'_> {
        Term { tree: self, index }
    }

    pub fn last(&self) -> Term<'_> {
        self.term(self.len() - 1)
    }
}

#[derive(Clone, Copy)]
pub struct Term<'a> {
    tree: &'a Tree,
    index: usize,
}

impl<'a> Term<'a> {
    fn node(self) -> &'a Node {
        &self.tree.nodes[self.index]
    }

    pub fn kind(self) -> Kind {
        self.node().kind
    }

    /// A word, a string, or the name of a call.
    pub fn text(self) -> &'a str {
        let start = self.index.checked_sub(1).map_or(0, |before| self.tree.nodes[before].text_end);
        &self.tree.text[start as usize..self.node().text_end as usize]
    }

    pub fn items(self) -> Vec<Self> {
        let (mut items, mut end) = (Vec::new(), self.index);
        while end > self.node().start as usize {
            items.push(self.tree.term(end - 1));
            end = self.tree.nodes[end - 1].start as usize;
        }
        items.reverse();
        items
    }

    pub fn is_atom(self) -> bool {
        matches!(self.kind(), Kind::Word | Kind::Quoted) || self.is_boxed()
    }

    /// NumPy prints 3 as `np.int64(3)`.
    fn is_boxed(self) -> bool {
        let is_box =
            ["np.int", "np.uint", "np.float", "np.str", "Integer"].iter().any(|name| self.text().starts_with(name));
        self.kind() == Kind::Call && is_box && self.items().len() == 1
    }

    /// The items of a list, a tuple or a set, in brackets or as `set(...)`.
    pub fn members(self) -> Option<Vec<Self>> {
        match (self.kind(), self.text()) {
            (Kind::Round | Kind::Square | Kind::Curly, _) => Some(self.items()),
            (Kind::Call, "set" | "frozenset" | "list" | "AtlasView") => {
                self.items().first().map_or(Some(Vec::new()), |inside| inside.members())
            }
            _ => None,
        }
    }

    /// The term as a vertex's name.
    pub fn name(self) -> Result<String> {
        let joined = |items: Vec<Self>| {
            Ok::<_, Error>(items.into_iter().map(Self::name).collect::<Result<Vec<_>>>()?.join(", "))
        };
        Ok(match (self.kind(), self.members()) {
            _ if self.is_boxed() => self.items()[0].name()?,
            (Kind::Word, _) if self.text().contains("..") => {
                bail!(Graph, "'{}' stands for entries that are left out; write them all", excerpt(self.text()))
            }
            (Kind::Word, _) => Cell::bare(self.text()).name().into_owned(),
            (Kind::Quoted, _) => self.text().to_owned(),
            (Kind::Round | Kind::Square, Some(items)) => format!("({})", joined(items)?),
            (_, Some(items)) => format!("{{{}}}", joined(items)?),
            (Kind::Call, _) => format!("{}[{}]", self.text(), joined(self.items())?),
            _ => return Err(error!(Graph, "expected a vertex, and found a pair or an edge")),
        })
    }

    pub fn is_empty_set(self) -> bool {
        self.kind() == Kind::Curly && self.items().is_empty()
    }

    pub fn line(self) -> u64 {
        self.node().line.into()
    }

    pub fn blame(self, error: Error) -> Error {
        error.on_line(self.line())
    }
}
