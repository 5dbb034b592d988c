//! The search itself: does the player to move reach a threshold?

use super::engine::{Child, Engine, Margin, RANK_GRADE};
use super::entry::Known;
use super::shared::Claims;
use super::table::Table;
use super::{Bounds, Key};
use fearless_simd::{Level, prelude::*};

/// Looking ahead covers the children this close to the best in rank, and moves one down by this much for each reply.
const LOOK_AHEAD_RANKS: i32 = 4 * RANK_GRADE;
const LOOK_AHEAD_WEIGHT: i32 = 3 * RANK_GRADE / 2;
/// Keeps those children before the others.
const LOOKED_AT_BONUS: i32 = 32 * LOOK_AHEAD_WEIGHT;

/// Where a search keeps its results, and whom it answers to.
pub struct Context<'a> {
    pub table: &'a Table,
    /// The positions that other threads are in, if there may be any.
    pub claims: Option<&'a Claims>,
    pub instructions: Level,
    /// Is told of each batch of nodes, and returns whether to go on.
    pub poll: &'a mut dyn FnMut(u64) -> bool,
}

/// An engine under search, whatever its game.
pub trait Searchable {
    /// See [`Engine::bounds`].
    fn bounds(&self) -> Bounds;

    /// See [`Engine::guess`].
    fn guess(&self) -> i32;

    /// See [`Engine::POSITIONS_RECUR`].
    fn positions_recur(&self) -> bool;

    /// Whether the game's result is at least `threshold`, or `None` if the context's poll ended the search.
    fn result_reaches(&mut self, threshold: i32, context: Context) -> Option<bool>;
}

/// An engine, with the stacks that searching it needs.
pub struct Searcher<E: Engine> {
    pub engine: E,
    children: Vec<Child<E::Step>>,
    /// The questions that this thread is inside, and that another thread may answer first.
    shared_path: Vec<(Key, i32)>,
}

impl<E: Engine> Searcher<E> {
    pub fn new(engine: E) -> Self {
        Self { engine, children: Vec::new(), shared_path: Vec::new() }
    }
}

impl<E: Engine> Searchable for Searcher<E> {
    fn bounds(&self) -> Bounds {
        self.engine.bounds()
    }

    fn guess(&self) -> i32 {
        self.engine.guess()
    }

    fn positions_recur(&self) -> bool {
        E::POSITIONS_RECUR
    }

    fn result_reaches(&mut self, threshold: i32, context: Context) -> Option<bool> {
        let instructions = context.instructions;
        let walk = Walk { searcher: self, context, nodes: 0 };
        fearless_simd::dispatch!(instructions, simd => walk.run(simd, threshold))
    }
}

/// Why a search was left unfinished.
enum Halt {
    Stopped,
    /// Another thread answered the question at this place in the shared path.
    Answered {
        place: usize,
        margin: Margin,
    },
}

struct Walk<'s, 'c, E: Engine> {
    searcher: &'s mut Searcher<E>,
    context: Context<'c>,
    nodes: u64,
}

impl<E: Engine> Walk<'_, '_, E> {
    fn run(mut self, simd: impl Simd, threshold: i32) -> Option<bool> {
        let (key, window, wanted) = self.searcher.engine.restart(threshold);
        let margin = window.margin(|threshold| match self.context.table.get(key).margin(threshold) {
            Some(margin) => Ok(margin),
            None => self.reaches(simd, key, threshold),
        });
        (self.context.poll)(self.nodes % E::POLL_INTERVAL);
        Some(margin.ok()?.is_reached() == wanted)
    }

    /// Whether the player to move at the engine's cursor, whose key is given, can force a value of at least `threshold`.
    /// The table does not know yet.
    #[inline(never)]
    fn reaches(&mut self, simd: impl Simd, key: Key, threshold: i32) -> Result<Margin, Halt> {
        let (nodes, first, place) = (self.nodes, self.searcher.children.len(), self.searcher.shared_path.len());
        let claims = self.context.claims.filter(|_| self.searcher.engine.is_worth_dividing());
        let _claim = claims.map(|claims| claims.claim(key));
        self.searcher.shared_path.extend(claims.map(|_| (key, threshold)));

        let result = simd.vectorize(
            #[inline(always)]
            || {
                let settled = self.expand(simd, threshold)?;
                if settled.is_reached() {
                    return Ok(settled);
                }
                if self.searcher.children.len() > first + 1 && self.searcher.engine.is_worth_looking_ahead() {
                    self.look_ahead(simd, first)?;
                }
                Ok(settled.max(self.search_children(simd, first, claims)?))
            },
        );

        self.searcher.children.truncate(first);
        self.searcher.shared_path.truncate(place);
        let margin = match result {
            Err(Halt::Answered { place: answered, margin }) if answered == place => margin,
            other => other?,
        };
        self.context.table.put(key, Known::proved(threshold, margin), (self.nodes - nodes).max(1).ilog2());
        if !margin.is_reached() {
            self.searcher.engine.note_upper_bound(key, threshold + margin.0);
        }
        Ok(margin)
    }

