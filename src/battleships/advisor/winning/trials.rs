//! Estimating the chance of a win: the advisor plays the rest of the game on sampled layouts.
//!
//! The games are played in rounds, until the [`Estimate`] is precise enough. Those of a round go forward
//! together, a missile at a time. All that have given the same reports share one piece of advice, in
//! any round. That advice searches less than real advice does.

use rustc_hash::FxHashMap;

use super::aim::{Aim, AimSearch};
use super::effort::Effort;
use super::estimate::{Estimate, Outcomes, Precision};
use super::trial_layouts::{ROUND_GAMES, Ships, TrialLayouts};
use crate::battleships::advisor::{LayoutError, Odds};
use crate::battleships::{History, Missile, Report};
use crate::support::parallel::*;
use crate::{Cancelled, Progress};

/// The steps that the counts of the first round may take in all. No later round has more to do.
const STEPS: u64 = 600_000_000;
/// The steps charged for aiming a missile, beside those of its count.
const AIM_STEPS: u64 = 40_000;

/// The games of a round that have one history.
#[derive(Debug)]
struct Group<'a> {
    history: History,
    games: Vec<&'a Ships>,
    /// The steps of the count before its last report, which foretell those of the next.
    steps: u64,
}

/// Where the advisor fires after one history, and the steps that it took to tell.
#[derive(Clone, Copy, Debug)]
struct Advice {
    aim: Aim,
    steps: u64,
}

/// The trial games of one position.
struct Trials<'a> {
    history: &'a History,
    odds: &'a Odds,
    left: &'a [Missile],
    progress: &'a Progress,
    /// The advice so far, by the reports since the position.
    known: FxHashMap<Vec<Report>, Advice>,
    outcomes: Outcomes,
}

/// Estimates the share of games that the missiles `left` win, unless that is too much work.
pub(super) fn estimate(
    history: &History,
    odds: &Odds,
    left: &[Missile],
    precision: Precision,
    progress: &Progress,
) -> Result<Option<Estimate>, Cancelled> {
    let (known, outcomes) = Default::default();
    let mut trials = Trials { history, odds, left, progress, known, outcomes };
    let mut layouts = TrialLayouts::new(odds);
    progress.start(Estimate::MOST_GAMES as u64);
    for round in 0.. {
        let Some((games, worth)) = layouts.draw(round == 0, progress)? else { return Ok(None) };
        if !trials.play(&games, if round == 0 { STEPS } else { u64::MAX })? {
            return Ok(None);
        }
        trials.outcomes.add_worth(worth);
        progress.advance(ROUND_GAMES as u64);
        if precision == Precision::Rough || trials.outcomes.estimate().is_precise() {
            break;
        }
    }
    Ok(Some(trials.outcomes.estimate()))
}

/// The steps charged for one missile with these `odds`. Sampled odds are too slow for any trial.
fn steps_of(odds: &Odds) -> u64 {
    if odds.is_counted() { AIM_STEPS + odds.tally.steps } else { STEPS + 1 }
}

impl Trials<'_> {
    /// Plays one round of `games`, and tells whether that took no more than so many `steps`.
    fn play(&mut self, games: &[Ships], mut steps: u64) -> Result<bool, Cancelled> {
        let (history, games) = (self.history.clone(), games.iter().collect());
        let mut groups = vec![Group { history, games, steps: steps_of(self.odds) }];
        for turn in 0..self.left.len() {
            if groups.iter().map(|group| group.steps).sum::<u64>() > steps {
                return Ok(false);
            }
            let advise = |group: &Group| self.advise(&group.history, turn);
            let advice: Result<Vec<_>, _> = groups.par_iter().map(advise).collect();
            self.progress.check()?;
            let Ok(advice) = advice else { return Ok(false) };
            for (group, advice) in std::mem::take(&mut groups).into_iter().zip(advice) {
                steps = steps.saturating_sub(advice.steps);
                self.known.insert(self.reports_since(&group.history).to_vec(), advice);
                groups.extend(self.fire(group, advice, turn));
            }
        }
        Ok(true)
    }

    /// The reports that a trial game's `history` has after those of the position.
    fn reports_since<'h>(&self, history: &'h History) -> &'h [Report] {
        &history.reports()[self.history.reports().len()..]
    }

    /// Aims the missile of `turn` after `history`.
    fn advise(&self, history: &History, turn: usize) -> Result<Advice, LayoutError> {
        if let Some(&known) = self.known.get(self.reports_since(history)) {
            return Ok(known);
        }
        let odds = Odds::by(history, self.odds.model(), self.progress)?;
        let search = AimSearch::new(history, &odds, &self.left[turn..], self.progress);
        Ok(Advice { aim: search.aim(Effort::TRIAL)?, steps: steps_of(&odds) })
    }

    /// Fires the missile of `turn` in every game of a `group`, and gives the groups that go on. Games
    /// whose chance is proven count at that chance, which varies less than their results would.
    fn fire<'g>(&mut self, group: Group<'g>, advice: Advice, turn: usize) -> Vec<Group<'g>> {
        let (Advice { aim, steps }, is_last) = (advice, turn + 1 == self.left.len());
        let known = aim.chance.filter(|_| aim.is_proven || is_last);
        let Some(target) = aim.best.filter(|_| known.is_none()) else {
            self.outcomes.add(known.unwrap_or(0.0), group.games.len());
            return Vec::new();
        };
        let footprint = self.left[turn].footprint(target, self.history.size());
        let mut next = Vec::<Group>::new();
        for game in group.games {
            let report = group.history.report_on(game.iter().copied(), footprint);
            match next.iter_mut().find(|it| it.history.reports().last() == Some(&report)) {
                Some(same) => same.games.push(game),
                None => {
                    let mut history = group.history.clone();
                    history.record(report);
                    next.push(Group { history, games: vec![game], steps });
                }
            }
        }
        for Group { history, games, .. } in next.extract_if(.., |_| is_last) {
            self.outcomes.add(f64::from(history.afloat().is_empty()), games.len());
        }
        next
    }
}
