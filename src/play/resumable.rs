//! What a mode needs in order to be left, listed and taken up again.

use super::battleships::shown_fleet::ShownFleet;
use super::daily::Daily;
use super::house_rule::HouseRule;
use super::mode::Mode;
use super::outcome::Outcome;
use super::query::{Invalid, Query};

/// A mode that is saved.
pub trait Resumable: Mode + Sized + 'static {
    /// All that a save holds: the secret or the layouts, the moves, and whatever is half entered.
    type Facts;

    /// The facts so far.
    fn facts(&self) -> Self::Facts;

    /// Replays facts through the rules. It runs no solver or generator, so a better one breaks no
    /// save.
    fn from_facts(facts: Self::Facts) -> Result<Self, Invalid>;

    /// What the saves and the lists need to know of it.
    fn summary(&self) -> Summary;

    /// The next attempt at the same game, if it is of a kind that may be tried again.
    fn again(&self) -> Option<Self> {
        None
    }

    /// Notes that another game has shown the player something of this one's secret, which is help.
    fn mark_seen(&mut self) {}

    /// Tells whether the facts change by themselves, too often for every change to be saved.
    fn is_in_motion(&self) -> bool {
        false
    }
}

/// How far a game has got.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    /// There is nothing to come back to.
    #[default]
    Untouched,
    Begun,
    /// The player's entries say that it has ended, and they can still be corrected.
    Solved,
    Over,
}

/// What makes a game the same one, wherever and however often it is opened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Identity {
    pub name: String,
    /// What tells games of one name apart: the attempt at a board, or the salt of a friend's link.
    /// A record of an earlier format may not say.
    pub number: Option<u32>,
}

impl Identity {
    /// The identity of a game that has its `name` to itself.
    pub(super) fn sole(name: String) -> Self {
        Self { name, number: Some(0) }
    }

    /// The identity of the game that a seed gives, from the texts that its result stores.
    pub fn seeded(secret_id: &str, size: &str, rules: &str) -> Self {
        Self::sole(format!("{secret_id} {size} {rules}"))
    }

    /// A text that two games share only if they are surely one.
    pub fn key(&self) -> Option<String> {
        Some(format!("{} #{}", self.name, self.number?))
    }
}

/// A game from the outside. Its `title` and `state` spoil nothing.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Summary {
    /// The path of its mode in a link.
    pub mode: &'static str,
    /// What a link to it says, but for a seed that draws a secret.
    pub options: Query,
    pub title: String,
    /// How far it has got, or how it ended.
    pub state: String,
    pub house_rules: Vec<HouseRule>,
    pub stage: Stage,
    /// How many moves it has had, which tells the longer of two copies.
    pub moves: u64,
    /// Whether it is only being set up, and so comes before any move of the game that it leads to.
    pub is_setup: bool,
    pub is_helped: bool,
    pub identity: Option<Identity>,
    pub outcome: Option<Outcome>,
    pub daily: Option<Daily>,
    /// A name for the secret, if another game can have the same one.
    pub secret_id: Option<String>,
    /// The player's fleet, if the game is against the computer, which is shown it at the end.
    pub shown_fleet: Option<ShownFleet>,
}

impl Summary {
    /// Starts to sum up a game of the `mode` that has had so many `moves`, and is begun if any.
    pub(super) fn new(mode: &'static str, options: Query, moves: usize) -> Self {
        let stage = if moves > 0 { Stage::Begun } else { Stage::Untouched };
        Self { mode, options, stage, moves: moves as u64, ..Self::default() }
    }

    /// Has it be at least at `stage`, if that `is_reached`.
    pub(super) fn reaching(self, stage: Stage, is_reached: bool) -> Self {
        Self { stage: if is_reached { self.stage.max(stage) } else { self.stage }, ..self }
    }

    /// The id of its secret, once a move or its end has shown the player something of that.
    pub fn exposed_secret(&self) -> Option<&String> {
        self.secret_id.as_ref().filter(|_| self.moves > 0 || self.stage == Stage::Over)
    }

    /// How it stands, and whether that was with help.
    pub fn standing(&self) -> String {
        format!("{}{}", self.state, if self.is_helped { ", helped" } else { "" })
    }
}
