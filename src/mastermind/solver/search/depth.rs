//! A limit on the guesses of any one game, as it stands at one point of a search.

use crate::mastermind::solver::cost::measure::Measure;

/// How many more guesses a game may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Depth(Option<u8>);

impl Depth {
    /// Any number.
    pub const UNLIMITED: Self = Self(None);

    /// At most so many `guesses`, or any number. No good play nears the most that a byte holds.
    pub fn new(guesses: Option<usize>) -> Self {
        Self(guesses.and_then(|guesses| guesses.try_into().ok()))
    }

    /// What is left after one more guess.
    pub fn after_guess(self) -> Self {
        Self(self.0.map(|left| left.saturating_sub(1)))
    }

    /// Whether so many `guesses` are left.
    pub fn allows(self, guesses: usize) -> bool {
        self.0.is_none_or(|left| guesses <= left.into())
    }

    /// The limit, if it can make a difference to so many `secrets`. Good play rules out at least one
    /// with each guess.
    pub fn binding(self, secrets: usize) -> Option<u8> {
        self.0.filter(|_| !self.allows(secrets))
    }

    /// The most secrets that the guesses left could tell apart, in the game of `measure`.
    pub fn capacity(self, measure: &Measure) -> usize {
        self.0.map_or(usize::MAX, |left| measure.most_secrets(left.into()))
    }
}
