//! The record of a raid.

use serde::{Deserialize, Serialize};

use super::rules::SeaRules;
use super::shots::{ShotsRecord, missiles_named};
use crate::play::battleships::raid::{Facts, Raid};
use crate::play::{Invalid, Resumable};
use crate::saves::record::{Recorded, texts};

/// The contents of a saved raid.
#[derive(Debug, Serialize, Deserialize)]
pub struct RaidRecord {
    enemy: ShotsRecord,
    missiles: Vec<String>,
    seed: Option<u64>,
    helped: bool,
    resigned: bool,
    /// Versions 1 and 2 have none.
    #[serde(default)]
    rules: SeaRules,
    /// Versions 1 to 3 have none, and no `revealed`.
    attempt: Option<u32>,
    #[serde(default)]
    revealed: bool,
}

impl Recorded for Raid {
    const KIND: &'static str = "raid";
    const VERSION: u64 = 4;
    type Record = RaidRecord;

    fn record(&self) -> RaidRecord {
        let Facts { enemy, missiles, rules, seed, attempt, helped, resigned, revealed } =
            self.facts();
        let (enemy, missiles) = (ShotsRecord::of(&enemy), texts(missiles.iter()));
        let rules = SeaRules::of(rules);
        RaidRecord { enemy, missiles, seed, helped, resigned, rules, attempt, revealed }
    }

    fn restore(record: RaidRecord) -> Result<Self, Invalid> {
        let RaidRecord { enemy, missiles, seed, helped, resigned, rules, attempt, revealed } =
            record;
        let (enemy, missiles) = (enemy.shots()?, missiles_named(&missiles)?);
        let rules = rules.rules();
        Self::from_facts(Facts {
            enemy,
            missiles,
            rules,
            seed,
            attempt,
            helped,
            resigned,
            revealed,
        })
    }
}
