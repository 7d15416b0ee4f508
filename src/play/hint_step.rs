//! How far a hint has been given.

use serde::{Deserialize, Serialize};

/// A hint comes in steps, so that a player can take only as much as they need.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum HintStep {
    #[default]
    None,
    /// Where to look.
    Where,
    /// What follows there, and why.
    Why,
    /// The move.
    Move,
}

impl HintStep {
    /// The step after it, if there is one, or else itself.
    pub(super) fn next(self) -> Self {
        match self {
            Self::None => Self::Where,
            Self::Where => Self::Why,
            Self::Why | Self::Move => Self::Move,
        }
    }
}
