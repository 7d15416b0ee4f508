//! How a game ended, and which games it can be compared with.

use std::collections::BTreeMap;

use chrono::NaiveDate;

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Outcome {
    pub(crate) category: Category,
    pub(crate) won: bool,
    /// The guesses made or the missiles fired.
    pub(crate) moves: u32,
    pub(crate) helped: bool,
    /// The date, if it is a daily puzzle.
    pub(crate) date: Option<NaiveDate>,
}

/// An outcome that has been counted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct GameResult {
    pub(crate) outcome: Outcome,
    /// The day on which the game ended. Results of format 1 have none.
    pub(crate) day: Option<NaiveDate>,
}

/// All that makes games comparable. It is text, so that a mode that this release doesn't know is
/// counted and shown like any other.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Category {
    pub(crate) mode: String,
    /// The size, and a duel's difficulty.
    pub(crate) variant: String,
    /// The other settings by name. Results of format 1 don't tell.
    pub(crate) settings: Option<BTreeMap<String, String>>,
}

impl Category {
    /// The category of a game whose settings are known.
    pub(super) fn new(
        mode: &str,
        variant: String,
        settings: impl IntoIterator<Item = (&'static str, String)>,
    ) -> Self {
        let settings = settings.into_iter().map(|(name, value)| (name.to_owned(), value));
        Self { mode: mode.to_owned(), variant, settings: Some(settings.collect()) }
    }
}
