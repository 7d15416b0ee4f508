//! What the Mastermind binary and benchmarks need.

use crate::Progress;
use crate::mastermind::solver::plain;
use crate::mastermind::{History, Rules, Size, Solver, Strategy};
use crate::support::simd;

/// The names of the instruction sets that this processor has, the fastest first.
pub fn instruction_sets() -> Vec<&'static str> {
    simd::instruction_sets().into_iter().map(|(name, _)| name).collect()
}

/// A solver that uses one of the [`instruction_sets`], if some secret fits `history`.
pub fn solver_with(instruction_set: &str, history: &History) -> Option<Solver> {
    let (_, level) = simd::instruction_sets().into_iter().find(|set| set.0 == instruction_set)?;
    Solver::with_level(history, level, &Progress::new()).ok()
}

/// The total of a one-step strategy over every secret, by the plain solver.
pub fn plain_total(strategy: Strategy, size: Size) -> u64 {
    let codes = plain::codes(size, Rules::USUAL);
    plain::total(strategy, Rules::USUAL, &codes, &codes)
}
