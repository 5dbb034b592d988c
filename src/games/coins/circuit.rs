//! The network as an electric circuit, which tells its joints apart whatever their numbers.
//!
//! Every string is a resistor, and every coin leaks a little to the ground. A joint's *signature* is its resistance to
//! the ground. That depends on the whole network, and yet the signatures after a cut follow in a few steps from the
//! parent's voltages (the Woodbury identity). Joining two runs changes nothing in the circuit.
//!
//! Signatures only choose an order of the joints, so a rounding error can cost a missed merge and nothing else. No
//! operations are fused, so every processor rounds alike. Reals are kept as their bits, which lanes can look up.

use fearless_simd::prelude::*;

use super::batch::Batch;
use super::cut::{Cuts, NONE, coins, ends};
use super::network::{MOST_JOINTS, Network, Run};
use crate::search::lanes::{Lanes, Mask, Reals, Row, Rows, counting, gather, look_up, splat, width};

/// The conductance from each coin to the ground, where a string's is 1.
const LEAK: f32 = 0.25;
/// Runs longer than this are nearly alike.
const LENGTHS: usize = 16;

/// A row for each joint. The length is a power of two, so that a masked index needs no check.
pub type JointRows = [Row; 2 * MOST_JOINTS];

#[inline(always)]
fn real(bits: i32) -> f32 {
    f32::from_bits(bits.cast_unsigned())
}

#[inline(always)]
fn look_up_reals<S: Simd>(simd: S, numbers: &[i32], indices: Lanes<S>) -> Reals<S> {
    look_up(simd, numbers, indices).bitcast()
}

/// The conductances by which a run of each length loads one of its ends, and links it to the other.
#[derive(Default)]
pub struct Conductances {
    load: Rows<LENGTHS>,
    link: Rows<LENGTHS>,
}

impl Conductances {
    pub fn new() -> Self {
        let (mut load, mut link, mut all) = (1_f32, 1_f32, Self::default());
        for coins in 0..LENGTHS {
            (all.load[coins], all.link[coins]) = (load.to_bits().cast_signed(), link.to_bits().cast_signed());
            let total = 1.0 + LEAK + load;
            (load, link) = (1.0 - 1.0 / total, link / total);
        }
        all
    }

    #[inline(always)]
    fn of<S: Simd>(&self, simd: S, runs: Lanes<S>) -> [Reals<S>; 2] {
        let coins = coins(runs).min(LENGTHS as i32 - 1);
        [look_up_reals(simd, &self.load.0, coins), look_up_reals(simd, &self.link.0, coins)]
    }
}

/// How taking out a run changes the voltages: by a quadratic form in those at its two ends.
pub struct Change {
    ends: [usize; 2],
    form: [f32; 3],
    /// The joints that dissolve, as [`Cuts::dissolved_in`] gives them.
    dissolved: [i32; 2],
}

/// The forms of a vector of changes.
#[derive(Clone, Copy, Default)]
pub struct Changes([Row; 3]);

impl Changes {
    #[inline(always)]
    pub fn of(&self, cuts: &Cuts, lane: usize) -> Change {
        let form = [real(self.0[0][lane]), real(self.0[1][lane]), real(self.0[2][lane])];
        Change { ends: Run(cuts.run[lane]).ends(), form, dissolved: cuts.dissolved_in(lane) }
    }
}

/// The voltage at each joint when a unit of current enters another. The ground has a row and a column of zeros.
#[derive(Clone, Default)]
pub struct Circuit {
    cells: Vec<i32>,
    /// The cells in a row, which fill whole vectors.
    stride: usize,
}

impl Circuit {
    #[inline(always)]
    fn row(&self, joint: usize) -> &[i32] {
        &self.cells[joint * self.stride..][..self.stride]
    }

    #[inline(always)]
    fn voltages<S: Simd>(&self, simd: S, rows: Lanes<S>, columns: Lanes<S>) -> Reals<S> {
        gather(simd, &self.cells, rows * self.stride as i32 + columns).bitcast()
    }

    /// The form for taking out each run, as if it had these conductances.
    #[inline(always)]
    fn form<S: Simd>(&self, simd: S, runs: Lanes<S>, [load, link]: [Reals<S>; 2]) -> [Reals<S>; 3] {
        let [a, b] = ends(runs);
        let [aa, ab, bb] = [self.voltages(simd, a, a), self.voltages(simd, a, b), self.voltages(simd, b, b)];
        let determinant = load * load - link * link;
        let scale = (link * ab * 2.0 - load * (aa + bb) + determinant * (aa * bb - ab * ab) + 1.0).recip();
        [(load - determinant * bb) * scale, (determinant * ab - link) * scale, (load - determinant * aa) * scale]
    }

