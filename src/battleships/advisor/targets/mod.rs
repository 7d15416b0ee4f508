//! Rating the targets for a missile, and choosing the best.
//!
//! The likeliest cell isn't the best shot, because a game is as long as its [`hunt`] for the last
//! ship. A [`shot`] is measured by the [`cell_measures`] of the cells that it covers, and by its
//! [`ship_measures`], which are on whole ships. The [`stage`] of the game, which rests on the
//! [`shape`] of each missile, picks the [`weights`] that make one worth of those. Among a few
//! cells, a search finds the [`fewest`] singles. A [`salvo`](mod@salvo) is chosen a cell at a time.

mod cell_measures;
mod fewest;
#[cfg(not(target_family = "wasm"))]
mod fitting;
mod grid;
mod hunt;
mod salvo;
mod shape;
mod ship_measures;
mod shot;
mod stage;
mod uncertainty;
mod weights;

use self::cell_measures::CELL_MEASURES;
#[cfg(not(target_family = "wasm"))]
pub use self::fitting::Measured;
use self::grid::Grid;
pub(super) use self::salvo::salvo;
pub(crate) use self::shape::LOOKAHEAD;
use self::shot::Shot;
pub(super) use self::stage::InPlay;
use super::Odds;
use crate::battleships::{Cell, Missile};

/// How good each target is for one missile, when the aim is to sink the fleet in the fewest.
///
/// ```
/// use parlour::Progress;
/// use parlour::battleships::{Cell, Fleet, History, Odds, Size};
///
/// let odds = Odds::new(&History::new(Size::STANDARD, Fleet::standard()), &Progress::new())?;
/// let targets = odds.targets("splash".parse()?);
/// assert_eq!(targets.best().map(|best| targets.score(best)), Some(1.0));
/// assert!(targets.score(Cell::parse("A1", Size::STANDARD)?) < 0.5);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Targets {
    best: Option<Cell>,
    worth: Box<Grid>,
}

impl Targets {
    /// Rates the targets, with the missiles `after` this one if they are known. All that it knows
    /// of a missile is its footprint.
    pub(super) fn new(odds: &Odds, missile: Missile, after: Option<&[Missile]>) -> Self {
        let (shot, size) = (Shot::new(odds, missile, after), odds.position.size);
        let weights = weights::at(shot.stage);
        let mut cells = shot.cell_measures.worth(&weights);
        if shot.is_among_singles {
            cells = shot.cell_measures.sure_hits_first(&cells);
        }
        let (mut worth, mut best, mut most) = (Box::new(Grid::ZERO), None, 0.0);
        for target in size.cells().iter() {
            let covered = missile.footprint(target, size);
            let ships = shot.ship_measures.as_ref().map_or(0.0, |ship_measures| {
                let measures = ship_measures.expected(covered.into()).into_iter();
                measures.zip(&weights[CELL_MEASURES..]).map(|(it, weight)| it * weight).sum()
            });
            worth[target] =
                (cells.sum_of(covered) + ships).max(shot.cell_measures.least_worth(covered));
            if worth[target] > most {
                (best, most) = (Some(target), worth[target]);
            }
        }
        // A worth isn't negative, so its bits are in its order.
        let search = || fewest::best(odds, |&cell| !worth[cell].to_bits());
        let proven = shot.is_among_singles.then(search).flatten();
        if let Some(proven) = proven.filter(|&proven| Some(proven) != best) {
            (best, worth[proven]) = (Some(proven), most.next_up());
        }
        Self { best, worth }
    }

    /// The best target, unless every ship is sunk. The missile always covers a new cell there.
    pub fn best(&self) -> Option<Cell> {
        self.best
    }

    /// How `target` compares with the best: 1 if it is as good, down to 0 if the missile can't hit
    /// anything new there.
    pub fn score(&self, target: Cell) -> f64 {
        self.best.map_or(0.0, |best| f64::from(self.worth[target]) / f64::from(self.worth[best]))
    }
}
