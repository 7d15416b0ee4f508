//! What the pegs are called: digits, colours or letters. The game is the same in each.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::mastermind::{Code, Size};

/// Each digit's colour, with the letter that stands for it.
const COLOURS: [(char, &str); Size::MAX_DIGITS] = [
    ('R', "red"),
    ('G', "green"),
    ('B', "blue"),
    ('Y', "yellow"),
    ('P', "purple"),
    ('O', "orange"),
    ('C', "cyan"),
    ('K', "pink"),
    ('N', "brown"),
    ('W', "white"),
];

/// How pegs are shown and typed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Look {
    #[default]
    Digits,
    Colours,
    Letters,
}

impl Look {
    /// The looks, with what each means.
    pub const PRESETS: [(Self, &str); 3] = [
        (Self::Digits, "Digits from 0 up."),
        (Self::Colours, "Red, Green, Blue, Yellow, Purple, Orange, Cyan, pinK, browN and White."),
        (Self::Letters, "Letters from A on."),
    ];

    /// The look after this one, going round.
    pub fn next(self) -> Self {
        Self::PRESETS[(self as usize + 1) % Self::PRESETS.len()].0
    }

    /// What one peg shows, in a word.
    pub fn noun(self) -> &'static str {
        ["digit", "colour", "letter"][self as usize]
    }

    /// The character that stands for a digit.
    pub fn symbol(self, digit: u8) -> char {
        let digit = digit % Size::MAX_DIGITS as u8;
        match self {
            Self::Digits => char::from(b'0' + digit),
            Self::Colours => COLOURS[usize::from(digit)].0,
            Self::Letters => char::from(b'A' + digit),
        }
    }

    /// What a sentence calls a digit.
    pub fn name(self, digit: u8) -> String {
        match (self, COLOURS.get(usize::from(digit))) {
            (Self::Colours, Some((_, name))) => (*name).to_owned(),
            _ => self.symbol(digit).to_string(),
        }
    }

    /// Spells a code.
    pub(crate) fn spell(self, code: Code) -> String {
        code.digits().iter().map(|&digit| self.symbol(digit)).collect()
    }

    /// Words the symbols that are in play at `size`, as in `0 to 5`.
    pub(crate) fn range(self, size: Size) -> String {
        let last = size.digits() as u8 - 1;
        match self {
            Self::Colours => (0..=last).map(|digit| self.symbol(digit)).collect(),
            _ => format!("{} to {}", self.symbol(0), self.symbol(last)),
        }
    }
}

impl fmt::Display for Look {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}s", self.noun()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_symbol_has_a_key_of_its_own() {
        for (look, _) in Look::PRESETS {
            let key = |digit| look.symbol(digit).to_ascii_lowercase();
            let keys = std::collections::BTreeSet::from_iter((0..Size::MAX_DIGITS as u8).map(key));
            assert_eq!(keys.len(), Size::MAX_DIGITS);
            assert!(!keys.contains(&'q'), "q quits");
        }
    }
}
