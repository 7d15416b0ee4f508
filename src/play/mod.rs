//! Every way to play, and all that it decides: whose turn it is, what counts as help, when a game
//! ends and how it is counted. A front end draws a view and sends commands.
//!
//! Each way to play is a [`Mode`], and one that can be left and taken up again is [`Resumable`] too.
//! Nothing here does slow work or I/O. A mode asks a [`Question`], and the front end has it answered
//! wherever that holds nobody up. Seeds and the date come in as arguments.

pub(crate) mod battleships;
pub(crate) mod mastermind;
mod mode;
mod outcome;
pub(crate) mod presets;
mod question;
mod resumable;
pub(crate) mod robots;
mod settings;
pub(crate) mod statistics;
#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;

pub(crate) use mode::{Mode, Refusal};
pub(crate) use outcome::{Category, GameResult, Outcome, Streak};
pub(crate) use question::{Answer, Awaited, Question, Reply};
pub(crate) use resumable::{Invalid, Likeness, Resumable, Summary};
pub(crate) use settings::Settings;
