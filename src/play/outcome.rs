//! How a game ended, which games it can be compared with, and runs of wins.

use std::collections::BTreeMap;

use chrono::NaiveDate;

use super::house_rule::{HouseRule, names};
use crate::support::text::counted;

/// The seconds in a minute.
const MINUTE: u32 = 60;

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub(crate) category: Category,
    pub won: bool,
    /// The guesses made, the missiles fired or the seconds taken, as its [`Measure`] says.
    pub moves: u32,
    pub helped: bool,
    /// The date, if it is a daily puzzle.
    pub date: Option<NaiveDate>,
    /// The mean skill of its guesses as a percentage, if that was worked out.
    pub skill: Option<u8>,
}

/// What a win is measured in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Guesses,
    Missiles,
    Time,
    /// That of a mode that this release doesn't know.
    Moves,
}

impl Measure {
    /// What a histogram calls it.
    pub fn name(self) -> &'static str {
        ["Guesses", "Missiles", "Time", "Moves"][self as usize]
    }

    /// Writes an `amount` without a unit.
    pub fn figure(self, amount: u32) -> String {
        if self == Self::Time { worded_time(amount) } else { amount.to_string() }
    }

    /// Words an `amount`.
    pub fn worded(self, amount: u32) -> String {
        match self {
            Self::Guesses => counted(amount, "guess", "guesses"),
            Self::Missiles => counted(amount, "missile", "missiles"),
            Self::Time => worded_time(amount),
            Self::Moves => counted(amount, "move", "moves"),
        }
    }
}

/// Writes a time in minutes and seconds, as in `2:05`.
pub fn worded_time(seconds: u32) -> String {
    format!("{}:{:02}", seconds / MINUTE, seconds % MINUTE)
}

/// An outcome that has been counted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameResult {
    pub outcome: Outcome,
    /// The day that it counts for: that of a daily puzzle which was begun on it, or else the day on
    /// which the game ended. Results of format 1 have none.
    pub day: Option<NaiveDate>,
}

impl GameResult {
    /// Tells whether it is of a daily puzzle that was played after its day. Format 1 doesn't say
    /// when, and its results count as on time.
    pub fn is_late(&self) -> bool {
        self.day.zip(self.outcome.date).is_some_and(|(day, date)| day > date)
    }
}

/// A run of wins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    /// The run that the next win would lengthen.
    pub current: usize,
    pub best: usize,
}

impl Streak {
    /// Lengthens the run with a win, or ends it.
    pub(super) fn add(&mut self, won: bool) {
        self.current = if won { self.current + 1 } else { 0 };
        self.best = self.best.max(self.current);
    }
}

/// All that makes games comparable. It is text, so that a mode that this release doesn't know is
/// counted and shown like any other.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Category {
    pub mode: String,
    /// The size, and a duel's difficulty.
    pub variant: String,
    /// The other settings by name. Results of format 1 don't tell.
    pub settings: Option<BTreeMap<String, String>>,
}

impl Category {
    /// The category of a game whose settings are known.
    pub(super) fn new(
        mode: &str,
        variant: String,
        settings: impl IntoIterator<Item = (&'static str, String)>,
    ) -> Self {
        let mut named = BTreeMap::new();
        named.extend(settings.into_iter().map(|(name, value)| (name.to_owned(), value)));
        Self { mode: mode.to_owned(), variant, settings: Some(named) }
    }

    /// What its wins are measured in.
    pub fn measure(&self) -> Measure {
        match (self.mode.as_str(), self.variant.as_str()) {
            ("riddle" | "solitaire", _) | ("daily", "riddle" | "solitaire") => Measure::Time,
            ("mastermind" | "daily", _) => Measure::Guesses,
            ("raid" | "duel", _) => Measure::Missiles,
            _ => Measure::Moves,
        }
    }

    /// The names of its house rules, as one text.
    pub fn rules(&self) -> &str {
        self.settings.as_ref().and_then(|settings| settings.get("rules")).map_or("", String::as_str)
    }

    /// The same under `house_rules`. With none it is unchanged, so games under the usual rules share
    /// a row with those from before there were others.
    pub(super) fn under(mut self, house_rules: &[HouseRule]) -> Self {
        if let Some(settings) = self.settings.as_mut().filter(|_| !house_rules.is_empty()) {
            settings.insert("rules".to_owned(), names(house_rules).join(", "));
        }
        self
    }
}
