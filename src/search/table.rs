//! The transposition table, which all threads share without locks.
//!
//! It reserves its full size at once, but touches only the buckets in use. It grows a few buckets at a time, by linear
//! hashing, so a small search stays in the cache and a large one never pauses. A race can lose an entry, never forge one.

use std::sync::Mutex;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicU64, AtomicUsize};

use fearless_simd::prelude::*;

use super::Key;
use super::cpu::prefetch;
use super::entry::{Entry, GENERATIONS, GROWTH_BITS, INDEX_BITS, Known};
use super::lanes::{Lanes, MOST_LANES, Row};
use super::reservation::Reservation;
use crate::bits::members;
use crate::error::{Result, error};

const WAYS: usize = 4;
const FIRST_BUCKETS: usize = 1 << INDEX_BITS;
const MOST_BUCKETS: u64 = 1 << (INDEX_BITS + GROWTH_BITS);
/// Growing by this many buckets takes about a millisecond.
const GROWTH_STEP: usize = 1 << 14;

pub const SAVED_ENTRY_BYTES: usize = 18;
/// An entry's head, its tail, and the low bits of its bucket's index, each little-endian.
type SavedEntry = [u8; SAVED_ENTRY_BYTES];

struct Slot([AtomicU64; 2]);

impl Slot {
    #[inline(always)]
    fn read(&self) -> Entry {
        Entry { head: self.0[0].load(Relaxed), tail: self.0[1].load(Relaxed) }
    }

    #[inline(always)]
    fn write(&self, entry: Entry) {
        self.0[0].store(entry.head, Relaxed);
        self.0[1].store(entry.tail, Relaxed);
    }
}

/// One cache line.
type Bucket = [Slot; WAYS];
const BUCKET_BYTES: usize = size_of::<Bucket>();

pub struct Table {
    memory: Reservation,
    /// The buckets in use. They are committed before they are counted here.
    active: AtomicUsize,
    generation: AtomicU64,
    /// The node count at which the generation began.
    aged_at: AtomicU64,
    growing: Mutex<()>,
}

impl Table {
    /// The size at which a table starts.
    pub const FIRST_BYTES: u64 = (FIRST_BUCKETS * BUCKET_BYTES) as u64;

    /// A table that may grow to `bytes`, or to as much of that as the system will reserve.
    pub fn new(bytes: u64) -> Result<Self> {
        let refused = |cause| error!(Limit, "no memory for the solver's table: {cause}");
        let mut buckets = (bytes.min(isize::MAX as u64) / BUCKET_BYTES as u64).clamp(1, MOST_BUCKETS) as usize;
        let memory = loop {
            match Reservation::new(buckets * BUCKET_BYTES) {
                Ok(memory) => break memory,
                Err(_) if buckets > FIRST_BUCKETS => buckets /= 2,
                Err(cause) => return Err(refused(cause)),
            }
        };
        let active = buckets.min(FIRST_BUCKETS);
        memory.commit(0..active * BUCKET_BYTES).map_err(refused)?;
        Ok(Self { memory, active: active.into(), generation: 0.into(), aged_at: 0.into(), growing: Mutex::new(()) })
    }

    /// # Safety
    /// The first `count` buckets must be committed.
    #[inline(always)]
    unsafe fn first_buckets(&self, count: usize) -> &[Bucket] {
        // SAFETY: the memory is aligned, starts as zeros, lives as long as `self`, and is reached only through atomics.
        unsafe { std::slice::from_raw_parts(self.memory.as_mut_ptr().cast(), count) }
    }

    /// The buckets in use.
    #[inline(always)]
    fn buckets(&self) -> &[Bucket] {
        // SAFETY: `active` counts only committed buckets.
        unsafe { self.first_buckets(self.active.load(Acquire)) }
    }

    #[inline(always)]
    fn bucket(&self, key: Key) -> &Bucket {
        let buckets = self.buckets();
        &buckets[home(key, buckets.len())]
    }

    #[inline(always)]
    pub fn prefetch(&self, key: Key) {
        prefetch(self.bucket(key));
    }

    #[inline(always)]
    pub fn get(&self, key: Key) -> Known {
        let mut found = Entry::new(Key::default(), Known::NOTHING, 0, 0);
        for entry in self.bucket(key).iter().map(Slot::read) {
            found.tail = std::hint::select_unpredictable(entry.is_for(key), entry.tail, found.tail);
        }
        // An empty slot reads as an entry for the key 0.
        if found.is_empty() { Known::NOTHING } else { found.known() }
    }

