//! What is known of a secret, as simple statements that are settled either way.
//!
//! A statement is "this place holds this digit" or "there is an nth copy of this digit". A row's exact
//! matches count true statements of the first kind, and all its matches count those of the second.

use std::array::from_fn;
use std::ops::{BitAnd, BitOr, Sub};

use crate::mastermind::{Clue, Code, Rules, Size};

/// A bit for each digit, from 0 up.
pub(super) type DigitSet = u16;

/// The lowest bit of each digit's byte.
const EACH_DIGIT: u128 = u128::from_le_bytes([1; 16]);

/// A set of statements. Each word has a byte for each digit, with a bit for each place or each copy.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Statements {
    pub places: u128,
    pub copies: u128,
}

/// The statements that are known to be true, and those that are known to be false.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Knowledge {
    pub yes: Statements,
    pub no: Statements,
}

/// The lowest `count` bits of a byte, or all eight.
pub(super) fn low_bits(count: usize) -> u8 {
    ((1_u32 << count.min(u8::BITS as usize)) - 1) as u8
}

/// A word that has these `bits` for every digit.
pub(super) fn for_each_digit(bits: u8) -> u128 {
    EACH_DIGIT * u128::from(bits)
}

/// A word that has these `bits` for one `digit`.
pub(super) fn for_digit(digit: u8, bits: u8) -> u128 {
    u128::from(bits) << (u32::from(digit) * u8::BITS)
}

/// The bits that a `word` has for one `digit`.
pub(super) fn byte_of(word: u128, digit: u8) -> u8 {
    word.to_le_bytes()[usize::from(digit)]
}

impl Statements {
    /// Every statement about a code of `size`.
    pub fn all(size: Size) -> Self {
        let in_play = (1 << (size.digits() as u32 * u8::BITS)) - 1;
        let word = for_each_digit(low_bits(size.pegs())) & in_play;
        Self { places: word, copies: word }
    }

    /// Those that are true of `code`.
    pub fn of(code: Code) -> Self {
        Self::of_pegs(code.digits().iter().copied().enumerate())
    }

    /// Those that the guess of a `clue` makes.
    pub fn guessed(clue: Clue) -> Self {
        Self::of_pegs(clue.filled())
    }

    /// The one that the first place holds a 0.
    pub fn leading_zero() -> Self {
        Self { places: for_digit(0, 1), copies: 0 }
    }

    /// Those that are true of some `pegs`, each a place and its digit.
    fn of_pegs(pegs: impl Iterator<Item = (usize, u8)>) -> Self {
        let places = pegs.fold(0, |all, (place, digit)| all | for_digit(digit, 1 << place));
        Self { places, copies: as_copies(places) }
    }

    /// Only those about places.
    pub fn about_places(self) -> Self {
        Self { copies: 0, ..self }
    }

    /// Only those about copies.
    pub fn about_copies(self) -> Self {
        Self { places: 0, ..self }
    }

    /// Only those about one `digit`.
    pub fn about_digit(self, digit: u8) -> Self {
        let own = for_digit(digit, u8::MAX);
        self & Self { places: own, copies: own }
    }

    /// Only those about the digits that have copies in `other`.
    pub fn about_digits_of(self, other: Self) -> Self {
        let own = u128::from_le_bytes(
            other.copies.to_le_bytes().map(|bits| if bits == 0 { 0 } else { u8::MAX }),
        );
        self & Self { places: own, copies: own }
    }

    /// Only those about what one `place` holds.
    pub fn about_place(self, place: usize) -> Self {
        Self { places: self.places & for_each_digit(1 << place), copies: 0 }
    }

    /// The digits that they say a `place` holds.
    pub fn digits_at(self, place: usize) -> DigitSet {
        let bytes = self.places.to_le_bytes().into_iter().take(Size::MAX_DIGITS).enumerate();
        bytes.fold(0, |all, (digit, bits)| all | DigitSet::from(bits >> place & 1) << digit)
    }

    /// The places that they are about.
    pub fn places(self) -> impl Iterator<Item = usize> {
        (0..Size::MAX_PEGS).filter(move |&place| !self.about_place(place).is_empty())
    }

    /// How many there are.
    pub fn len(self) -> usize {
        // Most sets are of one kind, and without an instruction for it, counting is dear.
        let count = |word: u128| if word == 0 { 0 } else { word.count_ones() as usize };
        count(self.places) + count(self.copies)
    }

    /// Tells whether there are none.
    pub fn is_empty(self) -> bool {
        self.places | self.copies == 0
    }
}

/// As many copies of each digit as it has `places`.
fn as_copies(places: u128) -> u128 {
    let bytes = places.to_le_bytes();
    u128::from_le_bytes(from_fn(|digit| low_bits(bytes[digit].count_ones() as usize)))
}

impl Knowledge {
    /// What the rules say that goes without saying.
    pub fn start(size: Size, rules: Rules) -> Self {
        let later_copies = Statements::all(size).copies & !for_each_digit(1);
        let copies = if rules.no_repeats() { later_copies } else { 0 };
        Self { no: Statements { places: 0, copies }, ..Self::default() }
    }

    /// The statements that are settled either way.
    pub fn settled(self) -> Statements {
        self.yes | self.no
    }

    /// Tells whether some statement is both true and false.
    pub fn is_contradictory(self) -> bool {
        !(self.yes & self.no).is_empty()
    }

    /// Tells whether it is true of a code of which these are the true `statements`.
    pub fn fits(self, statements: Statements) -> bool {
        (self.yes - statements).is_empty() && (self.no & statements).is_empty()
    }

    /// This with something `new`, and with what goes without saying: that a place holds only one
    /// digit, that a digit in a place is in the code, and that one which isn't in the code is in no
    /// place. `all` is every statement.
    pub fn with(self, new: Self, all: Statements) -> Self {
        let (mut yes, mut no) = (self.yes | new.yes, self.no | new.no);
        if new.yes.places != 0 {
            yes.copies |= as_copies(yes.places);
            let (mut filled, mut crowded) = (0, 0);
            for bits in yes.places.to_le_bytes() {
                (filled, crowded) = (filled | bits, crowded | filled & bits);
            }
            no.places |= for_each_digit(filled) & !yes.places | for_each_digit(crowded);
        }
        for step in [1, 2, 4] {
            yes.copies |= yes.copies >> step & for_each_digit(u8::MAX >> step);
            no.copies |= no.copies << step & for_each_digit(u8::MAX << step);
        }
        no.places |= (no.copies & EACH_DIGIT) * u128::from(u8::MAX);
        Self { yes, no: no & all }
    }
}

impl BitOr for Knowledge {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self { yes: self.yes | other.yes, no: self.no | other.no }
    }
}

impl BitOr for Statements {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self { places: self.places | other.places, copies: self.copies | other.copies }
    }
}

impl BitAnd for Statements {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self { places: self.places & other.places, copies: self.copies & other.copies }
    }
}

impl Sub for Statements {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self { places: self.places & !other.places, copies: self.copies & !other.copies }
    }
}
