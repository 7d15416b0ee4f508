//! The record of a duel.

use serde::{Deserialize, Serialize};

use super::shots::{ShotsRecord, missiles_named};
use crate::battleships::{Board, Cell};
use crate::play::battleships::duel::{Duel, Facts};
use crate::play::battleships::opponent::Difficulty;
use crate::play::{Invalid, Resumable};
use crate::saves::record::{Recorded, texts};

/// The contents of a saved duel.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct DuelRecord {
    enemy: ShotsRecord,
    own: ShotsRecord,
    missiles: Vec<String>,
    level: Difficulty,
    helped: bool,
    resigned: bool,
    /// Version 1 has none.
    seed: Option<u32>,
}

impl Recorded for Duel {
    const KIND: &'static str = "duel";
    const VERSION: u64 = 2;
    type Record = DuelRecord;

    fn record(&self) -> DuelRecord {
        let Facts { enemy, own, missiles, difficulty: level, seed, helped, resigned } =
            self.facts();
        let ([enemy, own], seed) = ([&enemy, &own].map(ShotsRecord::of), Some(seed));
        DuelRecord { enemy, own, missiles: texts(missiles.iter()), level, helped, resigned, seed }
    }

    fn restore(record: DuelRecord) -> Result<Self, Invalid> {
        let DuelRecord { enemy, own, missiles, level: difficulty, helped, resigned, seed } = record;
        let (enemy, own, missiles) = (enemy.shots()?, own.shots()?, missiles_named(&missiles)?);
        let seed = seed.unwrap_or_else(|| seed_from(&enemy.board));
        Self::from_facts(Facts { enemy, own, missiles, difficulty, seed, helped, resigned })
    }
}

/// Makes a seed of the computer's own board, which is random and hidden as a seed should be.
fn seed_from(board: &Board) -> u32 {
    let mix = |seed: u32, cell: Cell| seed.rotate_left(u8::BITS - 1) ^ cell.index() as u32;
    board.occupied().iter().fold(0, mix)
}
