//! The advisor's slow work: its view of a position, and its verdict on a shot.

use std::sync::Arc;

use crate::Progress;
use crate::battleships::{Cell, History, LayoutError, Missile, Odds};

/// What the advisor makes of one history.
#[derive(Clone, Debug)]
pub(crate) struct Counsel {
    pub(super) odds: Arc<Odds>,
    /// The best target for each missile, found with the odds so that a view costs nothing.
    best: Vec<(Missile, Option<Cell>)>,
}

impl Counsel {
    /// Counts the layouts, and rates the targets.
    pub(crate) fn new(history: &History, progress: &Progress) -> Result<Self, LayoutError> {
        let odds = Odds::new(history, progress)?;
        let best = Missile::all().iter().map(|&missile| (missile, odds.targets(missile).best()));
        Ok(Self { best: best.collect(), odds: Arc::new(odds) })
    }

    /// The best target for `missile`, unless every ship is sunk.
    pub(super) fn best(&self, missile: Missile) -> Option<Cell> {
        self.best.iter().find(|&&(kind, _)| kind == missile)?.1
    }
}

/// One shot beside the best that could have been fired.
#[derive(Clone, Debug)]
pub(crate) struct ShotVerdict {
    /// The odds before the shot.
    pub(crate) odds: Arc<Odds>,
    pub(crate) best: Option<Cell>,
    /// What the target was worth, as a share of the best.
    pub(crate) skill: f64,
}

impl ShotVerdict {
    /// Judges a shot that followed the history `before` it.
    pub(crate) fn new(
        before: &History,
        missile: Missile,
        target: Cell,
        progress: &Progress,
    ) -> Result<Self, LayoutError> {
        let odds = Odds::new(before, progress)?;
        let targets = odds.targets(missile);
        Ok(Self { best: targets.best(), skill: targets.score(target), odds: Arc::new(odds) })
    }
}
