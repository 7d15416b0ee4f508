//! A row of a board, as every view of Mastermind has it.

use serde::Serialize;

use crate::mastermind::{self, History};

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
