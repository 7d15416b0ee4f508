//! Where people put ships on the whole: a little more often on the rim than chance would.
//!
//! `cargo run --release --example fit_habits -- tiles FILE` fits the table to counts of how often
//! each tile held a ship, and prints it.

use crate::battleships::advisor::lines::{Placement, Spot};
use crate::battleships::{Cell, Size};

/// How many tiles from an edge a tile's distance still counts.
const REACH: usize = 2;

/// For each [`tile_kind`], its name and the factor by which it makes a placement likelier, in
/// thousandths.
#[rustfmt::skip]
pub const TILE_WEIGHTS: [(&str, u16); 6] = [
    ("corner",           2196),
    ("beside a corner",  1360),
    ("rim",              1165),
    ("inner corner",     1241),
    ("second ring",      1107),
    ("middle",           1000),
];

/// Sorts a tile by its distances from the nearest side edge and the nearest top or bottom one.
pub fn tile_kind(cell: Cell, size: Size) -> usize {
    let distance = |place: usize, side: usize| place.min(side - 1 - place).min(REACH);
    let (one, other) = (distance(cell.column(), size.width()), distance(cell.row(), size.height()));
    let (near, far) = (one.min(other), one.max(other));
    // The pairs come in the order 00, 01, 02, 11, 12, 22.
    near * (2 * REACH + 1 - near) / 2 + far
}

/// How much people on the whole like a placement.
pub(super) fn weight(ship: Placement, size: Size) -> f64 {
    let factor = |spot: Spot| f64::from(TILE_WEIGHTS[tile_kind(spot.cell(), size)].1) / 1000.0;
    ship.spots().map(factor).product()
}
