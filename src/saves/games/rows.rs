//! The stored form of Mastermind's rows, where no secret gives their feedback.

use serde::{Deserialize, Serialize};

use crate::mastermind::{Code, Feedback, History, Row};
use crate::play::Invalid;
use crate::play::variant::Variant;

/// A guess with its feedback.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct RowRecord {
    guess: String,
    exact: usize,
    partial: usize,
}

impl RowRecord {
    /// Records each row of `history`.
    pub(super) fn all_of(history: &History) -> Vec<Self> {
        let record = |row: &Row| Self {
            guess: row.guess().to_string(),
            exact: row.feedback().exact(),
            partial: row.feedback().partial(),
        };
        history.rows().iter().map(record).collect()
    }
}

/// Reads the `rows` of a game of one `variant`.
pub(super) fn history_of(variant: Variant, rows: &[RowRecord]) -> Result<History, Invalid> {
    let (mut history, size) = (variant.history(), variant.size());
    for RowRecord { guess, exact, partial } in rows {
        history.push(Code::parse(guess, size)?, Feedback::new(*exact, *partial, size)?)?;
    }
    Ok(history)
}
