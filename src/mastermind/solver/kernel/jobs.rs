//! The three things that the kernel weighs: guesses, multisets, and a multiset's arrangements.

use fearless_simd::prelude::*;
use fearless_simd_macros::simd;

use super::count::{ByExact, ByFeedback, ByMarks};
use super::data::{Batch, Blocks, Costs, LANES, vector_starts};
use super::layers::Layers;
use super::weigh::{Scale, join, weigh};
use crate::mastermind::solver::bit_code::{MAX_PARTS, MAX_PEGS, ones, part};

/// Work that is compiled once for each instruction set and each number of pegs.
pub trait Job {
    /// What the work gives.
    type Output;

    /// Does the work for codes of at most `PEGS` pegs.
    fn run<S: Simd, const PEGS: usize>(self, simd: S) -> Self::Output;
}

/// Finds the rough cost of any guesses.
pub struct WeighGuesses<'a> {
    pub scale: Scale<'a>,
    /// Each batch of guesses, as its places and its copies.
    pub guesses: &'a [[Batch; 2]],
    pub places: &'a Blocks,
    pub copies: &'a Blocks,
}

impl Job for WeighGuesses<'_> {
    /// The costs of each batch.
    type Output = Vec<Costs>;

    /// Sorts the secrets by their whole feedback.
    #[simd]
    fn run<S: Simd, const PEGS: usize>(self, simd: S) -> Vec<Costs> {
        let Self { scale, guesses, places, copies } = self;
        let mut costs = vec![Costs::ZERO; guesses.len()];
        let curves = &[&scale.measure.part; MAX_PARTS][..=part(PEGS, PEGS)];
        for (batch, costs) in guesses.iter().zip(&mut costs) {
            for start in vector_starts::<S>() {
                let counter = ByFeedback::<S, PEGS> {
                    places: ByMarks::new(simd, &batch[0], start, &places.lines),
                    copies: ByMarks::new(simd, &batch[1], start, &copies.lines),
                };
                let secrets = (&[places.layer()][..], places.secrets);
                costs.store::<S>(start, weigh(simd, scale, &counter, secrets, curves));
            }
        }
        costs
    }
}

/// Finds, for each multiset, a rough lower bound on the cost of all its arrangements.
pub struct BoundMultisets<'a> {
    pub scale: Scale<'a>,
    /// The multisets' copies.
    pub multisets: &'a [Batch],
    pub copies: &'a Layers,
}

impl Job for BoundMultisets<'_> {
    /// The lower bounds of each batch.
    type Output = Vec<Costs>;

    /// Sorts the secrets into classes, and supposes that each class splits evenly.
    #[simd]
    fn run<S: Simd, const PEGS: usize>(self, simd: S) -> Vec<Costs> {
        let Self { scale, multisets, copies: Layers { blocks, layers } } = self;
        let secrets = (&layers[..], blocks.secrets);
        let (measure, mut lower_bounds) = (scale.measure, vec![Costs::ZERO; multisets.len()]);
        let curves: [_; MAX_PEGS + 1] =
            std::array::from_fn(|common| measure.classes.get(common).unwrap_or(&measure.part));
        for (multisets, lower_bounds) in multisets.iter().zip(&mut lower_bounds) {
            for start in vector_starts::<S>() {
                let counter = ByMarks::<S, PEGS>::new(simd, multisets, start, &blocks.lines);
                lower_bounds
                    .store::<S>(start, weigh(simd, scale, &counter, secrets, &curves[..=PEGS]));
            }
        }
        lower_bounds
    }
}

/// Adds the rough cost of one class of secrets to each arrangement of a multiset.
pub struct WeighClass<'a> {
    pub scale: Scale<'a>,
    /// For each peg, which of the multiset's distinct digits is on it.
    pub arrangements: &'a [Batch],
    pub len: usize,
    /// How many digits each secret of the class has in common with the multiset.
    pub common: usize,
    /// Where the secrets hold the multiset's digits.
    pub secrets: &'a Blocks,
    /// A bit for each batch to weigh.
    pub alive: u64,
    /// The costs so far of each batch, which mean nothing yet if this class is the first.
    pub costs: &'a mut [Costs],
    pub is_first: bool,
    /// The rough cost at which an arrangement is out.
    pub gate: u32,
}

impl Job for WeighClass<'_> {
    /// A bit for each batch in which some arrangement is still in.
    type Output = u64;

    /// Sorts the secrets by their exact matches.
    #[simd]
    fn run<S: Simd, const PEGS: usize>(self, simd: S) -> u64 {
        // Most secrets have few digits in common with the guess, and need fewer counters.
        match self.common {
            ..=1 => self.weigh::<S, PEGS, 2>(simd),
            2 => self.weigh::<S, PEGS, 3>(simd),
            3 => self.weigh::<S, PEGS, 4>(simd),
            4 => self.weigh::<S, PEGS, 5>(simd),
            _ => self.weigh::<S, PEGS, { MAX_PEGS + 1 }>(simd),
        }
    }
}

impl WeighClass<'_> {
    /// Does the work for a class that splits into at most `PARTS` parts.
    #[inline(always)]
    fn weigh<S: Simd, const PEGS: usize, const PARTS: usize>(self, simd: S) -> u64 {
        let Self { scale, arrangements, len, secrets, costs, is_first, gate, .. } = self;
        let curves = &[&scale.measure.part; PARTS][..PARTS.min(PEGS + 1)];
        let mut alive = 0;
        for batch in ones(self.alive) {
            let (arrangements, costs) = (&arrangements[batch], &mut costs[batch]);
            let mut lowest = S::u32s::splat(simd, u32::MAX);
            for start in vector_starts::<S>().take_while(|start| batch * LANES + start < len) {
                let counter = ByExact::<PEGS> { blocks: &secrets.lines, arrangements, start };
                let class = (&[secrets.layer()][..], secrets.secrets);
                let mut sum = weigh::<S, PARTS>(simd, scale, &counter, class, curves);
                if !is_first {
                    for (sum, so_far) in sum.iter_mut().zip(costs.load(simd, start)) {
                        *sum = join::<S, _>(scale.measure.takes_largest(), *sum, so_far);
                    }
                }
                costs.store::<S>(start, sum);
                lowest = lowest.min(sum[0].min(sum[1]).min(sum[2].min(sum[3])));
            }
            alive |= u64::from(lowest.simd_lt(gate).any_true()) << batch;
        }
        alive
    }
}
