//! Keeping the odds in step with a history that changes.

use std::sync::Arc;

use super::analysis::{Analysis, Placer};
use super::heat::Heat;
use super::supply::Supply;
use crate::battleships::{CellSet, History, LayoutError, Missile};
use crate::play::{Awaited, Question, Reply};

/// The odds for the latest history.
#[derive(Clone, Debug, Default)]
pub(super) struct OddsTracker {
    analysis: Awaited<Analysis, LayoutError>,
    /// The last odds that were ready. They stand in while the next are counted, so nothing flickers.
    latest: Option<Arc<Heat>>,
}

/// Where to fire a missile, and what that rests on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    /// The best target, or the tiles of the best volley. It is empty once every ship is sunk.
    pub best: CellSet,
    pub is_exact: bool,
    /// How many layouts fit, if they were counted.
    pub layouts: Option<u64>,
    /// If it rests on a model of a person, the habits that that suspects, in words.
    pub habits: Option<Vec<String>>,
}

impl OddsTracker {
    /// Notes that the history or the size of a volley has changed.
    pub(super) fn outdate(&mut self) {
        self.analysis = None;
    }

    /// Asks for the odds of `history`, unless they are known, with the best `volley` of so many shots
    /// or the best target for a `supply`.
    pub(super) fn question(
        &self,
        history: &History,
        volley: Option<usize>,
        supply: Option<Supply>,
        placer: Placer,
    ) -> Option<Question> {
        self.analysis.is_none().then(|| Question::Odds(history.clone(), volley, supply, placer))
    }

    /// Takes in the odds of the latest history.
    pub(super) fn receive(&mut self, reply: Reply) {
        let Reply::Odds(analysis) = reply else { return };
        self.latest = analysis.as_ref().ok().map(|analysis| Arc::clone(&analysis.heat));
        self.analysis = Some(analysis);
    }

    /// The odds to draw, which may be a move behind.
    pub(super) fn heat(&self) -> Option<Arc<Heat>> {
        self.latest.clone()
    }

    /// The hits that surely belong to sunk ships.
    pub(super) fn sunk(&self) -> CellSet {
        self.latest.as_deref().map_or(CellSet::EMPTY, Heat::sunk)
    }

    /// The advice for `missile`, once there is any.
    pub(super) fn advice(&self, missile: Missile) -> Awaited<Advice, LayoutError> {
        let advise = |analysis: &Analysis| Advice {
            best: analysis.best(missile),
            is_exact: analysis.heat.is_exact,
            layouts: analysis.heat.layouts,
            habits: analysis.heat.habits.clone(),
        };
        Some(self.analysis.as_ref()?.as_ref().map(advise).map_err(|&error| error))
    }
}
