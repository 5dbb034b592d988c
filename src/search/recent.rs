//! One thread's latest upper bounds, in a cache small enough to stay in the processor's own.
//!
//! Most positions are won by a move to one that was proved lost, or used, a moment ago. Finding it here spares the wait
//! for the table, and the keys of the moves after it.

use std::hint::select_unpredictable;

use super::Key;

/// A larger cache is hit more often, but is slower to read.
const MOST_LINES: usize = 1 << 16;
/// The low bits of a key give way to the bound. The others are kept whole.
const BOUND_BITS: u32 = 10;
const BOUNDS: i32 = 1 << BOUND_BITS;
/// The bound that says nothing. It must be above every value.
const UNBOUNDED: i32 = BOUNDS / 2;

pub struct Recent(Vec<u128>);

impl Recent {
    pub fn new(bytes: usize) -> Self {
        Self(vec![0; 1 << (bytes / size_of::<u128>()).clamp(1, MOST_LINES).ilog2()])
    }

    #[inline(always)]
    fn place(&self, Key(key): Key) -> usize {
        key as usize & (self.0.len() - 1)
    }

    #[inline(always)]
    pub fn note(&mut self, key: Key, upper: i32) {
        let place = self.place(key);
        self.0[place] = key.0 >> BOUND_BITS << BOUND_BITS | (UNBOUNDED - upper).clamp(0, BOUNDS - 1) as u128;
    }

    /// The bound that was last noted for the key, or one above every value.
    #[inline(always)]
    pub fn upper_bound(&self, key: Key) -> i32 {
        let line = self.0[self.place(key)];
        UNBOUNDED - select_unpredictable((line ^ key.0) >> BOUND_BITS == 0, line as i32 & (BOUNDS - 1), 0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bound_is_kept_for_its_whole_key_alone() {
        let (mut recent, key) = (Recent::new(1 << 20), Key(0x0123_4567_89AB_CDEF_FEDC_BA98_7654_3210));
        recent.note(key, -7);
        assert_eq!(recent.upper_bound(key), -7);
        assert!((0..128).all(|bit| recent.upper_bound(Key(key.0 ^ 1 << bit)) == UNBOUNDED));
    }
}
