//! What a shot at each cell may bring, by several measures, and the weights that make one worth of
//! them.

use fearless_simd::Simd;
use fearless_simd_macros::simd;

use super::grid::{Grid, Padded};
use super::hunt::{Horizon, Plan, Quarry, stakes};
use super::stage::Stage;
use crate::battleships::CellSet;
use crate::battleships::advisor::Odds;
use crate::battleships::advisor::lines::{Axis, Lines};

/// The least that a cell is worth, as a share of its chance of a hit. Some weights are negative,
/// and this keeps a cell that may hold a ship ahead of one that can't.
const LEAST_WORTH: f32 = 0.01;
/// The share of its chance that a wounded ship's placement keeps once a salvo is aimed at it, since
/// a second hit may finish it. An unhit ship's keeps none: one hit finds it.
const WOUNDED_KEPT: f32 = 0.6;

/// The measures of every cell.
#[derive(Debug)]
pub(super) struct Prospects {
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
}

/// The chances of a new hit on a ship that has been hit before.
#[derive(Debug)]
struct Wounded {
    /// On any such ship.
    any: Grid,
    /// On one that it sinks.
    fatally: Grid,
}

impl Prospects {
    /// Measures the cells of a position, when a salvo is already `aimed` at some.
    #[simd]
    pub(super) fn new<S: Simd>(_simd: S, odds: &Odds, aimed: Lines) -> Self {
        let mut hit = Grid::ZERO;
        for cell in CellSet::from(odds.position.unshot - aimed).iter() {
            hit[cell] = odds.chance(cell) as f32;
        }
        let mut wounded = Wounded { any: Grid::ZERO, fatally: Grid::ZERO };
        let mut quarries = Vec::new();
        for length in odds.position.lengths() {
            quarries.push(sort_placements(odds, length, aimed, (&mut hit, &mut wounded)));
        }
        if odds.position.dinghies > 0 {
            // Whatever chance of a hit the longer ships don't account for is the dinghies'.
            let mut cells = hit.zip(&wounded.any, |hit, wounded| hit - wounded);
            quarries.iter().for_each(|quarry| cells.add(-1.0, &quarry.cells));
            let (cells, afloat) = (cells.map(|chance| chance.max(0.0)), odds.position.dinghies);
            quarries.insert(0, Quarry { length: 1, afloat, starts: [cells, Grid::ZERO], cells });
        }
        quarries.retain(|quarry| quarry.unhit() > 0.0);
        let (stakes, mut finds) = (stakes(&quarries), Grid::ZERO);
        for (quarry, &stake) in quarries.iter().zip(&stakes) {
            finds.add(stake, &quarry.cells);
        }
        let near = Plan::new(&quarries, &stakes, Horizon::NEAR);
        let far = Plan::new(&quarries, &stakes, Horizon::FAR);
        let clears = if odds.position.apart { wounded.any } else { Grid::ZERO };
        Self { hit, wounded, clears, finds, near, far }
    }

    /// Tells whether a ship that has been hit may be afloat.
    pub(super) fn has_wounded(&self) -> bool {
        self.wounded.any.total() > 0.0
    }

    /// What a shot at each cell is worth, roughly in missiles saved.
    ///
    /// The weights come from policy iteration: games of the usual fleet, and of some crowded boards
    /// so that the weights serve those too, are played with slightly random shots, and the missiles
    /// that they take are regressed on how those shots differ in each measure. The measures
    /// overlap, so a weight means little alone. Those for clearing are the best of a few tried.
    pub(super) fn worth(&self, stage: Stage) -> Grid {
        let wounded_squared = self.wounded.any.map(|chance| chance * chance);
        #[rustfmt::skip]
        let measures: [(&Grid, [f32; Stage::COUNT]); 10] = [
            //                         Hunt   Last  Chase  MopUp  Sweep  Barrage
            (&self.hit,              [ 0.42,  0.83,  0.44,  0.11,  0.98,  0.57]),
            (&self.wounded.any,      [ 0.00,  0.00,  0.19,  0.17, -0.15,  0.13]),
            (&wounded_squared,       [ 0.00,  0.00, -0.18, -0.17, -0.20, -0.15]),
            (&self.wounded.fatally,  [ 0.00,  0.00,  0.14,  0.27,  0.15,  0.29]),
            (&self.finds,            [ 0.13,  0.30, -0.05, -0.50, -0.33, -0.13]),
            (&self.near.place,       [ 0.07, -0.10, -0.70,  0.23,  0.17, -0.12]),
            (&self.near.finds_alone, [ 0.19,  0.05,  0.73,  0.61,  0.59,  0.30]),
            (&self.far.place,        [ 0.35,  0.16,  0.08,  0.25,  0.07,  0.04]),
            (&self.far.finds_alone,  [-0.21, -0.02, -0.16, -0.34,  0.17, -0.02]),
            (&self.clears,           [ 0.00,  0.00,  1.00,  0.00,  0.35,  0.00]),
        ];
        let mut worth = Grid::ZERO;
        for (measure, weights) in measures {
            worth.add(weights[stage as usize], measure);
        }
        worth
            .zip(&self.hit, |worth, hit| if hit > 0.0 { worth.max(LEAST_WORTH * hit) } else { 0.0 })
    }

    /// Puts the cells that surely hold a ship ahead of all others. They must be shot some time,
    /// and what they show is better known sooner.
    pub(super) fn sure_hits_first(&self, worth: &Grid) -> Grid {
        let most = worth.largest().next_up();
        worth.zip(&self.hit, |worth, hit| if hit == 1.0 { most } else { worth })
    }
}

/// Goes through the placements of one length: those that lie on a hit are added to `wounded`, and
/// the others make a quarry. One that a salvo is `aimed` at counts for less, also in `hit`.
#[inline(always)]
fn sort_placements(
    odds: &Odds,
    length: usize,
    aimed: Lines,
    (hit, wounded): (&mut Grid, &mut Wounded),
) -> Quarry {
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
    Quarry { length, afloat: position.afloat[length].into(), starts, cells: cells.trimmed() }
}
