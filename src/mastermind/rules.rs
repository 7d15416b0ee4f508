//! The rules that a Mastermind game may add to the usual ones.

use super::{Code, Error, Size};
use crate::support::glibc::GlibcRand;

/// Which codes may be the secret, and which may be guessed. The default allows them all.
///
/// ```
/// use parlour::mastermind::{Rules, Size};
///
/// let bulls_and_cows = Rules::USUAL.with_no_repeats(true);
/// assert_eq!(bulls_and_cows.code_count("4x10".parse()?), 5040);
/// assert!(bulls_and_cows.check("5x4".parse()?).is_err());
/// assert!(!bulls_and_cows.is_hard());
/// # Ok::<(), parlour::mastermind::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(any(test, target_family = "wasm"), derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Rules {
    no_repeats: bool,
    hard: bool,
    no_leading_zero: bool,
}

impl Rules {
    /// Any code may be the secret, and any code may be guessed.
    pub const USUAL: Self = Self { no_repeats: false, hard: false, no_leading_zero: false };

    /// Sets whether no digit may come twice, in the secret or in a guess.
    #[must_use]
    pub const fn with_no_repeats(self, no_repeats: bool) -> Self {
        Self { no_repeats, ..self }
    }

    /// Sets whether every guess must fit all the feedback so far, and so be a possible secret.
    #[must_use]
    pub const fn with_hard(self, hard: bool) -> Self {
        Self { hard, ..self }
    }

    /// Sets whether the first digit may not be 0, in the secret or in a guess.
    #[must_use]
    pub const fn with_no_leading_zero(self, no_leading_zero: bool) -> Self {
        Self { no_leading_zero, ..self }
    }

    /// Tells whether the first digit may not be 0, in the secret or in a guess.
    pub const fn no_leading_zero(self) -> bool {
        self.no_leading_zero
    }

    /// Tells whether no digit may come twice, in the secret or in a guess.
    pub const fn no_repeats(self) -> bool {
        self.no_repeats
    }

    /// Tells whether every guess must fit all the feedback so far.
    pub const fn is_hard(self) -> bool {
        self.hard
    }

    /// Checks that these rules go with `size`. Without repeats, each peg needs a digit of its own,
    /// and any rules have to leave a choice of secrets.
    pub fn check(self, size: Size) -> Result<(), Error> {
        if self.no_repeats && size.pegs() > size.digits() {
            return Err(Error::TooFewDigits { size });
        }
        if self.code_count(size) == 1 {
            return Err(Error::OneCode { size });
        }
        Ok(())
    }

    /// How many codes of `size` these rules allow, which is none if they don't go with it.
    pub fn code_count(self, size: Size) -> usize {
        let all = match self.no_repeats {
            true => (0..size.pegs()).map(|taken| size.digits().saturating_sub(taken)).product(),
            false => size.code_count(),
        };
        // As many codes start with 0 as with any other digit.
        if self.no_leading_zero { all - all / size.digits() } else { all }
    }

    /// The fewest matches, exact and partial together, between two codes that these rules allow.
    pub(crate) fn fewest_matches(self, size: Size) -> usize {
        if self.no_repeats { (2 * size.pegs()).saturating_sub(size.digits()) } else { 0 }
    }

    /// Checks that `code` may be the secret, or the first guess.
    pub(crate) fn check_code(self, code: Code) -> Result<(), Error> {
        if self.no_leading_zero && code.digits()[0] == 0 {
            return Err(Error::LeadingZero);
        }
        match self.no_repeats.then(|| code.repeated_digit()).flatten() {
            Some(digit) => Err(Error::Repeat { digit }),
            None => Ok(()),
        }
    }

    /// Tells whether `digit` may follow the `start` of a code.
    pub(crate) fn allows_next(self, start: &[u8], digit: u8) -> bool {
        let is_leading_zero = self.no_leading_zero && start.is_empty() && digit == 0;
        !(is_leading_zero || self.no_repeats && start.contains(&digit))
    }

    /// Draws a secret as [`Code::from_seed`] does, skipping each digit that may not come next.
    pub(super) fn secret_from_seed(self, seed: u32, size: Size) -> Result<Code, Error> {
        self.check(size)?;
        let (mut generator, mut digits) = (GlibcRand::new(seed), Vec::new());
        while digits.len() < size.pegs() {
            let digit = generator.below(size.digits() as u32) as u8;
            if self.allows_next(&digits, digit) {
                digits.push(digit);
            }
        }
        Code::new(&digits, size)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The rules of Bulls and Cows.
    const NO_REPEATS: Rules = Rules::USUAL.with_no_repeats(true);
    /// The rule that codes are numbers of full length.
    const NO_ZERO: Rules = Rules::USUAL.with_no_leading_zero(true);

    #[test]
    fn the_count_is_of_the_codes_that_pass_the_check() {
        for text in ["1x2", "2x2", "3x2", "4x6", "5x5", "6x5", "4x10"] {
            let size = text.parse().unwrap();
            for rules in [
                Rules::USUAL,
                Rules::USUAL.with_hard(true),
                NO_REPEATS,
                NO_ZERO,
                NO_ZERO.with_no_repeats(true),
            ] {
                let allowed = Code::all(size).filter(|&code| rules.check_code(code).is_ok());
                assert_eq!(rules.code_count(size), allowed.count(), "{size} {rules:?}");
                assert_eq!(rules.check(size).is_ok(), rules.code_count(size) > 1);
            }
        }
    }

    #[test]
    fn a_seeds_secret_skips_only_the_digits_that_may_not_come_next() {
        let size = "4x10".parse().unwrap();
        // The same seeds start 022776 and 544489 under the usual rules.
        for (seed, secret) in [(144, "0276"), (333333, "5489")] {
            assert_eq!(NO_REPEATS.secret_from_seed(seed, size).unwrap().to_string(), secret);
            assert_eq!(Rules::USUAL.secret_from_seed(seed, size), Ok(Code::from_seed(seed, size)));
        }
        assert_eq!(NO_ZERO.secret_from_seed(144, size).unwrap().to_string(), "2277");
    }
}
