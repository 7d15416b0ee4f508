//! The outline of a ship on each of its tiles, which keeps ships that touch apart.

use crate::battleships::{Cell, CellSet, Direction};
use crate::tui::kit::Tile;

/// The part of a ship that is on one tile: the sides on which the ship goes on.
#[derive(Clone, Copy)]
pub(super) struct Section {
    left: bool,
    right: bool,
    up: bool,
    down: bool,
}

impl Section {
    /// The section on `cell`, if one of `hulls` lies there.
    pub(super) fn at(cell: Cell, mut hulls: impl Iterator<Item = CellSet>) -> Option<Self> {
        let hull = hulls.find(|hull| hull.contains(cell))?;
        let [left, right, up, down] =
            [Direction::West, Direction::East, Direction::North, Direction::South]
                .map(|way| cell.step(way, 1).is_some_and(|next| hull.contains(next)));
        Some(Self { left, right, up, down })
    }

    /// The characters before and after the sign of a small tile.
    pub(super) fn sides(self) -> [char; 2] {
        match (self.up, self.down) {
            (false, true) => ['╭', '╮'],
            (true, true) => ['│', '│'],
            (true, false) => ['╰', '╯'],
            (false, false) => {
                [if self.left { '═' } else { '◄' }, if self.right { '═' } else { '►' }]
            }
        }
    }

    /// Tells whether it covers a column and a half row of a large `tile`. It leaves a rim of water.
    pub(super) fn covers(self, x: usize, y: usize, tile: Tile) -> bool {
        (x > 0 || self.left)
            && (x + 1 < tile.width || self.right)
            && (y > 0 || self.up)
            && (y + 1 < 2 * tile.height || self.down)
    }
}
