//! A size of code with the rules that it is played by, as Mastermind's modes and the dailies name it.

use std::fmt::Display;

use crate::mastermind::{Error, Game, History, Rules, Size};
use crate::play::house_rule::{HARD, HouseRule, NO_LEADING_ZERO, NO_REPEATS, in_force};

/// Why a variant always makes a history and a game.
const CHECKED: &str = "a variant's rules fit its size";

/// A size, and rules that fit it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Variant {
    size: Size,
    rules: Rules,
}

impl Variant {
    /// The brief's game.
    pub const BRIEF: Self = Self::usual(Size::BRIEF);
    /// The boxed game.
    pub const BOXED: Self = Self::usual(Size::CLASSIC);
    /// The three digits of a padlock, as in the well-known riddle.
    pub const PADLOCK: Self = Self::usual(Size::known(3, 10));
    /// Four digits that all differ.
    pub(crate) const BULLS_AND_COWS: Self =
        Self { size: Size::known(4, 10), rules: Rules::USUAL.with_no_repeats(true) };

    /// Joins a size and rules, unless they clash.
    pub fn new(size: Size, rules: Rules) -> Result<Self, Error> {
        rules.check(size).map(|()| Self { size, rules })
    }

    /// A size under the usual rules.
    pub const fn usual(size: Size) -> Self {
        Self { size, rules: Rules::USUAL }
    }

    /// The variant that a history is of.
    pub fn of(history: &History) -> Self {
        Self { size: history.size(), rules: history.rules() }
    }

    /// The size.
    pub fn size(self) -> Size {
        self.size
    }

    /// The rules.
    pub fn rules(self) -> Rules {
        self.rules
    }

    /// A history with no guesses.
    pub fn history(self) -> History {
        History::with_rules(self.size, self.rules).expect(CHECKED)
    }

    /// The game that `seed` names.
    pub(super) fn game(self, seed: u32) -> Game {
        Game::from_seed_with_rules(self.size, self.rules, seed).expect(CHECKED)
    }

    /// Each rule that isn't the usual one.
    pub fn house_rules(self) -> Vec<HouseRule> {
        in_force(&[
            (NO_REPEATS, self.rules.no_repeats()),
            (NO_LEADING_ZERO, self.rules.no_leading_zero()),
            (HARD, self.rules.is_hard()),
        ])
    }

    /// Says whether pegs may repeat, to follow the list of them, and if the first can't be this `zero`.
    pub fn worded_rules(self, zero: impl Display) -> String {
        let repeats = if self.rules.no_repeats() { "all different" } else { "which may repeat" };
        match self.rules.no_leading_zero() {
            true => format!("{repeats}, and doesn't start with {zero}"),
            false => repeats.to_owned(),
        }
    }

    /// The flags that ask `parlour mastermind` for it.
    pub(crate) fn flags(self) -> String {
        let no_repeats = if self.rules.no_repeats() { " --no-repeats" } else { "" };
        let hard = if self.rules.is_hard() { " --hard" } else { "" };
        let zero = if self.rules.no_leading_zero() { " --no-leading-zero" } else { "" };
        format!("--size {}{no_repeats}{zero}{hard}", self.size)
    }
}