    /// The table at its present size, for several look-ups at once.
    #[inline(always)]
    pub fn probe(&self) -> Probe<'_> {
        Probe(self.buckets())
    }

    /// Adds to what is known of a position. In a full bucket, the entry that is cheapest to prove again gives way.
    #[inline(always)]
    pub fn put(&self, key: Key, known: Known, work: u32) {
        let generation = self.generation.load(Relaxed);
        let bucket = self.bucket(key);
        let mut cheapest = u32::MAX;
        for (way, slot) in bucket.iter().enumerate() {
            let entry = slot.read();
            if entry.is_for(key) && !entry.is_empty() {
                return slot.write(Entry::new(key, known.and(entry.known()), work.max(entry.work()), generation));
            }
            let worth = if entry.is_empty() { 0 } else { 16 + entry.work() - 4 * entry.age(generation) };
            cheapest = cheapest.min(worth * WAYS as u32 + way as u32);
        }
        bucket[cheapest as usize % WAYS].write(Entry::new(key, known, work, generation));
    }

    /// Is told, between questions, how many nodes have been searched in all. Once earlier questions have had time to
    /// fill the table, their entries age, and give way sooner to those of the next.
    pub fn make_room(&self, nodes: u64) {
        if nodes.saturating_sub(self.aged_at.load(Relaxed)) > self.capacity() {
            self.aged_at.store(nodes, Relaxed);
            self.generation.store((self.generation.load(Relaxed) + 1) % GENERATIONS, Relaxed);
        }
    }

    /// Takes one step towards holding `entries` with room to spare. Returns false if there is no step to take, or no
    /// memory for it.
    pub fn grow_towards(&self, entries: u64) -> bool {
        let most = self.memory.len() / BUCKET_BYTES;
        let wanted = (entries / 2).max(1).next_power_of_two().min(most as u64) as usize;
        if self.active.load(Relaxed) >= wanted {
            return false;
        }
        let Ok(_growing) = self.growing.try_lock() else { return false };
        let old = self.active.load(Relaxed);
        let new = (old + GROWTH_STEP).min(most);
        if new == old || self.memory.commit(old * BUCKET_BYTES..new * BUCKET_BYTES).is_err() {
            return false;
        }
        if old == FIRST_BUCKETS {
            // Huge pages spare the TLB, but would make a small search clear megabytes.
            self.memory.prefer_huge_pages();
        }
        // SAFETY: the old buckets were committed before, and the new ones just now.
        let buckets = unsafe { self.first_buckets(new) };
        for index in old..new {
            let parent = index - (1 << index.ilog2());
            for (from, to) in buckets[parent].iter().zip(&buckets[index]) {
                let entry = from.read();
                if home(entry.key(parent), new) == index {
                    to.write(entry);
                    from.write(Entry { head: 0, tail: 0 });
                }
            }
        }
        self.active.store(new, Release);
        true
    }

    /// The entries that the table can hold at its present size.
    pub fn capacity(&self) -> u64 {
        (self.active.load(Relaxed) * WAYS) as u64
    }

    pub fn bytes(&self) -> u64 {
        self.capacity() * size_of::<Slot>() as u64
    }

    /// The share of slots in use, from a sample of the buckets.
    pub fn load(&self) -> f64 {
        let active = self.buckets();
        let sample = active.iter().step_by(active.len().div_ceil(251)).flatten();
        sample.clone().filter(|slot| !slot.read().is_empty()).count() as f64 / sample.count() as f64
    }

    /// Every entry, as bytes. A table below the first size has none to give: its buckets imply too few key bits.
    pub fn save(&self) -> impl Iterator<Item = SavedEntry> {
        let active = Some(self.buckets()).filter(|active| active.len() >= FIRST_BUCKETS).unwrap_or_default();
        active.iter().enumerate().flat_map(|(index, bucket)| {
            bucket.iter().map(Slot::read).filter(|entry| !entry.is_empty()).map(move |entry| {
                let mut saved = [0; SAVED_ENTRY_BYTES];
                saved[..8].copy_from_slice(&entry.head.to_le_bytes());
                saved[8..16].copy_from_slice(&entry.tail.to_le_bytes());
                saved[16..].copy_from_slice(&(index as u16).to_le_bytes());
                saved
            })
        })
    }

    /// Adds an entry that a table of any size saved.
    pub fn restore(&self, [words @ .., index_low, index_high]: SavedEntry) {
        let words = u128::from_le_bytes(words);
        let entry = Entry { head: words as u64, tail: (words >> 64) as u64 };
        self.put(entry.key(u16::from_le_bytes([index_low, index_high]).into()), entry.known(), entry.work());
    }
}

/// Looks up a vector of keys, in two steps. An entry that the table's growth moves between them is missed.
#[derive(Clone, Copy)]
pub struct Probe<'a>(&'a [Bucket]);

