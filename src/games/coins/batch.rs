//! A vector's worth of a network's children, and what is known of their values.

use fearless_simd::prelude::*;

use super::circuit::Changes;
use super::cut::Cuts;
use super::reduction::Gift;
use crate::search::lanes::{Lanes, MOST_LANES, Row};
use crate::search::{Child, Key, Margin, Window};

#[derive(Clone, Copy, Default)]
pub struct Batch {
    pub cuts: Cuts,
    pub changes: Changes,
    /// Only the lanes that were open when the batch was made have keys.
    pub keys: [Key; MOST_LANES],
    /// The keys' buckets in the table.
    pub homes: Row,
    /// The bounds on the children's values.
    pub lower: Row,
    pub upper: Row,
    /// The lanes whose moves may reach the threshold, as far as is known.
    pub open: u64,
}

/// The values of the rest of the game, for its mover, at which the giver of `gift` nets at least `threshold`.
///
/// The taker either takes everything and moves on, or hands some coins back so that the giver has to move.
#[inline(always)]
pub fn giver_reaches(Gift { coins, returnable }: Gift, threshold: i32) -> Window {
    Window { low: (returnable > 0).then_some(threshold + coins - 2 * returnable), high: Some(-threshold - coins) }
}

impl Batch {
    /// The least and the most that each move nets, if the rest of the game is worth between `lower` and `upper`.
    #[inline(always)]
    pub fn nets<S: Simd>(&self, simd: S, lower: Lanes<S>, upper: Lanes<S>) -> [Lanes<S>; 2] {
        let (gift, returnable) = (self.cuts.gift.load(simd), self.cuts.returnable.load(simd));
        let if_taken = [-upper - gift, -lower - gift];
        let if_declined = [lower + returnable * 2 - gift, upper + returnable * 2 - gift];
        // The two have a fixed sum, so the worse is at most half of it, less one if its parity differs.
        let at_best = returnable - gift - (lower & 1);
        let may_decline = returnable.simd_gt(0);
        [
            may_decline.select(if_taken[0].min(if_declined[0]), if_taken[0]),
            may_decline.select(if_taken[1].min(if_declined[1]).min(at_best), if_taken[1]),
        ]
    }

    /// The child in an open lane. An end of its window that the bounds already meet is left out.
    #[inline(always)]
    pub fn child(&self, lane: usize, threshold: i32, rank: i32, step: u8) -> Child<u8> {
        let gift = Gift { coins: self.cuts.gift[lane], returnable: self.cuts.returnable[lane] };
        let (mut window, mut cap) = (giver_reaches(gift, threshold), i32::MAX);
        if let Some(low) = window.low.take_if(|low| *low <= self.lower[lane]) {
            cap = self.lower[lane] - low;
        }
        if let Some(high) = window.high.take_if(|high| *high >= self.upper[lane]) {
            cap = high - self.upper[lane];
        }
        Child { key: self.keys[lane % MOST_LANES], window, rank, cap: Margin(cap), step }
    }
}
