//! The colour of a tile.

/// The colour of a tile or of a can of paint: one of the brief's four, or one of an ant's sixteen.
///
/// ```
/// use parlour::robots::Colour;
///
/// assert_eq!((Colour::RED.index(), Colour::RED.symbol()), (1, '2'));
/// assert_eq!(Colour::from_index(15).map(Colour::symbol), Some('g'));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(any(test, target_family = "wasm"), derive(serde::Serialize, serde::Deserialize))]
pub struct Colour(u8);

impl Colour {
    /// The brief's colour 1.
    pub const WHITE: Self = Self(0);
    /// The brief's colour 2.
    pub const RED: Self = Self(1);
    /// The brief's colour 3.
    pub const GREEN: Self = Self(2);
    /// The brief's colour 4.
    pub const BLUE: Self = Self(3);
    /// How many colours there are.
    pub const COUNT: usize = 16;
    /// The colours that a robot's can may hold, in the brief's order.
    pub(super) const PAINTS: [Self; 4] = [Self::WHITE, Self::RED, Self::GREEN, Self::BLUE];
    /// How many colours print as digits; the rest print as letters.
    const DIGITS: u8 = 9;

    /// The colour at `index`, counting from 0 for white, if that is below [`Colour::COUNT`].
    pub const fn from_index(index: usize) -> Option<Self> {
        if index < Self::COUNT { Some(Self(index as u8)) } else { None }
    }

    /// Every colour, in order.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT).map(Self::wrapping)
    }

    /// The colour at `index`, counting round and round the colours.
    pub(super) const fn wrapping(index: usize) -> Self {
        Self((index % Self::COUNT) as u8)
    }

    /// The colour's place, from 0 for white. The brief's number for it is one more.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The character that stands for the colour on a printed board: `1` to `9`, then `a` to `g`.
    pub const fn symbol(self) -> char {
        self.ascii() as char
    }

    /// The symbol as a byte. It is computed and not looked up, so a row converts a vector at a time.
    pub(crate) const fn ascii(self) -> u8 {
        self.0 + if self.0 < Self::DIGITS { b'1' } else { b'a' - Self::DIGITS }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn colours_print_as_digits_then_letters() {
        let symbols: String = (0..99).filter_map(Colour::from_index).map(Colour::symbol).collect();
        assert_eq!(symbols, "123456789abcdefg");
    }
}
