//! How a program misreads a tile's name, so that a name can be given which it reads as meant.

use crate::battleships::{Cell, Size};

/// The way from the tile that is named to the one that a program takes. By default there is none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Skew {
    /// Whether it takes the letter for the row.
    pub(super) is_transposed: bool,
    /// How many columns and rows it is off.
    offset: (isize, isize),
}

impl Skew {
    /// The usual skew by which `named` is taken for `taken`, if there is one.
    pub(super) fn between(named: Cell, taken: Cell) -> Option<Self> {
        let gap = |from: usize, to: usize| to.cast_signed() - from.cast_signed();
        let offset = (gap(named.column(), taken.column()), gap(named.row(), taken.row()));
        match offset {
            (-1..=1, -1..=1) => Some(Self { is_transposed: false, offset }),
            _ => {
                (taken == transposed(named)).then_some(Self { is_transposed: true, offset: (0, 0) })
            }
        }
    }

    /// Tells whether it is off by one, which puts the tiles at an edge out of reach.
    pub(super) fn is_offset(self) -> bool {
        self.offset != (0, 0)
    }

    /// The tile to name for the program to take `meant`, if there is one.
    pub(super) fn named(self, meant: Cell) -> Option<Cell> {
        let back = |place: usize, by: isize| {
            place.checked_add_signed(-by).filter(|&it| it < Size::MAX_SIDE)
        };
        let cell =
            Cell::at(back(meant.column(), self.offset.0)?, back(meant.row(), self.offset.1)?);
        Some(if self.is_transposed { transposed(cell) } else { cell })
    }
}

/// The tile that has the row of `cell` for its column, and its column for its row.
pub(super) fn transposed(cell: Cell) -> Cell {
    Cell::at(cell.row(), cell.column())
}
