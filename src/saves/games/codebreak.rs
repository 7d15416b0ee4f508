//! The record of "Break my code".

use serde::{Deserialize, Serialize};

use crate::mastermind::{Code, Feedback, History};
use crate::play::mastermind::codebreak::Codebreak;
use crate::play::{Invalid, Resumable};
use crate::saves::record::Recorded;

/// The contents of a saved game of "Break my code".
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct CodebreakRecord {
    size: String,
    rows: Vec<RowRecord>,
}

/// A guess with its feedback.
#[derive(Debug, Serialize, Deserialize)]
struct RowRecord {
    guess: String,
    exact: usize,
    partial: usize,
}

impl Recorded for Codebreak {
    const KIND: &'static str = "codebreak";
    const VERSION: u64 = 1;
    type Record = CodebreakRecord;

    fn record(&self) -> CodebreakRecord {
        let history = self.facts();
        let rows = history.rows().iter().map(|row| RowRecord {
            guess: row.guess().to_string(),
            exact: row.feedback().exact(),
            partial: row.feedback().partial(),
        });
        CodebreakRecord { size: history.size().to_string(), rows: rows.collect() }
    }

    fn restore(record: CodebreakRecord) -> Result<Self, Invalid> {
        let size = record.size.parse()?;
        let mut history = History::new(size);
        for RowRecord { guess, exact, partial } in record.rows {
            history.push(Code::parse(&guess, size)?, Feedback::new(exact, partial, size)?)?;
        }
        Self::from_facts(history)
    }
}
