//! What a front end asks for when it opens a game, and what may stand in the way.

use serde::{Deserialize, Serialize};

use crate::battleships::Board;
use crate::play::battleships::options::GameOptions;
use crate::play::mastermind::look::Look;
use crate::play::{Query, Question, Refusal, Reply};

/// A request for a game: from a form, a link, a file, a command, a list, or the end of another game.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Request {
    /// The path of its mode in a link.
    pub mode: String,
    /// With none, they are the last that were chosen.
    pub options: Query,
    pub intent: Intent,
    /// The key of one saved game, which comes before all else.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub game: Option<String>,
    /// The random board that it needs, with its seed, once that is drawn.
    #[serde(skip)]
    pub(super) drawn: Option<(u64, Board)>,
    /// The look for a puzzle, whether that is new, daily or resumed.
    #[serde(skip)]
    pub(super) look: Option<Look>,
}

/// Which saved game will do. Options that name one game, as a seed does, always give that game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Intent {
    /// An unfinished one with these options will, or with no options, any of its mode.
    #[default]
    Resume,
    /// Any unfinished one of its mode will, or for a puzzle a daily one. The options are for a new game.
    Latest,
    /// None will.
    New,
    /// None will, and the options are the player's own choice, to be remembered.
    Chosen,
    /// A game that has ended won't, if it can be tried again.
    Retry,
}

/// A game that a copy of the app has open.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Elsewhere {
    pub message: String,
    /// The game, and the name of the lock on it.
    pub request: Request,
    pub lock: String,
    /// Another game that would do, unless the request named this one.
    pub instead: Option<Request>,
}

/// Slow work that has to be done before a game can open.
#[derive(Clone, Debug)]
pub struct Preparation {
    pub(super) request: Request,
    pub(super) options: GameOptions,
    pub(super) seed: u64,
}

impl Request {
    /// Asks for a game of a `mode`.
    pub fn new(mode: &str, options: Query, intent: Intent) -> Self {
        Self { mode: mode.to_owned(), options, intent, ..Self::default() }
    }

    /// The same with the `board` that a `seed` gives with its options, so that it needs no preparation.
    pub fn with_board(self, seed: u64, board: Board) -> Self {
        Self { drawn: Some((seed, board)), ..self }
    }

    /// The same with a `look` for whichever puzzle it opens, if one is given.
    pub fn with_look(self, look: Option<Look>) -> Self {
        Self { look, ..self }
    }
}

impl Preparation {
    /// What is being done.
    pub const DOING: &str = "Placing the ships";

    /// The work.
    pub fn question(&self) -> Question {
        let GameOptions { size, fleet, rules, .. } = self.options.clone();
        Question::RandomBoard(size, fleet, rules, self.seed)
    }

    /// The request to make again, given the `reply`.
    pub fn finish(self, reply: Reply) -> Result<Request, Refusal> {
        match reply {
            Reply::RandomBoard(board) => {
                Ok(self.request.with_board(self.seed, board.map_err(Refusal::new)?))
            }
            _ => Err(Refusal::new("The solver answered another question.")),
        }
    }
}
