//! The record of the statistics: every result, and the secrets that the player has seen.

use std::collections::BTreeMap;

use chrono::NaiveDate;
use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::record::{Recorded, Stamp};
use super::store::{Saves, Unlisted};
use crate::play::daily::Daily;
use crate::play::mastermind::puzzle::Puzzle;
use crate::play::{Category, GameResult, Identity, Invalid, Outcome, Summary};

/// The contents of a statistics file.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Statistics {
    pub(super) results: Vec<ResultRecord>,
    /// The ids of the secrets of games that were deleted without a result.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) dropped_secrets: Vec<String>,
}

/// One result. Version 1 has none of the keys after `date`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ResultRecord {
    mode: String,
    variant: String,
    won: bool,
    moves: u32,
    helped: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    date: Option<NaiveDate>,
    #[serde(flatten)]
    pub(super) stamp: Stamp,
    #[serde(skip_serializing_if = "Option::is_none")]
    settings: Option<BTreeMap<String, String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    secret_id: Option<String>,
    /// The mean skill of its guesses as a percentage. It comes a moment after the rest, if at all.
    #[serde(skip_serializing_if = "Option::is_none")]
    skill: Option<u8>,
    /// The [key](Identity::key) of its game's identity.
    #[serde(skip_serializing_if = "Option::is_none")]
    identity: Option<String>,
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
    /// Gives a game's result the skill that a `later` record of it has. Tells whether that is news.
    pub(super) fn add_skill(&mut self, later: &ResultRecord) -> bool {
        let lacks_it = |it: &&mut ResultRecord| {
            it.stamp == later.stamp && it.skill.is_none() && later.skill.is_some()
        };
        self.results.iter_mut().find(lacks_it).map(|result| *result = later.clone()).is_some()
    }

    /// Tells whether a game here has shown the player something of a secret.
    pub(super) fn has_seen(&self, secret_id: &str) -> bool {
        let has_it = |result: &ResultRecord| match &result.secret_id {
            Some(seen) => seen == secret_id,
            None => result.daily().is_some_and(|daily| {
                Puzzle::daily_secret_id(daily).is_some_and(|id| id == secret_id)
            }),
        };
        self.results.iter().any(has_it) || self.dropped_secrets.iter().any(|seen| seen == secret_id)
    }
}

impl ResultRecord {
    /// Records how a game ended, if it is counted. `text` is that of its file.
    pub(super) fn of(summary: &Summary, stamp: &Stamp, text: &str) -> Option<Self> {
        let Outcome { category, won, moves, helped, date, skill } = summary.outcome.clone()?;
        Some(Self {
            mode: category.mode,
            variant: category.variant,
            won,
            moves,
            helped,
            date,
            skill,
            stamp: stamp.clone(),
            settings: category.settings,
            secret_id: summary.secret_id.clone(),
            identity: summary.identity.as_ref().and_then(Identity::key),
            game: date.and_then(|_| serde_json::from_str(text).ok()),
            other: Map::new(),
        })
    }

    /// The [key](Identity::key) of its game's identity, if that is known. An earlier release stores
    /// none, and lets a seed be played again as a game of its own, which is always helped.
    pub fn identity(&self) -> Option<String> {
        let seeded = || {
            let secret_id = self.secret_id.as_ref().filter(|_| !self.helped)?;
            Some(Identity::seeded(secret_id, &self.variant, self.result().outcome.category.rules()))
        };
        let derived = || self.daily().map(Daily::identity).or_else(seeded)?.key();
        self.identity.clone().or_else(derived)
    }

    /// The result as the statistics take it.
    pub fn result(&self) -> GameResult {
        let Self { won, moves, helped, date, skill, .. } = *self;
        let (mode, variant) = (self.mode.clone(), self.variant.clone());
        let category = Category { mode, variant, settings: self.settings.clone() };
        let day = self.stamp.begun.or(self.stamp.day);
        GameResult { outcome: Outcome { category, won, moves, helped, date, skill }, day }
    }

    /// Tells whether it is the result of a game, or of another copy of that game.
    pub(super) fn is_of(&self, stamp: &Stamp, summary: &Summary) -> bool {
        let key = summary.identity.as_ref().and_then(Identity::key);
        (stamp.id.is_some() && self.stamp.id == stamp.id)
            || (key.is_some() && self.identity() == key)
    }

    /// The texts that it shares with any other result of the same game.
    pub(super) fn keys(&self) -> Vec<String> {
        self.stamp.id.clone().into_iter().chain(self.identity()).collect()
    }

    /// The daily puzzle that it is of, if any.
    fn daily(&self) -> Option<Daily> {
        Daily::played(&self.variant, self.date)
    }
}

/// Keeps one result for each game, in their order: that of the copy which ended first.
pub(super) fn standing(results: Vec<ResultRecord>) -> Vec<ResultRecord> {
    let mut by_end: Vec<usize> = (0..results.len()).collect();
    by_end.sort_by_key(|&place| results[place].stamp.moment());
    let (mut seen, mut stands) = (FxHashSet::default(), vec![true; results.len()]);
    for place in by_end {
        results[place].keys().into_iter().for_each(|key| stands[place] &= seen.insert(key));
    }
    results
        .into_iter()
        .zip(stands)
        .filter_map(|(result, stands)| stands.then_some(result))
        .collect()
}

impl Saves {
    /// Loads the result of every game that is counted, oldest first.
    pub async fn results(&self) -> Result<Vec<GameResult>, Unlisted> {
        Ok(self.result_records().await?.iter().map(ResultRecord::result).collect())
    }

    /// Loads the same as they are stored.
    pub async fn result_records(&self) -> Result<Vec<ResultRecord>, Unlisted> {
        let files = self.load_shared::<Statistics>().await?;
        Ok(standing(files.into_iter().flat_map(|(_, file)| file.results).collect()))
    }
}
