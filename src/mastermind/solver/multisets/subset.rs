//! Some guesses picked out of all there are, and sorted by their multisets.

use rustc_hash::FxHashMap;

use super::list::{Arrangements, Multiset};
use crate::mastermind::solver::bit_code::{BitCode, Layout};
use crate::mastermind::solver::kernel::collisions::NO_SLOT;

/// The only guesses that a scan may try, such as the possible secrets in hard mode.
#[derive(Debug)]
pub struct GuessSubset {
    layout: Layout,
    /// For the copies of each multiset, the places of its guesses, ascending.
    groups: FxHashMap<u64, Vec<u64>>,
}

impl GuessSubset {
    /// Sorts `guesses`, which are ascending.
    pub fn new(layout: Layout, guesses: &[BitCode]) -> Self {
        let mut groups = FxHashMap::<_, Vec<_>>::default();
        guesses.iter().for_each(|guess| groups.entry(guess.copies).or_default().push(guess.places));
        Self { layout, groups }
    }

    /// The number of guesses.
    pub fn len(&self) -> usize {
        self.groups.values().map(Vec::len).sum()
    }

    /// Whether some guess has the digits of `multiset`.
    pub fn holds(&self, multiset: &Multiset) -> bool {
        self.groups.contains_key(&multiset.lowest.copies)
    }

    /// The orders in which the digits of `multiset` stand in these guesses, ascending.
    pub fn arrangements(&self, multiset: &Multiset) -> Vec<Arrangements> {
        // The padding is zeros, which the multiset may lack.
        let slot = |digit| multiset.slots[usize::from(digit)] % NO_SLOT;
        let order = |&places| self.layout.digits_of(places).map(slot);
        Arrangements::of(self.groups.get(&multiset.lowest.copies).into_iter().flatten().map(order))
    }
}
