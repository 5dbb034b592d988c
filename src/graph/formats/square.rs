//! Two or three rows of as many whole numbers, which are both a matrix and edges, with weights if there are three.

use super::Context;
use crate::error::{Result, bail};

/// What stands above the rows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Above {
    Nothing,
    /// Or anything else that makes a matrix of two rows unlikely.
    Title,
    Size,
    /// pandas' `,0,1`, with each row's number before it.
    ColumnNumbers,
}

pub struct Square {
    pub line: u64,
    pub above: Above,
    pub entries: Vec<Vec<u128>>,
    /// Whether a gap or the end of the input follows it.
    pub stands_alone: bool,
}

impl Square {
    /// Whether it is read as a matrix. Where version 0.1.0 read such rows, its reading is kept, with a warning if the
    /// flags allow the other too. The rest are refused. `is_whole` says that all else in the input is matrices.
    pub fn settle(&self, is_whole: bool, Context { reading, notes, order: stated, .. }: &Context) -> Result<bool> {
        let (entries, order, alone) = (&self.entries, self.entries.len(), self.stands_alone);
        let symmetric = (0..order).all(|u| (0..u).all(|v| entries[u][v] == entries[v][u]));
        // It has not both loops and parallel edges, as the path `0 1`, `1 2` would.
        let plain = (0..order).all(|u| entries[u][u] == 0) || entries.iter().flatten().all(|&entry| entry <= 1);
        let weighted = reading.weights.is_some();
        let refuse =
            |what, flag| bail!(Graph, "this could be an adjacency matrix or {what}; pass --from matrix or {flag}");
        let is_matrix = match (order, self.above) {
            (2, Above::ColumnNumbers) if alone => return refuse("numbered edges", "--from csv"),
            (2, Above::Nothing) if alone && symmetric && plain => return refuse("an edge list", "--from edge-list"),
            (3, Above::Size) => {
                bail!(Graph, "if this is the size of the matrix below, pass --skip-lines {}", self.line)
            }
            (3, Above::ColumnNumbers) => alone,
            (3, _) if plain && (symmetric || alone && !weighted) => true,
            (3, _) if alone && !weighted => return refuse("an edge list", "--weights"),
            _ => false,
        };
        let fits_order = stated.is_none_or(|stated| stated == order as u128);
        if is_matrix && weighted {
            notes.warn("the rows were read as a matrix; pass --from edge-list for weighted edges, or --from matrix");
        } else if !is_matrix && is_whole && alone && fits_order && (symmetric || reading.undirected) {
            notes.warn("the rows were read as edges, but could be a matrix; pass --from matrix, or --from edge-list");
        }
        Ok(is_matrix)
    }
}
