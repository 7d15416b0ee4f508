//! The record of the options last chosen for each mode.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::games::rules::{CodeRules, SeaRules};
use super::record::Recorded;
use super::store::Saves;
use crate::battleships::Fleet;
use crate::play::battleships::firing::Firing;
use crate::play::battleships::opponent::Opponent;
use crate::play::battleships::options::DuelMissiles;
use crate::play::daily::Series;
use crate::play::mastermind::look::Look;
use crate::play::mastermind::options::Limit;
use crate::play::{Invalid, Query, battleships, mastermind};

/// What the player chose last time, by the path of the mode that it was for.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings(pub BTreeMap<String, Query>);

/// The contents of a settings file.
#[derive(Debug, Serialize, Deserialize)]
pub struct SettingsRecord {
    options: Option<BTreeMap<String, Query>>,
    /// The keys of an earlier version, which has no `options`.
    #[serde(flatten)]
    earlier: Map<String, Value>,
}

/// Versions 1 to 3, which have one set of options for each game. Version 1 has no `duel_missiles`,
/// and versions 1 and 2 none of the keys after it.
#[derive(Debug, Deserialize)]
struct EarlierRecord {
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
    daily: Series,
    #[serde(default)]
    board_rules: SeaRules,
    #[serde(default)]
    firing: Firing,
    fleet_file: Option<String>,
}

impl Recorded for Settings {
    const KIND: &'static str = "settings";
    const VERSION: u64 = 4;
    type Record = SettingsRecord;

    fn record(&self) -> SettingsRecord {
        SettingsRecord { options: Some(self.0.clone()), earlier: Map::new() }
    }

    fn restore(SettingsRecord { options, earlier }: SettingsRecord) -> Result<Self, Invalid> {
        match options {
            Some(options) => Ok(Self(options)),
            None => {
                serde_json::from_str::<EarlierRecord>(&Value::from(earlier).to_string())?.migrated()
            }
        }
    }
}

impl EarlierRecord {
    /// Gives each mode those options of its game that it has a use for.
    fn migrated(self) -> Result<Settings, Invalid> {
        let limit = match (self.limits_guesses, self.guess_limit) {
            (false, _) => Limit::Lifted,
            (true, None) => Limit::Usual,
            (true, Some(guesses)) => Limit::fixed(guesses)?,
        };
        let variant = self.code_rules.variant(&self.code_size)?;
        let code = mastermind::options::GameOptions { variant, look: self.look, limit }.query();
        let sea = battleships::options::GameOptions {
            size: self.board_size.parse()?,
            fleet: Fleet::new(&self.fleet)?,
            rules: self.board_rules.rules(),
            firing: self.firing,
            missiles: self.duel_missiles.unwrap_or(DuelMissiles::Singles),
        };
        let duel = sea.query().with_choice("opponent", self.level);
        let modes = [
            ("mastermind", code.clone()),
            ("hide", code.clone()),
            ("codebreak", code.without(&["limit"])),
            ("daily", Query::default().with_choice("series", self.daily)),
            ("raid", sea.query().without(&["turns", "arms"])),
            ("fleet", sea.query().without(&["turns", "arms"])),
            ("advise", sea.query().without(&["arms"])),
            ("duel", duel.with_some("fleet-file", self.fleet_file)),
        ];
        let mut settings = Settings::default();
        settings.0.extend(modes.map(|(mode, query)| (mode.to_owned(), query)));
        Ok(settings)
    }
}

impl Saves {
    /// Loads the settings. A first run has none.
    pub async fn settings(&self) -> Settings {
        let latest = self.load_shared().await.ok().and_then(|mut files| files.pop());
        latest.map(|(_, settings)| settings).unwrap_or_default()
    }

    /// Changes the stored settings.
    pub async fn remember(&self, change: &dyn Fn(&mut Settings)) {
        self.report(async { self.update(&mut self.lock_shared().await?, change).await }.await);
    }
}
