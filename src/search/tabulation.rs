//! Keys of multisets, one to a lane. Each is a sum of random parts, one for each member (Zobrist, 1970).
//!
//! The members come in vectors, but a sum is taken for one lane at a time. So a search that finds a good move in the
//! first few lanes never pays for the others.

use fearless_simd::{prelude::*, u64x2};

use super::Key;
use super::lanes::{Lanes, Row};

/// The parts for members that are numbers, and a vector of multisets with up to `MOST` members each.
pub struct Tabulation<const MOST: usize> {
    /// The low and the high half of each part. It never shrinks.
    halves: Vec<u64>,
    /// Where each member's part begins in `halves`, which is never past the last part.
    members: [Row; MOST],
    count: usize,
}

impl<const MOST: usize> Tabulation<MOST> {
    pub fn new() -> Self {
        Self { halves: vec![0; 2], members: [Row::default(); MOST], count: 0 }
    }

    /// Gives a part to each number below `numbers`. The default key adds nothing to a multiset.
    pub fn set_parts(&mut self, numbers: usize, part: impl Fn(usize) -> Key) {
        self.halves.resize(self.halves.len().max(2 * numbers), 0);
        for (number, halves) in self.halves.as_chunks_mut().0[..numbers].iter_mut().enumerate() {
            let Key(part) = part(number);
            *halves = [part as u64, (part >> 64) as u64];
        }
    }

    #[inline(always)]
    pub fn clear(&mut self) {
        self.count = 0;
    }

    /// Adds so many members to each lane's multiset. A number that has no part makes nonsense of its lane's key.
    #[inline(always)]
    pub fn extend<S: Simd>(&mut self, _: S, count: usize, mut member: impl FnMut(usize) -> Lanes<S>) {
        let (last, rows) = ((self.halves.len() - 2) as u32, &mut self.members[self.count..][..count]);
        self.count += count;
        for (place, row) in rows.iter_mut().enumerate() {
            let number = member(place);
            row.store((number + number).cast_unsigned().min(last).cast_signed());
        }
    }

    #[inline(always)]
    pub fn key<S: Simd>(&self, simd: S, lane: usize) -> Key {
        let mut sum = u64x2::splat(simd, 0);
        for row in &self.members[..self.count] {
            let start = row[lane].cast_unsigned() as usize;
            // SAFETY: `extend` puts no start past the last part, and `halves` has one and never shrinks. A check here
            // instead makes the search 4% slower.
            sum += u64x2::from_slice(simd, unsafe { self.halves.get_unchecked(start..start + 2) });
        }
        Key(u128::from(sum[1]) << 64 | u128::from(sum[0]))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;
    use crate::search::Salt;
    use crate::search::lanes::{counting, splat};

    /// The keys of the first four lanes, where the lane k has these members and also the number k.
    fn keys(tabulation: &mut Tabulation<4>, members: &[i32]) -> [Key; 4] {
        fearless_simd::dispatch!(fearless_simd::Level::new(), simd => {
            tabulation.clear();
            tabulation.extend(simd, members.len(), |place| splat(simd, members[place]));
            tabulation.extend(simd, 1, |_| counting(simd, 0));
            [0, 1, 2, 3].map(|lane| tabulation.key(simd, lane))
        })
    }

    #[test]
    fn a_key_tells_the_members_and_their_multiplicities_but_not_their_order() {
        let (mut tabulation, salt) = (Tabulation::new(), Salt::new(&mut Random::new(1)));
        tabulation.set_parts(4, |number| salt.key(number as u128));
        let mut seen = std::collections::BTreeMap::new();
        for members in (0..64).map(|digits| [digits % 4, digits / 4 % 4, digits / 16]) {
            for (lane, key) in (0..).zip(keys(&mut tabulation, &members)) {
                let mut multiset = [members[0], members[1], members[2], lane];
                multiset.sort_unstable();
                assert_eq!(*seen.entry(key).or_insert(multiset), multiset);
            }
        }
        assert_eq!(seen.len(), 35, "there are that many multisets of four numbers below four");
    }

    #[test]
    fn no_number_reads_past_the_parts() {
        let mut tabulation = Tabulation::new();
        assert_eq!(keys(&mut tabulation, &[7]), [Key::default(); 4]);
        tabulation.set_parts(4, |number| Key(number as u128));
        assert_eq!(keys(&mut tabulation, &[4, -1, i32::MAX]), [9, 10, 11, 12].map(Key));
    }
}
