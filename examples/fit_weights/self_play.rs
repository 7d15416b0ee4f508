//! Playing games with slightly random shots, and noting how those shots stood out.
//!
//! Games that have given the same reports share their next shot, so the costly early positions are
//! counted once.

use std::error::Error;
use std::ops::Range;

use parlour::Progress;
use parlour::battleships::{Cell, Game, LayoutError, Missile, Odds, Report};
use parlour::internal::battleships::Measured;
use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::{Rng, SeedableRng};
use rayon::prelude::*;
use rustc_hash::FxHashMap;

use crate::setups::Setup;
use crate::weights::Weights;

/// The numbers noted at each stage: one for each measure, and then one for each kind of luck.
pub const NOTES: usize = Measured::MEASURES + Measured::LUCKS;
/// How many missiles after the loaded one the advisor is told.
const TOLD: usize = 8;
/// The most games that share a shot. With more, the first shots of a round would hardly vary.
const MAX_GROUP: usize = 1000;

/// A game, with what is noted of it.
#[derive(Debug)]
pub struct Record {
    pub game: Game,
    /// For each stage in turn, by how much its shots had more of each measure than the mean choice
    /// would, and how lucky they were.
    pub notes: Vec<f32>,
    rng: Pcg64Mcg,
}

/// Plays a game of `setup` for each of `seeds`.
pub fn play(
    setup: &Setup,
    weights: &Weights,
    seeds: Range<u64>,
) -> Result<Vec<Record>, Box<dyn Error>> {
    let start = |seed: u64| {
        let (notes, rng) = (vec![0.0; Measured::STAGES * NOTES], Pcg64Mcg::seed_from_u64(!seed));
        setup.start_game(seed).map(|game| Record { game, notes, rng })
    };
    Ok(finish(setup, weights, seeds.map(start).collect::<Result<_, _>>()?)?)
}

/// Plays games that have the same history to their ends.
fn finish(
    setup: &Setup,
    weights: &Weights,
    mut records: Vec<Record>,
) -> Result<Vec<Record>, LayoutError> {
    let Some(Record { game, .. }) = records.first().filter(|it| it.game.loaded().is_some()) else {
        return Ok(records);
    };
    let odds = Odds::new(game.history(), &Progress::new())?;
    let missiles: Vec<Missile> = game.missiles().cycle().take(1 + TOLD).collect();
    let measured = Measured::new(&odds, missiles[0], setup.is_told.then_some(&missiles[1..]));
    let mut branches = FxHashMap::<Report, Vec<_>>::default();
    while !records.is_empty() {
        let mut group = records.split_off(records.len().saturating_sub(MAX_GROUP));
        let (target, excess) = choose(&measured, weights, setup.temperature, &mut group[0].rng);
        let luck = measured.luck(target);
        for mut record in group {
            let notes = excess.into_iter().chain(luck(record.game.board()));
            let sums = record.notes[measured.stage * NOTES..].iter_mut();
            sums.zip(notes).for_each(|(sum, note)| *sum += note);
            let report = record.game.fire(target).or(Err(LayoutError::GaveUp))?;
            branches.entry(report).or_default().push(record);
        }
    }
    let branches: Vec<_> = branches.into_values().collect();
    let finished = branches.into_par_iter().map(|branch| finish(setup, weights, branch));
    Ok(finished.collect::<Result<Vec<_>, _>>()?.into_iter().flatten().collect())
}

/// Draws a target, the better the likelier, and gives by how much it passes the mean of each measure.
fn choose(
    measured: &Measured,
    weights: &Weights,
    temperature: f32,
    rng: &mut Pcg64Mcg,
) -> (Cell, [f32; Measured::MEASURES]) {
    let worths = measured.targets.iter().map(|(_, it)| weights.worth(measured.stage, it));
    let worths: Vec<f32> = worths.collect();
    let most = worths.iter().copied().fold(f32::MIN, f32::max);
    let shares: Vec<f32> =
        worths.iter().map(|worth| ((worth - most) / temperature).exp()).collect();
    let total: f32 = shares.iter().sum();
    let mut rest = total * (rng.next_u32() as f32 / u32::MAX as f32);
    let is_drawn = |share: &f32| {
        rest -= share;
        rest <= 0.0
    };
    let (target, mut excess) = measured.targets[shares.iter().position(is_drawn).unwrap_or(0)];
    for ((_, measures), share) in measured.targets.iter().zip(&shares) {
        excess.iter_mut().zip(measures).for_each(|(sum, it)| *sum -= it * share / total);
    }
    (target, excess)
}
