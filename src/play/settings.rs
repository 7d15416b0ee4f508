//! The choices last made for a new game, which the next new game starts from.

use super::battleships::opponent::Difficulty;
use super::presets::DuelMissiles;
use crate::battleships::{self, Fleet};
use crate::mastermind;

/// What the player chose last time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Settings {
    pub(crate) code_size: mastermind::Size,
    pub(crate) limits_guesses: bool,
    pub(crate) board_size: battleships::Size,
    pub(crate) fleet: Fleet,
    pub(crate) difficulty: Difficulty,
    pub(crate) duel_missiles: DuelMissiles,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            code_size: mastermind::Size::BRIEF,
            limits_guesses: true,
            board_size: battleships::Size::STANDARD,
            fleet: Fleet::standard(),
            difficulty: Difficulty::Medium,
            duel_missiles: DuelMissiles::Singles,
        }
    }
}
