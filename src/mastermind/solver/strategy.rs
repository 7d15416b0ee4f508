//! The ways of choosing a guess, and the sizes of game that each can take.

use super::SolveError;
use super::cost::measure::Formula;
use crate::mastermind::{Rules, Size};

/// The most codes that the solver lists, which is all of 7x8.
pub(crate) const MAX_CODES: usize = 1 << 21;
/// The most codes in a game that [`Strategy::Optimal`] takes.
pub(super) const MAX_OPTIMAL_CODES: usize = 16_807;
/// The same in hard mode, which has far fewer guesses to try. It is all of 5x8.
pub(super) const MAX_HARD_OPTIMAL_CODES: usize = 1 << 15;

/// A way of choosing a guess, from all that the rules allow and not only the possible secrets.
///
/// A guess splits the possible secrets into *parts* by their feedback. In the first four
/// strategies, a tie goes to a possible secret, and then to the lowest code.
///
/// ```
/// use parlour::mastermind::{Size, Strategy};
///
/// assert!(Strategy::Entropy.check(Size::BRIEF).is_ok());
/// assert!(Strategy::Optimal.check(Size::BRIEF).is_err());
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Strategy {
    /// The smallest largest part.
    Knuth,
    /// The most parts.
    MostParts,
    /// The smallest sum of squared part sizes.
    ExpectedSize,
    /// The highest entropy.
    #[default]
    Entropy,
    /// The smallest total of guesses, searching the most promising guesses at each step.
    Lookahead {
        /// How many guesses are searched at each step, from 1 to [`Strategy::MAX_BREADTH`].
        breadth: usize,
    },
    /// The smallest total of guesses, proven. What it remembers takes at most 256 MiB.
    Optimal,
    /// The same among the ways of playing whose longest game is within a limit.
    OptimalWithin {
        /// The most guesses that may follow those of the history.
        guesses: usize,
    },
}

impl Strategy {
    /// The greatest breadth of [`Strategy::Lookahead`].
    pub const MAX_BREADTH: usize = 4096;

    /// Checks that this strategy can play a whole game of `size`: one of up to 2,097,152 codes, or
    /// 16,807 for [`Strategy::Optimal`], which takes 32,768 in hard mode.
    pub fn check(self, size: Size) -> Result<(), SolveError> {
        self.check_with_rules(size, Rules::USUAL)
    }

    /// Does as [`Strategy::check`], counting only the codes that `rules` allow.
    ///
    /// ```
    /// use parlour::mastermind::{Rules, Strategy};
    ///
    /// let (size, rules) = ("8x10".parse()?, Rules::USUAL.with_no_repeats(true));
    /// assert!(Strategy::Entropy.check(size).is_err());
    /// assert!(Strategy::Entropy.check_with_rules(size, rules).is_ok());
    /// # Ok::<(), parlour::mastermind::Error>(())
    /// ```
    pub fn check_with_rules(self, size: Size, rules: Rules) -> Result<(), SolveError> {
        rules.check(size)?;
        let limit = match self.formula() {
            Some(_) => MAX_CODES,
            None if rules.is_hard() => MAX_HARD_OPTIMAL_CODES,
            None => MAX_OPTIMAL_CODES,
        };
        match rules.code_count(size) {
            codes if codes <= limit => {}
            codes if codes == size.code_count() => {
                return Err(SolveError::TooLarge { size, limit });
            }
            _ => return Err(SolveError::TooLargeUnderRules { size, rules, limit }),
        }
        match self.breadth() {
            1..=Self::MAX_BREADTH => Ok(()),
            breadth => Err(SolveError::Breadth(breadth)),
        }
    }

    /// Checks that this strategy can give a hint in a game of `size` under `rules`. The first four
    /// can at any size, and the others where they can [play a whole game](Strategy::check).
    ///
    /// ```
    /// use parlour::mastermind::{Rules, Strategy};
    ///
    /// let size = "8x10".parse()?;
    /// assert!(Strategy::Knuth.check_hint(size, Rules::USUAL).is_ok());
    /// assert!(Strategy::Lookahead { breadth: 3 }.check_hint(size, Rules::USUAL).is_err());
    /// # Ok::<(), parlour::mastermind::Error>(())
    /// ```
    pub fn check_hint(self, size: Size, rules: Rules) -> Result<(), SolveError> {
        if self.looks_ahead() { self.check_with_rules(size, rules) } else { Ok(rules.check(size)?) }
    }

    /// Tells whether it plays the rest of the game to choose a guess.
    pub(super) fn looks_ahead(self) -> bool {
        matches!(self, Self::Lookahead { .. } | Self::Optimal | Self::OptimalWithin { .. })
    }

    /// The formula that picks the guesses to try, unless all are tried.
    pub(super) fn formula(self) -> Option<Formula> {
        match self {
            Self::Knuth => Some(Formula::Largest),
            Self::MostParts => Some(Formula::Parts),
            Self::ExpectedSize => Some(Formula::Pairs),
            Self::Entropy => Some(Formula::Entropy),
            Self::Lookahead { .. } => Some(Formula::Estimate),
            Self::Optimal | Self::OptimalWithin { .. } => None,
        }
    }

    /// The most guesses that a game may take, if there is a limit.
    pub(super) fn most_guesses(self) -> Option<usize> {
        if let Self::OptimalWithin { guesses } = self { Some(guesses) } else { None }
    }

    /// How many guesses the formula picks.
    pub(super) fn breadth(self) -> usize {
        if let Self::Lookahead { breadth } = self { breadth } else { 1 }
    }
}
