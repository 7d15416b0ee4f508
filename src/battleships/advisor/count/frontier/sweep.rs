//! Sharing out the layouts among passes over the board.
//!
//! A frontier has more states the more ships cross it. So where many could, one sweep takes the
//! layouts in which at most half of the ships afloat lie across its lines, and a sweep at right
//! angles takes the others.

use crate::battleships::advisor::lines::{Axis, Placement};
use crate::battleships::advisor::position::Position;

/// The most ships longer than a tile for which two sweeps are quicker than one, if they may not
/// touch. Hardly more than half as many can cross one frontier anyway.
const MOST_SHARED_APART: usize = 6;
/// The longest lines for which one sweep is quicker, if ships may not touch and some have one tile.
const SHORT_LINES: usize = 10;

/// One pass over the board.
#[derive(Clone, Copy, Debug)]
pub(super) struct Sweep {
    /// The lines that it goes along.
    pub(super) axis: Axis,
    /// The most ships afloat that may lie across those lines, if it leaves some layouts to another.
    pub(super) most_across: Option<usize>,
}

impl Sweep {
    /// Chooses the sweeps that meet each layout once between them.
    pub(super) fn all(position: &Position) -> Vec<Self> {
        let (width, height) = (position.size.width(), position.size.height());
        let axis = if width > height { Axis::Columns } else { Axis::Rows };
        let ships = position.long_ships();
        let is_one_quicker = ships > MOST_SHARED_APART
            || (position.afloat[1] > 0 && width.min(height) <= SHORT_LINES);
        if ships == 0 || (position.apart && is_one_quicker) {
            return vec![Self { axis, most_across: None }];
        }
        vec![
            Self { axis, most_across: Some(ships / 2) },
            Self { axis: axis.other(), most_across: Some((ships - 1) / 2) },
        ]
    }

    /// Tells whether a ship lies across the lines.
    pub(super) fn is_across(self, ship: Placement) -> bool {
        ship.length() > 1 && ship.start().axis() != self.axis
    }
}
