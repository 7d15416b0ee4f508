//! Why the solver has no answer.

use super::Strategy;
use crate::Cancelled;
use crate::mastermind::{Error, Rules, Size};
use crate::support::memory::OutOfMemory;
use crate::support::text::{counted, grouped};

/// Why the solver has no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(any(test, target_family = "wasm"), derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum SolveError {
    /// The game has too many codes for the solver, or for this strategy.
    #[error(
        "{size} has {} codes, and the limit is {}",
        grouped(size.code_count() as u64), grouped(*limit as u64)
    )]
    TooLarge {
        size: Size,
        /// The most codes allowed.
        limit: usize,
    },
    /// The rules leave out some of the game's codes, but too few for this strategy.
    #[error(
        "{size} has {} codes under these rules, and the limit is {}",
        grouped(rules.code_count(*size) as u64), grouped(*limit as u64)
    )]
    #[non_exhaustive]
    TooLargeUnderRules {
        size: Size,
        rules: Rules,
        /// The most codes allowed.
        limit: usize,
    },
    /// The breadth of a lookahead is out of range.
    #[error("the breadth is from 1 to {}, not {}", Strategy::MAX_BREADTH, .0)]
    Breadth(usize),
    /// The rows contradict each other.
    #[error("no secret fits every row")]
    NoSecretFits {
        /// The rows whose removal alone would make the rest fit, as ascending indices into
        /// [`History::clues`](crate::mastermind::History::clues). If there are none, at least two
        /// rows are wrong.
        suspects: Vec<usize>,
    },
    /// No play is sure to find the secret within the limit of [`Strategy::OptimalWithin`].
    #[error("no play is sure to find the secret within {}", counted(*guesses, "guess", "guesses"))]
    #[non_exhaustive]
    OutOfGuesses { guesses: usize },
    /// The system refused the memory that the work needs.
    #[error("there is not enough memory for this game and strategy")]
    OutOfMemory,
    /// A guess doesn't fit the size or the rules of the game, or those don't go together.
    #[error(transparent)]
    Guess(#[from] Error),
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

impl From<OutOfMemory> for SolveError {
    fn from(_: OutOfMemory) -> Self {
        Self::OutOfMemory
    }
}
