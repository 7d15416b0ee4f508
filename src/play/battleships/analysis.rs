//! The advisor's view of a position.

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::heat::Heat;
use super::supply::Supply;
use super::wrecks::open_water;
use crate::Progress;
use crate::battleships::{Cell, CellSet, History, LayoutError, Missile, Odds, OpponentModel};

/// Who the advisor takes to have placed the ships.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Placer {
    #[default]
    Person,
    Random,
}

impl Placer {
    /// The choices on offer, the usual one first.
    pub const PRESETS: [(Self, &str); 2] = [
        (Self::Person, "The odds allow for people's habits, such as keeping to the rim."),
        (Self::Random, "Every layout is equally likely, as when a computer places at random."),
    ];
}

impl fmt::Display for Placer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["a person", "random"][*self as usize])
    }
}

/// What the advisor makes of one history.
#[derive(Clone, Debug)]
#[cfg_attr(any(test, target_family = "wasm"), derive(serde::Serialize, serde::Deserialize))]
pub struct Analysis {
    pub(in crate::play) heat: Arc<Heat>,
    /// The best target for each missile, found with the odds so that a view costs nothing.
    pub(in crate::play) best: Vec<(Missile, Option<Cell>)>,
    /// The best tiles to fire at together, if a volley is asked about.
    pub(in crate::play) volley: Option<CellSet>,
}

impl Analysis {
    /// Counts the layouts, and chooses a `volley` of so many shots. Or else it rates the targets: for
    /// the loaded missile of a `supply`, or without one for every missile. A supply that runs out
    /// gets its target from a forecast instead.
    pub fn new(
        history: &History,
        volley: Option<usize>,
        supply: Option<&Supply>,
        placer: Placer,
        progress: &Progress,
    ) -> Result<Self, LayoutError> {
        let stranger = || OpponentModel::new(history.size(), history.fleet(), history.rules());
        let odds = Odds::by(history, (placer == Placer::Person).then(stranger).as_ref(), progress)?;
        let aim = |&missile: &Missile| match supply {
            Some(supply) if supply.runs_out || supply.loaded() != missile => None,
            Some(supply) => Some((missile, odds.targets_before(missile, supply.later()).best())),
            None => Some((missile, odds.targets(missile).best())),
        };
        let best = Missile::all().iter().filter(|_| volley.is_none()).filter_map(aim).collect();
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
