//! Asking a question until it gets a good answer, with the two ways out that every question has:
//! `quit`, and the end of input.

use std::fmt::Display;

use crate::classic::dialogue::{Dialogue, StreamError};
use crate::classic::input::{Answer, Line, MAX_ANSWER};
use crate::support::text::capitalised;

/// Why a question went unanswered.
#[derive(Debug)]
pub(super) enum Leave {
    /// The user typed `quit`, which leads to the menu.
    Quit,
    /// Input ended, which ends the program.
    InputEnded,
    StreamError(StreamError),
}

impl From<StreamError> for Leave {
    /// A failed stream leaves the question.
    fn from(error: StreamError) -> Self {
        Self::StreamError(error)
    }
}

/// Asks `prompt` once. Gives nothing, having said why, if the answer is too long.
pub(super) fn ask_once(dialogue: &mut Dialogue, prompt: &str) -> Result<Option<Line>, Leave> {
    dialogue.say(prompt)?;
    match dialogue.answer()? {
        Answer::Line(line) if line.text().eq_ignore_ascii_case("quit") => Err(Leave::Quit),
        Answer::Line(line) => Ok(Some(line)),
        Answer::End => Err(Leave::InputEnded),
        Answer::TooLong => {
            dialogue
                .say_line(format_args!("That answer is over the limit of {MAX_ANSWER} bytes."))?;
            Ok(None)
        }
    }
}

/// Asks `prompt` until `accept` takes an answer, and prints its reason for each that it refuses.
pub(super) fn ask<T, E: Display>(
    dialogue: &mut Dialogue,
    prompt: &str,
    mut accept: impl FnMut(&Line) -> Result<T, E>,
) -> Result<T, Leave> {
    loop {
        match ask_once(dialogue, prompt)?.as_ref().map(&mut accept) {
            Some(Ok(value)) => return Ok(value),
            Some(Err(reason)) => dialogue.say_line(capitalised(&reason.to_string()))?,
            None => {}
        }
    }
}
