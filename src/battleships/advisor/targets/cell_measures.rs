//! What a shot at each cell may bring, by several measures.

use fearless_simd::Simd;
use fearless_simd_macros::simd;

use super::grid::{Grid, Padded};
use super::hunt::{Horizon, Plan, UnhitShips, stakes};
use super::uncertainty::Uncertainty;
use crate::battleships::advisor::Odds;
use crate::battleships::advisor::lines::{Axis, Lines};
use crate::battleships::{CellSet, Size};

/// How many measures a cell has.
pub(super) const CELL_MEASURES: usize = 13;
/// The least that a cell is worth, as a share of its chance of a hit. Some weights are negative,
/// and this keeps a cell that may hold a ship ahead of one that can't.
pub(super) const LEAST_WORTH: f32 = 0.01;
/// The share of its chance that a wounded ship's placement keeps once a salvo is aimed at it, since
/// a second hit may finish it. An unhit ship's keeps none: one hit finds it.
const WOUNDED_KEPT: f32 = 0.6;

/// The measures of every cell.
#[derive(Debug)]
pub(super) struct CellMeasures {
    /// The chance of a new hit.
    hit: Grid,
    wounded: Wounded,
    /// The chance of a new hit on a wounded ship that may not touch others. Finishing it clears the
    /// water round it too.
    clears: Grid,
    /// The stakes of the unhit ships, each times the chance of finding it.
    finds: Grid,
    /// The plan for the next few shots of the hunt.
    near: Plan,
    /// The plan for the whole hunt.
    far: Plan,
    /// How much a first hit would leave in doubt about the rest of its ship.
    uncertainty: Uncertainty,
    /// By length, how many shots finding a ship saves.
    pub(super) stakes: [f32; Size::MAX_SIDE + 1],
}

/// The chances of a new hit on a ship that has been hit before.
#[derive(Debug)]
struct Wounded {
    /// On any such ship.
    any: Grid,
    /// On one that it sinks.
    fatally: Grid,
}

impl CellMeasures {
    /// Measures the cells of a position, when a salvo is already `aimed` at some.
    #[simd]
    pub(super) fn new<S: Simd>(_simd: S, odds: &Odds, aimed: Lines) -> Self {
        let mut hit = Grid::ZERO;
        for cell in CellSet::from(odds.position.unshot - aimed).iter() {
            hit[cell] = odds.chance(cell) as f32;
        }
        let mut wounded = Wounded { any: Grid::ZERO, fatally: Grid::ZERO };
        let mut unhit_by_length = Vec::new();
        for length in odds.position.lengths() {
            unhit_by_length.push(sort_placements(odds, length, aimed, (&mut hit, &mut wounded)));
        }
        if odds.position.one_tile_ships > 0 {
            // Whatever chance of a hit the longer ships don't account for is that of the one-tile
            // ships.
            let mut cells = hit.zip(&wounded.any, |hit, wounded| hit - wounded);
            unhit_by_length.iter().for_each(|unhit_ships| cells.add(-1.0, &unhit_ships.cells));
            let (cells, afloat) =
                (cells.map(|chance| chance.max(0.0)), odds.position.one_tile_ships);
            unhit_by_length
                .insert(0, UnhitShips { length: 1, afloat, starts: [cells, Grid::ZERO], cells });
        }
        unhit_by_length.retain(|unhit_ships| unhit_ships.unhit() > 0.0);
        let (stakes, mut finds) = (stakes(&unhit_by_length), Grid::ZERO);
        let mut by_length = [0.0; Size::MAX_SIDE + 1];
        for (unhit_ships, &stake) in unhit_by_length.iter().zip(&stakes) {
            finds.add(stake, &unhit_ships.cells);
            by_length[unhit_ships.length] = stake;
        }
        let near = Plan::new(&unhit_by_length, &stakes, Horizon::NEAR);
        let far = Plan::new(&unhit_by_length, &stakes, Horizon::FAR);
        let clears = if odds.position.apart { wounded.any } else { Grid::ZERO };
        let uncertainty = Uncertainty::new(&unhit_by_length);
        Self { hit, wounded, clears, finds, near, far, uncertainty, stakes: by_length }
    }

    /// Tells whether a ship that has been hit may be afloat.
    pub(super) fn has_wounded(&self) -> bool {
        self.wounded.any.total() > 0.0
    }

    /// The measures, in the order of their weights.
    pub(super) fn measures(&self) -> [Grid; CELL_MEASURES] {
        [
            self.hit,
            self.wounded.any,
            self.wounded.any.map(|chance| chance * chance),
            self.wounded.fatally,
            self.finds,
            self.near.place,
            self.near.finds_alone,
            self.far.place,
            self.far.finds_alone,
            self.clears,
            self.uncertainty.axis,
            self.uncertainty.way,
            self.hit.map(|chance| chance * chance),
        ]
    }

    /// What a shot at each cell is worth by these `weights`. One that can't hit is worth nothing.
    pub(super) fn worth(&self, weights: &[f32]) -> Grid {
        let mut worth = Grid::ZERO;
        for (measure, &weight) in self.measures().iter().zip(weights) {
            worth.add(weight, measure);
        }
        worth.zip(&self.hit, |worth, hit| if hit > 0.0 { worth } else { 0.0 })
    }

    /// The least that a shot over some `cells` is worth.
    pub(super) fn least_worth(&self, cells: CellSet) -> f32 {
        LEAST_WORTH * self.hit.sum_of(cells)
    }

    /// Puts the cells that surely hold a ship ahead of all others. They must be shot some time,
    /// and what they show is better known sooner.
    pub(super) fn sure_hits_first(&self, worth: &Grid) -> Grid {
        let most = worth.largest().max(LEAST_WORTH).next_up();
        worth.zip(&self.hit, |worth, hit| if hit == 1.0 { most } else { worth })
    }
}

/// Goes through the placements of one length: those that lie on a hit are added to `wounded`, and
/// the others make the [`UnhitShips`] of that length. One that a salvo is `aimed` at counts for
/// less, also in `hit`.
#[inline(always)]
fn sort_placements(
    odds: &Odds,
    length: usize,
    aimed: Lines,
    (hit, wounded): (&mut Grid, &mut Wounded),
) -> UnhitShips {
    let (position, mut starts) = (&odds.position, [Grid::ZERO; 2]);
    for ship in position.room().starts(length).placements(length) {
        let mut chance = odds.chance_of(ship) as f32;
        let hits = (position.hits.line(ship.start().line()) & ship.mask()).count_ones() as usize;
        if aimed.meets(ship) {
            let kept = if hits == 0 { 0.0 } else { WOUNDED_KEPT };
            for cell in ship.spots().map(|spot| spot.cell()) {
                hit[cell] = (hit[cell] - (1.0 - kept) * chance).max(0.0);
            }
            chance *= kept;
        }
        if hits == 0 {
            starts[ship.start().axis() as usize][ship.start().cell()] = chance;
            continue;
        }
        for spot in
            ship.spots().filter(|&spot| position.unshot.contains(spot) && !aimed.contains(spot))
        {
            wounded.any[spot.cell()] += chance;
            wounded.fatally[spot.cell()] += if hits + 1 == length { chance } else { 0.0 };
        }
    }
    let mut cells = Padded::new(&Grid::ZERO);
    for axis in [Axis::Rows, Axis::Columns] {
        for tile in 0..length {
            cells.add_ahead(axis, tile, &starts[axis as usize]);
        }
    }
    UnhitShips { length, afloat: position.afloat[length].into(), starts, cells: cells.trimmed() }
}
