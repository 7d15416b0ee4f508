//! What a front end asks for when it opens a game, and what may stand in the way.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::battleships::Board;
use crate::play::mastermind::look::Look;
use crate::play::{Query, Question, Reply};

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
    /// The slow work that it needs, once that is done.
    #[serde(skip)]
    pub(super) prepared: Option<Prepared>,
    /// The look for a puzzle, whether that is new, daily or resumed.
    #[serde(skip)]
    pub(super) look: Option<Look>,
    /// Whether it is a link that the terminal has read, and the address of the app that that leads to.
    #[serde(skip)]
    pub(super) is_link: bool,
    #[serde(skip)]
    pub(super) site: Option<String>,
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
    pub(super) question: Question,
    pub(super) seed: u64,
}

/// The reply to a preparation's question, with the seed of any board or puzzle that it has drawn.
#[derive(Clone, Debug)]
pub(super) struct Prepared(pub(super) Arc<(u64, Reply)>);

impl PartialEq for Prepared {
    /// Replies can't be compared, so one equals only its own clones.
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Request {
    /// Asks for a game of a `mode`.
    pub fn new(mode: &str, options: Query, intent: Intent) -> Self {
        Self { mode: mode.to_owned(), options, intent, ..Self::default() }
    }

    /// The same with the `board` that a `seed` gives with its options, so that it needs no preparation.
    pub fn with_board(self, seed: u64, board: Board) -> Self {
        self.with_reply(seed, Reply::RandomBoard(Ok(board)))
    }

    /// The same with the `reply` to the question that it needs, about one `seed`.
    fn with_reply(self, seed: u64, reply: Reply) -> Self {
        Self { prepared: Some(Prepared(Arc::new((seed, reply)))), ..self }
    }

    /// The same with a `look` for whichever puzzle it opens, if one is given.
    pub fn with_look(self, look: Option<Look>) -> Self {
        Self { look, ..self }
    }
}

impl Preparation {
    /// What is being done while a board is drawn.
    pub const PLACING: &str = "Placing the ships";

    /// What is being done.
    pub fn doing(&self) -> &'static str {
        if matches!(self.question, Question::RandomBoard(..) | Question::HiddenBoard(..)) {
            Self::PLACING
        } else {
            "Setting the puzzle"
        }
    }

    /// The work.
    pub fn question(&self) -> Question {
        self.question.clone()
    }

    /// The request to make again, given the `reply`.
    pub fn finish(self, reply: Reply) -> Request {
        self.request.with_reply(self.seed, reply)
    }
}
