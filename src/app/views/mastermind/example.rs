//! The worked example that shows a newcomer how a guess is marked.

use serde::Serialize;

use super::row::Row;
use crate::play::mastermind::look::Look;

/// The secret, which every house rule allows.
const SECRET: [u8; 4] = [3, 1, 2, 0];
/// The guess. Its marks stand in another order than the pegs that earn them, as they may in a game.
const GUESS: [u8; 4] = [4, 0, 2, 5];

/// One guess at a secret that shows, with the reason for its marks.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Example {
    pub title: &'static str,
    /// What the two codes are called.
    pub labels: [&'static str; 2],
    pub secret: [u8; 4],
    pub guess: Row,
    /// A sentence on each mark, which starts with that mark, and one on the other pegs.
    pub reasons: [String; 3],
}

impl Example {
    /// The example with the pegs of one `look`.
    pub(super) fn of(look: Look) -> Self {
        let [first, misplaced, placed, last] = GUESS.map(|digit| look.name(digit));
        Self {
            title: "An example",
            labels: ["Secret", "Guess"],
            secret: SECRET,
            guess: Row { pegs: GUESS.to_vec(), exact: 1, partial: 1 },
            reasons: [
                format!("● The {placed} is in the right place."),
                format!("○ The {misplaced} is in a wrong place."),
                format!("The {first} and the {last} get no mark."),
            ],
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mastermind::{Code, Feedback, Size};

    #[test]
    fn the_example_is_marked_as_a_game_would_mark_it() {
        let Example { secret, guess, reasons, .. } = Example::of(Look::Colours);
        let code = |pegs: &[u8]| Code::new(pegs, Size::CLASSIC).unwrap();
        let marks = Feedback::score(code(&guess.pegs), code(&secret));
        assert_eq!((marks.exact(), marks.partial()), (guess.exact, guess.partial));
        assert_eq!(reasons[0], "● The blue is in the right place.");
        assert_eq!((guess.pegs[2], Look::Colours.name(2)), (secret[2], "blue".to_owned()));
    }
}
