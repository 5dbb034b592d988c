//! The tuned engine for coins. A network's value is the mover's net gain in the rest of the game.

use std::hint::select_unpredictable;
use std::ops::Range;

use fearless_simd::{Level, dispatch, prelude::*};

use super::Coins;
use super::batch::{Batch, giver_reaches};
use super::circuit::{Circuit, Conductances};
use super::cut::{Cuts, Incidence};
use super::keys::Keys;
use super::network::Network;
use super::reduction::{Gift, Strings};
use crate::bits::members;
use crate::games::vertex_order::{remoteness, vertex_order};
use crate::games::{Player, Rules};
use crate::graph::Graph;
use crate::random::Random;
use crate::search::lanes::{MOST_LANES, counting, splat, width};
use crate::search::{Bounds, Child, Engine, Key, Margin, RANK_GRADE, Recent, Table, Window};

/// Threads divide the search of a network with at least this many runs. Below it, telling each other where they are
/// costs more than the work that they repeat.
const RUNS_WORTH_DIVIDING: usize = 18;
/// In a smaller network, looking ahead costs more than it saves.
const RUNS_WORTH_LOOKING_AHEAD: usize = 26;
const JOINTS_WORTH_LOOKING_AHEAD: usize = 12;

/// How the root network relates to the position that was asked about.
#[derive(Default)]
struct Root {
    key: Key,
    /// The first player's lead, before the captures.
    lead: i32,
    first_moves: bool,
    /// What the mover can capture at once.
    captures: Gift,
}

/// A position between the root and the cursor, with its children. A move is the place of its run.
#[derive(Clone, Default)]
struct Ply {
    network: Network,
    circuit: Circuit,
    batches: Vec<Batch>,
}

pub struct CoinsEngine {
    root: Root,
    /// The positions from the root to the cursor, and spare ones below it.
    line: Vec<Ply>,
    depth: usize,
    incidence: Incidence,
    conductances: Conductances,
    keys: Keys,
    recent: Recent,
    seed: u64,
}

impl CoinsEngine {
    pub fn new(cache_bytes: usize, seed: u64) -> Self {
        Self {
            root: Root::default(),
            line: Vec::new(),
            depth: 0,
            incidence: Incidence::default(),
            conductances: Conductances::new(),
            keys: Keys::new(&mut Random::new(seed ^ 0xC0135)),
            recent: Recent::new(cache_bytes),
            seed,
        }
    }

    /// Makes the position the root. Its graph must be within the game's size limit.
    pub fn load(&mut self, graph: &Graph, coins: &Coins) {
        let mut strings = Strings::new(graph, coins);
        let captures = strings.capture_all();
        // A joint with few strings is the quickest to dissolve, and cuts in the middle do most to split the network.
        let (mut order, remoteness) = (vertex_order(graph, self.seed), remoteness(graph));
        order.sort_by_key(|&vertex| (coins.strings(vertex), remoteness[vertex]));
        self.line.resize_with(self.line.len().max(graph.size() + 2), Ply::default);
        self.line[0].network = strings.shrink(&order);
        let [first, second] = coins.score();
        self.root = Root {
            key: dispatch!(Level::new(), simd => self.wire_root(simd)),
            lead: first as i32 - second as i32,
            first_moves: coins.mover() == Some(Player::First),
            captures,
        };
    }

    /// Builds the root's circuit, and returns its key.
    #[inline(always)]
    fn wire_root(&mut self, simd: impl Simd) -> Key {
        let (root, spare) = self.line.split_at_mut(1);
        let Ply { network, circuit, .. } = &mut root[0];
        circuit.wire(simd, network, &self.conductances, &mut spare[0].circuit);
        circuit.sign(simd, network.joints, &mut self.keys.signatures);
        let uncut = Cuts::none(network);
        self.keys.cover(network);
        self.keys.prepare(simd, network, &uncut);
        self.keys.after(simd, &uncut, 0)
    }

