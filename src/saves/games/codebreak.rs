//! The record of "Break my code".

use serde::{Deserialize, Serialize};

use super::rows::{RowRecord, history_of};
use super::rules::CodeRules;

use crate::play::mastermind::codebreak::{Codebreak, Entry};
use crate::play::mastermind::look::Look;
use crate::play::variant::Variant;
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

impl Recorded for Codebreak {
    const KIND: &'static str = "codebreak";
    const VERSION: u64 = 3;
    type Record = CodebreakRecord;

    fn record(&self) -> CodebreakRecord {
        let (history, look, entry) = self.facts();
        let (size, rules) = (history.size().to_string(), CodeRules::of(Variant::of(&history)));
        CodebreakRecord { size, rows: RowRecord::all_of(&history), rules, look, entry }
    }

    fn restore(record: CodebreakRecord) -> Result<Self, Invalid> {
        let history = history_of(record.rules.variant(&record.size)?, &record.rows)?;
        Self::from_facts((history, record.look, record.entry))
    }
}
