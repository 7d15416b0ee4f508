//! The ways in which a size, a code or feedback can break Mastermind's rules.

use super::{Feedback, Size, Symbols};
use crate::support::text::{counted, quoted};

/// Something that Mastermind's rules don't allow. Its message says what they do allow.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(any(test, target_family = "wasm"), derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Error {
    /// This text isn't a size within the limits.
    #[error(
        "{} is not a size: give PEGSxDIGITS, with 1 to {} pegs and {} to {} digits, as in 4x6",
        quoted(.0), Size::MAX_PEGS, Size::MIN_DIGITS, Size::MAX_DIGITS
    )]
    Size(String),
    /// A code has the wrong number of pegs.
    #[error("a code has {} at this size, not {found}", counted(*wanted, "peg", "pegs"))]
    #[non_exhaustive]
    Length { found: usize, wanted: usize },
    /// A code has a digit or symbol that isn't in play.
    #[error("{} is not one of {allowed}", quoted(found))]
    #[non_exhaustive]
    Digit {
        /// The digit or symbol, as it was given.
        found: String,
        /// Those in play.
        allowed: String,
    },
    /// No guess can get this feedback at this size.
    #[error(
        "no guess gets {exact} exact and {partial} partial at size {size}: {}",
        super::feedback::broken_rule(*size, *exact, *partial).unwrap_or_default()
    )]
    #[non_exhaustive]
    Feedback { exact: usize, partial: usize, size: Size },
    /// This text isn't feedback in any spelling.
    #[error(
        "{} is not feedback: give the exact and then the partial matches, each from 0 to {}, as in \
         1,2 or 12, 1A2B, 1B2C, 1B2W, 1S2B, +1-2, BWW or Fermi Pico Pico",
        quoted(found), size.pegs()
    )]
    #[non_exhaustive]
    Unreadable {
        /// The text, as it was given.
        found: String,
        size: Size,
    },
    /// Feedback such as `2B` counts either exact matches or partial ones.
    #[error(
        "{count}B could mean {count} exact, as bulls or black pegs, or {count} partial, as balls or in \
         0A{count}B: write {count},0 or 0,{count}"
    )]
    #[non_exhaustive]
    Ambiguous {
        /// The number of matches.
        count: usize,
    },
    /// White or black squares may be blanks, as in a shared result, or may be pegs.
    #[error(
        "white and black squares could be pegs or blanks: give all {pegs} squares of a shared row, or \
         the exact and the partial matches as in 1,2"
    )]
    #[non_exhaustive]
    Squares {
        /// How many squares a shared row has.
        pegs: usize,
    },
    /// Feedback such as `?,2` leaves out the exact matches.
    #[error(
        "without the exact matches, a count could be of the partial ones or of both kinds: only the \
         partial matches may be unknown, as in 2,?"
    )]
    ExactUnknown,
    /// A [`Clue`](super::Clue) has more matches than pegs.
    #[error(
        "the guess has {}, and so can't get {}",
        counted(*filled, "peg", "pegs"), counted(*matches, "match", "matches")
    )]
    #[non_exhaustive]
    TooManyMatches {
        matches: usize,
        /// How many of its holes aren't empty.
        filled: usize,
    },
    /// This text can't respell the digits.
    #[error(
        "{} can't spell {digits} digits: give {digits} different letters or digits, as in {}",
        quoted(found), Symbols::COLOURS.chars().take(*digits).collect::<String>()
    )]
    #[non_exhaustive]
    Symbols {
        /// The symbols, as they were given.
        found: String,
        /// How many digits there are to spell.
        digits: usize,
    },
    /// A game without repeats has more pegs than digits.
    #[error(
        "without repeats, {} pegs need at least as many digits, and {size} has only {}",
        size.pegs(), size.digits()
    )]
    #[non_exhaustive]
    TooFewDigits { size: Size },
    /// The rules leave nothing to guess.
    #[error("at size {size}, these rules leave only one code, and so nothing to guess")]
    #[non_exhaustive]
    OneCode { size: Size },
    /// A code starts with 0, in a game where none may.
    #[error("it starts with 0, and the rules allow no leading zero")]
    LeadingZero,
    /// A code repeats a digit, in a game without repeats.
    #[error("{digit} comes more than once, and the rules allow no repeats")]
    #[non_exhaustive]
    Repeat {
        /// The first digit that comes again.
        digit: u8,
    },
    /// In hard mode, a guess can't be the secret because of an earlier row.
    #[error(
        "the guess doesn't fit row {}, which got {got} and would get {would_get} if this were the \
         secret",
        row + 1
    )]
    #[non_exhaustive]
    Misfit {
        /// The first such row, as an index into [`History::clues`](super::History::clues).
        row: usize,
        /// That row's feedback.
        got: Feedback,
        /// What that row would get if the guess were the secret.
        would_get: Feedback,
    },
    /// The same, because of a [`Clue`](super::Clue) that is no whole row.
    #[error("the guess doesn't fit row {}", row + 1)]
    #[non_exhaustive]
    ClueMisfit {
        /// The first such clue, as an index into [`History::clues`](super::History::clues).
        row: usize,
    },
    /// The secret has been found, so no guess can follow.
    #[error("the game is already won")]
    GameOver,
}