impl Probe<'_> {
    /// Starts loading the key's bucket, and returns its index.
    #[inline(always)]
    pub fn start(self, key: Key) -> i32 {
        let home = home(key, self.0.len());
        prefetch(self.0.as_ptr().wrapping_add(home));
        home as i32
    }

    /// The bounds on the chosen lanes' values, given their buckets and their parities. See [`Entry::bounds_of`].
    #[inline(always)]
    pub fn finish<S: Simd>(
        self,
        simd: S,
        keys: &[Key; MOST_LANES],
        homes: &Row,
        chosen: u64,
        parities: Lanes<S>,
    ) -> [Lanes<S>; 2] {
        let mut payloads = Row::default();
        for lane in members(chosen) {
            let entries = self.0[homes[lane].cast_unsigned() as usize].iter().map(Slot::read);
            payloads[lane] = Entry::payload_for(keys[lane % MOST_LANES], entries);
        }
        Entry::bounds_of(payloads.load(simd), parities)
    }
}

/// The key's bucket among `active`: its low bits, less the top one of them if that bucket is not in use yet.
#[inline(always)]
fn home(Key(key): Key, active: usize) -> usize {
    let half = 1 << (active | 1).ilog2();
    let index = key as usize & (2 * half - 1);
    std::hint::select_unpredictable(index < active, index, index & (half - 1))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;
    use crate::search::Salt;

    fn key(number: u64) -> Key {
        Salt::new(&mut Random::new(0)).key(number.into())
    }

    /// The threshold that the tests store for a key.
    fn threshold(number: u64) -> i32 {
        (number % 1000) as i32 * 2 - 1000
    }

    #[test]
    fn entries_survive_growth_to_an_uneven_size_and_saving() {
        let table = Table::new(5 * Table::FIRST_BYTES + 640).unwrap();
        (0..2000).for_each(|number| table.put(key(number), Known::answer(threshold(number), true), 1));
        while table.grow_towards(u64::MAX / 4) {}
        assert_eq!(table.bytes(), 5 * Table::FIRST_BYTES + 640);
        assert!((0..2000).all(|number| table.get(key(number)) == Known::answer(threshold(number), true)));
        let smaller = Table::new(Table::FIRST_BYTES).unwrap();
        table.save().for_each(|entry| smaller.restore(entry));
        assert!((0..2000).all(|number| smaller.get(key(number)) == table.get(key(number))));
    }

    #[test]
    fn each_of_the_eighty_check_bits_tells_keys_apart() {
        let table = Table::new(64).unwrap();
        assert_eq!(table.get(Key::default()), Known::NOTHING);
        table.put(key(1), Known::answer(4, false), 1);
        assert_eq!(table.get(key(1)).reaches(6), Some(false));
        assert!((48..128).all(|bit| table.get(Key(key(1).0 ^ 1 << bit)) == Known::NOTHING));
    }

    #[test]
    fn an_empty_slot_adds_nothing_to_what_is_known_of_the_empty_key() {
        let table = Table::new(64).unwrap();
        (0..4).for_each(|_| table.put(Key::default(), Known::answer(2, true), 1));
        assert_ne!(table.get(Key::default()).reaches(4), Some(false));
        assert_eq!(table.buckets()[0][0].read().known(), Known::answer(2, true));
    }

    #[test]
    fn a_threshold_out_of_range_is_forgotten_not_clamped() {
        for threshold in [-10_000, -4096, 4094, 10_000] {
            assert_eq!(Known::answer(threshold, true), Known::NOTHING);
            assert_eq!(Known::answer(0, true).reaches(threshold), None);
        }
    }

    #[test]
    fn racing_threads_find_their_entries_and_never_read_another_position() {
        const THREADS: u64 = 16;
        const STEPS: u64 = 200_000;
        for bytes in [64, 4 * Table::FIRST_BYTES] {
            let (table, found) = (Table::new(bytes).unwrap(), AtomicU64::new(0));
            let race = |seed| {
                let (mut random, mut hits) = (Random::new(seed), 0);
                for step in 0..STEPS {
                    let number = random.below(bytes as usize / 8) as u64;
                    let truth = Known::answer(threshold(number), number.is_multiple_of(2));
                    let known = table.get(key(number));
                    assert!([Known::NOTHING, truth].contains(&known));
                    hits += u64::from(known == truth);
                    table.put(key(number), truth, random.below(9) as u32);
                    table.grow_towards(step);
                }
                found.fetch_add(hits, Relaxed);
            };
            std::thread::scope(|scope| (0..THREADS).for_each(|seed| drop(scope.spawn(move || race(seed)))));
            // There are two positions for each slot, so a full table answers about half of the look-ups.
            let found = found.into_inner();
            assert!(found > THREADS * STEPS / 4, "a table of {bytes} bytes answered only {found} look-ups");
            assert_eq!(table.bytes(), bytes);
        }
    }
}
