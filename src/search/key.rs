//! The keys under which positions are remembered.
//!
//! The table takes a key's low bits for its bucket, skips some, and compares the rest. That is sound only if every bit
//! depends on the whole position, and a second run confirms a first only if its keys differ. So no key can be made
//! from raw bits: each comes from a seeded salt, or is a sum of keys that do.

use std::iter::Sum;
use std::ops::{Add, Sub};

use crate::random::{Random, wide_mix};

/// Positions with equal keys have equal values. A sum of keys stands for a multiset, and the default for the empty one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Key(pub(super) u128);

impl Key {
    /// The key's place in a cache of this many lines, a power of two.
    #[inline(always)]
    pub fn place_among(self, lines: usize) -> usize {
        (self.0 >> 64) as usize & (lines - 1)
    }
}

impl Add for Key {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self(self.0.wrapping_add(other.0))
    }
}

impl Sub for Key {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self(self.0.wrapping_sub(other.0))
    }
}

impl Sum for Key {
    #[inline(always)]
    fn sum<I: Iterator<Item = Self>>(keys: I) -> Self {
        keys.fold(Self::default(), Add::add)
    }
}

/// One engine's way of making keys. Engines share a table, so each seeds its salt with a constant of its own.
#[derive(Clone, Copy)]
pub struct Salt(u128);

impl Salt {
    pub fn new(random: &mut Random) -> Self {
        Self(random.wide_word())
    }

    #[inline(always)]
    pub fn key(self, word: u128) -> Key {
        Key(wide_mix(word ^ self.0))
    }

    /// The key of a pair: whatever `first` stands for, and a word.
    #[inline(always)]
    pub fn pair(self, first: Key, word: u128) -> Key {
        self.key(first.0.wrapping_add(word))
    }

    pub fn bytes(self, bytes: &[u8]) -> Key {
        let word = |chunk: &[u8]| chunk.iter().fold(0, |word, &byte| word << 8 | u128::from(byte));
        bytes.chunks(size_of::<u128>()).fold(self.key(bytes.len() as u128), |key, chunk| self.pair(key, word(chunk)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_bit_of_a_word_and_of_the_seed_reaches_the_bucket_and_the_check() {
        let salt = |seed| Salt::new(&mut Random::new(seed));
        let differ_everywhere = |Key(a), Key(b)| (0..4).all(|part| ((a ^ b) >> (32 * part)) as u32 != 0);
        assert!((0..128).all(|bit| differ_everywhere(salt(0).key(0), salt(0).key(1 << bit))));
        assert!((0..64).all(|bit| differ_everywhere(salt(0).key(5), salt(1 << bit).key(5))));
        assert!(differ_everywhere(salt(0).bytes(&[0, 7]), salt(0).bytes(&[7])));
    }
}
