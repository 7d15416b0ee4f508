//! The record of a duel.

use serde::{Deserialize, Serialize};

use super::rules::SeaRules;
use super::shots::{ShotsRecord, missiles_named};
use crate::battleships::{Board, Cell};
use crate::play::battleships::duel::{Duel, Facts};
use crate::play::battleships::firing::Firing;
use crate::play::battleships::opponent::Opponent;
use crate::play::battleships::series::Series;
use crate::play::{Invalid, Resumable};
use crate::saves::record::{Recorded, texts};

/// The contents of a saved duel, from the first player's side. Version 1 has no `seed`, and
/// versions 1 and 2 none of the keys after it.
#[derive(Debug, Serialize, Deserialize)]
pub struct DuelRecord {
    enemy: ShotsRecord,
    own: ShotsRecord,
    missiles: Vec<String>,
    level: Opponent,
    helped: bool,
    resigned: bool,
    seed: Option<u32>,
    #[serde(default)]
    rules: SeaRules,
    #[serde(default)]
    firing: Firing,
    #[serde(default)]
    friend_helped: bool,
    #[serde(default)]
    friend_resigned: bool,
    #[serde(default, skip_serializing_if = "Series::is_new")]
    series: Series,
}

impl Recorded for Duel {
    const KIND: &'static str = "duel";
    const VERSION: u64 = 4;
    type Record = DuelRecord;

    fn record(&self) -> DuelRecord {
        let Facts { shots, missiles, rules, firing, opponent, seed, series, helped, resigned } =
            self.facts();
        let [enemy, own] = shots.each_ref().map(ShotsRecord::of);
        DuelRecord {
            enemy,
            own,
            missiles: texts(missiles.iter()),
            level: opponent,
            helped: helped[0],
            resigned: resigned[0],
            seed: Some(seed),
            rules: SeaRules::of(rules),
            firing,
            friend_helped: helped[1],
            friend_resigned: resigned[1],
            series,
        }
    }

    fn restore(record: DuelRecord) -> Result<Self, Invalid> {
        let shots = [record.enemy.shots()?, record.own.shots()?];
        Self::from_facts(Facts {
            seed: record.seed.unwrap_or_else(|| seed_from(&shots[0].board)),
            shots,
            missiles: missiles_named(&record.missiles)?,
            rules: record.rules.rules(),
            firing: record.firing,
            opponent: record.level,
            series: record.series,
            helped: [record.helped, record.friend_helped],
            resigned: [record.resigned, record.friend_resigned],
        })
    }
}

/// Makes a seed of the computer's own board, which is random and hidden as a seed should be.
fn seed_from(board: &Board) -> u32 {
    let mix = |seed: u32, cell: Cell| seed.rotate_left(u8::BITS - 1) ^ cell.index() as u32;
    board.occupied().iter().fold(0, mix)
}
