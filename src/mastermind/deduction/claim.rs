//! One thing that can be learnt about a secret.

use crate::mastermind::{Code, Size};

use super::knowledge::{DigitSet, Knowledge, Statements, byte_of, for_digit, low_bits};

/// A statement about the secret. Places count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(any(test, target_family = "wasm"), derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Claim {
    /// This place holds this digit.
    #[non_exhaustive]
    Is { place: usize, digit: u8 },
    /// This place holds none of some digits.
    #[non_exhaustive]
    IsNot {
        place: usize,
        /// A bit for each of them, from 0 up.
        digits: u16,
    },
    /// The digit comes at least so many times.
    #[non_exhaustive]
    AtLeast { digit: u8, count: usize },
    /// The digit comes at most so many times.
    #[non_exhaustive]
    AtMost { digit: u8, count: usize },
}

impl Claim {
    /// Tells whether it is true of `code`.
    pub fn holds(self, code: Code) -> bool {
        self.knowledge().fits(Statements::of(code))
    }

    /// Tells whether it alone shows that `place` can't hold `digit`.
    pub fn rules_out(self, place: usize, digit: u8) -> bool {
        match self {
            Self::Is { place: own, digit: held } => own == place && held != digit,
            Self::IsNot { place: own, digits } => {
                own == place && digits_of(digits).any(|it| it == digit)
            }
            Self::AtMost { digit: own, count } => own == digit && count == 0,
            Self::AtLeast { .. } => false,
        }
    }

    /// The fewest claims that say all of `known`: those on counts, and then those on places.
    pub(super) fn all_of(known: Knowledge) -> Vec<Self> {
        let (yes, no, mut claims) = (known.yes, known.no, Vec::new());
        for digit in 0..Size::MAX_DIGITS as u8 {
            let [there, missing] =
                [yes, no].map(|it| Some(byte_of(it.copies, digit)).filter(|&it| it != 0));
            claims.extend(
                there.map(|bits| Self::AtLeast { digit, count: bits.ilog2() as usize + 1 }),
            );
            claims.extend(
                missing.map(|bits| Self::AtMost { digit, count: bits.trailing_zeros() as usize }),
            );
        }
        for place in known.settled().places() {
            claims.push(match digits_of(yes.digits_at(place)).next() {
                Some(digit) => Self::Is { place, digit },
                None => Self::IsNot { place, digits: no.digits_at(place) },
            });
        }
        claims
    }

    /// Each claim that settles just one of some `open` statements, either way.
    pub(super) fn each_about(open: Statements) -> impl Iterator<Item = Self> {
        let bits = |word: u128| {
            let each = (0..Size::MAX_DIGITS as u8)
                .flat_map(|digit| (0..Size::MAX_PEGS).map(move |bit| (digit, bit)));
            each.filter(move |&(digit, bit)| byte_of(word, digit) >> bit & 1 == 1)
        };
        let counts = bits(open.copies).flat_map(|(digit, count)| {
            [Self::AtLeast { digit, count: count + 1 }, Self::AtMost { digit, count }]
        });
        counts.chain(bits(open.places).flat_map(|(digit, place)| {
            [Self::Is { place, digit }, Self::IsNot { place, digits: 1 << digit }]
        }))
    }

    /// The statements that it settles outright.
    pub(super) fn knowledge(self) -> Knowledge {
        let mut known = Knowledge::default();
        match self {
            Self::Is { place, digit } => known.yes.places = for_digit(digit, 1 << place),
            Self::IsNot { place, digits } => {
                known.no.places = digits_of(digits).map(|digit| for_digit(digit, 1 << place)).sum();
            }
            Self::AtLeast { digit, count } => known.yes.copies = for_digit(digit, low_bits(count)),
            Self::AtMost { digit, count } => known.no.copies = for_digit(digit, !low_bits(count)),
        }
        known
    }

    /// The claim that is true just when this one isn't, in a game of `size`.
    pub(super) fn negated(self, size: Size) -> Self {
        match self {
            Self::Is { place, digit } => Self::IsNot { place, digits: 1 << digit },
            Self::IsNot { place, digits } if digits.is_power_of_two() => {
                Self::Is { place, digit: digits.ilog2() as u8 }
            }
            Self::IsNot { place, digits } => {
                Self::IsNot { place, digits: digits ^ ((1 << size.digits()) - 1) }
            }
            Self::AtLeast { digit, count } => Self::AtMost { digit, count: count - 1 },
            Self::AtMost { digit, count } => Self::AtLeast { digit, count: count + 1 },
        }
    }

    /// The indices of those `earlier` claims that it follows from at a glance. There are none if it
    /// follows from the rules alone.
    pub(super) fn sources(self, earlier: &[Self]) -> Vec<usize> {
        let first = |test: &dyn Fn(Self) -> bool| earlier.iter().position(|&claim| test(claim));
        match self {
            Self::Is { .. } => first(&|it| it == self).into_iter().collect(),
            Self::IsNot { place, digits } => digits_of(digits)
                .filter_map(|digit| first(&|it| it.rules_out(place, digit)))
                .collect(),
            Self::AtMost { digit, count } => Vec::from_iter(first(
                &|it| matches!(it, Self::AtMost { digit: d, count: c } if d == digit && c <= count),
            )),
            Self::AtLeast { digit, count } => {
                let stated = first(
                    &|it| matches!(it, Self::AtLeast { digit: d, count: c } if d == digit && c >= count),
                );
                let is_placed = |&index: &usize| matches!(earlier[index], Self::Is { digit: d, .. } if d == digit);
                stated.map_or_else(
                    || (0..earlier.len()).filter(is_placed).take(count).collect(),
                    |it| vec![it],
                )
            }
        }
    }
}

/// Lists a set of digits, ascending.
pub(super) fn digits_of(digits: DigitSet) -> impl Iterator<Item = u8> + Clone {
    (0..Size::MAX_DIGITS as u8).filter(move |digit| digits >> digit & 1 == 1)
}
