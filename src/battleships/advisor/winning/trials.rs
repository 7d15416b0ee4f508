//! Estimating the chance of a win: the advisor plays the rest of the game on sampled layouts.
//!
//! The games go forward together, a missile at a time, and those that have given the same reports
//! share one piece of advice. They search less than real advice does, so the estimate errs low.

use super::aim::AimSearch;
use super::effort::Effort;
use crate::battleships::advisor::lines::Placement;
use crate::battleships::advisor::sample::Sampler;
use crate::battleships::advisor::survey::SAMPLER_SEED;
use crate::battleships::advisor::{LayoutError, Odds, OpponentModel};
use crate::battleships::{CellSet, History, Missile};
use crate::support::parallel::*;
use crate::support::rng::SeededRng;
use crate::{Cancelled, Progress};

/// How many games are played.
pub(super) const TRIALS: usize = 200;
/// How many layouts are sampled for each game against a person, for the model to choose among.
const POOL: usize = 40;
/// The steps that their counts may take in all.
const STEPS: u64 = 600_000_000;
/// The steps charged for aiming a missile, beside those of its count.
const AIM_STEPS: u64 = 40_000;

/// The games that have one history.
#[derive(Debug)]
struct Group<'a> {
    history: History,
    /// The ships afloat at the start of each.
    games: Vec<&'a [CellSet]>,
    /// The steps of the count before its last report, which foretell those of the next.
    steps: u64,
}

/// What came of one missile in a group of games.
#[derive(Debug, Default)]
struct Turn<'a> {
    /// The wins that are to be expected of the games that need no more play.
    wins: f64,
    groups: Vec<Group<'a>>,
    steps: u64,
}

/// The share of the trial games that the missiles `left` win, unless they are too much work.
pub(super) fn estimate(
    history: &History,
    odds: &Odds,
    left: &[Missile],
    progress: &Progress,
) -> Result<Option<f64>, Cancelled> {
    let Some(layouts) = sampled_layouts(odds, progress)? else { return Ok(None) };
    let games = layouts.iter().map(Vec::as_slice).collect();
    let (mut wins, mut spent) = (0.0, 0);
    let mut groups = vec![Group { history: history.clone(), games, steps: steps_of(odds) }];
    for turn in 0..left.len() {
        if spent + groups.iter().map(|group| group.steps).sum::<u64>() > STEPS {
            return Ok(None);
        }
        let turns: Vec<_> = groups
            .into_par_iter()
            .map(|it| it.fire(&left[turn..], odds.model(), progress))
            .collect();
        progress.check()?;
        groups = Vec::new();
        for turn in turns {
            let Ok(turn) = turn else { return Ok(None) };
            (wins, spent) = (wins + turn.wins, spent + turn.steps);
            groups.extend(turn.groups);
        }
    }
    Ok(Some(wins / TRIALS as f64))
}

/// The steps charged for one missile with these `odds`. Sampled odds are too slow for any trial.
fn steps_of(odds: &Odds) -> u64 {
    if odds.is_counted() { AIM_STEPS + odds.tally.steps } else { STEPS + 1 }
}

/// Draws the ships afloat for each game, if the position was counted and a walk can start.
fn sampled_layouts(
    odds: &Odds,
    progress: &Progress,
) -> Result<Option<Vec<Vec<CellSet>>>, Cancelled> {
    let position = &odds.position;
    let mut rng = SeededRng::new(SAMPLER_SEED);
    let sampler = odds.is_counted().then(|| Sampler::new(position, rng.clone(), progress));
    let Some(sampler) = sampler.transpose()?.flatten() else { return Ok(None) };
    let count = if odds.posterior.is_some() { POOL * TRIALS } else { TRIALS };
    let mut layouts = sampler.layouts(count, odds.level, progress)?;
    layouts.iter_mut().for_each(|layout| position.add_one_tile_ships(layout, &mut rng));
    let afloat = |layout: &Vec<Placement>| {
        let ships = layout.iter().filter(|&&ship| position.unshot.meets(ship));
        ships.map(|ship| ship.cells().into()).collect()
    };
    let weight =
        |layout: &Vec<Placement>| odds.posterior.as_ref()?.chance_of_layout(position, layout);
    Ok(match layouts.iter().map(weight).collect::<Option<Vec<f64>>>() {
        Some(weights) => {
            resampled(&weights).map(|picks| picks.map(|it| afloat(&layouts[it])).collect())
        }
        None => Some(layouts.iter().step_by(count / TRIALS).map(afloat).collect()),
    })
}

/// Picks a layout for each game by their `weights`, at even steps. Gives none if the layouts are
/// unlike those that the model expects, so that a few have nearly all the weight.
fn resampled(weights: &[f64]) -> Option<impl Iterator<Item = usize>> {
    let (total, squares) =
        (weights.iter().sum::<f64>(), weights.iter().map(|it| it * it).sum::<f64>());
    let sums = Vec::from_iter(weights.iter().scan(0.0, |sum, weight| {
        *sum += weight;
        Some(*sum)
    }));
    let pick = move |game: usize| {
        sums.partition_point(|&sum| sum < (game as f64 + 0.5) * total / TRIALS as f64)
    };
    (total * total > squares * (TRIALS / 2) as f64).then(|| (0..TRIALS).map(pick))
}

impl<'a> Group<'a> {
    /// Fires the first of the missiles `left` in every game, unless their chance is known.
    fn fire(
        self,
        left: &[Missile],
        model: Option<&OpponentModel>,
        progress: &Progress,
    ) -> Result<Turn<'a>, LayoutError> {
        let odds = Odds::by(&self.history, model, progress)?;
        let aim = AimSearch::new(&self.history, &odds, left, progress).aim(Effort::TRIAL)?;
        let mut turn = Turn { steps: steps_of(&odds), ..Turn::default() };
        let Some(target) = aim.best.filter(|_| !aim.is_proven && left.len() > 1) else {
            turn.wins = aim.chance.unwrap_or(0.0) * self.games.len() as f64;
            return Ok(turn);
        };
        for game in self.games {
            let footprint = left[0].footprint(target, self.history.size());
            let report = self.history.report_on(game.iter().copied(), footprint);
            match turn.groups.iter_mut().find(|it| it.history.reports().last() == Some(&report)) {
                Some(group) => group.games.push(game),
                None => {
                    let mut history = self.history.clone();
                    history.record(report);
                    turn.groups.push(Group { history, games: vec![game], steps: turn.steps });
                }
            }
        }
        Ok(turn)
    }
}
