//! How much a first hit leaves in doubt. A ship that is found where it can lie only one way is
//! finished without a miss.

use super::grid::{Grid, Padded};
use super::hunt::UnhitShips;
use crate::battleships::advisor::lines::Axis;

/// For each cell, the uncertainty that a first hit there leaves, times the chance of such a hit.
#[derive(Debug)]
pub(super) struct Uncertainty {
    /// On whether the ship lies along the row or the column.
    pub(super) axis: Grid,
    /// On whether it goes on to each neighbour, summed over the four.
    pub(super) way: Grid,
}

impl Uncertainty {
    /// Measures the uncertainty about the unhit ships.
    #[inline(always)]
    pub(super) fn new(unhit_by_length: &[UnhitShips]) -> Self {
        let mut found = Grid::ZERO;
        unhit_by_length.iter().for_each(|unhit_ships| found.add(1.0, &unhit_ships.cells));
        // The variance of a yes or no, of which `yes` is the share of `found`.
        let doubt = |yes: f32, found: f32| yes - yes * yes / found.max(f32::MIN_POSITIVE);
        let (mut axis_doubt, mut way) = (Grid::ZERO, Grid::ZERO);
        for axis in [Axis::Rows, Axis::Columns] {
            let (mut onwards, mut starts) = (Padded::new(&Grid::ZERO), Grid::ZERO);
            for unhit_ships in unhit_by_length {
                for tile in 0..unhit_ships.length - 1 {
                    onwards.add_ahead(axis, tile, &unhit_ships.starts[axis as usize]);
                }
                starts.add(f32::from(unhit_ships.length > 1), &unhit_ships.starts[axis as usize]);
            }
            let (onwards, mut backwards) = (onwards.trimmed(), Padded::new(&Grid::ZERO));
            backwards.add_ahead(axis, 1, &onwards);
            let backwards = backwards.trimmed();
            way.add(1.0, &onwards.zip(&found, doubt));
            way.add(1.0, &backwards.zip(&found, doubt));
            starts.add(1.0, &backwards);
            axis_doubt.add(1.0, &starts.zip(&found, doubt));
        }
        Self { axis: axis_doubt, way }
    }
}
