//! Seeded, unbiased random draws whose values are the same in every release.
//!
//! `rand`'s range sampling may change between its versions, so the one reduction is written here.

use std::ops::RangeInclusive;

use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::{Rng, SeedableRng};

/// A seeded random number generator.
#[derive(Clone, Debug)]
pub(crate) struct SeededRng(Pcg64Mcg);

impl SeededRng {
    /// Starts the stream that `seed` names.
    pub(crate) fn new(seed: u64) -> Self {
        Self(Pcg64Mcg::seed_from_u64(seed))
    }

    /// Draws 64 random bits.
    #[inline]
    pub(crate) fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// Draws a number below `bound`, each as likely as any other. `bound` is at least 1.
    #[inline]
    pub(crate) fn below(&mut self, bound: u64) -> u64 {
        // Lemire's method: the high word of a product is the draw, and the low word tells the few
        // products that would favour some results. The division is needed only near those.
        loop {
            let product = u128::from(self.bits()) * u128::from(bound);
            let low = product as u64;
            if low >= bound || low >= bound.wrapping_neg() % bound {
                return (product >> u64::BITS) as u64;
            }
        }
    }

    /// Draws a number in `range`, which isn't empty.
    pub(crate) fn within(&mut self, range: RangeInclusive<usize>) -> usize {
        range.start() + self.below((range.end() - range.start()) as u64 + 1) as usize
    }

    /// Puts `items` in a random order.
    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        (1..items.len()).rev().for_each(|last| items.swap(last, self.within(0..=last)));
    }

    /// Draws one of `items`, if there are any.
    pub(crate) fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        (!items.is_empty()).then(|| &items[self.below(items.len() as u64) as usize])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_seed_keeps_its_values() {
        let mut rng = SeededRng::new(2026);
        let values = [10, 1000, 1 << 40, u64::MAX].map(|bound| rng.below(bound));
        assert_eq!(values, [3, 705, 587_659_194_245, 2_486_467_523_852_794_910]);
    }

    #[test]
    fn a_bound_near_the_word_size_is_not_biased() {
        // Without the rejection, multiples of 3 would come up half the time.
        let mut rng = SeededRng::new(1);
        let multiples = (0..30_000).filter(|_| rng.below(3 << 62).is_multiple_of(3)).count();
        assert!((9_600..10_400).contains(&multiples), "{multiples}");
    }
}
