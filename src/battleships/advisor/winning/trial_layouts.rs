//! The layouts that trial games are played on, drawn a round at a time.

use crate::battleships::CellSet;
use crate::battleships::advisor::Odds;
use crate::battleships::advisor::lines::Placement;
use crate::battleships::advisor::sample::Sampler;
use crate::battleships::advisor::survey::SAMPLER_SEED;
use crate::support::rng::SeededRng;
use crate::{Cancelled, Progress};

/// How many games a round has.
pub(super) const ROUND_GAMES: usize = 200;
/// How many layouts are sampled for each game against a person, for the model to choose among.
const POOL: usize = 40;

/// The tiles of each ship that is afloat in one game.
pub(super) type Ships = Vec<CellSet>;

/// Draws layouts that fit one position.
#[derive(Debug)]
pub(super) struct TrialLayouts<'a> {
    odds: &'a Odds,
    rng: SeededRng,
}

impl<'a> TrialLayouts<'a> {
    /// Prepares for the position of `odds`.
    pub(super) fn new(odds: &'a Odds) -> Self {
        Self { odds, rng: SeededRng::new(SAMPLER_SEED) }
    }

    /// Draws the games of a round, with how many independent games they are worth. There are none
    /// unless the position was counted and a walk can start. Nor are there if the round `is_first`, and
    /// its layouts are so unlike those that a model expects that a few have nearly all the weight.
    pub(super) fn draw(
        &mut self,
        is_first: bool,
        progress: &Progress,
    ) -> Result<Option<(Vec<Ships>, f64)>, Cancelled> {
        let (odds, position) = (self.odds, &self.odds.position);
        let walk = SeededRng::new(self.rng.bits());
        let sampler = odds.is_counted().then(|| Sampler::new(position, walk, progress));
        let Some(sampler) = sampler.transpose()?.flatten() else { return Ok(None) };
        let count = if odds.posterior.is_some() { POOL * ROUND_GAMES } else { ROUND_GAMES };
        let mut layouts = sampler.layouts(count, odds.level, progress)?;
        layouts.iter_mut().for_each(|layout| position.add_one_tile_ships(layout, &mut self.rng));
        let afloat = |layout: &Vec<Placement>| {
            let ships = layout.iter().filter(|&&ship| position.unshot.meets(ship));
            ships.map(|ship| ship.cells().into()).collect()
        };
        let weight =
            |layout: &Vec<Placement>| odds.posterior.as_ref()?.chance_of_layout(position, layout);
        let games = ROUND_GAMES as f64;
        let Some(weights) = layouts.iter().map(weight).collect::<Option<Vec<f64>>>() else {
            return Ok(Some((
                layouts.iter().step_by(count / ROUND_GAMES).map(afloat).collect(),
                games,
            )));
        };
        // The pool errs as its effective sample size says, and the choice from it adds its own variance.
        let pool = effective_size(&weights);
        let picks = resampled(&weights).map(|pick| afloat(&layouts[pick])).collect();
        let is_usable = pool > if is_first { games / 2.0 } else { 0.0 };
        Ok(is_usable.then_some((picks, games * pool / (games + pool))))
    }
}

/// How many independent draws some with these `weights` are worth: Kish's effective sample size.
fn effective_size(weights: &[f64]) -> f64 {
    let total: f64 = weights.iter().sum();
    total * total / weights.iter().map(|weight| weight * weight).sum::<f64>()
}

/// Picks a layout for each game by their `weights`, at even steps.
fn resampled(weights: &[f64]) -> impl Iterator<Item = usize> {
    let total: f64 = weights.iter().sum();
    let sums = Vec::from_iter(weights.iter().scan(0.0, |sum, weight| {
        *sum += weight;
        Some(*sum)
    }));
    (0..ROUND_GAMES).map(move |game| {
        sums.partition_point(|&sum| sum < (game as f64 + 0.5) * total / ROUND_GAMES as f64)
    })
}
