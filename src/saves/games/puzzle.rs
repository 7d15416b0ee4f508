//! The record of a Mastermind puzzle.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::hiding::DraftRecord;
use super::rules::CodeRules;
use crate::mastermind::Code;
use crate::play::mastermind::coach::Switches;
use crate::play::mastermind::puzzle::{Facts, Puzzle};
use crate::play::{Invalid, Resumable};
use crate::saves::record::{Recorded, texts};

/// The contents of a saved puzzle. Versions 1 and 2 have none of the keys after `resigned`, and
/// version 3 none from `draft` on.
#[derive(Debug, Serialize, Deserialize)]
pub struct PuzzleRecord {
    size: String,
    secret: String,
    seed: Option<u32>,
    date: Option<NaiveDate>,
    limit: Option<usize>,
    guesses: Vec<String>,
    helped: bool,
    resigned: bool,
    #[serde(default)]
    rules: CodeRules,
    #[serde(flatten)]
    draft: DraftRecord,
    salt: Option<u16>,
    #[serde(flatten)]
    coach: Switches,
    #[serde(default)]
    practice: bool,
    skill: Option<u8>,
}

impl Recorded for Puzzle {
    const KIND: &'static str = "mastermind";
    const VERSION: u64 = 4;
    type Record = PuzzleRecord;

    fn record(&self) -> PuzzleRecord {
        let facts = self.facts();
        let Facts { variant, seed, salt, date, limit, helped, resigned, skill, .. } = facts;
        PuzzleRecord {
            size: variant.size().to_string(),
            secret: facts.secret.to_string(),
            seed,
            date,
            limit,
            guesses: texts(facts.guesses),
            helped,
            resigned,
            rules: CodeRules::of(variant),
            draft: DraftRecord::of(&facts.draft),
            salt,
            coach: facts.switches,
            practice: facts.is_practice,
            skill,
        }
    }

    fn restore(record: PuzzleRecord) -> Result<Self, Invalid> {
        let PuzzleRecord { seed, salt, date, limit, helped, resigned, skill, .. } = record;
        let variant = record.rules.variant(&record.size)?;
        let parse = |text: &String| Code::parse(text, variant.size());
        Self::from_facts(Facts {
            variant,
            secret: parse(&record.secret)?,
            guesses: record.guesses.iter().map(parse).collect::<Result<_, _>>()?,
            draft: record.draft.draft(variant.size())?,
            seed,
            salt,
            date,
            limit,
            helped,
            resigned,
            switches: record.coach,
            is_practice: record.practice,
            skill,
        })
    }
}
