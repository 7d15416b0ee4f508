//! What every way to play has in common.

use std::fmt::Display;

use super::outcome::Outcome;
use super::question::{Answer, Question, Reply};
use crate::support::text::capitalised;

/// One way to play, with all of its state.
pub trait Mode {
    /// What a player can do.
    type Command;
    /// All that a screen may show now, and nothing that is still hidden.
    type View;

    /// Does what the player asks, or changes nothing and says why.
    fn apply(&mut self, command: Self::Command) -> Result<(), Refusal>;

    /// How things stand.
    fn view(&self) -> Self::View;

    /// The slow work that it is waiting for. A question that leaves the list can be cancelled.
    fn questions(&self) -> Vec<Question>;

    /// Takes in the reply to one of its present questions. Callers use [`Mode::accept`].
    fn receive(&mut self, reply: Reply);

    /// Takes in an answer, unless its question is no longer asked.
    fn accept(&mut self, answer: Answer) {
        if self.questions().contains(&answer.question) {
            self.receive(answer.reply);
        }
    }

    /// How the game ended, if it has and is of a kind that the statistics count.
    fn outcome(&self) -> Option<Outcome> {
        None
    }

    /// Tells whether the game has ended and is kept for its review, whether or not it is counted.
    fn is_over(&self) -> bool {
        self.outcome().is_some()
    }
}

/// Why a command isn't carried out, in words for the player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Refusal(String);

impl Refusal {
    /// Refuses for `reason`, which it makes a sentence of.
    pub fn new(reason: impl Display) -> Self {
        let reason = capitalised(&reason.to_string());
        Self(if reason.ends_with(['.', '?', '!']) { reason } else { reason + "." })
    }

    /// Refuses for `reason` if `condition` holds.
    pub(super) fn when(condition: bool, reason: impl Display) -> Result<(), Self> {
        if condition { Err(Self::new(reason)) } else { Ok(()) }
    }

    /// Refuses a move in a game that `is_over`.
    pub(super) fn when_over(is_over: bool) -> Result<(), Self> {
        Self::when(is_over, "The game is over.")
    }

    /// Refuses what would give away a game, unless it `is_over`.
    pub(super) fn until_over(is_over: bool) -> Result<(), Self> {
        Self::when(!is_over, "The game isn't over yet.")
    }
}
