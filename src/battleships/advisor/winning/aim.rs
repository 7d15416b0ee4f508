//! Choosing the target that gives the best chance of a win, and proving that chance if it can be.

use std::cmp::Reverse;

use super::coverage::Coverage;
use super::effort::{Effort, FEW_MISSILES};
use super::endgame::Endgame;
use super::search::Choice;
use crate::battleships::advisor::budget::{Budget, Meter, within_budget};
use crate::battleships::advisor::listed::{Listing, Mirrors, list};
use crate::battleships::advisor::{Odds, Targets};
use crate::battleships::{Cell, CellSet, History, Missile};
use crate::{Cancelled, Progress};

/// The steps that each target first gets for showing that the missiles still cover every open cell
/// after it. Real advice has far more at the next turn, and so nearly always finds a cover again.
const TARGET_COVER_STEPS: u64 = 30_000;

/// Where to fire the first of the missiles left.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(any(test, target_family = "wasm"), derive(serde::Serialize, serde::Deserialize))]
pub struct Aim {
    /// The target, unless every ship is sunk.
    pub best: Option<Cell>,
    /// A chance of winning that some play from there is known to reach.
    pub chance: Option<f64>,
    /// Whether no play does better.
    pub is_proven: bool,
}

impl Aim {
    /// Aims the first of the missiles `left`, of which there is at least one. The `odds` are those
    /// of `history`.
    pub(crate) fn new(
        history: &History,
        odds: &Odds,
        left: &[Missile],
        progress: &Progress,
    ) -> Result<Self, Cancelled> {
        AimSearch::new(history, odds, left, progress).aim(Effort::of(odds, left.len()))
    }

    /// The best chance of winning once the first missile is aimed at `target`, if it can be proven.
    pub(crate) fn chance_after(
        target: Cell,
        history: &History,
        odds: &Odds,
        left: &[Missile],
        progress: &Progress,
    ) -> Result<Option<f64>, Cancelled> {
        let search =
            AimSearch { only: Some(target), ..AimSearch::new(history, odds, left, progress) };
        let aim = search.aim(Effort::of(odds, left.len()))?;
        Ok(aim.chance.filter(|_| aim.is_proven))
    }

    /// An aim whose chance is proven.
    fn proven(best: Option<Cell>, chance: f64) -> Self {
        Self { best, chance: Some(chance), is_proven: true }
    }
}

/// All that an aim is taken from.
#[derive(Clone, Copy, Debug)]
pub(super) struct AimSearch<'a> {
    history: &'a History,
    odds: &'a Odds,
    left: &'a [Missile],
    /// The one target that may be chosen, if there is no choice.
    only: Option<Cell>,
    progress: &'a Progress,
}

impl<'a> AimSearch<'a> {
    /// Takes the `odds` of `history`, and the missiles `left`.
    pub(super) fn new(
        history: &'a History,
        odds: &'a Odds,
        left: &'a [Missile],
        progress: &'a Progress,
    ) -> Self {
        // With a missile for each cell, any more make no difference.
        Self { history, odds, left: &left[..left.len().min(Cell::COUNT)], only: None, progress }
    }

    /// Aims with so much `effort`. Among targets that are proven as good, the usual advice decides,
    /// except that with many missiles a target that keeps a full cover comes first.
    pub(super) fn aim(&self, effort: Effort) -> Result<Aim, Cancelled> {
        let mut coverage = Coverage::new(self.odds.level, self.left, self.history.size());
        let usual = self.ranked(&self.odds.targets(self.left[0]));
        let first = usual.first().copied().filter(|_| !self.history.afloat().is_empty());
        if first.is_none() {
            return Ok(Aim::proven(None, 1.0));
        }
        if self.odds.position.tiles_to_hit() > coverage.capacity(0) {
            return Ok(Aim::proven(first, 0.0));
        }
        let full_cover = self.full_cover(&coverage, effort, &usual)?;
        // A search might prove a better rated target, but with many missiles not the shots after it.
        if full_cover == first || (full_cover.is_some() && self.left.len() > FEW_MISSILES) {
            return Ok(Aim::proven(full_cover, 1.0));
        }
        let advised = self.ranked(&self.odds.targets_before(self.left[0], &self.left[1..]));
        Ok(match (self.search(&mut coverage, effort, &usual, &advised)?, full_cover) {
            (Some(aim), _) if aim.is_proven => aim,
            (_, Some(_)) => Aim::proven(full_cover, 1.0),
            (Some(aim), None) => aim,
            (None, None) => Aim { best: advised.first().copied(), chance: None, is_proven: false },
        })
    }

