//! A reader tried on a copy of the start of an input.

use super::lines::{Line, Lines, WINDOW};
use super::notes::{Found, Notes};
use super::square::Square;
use super::{BothWays, Context, Format, Grammar, Reading, Weights, reader};
use crate::graph::{Graph, SizeLimit};

/// The reach of a reader that takes all the lines.
const END: u64 = u64::MAX;

pub struct Trial {
    pub grammar: Grammar,
    /// What the reader found in its first graph.
    pub found: Found,
    /// The line on which it failed.
    pub reach: u64,
    /// Whether it came to the last line of the copy, and the input may go on.
    pub ran_out: bool,
    pub graphs: Vec<Graph>,
    /// The first matrix whose rows could as well be edges.
    pub square: Option<Square>,
    /// Whether the reader is an edge list's, and found a header.
    pub has_header: bool,
}

impl Trial {
    /// Every flag that only permits something is given, so that the lack of one never hands the input to another
    /// grammar. Neither a weight nor a stated order is counted out, so the work is bounded by the copy's size.
    pub fn of(grammar: Grammar, (lines, is_cut): (&[Line], bool), reading: Reading) -> Self {
        let (weights, both_ways, limit) = (Some(Weights::Ignore), Some(BothWays::Keep), SizeLimit::ANY_GRAPH);
        let (notes, reading) = (Notes::of_trial(), Reading { weights, both_ways, limit, undirected: true, ..reading });
        let context = Context { reading, notes: notes.clone(), order: None, size: None };
        // A line that fills the window is the last in it, and its start is enough. JSON's own keys may come late.
        let longest = if grammar == Grammar::Of(Format::Json) { usize::MAX } else { WINDOW.1 };
        let copy = lines.iter().map(|Line { number, text }| {
            let length = (0..=longest.min(text.len())).rfind(|&length| text.is_char_boundary(length)).unwrap_or(0);
            Line { number: *number, text: text[..length].to_owned() }
        });
        let mut reader = reader(grammar, Lines::of(copy.collect(), notes.clone()), context);
        let (mut graphs, mut outcome) = (Vec::new(), reader.next_graph());
        let found = notes.found();
        while let Ok(Some(graph)) = outcome {
            graphs.push(graph);
            outcome = reader.next_graph();
        }
        let last = lines.last().map_or(0, |line| line.number);
        let failure = outcome.err().map(|error| error.line().unwrap_or(last));
        let ran_out = is_cut && failure.is_none_or(|line| line >= last);
        let has_begun = found > Found::Nothing || !graphs.is_empty();
        let reach = failure.filter(|_| !(ran_out && has_begun)).unwrap_or(if has_begun { END } else { 0 });
        Self { grammar, found, reach, ran_out, graphs, square: notes.take_square(), has_header: notes.has_header() }
    }

    /// Whether the reader read all the lines, or was still in its data when they ran out.
    pub fn takes(&self) -> bool {
        self.reach == END
    }

    pub fn has_edge(&self) -> bool {
        self.ran_out || self.graphs.iter().any(|graph| graph.size() > 0)
    }

    /// Whether the two gave the same graphs, however they spell the names.
    pub fn agrees_with(&self, other: &Self) -> bool {
        let shape = |graph: &Graph| (graph.order(), graph.edges().to_vec());
        self.graphs.iter().map(shape).eq(other.graphs.iter().map(shape))
    }
}
