//! The `--opponent` flag, and the words on odds that rest on a model of a person.

use serde_json::{Value, json};

use crate::battleships::Suspicion;
use crate::support::text::enumerated;

/// Who has placed the ships.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(super) enum Opponent {
    /// Every layout is equally likely
    Random,
    /// Layouts are weighed as people choose them, and the shots show this person's habits
    Person,
}

/// The flag.
#[derive(Clone, Copy, Debug, clap::Args)]
pub(super) struct OpponentFlag {
    /// Who has placed the ships [default: random]
    #[arg(long, value_name = "KIND", ignore_case = true)]
    pub(super) opponent: Option<Opponent>,
}

/// Says that the odds rest on a model, and which habits it suspects.
pub(super) fn worded(suspicions: &[Suspicion]) -> String {
    let habits = Vec::from_iter(suspicions.iter().map(Suspicion::to_string));
    let suspected = match habits.is_empty() {
        true => "It suspects no habit so far.".to_owned(),
        false => format!("It suspects {}.", enumerated(&habits, "and")),
    };
    format!("The odds rest on a model of how people place ships.\n{suspected}")
}

/// Gives the suspected habits as JSON.
pub(super) fn as_json(suspicions: &[Suspicion]) -> Value {
    suspicions
        .iter()
        .map(|it| json!({ "habit": it.habit().name(), "chance": it.chance() }))
        .collect()
}