    /// It is compiled once, since looking ahead needs it too.
    #[inline(never)]
    fn expand(&mut self, simd: impl Simd, threshold: i32) -> Result<Margin, Halt> {
        self.count_node()?;
        let (Searcher { engine, children, .. }, table) = (&mut *self.searcher, self.context.table);
        Ok(simd.vectorize(
            #[inline(always)]
            || engine.expand(simd, threshold, table, children),
        ))
    }

    /// Ranks the most promising children again, by how many of their replies the table has not refuted yet.
    #[inline(always)]
    fn look_ahead(&mut self, simd: impl Simd, first: usize) -> Result<(), Halt> {
        let end = self.searcher.children.len();
        let best = self.searcher.children[first..].iter().map(|child| child.rank).min().unwrap_or(0);
        for place in first..end {
            let Child { key, window, rank, step, .. } = self.searcher.children[place];
            let (None, Some(high), true) = (window.low, window.high, rank - best <= LOOK_AHEAD_RANKS) else { continue };
            self.searcher.engine.descend(simd, &step);
            let reply = self.expand(simd, high + 2);
            self.searcher.engine.ascend();
            let (reply, open) = (reply?, (self.searcher.children.len() - end) as i32);
            self.searcher.children.truncate(end);
            self.searcher.children[place].rank += LOOK_AHEAD_WEIGHT * open - LOOKED_AT_BONUS;
            if reply.is_reached() {
                self.context.table.put(key, Known::proved(high + 2, reply), 0);
            } else if open == 0 {
                self.searcher.children[place].rank = i32::MIN;
                break;
            }
        }
        Ok(())
    }

    /// Searches the children in order of rank, until one is good, and returns the best margin among them.
    ///
    /// All threads search the first child together, since it usually settles the matter. If it does not, they spread
    /// out: a child that another thread has claimed is put off until the rest are done (ABDADA; Weill, 1996).
    #[inline(always)]
    fn search_children(&mut self, simd: impl Simd, first: usize, claims: Option<&Claims>) -> Result<Margin, Halt> {
        let (mut best, mut avoided) = (Margin(i32::MIN), None);
        while self.searcher.children.len() > first && !best.is_reached() {
            let children = &mut self.searcher.children;
            let (mut next, mut least) = (first, i64::MAX);
            for (place, child) in children.iter().enumerate().skip(first) {
                let is_put_off = avoided.is_some_and(|claims: &Claims| claims.is_claimed(child.key));
                let turn = i64::from(is_put_off) << 32 | i64::from(child.rank.cast_unsigned() ^ 1 << 31);
                (next, least) = std::hint::select_unpredictable(turn < least, (place, turn), (next, least));
            }
            let Child { key, window, cap, step, .. } = children.swap_remove(next);
            let margin = window.margin(
                #[inline(always)]
                |threshold| self.child_reaches(simd, key, &step, threshold),
            );
            (best, avoided) = (best.max(margin?.min(cap)), claims);
        }
        Ok(best)
    }

    #[inline(always)]
    fn child_reaches(&mut self, simd: impl Simd, key: Key, step: &E::Step, threshold: i32) -> Result<Margin, Halt> {
        // The search of an elder sibling has often settled this one.
        if let Some(margin) = self.context.table.get(key).margin(threshold) {
            return Ok(margin);
        }
        self.searcher.engine.descend(simd, step);
        let margin = self.reaches(simd, key, threshold);
        self.searcher.engine.ascend();
        margin
    }

    #[inline(always)]
    fn count_node(&mut self) -> Result<(), Halt> {
        self.nodes += 1;
        if self.nodes.is_multiple_of(E::POLL_INTERVAL) { self.poll() } else { Ok(()) }
    }

    #[cold]
    fn poll(&mut self) -> Result<(), Halt> {
        if !(self.context.poll)(E::POLL_INTERVAL) {
            return Err(Halt::Stopped);
        }
        for (place, &(key, threshold)) in self.searcher.shared_path.iter().enumerate() {
            if let Some(margin) = self.context.table.get(key).margin(threshold) {
                return Err(Halt::Answered { place, margin });
            }
        }
        Ok(())
    }
}
