//! What the pegs are called: digits from 0 or 1, colours or letters. The game is the same in each.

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
    /// The tenth is 0, as on a keyboard, so that every peg is one key.
    #[serde(rename = "digits-from-1")]
    DigitsFromOne,
}

impl Look {
    /// The looks, with what each means.
    pub const PRESETS: [(Self, &str); 4] = [
        (Self::Digits, "Digits from 0 up."),
        (Self::Colours, "Red, Green, Blue, Yellow, Purple, Orange, Cyan, pinK, browN and White."),
        (Self::Letters, "Letters from A on."),
        (Self::DigitsFromOne, "Digits from 1 up. A tenth is 0, as on a keyboard."),
    ];

    /// The look after this one, going round.
    pub fn next(self) -> Self {
        Self::PRESETS[(self as usize + 1) % Self::PRESETS.len()].0
    }

    /// What one peg shows, in a word.
    pub fn noun(self) -> &'static str {
        match self {
            Self::Digits | Self::DigitsFromOne => "digit",
            Self::Colours => "colour",
            Self::Letters => "letter",
        }
    }

    /// What several pegs show, in a word.
    pub fn plural(self) -> String {
        format!("{}s", self.noun())
    }

    /// What it is called where there is room for only one short word, as beside a key.
    pub fn short_name(self) -> String {
        if self == Self::DigitsFromOne { "1, 2, 3".to_owned() } else { self.plural() }
    }

    /// The character that stands for a digit.
    pub fn symbol(self, digit: u8) -> char {
        let digit = digit % Size::MAX_DIGITS as u8;
        match self {
            Self::Digits => char::from(b'0' + digit),
            Self::Colours => COLOURS[usize::from(digit)].0,
            Self::Letters => char::from(b'A' + digit),
            Self::DigitsFromOne => Self::Digits.symbol(digit + 1),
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

    /// The symbols that are in play at `size`, in order.
    pub(crate) fn symbols(self, size: Size) -> String {
        (0..size.digits() as u8).map(|digit| self.symbol(digit)).collect()
    }

    /// Words the symbols that are in play at `size`, as in `0 to 5`.
    pub(crate) fn range(self, size: Size) -> String {
        let last = size.digits() as u8 - 1;
        match self {
            Self::Colours => self.symbols(size),
            Self::DigitsFromOne if size.digits() == Size::MAX_DIGITS => "1 to 9 and 0".to_owned(),
            _ => format!("{} to {}", self.symbol(0), self.symbol(last)),
        }
    }
}

impl fmt::Display for Look {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::DigitsFromOne => f.pad("digits from 1"),
            _ => f.pad(&self.plural()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::mastermind::options::GameOptions;
    use crate::play::testing::query;

    #[test]
    fn every_symbol_has_a_key_of_its_own() {
        for (look, _) in Look::PRESETS {
            let key = |digit| look.symbol(digit).to_ascii_lowercase();
            let keys = std::collections::BTreeSet::from_iter((0..Size::MAX_DIGITS as u8).map(key));
            assert_eq!(keys.len(), Size::MAX_DIGITS);
            assert!(!keys.contains(&'q'), "q quits");
        }
    }

    #[test]
    fn digits_from_one_end_with_zero_only_where_there_are_ten() {
        let worded = |size| [Look::DigitsFromOne.symbols(size), Look::DigitsFromOne.range(size)];
        assert_eq!(worded(Size::CLASSIC), ["123456", "1 to 6"]);
        assert_eq!(worded(Size::known(4, 9)), ["123456789", "1 to 9"]);
        assert_eq!(worded(Size::BRIEF), ["1234567890", "1 to 9 and 0"]);
    }

    #[test]
    fn digits_from_one_have_a_name_in_links() {
        let link = query("size=4x6&pegs=digits-from-1");
        let options = GameOptions::read(&link).unwrap();
        assert_eq!((options.look, options.query()), (Look::DigitsFromOne, link));
    }

    #[test]
    fn going_round_meets_every_look() {
        let round = std::iter::successors(Some(Look::default()), |look| Some(look.next()));
        let offered = Look::PRESETS.map(|(look, _)| look).into_iter().chain([Look::default()]);
        assert!(round.take(Look::PRESETS.len() + 1).eq(offered));
    }
}
