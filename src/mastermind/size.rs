//! The size of a Mastermind game: how many pegs a code has, and how many digits there are.

use std::fmt;
use std::str::FromStr;

use super::Error;
use crate::support::text::number_pair;

/// How many pegs a code has (1 to 8), and how many digits a peg can show (2 to 10).
///
/// ```
/// use parlour::mastermind::Size;
///
/// let size: Size = "4x6".parse()?;
/// assert_eq!((size.pegs(), size.digits(), size.code_count()), (4, 6, 1296));
/// # Ok::<(), parlour::mastermind::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(any(test, target_family = "wasm"), derive(serde::Serialize, serde::Deserialize))]
pub struct Size {
    pegs: u8,
    digits: u8,
}

impl Size {
    /// The brief's game: six pegs and ten digits.
    pub const BRIEF: Self = Self { pegs: 6, digits: 10 };
    /// The boxed game: four pegs and six colours.
    pub const CLASSIC: Self = Self { pegs: 4, digits: 6 };
    /// The most pegs in a code.
    pub(crate) const MAX_PEGS: usize = 8;
    /// The fewest digits in play.
    pub(crate) const MIN_DIGITS: usize = 2;
    /// The most digits in play.
    pub(crate) const MAX_DIGITS: usize = 10;

    /// Makes a size, if it is within the limits.
    pub fn new(pegs: usize, digits: usize) -> Result<Self, Error> {
        let fits = (1..=Self::MAX_PEGS).contains(&pegs)
            && (Self::MIN_DIGITS..=Self::MAX_DIGITS).contains(&digits);
        if !fits {
            return Err(Error::Size(format!("{pegs}x{digits}")));
        }
        Ok(Self { pegs: pegs as u8, digits: digits as u8 })
    }

    /// Makes a size for a constant, which doesn't compile unless it is within the limits.
    pub(crate) const fn known(pegs: usize, digits: usize) -> Self {
        assert!(matches!(
            (pegs, digits),
            (1..=Self::MAX_PEGS, Self::MIN_DIGITS..=Self::MAX_DIGITS)
        ));
        Self { pegs: pegs as u8, digits: digits as u8 }
    }

    /// How many pegs a code has.
    pub const fn pegs(self) -> usize {
        self.pegs as usize
    }

    /// How many digits there are, from 0 up.
    pub const fn digits(self) -> usize {
        self.digits as usize
    }

    /// How many different codes there are.
    pub const fn code_count(self) -> usize {
        self.digits().pow(self.pegs as u32)
    }
}

impl FromStr for Size {
    type Err = Error;

    /// Reads `PEGSxDIGITS`.
    fn from_str(text: &str) -> Result<Self, Error> {
        let size = number_pair(text).and_then(|(pegs, digits)| Self::new(pegs, digits).ok());
        size.ok_or_else(|| Error::Size(text.to_owned()))
    }
}

impl fmt::Display for Size {
    /// Writes `PEGSxDIGITS`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}x{}", self.pegs, self.digits))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_limits_are_exact() {
        for text in ["1x2", "8x10"] {
            assert_eq!(text.parse::<Size>().unwrap().to_string(), text);
        }
        for text in ["0x6", "9x6", "4x1", "4x11", "4", "260x6", "99999999999999999999999x6"] {
            assert_eq!(text.parse::<Size>(), Err(Error::Size(text.to_owned())));
        }
    }
}
