//! The stored form of one fleet under fire, which a raid and a duel are made of.

use serde::{Deserialize, Serialize};

use crate::battleships::{Board, Cell, Missiles};
use crate::play::Invalid;
use crate::play::battleships::waters::Shots;
use crate::saves::record::texts;

/// A board, and the targets fired at on it.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct ShotsRecord {
    /// The lines of its board file.
    board: Vec<String>,
    targets: Vec<String>,
    /// In a salvo, how many of the targets each volley had.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    volleys: Vec<usize>,
}

impl ShotsRecord {
    /// Records a board and its targets.
    pub(super) fn of(shots: &Shots) -> Self {
        Self {
            board: texts(shots.board.to_string().lines()),
            targets: texts(&shots.targets),
            volleys: shots.volleys.clone(),
        }
    }

    /// Reads the board and its targets.
    pub(super) fn shots(&self) -> Result<Shots, Invalid> {
        let board: Board = (self.board.join("\n") + "\n").parse()?;
        let targets = self.targets.iter().map(|target| Cell::parse(target, board.size()));
        Ok(Shots {
            targets: targets.collect::<Result<_, _>>()?,
            board,
            volleys: self.volleys.clone(),
        })
    }
}

/// Looks up stored missiles by name.
pub(super) fn missiles_named(names: &[String]) -> Result<Missiles, Invalid> {
    let missiles: Result<Vec<_>, _> = names.iter().map(|name| name.parse()).collect();
    Ok(Missiles::new(missiles?)?)
}
