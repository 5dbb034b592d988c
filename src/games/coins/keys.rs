//! Keys for the networks that a vector of cuts leaves.
//!
//! The joints are put in the order of their signatures, which seldom depends on how they were numbered. The key is
//! then a sum of random parts, one for each run, by its coins and its ends' places in that order. So equal keys mean
//! isomorphic networks however good the signatures are, and a tie can only cost a missed merge.

use std::array::from_fn;

use fearless_simd::prelude::*;

use super::circuit::JointRows;
use super::cut::{Cuts, coins, ends};
use super::network::{GROUND, MOST_JOINTS, MOST_RUNS, Network, Run};
use crate::random::Random;
use crate::search::lanes::{Lanes, Row, Rows, only, splat};
use crate::search::{Key, Salt, Tabulation};

/// Signatures are capped at this, so that none can pass for a dissolved joint's.
const INFINITE: i32 = f32::INFINITY.to_bits().cast_signed();
/// The signature of a dissolved joint, which comes after all the others.
const DISSOLVED: i32 = i32::MAX;

/// The place of a dissolved joint. A run that ends there has no part.
const NOWHERE: usize = 0;
/// A free chain has both ends here. A free cycle has one here, and one at the place 1.
const GROUND_PLACE: i8 = 2;
const FIRST_JOINT_PLACE: i8 = 3;

/// A run with its ends at the places a and b has the number (coins × places + a) × places + b.
#[derive(Clone, Copy, Default, PartialEq)]
struct Numbering {
    places: usize,
    lengths: usize,
}

pub struct Keys {
    pub signatures: JointRows,
    numbering: Numbering,
    /// What a joint adds to the number of a run, as its first end and as its second.
    by_end: [JointRows; 2],
    /// What a run's coins and its flag add.
    by_length: Rows<256>,
    /// A child has the parent's runs, and two joined ones.
    runs: Tabulation<{ MOST_RUNS + 2 }>,
    /// A part for each set of short pieces.
    short_pieces: [Key; 16],
    salt: Salt,
}

impl Keys {
    pub fn new(random: &mut Random) -> Self {
        let (blank, salt) = ([Row::default(); 2 * MOST_JOINTS], Salt::new(random));
        Self {
            signatures: blank,
            numbering: Numbering::default(),
            by_end: [blank; 2],
            by_length: Rows::default(),
            runs: Tabulation::new(),
            short_pieces: from_fn(|sizes| salt.key(sizes as u128)),
            salt,
        }
    }

    /// Makes sure of a part for every run that can come of the root. A run has the same part under any numbering, so
    /// engines that have covered different roots agree.
    pub fn cover(&mut self, root: &Network) {
        let places = self.numbering.places.max(root.joints + FIRST_JOINT_PLACE as usize);
        let lengths = self.numbering.lengths.max(root.coins as usize + 1);
        if std::mem::replace(&mut self.numbering, Numbering { places, lengths }) == self.numbering {
            return;
        }
        self.runs.set_parts(lengths * places * places, |number| {
            let (coins, a, b) = (number / (places * places), number / places % places, number % places);
            let word = (coins << 24 | a.max(b) << 16 | a.min(b) << 8) as u128;
            if a.min(b) == NOWHERE { Key::default() } else { self.salt.key(word) }
        });
        let places = places as i32;
        self.by_end[0][GROUND as usize].0.fill(i32::from(GROUND_PLACE) * places);
        self.by_end[1][GROUND as usize].0.fill(GROUND_PLACE.into());
        let runs = from_fn(|high_bits| Run((high_bits as i32) << 16));
        self.by_length = Rows(runs.map(|run| run.coins() * places * places - i32::from(run.is_cycle())));
    }

    /// Lists the runs that each cut leaves, given the signatures.
    #[inline(always)]
    pub fn prepare<S: Simd>(&mut self, simd: S, network: &Network, cuts: &Cuts) {
        let joined_places = self.place_joints(simd, network.joints.min(MOST_JOINTS), cuts);
        let places = self.numbering.places as i32;
        let mut until_cut = cuts.place.load(simd) + 1;
        self.runs.clear();
        self.runs.extend(
            simd,
            network.run_count.min(MOST_RUNS),
            #[inline(always)]
            |place| {
                let run = network.run(place);
                let [a, b] = run.ends().map(|end| end % (2 * MOST_JOINTS));
                let ends = self.by_end[0][a].load(simd) + self.by_end[1][b].load(simd);
                until_cut -= 1;
                only(until_cut.simd_ne(0), ends + self.by_length[run.0 as usize >> 16])
            },
        );
        self.runs.extend(
            simd,
            cuts.joined.len(),
            #[inline(always)]
            |which| {
                let (run, [a, b]) = (cuts.joined[which].load(simd), ends(joined_places >> (16 * which as u32)));
                let cycle = only(run.simd_ge(Run::CYCLE), splat(simd, 1));
                only(run.simd_ne(0), (coins(run) * places + a) * places + b - cycle)
            },
        );
    }

    /// The key after one of the cuts that were last prepared.
    #[inline(always)]
    pub fn after(&self, simd: impl Simd, cuts: &Cuts, lane: usize) -> Key {
        self.runs.key(simd, lane) + self.short_pieces[cuts.short[lane] as usize % self.short_pieces.len()]
    }

    /// Gives each joint its place. Returns those of the joined runs' four ends, a byte for each.
    #[inline(always)]
    fn place_joints<S: Simd>(&mut self, simd: S, joints: usize, cuts: &Cuts) -> Lanes<S> {
        let dissolved = [cuts.dissolved[0].load(simd), cuts.dissolved[1].load(simd)];
        for joint in 1..joints + 1 {
            // The joint's number takes the last six bits, which makes the order strict, and outweighs rounding errors.
            let signature = (self.signatures[joint].load(simd).min(INFINITE) & !63) + 65 * joint as i32;
            let stays = dissolved[0].simd_ne(joint as i32) & dissolved[1].simd_ne(joint as i32);
            self.signatures[joint].store(stays.select(signature, splat(simd, DISSOLVED)));
        }

        let joined_ends: S::i8s = (cuts.joined[0].load(simd) & 0xFFFF | cuts.joined[1].load(simd) << 16).bitcast();
        let mut joined_places = S::i8s::splat(simd, GROUND_PLACE);
        let places = self.numbering.places as i32;
        for joint in 1..joints + 1 {
            // The place is counted in each of its lane's bytes.
            let (signature, mut place) = (self.signatures[joint].load(simd), S::i8s::splat(simd, FIRST_JOINT_PLACE));
            for other in &self.signatures[1..joints + 1] {
                place -= only(other.load(simd).simd_lt(signature), splat(simd, -1)).bitcast::<S::i8s>();
            }
            joined_places = joined_ends.simd_eq(joint as i8).select(place, joined_places);
            let place = only(signature.simd_ne(DISSOLVED), place.bitcast::<Lanes<S>>() & 255);
            self.by_end[0][joint].store(place * places);
            self.by_end[1][joint].store(place);
        }
        joined_places.bitcast()
    }
}
