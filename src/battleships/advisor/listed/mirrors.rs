//! The mirror images of a target on an untouched board, which are all as good.

use crate::battleships::advisor::Odds;
use crate::battleships::advisor::lines::Placement;
use crate::battleships::advisor::rectangle::Symmetry;
use crate::battleships::{Cell, CellSet, Missile};

/// The ways to turn a board over that no missile of a list can tell from leaving it be.
#[derive(Debug)]
pub struct Mirrors(Vec<Symmetry>);

impl Mirrors {
    /// Finds them for a position. Once it has been fired at there is none but to leave it, and so it is
    /// once a model has learnt a person's own side of the board.
    pub fn new(odds: &Odds, missiles: &[Missile]) -> Self {
        let size = odds.position.size;
        let is_untouched = CellSet::from(odds.position.unshot) == size.cells()
            && odds.model().is_none_or(|model| model.fleets_seen() == 0);
        let kinds = || Missile::all().iter().filter(|kind| missiles.contains(kind));
        let keeps = |way: &Symmetry, missile: &Missile| {
            missile.footprints(size).all(|(target, covered)| {
                missile.footprint(cell_image(way, target), size) == image(way, covered)
            })
        };
        Self(Symmetry::all(size, &|way| is_untouched && kinds().all(|kind| keeps(way, kind))))
    }

    /// Each image of a `footprint`, itself among them.
    pub fn images(&self, footprint: CellSet) -> impl Iterator<Item = CellSet> {
        self.0.iter().map(move |way| image(way, footprint))
    }
}

/// Where a symmetry takes some `cells`.
fn image(way: &Symmetry, cells: CellSet) -> CellSet {
    cells.iter().map(|cell| cell_image(way, cell)).collect()
}

/// Where it takes one.
fn cell_image(way: &Symmetry, cell: Cell) -> Cell {
    way.image(Placement::new(cell.into(), 1)).start().cell()
}
