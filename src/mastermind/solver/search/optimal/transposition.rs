//! The transposition table: the bounds that searches have found for sets of secrets, within a limit
//! on memory.
//!
//! Sets of like size share a *bucket*, which is emptied when it is full. So the many small sets
//! never push out the few large ones, which took far longer. Losing an entry costs time, and
//! changes no result.

use std::hash::BuildHasher;
use std::sync::{Mutex, MutexGuard, PoisonError};

use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::support::memory::{make_room, make_room_in_map};

/// The most bytes that the optimal strategy's transposition table takes.
pub const TRANSPOSITION_BYTES: usize = 256 << 20;

/// The number of buckets.
const BUCKETS: usize = 8;
/// The first bucket takes sets below twice this size, and each next one those twice as large.
const FIRST_SIZE: usize = 4;
/// The most bytes that an index takes for each entry. A hash table has up to 16 slots for every 7
/// entries, each with a byte of its own, and keeps its old slots while it moves to twice as many.
const INDEX_BYTES: usize = (size_of::<(u64, Entry)>() + 1) * 4;

/// The most bytes for each number of the keys, as their list grows by doubling.
const KEY_NUMBER_BYTES: usize = 2 * size_of::<u16>();

/// What is known of the fewest guesses that a set takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Bound {
    pub lower_bound: u32,
    /// Whether some play takes just that many. Of two bounds, the greater so says more.
    pub is_exact: bool,
}

/// The bounds of some sets, by their canonical keys.
#[derive(Debug)]
pub struct TranspositionTable {
    buckets: [Mutex<Bucket>; BUCKETS],
    /// The bytes that each bucket has for its keys, and again for its index.
    room: usize,
}

/// The bounds of sets of like size.
#[derive(Debug, Default)]
struct Bucket {
    /// The keys, end to end. Allocating each apart would scatter them over many times the memory.
    keys: Vec<u16>,
    /// The entries, by the hashes of their keys.
    index: FxHashMap<u64, Entry>,
}

/// Where a set's key lies in its bucket, and its bound.
#[derive(Clone, Copy, Debug)]
struct Entry {
    start: u32,
    end: u32,
    bound: Bound,
}

impl TranspositionTable {
    /// An empty table that never takes more than `bytes`.
    pub fn new(bytes: usize) -> Self {
        Self { buckets: Default::default(), room: bytes / BUCKETS / 2 }
    }

    /// The bound of the set with this `key`, if it is stored.
    pub fn look_up(&self, key: &[u16]) -> Option<Bound> {
        self.bucket(key).find(key).copied()
    }

    /// Keeps `bound` for the set with this `key`, unless more is known.
    pub fn store(&self, key: &[u16], bound: Bound) {
        let (mut bucket, most_numbers) = (self.bucket(key), self.room / KEY_NUMBER_BYTES);
        if let Some(known) = bucket.find(key) {
            *known = bound.max(*known);
        } else if key.len() <= most_numbers && INDEX_BYTES <= self.room {
            let Bucket { keys, index } = &mut *bucket;
            if keys.len() + key.len() > most_numbers || index.len() >= self.room / INDEX_BYTES {
                keys.clear();
                index.clear();
            }
            // Short of memory, the entries that are there make way.
            if make_room(keys, key.len()).and_then(|()| make_room_in_map(index)).is_err() {
                *bucket = Bucket::default();
                return;
            }
            let (start, end) = (keys.len() as u32, (keys.len() + key.len()) as u32);
            keys.extend_from_slice(key);
            index.insert(FxBuildHasher.hash_one(key), Entry { start, end, bound });
        }
    }

    /// The bytes that the buckets have allocated.
    #[cfg(test)]
    pub fn bytes(&self) -> usize {
        let bytes = |Bucket { keys, index }: &Bucket| {
            let slots = index.capacity().next_power_of_two();
            keys.capacity() * size_of::<u16>() + slots * (size_of::<(u64, Entry)>() + 1)
        };
        self.buckets.iter().map(|bucket| bytes(&bucket.lock().unwrap())).sum()
    }

    /// Locks the bucket for `key`.
    fn bucket(&self, key: &[u16]) -> MutexGuard<'_, Bucket> {
        let doublings = (key.len() / FIRST_SIZE).max(1).ilog2() as usize;
        self.buckets[doublings.min(BUCKETS - 1)].lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Bucket {
    /// The bound of the set with this `key`, and not of another with the same hash.
    fn find(&mut self, key: &[u16]) -> Option<&mut Bound> {
        let Entry { start, end, bound } = self.index.get_mut(&FxBuildHasher.hash_one(key))?;
        (self.keys[*start as usize..*end as usize] == *key).then_some(bound)
    }
}
