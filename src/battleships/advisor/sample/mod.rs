//! Sampling the layouts of a position that has too many to count.
//!
//! [`repair`] finds one layout, and [`chain`] walks from it to others. Random boards of crowded
//! fleets come from here too, under [`Limits`] of their own, so a change to the moves of either
//! changes what their seeds mean.

mod chain;
mod repair;

use fearless_simd::{Level, dispatch};

use self::chain::Chain;
use super::lines::{Lines, Placement};
use super::position::Position;
use super::sinkings::Class;
use super::tally::Tally;
use crate::battleships::Cell;
use crate::support::parallel::*;
use crate::support::rng::SeededRng;
use crate::{Cancelled, Progress};

/// The limits for advice.
const LIMITS: Limits = Limits { search: 50_000_000, restart: 2_000_000, burn_in_sweeps: 400 };
/// How many placements are priced in a quick search for whether there is any layout.
const QUICK_BUDGET: usize = 100_000;
/// How many walks share the work. It doesn't depend on the threads, so that the answer doesn't.
const CHAINS: usize = 8;
/// The moves that each walk makes in a round.
const ROUND_MOVES: usize = 40_000;
/// The most rounds.
const ROUNDS: usize = 10;
/// The work of all the walks after which no round is begun. Hits make moves several times dearer.
const WORK_BUDGET: usize = 20_000_000;
/// The standard error, in the worst cell, at which no more rounds are needed.
const GOOD_ENOUGH: f64 = 0.005;
/// The sweeps between two layouts that are drawn from one walk.
const THINNING_SWEEPS: usize = 20;

/// How much work goes into reaching a random layout.
#[derive(Clone, Copy, Debug)]
pub(super) struct Limits {
    /// How many placements are priced in the search for a first layout.
    pub(super) search: usize,
    /// How many are priced in a walk's search for a layout of its own to start from.
    pub(super) restart: usize,
    /// The sweeps that a walk takes to forget where it started.
    pub(super) burn_in_sweeps: usize,
}

/// A position with one layout known, from which others can be reached.
#[derive(Debug)]
pub(super) struct Sampler<'a> {
    position: &'a Position,
    /// The class of each ship, one-tile ships aside.
    ships: Vec<Class>,
    first: Vec<Placement>,
    rng: SeededRng,
    limits: Limits,
}

impl<'a> Sampler<'a> {
    /// Looks for a first layout, for advice. Failing to find one proves nothing.
    pub(super) fn new(
        position: &'a Position,
        rng: SeededRng,
        progress: &Progress,
    ) -> Result<Option<Self>, Cancelled> {
        Self::within(position, LIMITS, rng, progress)
    }

    /// Looks for a first layout within other `limits`.
    pub(super) fn within(
        position: &'a Position,
        limits: Limits,
        mut rng: SeededRng,
        progress: &Progress,
    ) -> Result<Option<Self>, Cancelled> {
        let ships = each_ship(position);
        let first = repair::find(position, &ships, limits.search, &mut rng, progress)?;
        Ok(first.map(|first| Self { position, ships, first, rng, limits }))
    }

    /// Tallies layouts, a sweep apart, until the walks agree or their budget runs out. Gives the
    /// largest standard error of any cell's chance too.
    pub(super) fn tally(
        mut self,
        level: Level,
        progress: &Progress,
    ) -> Result<(Tally, f64), Cancelled> {
        let seeds = [(); CHAINS].map(|()| self.rng.bits());
        let burn_in = |seed| self.chain_after_burn_in(level, seed, progress);
        let mut chains = seeds.into_par_iter().map(burn_in).collect::<Result<Vec<_>, _>>()?;
        let mut tallies = vec![Tally::new(self.position); CHAINS];
        let walk = |(chain, tally): (&mut Chain, &mut Tally)| {
            for _ in 0..ROUND_MOVES / self.ships.len().max(1) {
                progress.check()?;
                dispatch!(level, simd => chain.sweep(simd));
                add(tally, &chain.layout, self.position.unshot);
            }
            Ok(())
        };
        let mut error = 1.0;
        for _ in 0..ROUNDS {
            chains.par_iter_mut().zip(&mut tallies).try_for_each(walk)?;
            error = worst_error(&tallies, self.position);
            let work: usize = chains.iter().map(|chain| chain.work).sum();
            if error <= GOOD_ENOUGH || work >= WORK_BUDGET {
                break;
            }
        }
        Ok((tallies.into_iter().fold(Tally::new(self.position), Tally::merged), error))
    }

