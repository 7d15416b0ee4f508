//! A row of a board, as every view of Mastermind has it.

use serde::Serialize;

use crate::mastermind::{self, Feedback, History, Size};

/// A guess with its feedback.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Row {
    pub pegs: Vec<u8>,
    pub exact: usize,
    pub partial: usize,
}

/// The rows of a history.
pub(super) fn rows(history: &History) -> Vec<Row> {
    let row = |row: &mastermind::Row| Row {
        pegs: row.guess().digits().to_vec(),
        exact: row.feedback().exact(),
        partial: row.feedback().partial(),
    };
    history.rows().iter().map(row).collect()
}

/// For each number of pegs in the right place, the numbers in a wrong place that can go with it.
pub(super) fn answers(size: Size) -> Vec<Vec<usize>> {
    (0..=size.pegs()).map(|exact| Feedback::partials_with(exact, size)).collect()
}
