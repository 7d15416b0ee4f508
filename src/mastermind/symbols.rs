//! Other spellings of the digits, for a real set of coloured pegs or a book that counts from 1.

use super::{Code, Error, Size};

/// What may stand between two symbols of a code, beside spaces.
const SEPARATORS: [char; 2] = [',', '-'];

/// The characters that stand for the digits of one size. Letters are read in either case.
///
/// ```
/// use parlour::mastermind::{Size, Symbols};
///
/// let colours = Symbols::new("RGBYOP", Size::CLASSIC)?;
/// let code = colours.parse("rrgp")?;
/// assert_eq!(code.digits(), [0, 0, 1, 5]);
/// assert_eq!(colours.spell(code), "RRGP");
/// # Ok::<(), parlour::mastermind::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Symbols {
    symbols: Vec<char>,
    size: Size,
}

impl Symbols {
    /// The initials of ten colours, those of the boxed game first.
    pub(crate) const COLOURS: &str = "RGBYOPWKCM";
    /// What stands for a hole that a guess leaves empty.
    pub(crate) const HOLE: char = '_';

    /// Takes one letter or digit from `text` for each digit of `size`, from 0 up.
    pub fn new(text: &str, size: Size) -> Result<Self, Error> {
        let symbols = Self { symbols: text.chars().collect(), size };
        let is_usable = |(digit, &symbol): (usize, &char)| {
            symbol.is_alphanumeric() && symbols.digit_of(symbol) == Some(digit as u8)
        };
        if symbols.symbols.len() != size.digits()
            || !symbols.symbols.iter().enumerate().all(is_usable)
        {
            return Err(Error::Symbols { found: text.to_owned(), digits: size.digits() });
        }
        Ok(symbols)
    }

    /// The plain spelling, in which each digit stands for itself.
    pub fn digits(size: Size) -> Self {
        Self { symbols: ('0'..='9').take(size.digits()).collect(), size }
    }

    /// Reads a code, with or without commas, spaces or hyphens between its symbols.
    pub fn parse(&self, text: &str) -> Result<Code, Error> {
        let digits: Option<Vec<u8>> = self.parse_with_holes(text)?.into_iter().collect();
        Code::new(&digits.ok_or_else(|| self.unknown(Self::HOLE))?, self.size)
    }

    /// Reads any number of pegs in the same way. An empty [hole](Self::HOLE) is `None`.
    pub(crate) fn parse_with_holes(&self, text: &str) -> Result<Vec<Option<u8>>, Error> {
        let text = text.trim();
        if let Some(stray) = SEPARATORS.iter().find(|&&c| text.starts_with(c) || text.ends_with(c))
        {
            return Err(self.unknown(stray));
        }
        let peg = |symbol| match symbol {
            Self::HOLE => Ok(None),
            _ => self.digit_of(symbol).map(Some).ok_or_else(|| self.unknown(symbol)),
        };
        text.chars().filter(|it| !it.is_whitespace() && !SEPARATORS.contains(it)).map(peg).collect()
    }

    /// The size of the game.
    pub(super) fn size(&self) -> Size {
        self.size
    }

    /// Spells a code. A digit that has no symbol, in a code of another size, is spelled `?`.
    pub fn spell(&self, code: Code) -> String {
        code.digits().iter().map(|&digit| self.symbol(digit)).collect()
    }

    /// Spells one digit.
    pub(crate) fn symbol(&self, digit: u8) -> char {
        self.symbols.get(usize::from(digit)).copied().unwrap_or('?')
    }

    /// The error for a symbol that isn't one of these.
    pub(super) fn unknown(&self, symbol: impl ToString) -> Error {
        Error::Digit { found: symbol.to_string(), allowed: self.symbols.iter().collect() }
    }

    /// Finds the digit that `symbol` stands for.
    fn digit_of(&self, symbol: char) -> Option<u8> {
        let is_same = |known: &char| known.to_lowercase().eq(symbol.to_lowercase());
        self.symbols.iter().position(is_same).map(|digit| digit as u8)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn symbols_must_be_as_many_as_the_digits_and_all_different() {
        for text in ["RGBYO", "RGBYOPW", "RGBYOr", "RGB YO", "RGBYO=", "RGBYO\u{1b}"] {
            assert!(Symbols::new(text, Size::CLASSIC).is_err(), "{text}");
        }
    }

    #[test]
    fn separators_may_stand_between_symbols_and_nowhere_else() {
        let colours = Symbols::new("RGBYOP", Size::CLASSIC).unwrap();
        for text in ["r,g,b,y", "R-G-B-Y", " r g\tb y ", "R, G, B, Y", "RG-BY"] {
            assert_eq!(colours.parse(text).unwrap().digits(), [0, 1, 2, 3], "{text}");
        }
        for text in ["-R,G,B,Y", "R,G,B,Y, ", "R,G,,B", "R.G.B.Y"] {
            assert!(colours.parse(text).is_err(), "{text}");
        }
    }

    #[test]
    fn a_book_may_count_from_one() {
        let book = Symbols::new("123456", Size::CLASSIC).unwrap();
        assert_eq!(book.parse("1122").unwrap().digits(), [0, 0, 1, 1]);
        assert_eq!(book.parse("0122").unwrap_err().to_string(), "\"0\" is not one of 123456");
    }
}
