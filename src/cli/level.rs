//! The `--level` flag of the two puzzles.

use clap::ValueEnum;
use clap::builder::PossibleValue;

use crate::Level;

/// A level as an argument, which keeps the parser out of the library's own type.
#[derive(Clone, Copy, Debug)]
pub(super) struct LevelName(pub(super) Level);

impl LevelName {
    /// The level that was `given`, or else the usual one.
    pub(super) fn or_usual(given: Option<Self>) -> Level {
        given.map_or(Level::USUAL, |name| name.0)
    }
}

impl ValueEnum for LevelName {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self(Level::Easy), Self(Level::Medium), Self(Level::Hard)]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.0.to_string()))
    }
}