    /// Makes these batches of the cursor's children, and looks them up. Returns the most that any of their moves is known
    /// to net, if that reaches the threshold, and otherwise the most that any which is known to fail could.
    #[inline(always)]
    fn settle_stage(&mut self, simd: impl Simd, numbers: Range<usize>, threshold: i32, table: &Table) -> i32 {
        for number in numbers.clone() {
            if let Some(net) = self.make_batch(simd, number, threshold, table) {
                return net;
            }
        }
        let mut best = i32::MIN;
        for number in numbers {
            best = best.max(self.look_batch_up(simd, number, threshold, table));
        }
        best
    }

    /// Cuts the batch, and keys its moves until a recent bound shows one to reach the threshold. Returns what that nets.
    #[inline(always)]
    fn make_batch(&mut self, simd: impl Simd, number: usize, threshold: i32, table: &Table) -> Option<i32> {
        let Ply { network, circuit, batches } = &mut self.line[self.depth];
        let (batch, first) = (&mut batches[number], number * width(simd));
        batch.cuts.fill(simd, network, &self.incidence, first);
        circuit.sign_after(simd, network, batch, &self.conductances, &mut self.keys.signatures);
        self.keys.prepare(simd, network, &batch.cuts);

        let (is_move, coins) = (counting(simd, first).simd_lt(network.moves() as i32), batch.cuts.coins.load(simd));
        batch.open = (is_move & batch.nets(simd, -coins, coins)[1].simd_ge(threshold)).to_bitmask();
        let probe = table.probe();
        for lane in members(batch.open) {
            let key = self.keys.after(simd, &batch.cuts, lane);
            // An upper bound is not enough where the taker may hand coins back.
            let net = -self.recent.upper_bound(key) - batch.cuts.gift[lane];
            if net >= threshold && batch.cuts.returnable[lane] == 0 {
                return Some(net);
            }
            (batch.keys[lane % MOST_LANES], batch.homes[lane]) = (key, probe.start(key));
        }
        None
    }

    /// Takes the batch's bounds from the table, and returns what [`Self::settle_stage`] does.
    #[inline(always)]
    fn look_batch_up(&mut self, simd: impl Simd, number: usize, threshold: i32, table: &Table) -> i32 {
        let Ply { network, batches, .. } = &mut self.line[self.depth];
        let is_move = counting(simd, number * width(simd)).simd_lt(network.moves() as i32);
        let batch = &mut batches[number];
        let coins = batch.cuts.coins.load(simd);
        let [lower, upper] = table.probe().finish(simd, &batch.keys, &batch.homes, batch.open, coins & 1);
        let (lower, upper) = (lower.max(-coins), upper.min(coins));
        let ([least, most], nothing) = (batch.nets(simd, lower, upper), splat(simd, i32::MIN));
        batch.upper.store(upper);
        let is_good = is_move & least.simd_ge(threshold);
        if is_good.any_true() {
            debug_assert_eq!(is_good.to_bitmask() & !batch.open, 0, "only an open lane has a key");
            for lane in members(is_good.to_bitmask()) {
                self.recent.note(batch.keys[lane % MOST_LANES], batch.upper[lane]);
            }
            return is_good.select(least, nothing).reduce_max();
        }
        batch.lower.store(lower);
        batch.open = (is_move & most.simd_ge(threshold)).to_bitmask();
        (is_move & most.simd_lt(threshold)).select(most, nothing).reduce_max()
    }
}

/// A move's turn in the search. Those that give nothing away come first; of these, strings to the ground and to a much
/// busier joint come last, since cutting them simplifies the network least. The rest is the order of the runs, which
/// matters most: lines that keep to one order meet far more often than those that each choose well.
#[inline(always)]
fn rank(network: &Network, incidence: &Incidence, place: usize, gift: i32) -> i32 {
    let run = network.run(place);
    let [a, b] = run.ends().map(|end| incidence.degree(end));
    let idleness = (2 * i32::from(a.min(b) == 0)).max(i32::from(a.abs_diff(b) >= 3));
    8 * gift * RANK_GRADE + select_unpredictable(run.is_piece(), 0, idleness * RANK_GRADE + place as i32)
}

