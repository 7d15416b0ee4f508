//! The record of a riddle.

use serde::{Deserialize, Serialize};

use super::attempt::AttemptRecord;
use super::rows::{RowRecord, history_of};
use super::rules::CodeRules;
use crate::Level;
use crate::mastermind::Code;
use crate::play::daily::Series;
use crate::play::mastermind::look::Look;
use crate::play::mastermind::riddle::{Facts, Riddle};
use crate::play::variant::Variant;
use crate::play::{Invalid, Resumable};
use crate::saves::record::Recorded;

/// The contents of a saved riddle.
#[derive(Debug, Serialize, Deserialize)]
pub struct RiddleRecord {
    size: String,
    rules: CodeRules,
    riddle: Vec<RowRecord>,
    answer: String,
    level: Level,
    look: Look,
    attempt: AttemptRecord,
}

impl Recorded for Riddle {
    const KIND: &'static str = "riddle";
    const VERSION: u64 = 1;
    type Record = RiddleRecord;

    fn record(&self) -> RiddleRecord {
        let Facts { history, secret, level, look, attempt } = self.facts();
        RiddleRecord {
            size: history.size().to_string(),
            rules: CodeRules::of(Variant::of(&history)),
            riddle: RowRecord::all_of(&history),
            answer: secret.to_string(),
            level,
            look,
            attempt: AttemptRecord::of(&attempt),
        }
    }

    fn restore(record: RiddleRecord) -> Result<Self, Invalid> {
        let RiddleRecord { size, rules, riddle, answer, level, look, attempt } = record;
        let history = history_of(rules.variant(&size)?, &riddle)?;
        let size = history.size();
        let attempt = attempt.attempt(size.pegs() * size.digits(), Series::Riddle)?;
        Self::from_facts(Facts {
            history,
            secret: Code::parse(&answer, size)?,
            level,
            look,
            attempt,
        })
    }
}
