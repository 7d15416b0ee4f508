//! The advisor's verdict on one move.

use std::sync::Arc;

use super::analysis::best_volley;
use super::firing::Move;
use super::forecast::percent;
use super::heat::Heat;
use super::supply::Supply;
use crate::battleships::{Aim, Cell, CellSet, History, LayoutError, Odds};
use crate::{Cancelled, Progress};

/// One move beside the best that could have been made.
#[derive(Clone, Debug)]
#[cfg_attr(any(test, target_family = "wasm"), derive(serde::Serialize, serde::Deserialize))]
pub struct ShotVerdict {
    /// The odds before the move.
    pub heat: Arc<Heat>,
    /// The best target, or the tiles of the best volley.
    pub best: CellSet,
    /// What the move was worth, as a share of the best.
    pub skill: f64,
    /// In a raid, what the move did to the chance of winning, if that is proven.
    pub stakes: Option<Stakes>,
}

/// The chances of winning with the best play from a move on, before its report is known.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(any(test, target_family = "wasm"), derive(serde::Serialize, serde::Deserialize))]
pub struct Stakes {
    /// With the best target.
    pub(in crate::play) best: f64,
    /// With the target that was taken.
    pub(in crate::play) taken: f64,
}

impl Stakes {
    /// Words them in a sentence.
    pub fn worded(self) -> String {
        match (self.best, percent(self.taken)) {
            (0.0, _) => "A win was no longer possible.".to_owned(),
            (best, taken) if best == self.taken => format!("Chance of a win: {taken}, the best."),
            (best, taken) => format!("Chance of a win: {taken}, against {}.", percent(best)),
        }
    }
}

impl ShotVerdict {
    /// Judges a move that followed the history `before` it, and took the first of a `supply`. A
    /// volley is rated as a whole.
    pub fn new(
        before: &History,
        made: Move,
        supply: &Supply,
        progress: &Progress,
    ) -> Result<Self, LayoutError> {
        let odds = Odds::new(before, progress)?;
        let (best, skill) = match made {
            Move::Missile(missile, target) => {
                let targets = odds.targets_before(missile, supply.later());
                (targets.best().into_iter().collect(), targets.score(target))
            }
            Move::Volley(tiles) => {
                let best = best_volley(&odds, before, tiles.len());
                (best, (odds.salvo_worth(tiles) / odds.salvo_worth(best)).min(1.0))
            }
        };
        let verdict = Self { best, skill, stakes: None, heat: Arc::new(Heat::of(&odds)) };
        match made {
            Move::Missile(_, target) if supply.runs_out => {
                Ok(verdict.for_a_win(target, (before, &odds), supply, progress)?)
            }
            _ => Ok(verdict),
        }
    }

    /// Judges the shot at `target` again, by the chance of a win wherever that tells targets apart.
    fn for_a_win(
        self,
        target: Cell,
        (before, odds): (&History, &Odds),
        supply: &Supply,
        progress: &Progress,
    ) -> Result<Self, Cancelled> {
        let aim = Aim::new(before, odds, &supply.missiles, progress)?;
        let footprint = |target| supply.loaded().footprint(target, before.size());
        let is_best = aim.best.map(footprint) == Some(footprint(target));
        let stakes = match aim.chance.filter(|_| aim.is_proven) {
            Some(best) if is_best || best == 0.0 => Some(Stakes { best, taken: best }),
            Some(best) => Aim::chance_after(target, before, odds, &supply.missiles, progress)?
                .map(|taken| Stakes { best, taken }),
            None => None,
        };
        let skill = match stakes {
            Some(Stakes { best, taken }) if taken < best || (0.0 < best && best < 1.0) => {
                taken / best
            }
            _ if is_best => 1.0,
            _ => self.skill,
        };
        Ok(Self { best: aim.best.into_iter().collect(), skill, stakes, ..self })
    }
}
