//! What a screen shows of the odds.

use serde::{Deserialize, Serialize};

use crate::battleships::{Cell, CellSet, Odds, Suspicion};

/// The odds without the tally behind them, which is large, and of use only to the advisor.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Heat {
    /// The chance of each cell, by its index.
    chances: Vec<f64>,
    /// The indices of the hits that surely belong to sunk ships.
    sunk: Vec<usize>,
    pub(super) is_exact: bool,
    /// How many layouts fit, if they were counted.
    pub(super) layouts: Option<u64>,
    /// If they rest on a model of a person, the habits that it suspects, in words.
    pub(super) habits: Option<Vec<String>>,
}

impl Heat {
    /// Reads it off the odds.
    pub(super) fn of(odds: &Odds) -> Self {
        Self {
            chances: (0..Cell::COUNT).map(|index| odds.chance(Cell::from_index(index))).collect(),
            sunk: odds.sunk().iter().map(Cell::index).collect(),
            is_exact: odds.is_exact(),
            layouts: odds.layouts(),
            habits: odds.suspicions().map(|all| all.iter().map(Suspicion::to_string).collect()),
        }
    }

    /// The chance that a ship lies on `cell`, from 0 to 1.
    pub fn chance(&self, cell: Cell) -> f64 {
        self.chances[cell.index()]
    }

    /// The hits that surely belong to sunk ships.
    pub fn sunk(&self) -> CellSet {
        self.sunk.iter().copied().map(Cell::from_index).collect()
    }
}
