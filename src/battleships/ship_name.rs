//! What an opponent calls a ship: its length, and a letter to tell it from others of that length.

use std::fmt;
use std::str::FromStr;

use super::error::Fault;
use super::{Error, Fleet, Size};
use crate::support::text::whole_number;

/// The letters in the alphabet.
const LETTERS: usize = 26;

/// Which ship a hit struck: `3` is any ship of length 3, `3a` the fleet's first of that length, and
/// `3b` its second. After `z` come `aa`, `ab` and so on, as a spreadsheet's columns do.
///
/// ```
/// use parlour::battleships::{Fleet, ShipName};
///
/// let name: ShipName = "3B".parse()?;
/// assert_eq!((name.length(), name.to_string()), (3, "3b".to_owned()));
/// assert_eq!(Fleet::standard().names().nth(3), Some(name));
/// # Ok::<(), parlour::battleships::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(any(test, target_family = "wasm"), derive(serde::Serialize, serde::Deserialize))]
pub struct ShipName {
    length: u8,
    place: Option<u8>,
}

impl ShipName {
    /// Names the ship at `place` among those of its `length`, or any of them. Both are within a
    /// fleet's limits.
    pub(super) fn new(length: usize, place: Option<usize>) -> Self {
        Self { length: length as u8, place: place.map(|place| place as u8) }
    }

    /// The ship's length.
    pub fn length(self) -> usize {
        self.length.into()
    }

    /// Which of the ships of its length it is, counted from 0, if the name has a letter.
    pub(super) fn place(self) -> Option<usize> {
        self.place.map(usize::from)
    }

    /// Tells whether the two could be names of one ship.
    pub(super) fn agrees_with(self, other: Self) -> bool {
        self.length == other.length && self.place.zip(other.place).is_none_or(|(a, b)| a == b)
    }
}

impl FromStr for ShipName {
    type Err = Error;

    /// Reads a length and any letters after it, in either case.
    fn from_str(text: &str) -> Result<Self, Error> {
        let text = text.trim();
        let digits = text.trim_end_matches(|character: char| character.is_ascii_alphabetic());
        let length = whole_number(digits.trim_end()).filter(|n| (1..=Size::MAX_SIDE).contains(n));
        let number = text[digits.len()..].bytes().try_fold(0, |number, letter| {
            let number = number * LETTERS + usize::from(letter.to_ascii_lowercase() - b'a') + 1;
            (number <= Fleet::MAX_SHIPS).then_some(number)
        });
        let (length, number) = length.zip(number).ok_or_else(|| Fault::Name(text.to_owned()))?;
        Ok(Self::new(length, number.checked_sub(1)))
    }
}

impl fmt::Display for ShipName {
    /// Writes the length, then any letters in lower case.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut name = self.length.to_string();
        if let Some(place) = self.place() {
            let letters = (place / LETTERS).checked_sub(1).into_iter().chain([place % LETTERS]);
            name.extend(letters.map(|letter| char::from(b'a' + letter as u8)));
        }
        f.pad(&name)
    }
}

impl fmt::Debug for ShipName {
    /// Writes the name as people do.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_name_of_the_largest_fleet_reads_back() {
        let names: Vec<ShipName> = Fleet::new(&[1; Fleet::MAX_SHIPS]).unwrap().names().collect();
        let written = [0, 25, 26, 52, 143].map(|place| names[place].to_string());
        assert_eq!(written, ["1a", "1z", "1aa", "1ba", "1en"]);
        assert!(names.iter().all(|name| name.to_string().parse() == Ok(*name)));
    }

    #[test]
    fn anything_else_is_refused() {
        for text in ["", "a", "0", "13", "-3", "3a1", "3é", "1eo", "3zzzzzzzzzzzzzzz", "Otter"] {
            let message = text.parse::<ShipName>().unwrap_err().to_string();
            assert!(message.contains("as in 3 or 3a"), "{message}");
        }
    }
}
