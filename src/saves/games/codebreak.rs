//! The record of "Break my code".

use serde::{Deserialize, Serialize};

use super::rules::CodeRules;
use crate::mastermind::{Code, Feedback};
use crate::play::mastermind::codebreak::{Codebreak, Entry};
use crate::play::mastermind::look::Look;
use crate::play::mastermind::variant::Variant;
use crate::play::{Invalid, Resumable};
use crate::saves::record::Recorded;

/// The contents of a saved game of "Break my code". Version 1 has no `rules` and no `look`, and
/// version 2 no `entry`.
#[derive(Debug, Serialize, Deserialize)]
pub struct CodebreakRecord {
    size: String,
    rows: Vec<RowRecord>,
    #[serde(default)]
    rules: CodeRules,
    #[serde(default)]
    look: Look,
    #[serde(default)]
    entry: Entry,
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
    const VERSION: u64 = 3;
    type Record = CodebreakRecord;

    fn record(&self) -> CodebreakRecord {
        let (history, look, entry) = self.facts();
        let rows = history.rows().iter().map(|row| RowRecord {
            guess: row.guess().to_string(),
            exact: row.feedback().exact(),
            partial: row.feedback().partial(),
        });
        let (size, rules) = (history.size().to_string(), CodeRules::of(Variant::of(&history)));
        CodebreakRecord { size, rows: rows.collect(), rules, look, entry }
    }

    fn restore(record: CodebreakRecord) -> Result<Self, Invalid> {
        let mut history = record.rules.variant(&record.size)?.history();
        let size = history.size();
        for RowRecord { guess, exact, partial } in record.rows {
            history.push(Code::parse(&guess, size)?, Feedback::new(exact, partial, size)?)?;
        }
        Self::from_facts((history, record.look, record.entry))
    }
}
