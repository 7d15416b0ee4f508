//! The digits that a program takes, and seeds and guesses that need no others.

use super::reading::PEGS;
use crate::mastermind::{Code, Feedback, Size};
use crate::support::rng::SeededRng;

/// The size of the brief's game.
pub(super) const SIZE: Size = Size::BRIEF;
/// Seeds of six digits, like the brief's own 333333.
const SEEDS: std::ops::RangeInclusive<usize> = 100_000..=999_999;

/// Six digits or more, in order.
#[derive(Clone, Debug)]
pub(super) struct Digits(pub(super) Vec<u8>);

impl Digits {
    /// All that the brief has.
    pub(super) fn all() -> Self {
        Self((0..SIZE.digits() as u8).collect())
    }

    /// Those of the brief's that aren't among these.
    pub(super) fn others(&self) -> Vec<u8> {
        Self::all().0.into_iter().filter(|digit| !self.0.contains(digit)).collect()
    }

    /// Tells whether `code` can be typed with these, and one of them is left over to match nothing.
    pub(super) fn cover(&self, code: Code) -> bool {
        code.digits().iter().all(|digit| self.0.contains(digit)) && different(code) < self.0.len()
    }

    /// Some of them, for the start of a guess.
    pub(super) fn some(&self, count: usize) -> Vec<u8> {
        self.0.iter().rev().take(count).copied().collect()
    }

    /// The one after `digit`, or after the last the first.
    pub(super) fn after(&self, digit: u8) -> u8 {
        self.0.iter().copied().find(|&other| other > digit).unwrap_or(self.0[0])
    }

    /// One that `secret` lacks.
    pub(super) fn absent(&self, secret: Code) -> u8 {
        self.0.iter().copied().find(|digit| !secret.digits().contains(digit)).unwrap_or(self.0[0])
    }

    /// Draws a seed whose secret they cover.
    pub(super) fn seed(&self, rng: &mut SeededRng) -> u32 {
        loop {
            let seed = rng.within(SEEDS) as u32;
            if self.cover(secret_of(seed)) {
                return seed;
            }
        }
    }

    /// Does the same for a secret with `count` different digits, or as many as can be.
    pub(super) fn seed_with(&self, rng: &mut SeededRng, count: usize) -> u32 {
        loop {
            let seed = self.seed(rng);
            if different(secret_of(seed)) == count.min(self.0.len() - 1) {
                return seed;
            }
        }
    }

    /// Draws a guess of six different digits that is far from the secret of `seed`. It doesn't start
    /// with 0, which a program that keeps it as a number would lose.
    pub(super) fn wrong_guess(&self, rng: &mut SeededRng, seed: u32) -> Code {
        // The fewer the digits, the more of the secret's a guess can't avoid.
        let (mut digits, most_matches) = (self.0.clone(), PEGS / 2 + self.others().len());
        loop {
            rng.shuffle(&mut digits);
            let guess = Code::from_fn(SIZE, |peg| digits[peg]);
            let feedback = Feedback::score(guess, secret_of(seed));
            let is_far = feedback.exact() <= PEGS / 2
                && feedback.exact() + feedback.partial() <= most_matches;
            if is_far && digits[0] != 0 {
                return guess;
            }
        }
    }
}

/// The secret that Parlour draws from `seed`.
pub(super) fn secret_of(seed: u32) -> Code {
    Code::from_seed(seed, SIZE)
}

/// Writes digits with `gap` between them.
pub(super) fn joined(digits: &[u8], gap: &str) -> String {
    digits.iter().map(u8::to_string).collect::<Vec<_>>().join(gap)
}

/// How many different digits `code` has.
fn different(code: Code) -> usize {
    (0..SIZE.digits() as u8).filter(|digit| code.digits().contains(digit)).count()
}
