//! The record of a Mastermind puzzle.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::rules::CodeRules;
use crate::mastermind::Code;
use crate::play::mastermind::look::Look;
use crate::play::mastermind::notes::Notes;
use crate::play::mastermind::puzzle::{Facts, Puzzle};
use crate::play::{Invalid, Resumable};
use crate::saves::record::{Recorded, texts};

/// The contents of a saved puzzle. Versions 1 and 2 have none of the keys after `resigned`.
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
    #[serde(default)]
    look: Look,
    #[serde(default)]
    crossed: Vec<u8>,
    held: Option<Vec<Option<u8>>>,
}

impl Recorded for Puzzle {
    const KIND: &'static str = "mastermind";
    const VERSION: u64 = 3;
    type Record = PuzzleRecord;

    fn record(&self) -> PuzzleRecord {
        let Facts { variant, look, notes, secret, seed, date, limit, guesses, helped, resigned } =
            self.facts();
        PuzzleRecord {
            size: variant.size().to_string(),
            secret: secret.to_string(),
            seed,
            date,
            limit,
            guesses: texts(guesses),
            helped,
            resigned,
            rules: CodeRules::of(variant),
            look,
            crossed: notes.crossed().iter().copied().collect(),
            held: Some(notes.held().to_vec()),
        }
    }

    fn restore(record: PuzzleRecord) -> Result<Self, Invalid> {
        let PuzzleRecord { seed, date, limit, helped, resigned, look, .. } = record;
        let variant = record.rules.variant(&record.size)?;
        let (size, parse) = (variant.size(), |text: &String| Code::parse(text, variant.size()));
        let secret = parse(&record.secret)?;
        let guesses = record.guesses.iter().map(parse).collect::<Result<_, _>>()?;
        let held = record.held.unwrap_or_else(|| vec![None; size.pegs()]);
        let notes = Notes::of(&record.crossed, held, size).ok_or("the notes don't fit the size")?;
        Self::from_facts(Facts {
            variant,
            look,
            notes,
            secret,
            seed,
            date,
            limit,
            guesses,
            helped,
            resigned,
        })
    }
}
