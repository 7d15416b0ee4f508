//! The record of fleets that are being placed.

use serde::{Deserialize, Serialize};

use super::rules::SeaRules;
use super::shots::{board_in, lines_of};
use crate::play::battleships::firing::Firing;
use crate::play::battleships::opponent::Opponent;
use crate::play::battleships::options::{DuelMissiles, GameOptions};
use crate::play::battleships::placing::{Facts, Placing};
use crate::play::battleships::series::Series;
use crate::play::{Invalid, Resumable};
use crate::saves::record::Recorded;

/// The contents of a saved placing. Each board is the lines of its board file.
#[derive(Debug, Serialize, Deserialize)]
pub struct PlacingRecord {
    enemy: Vec<String>,
    first: Option<Vec<String>>,
    placed: Option<Vec<String>>,
    rules: SeaRules,
    firing: Firing,
    missiles: DuelMissiles,
    level: Option<Opponent>,
    #[serde(default, skip_serializing_if = "Series::is_new")]
    series: Series,
}

impl Recorded for Placing {
    const KIND: &'static str = "placing";
    const VERSION: u64 = 1;
    type Record = PlacingRecord;

    fn record(&self) -> PlacingRecord {
        let Facts { options, opponent, series, enemy, first, placed } = self.facts();
        PlacingRecord {
            enemy: lines_of(&enemy),
            first: first.as_ref().map(lines_of),
            placed: placed.as_ref().map(lines_of),
            rules: SeaRules::of(options.rules),
            firing: options.firing,
            missiles: options.missiles,
            level: opponent,
            series,
        }
    }

    fn restore(record: PlacingRecord) -> Result<Self, Invalid> {
        let PlacingRecord { enemy, first, placed, rules, firing, missiles, level, series } = record;
        let enemy = board_in(&enemy)?;
        let (size, fleet, rules) = (enemy.size(), enemy.fleet(), rules.rules());
        Self::from_facts(Facts {
            options: GameOptions { size, fleet, rules, firing, missiles },
            opponent: level,
            series,
            enemy,
            first: first.as_deref().map(board_in).transpose()?,
            placed: placed.as_deref().map(board_in).transpose()?,
        })
    }
}
