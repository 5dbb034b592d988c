//! Nested brackets, as Python, Sage, GAP, Magma, Maple and Mathematica write graphs.
//!
//! `syntax` turns a statement into a `tree`, `calls` takes off wrappers such as `Graph(...)`, and `shape` says whether
//! what is left is edges, lists of neighbours, a dictionary or a matrix. `reader` builds that graph.

mod calls;
mod reader;
mod session;
mod shape;
mod syntax;
mod tree;

use std::vec;

use super::lines::Lines;
use super::scanner::Scanner;
use super::{Context, Parser};
use crate::error::{Result, error};
use crate::graph::Graph;

pub struct Lists {
    scanner: Scanner,
    context: Context,
    /// The rest of a list of graph6 strings.
    pending: vec::IntoIter<Graph>,
    has_graph: bool,
}

impl Lists {
    pub(super) fn new(lines: Lines, context: Context) -> Self {
        Self { scanner: Scanner::new(lines), context, pending: Vec::new().into_iter(), has_graph: false }
    }
}

impl Parser for Lists {
    fn next_graph(&mut self) -> Result<Option<Graph>> {
        if self.pending.len() == 0 {
            let statement = syntax::statement(&mut self.scanner, &self.context);
            let Some(statement) = statement.map_err(|error| self.scanner.blame(error))? else { return Ok(None) };
            let root = statement.tree.last();
            if std::mem::replace(&mut self.has_graph, true) && calls::adds_edges(root) {
                return Err(
                    root.blame(error!(Graph, "this may add to the graph above; give all its edges in one list"))
                );
            }
            self.pending = reader::graphs(&statement, &self.context)?.into_iter();
        }
        Ok(self.pending.next())
    }
}
