//! The digits that a program takes, and seeds and guesses that need no others.

use crate::mastermind::{Code, Feedback, Size};
use crate::support::rng::SeededRng;

/// The fewest digits that the checks can work with: two for a secret whose digits can be misplaced,
/// and one that matches nothing.
pub(super) const MIN_DIGITS: usize = 3;
/// Seeds of six digits, like the brief's own 333333.
const SEEDS: std::ops::RangeInclusive<usize> = 100_000..=999_999;
/// How many guesses are drawn for a trait before it is given up, as a secret may allow none with it.
pub(super) const DRAWS: usize = 500;

/// Some of the digits of a size, in order. There are at least [`MIN_DIGITS`].
#[derive(Clone, Debug)]
pub(super) struct Digits {
    pub(super) size: Size,
    pub(super) usable: Vec<u8>,
}

impl Digits {
    /// All that `size` has.
    pub(super) fn all(size: Size) -> Self {
        Self { size, usable: (0..size.digits() as u8).collect() }
    }

    /// The sets that are tried first: one without 0, and one without the highest. A program that
    /// refuses some digits mostly takes one of them.
    pub(super) fn likely(size: Size) -> impl Iterator<Item = Self> {
        let count = size.pegs().min(size.digits() - 1).max(MIN_DIGITS);
        let ranges = [1..count + 1, 0..count].into_iter();
        ranges
            .filter(move |range| range.end <= size.digits())
            .map(move |range| Self { size, usable: range.map(|digit| digit as u8).collect() })
    }

    /// Those of the size's that aren't among these.
    pub(super) fn others(&self) -> Vec<u8> {
        let all = Self::all(self.size).usable.into_iter();
        all.filter(|digit| !self.usable.contains(digit)).collect()
    }

    /// Tells whether `code` can be typed with these, and one of them is left over to match nothing.
    pub(super) fn cover(&self, code: Code) -> bool {
        code.digits().iter().all(|digit| self.usable.contains(digit))
            && different(code) < self.usable.len()
    }

    /// Some of them, for the start of a guess.
    pub(super) fn some(&self, count: usize) -> Vec<u8> {
        self.usable.iter().rev().cycle().take(count).copied().collect()
    }

    /// The one after `digit`, or after the last the first.
    pub(super) fn after(&self, digit: u8) -> u8 {
        self.usable.iter().copied().find(|&other| other > digit).unwrap_or(self.usable[0])
    }

    /// One that `secret` lacks.
    pub(super) fn absent(&self, secret: Code) -> u8 {
        let mut usable = self.usable.iter().copied();
        usable.find(|digit| !secret.digits().contains(digit)).unwrap_or(self.usable[0])
    }

    /// The secret that Parlour draws from `seed`.
    pub(super) fn secret_of(&self, seed: u32) -> Code {
        Code::from_seed(seed, self.size)
    }

    /// Draws a seed whose secret they cover.
    pub(super) fn seed(&self, rng: &mut SeededRng) -> u32 {
        loop {
            let seed = rng.within(SEEDS) as u32;
            if self.cover(self.secret_of(seed)) {
                return seed;
            }
        }
    }

    /// Does the same for a secret with `repeats` fewer different digits than pegs, or as near to that
    /// as can be. Where none is asked for and some can't be avoided, only one digit is repeated.
    pub(super) fn seed_with(&self, rng: &mut SeededRng, repeats: usize) -> u32 {
        let count = self.size.pegs().saturating_sub(repeats);
        let count = count.clamp(MIN_DIGITS - 1, self.usable.len() - 1);
        loop {
            let seed = self.seed(rng);
            let secret = self.secret_of(seed);
            let singles = secret.digits().iter().filter(|&&digit| times(secret, digit) == 1);
            if different(secret) == count && (repeats > 0 || singles.count() + 1 >= count) {
                return seed;
            }
        }
    }

    /// Draws a guess of as many different digits as can be, which is far from the secret of `seed`.
    /// It doesn't start with 0, which a program that keeps it as a number would lose.
    pub(super) fn wrong_guess(&self, rng: &mut SeededRng, seed: u32) -> Code {
        let (pegs, count, secret) = (self.size.pegs(), self.usable.len(), self.secret_of(seed));
        // The fewer the digits, the more of the secret's a guess can't avoid.
        let unavoidable = (2 * pegs).saturating_sub(count);
        let most_matches = (pegs / 2 + Size::MAX_DIGITS - count).max(unavoidable).min(pegs - 1);
        let (mut digits, mut draws) = (self.usable.clone(), 0);
        loop {
            rng.shuffle(&mut digits);
            let mut drawn = Vec::from_iter(digits.iter().cycle().take(pegs).copied());
            if count < pegs {
                rng.shuffle(&mut drawn);
            }
            let guess = Code::from_fn(self.size, |peg| drawn[peg]);
            let feedback = Feedback::score(guess, secret);
            let has_few = feedback.exact() + feedback.partial() <= most_matches || draws > DRAWS;
            if has_few && feedback.exact() <= pegs / 2 && drawn[0] != 0 {
                return guess;
            }
            draws += 1;
        }
    }
}

/// Writes digits with `gap` between them.
pub(super) fn joined(digits: &[u8], gap: &str) -> String {
    digits.iter().map(u8::to_string).collect::<Vec<_>>().join(gap)
}

/// How often `code` has `digit`.
pub(super) fn times(code: Code, digit: u8) -> usize {
    code.digits().iter().filter(|&&other| other == digit).count()
}

/// How many different digits `code` has.
fn different(code: Code) -> usize {
    (0..Size::MAX_DIGITS as u8).filter(|digit| code.digits().contains(digit)).count()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn seeds_and_wrong_guesses_are_found_at_every_size() {
        let mut rng = SeededRng::new(1);
        for (pegs, count) in (3..=8).flat_map(|pegs| (3..=10).map(move |count| (pegs, count))) {
            let size = Size::new(pegs, count).unwrap();
            for digits in Digits::likely(size).chain([Digits::all(size)]) {
                let covered = [0, 2, 3].map(|repeats| digits.seed_with(&mut rng, repeats));
                assert!(covered.iter().all(|&seed| digits.cover(digits.secret_of(seed))));
                for seed in covered.into_iter().chain(0..10) {
                    assert_ne!(digits.wrong_guess(&mut rng, seed), digits.secret_of(seed));
                }
            }
        }
    }
}
