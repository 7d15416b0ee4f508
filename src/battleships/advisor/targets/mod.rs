//! Rating the targets for a missile, and choosing the best.
//!
//! The likeliest cell isn't the best shot, because a game is as long as its [`hunt`] for the last
//! ship. Each cell gets a worth from its [`prospects`] and the [`stage`] of the game, and a target
//! is worth the cells that the missile would cover. A [`salvo`](mod@salvo) is chosen a cell at a
//! time.

mod grid;
mod hunt;
mod prospects;
mod salvo;
mod stage;

use fearless_simd::dispatch;

use self::grid::Grid;
use self::prospects::Prospects;
pub(super) use self::salvo::salvo;
pub(super) use self::stage::InPlay;
use self::stage::Stage;
use super::Odds;
use super::lines::Lines;
use crate::battleships::{Cell, CellSet, Missile};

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
    /// Rates the targets. All that it knows of the missile is its footprint.
    pub(super) fn new(odds: &Odds, missile: Missile) -> Self {
        let size = odds.position.size;
        let footprint = |target| (target, missile.footprint(target, size));
        let footprints: Vec<(Cell, CellSet)> = size.cells().iter().map(footprint).collect();
        let prospects = dispatch!(odds.level, simd => Prospects::new(simd, odds, Lines::EMPTY));
        let cells = if footprints.iter().any(|(_, covered)| covered.len() > 1) {
            prospects.worth(if odds.in_play.singles { Stage::Sweep } else { Stage::Barrage })
        } else if odds.in_play.area_missiles {
            prospects.worth(Stage::MopUp)
        } else {
            let stage = Stage::among_singles(prospects.has_wounded(), odds.position.ships_afloat());
            prospects.sure_hits_first(&prospects.worth(stage))
        };
        let (mut worth, mut best, mut most) = (Box::new(Grid::ZERO), None, 0.0);
        for (target, covered) in footprints {
            worth[target] =
                covered.iter().map(|cell| cells[cell]).fold(0.0, |sum, cell| sum + cell);
            if worth[target] > most {
                (best, most) = (Some(target), worth[target]);
            }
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
