//! The record of Mastermind's "Advise me".

use serde::{Deserialize, Serialize};

use super::hiding::DraftRecord;
use super::rows::{RowRecord, history_of};
use super::rules::CodeRules;
use crate::play::mastermind::advisor_mode::{CodeAdvisor, Scoring};
use crate::play::mastermind::coach::Switches;
use crate::play::variant::Variant;
use crate::play::{Invalid, Resumable};
use crate::saves::record::Recorded;

/// The contents of a saved game of "Advise me".
#[derive(Debug, Serialize, Deserialize)]
pub struct CodeAdvisorRecord {
    size: String,
    rules: CodeRules,
    entered: Vec<RowRecord>,
    next: DraftRecord,
    scoring: Scoring,
    coach: Switches,
}

impl Recorded for CodeAdvisor {
    const KIND: &'static str = "advice";
    const VERSION: u64 = 1;
    type Record = CodeAdvisorRecord;

    fn record(&self) -> CodeAdvisorRecord {
        let (history, draft, scoring, coach) = self.facts();
        let (size, rules) = (history.size().to_string(), CodeRules::of(Variant::of(&history)));
        CodeAdvisorRecord {
            size,
            rules,
            entered: RowRecord::all_of(&history),
            next: DraftRecord::of(&draft),
            scoring,
            coach,
        }
    }

    fn restore(record: CodeAdvisorRecord) -> Result<Self, Invalid> {
        let variant = record.rules.variant(&record.size)?;
        let (history, draft) =
            (history_of(variant, &record.entered)?, record.next.draft(variant.size())?);
        Self::from_facts((history, draft, record.scoring, record.coach))
    }
}