impl Engine for CoinsEngine {
    type Step = u8;

    /// Cutting a graph's strings leaves other graphs of its class, and the same small networks.
    const POSITIONS_RECUR: bool = true;

    fn bounds(&self) -> Bounds {
        let Root { lead, first_moves, captures, .. } = self.root;
        let (taken, rest) = (captures.coins, self.line[0].network.coins);
        let least = match captures.returnable {
            0 => taken - rest,
            returnable => (taken - rest).max(taken - returnable + rest % 2),
        };
        let most = taken + rest;
        if first_moves { Bounds::new(lead + least, lead + most) } else { Bounds::new(lead - most, lead - least) }
    }

    fn guess(&self) -> i32 {
        let taken = self.root.captures.coins;
        self.root.lead + if self.root.first_moves { taken } else { -taken }
    }

    fn restart(&mut self, threshold: i32) -> (Key, Window, bool) {
        self.depth = 0;
        // The captures on offer are a gift from the player who is not to move.
        let Root { key, lead, first_moves, captures } = self.root;
        let giver_needs = if first_moves { lead - threshold + 2 } else { threshold - lead };
        (key, giver_reaches(captures, giver_needs), !first_moves)
    }

    #[inline(always)]
    fn expand(&mut self, simd: impl Simd, threshold: i32, table: &Table, children: &mut Vec<Child<u8>>) -> Margin {
        let Ply { network, batches, .. } = &mut self.line[self.depth];
        network.list_short_piece();
        self.incidence.fill(network);
        let (count, mut best) = (network.moves().div_ceil(width(simd)), -network.coins);
        if batches.len() < count {
            batches.resize(count, Batch::default());
        }
        // A stage has the same moves at any width, so that every processor visits the same nodes.
        let stage = MOST_LANES / width(simd);
        for first in (0..count).step_by(stage) {
            best = best.max(self.settle_stage(simd, first..count.min(first + stage), threshold, table));
            if best >= threshold {
                return Margin(best - threshold);
            }
        }
        let Ply { network, batches, .. } = &self.line[self.depth];
        for (number, batch) in batches[..count].iter().enumerate() {
            for (lane, place) in members(batch.open).map(|lane| (lane, number * width(simd) + lane)) {
                if !network.is_outdone(place) {
                    let rank = rank(network, &self.incidence, place, batch.cuts.gift[lane]);
                    children.push(batch.child(lane, threshold, rank, place as u8));
                }
            }
        }
        Margin(best - threshold)
    }

    #[inline(always)]
    fn note_upper_bound(&mut self, key: Key, upper: i32) {
        self.recent.note(key, upper);
    }

    #[inline(always)]
    fn descend(&mut self, simd: impl Simd, &place: &u8) {
        let (above, below) = self.line.split_at_mut(self.depth + 1);
        let (parent, child, lane) = (&above[self.depth], &mut below[0], usize::from(place) % width(simd));
        let Batch { cuts, changes, .. } = &parent.batches[usize::from(place) / width(simd)];
        cuts.apply(simd, lane, &parent.network, &mut child.network);
        parent.circuit.apply(simd, &changes.of(cuts, lane), child.network.joints, &mut child.circuit);
        self.depth += 1;
    }

    #[inline(always)]
    fn ascend(&mut self) {
        self.depth -= 1;
    }

    #[inline(always)]
    fn is_worth_dividing(&self) -> bool {
        self.line[self.depth].network.run_count >= RUNS_WORTH_DIVIDING
    }

    /// Not in a dense network, where keeping to one order of moves matters more.
    #[inline(always)]
    fn is_worth_looking_ahead(&self) -> bool {
        let Network { joints, run_count, .. } = self.line[self.depth].network;
        (RUNS_WORTH_LOOKING_AHEAD..=joints * 5 / 2).contains(&run_count) && joints >= JOINTS_WORTH_LOOKING_AHEAD
    }
}
