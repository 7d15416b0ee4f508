//! The stored form of one fleet under fire, which a raid and a duel are made of.

use serde::{Deserialize, Serialize};

use crate::battleships::{Board, Cell, Missiles};
use crate::play::Invalid;
use crate::play::battleships::waters::{Pending, Shots};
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
    /// What is chosen for the next turn. Versions 1 to 3 have none of it.
    #[serde(default)]
    picked: Vec<String>,
    #[serde(default)]
    shows_heat: bool,
    #[serde(default)]
    shows_best: bool,
}

impl ShotsRecord {
    /// Records a board and its targets.
    pub(super) fn of(shots: &Shots) -> Self {
        Self {
            board: lines_of(&shots.board),
            targets: texts(&shots.targets),
            volleys: shots.volleys.clone(),
            picked: texts(shots.pending.picked.iter()),
            shows_heat: shots.pending.shows_heat,
            shows_best: shots.pending.shows_best,
        }
    }

    /// Reads the board and its targets.
    pub(super) fn shots(&self) -> Result<Shots, Invalid> {
        let (board, &Self { shows_heat, shows_best, .. }) = (board_in(&self.board)?, self);
        let cell = |name: &String| Cell::parse(name, board.size());
        let picked = self.picked.iter().map(cell).collect::<Result<_, _>>()?;
        Ok(Shots {
            targets: self.targets.iter().map(cell).collect::<Result<_, _>>()?,
            board,
            volleys: self.volleys.clone(),
            pending: Pending { picked, shows_heat, shows_best },
        })
    }
}

/// Looks up stored missiles by name.
pub(super) fn missiles_named(names: &[String]) -> Result<Missiles, Invalid> {
    let missiles: Result<Vec<_>, _> = names.iter().map(|name| name.parse()).collect();
    Ok(Missiles::new(missiles?)?)
}

/// The lines of a board's file.
pub(in crate::saves) fn lines_of(board: &Board) -> Vec<String> {
    texts(board.to_string().lines())
}

/// Reads a board from the lines of its file.
pub(in crate::saves) fn board_in(lines: &[String]) -> Result<Board, Invalid> {
    Ok((lines.join("\n") + "\n").parse()?)
}
