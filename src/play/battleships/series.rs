//! A run of duels, each of which was started from the end of the one before.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::play::Refusal;
use crate::support::text::whole_number;

/// The score of a series. A link has it as in `3-1-2`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Series {
    /// The duels that each side has won.
    pub wins: [u16; 2],
    /// How many of the latest the first side has won in a row, without help.
    pub streak: u16,
}

impl Series {
    /// The score after one more duel, in which the first side may have been `helped`.
    pub(super) fn after(mut self, winner: usize, helped: bool) -> Self {
        self.wins[winner] = self.wins[winner].saturating_add(1);
        self.streak = if winner == 0 && !helped { self.streak.saturating_add(1) } else { 0 };
        self
    }

    /// Tells whether no duel of it has ended.
    pub fn is_new(&self) -> bool {
        *self == Self::default()
    }
}

impl fmt::Display for Series {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}-{}", self.wins[0], self.wins[1], self.streak)
    }
}

impl FromStr for Series {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let numbers = text.split('-').map(|word| u16::try_from(whole_number(word)?).ok());
        match numbers.collect::<Option<Vec<u16>>>().as_deref() {
            Some(&[won, lost, streak]) => Ok(Self { wins: [won, lost], streak }),
            _ => Err(Refusal::new("The score of the series in this link is damaged.")),
        }
    }
}
