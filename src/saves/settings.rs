//! The record of the choices last made for a new game.

use serde::{Deserialize, Serialize};

use super::record::Recorded;
use super::storage::Storage;
use super::store::Saves;
use crate::battleships::Fleet;
use crate::play::battleships::opponent::Difficulty;
use crate::play::presets::DuelMissiles;
use crate::play::{Invalid, Settings};

/// The contents of a settings file.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct SettingsRecord {
    code_size: String,
    limits_guesses: bool,
    board_size: String,
    fleet: Vec<usize>,
    level: Difficulty,
    /// Version 1 has none.
    duel_missiles: Option<DuelMissiles>,
}

impl Recorded for Settings {
    const KIND: &'static str = "settings";
    const VERSION: u64 = 2;
    type Record = SettingsRecord;

    fn record(&self) -> SettingsRecord {
        SettingsRecord {
            code_size: self.code_size.to_string(),
            limits_guesses: self.limits_guesses,
            board_size: self.board_size.to_string(),
            fleet: self.fleet.lengths().to_vec(),
            level: self.difficulty,
            duel_missiles: Some(self.duel_missiles),
        }
    }

    fn restore(record: SettingsRecord) -> Result<Self, Invalid> {
        Ok(Self {
            code_size: record.code_size.parse()?,
            limits_guesses: record.limits_guesses,
            board_size: record.board_size.parse()?,
            fleet: Fleet::new(&record.fleet)?,
            difficulty: record.level,
            duel_missiles: record.duel_missiles.unwrap_or(DuelMissiles::Singles),
        })
    }
}

impl<S: Storage> Saves<S> {
    /// Loads the settings, or gives those of a first run.
    pub(crate) async fn settings(&self) -> Settings {
        self.load_shared().await.pop().map(|(_, settings)| settings).unwrap_or_default()
    }

    /// Changes the stored settings.
    pub(crate) async fn remember(&self, change: impl Fn(&mut Settings)) {
        if let Some(mut shared) = self.take_turn().await {
            self.update(&mut shared, change).await;
        }
    }
}
