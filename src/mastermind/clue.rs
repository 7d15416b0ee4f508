//! A row that may say less than a whole one: with holes left empty, or without its partial matches.

use super::feedback::count_matches;
use super::notation::{self, Reading};
use super::{Code, Error, Feedback, Row, Size, Symbols};

/// A guess and what is known of its feedback. Every [`Row`] is one.
///
/// An empty hole matches nothing. Some puzzles tell only the exact matches.
///
/// ```
/// use parlour::mastermind::{Clue, Code, Size, Symbols};
///
/// let size = Size::CLASSIC;
/// let clue = Clue::parse("00__", "1,?", &Symbols::digits(size))?;
/// assert_eq!(clue, Clue::new(&[Some(0), Some(0), None, None], 1, None, size)?);
/// assert!(clue.allows(Code::parse("0120", size)?));
/// assert!(!clue.allows(Code::parse("0012", size)?));
/// # Ok::<(), parlour::mastermind::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(any(test, target_family = "wasm"), derive(serde::Serialize, serde::Deserialize))]
pub struct Clue {
    pegs: [Option<u8>; Size::MAX_PEGS],
    len: u8,
    exact: u8,
    partial: Option<u8>,
}

impl Clue {
    /// Makes a clue, if its guess and its counts fit `size`. `None` is an empty hole among the `pegs`,
    /// and an unknown number of `partial` matches.
    pub fn new(
        pegs: &[Option<u8>],
        exact: usize,
        partial: Option<usize>,
        size: Size,
    ) -> Result<Self, Error> {
        Code::new(&Vec::from_iter(pegs.iter().map(|peg| peg.unwrap_or(0))), size)?;
        let (filled, matches) =
            (pegs.iter().flatten().count(), exact.saturating_add(partial.unwrap_or(0)));
        if let (Some(partial), true) = (partial, filled == size.pegs()) {
            Feedback::new(exact, partial, size)?;
        } else if matches > filled {
            return Err(Error::TooManyMatches { matches, filled });
        }
        Ok(Self {
            pegs: std::array::from_fn(|peg| pegs.get(peg).copied().flatten()),
            len: pegs.len() as u8,
            exact: exact as u8,
            partial: partial.map(|partial| partial as u8),
        })
    }

    /// Reads a `guess`, in which `_` is an empty hole, and its `feedback`. That is anything that
    /// [`Feedback::parse`] reads, or exact matches alone, as in `2,?`.
    pub fn parse(guess: &str, feedback: &str, symbols: &Symbols) -> Result<Self, Error> {
        let (pegs, size) = (symbols.parse_with_holes(guess)?, symbols.size());
        match notation::read(feedback, size)? {
            Reading::Counts(exact, partial) => Self::new(&pegs, exact, Some(partial), size),
            Reading::ExactOnly(exact) => Self::new(&pegs, exact, None, size),
        }
    }

    /// The digit in each hole of the guess, unless that is empty.
    pub fn pegs(&self) -> &[Option<u8>] {
        &self.pegs[..usize::from(self.len)]
    }

    /// How many digits are right and in the right place.
    pub const fn exact(self) -> usize {
        self.exact as usize
    }

    /// How many more are right but in the wrong place, if that is known.
    pub fn partial(self) -> Option<usize> {
        self.partial.map(usize::from)
    }

    /// Tells whether `secret` would have given this answer.
    pub fn allows(self, secret: Code) -> bool {
        let (exact, partial) = count_matches(self.pegs().iter().copied(), secret);
        exact == self.exact && self.partial.is_none_or(|known| known == partial)
    }

    /// The exact and the partial matches together, if that is known.
    pub(crate) fn matches(self) -> Option<usize> {
        Some(self.exact() + self.partial()?)
    }

    /// The places that aren't empty, each with its digit.
    pub(crate) fn filled(self) -> impl Iterator<Item = (usize, u8)> {
        self.pegs.into_iter().enumerate().filter_map(|(place, digit)| Some((place, digit?)))
    }

    /// The same as a row of `size`, which it fits, if it is a whole one.
    pub(crate) fn row(self, size: Size) -> Option<Row> {
        let digits: Vec<u8> = self.pegs().iter().copied().collect::<Option<_>>()?;
        let feedback = Feedback::new(self.exact(), self.partial()?, size).ok()?;
        Some(Row::new(Code::new(&digits, size).ok()?, feedback))
    }

    /// Writes it as `GUESS=EXACT,PARTIAL` in these `symbols`.
    pub(crate) fn spelled(self, symbols: &Symbols) -> String {
        let peg = |peg: &Option<u8>| peg.map_or(Symbols::HOLE, |digit| symbols.symbol(digit));
        let partial = self.partial.map_or("?".to_owned(), |partial| partial.to_string());
        format!("{}={},{partial}", String::from_iter(self.pegs().iter().map(peg)), self.exact)
    }
}

impl From<Row> for Clue {
    fn from(row: Row) -> Self {
        let (guess, feedback) = (row.guess(), row.feedback());
        Self {
            pegs: std::array::from_fn(|peg| guess.digits().get(peg).copied()),
            len: guess.digits().len() as u8,
            exact: feedback.exact() as u8,
            partial: Some(feedback.partial() as u8),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Reads a clue of the boxed game.
    fn clue(guess: &str, feedback: &str) -> Result<Clue, Error> {
        Clue::parse(guess, feedback, &Symbols::digits(Size::CLASSIC))
    }

    #[test]
    fn an_empty_hole_scores_as_a_digit_that_no_secret_has() {
        let (size, wider) = (Size::CLASSIC, Size::known(4, 7));
        let guess = Code::parse("0616", wider).unwrap();
        for secret in Code::all(size) {
            let feedback = Feedback::score(guess, secret);
            assert!(clue("0_1_", &feedback.to_string()).unwrap().allows(secret));
            assert_eq!(clue("0_1_", "1,1").unwrap().allows(secret), feedback.to_string() == "1,1");
            assert_eq!(clue("0_1_", "1,?").unwrap().allows(secret), feedback.exact() == 1);
        }
    }

    #[test]
    fn counts_that_the_pegs_cannot_give_are_refused() {
        let message = |guess, feedback| clue(guess, feedback).unwrap_err().to_string();
        assert_eq!(message("00__", "2,1"), "the guess has 2 pegs, and so can't get 3 matches");
        assert_eq!(message("0123", "5,?"), "the guess has 4 pegs, and so can't get 5 matches");
        assert_eq!(message("00_", "1,0"), "a code has 4 pegs at this size, not 3");
        assert!(message("0123", "3,1").contains("no other place"));
        assert!(clue("012_", "2,1").is_ok());
    }
}
