//! Numbering the rows and columns of a board as lines, and the places along them as spots.

use std::ops::Range;

use crate::battleships::{Cell, Size};

/// The bits in a line's mask. Those past the board are zero, so shifts carry nothing between lines.
pub(crate) const LINE_BITS: usize = 16;
/// The line numbers of an axis, used or not: rows count from 0, and columns from this.
const AXIS_LINES: usize = 16;
/// The line numbers of both axes.
pub(super) const LINES: usize = 2 * AXIS_LINES;

/// The rows or the columns of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Axis {
    Rows,
    Columns,
}

impl Axis {
    /// The axis at right angles to this one.
    #[inline(always)]
    pub(crate) fn other(self) -> Self {
        if self == Self::Rows { Self::Columns } else { Self::Rows }
    }

    /// The numbers of the axis's lines on the largest board.
    #[inline(always)]
    pub(crate) fn lines(self) -> Range<usize> {
        let first = self as usize * AXIS_LINES;
        first..first + Size::MAX_SIDE
    }
}

/// A place along a line. Each cell is two spots: one of its row and one of its column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Spot(u16);

impl Spot {
    /// How many spots there are numbers for.
    pub(crate) const COUNT: usize = LINES * LINE_BITS;

    /// The spot `offset` tiles along `line`.
    #[inline(always)]
    pub(crate) fn new(line: usize, offset: usize) -> Self {
        Self((line * LINE_BITS + offset) as u16)
    }

    /// The spot's number, line by line.
    #[inline(always)]
    pub(crate) fn index(self) -> usize {
        // The remainder changes nothing, but spares the callers a bounds check.
        usize::from(self.0) % Self::COUNT
    }

    /// The line's number.
    #[inline(always)]
    pub(crate) fn line(self) -> usize {
        self.index() / LINE_BITS
    }

    /// How far along its line the spot is.
    #[inline(always)]
    pub(crate) fn offset(self) -> usize {
        self.index() % LINE_BITS
    }

    /// The axis of the spot's line.
    #[inline(always)]
    pub(crate) fn axis(self) -> Axis {
        if self.line() < AXIS_LINES { Axis::Rows } else { Axis::Columns }
    }

    /// The spot `tiles` further along the line.
    #[inline(always)]
    pub(crate) fn step(self, tiles: usize) -> Self {
        Self(self.0 + tiles as u16)
    }

    /// The same cell as a spot of the other axis.
    #[inline(always)]
    pub(crate) fn crossing(self) -> Self {
        Self::new(self.axis().other().lines().start + self.offset(), self.line() % AXIS_LINES)
    }

    /// The cell that the spot is.
    #[inline(always)]
    pub(crate) fn cell(self) -> Cell {
        let in_row = if self.axis() == Axis::Rows { self } else { self.crossing() };
        Cell::at(in_row.offset(), in_row.line())
    }
}

impl From<Cell> for Spot {
    fn from(cell: Cell) -> Self {
        Self::new(cell.row(), cell.column())
    }
}
