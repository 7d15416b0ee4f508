//! The choices last made for a new game, which the next new game starts from.

use super::battleships::{self, opponent::Opponent};
use super::mastermind::{self, daily::Series, look::Look, variant::Variant};

/// What the player chose last time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    pub mastermind: mastermind::terms::Terms,
    /// Whether a friend sets a puzzle's secret.
    pub(crate) friend_hides: bool,
    /// Which daily puzzle is offered first.
    pub series: Series,
    pub battleships: battleships::terms::Terms,
    pub opponent: Opponent,
    /// The name of the board file that has the player's fleet for a duel.
    pub(crate) fleet_file: Option<String>,
}

impl Settings {
    /// The look for a game that starts without a form: the last one chosen, if that was for as many
    /// digits. Six colours say nothing of how ten should look.
    pub(crate) fn look_for(&self, variant: Variant) -> Look {
        let is_alike = self.mastermind.variant.size().digits() == variant.size().digits();
        if is_alike { self.mastermind.look } else { Look::Digits }
    }

    /// Notes the look that is chosen, with the game that it is chosen for.
    pub fn choose_look(&mut self, variant: Variant, look: Look) {
        (self.mastermind.variant, self.mastermind.look) = (variant, look);
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            mastermind: mastermind::terms::Terms::of(Variant::BRIEF, Look::Digits),
            friend_hides: false,
            series: Series::Brief,
            battleships: battleships::terms::Terms::classic(),
            opponent: Opponent::Medium,
            fleet_file: None,
        }
    }
}
