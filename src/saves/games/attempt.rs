//! The part of a record that a riddle and a solitaire share.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use crate::play::Invalid;
use crate::play::daily::{Daily, Series};
use crate::play::hint_step::HintStep;
use crate::play::solving::attempt::Attempt;
use crate::play::solving::worksheet::Worksheet;

/// An attempt at a puzzle.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct AttemptRecord {
    /// It is text, as many readers of JSON round a large number.
    seed: Option<String>,
    date: Option<NaiveDate>,
    moves: Vec<String>,
    seconds: u32,
    helped: bool,
    solved: bool,
    resigned: bool,
    checked: bool,
    hint: HintStep,
}

impl AttemptRecord {
    /// Records an attempt.
    pub(super) fn of(attempt: &Attempt) -> Self {
        Self {
            seed: attempt.seed.map(|seed| seed.to_string()),
            date: attempt.daily.map(Daily::date),
            moves: attempt.sheet.moves_as_text(),
            seconds: attempt.seconds,
            helped: attempt.is_helped,
            solved: attempt.is_solved,
            resigned: attempt.is_given_up,
            checked: attempt.is_checked,
            hint: attempt.hint,
        }
    }

    /// Reads the attempt at a puzzle with so many `cells`, whose dailies are this `series`.
    pub(super) fn attempt(self, cells: usize, series: Series) -> Result<Attempt, Invalid> {
        Ok(Attempt {
            seed: self.seed.map(|seed| seed.parse()).transpose()?,
            daily: Daily::played(series.key(), self.date),
            sheet: Worksheet::replayed(cells, &self.moves)?,
            seconds: self.seconds,
            unsaved_seconds: 0,
            is_helped: self.helped,
            is_solved: self.solved,
            is_given_up: self.resigned,
            is_checked: self.checked,
            hint: self.hint,
        })
    }
}
