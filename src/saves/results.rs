//! The record of the statistics: every result, and the secrets that the player has seen.

use std::collections::{BTreeMap, HashSet};

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::record::{Recorded, SavedGame, Stamp, encode};
use super::storage::Storage;
use super::store::Saves;
use crate::play::mastermind::daily::Daily;
use crate::play::mastermind::puzzle::Puzzle;
use crate::play::{Category, GameResult, Invalid, Outcome};

/// The contents of a statistics file.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Statistics {
    pub(super) results: Vec<ResultRecord>,
    /// The ids of the secrets of games that were deleted unfinished.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) dropped_secrets: Vec<String>,
}

/// One result. Version 1 has none of the keys after `date`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct ResultRecord {
    mode: String,
    variant: String,
    won: bool,
    moves: u32,
    helped: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    date: Option<NaiveDate>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) id: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) day: Option<NaiveDate>,
    #[serde(skip_serializing_if = "Option::is_none")]
    settings: Option<BTreeMap<String, String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    secret_id: Option<String>,
    /// The whole record of a daily puzzle, which can be reopened for good.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) game: Option<Value>,
    /// Whatever a mode that this release doesn't know has added.
    #[serde(flatten)]
    other: Map<String, Value>,
}

impl Recorded for Statistics {
    const KIND: &'static str = "statistics";
    const VERSION: u64 = 2;
    type Record = Self;

    fn record(&self) -> Self {
        self.clone()
    }

    fn restore(record: Self) -> Result<Self, Invalid> {
        Ok(record)
    }
}

impl Statistics {
    /// Tells whether a game here has shown the player something of a secret.
    pub(super) fn has_seen(&self, secret_id: &str) -> bool {
        let has_it = |result: &ResultRecord| match &result.secret_id {
            Some(seen) => seen == secret_id,
            None => result.daily().is_some_and(|daily| Puzzle::daily_secret_id(daily) == secret_id),
        };
        self.results.iter().any(has_it) || self.dropped_secrets.iter().any(|seen| seen == secret_id)
    }
}

impl ResultRecord {
    /// Records how a game ended, if it has.
    pub(super) fn of(game: &impl SavedGame, stamp: &Stamp) -> Option<Self> {
        let Outcome { category, won, moves, helped, date } = game.outcome()?;
        let (Category { mode, variant, settings }, Stamp { id, day }) = (category, stamp.clone());
        let whole = date.and_then(|_| serde_json::from_str(&encode(game, stamp).ok()?).ok());
        let (secret_id, game, other) = (game.secret_id(), whole, Map::new());
        Some(Self {
            mode,
            variant,
            won,
            moves,
            helped,
            date,
            id,
            day,
            settings,
            secret_id,
            game,
            other,
        })
    }

    /// The daily puzzle that it is of, if any.
    pub(super) fn daily(&self) -> Option<Daily> {
        Daily::played(&self.variant, self.date)
    }

    /// The result as the statistics take it.
    pub(super) fn into_result(self) -> GameResult {
        let Self { mode, variant, won, moves, helped, date, day, settings, .. } = self;
        let category = Category { mode, variant, settings };
        GameResult { outcome: Outcome { category, won, moves, helped, date }, day }
    }
}

impl<S: Storage> Saves<S> {
    /// Loads the result of every finished game, oldest first.
    pub async fn results(&self) -> Vec<GameResult> {
        self.result_records().await.into_iter().map(ResultRecord::into_result).collect()
    }

    /// Loads every result as it is stored, oldest first. One that two files have counts once.
    pub(super) async fn result_records(&self) -> Vec<ResultRecord> {
        let mut ids = HashSet::new();
        let files = self.load_shared::<Statistics>().await;
        let records = files.into_iter().flat_map(|(_, file)| file.results);
        records.filter(|record| record.id.clone().is_none_or(|id| ids.insert(id))).collect()
    }
}
