//! The measures of a shot as plain numbers, for the program that fits their weights.

use super::cell_measures::{CELL_MEASURES, LEAST_WORTH};
use super::shape::Upcoming;
use super::ship_measures::{SHIP_MEASURES, ShipMeasures};
use super::shot::Shot;
use super::stage::Stage;
use super::weights::{self, MEASURES, WEIGHTS};
use crate::battleships::advisor::Odds;
use crate::battleships::advisor::model::placement_on;
use crate::battleships::{Board, Cell, CellSet, Missile};

/// The targets of one missile, each with its measures.
#[derive(Debug)]
pub struct Measured<'a> {
    /// The column of the weights that applies.
    pub stage: usize,
    /// The targets that the advisor chooses from, one for each footprint.
    pub targets: Vec<(Cell, [f32; MEASURES])>,
    odds: &'a Odds,
    missile: Missile,
    ship_measures: ShipMeasures,
}

impl<'a> Measured<'a> {
    /// How many measures a shot has.
    pub const MEASURES: usize = MEASURES;
    /// How many stages weigh them.
    pub const STAGES: usize = Stage::COUNT;
    /// In how many ways a shot can be lucky.
    pub const LUCKS: usize = SHIP_MEASURES + 1;
    /// Each measure's name, and its weights in the advisor.
    pub const WEIGHTS: [(&'static str, [i16; Stage::COUNT]); MEASURES] = WEIGHTS;
    /// What a weight of 1 is there.
    pub const UNIT: f32 = weights::UNIT;
    /// The least that a target is worth, as a share of its first measure.
    pub const LEAST_WORTH: f32 = LEAST_WORTH;

    /// Measures the targets of `missile`, with the missiles `after` it if they are known.
    pub fn new(odds: &'a Odds, missile: Missile, after: Option<&[Missile]>) -> Self {
        let (shot, size) = (Shot::new(odds, missile, after), odds.position.size);
        let (grids, unshot) = (shot.cell_measures.measures(), CellSet::from(odds.position.unshot));
        let sure: CellSet = unshot.iter().filter(|&cell| odds.chance(cell) == 1.0).collect();
        let open = odds.open_cells().collect();
        let wanted = if shot.is_among_singles && !sure.is_empty() { sure } else { open };
        let mut targets = Vec::new();
        for (target, covered) in missile.footprints(size).filter(|it| !it.1.is_disjoint(wanted)) {
            let mut measures = [0.0; MEASURES];
            for (measure, grid) in measures.iter_mut().zip(&grids) {
                *measure = grid.sum_of(covered & open);
            }
            if let Some(ship_measures) = &shot.ship_measures {
                measures[CELL_MEASURES..].copy_from_slice(&ship_measures.expected(covered.into()));
            }
            targets.push((target, measures));
        }
        let unforeseen =
            || ShipMeasures::new(odds, shot.cell_measures.stakes, Upcoming::new(&[], size));
        let ship_measures = shot.ship_measures.unwrap_or_else(unforeseen);
        Self { stage: shot.stage as usize, targets, odds, missile, ship_measures }
    }

    /// Gives the means to tell how much better `target` turns out on a board than the odds expect:
    /// in hits, and by each measure of whole ships. On average that is 0 for any target.
    pub fn luck(&self, target: Cell) -> impl Fn(&Board) -> [f32; SHIP_MEASURES + 1] {
        let position = &self.odds.position;
        let covered = self.missile.footprint(target, position.size) & position.unshot.into();
        let expected = self.ship_measures.expected(covered.into());
        let hits: f64 = covered.iter().map(|cell| self.odds.chance(cell)).sum();
        move |board| {
            let tallied = board.ships().iter().filter(|ship| position.afloat[ship.length()] > 0);
            let ships: Vec<_> = tallied.map(|ship| (placement_on(ship.cells()), 1.0)).collect();
            let actual = self.ship_measures.of(&ships, covered.into());
            std::array::from_fn(|luck| match actual.get(luck) {
                Some(actual) => actual - expected[luck],
                None => (board.occupied() & covered).len() as f32 - hits as f32,
            })
        }
    }
}
