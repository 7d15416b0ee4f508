//! A rectangle of the board, within which ships are shifted or mirrored.

use std::ops::Range;

use super::lines::{Axis, Lines, Placement, Spot};

/// A way to mirror a rectangle. Doing it twice changes nothing.
#[derive(Clone, Copy, Debug)]
pub(super) enum Mirror {
    LeftRight,
    TopBottom,
    /// Rows become columns, which only a square allows.
    Diagonal,
}

/// Some columns of some rows.
#[derive(Debug)]
pub(super) struct Rectangle {
    pub(super) columns: Range<usize>,
    pub(super) rows: Range<usize>,
}

impl Rectangle {
    /// The cells inside.
    #[inline(always)]
    pub(super) fn cells(&self) -> Lines {
        let mut cells = Lines::EMPTY;
        for row in self.rows.clone() {
            let strip = Placement::new(Spot::new(row, self.columns.start), self.columns.len());
            cells = cells | strip.cells();
        }
        cells
    }

    /// The ways in which it can be mirrored.
    #[inline(always)]
    pub(super) fn mirrors(&self) -> &'static [Mirror] {
        if self.columns.len() == self.rows.len() {
            &[Mirror::LeftRight, Mirror::TopBottom, Mirror::Diagonal]
        } else {
            &[Mirror::LeftRight, Mirror::TopBottom]
        }
    }

    /// The mirror image of a ship that lies inside.
    #[inline(always)]
    pub(super) fn image(&self, ship: Placement, mirror: Mirror) -> Placement {
        let (first, last) = (ship.start().cell(), ship.start().step(ship.length() - 1).cell());
        let (axis, Self { columns, rows }) = (ship.start().axis(), self);
        let flipped = |place, side: &Range<usize>| side.start + side.end - 1 - place;
        let (column, row, axis) = match mirror {
            Mirror::LeftRight => (flipped(last.column(), columns), first.row(), axis),
            Mirror::TopBottom => (first.column(), flipped(last.row(), rows), axis),
            Mirror::Diagonal => (
                first.row() - rows.start + columns.start,
                first.column() - columns.start + rows.start,
                if ship.length() == 1 { axis } else { axis.other() },
            ),
        };
        let in_row = Spot::new(row, column);
        Placement::new(if axis == Axis::Rows { in_row } else { in_row.crossing() }, ship.length())
    }
}