    /// The targets that may be chosen, one for each footprint, from the best rated down.
    fn ranked(&self, targets: &Targets) -> Vec<Cell> {
        let (missile, size, shot) = (self.left[0], self.history.size(), self.history.shot());
        let is_allowed =
            |covered| self.only.is_none_or(|it| missile.footprint(it, size) == covered);
        let allowed = missile.footprints(size).filter(|&(_, covered)| is_allowed(covered));
        // A score isn't negative, so its bits are in its order.
        let rank = |&(target, covered): &(Cell, CellSet)| {
            (Reverse(targets.score(target).to_bits()), covered.is_subset(shot))
        };
        let mut ranked = Vec::from_iter(allowed);
        ranked.sort_by_cached_key(rank);
        ranked.into_iter().map(|(target, _)| target).collect()
    }

    /// The first of `targets` after which the missiles are found to cover every cell that may hold a
    /// ship. Ruling a target out can take far longer than finding a cover, so each has its own budget.
    fn full_cover(
        &self,
        coverage: &Coverage,
        effort: Effort,
        targets: &[Cell],
    ) -> Result<Option<Cell>, Cancelled> {
        let odds = self.odds;
        let open = if odds.is_counted() {
            odds.open_cells().collect()
        } else {
            odds.position.unshot.into()
        };
        let is_covered = |cells, turn, steps| {
            let budget = Budget::new(steps, self.progress);
            Ok(within_budget(coverage.covers(cells, turn, &mut budget.meter()))? == Some(true))
        };
        if !is_covered(open, 0, effort.cover_steps)? {
            return Ok(None);
        }
        for steps in [TARGET_COVER_STEPS, effort.cover_steps] {
            for &target in targets {
                if is_covered(open - coverage.reach(0).footprint(target), 1, steps)? {
                    return Ok(Some(target));
                }
            }
        }
        Ok(None)
    }

    /// Lists the layouts, and searches them narrowly and then in full, as far as `effort` goes.
    fn search(
        &self,
        coverage: &mut Coverage,
        effort: Effort,
        usual: &[Cell],
        advised: &[Cell],
    ) -> Result<Option<Aim>, Cancelled> {
        let Some(mut endgame) = self.endgame(coverage, effort)? else { return Ok(None) };
        if endgame.layouts.is_empty() {
            return Ok(Some(Aim::proven(usual.first().copied(), 0.0)));
        }
        let budget = Budget::new(effort.narrow_steps, self.progress);
        let narrow = match self.only {
            Some(target) => Some(Choice { target, worth: 0 }),
            None => within_budget(endgame.narrowly(advised, &budget))?,
        };
        let Some(narrow) = narrow else { return Ok(None) };
        // If every layout is sunk already, all that is left is to break the tie.
        let may_fit =
            narrow.worth == endgame.weight() || effort.may_widen(self.left.len(), budget.spent());
        let budget = Budget::new(effort.full_steps, self.progress);
        let full = may_fit.then(|| within_budget(endgame.fully(usual, narrow.worth, &budget)));
        let full = full.transpose()?.flatten();
        let Choice { target, worth } = full.unwrap_or(narrow);
        let chance = endgame.whole.map(|whole| worth as f64 / whole);
        // Only a certain win or loss is so whatever a model says.
        let is_sure = self.odds.is_exact() || chance == Some(1.0) || worth == 0;
        let is_proven =
            chance.is_some() && is_sure && (full.is_some() || worth == endgame.weight());
        Ok(Some(Aim { best: Some(target), chance, is_proven }))
    }

    /// Lists the layouts that the missiles could still sink, unless that takes more than `effort`.
    fn endgame<'b>(
        &self,
        coverage: &'b mut Coverage,
        effort: Effort,
    ) -> Result<Option<Endgame<'b>>, Cancelled> {
        if !effort.may_list(self.odds, self.left.len()) {
            return Ok(None);
        }
        let budget = Budget::new(effort.narrow_steps, self.progress);
        let is_covered = |need, meter: &mut Meter| coverage.covers(need, 0, meter);
        let listed = list(self.odds, &is_covered, effort.layouts, &mut budget.meter());
        Ok(within_budget(listed)?.map(|Listing { layouts, fleets, whole }| {
            let mirrors = Mirrors::new(self.odds, self.left);
            Endgame { coverage, layouts, fleets, whole, mirrors }
        }))
    }
}
