//! Scoring a guess against a secret: the one place where that rule is written plainly.

use std::fmt;

use super::notation::{self, Reading};
use super::{Code, Error, Size};

/// What the code-maker answers to a guess.
///
/// ```
/// use parlour::mastermind::{Code, Feedback, Size};
///
/// let secret = Code::parse("124322", Size::BRIEF)?;
/// let feedback = Feedback::score(Code::parse("234567", Size::BRIEF)?, secret);
/// assert_eq!((feedback.exact(), feedback.partial()), (1, 2));
/// # Ok::<(), parlour::mastermind::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(any(test, target_family = "wasm"), derive(serde::Serialize, serde::Deserialize))]
pub struct Feedback {
    exact: u8,
    partial: u8,
}

impl Feedback {
    /// Makes feedback from its two counts, if some guess can get it at `size`.
    pub fn new(exact: usize, partial: usize, size: Size) -> Result<Self, Error> {
        match broken_rule(size, exact, partial) {
            Some(_) => Err(Error::Feedback { exact, partial, size }),
            None => Ok(Self { exact: exact as u8, partial: partial as u8 }),
        }
    }

    /// Reads feedback as people write it, if some guess can get it at `size`.
    ///
    /// One exact match and two partial ones are `1,2`, `12`, `1A2B`, `1B2C`, `1B2W`, `1R2W`, `1S2B`,
    /// `1H2B`, `+1-2`, `1 bull 2 cows`, `BWW`, `BCC`, `RWW`, `●○○`, `🟩🟨🟨⬜` or `Fermi Pico Pico`, in
    /// either case, and with letters, words, signs or pegs in any order. A part that is zero may be
    /// left out where the rest is clear, and `0`, `-` or `Bagels` is no match at all.
    ///
    /// ```
    /// use parlour::mastermind::{Error, Feedback, Size};
    ///
    /// let size = Size::CLASSIC;
    /// assert_eq!(Feedback::parse("1a2b", size)?, Feedback::new(1, 2, size)?);
    /// assert_eq!(Feedback::parse("2W", size)?, Feedback::new(0, 2, size)?);
    /// assert!(matches!(Feedback::parse("2B", size), Err(Error::Ambiguous { .. })));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn parse(text: &str, size: Size) -> Result<Self, Error> {
        match notation::read(text, size)? {
            Reading::Counts(exact, partial) => Self::new(exact, partial, size),
            Reading::ExactOnly(_) => Err(Error::Unreadable { found: text.to_owned(), size }),
        }
    }

    /// Scores `guess` against `secret`. Each digit of one pairs with at most one of the other,
    /// exact matches first.
    pub fn score(guess: Code, secret: Code) -> Self {
        let (exact, partial) = count_matches(guess.digits().iter().copied().map(Some), secret);
        Self { exact, partial }
    }

    /// The numbers of partial matches that can go with so many `exact` ones at `size`.
    pub(crate) fn partials_with(exact: usize, size: Size) -> Vec<usize> {
        (0..=size.pegs()).filter(|&partial| broken_rule(size, exact, partial).is_none()).collect()
    }

    /// How many digits are right and in the right place.
    pub const fn exact(self) -> usize {
        self.exact as usize
    }

    /// How many more digits are right but in the wrong place.
    pub const fn partial(self) -> usize {
        self.partial as usize
    }
}

/// Counts the exact and the partial matches of `secret` with a guess, whose `pegs` may be empty.
pub(super) fn count_matches(pegs: impl Iterator<Item = Option<u8>>, secret: Code) -> (u8, u8) {
    let mut exact = 0;
    let mut unpaired = [[0_u8; 2]; Size::MAX_DIGITS];
    for (guessed, &hidden) in pegs.zip(secret.digits()) {
        if guessed == Some(hidden) {
            exact += 1;
        } else {
            guessed.into_iter().for_each(|digit| unpaired[usize::from(digit)][0] += 1);
            unpaired[usize::from(hidden)][1] += 1;
        }
    }
    (exact, unpaired.iter().map(|&[in_guess, in_secret]| in_guess.min(in_secret)).sum())
}

/// Gives the reason why no guess gets this feedback at `size`, if there is one.
pub(super) fn broken_rule(size: Size, exact: usize, partial: usize) -> Option<&'static str> {
    if exact.saturating_add(partial) > size.pegs() {
        Some("together they can't be more than the pegs")
    } else if partial == 1 && exact + 1 == size.pegs() {
        Some("with every other peg in place, the last has no other place to be")
    } else if size.digits() == 2 && !partial.is_multiple_of(2) {
        Some("with two digits, partial matches come in pairs")
    } else {
        None
    }
}

impl fmt::Display for Feedback {
    /// Writes `EXACT,PARTIAL`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{},{}", self.exact, self.partial))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::support::rng::SeededRng;

    /// Scores as the brief words it: by striking out each pair as it is made.
    fn strike_out(guess: Code, secret: Code) -> (usize, usize) {
        let pairs = guess.digits().iter().zip(secret.digits());
        let (guessed, mut hidden): (Vec<u8>, Vec<u8>) = pairs.filter(|(a, b)| a != b).unzip();
        for digit in &guessed {
            if let Some(place) = hidden.iter().position(|other| other == digit) {
                hidden.remove(place);
            }
        }
        (guess.digits().len() - guessed.len(), guessed.len() - hidden.len())
    }

    #[test]
    fn scoring_is_symmetric_and_never_counts_a_digit_twice() {
        let mut rng = SeededRng::new(7);
        for _ in 0..20_000 {
            let size = Size::new(1 + rng.below(8) as usize, 2 + rng.below(9) as usize).unwrap();
            let [guess, secret] = [(); 2].map(|()| Code::from_seed(rng.bits() as u32, size));
            let feedback = Feedback::score(guess, secret);
            assert_eq!(feedback, Feedback::score(secret, guess));
            assert_eq!((feedback.exact(), feedback.partial()), strike_out(guess, secret));
        }
    }

    #[test]
    fn feedback_is_allowed_exactly_when_some_guess_gets_it() {
        for text in ["1x2", "1x5", "2x2", "2x3", "3x3", "4x4", "5x3", "6x2", "7x2"] {
            let size: Size = text.parse().unwrap();
            let scores = |guess| Code::all(size).map(move |secret| Feedback::score(guess, secret));
            let seen: BTreeSet<Feedback> = Code::all(size).flat_map(scores).collect();
            let allowed = (0..100).filter_map(|n| Feedback::new(n / 10, n % 10, size).ok());
            assert_eq!(allowed.collect::<BTreeSet<_>>(), seen, "{size}");
        }
    }
}
