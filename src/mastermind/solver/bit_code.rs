//! Codes as pairs of bit sets, so that scoring a guess is two population counts.
//!
//! Each bit is a *mark*: one fact about a code, such as "the second peg holds a 7".

use crate::mastermind::{Clue, Code, Rules, Size};

/// The most pegs that a code has.
pub const MAX_PEGS: usize = Size::MAX_PEGS;
/// The most parts that [`part`] numbers.
pub const MAX_PARTS: usize = part(MAX_PEGS, MAX_PEGS) + 1;

/// The number of bits in a word.
pub const WORD: usize = u64::BITS as usize;
/// A mark that no code has, for the pegs and lanes that are only padding.
pub const NO_MARK: u8 = 63;

/// How many copies of each digit have marks of their own, in a wide layout with repeats.
const WIDE_COPIES: usize = 6;
/// The first of the two marks after those. All digits share them, for their later copies.
const SHARED_COPY: u64 = 1 << (WIDE_COPIES * Size::MAX_DIGITS);

/// The highest bit of every byte.
const HIGH_BITS: u64 = u64::from_ne_bytes([0x80; MAX_PEGS]);

/// What stands among [`Digits`] for an empty hole. It matches no digit.
pub const HOLE: u8 = Size::MAX_DIGITS as u8;

/// A code's digits from the left, padded with zeros.
pub type Digits = [u8; MAX_PEGS];

/// The number of the part whose secrets share `common` digits with the guess, `exact` in place.
pub const fn part(common: usize, exact: usize) -> usize {
    common * (common + 1) / 2 + exact
}

/// The numbers of the bits that are set in `bits`, ascending.
#[inline(always)]
pub fn ones(mut bits: u64) -> impl ExactSizeIterator<Item = usize> {
    (0..bits.count_ones()).map(move |_| {
        let lowest = bits.trailing_zeros() as usize;
        bits &= bits - 1;
        lowest
    })
}

/// The numbers of a code's marks of one set, padded with [`NO_MARK`].
pub fn listed(marks: u64) -> [u8; MAX_PEGS] {
    let mut rest = marks;
    std::array::from_fn(|_| {
        let lowest = (rest | 1 << NO_MARK).trailing_zeros() as u8;
        rest &= rest.wrapping_sub(1);
        lowest
    })
}

/// A code as two sets of marks, one mark of each set for each peg.
///
/// Each set fits a word, unless the layout [is wide](Layout::is_wide). They compare as the
/// codes do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct BitCode {
    /// Says "this peg holds this digit". Two codes share one for each exact match.
    pub places: u64,
    /// Says "there is an nth copy of this digit". Two codes share one for each match of any kind.
    pub copies: u64,
}

impl BitCode {
    /// The number of exact and partial matches together.
    #[inline(always)]
    pub fn common(self, other: Self) -> usize {
        (self.copies & other.copies).count_ones() as usize
    }

    /// Whether it has so many copies of a digit that some take shared marks. Two such codes of
    /// different digits seem to have more in [common](Self::common) than they do.
    pub fn is_lopsided(self, layout: Layout) -> bool {
        layout.is_wide && self.copies >= SHARED_COPY
    }
}

/// Which bit stands for which mark, in a game of one size and its rules.
#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub pegs: usize,
    pub digits: usize,
    pub rules: Rules,
    /// The fewest digits that a guess and a secret can have in common.
    pub fewest_common: u8,
    /// Whether there are more marks of the places than a word holds beside [`NO_MARK`].
    ///
    /// The places are then the digits themselves, a byte for each peg. Without repeats the copies
    /// are a bit for each digit, and a guess that breaks the rule still scores truly, as no secret
    /// has a second copy to match. With repeats, a few codes are [lopsided](BitCode::is_lopsided).
    pub is_wide: bool,
}

impl Layout {
    /// The layout for `size` and `rules`.
    pub fn new(size: Size, rules: Rules) -> Self {
        let (pegs, digits) = (size.pegs(), size.digits());
        let fewest_common = rules.fewest_matches(size) as u8;
        Self { pegs, digits, rules, fewest_common, is_wide: pegs * digits > NO_MARK.into() }
    }

    /// How many digits `peg` can hold, once those before it are filled, counting any leading zero.
    pub fn choices(self, peg: usize) -> usize {
        if self.rules.no_repeats() { self.digits - peg } else { self.digits }
    }

    /// The number of codes that the rules allow.
    pub fn codes(self) -> usize {
        self.rules.code_count(Size::known(self.pegs, self.digits))
    }

    /// The part into which `guess` puts `secret`.
    #[inline(always)]
    pub fn part_of(self, guess: BitCode, secret: BitCode) -> usize {
        let (common, exact) = self.matches(guess, secret);
        part(common, exact)
    }

