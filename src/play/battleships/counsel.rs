//! The advisor's slow work: its view of a position, and its verdict on a move.

use std::sync::Arc;

use super::firing::Move;
use super::heat::Heat;
use super::wrecks::open_water;
use crate::Progress;
use crate::battleships::{Cell, CellSet, History, LayoutError, Missile, Odds};

/// What the advisor makes of one history.
#[derive(Clone, Debug)]
pub struct Counsel {
    pub(in crate::play) heat: Arc<Heat>,
    /// The best target for each missile, found with the odds so that a view costs nothing.
    pub(in crate::play) best: Vec<(Missile, Option<Cell>)>,
    /// The best tiles to fire at together, if a volley is asked about.
    pub(in crate::play) volley: Option<CellSet>,
}

impl Counsel {
    /// Counts the layouts and rates the targets, or chooses a `volley` of so many shots.
    pub fn new(
        history: &History,
        volley: Option<usize>,
        progress: &Progress,
    ) -> Result<Self, LayoutError> {
        let odds = Odds::new(history, progress)?;
        let missiles = Missile::all().iter().filter(|_| volley.is_none());
        let best = missiles.map(|&missile| (missile, odds.targets(missile).best())).collect();
        let volley = volley.map(|shots| best_volley(&odds, history, shots));
        Ok(Self { best, volley, heat: Arc::new(Heat::of(&odds)) })
    }

    /// The best volley, or else the best target for `missile`. It is empty once every ship is sunk.
    pub(super) fn best(&self, missile: Missile) -> CellSet {
        let target = self.best.iter().filter(|&&(kind, _)| kind == missile).flat_map(|it| it.1);
        self.volley.unwrap_or_else(|| target.collect())
    }
}

/// The advisor's volley. A shot that has no ship left to find still goes to open water.
pub(super) fn best_volley(odds: &Odds, history: &History, shots: usize) -> CellSet {
    let open = open_water(history);
    let advised: CellSet = odds.salvo(shots).into_iter().filter(|&it| open.contains(it)).collect();
    advised.iter().chain((open - advised).iter()).take(shots).collect()
}

/// One move beside the best that could have been made.
#[derive(Clone, Debug)]
pub struct ShotVerdict {
    /// The odds before the move.
    pub heat: Arc<Heat>,
    /// The best target, or the tiles of the best volley.
    pub best: CellSet,
    /// What the move was worth, as a share of the best.
    pub skill: f64,
}

impl ShotVerdict {
    /// Judges a move that followed the history `before` it. A volley is worth its tiles as singles.
    pub fn new(before: &History, made: Move, progress: &Progress) -> Result<Self, LayoutError> {
        let odds = Odds::new(before, progress)?;
        let (best, skill) = match made {
            Move::Missile(missile, target) => {
                let targets = odds.targets(missile);
                (targets.best().into_iter().collect(), targets.score(target))
            }
            Move::Volley(tiles) => {
                let targets = odds.targets(Missile::SINGLE);
                let worth = |tiles: CellSet| tiles.iter().map(|it| targets.score(it)).sum::<f64>();
                let best = best_volley(&odds, before, tiles.len());
                (best, (worth(tiles) / worth(best)).min(1.0))
            }
        };
        Ok(Self { best, skill, heat: Arc::new(Heat::of(&odds)) })
    }
}
