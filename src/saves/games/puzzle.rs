//! The record of a Mastermind puzzle.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use crate::mastermind::Code;
use crate::play::mastermind::puzzle::{Facts, Puzzle};
use crate::play::{Invalid, Resumable};
use crate::saves::record::{Recorded, texts};

/// The contents of a saved puzzle.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct PuzzleRecord {
    size: String,
    secret: String,
    seed: u32,
    date: Option<NaiveDate>,
    limit: Option<usize>,
    guesses: Vec<String>,
    helped: bool,
    resigned: bool,
}

impl Recorded for Puzzle {
    const KIND: &'static str = "mastermind";
    const VERSION: u64 = 2;
    type Record = PuzzleRecord;

    fn record(&self) -> PuzzleRecord {
        let Facts { size, secret, seed, date, limit, guesses, helped, resigned } = self.facts();
        let (size, secret, guesses) = (size.to_string(), secret.to_string(), texts(guesses));
        PuzzleRecord { size, secret, seed, date, limit, guesses, helped, resigned }
    }

    fn restore(record: PuzzleRecord) -> Result<Self, Invalid> {
        let PuzzleRecord { size, secret, seed, date, limit, guesses, helped, resigned } = record;
        let size = size.parse()?;
        let secret = Code::parse(&secret, size)?;
        let guesses = guesses.iter().map(|it| Code::parse(it, size)).collect::<Result<_, _>>()?;
        Self::from_facts(Facts { size, secret, seed, date, limit, guesses, helped, resigned })
    }
}
