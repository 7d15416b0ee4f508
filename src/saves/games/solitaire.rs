//! The records of a solitaire, and of one that is being typed in. Each has the text of its puzzle file.

use serde::{Deserialize, Serialize};

use super::attempt::AttemptRecord;
use crate::Level;
use crate::battleships::solitaire::{Grid, Puzzle};
use crate::play::daily::Series;
use crate::play::solitaire::game::{Facts, Solitaire};
use crate::play::solitaire::typing::{Cursor, Typing};
use crate::play::{Invalid, Resumable};
use crate::saves::record::Recorded;

/// The contents of a saved solitaire.
#[derive(Debug, Serialize, Deserialize)]
pub struct SolitaireRecord {
    puzzle: String,
    solution: Vec<String>,
    level: Option<Level>,
    attempt: AttemptRecord,
}

/// The contents of a solitaire that is being typed in.
#[derive(Debug, Serialize, Deserialize)]
pub struct TypingRecord {
    typed: String,
    cursor: Cursor,
}

impl Recorded for Solitaire {
    const KIND: &'static str = "solitaire";
    const VERSION: u64 = 1;
    type Record = SolitaireRecord;

    fn record(&self) -> SolitaireRecord {
        let Facts { puzzle, solution, level, attempt } = self.facts();
        SolitaireRecord {
            puzzle: puzzle.to_string(),
            solution: solution.rows(),
            level,
            attempt: AttemptRecord::of(&attempt),
        }
    }

    fn restore(record: SolitaireRecord) -> Result<Self, Invalid> {
        let puzzle: Puzzle = record.puzzle.parse()?;
        let attempt = record.attempt.attempt(puzzle.size().tiles().count(), Series::Solitaire)?;
        let solution = Grid::from_rows(&record.solution, puzzle.size());
        Self::from_facts(Facts { puzzle, solution, level: record.level, attempt })
    }
}

impl Recorded for Typing {
    const KIND: &'static str = "typing";
    const VERSION: u64 = 1;
    type Record = TypingRecord;

    fn record(&self) -> TypingRecord {
        let (clues, cursor) = self.facts();
        TypingRecord { typed: clues.to_string(), cursor }
    }

    fn restore(record: TypingRecord) -> Result<Self, Invalid> {
        Self::from_facts((record.typed.parse()?, record.cursor))
    }
}
