//! A linear bound below the lower bounds [by the mean](super::by_mean), which is quick to apply.
//!
//! Under a line, each digit on each peg takes a fixed amount off the lower bound. A guess then has a
//! chance only if its pegs together fall little short of the most that each could take off, and
//! that is a sum of bytes, for a vector of guesses at a time.

use fearless_simd::prelude::*;

use super::by_mean::{FineLevels, Line, MeanBound, Steps};
use crate::mastermind::solver::bit_code::MAX_PEGS;
use crate::mastermind::solver::kernel::{Batch, vector_starts};

/// The shortfall from which a guess is out.
const OUT: u8 = u8::MAX;

/// For each peg and each distinct digit of a multiset there, how far it falls short of the best
/// digit, rounded down.
#[derive(Debug)]
pub struct Shortfalls([[u8; MAX_PEGS]; MAX_PEGS]);

impl Shortfalls {
    /// Draws the line under the sum of `classes` that is closest at these `levels`. There are none
    /// if no guess can cost less than `cost_limit`.
    #[inline(always)]
    pub fn new(
        classes: &[MeanBound],
        levels: &FineLevels,
        steps: &Steps,
        cost_limit: f64,
    ) -> Option<Self> {
        let (mut slack, mut gains) = (cost_limit, [[0.0; MAX_PEGS]; MAX_PEGS]);
        for class in classes {
            let lane = (class.common - 1) % MAX_PEGS;
            let Line { start, fall } = class.line(levels);
            slack -= start;
            for (gain, step) in gains.as_flattened_mut().iter_mut().zip(steps.as_flattened()) {
                *gain += fall * f64::from(step[lane]);
            }
        }
        let best = gains.map(|gains| gains.into_iter().fold(0.0, |a, b| if a > b { a } else { b }));
        slack += best.iter().sum::<f64>();
        let (unit, mut shortfalls) = (f64::from(OUT) / slack, [[0; MAX_PEGS]; MAX_PEGS]);
        for ((shortfalls, gains), best) in shortfalls.iter_mut().zip(gains).zip(best) {
            *shortfalls = gains.map(|gain| ((best - gain) * unit) as u8);
        }
        (slack > 0.0).then_some(Self(shortfalls))
    }

    /// A bit for each arrangement of `batch` that has a chance.
    #[inline(always)]
    pub fn candidates<S: Simd>(&self, simd: S, batch: &Batch) -> u64 {
        let mut candidates = 0;
        for start in vector_starts::<S>() {
            let mut sum = S::u8s::splat(simd, 0);
            for peg in 0..MAX_PEGS {
                let table: S::u8s = S::u64s::splat(simd, u64::from_ne_bytes(self.0[peg])).bitcast();
                let slots = batch.0[peg].vector(simd, start);
                sum = sum.saturating_add(table.swizzle_dyn_within_blocks(slots));
            }
            candidates |= sum.simd_lt(OUT).to_bitmask() << start;
        }
        candidates
    }
}
