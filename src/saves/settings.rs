//! The record of the choices last made for a new game.

use serde::{Deserialize, Serialize};

use super::games::rules::{CodeRules, SeaRules};
use super::record::Recorded;
use super::storage::Storage;
use super::store::Saves;
use crate::battleships::Fleet;
use crate::play::battleships::firing::Firing;
use crate::play::battleships::opponent::Opponent;
use crate::play::battleships::terms::DuelMissiles;
use crate::play::mastermind::daily::Series;
use crate::play::mastermind::look::Look;
use crate::play::mastermind::terms::Limit;
use crate::play::{Invalid, Settings, battleships, mastermind};

/// The contents of a settings file. Version 1 has no `duel_missiles`, and versions 1 and 2 none of
/// the keys after it.
#[derive(Debug, Serialize, Deserialize)]
pub struct SettingsRecord {
    code_size: String,
    limits_guesses: bool,
    board_size: String,
    fleet: Vec<usize>,
    level: Opponent,
    duel_missiles: Option<DuelMissiles>,
    #[serde(default)]
    code_rules: CodeRules,
    #[serde(default)]
    look: Look,
    guess_limit: Option<usize>,
    #[serde(default)]
    friend_hides: bool,
    #[serde(default)]
    daily: Series,
    #[serde(default)]
    board_rules: SeaRules,
    #[serde(default)]
    firing: Firing,
    fleet_file: Option<String>,
}

impl Recorded for Settings {
    const KIND: &'static str = "settings";
    const VERSION: u64 = 3;
    type Record = SettingsRecord;

    fn record(&self) -> SettingsRecord {
        let (code, sea) = (self.mastermind, &self.battleships);
        SettingsRecord {
            code_size: code.variant.size().to_string(),
            limits_guesses: code.limit != Limit::Lifted,
            board_size: sea.size.to_string(),
            fleet: sea.fleet.lengths().to_vec(),
            level: self.opponent,
            duel_missiles: Some(sea.missiles),
            code_rules: CodeRules::of(code.variant),
            look: code.look,
            guess_limit: if let Limit::Fixed(guesses) = code.limit { Some(guesses) } else { None },
            friend_hides: self.friend_hides,
            daily: self.series,
            board_rules: SeaRules::of(sea.rules),
            firing: sea.firing,
            fleet_file: self.fleet_file.clone(),
        }
    }

    fn restore(record: SettingsRecord) -> Result<Self, Invalid> {
        let limit = match (record.limits_guesses, record.guess_limit) {
            (false, _) => Limit::Lifted,
            (true, None) => Limit::Usual,
            (true, Some(guesses)) => Limit::fixed(guesses)?,
        };
        let variant = record.code_rules.variant(&record.code_size)?;
        Ok(Self {
            mastermind: mastermind::terms::Terms { variant, look: record.look, limit },
            friend_hides: record.friend_hides,
            series: record.daily,
            battleships: battleships::terms::Terms {
                size: record.board_size.parse()?,
                fleet: Fleet::new(&record.fleet)?,
                rules: record.board_rules.rules(),
                firing: record.firing,
                missiles: record.duel_missiles.unwrap_or(DuelMissiles::Singles),
            },
            opponent: record.level,
            fleet_file: record.fleet_file,
        })
    }
}

impl<S: Storage> Saves<S> {
    /// Loads the settings, or gives those of a first run.
    pub async fn settings(&self) -> Settings {
        self.load_shared().await.pop().map(|(_, settings)| settings).unwrap_or_default()
    }

    /// Tells whether any choice has been stored yet.
    pub async fn has_settings(&self) -> bool {
        !self.files_of(Settings::KIND).await.is_empty()
    }

    /// Changes the stored settings.
    pub async fn remember(&self, change: impl Fn(&mut Settings)) {
        if let Some(mut shared) = self.take_turn().await {
            self.update(&mut shared, change).await;
        }
    }
}
