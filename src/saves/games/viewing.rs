//! The record of a Robots world, and how far it has been watched.

use serde::{Deserialize, Serialize};

use crate::play::robots::viewing::{Facts, Viewing};
use crate::play::{Invalid, Resumable};
use crate::robots::Setup;
use crate::saves::record::Recorded;

/// The contents of a saved viewing. Version 1 has none of the keys after `turn`.
#[derive(Debug, Serialize, Deserialize)]
pub struct ViewingRecord {
    rows: usize,
    columns: usize,
    robots: usize,
    floor: String,
    seed: u32,
    rule: Option<String>,
    paint_start: bool,
    turn: u64,
    goal: Option<u64>,
    #[serde(default)]
    paused: bool,
    speed: Option<u64>,
}

impl Recorded for Viewing {
    const KIND: &'static str = "robots";
    const VERSION: u64 = 2;
    type Record = ViewingRecord;

    fn record(&self) -> ViewingRecord {
        let Facts { setup, turn, goal, is_paused, speed } = self.facts();
        ViewingRecord {
            rows: setup.rows(),
            columns: setup.columns(),
            robots: setup.robots(),
            floor: setup.floor().to_string(),
            seed: setup.seed(),
            rule: setup.rule().map(|rule| rule.to_string()),
            paint_start: setup.paint_start(),
            turn,
            goal,
            paused: is_paused,
            speed,
        }
    }

    fn restore(record: ViewingRecord) -> Result<Self, Invalid> {
        let setup = Setup::painters()
            .with_rows(record.rows)?
            .with_columns(record.columns)?
            .with_robots(record.robots)?
            .with_floor(record.floor.parse()?)
            .with_seed(record.seed)
            .with_rule(record.rule.as_deref().map(str::parse).transpose()?)
            .with_paint_start(record.paint_start);
        let ViewingRecord { turn, goal, paused, speed, .. } = record;
        Self::from_facts(Facts { setup, turn, goal, is_paused: paused, speed })
    }
}