    #[inline(always)]
    fn resize(&mut self, simd: impl Simd, joints: usize) {
        self.stride = (joints + 1).next_multiple_of(width(simd));
        // Closing up the last row reads a little past it.
        if self.cells.len() < self.stride * (joints + 2) {
            self.cells.resize(self.stride * (joints + 2), 0);
        }
    }

    /// Builds the circuit from lone joints, one run at a time. Adding a run is taking out its negative.
    #[inline(always)]
    pub fn wire(&mut self, simd: impl Simd, network: &Network, conductances: &Conductances, spare: &mut Self) {
        self.resize(simd, network.joints);
        self.cells.fill(0);
        for joint in 1..=network.joints {
            self.cells[joint * self.stride + joint] = LEAK.recip().to_bits().cast_signed();
        }
        for run in network.runs() {
            let [load, link] = conductances.of(simd, splat(simd, run.0));
            let [aa, ab, bb] = self.form(simd, splat(simd, run.0), [-load, -link]);
            let change = Change { ends: run.ends(), form: [aa[0], ab[0], bb[0]], dissolved: [NONE; 2] };
            self.apply(simd, &change, network.joints, spare);
            std::mem::swap(self, spare);
        }
    }

    /// Writes the signatures as they stand.
    #[inline(always)]
    pub fn sign(&self, simd: impl Simd, joints: usize, signatures: &mut JointRows) {
        (1..=joints).for_each(|joint| signatures[joint].store(splat(simd, self.row(joint)[joint])));
    }

    /// Writes how each cut changes the circuit, and the signatures after it.
    #[inline(always)]
    pub fn sign_after(
        &self,
        simd: impl Simd,
        network: &Network,
        Batch { cuts, changes, .. }: &mut Batch,
        conductances: &Conductances,
        signatures: &mut JointRows,
    ) {
        let run = cuts.run.load(simd);
        let ([a, b], [aa, ab, bb]) = (ends(run), self.form(simd, run, conductances.of(simd, run)));
        for joint in 1..network.joints + 1 {
            let row = self.row(joint);
            let (to_a, to_b) = (look_up_reals(simd, row, a), look_up_reals(simd, row, b));
            let signature = (aa * to_a + (ab + ab) * to_b) * to_a + (bb * to_b * to_b + real(row[joint]));
            signatures[joint % (2 * MOST_JOINTS)].store(signature.to_bits().cast_signed());
        }
        for (row, term) in changes.0.iter_mut().zip([aa, ab, bb]) {
            row.store(term.to_bits().cast_signed());
        }
    }

    /// Writes the circuit that the change leaves, which has so many joints.
    #[inline(always)]
    pub fn apply<S: Simd>(&self, simd: S, change: &Change, joints: usize, child: &mut Self) {
        let Change { ends: [a, b], form: [aa, ab, bb], dissolved: [low, high] } = *change;
        child.resize(simd, joints);
        let (row_a, row_b, stride) = (self.row(a), self.row(b), child.stride);
        for first in (0..stride).step_by(width(simd)) {
            let (from, to) = (&self.cells[first..], &mut child.cells[first..]);
            let past = [counting(simd, first).simd_ge(low), counting(simd, first).simd_ge(high - 1)];
            let to_a = closed_up(simd, &from[a * self.stride..], past);
            let to_b = closed_up(simd, &from[b * self.stride..], past);
            let (by_a, by_b) = (to_a * aa + to_b * ab, to_a * ab + to_b * bb);
            for joint in 0..joints + 1 {
                let old = joint + usize::from(joint as i32 >= low) + usize::from(joint as i32 >= high - 1);
                let change = by_a * real(row_a[old]) + by_b * real(row_b[old]);
                let voltages = closed_up(simd, &from[old * self.stride..], past) + change;
                voltages.to_bits().cast_signed().store_slice(&mut to[joint * stride..][..width(simd)]);
            }
        }
    }
}

/// A vector of cells, with two gaps closed: a lane that is past one or both takes a cell from that much further on.
#[inline(always)]
fn closed_up<S: Simd>(simd: S, cells: &[i32], past: [Mask<S>; 2]) -> Reals<S> {
    let (cells, width) = (&cells[..width(simd) + 2], width(simd));
    let near =
        past[0].select(Lanes::<S>::from_slice(simd, &cells[1..=width]), Lanes::<S>::from_slice(simd, &cells[..width]));
    past[1].select(Lanes::<S>::from_slice(simd, &cells[2..]), near).bitcast()
}
