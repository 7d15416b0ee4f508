//! What a mode needs in order to be left, listed and taken up again.

use super::mastermind::daily::Daily;
use super::mode::Mode;

/// Why facts describe no game.
pub type Invalid = Box<dyn std::error::Error>;

/// A mode that is saved.
pub trait Resumable: Mode + Sized {
    /// All that a save holds: the secret or the layouts, the moves, the help taken.
    type Facts: Clone + PartialEq;

    /// The facts so far.
    fn facts(&self) -> Self::Facts;

    /// Replays facts through the rules. It runs no solver or generator, so a better one breaks no
    /// save.
    fn from_facts(facts: Self::Facts) -> Result<Self, Invalid>;

    /// Tells whether there is anything to come back to.
    fn is_worth_keeping(&self) -> bool;

    /// How many moves it has had, which tells the later of two copies.
    fn moves(&self) -> u64;

    /// What a list of games says about it.
    fn summary(&self) -> Summary;

    /// How well this saved game stands in for a `fresh` one that a player asks for.
    fn likeness(&self, _fresh: &Self) -> Likeness {
        Likeness::Any
    }

    /// A name for the secret, if another game can have the same one.
    fn secret_id(&self) -> Option<String> {
        None
    }

    /// Notes that another game has shown the player something of this one's secret, which is help.
    fn mark_seen(&mut self) {}

    /// Tells whether the facts change by themselves, too often for every change to be saved.
    fn is_in_motion(&self) -> bool {
        false
    }
}

/// How close a saved game is to the one that a player asks for, least close first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    /// It is of the same mode.
    Any,
    /// It has the same settings, and a random secret.
    Alike,
    /// It is the very same game.
    Same,
}

impl Likeness {
    /// How close a saved game has to be, from whether the player names a seed and any settings.
    pub fn asked(names_seed: bool, names_settings: bool) -> Self {
        match (names_seed, names_settings) {
            (true, _) => Self::Same,
            (false, true) => Self::Alike,
            (false, false) => Self::Any,
        }
    }
}

/// A game in a few words that spoil nothing, and what tells it from others.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    pub title: String,
    /// How far it has got, or how it ended.
    pub state: String,
    /// The name of each rule that isn't the usual one.
    pub house_rules: Vec<&'static str>,
    pub daily: Option<Daily>,
    /// The [id](Resumable::secret_id) of its secret, once a move has shown something of that.
    pub(crate) exposes: Option<String>,
}

impl Summary {
    /// Sums up a game that has no date, and no secret to share with another.
    pub(super) fn new(title: String, state: String) -> Self {
        Self { title, state, house_rules: Vec::new(), daily: None, exposes: None }
    }

    /// Names the `house_rules` that it is played under.
    pub(super) fn under(self, house_rules: Vec<&'static str>) -> Self {
        Self { house_rules, ..self }
    }

    /// Says so if the player was `helped`.
    pub(super) fn helped(mut self, helped: bool) -> Self {
        if helped {
            self.state.push_str(", helped");
        }
        self
    }
}