    /// The matches of any kind between `guess` and `secret`, and the exact ones.
    #[inline(always)]
    pub fn matches(self, guess: BitCode, secret: BitCode) -> (usize, usize) {
        if !self.is_wide {
            return (guess.common(secret), (guess.places & secret.places).count_ones() as usize);
        }
        // Any difference between two digits carries into the high bit of their byte.
        let differing = ((guess.places ^ secret.places) + !HIGH_BITS) & HIGH_BITS;
        // Shared marks stand for the same digit only if all of that digit's own marks match too.
        let own = (guess.copies & secret.copies & (SHARED_COPY - 1)).count_ones() as usize;
        let common = if own < WIDE_COPIES { own } else { guess.common(secret) };
        (common, self.pegs - differing.count_ones() as usize)
    }

    /// The part that holds the guess itself, which is also the last.
    pub fn winning_part(self) -> usize {
        part(self.pegs, self.pegs)
    }

    /// The bit of `places` for digit 0 on `peg`. The first peg has the highest bits.
    /// The layout is not wide.
    pub fn first_place(self, peg: usize) -> usize {
        (self.pegs - 1 - peg) * self.digits
    }

    /// How many bits of `copies` each digit has.
    pub fn most_copies(self) -> usize {
        match (self.is_wide, self.rules.no_repeats()) {
            (false, _) => self.pegs,
            (true, false) => WIDE_COPIES,
            (true, true) => 1,
        }
    }

    /// The bit of `copies` for the first copy of each digit.
    pub fn first_copies(self) -> u64 {
        (0..self.digits).fold(0, |bits, digit| bits | 1 << (digit * self.most_copies()))
    }

    /// All the bits of `copies` that stand for `digit`.
    pub fn copies_of(self, digit: u8) -> u64 {
        ((1 << self.most_copies()) - 1) << (usize::from(digit) * self.most_copies())
    }

    /// Puts `digit` on `peg`, which is empty so far.
    #[inline(always)]
    pub fn put(self, marks: BitCode, peg: usize, digit: u8) -> BitCode {
        let digit = usize::from(digit);
        if self.is_wide {
            let place = (digit as u64) << (u8::BITS as usize * (MAX_PEGS - 1 - peg));
            let is_full = !marks.copies & self.copies_of(digit as u8) == 0;
            let next_copy = match self.rules.no_repeats() {
                true => 1 << digit,
                false if is_full => marks.copies + SHARED_COPY,
                false => marks.copies + (1 << (digit * WIDE_COPIES)),
            };
            return BitCode { places: marks.places | place, copies: marks.copies | next_copy };
        }
        // A digit's copies are a run of ones, so adding one carries into the first clear bit.
        let next_copy = marks.copies + (1 << (digit * self.pegs));
        BitCode {
            places: marks.places | 1 << (self.first_place(peg) + digit),
            copies: marks.copies | next_copy,
        }
    }

    /// The code with these digits.
    pub fn encode(self, digits: &[u8]) -> BitCode {
        (0..self.pegs).fold(BitCode::default(), |marks, peg| self.put(marks, peg, digits[peg]))
    }

    /// The guess of `clue`, whose empty holes have no marks.
    pub fn encode_clue(self, clue: Clue) -> BitCode {
        let marks =
            clue.filled().fold(BitCode::default(), |it, (peg, digit)| self.put(it, peg, digit));
        let places =
            if self.is_wide { u64::from_be_bytes(digits_with_holes(clue)) } else { marks.places };
        BitCode { places, ..marks }
    }

    /// Where the code with these `digits` stands, ascending, among all that the rules allow and those
    /// with a leading zero.
    pub fn index_of(self, digits: &Digits) -> usize {
        let digits = &digits[..self.pegs];
        if !self.rules.no_repeats() {
            return digits.iter().fold(0, |index, &digit| index * self.digits + usize::from(digit));
        }
        digits.iter().enumerate().fold(0, |index, (peg, &digit)| {
            let taken_below = digits[..peg].iter().filter(|&&taken| taken < digit).count();
            index * self.choices(peg) + usize::from(digit) - taken_below
        })
    }

    /// The digits of the code with these places.
    pub fn digits_of(self, places: u64) -> Digits {
        if self.is_wide {
            return places.to_be_bytes();
        }
        // The last peg has the lowest mark, and is pushed furthest from the first byte.
        let (mut rest, mut bytes) = (places, 0_u64);
        for _ in 0..self.pegs {
            bytes = bytes << u8::BITS | u64::from(rest.trailing_zeros() as u8);
            rest >>= self.digits;
        }
        bytes.to_le_bytes()
    }
}

/// The guess of `clue`, with [`HOLE`] for each empty hole.
pub fn digits_with_holes(clue: Clue) -> Digits {
    std::array::from_fn(|peg| clue.pegs().get(peg).map_or(0, |digit| digit.unwrap_or(HOLE)))
}

/// The code of `size` that has these places.
pub fn code_of(places: u64, size: Size) -> Code {
    let digits = Layout::new(size, Rules::USUAL).digits_of(places);
    Code::from_fn(size, |peg| digits[peg])
}