    /// Draws one layout.
    pub(super) fn layout(
        mut self,
        level: Level,
        progress: &Progress,
    ) -> Result<Vec<Placement>, Cancelled> {
        let seed = self.rng.bits();
        Ok(self.chain_after_burn_in(level, seed, progress)?.layout)
    }

    /// Draws so many layouts, far enough apart along the walks to have little in common.
    pub(super) fn layouts(
        mut self,
        count: usize,
        level: Level,
        progress: &Progress,
    ) -> Result<Vec<Vec<Placement>>, Cancelled> {
        let mut layouts = Vec::new();
        for seed in [(); CHAINS].map(|()| self.rng.bits()) {
            let mut chain = self.chain_after_burn_in(level, seed, progress)?;
            for _ in 0..count.div_ceil(CHAINS).min(count - layouts.len()) {
                (0..THINNING_SWEEPS).for_each(|_| dispatch!(level, simd => chain.sweep(simd)));
                layouts.push(chain.layout.clone());
            }
        }
        Ok(layouts)
    }

    /// Starts a walk, and takes it away from its start. On a packed board no moves may lead from
    /// one family of layouts to another, so each walk starts from a layout of its own if it can.
    fn chain_after_burn_in(
        &self,
        level: Level,
        seed: u64,
        progress: &Progress,
    ) -> Result<Chain<'_>, Cancelled> {
        let mut rng = SeededRng::new(seed);
        let own =
            repair::find(self.position, &self.ships, self.limits.restart, &mut rng, progress)?;
        let start = own.unwrap_or_else(|| self.first.clone());
        let mut chain = Chain::new(self.position, &self.ships, start, rng);
        for _ in 0..self.limits.burn_in_sweeps {
            progress.check()?;
            dispatch!(level, simd => chain.sweep(simd));
        }
        Ok(chain)
    }
}

/// Tells whether a brief search finds any layout, which is far quicker than counting them.
pub(super) fn finds_quickly(position: &Position, progress: &Progress) -> Result<bool, Cancelled> {
    let (ships, mut rng) = (each_ship(position), SeededRng::new(0));
    Ok(repair::find(position, &ships, QUICK_BUDGET, &mut rng, progress)?.is_some())
}

/// Lists the class of each ship, one-tile ships aside.
fn each_ship(position: &Position) -> Vec<Class> {
    position.classes().flat_map(|class| std::iter::repeat_n(class, class.ships)).collect()
}

/// Adds a layout to a tally. The ships afloat are those with a tile on an `unshot` cell.
fn add(tally: &mut Tally, layout: &[Placement], unshot: Lines) {
    tally.layouts += 1;
    layout.iter().filter(|&&ship| unshot.meets(ship)).for_each(|&ship| tally[ship] += 1);
}

/// The largest standard error of any cell's chance, judged by how far the walks disagree.
fn worst_error(tallies: &[Tally], position: &Position) -> f64 {
    let chances: Vec<_> = tallies.iter().map(|tally| tally.chances(position)).collect();
    let walks = chances.len() as f64;
    let error = |cell: usize| {
        let mean = chances.iter().map(|walk| walk[cell]).sum::<f64>() / walks;
        let squares = chances.iter().map(|walk| (walk[cell] - mean) * (walk[cell] - mean));
        (squares.sum::<f64>() / (walks * (walks - 1.0))).sqrt()
    };
    (0..Cell::COUNT).map(error).fold(0.0, f64::max)
}
