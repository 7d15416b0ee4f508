//! A two-ply estimate, which ranks promising guesses by how well each of their parts can be split
//! in turn.
//!
//! Parts of one size are not equally hard. Secrets that differ on a single peg fall one or two to
//! a guess, while as many that differ everywhere come apart at once. Trying some of a part's own
//! secrets on it shows which kind it is, for far less than a search.

use crate::Progress;
use crate::mastermind::solver::bit_code::BitCode;
use crate::mastermind::solver::cost::measure::{ESTIMATED_GUESS, Measure};
use crate::mastermind::solver::kernel::Kernel;
use crate::mastermind::solver::position::split::{self, Sizes, Split};

/// The most secrets of a part that are tried on it.
pub const TRIED_SECRETS: usize = 32;
/// How much more the best of those tries counts than the estimate from the part's size. Alone it
/// is too pessimistic, as a guess that isn't a secret may do better.
pub const TRY_WEIGHT: u64 = 2;

/// Estimates totals two guesses ahead.
#[derive(Clone, Copy, Debug)]
pub struct TwoPlyEstimate<'a> {
    pub kernel: Kernel,
    /// The estimate of a part's guesses from its size alone.
    pub by_size: &'a Measure,
}

impl TwoPlyEstimate<'_> {
    /// Puts `guesses` in order for `secrets`, the best first and ties as they came. Once cancelled,
    /// it takes any order.
    pub fn rank(
        self,
        guesses: Vec<BitCode>,
        secrets: &[BitCode],
        progress: &Progress,
    ) -> Vec<BitCode> {
        let is_open = || guesses.len() > 1 && !progress.is_cancelled();
        let estimate = |&guess: &_| if is_open() { self.of_guess(guess, secrets) } else { 0 };
        let mut ranked = guesses.to_vec();
        ranked.sort_by_cached_key(estimate);
        ranked
    }

    /// The estimate for opening with `guess` against `secrets`.
    fn of_guess(self, guess: BitCode, secrets: &[BitCode]) -> u64 {
        let split = Split::new(self.kernel, guess, secrets);
        let penalty = if split.wins() { 0 } else { (TRY_WEIGHT + 1) * self.by_size.penalty };
        penalty + split.open_parts().map(|part| self.of_part(part)).sum::<u64>()
    }

    /// The estimate for one `part`: that from its size, plus the weighted best of the tries.
    fn of_part(self, part: &[BitCode]) -> u64 {
        let cost =
            |sizes: &Sizes| self.by_size.of_split(&sizes[..self.kernel.layout.winning_part()]);
        let best = match part.len() {
            // One or two secrets have only one way to split, which costs nothing.
            ..=2 => 0,
            _ if split::perfect_secret(self.kernel, part).is_some() => 0,
            len => {
                let tries: Vec<_> =
                    part.iter().copied().step_by(len.div_ceil(TRIED_SECRETS)).collect();
                split::sizes_for_each(self.kernel, &tries, part).iter().map(cost).min().unwrap_or(0)
            }
        };
        let tried = (part.len() as u64 - 1) * ESTIMATED_GUESS + best;
        self.by_size.of_part(part.len()) + TRY_WEIGHT * tried
    }
}
