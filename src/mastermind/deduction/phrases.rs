//! The parts that the coach's sentences are made of: digits, rows, places and claims.

use super::claim::{Claim, digits_of};
use super::knowledge::{DigitSet, Statements, byte_of};
use crate::mastermind::Size;
use crate::support::text::{enumerated, number_word};

/// The words for the first eight of anything.
const ORDINALS: [&str; Size::MAX_PEGS] =
    ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"];

/// What the digits are called.
#[derive(Clone, Debug)]
pub(crate) struct Names {
    digits: Vec<String>,
    /// What one peg shows, such as `digit` or `colour`.
    noun: &'static str,
}

impl Names {
    /// Takes the name of each digit from 0 up, and the `noun` for any.
    pub(crate) fn new(digits: Vec<String>, noun: &'static str) -> Self {
        Self { digits, noun }
    }

    /// What one peg shows.
    pub(super) fn noun(&self) -> &str {
        self.noun
    }

    /// Names a digit.
    pub(super) fn digit(&self, digit: u8) -> &str {
        self.digits.get(usize::from(digit)).map_or("?", String::as_str)
    }

    /// Words so many copies of a digit, as in `two 3s`.
    pub(super) fn copies(&self, digit: u8, count: usize) -> String {
        let name = self.digit(digit);
        let is_letter = name.len() == 1 && name.chars().all(char::is_alphabetic);
        let ending = [["s", "'s"][usize::from(is_letter)], ""][usize::from(count == 1)];
        format!("{} {name}{ending}", number_word(count))
    }

    /// Words so many pegs by what they show, as in `two digits`.
    pub(super) fn pegs(&self, count: usize) -> String {
        several(count, self.noun)
    }

    /// Lists the copies that some `statements` are about, as in `3, two 4s and a second 5`.
    pub(super) fn listed_copies(&self, statements: Statements) -> String {
        let name = |digit| {
            let bits = byte_of(statements.copies, digit);
            Some(match (bits.count_ones() as usize, bits.trailing_zeros() as usize) {
                (0, _) => return None,
                (1, 0) => self.digit(digit).to_owned(),
                (1, before) => format!("a {} {}", ORDINALS[before], self.digit(digit)),
                (count, 0) => self.copies(digit, count),
                (count, _) => self.copies(digit, count).replacen(' ', " more ", 1),
            })
        };
        let digits = 0..self.digits.len() as u8;
        // "A second 3 and 5" would read as a second of each.
        let (first, later): (Vec<u8>, Vec<u8>) =
            digits.partition(|&digit| byte_of(statements.copies, digit) & 1 == 1);
        enumerated(&Vec::from_iter(first.into_iter().chain(later).filter_map(name)), "and")
    }

    /// Says all of some `claims` in one clause.
    pub(crate) fn stated(&self, claims: &[Claim]) -> String {
        let mut parts = self.stated_counts(claims);
        let mut groups: Vec<(Claim, Vec<usize>)> = Vec::new();
        for &claim in claims {
            let (place, alike) = match claim {
                Claim::Is { place, digit } => (place, Claim::Is { place: 0, digit }),
                Claim::IsNot { place, digits } => (place, Claim::IsNot { place: 0, digits }),
                _ => continue,
            };
            match groups.iter_mut().find(|(own, _)| *own == alike) {
                Some((_, places)) => places.push(place),
                None => groups.push((alike, vec![place])),
            }
        }
        parts.extend(groups.into_iter().map(|(claim, places)| {
            let (verb, places) = (is_or_are(places.len()), numbered("place", places));
            match claim {
                Claim::IsNot { digits, .. } => {
                    format!("{places} {verb}n't {}", self.any_of(digits))
                }
                Claim::Is { digit, .. }
                | Claim::AtLeast { digit, .. }
                | Claim::AtMost { digit, .. } => {
                    format!("{places} {verb} {}", self.digit(digit))
                }
            }
        }));
        clauses(parts)
    }

    /// Says a `claim` that is supposed. One that leaves a place few digits names those.
    pub(super) fn supposed(&self, claim: Claim, size: Size) -> String {
        match (claim, claim.negated(size)) {
            (Claim::IsNot { .. }, Claim::IsNot { place, digits }) => {
                format!("place {} is {}", place + 1, self.any_of(digits))
            }
            _ => self.stated(&[claim]),
        }
    }

    /// Lists some `digits` as alternatives.
    fn any_of(&self, digits: DigitSet) -> String {
        enumerated(&Vec::from_iter(digits_of(digits).map(|digit| self.digit(digit))), "or")
    }

    /// The clauses for those of some `claims` that are about counts.
    fn stated_counts(&self, claims: &[Claim]) -> Vec<String> {
        let (mut present, mut absent, mut least, mut most) =
            (Vec::new(), 0, Vec::new(), Vec::new());
        for &claim in claims {
            match claim {
                Claim::AtLeast { digit, count: 1 } => present.push(self.digit(digit)),
                Claim::AtMost { digit, count: 0 } => absent |= 1 << digit,
                Claim::AtLeast { digit, count } => least.push(self.copies(digit, count)),
                Claim::AtMost { digit, count } => most.push(self.copies(digit, count)),
                Claim::Is { .. } | Claim::IsNot { .. } => {}
            }
        }
        let there = |bound: &str, copies: Vec<String>| {
            let verb = if copies.first()?.starts_with("one ") { "is" } else { "are" };
            Some(format!("there {verb} {bound} {}", enumerated(&copies, "and")))
        };
        let parts = [
            (!present.is_empty()).then(|| {
                format!(
                    "{} {} in the secret",
                    enumerated(&present, "and"),
                    is_or_are(present.len())
                )
            }),
            there("at least", least),
            (absent != 0).then(|| format!("there is no {}", self.any_of(absent))),
            there("at most", most),
        ];
        parts.into_iter().flatten().collect()
    }
}

/// Joins clauses, with a comma before the last if any has a list of its own.
fn clauses(mut parts: Vec<String>) -> String {
    let has_list = parts.iter().any(|part| part.contains(" and ") || part.contains(" or "));
    if let [.., before, _] = &mut parts[..]
        && has_list
    {
        before.push(',');
    }
    enumerated(&parts, "and")
}

/// Names the pegs of a row that some `statements` are about, as in `its first and third`.
pub(super) fn its_pegs(statements: Statements) -> String {
    format!(
        "its {}",
        enumerated(&Vec::from_iter(statements.places().map(|place| ORDINALS[place])), "and")
    )
}

/// Names the places that some `statements` are about.
pub(super) fn places(statements: Statements) -> String {
    numbered("place", statements.places())
}

/// The verb that agrees with so many things.
fn is_or_are(count: usize) -> &'static str {
    if count == 1 { "is" } else { "are" }
}

/// Words so many of a `thing`, as in `two places`.
pub(super) fn several(count: usize, thing: &str) -> String {
    format!("{} {thing}{}", number_word(count), if count == 1 { "" } else { "s" })
}

/// Names rows or places by their `indices`, as in `rows 2 and 3`.
pub(crate) fn numbered(thing: &str, indices: impl IntoIterator<Item = usize>) -> String {
    let numbers = Vec::from_iter(indices.into_iter().map(|index| (index + 1).to_string()));
    format!("{thing}{} {}", if numbers.len() == 1 { "" } else { "s" }, enumerated(&numbers, "and"))
}
