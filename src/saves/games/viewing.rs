//! The record of a Robots world, and how far it has been watched.

use serde::{Deserialize, Serialize};

use crate::play::robots::viewing::{Facts, Viewing};
use crate::play::{Invalid, Resumable};
use crate::robots::Setup;
use crate::saves::record::Recorded;

/// The contents of a saved viewing.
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
}

impl Recorded for Viewing {
    const KIND: &'static str = "robots";
    const VERSION: u64 = 1;
    type Record = ViewingRecord;

    fn record(&self) -> ViewingRecord {
        let Facts { setup, turn } = self.facts();
        ViewingRecord {
            rows: setup.rows(),
            columns: setup.columns(),
            robots: setup.robots(),
            floor: setup.floor().to_string(),
            seed: setup.seed(),
            rule: setup.rule().map(|rule| rule.to_string()),
            paint_start: setup.paint_start(),
            turn,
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
        Self::from_facts(Facts { setup, turn: record.turn })
    }
}
