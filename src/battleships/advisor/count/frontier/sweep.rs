//! Sharing out the layouts among passes over the board.
//!
//! A frontier has more states the more ships cross it, and the longer they are. So where many
//! could, one sweep takes the layouts in which the ships across its lines have at most half the
//! fleet's weight, and a sweep at right angles takes the others.

use crate::battleships::advisor::lines::{Axis, Lines, Placement};
use crate::battleships::advisor::position::Position;
use crate::battleships::advisor::sinkings::{Class, Counts, total};

/// The most ships for which two sweeps are quicker than one, if they may not touch. Hardly more
/// than half as many can cross one frontier anyway. All ships of one tile count as one.
const MOST_SHARED_APART: usize = 6;
/// What a ship longer than a tile weighs, but for those that break ties, which weigh one more.
const WEIGHT: u8 = 2;

/// One pass over the board.
#[derive(Clone, Copy, Debug)]
pub(super) struct Sweep {
    /// The lines that it goes along.
    pub(super) axis: Axis,
    /// The most weight that may lie across those lines.
    pub(super) most_across: usize,
    /// Whether it stands for the sweep at right angles too, which would find its mirror image.
    pub(super) is_mirrored: bool,
    /// What a ship of each length weighs.
    weights: Counts,
}

impl Sweep {
    /// The most that a ship weighs.
    pub(super) const HEAVIEST: usize = WEIGHT as usize + 1;

    /// Chooses the sweeps that meet each layout once between them.
    pub(super) fn all(position: &Position) -> Vec<Self> {
        let is_wide = position.size.width() > position.size.height();
        let axis = if is_wide { Axis::Columns } else { Axis::Rows };
        let weights = weights(position);
        let weight = |class: Class| class.ships * usize::from(weights[class.length]);
        let total: usize = position.classes().map(weight).sum();
        let first = Self { axis, most_across: total / 2, is_mirrored: false, weights };
        if !first.is_shared() {
            return vec![first];
        }
        let second = Self { axis: axis.other(), most_across: (total - 1) / 2, ..first };
        if first.most_across == second.most_across && is_symmetric(position) {
            return vec![Self { is_mirrored: true, ..first }];
        }
        vec![first, second]
    }

    /// Tells whether it leaves some layouts to another sweep.
    pub(super) fn is_shared(&self) -> bool {
        self.weights != Counts::default()
    }

    /// The weight that a ship puts across the lines.
    pub(super) fn weight(&self, ship: Placement) -> usize {
        if ship.start().axis() == self.axis { 0 } else { self.weights[ship.length()].into() }
    }
}

/// What a ship of each length weighs. If one sweep is to take every layout, it is nothing.
fn weights(position: &Position) -> Counts {
    let mut ships = Counts::default();
    position.classes().for_each(|class| ships[class.length] += class.ships as u8);
    let has_shortest = std::mem::take(&mut ships[1]) > 0;
    if position.apart && total(&ships) + usize::from(has_shortest) > MOST_SHARED_APART {
        return Counts::default();
    }
    let mut weights = ships.map(|ships| if ships > 0 { WEIGHT } else { 0 });
    // An odd total gives both sweeps the same limit, and so about the same work.
    if let Some(length) = ships.iter().rposition(|ships| ships % 2 == 1) {
        weights[length] += 1;
    }
    weights
}

/// Tells whether a position stays the same when its rows and columns are swapped.
fn is_symmetric(position: &Position) -> bool {
    let is_even = |set: Lines| set.masks(Axis::Rows) == set.masks(Axis::Columns);
    let places =
        |class: Class| if class.length == 1 { class.starts.covered(1) } else { class.starts };
    position.quotas.is_empty()
        && is_even(position.hits)
        && position.classes().map(places).all(is_even)
}
