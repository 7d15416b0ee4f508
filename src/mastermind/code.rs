//! A Mastermind code: the row of digits that a secret or a guess is.

use std::fmt;

use super::{Error, Size, Symbols};
use crate::support::glibc::GlibcRand;

/// A secret or a guess: a fixed array of digits. Codes of one size are ordered as numbers are.
///
/// ```
/// use parlour::mastermind::{Code, Size};
///
/// let code = Code::parse("0 2 2 7 7 6", Size::BRIEF)?;
/// assert_eq!(code.digits(), [0, 2, 2, 7, 7, 6]);
/// assert_eq!(code, Code::from_seed(144, Size::BRIEF));
/// # Ok::<(), parlour::mastermind::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(any(test, target_family = "wasm"), derive(serde::Serialize, serde::Deserialize))]
pub struct Code {
    digits: [u8; Size::MAX_PEGS],
    pegs: u8,
}

impl Code {
    /// Makes a code from its digits, if they fit `size`.
    pub fn new(digits: &[u8], size: Size) -> Result<Self, Error> {
        if digits.len() != size.pegs() {
            return Err(Error::Length { found: digits.len(), wanted: size.pegs() });
        }
        if let Some(digit) = digits.iter().find(|&&digit| usize::from(digit) >= size.digits()) {
            return Err(Symbols::digits(size).unknown(digit));
        }
        Ok(Self::from_fn(size, |peg| digits[peg]))
    }

    /// Reads a code of plain digits, with or without commas, spaces or hyphens between them.
    /// [`Symbols`] reads other spellings.
    pub fn parse(text: &str, size: Size) -> Result<Self, Error> {
        Symbols::digits(size).parse(text)
    }

    /// Draws the secret that C draws with `rand() % digits` after `srand(seed)` on Linux.
    pub fn from_seed(seed: u32, size: Size) -> Self {
        let mut generator = GlibcRand::new(seed);
        Self::from_fn(size, |_| generator.below(size.digits() as u32) as u8)
    }

    /// Lists every code of `size`, in ascending order.
    pub fn all(size: Size) -> impl ExactSizeIterator<Item = Self> + Clone {
        (0..size.code_count()).map(move |index| Self::from_index(index, size))
    }

    /// Gives the code at `index` in the ascending order of all codes of `size`.
    pub(crate) fn from_index(mut index: usize, size: Size) -> Self {
        let mut code = Self::from_fn(size, |_| 0);
        for digit in code.digits[..size.pegs()].iter_mut().rev() {
            *digit = (index % size.digits()) as u8;
            index /= size.digits();
        }
        code
    }

    /// Builds a code peg by peg, from digits that are known to fit `size`.
    pub(crate) fn from_fn(size: Size, mut digit_at: impl FnMut(usize) -> u8) -> Self {
        let digits = std::array::from_fn(|peg| if peg < size.pegs() { digit_at(peg) } else { 0 });
        Self { digits, pegs: size.pegs() as u8 }
    }

    /// The digits, from the first peg to the last.
    pub fn digits(&self) -> &[u8] {
        &self.digits[..usize::from(self.pegs)]
    }

    /// The first digit that comes a second time, if any does.
    pub(crate) fn repeated_digit(&self) -> Option<u8> {
        let digits = self.digits();
        (1..digits.len()).find(|&peg| digits[..peg].contains(&digits[peg])).map(|peg| digits[peg])
    }

    /// Passes the code on if it fits `size`, which may not be the size that it was made for.
    pub(crate) fn fitting(self, size: Size) -> Result<Self, Error> {
        Self::new(self.digits(), size)
    }
}

impl fmt::Display for Code {
    /// Writes the digits with nothing between them.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.digits().iter().map(|digit| char::from(b'0' + digit)).collect::<String>())
    }
}

impl fmt::Debug for Code {
    /// Writes the digits alone, without the unused pegs.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Code({self})")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn seeds_give_the_secrets_of_a_c_program() {
        let known = [(144, "022776"), (333333, "544489"), (0, "367535"), (-5, "519821")];
        for (seed, secret) in known {
            assert_eq!(Code::from_seed(i32::cast_unsigned(seed), Size::BRIEF).to_string(), secret);
        }
    }

    #[test]
    fn all_codes_come_once_and_in_order() {
        let codes: Vec<Code> = Code::all(Size::CLASSIC).collect();
        assert!(codes.windows(2).all(|pair| pair[0] < pair[1]));
        assert_eq!((codes.len(), codes[7].to_string()), (1296, "0011".to_owned()));
    }

    #[test]
    fn a_code_that_does_not_fit_says_why() {
        let message = |digits| Code::new(digits, Size::CLASSIC).unwrap_err().to_string();
        assert_eq!(message(&[0, 1, 2]), "a code has 4 pegs at this size, not 3");
        assert_eq!(message(&[0, 1, 2, 6]), "\"6\" is not one of 012345");
    }
}
