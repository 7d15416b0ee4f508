//! The hunt for the ships that no shot has hit yet.
//!
//! A game lasts until the last ship is found, so finding one is worth as much as it would have held
//! the game up: its stake. And a shot is worth less if later shots would find the same ships
//! anyway. So the cells compete for a place in a plan, each on the strength of the placements that
//! the rest of the plan would miss. Chequers for a ship of length 2 and diagonals for longer ones
//! come out of that by themselves, and bend round the shots that were fired.

use std::array::from_fn;

use super::grid::{Grid, Padded};
use crate::battleships::advisor::lines::Axis;

/// At how many moments of the hunt the chance that it still goes on is worked out.
const MOMENTS: usize = 16;
/// How far a revision moves a cell's place in the plan. Whole steps would swing back and forth.
const REVISION_STEP: f32 = 0.4;
/// The least chance that the plan leaves a cell out, which keeps it safe to divide by.
const LEAST_LEFT_OUT: f32 = 0.01;

/// The unhit ships of one length.
#[derive(Clone, Debug)]
pub(super) struct UnhitShips {
    pub(super) length: usize,
    /// How many ships of this length are afloat, hit or not.
    pub(super) afloat: usize,
    /// For each axis, the chance that an unhit one starts on each cell.
    pub(super) starts: [Grid; 2],
    /// The chance that an unhit one lies on each cell.
    pub(super) cells: Grid,
}

impl UnhitShips {
    /// How many such ships are unhit, on average.
    #[inline(always)]
    pub(super) fn unhit(&self) -> f32 {
        self.cells.total() / self.length as f32
    }

    /// How many shots it takes to search everywhere that one such ship could be.
    #[inline(always)]
    fn search_time(&self) -> f32 {
        self.unhit() / self.cells.typical().max(f32::MIN_POSITIVE)
    }
}

/// For each length of unhit ship, by how many shots finding one of its ships now would shorten the
/// hunt, if each ship is otherwise found at a random moment of its search time.
#[inline(always)]
pub(super) fn stakes(unhit_by_length: &[UnhitShips]) -> Vec<f32> {
    let times: Vec<f32> = unhit_by_length.iter().map(UnhitShips::search_time).collect();
    let interval = times.iter().copied().fold(0.0, f32::max) / MOMENTS as f32;
    // Each ship's chance of being still hidden at each moment, if it is unhit now.
    let hidden = |time: f32| -> [f32; MOMENTS] {
        from_fn(|moment| (1.0 - (moment as f32 + 0.5) * interval / time).max(0.0))
    };
    let found = |unhit_ships: &UnhitShips, time| {
        let unhit = (unhit_ships.unhit() / unhit_ships.afloat as f32).min(1.0);
        hidden(time).map(|hidden| 1.0 - unhit * hidden)
    };
    let found: Vec<_> = unhit_by_length
        .iter()
        .zip(&times)
        .map(|(unhit_ships, &time)| found(unhit_ships, time))
        .collect();
    let stake = |number: usize| {
        let mut is_last = hidden(times[number]);
        for (other, found) in found.iter().enumerate() {
            for _ in usize::from(other == number)..unhit_by_length[other].afloat {
                is_last = from_fn(|moment| is_last[moment] * found[moment]);
            }
        }
        is_last.iter().sum::<f32>() * interval
    };
    (0..unhit_by_length.len()).map(stake).collect()
}

/// How much of the hunt a plan is for.
#[derive(Clone, Copy, Debug)]
pub(super) struct Horizon {
    /// What a cell must find alone to be half in the plan, as a share of what a typical cell finds.
    entry_share: f32,
    /// The shots that finding any ship is worth, on top of its stake.
    base_stake: f32,
    revisions: usize,
}

impl Horizon {
    /// The next few shots, at the richest cells.
    pub(super) const NEAR: Self = Self { entry_share: 1.1, base_stake: 1.0, revisions: 6 };
    /// The whole hunt, down to the last ship.
    pub(super) const FAR: Self = Self { entry_share: 0.45, base_stake: 0.0, revisions: 16 };
}

/// Which cells the rest of the hunt is likely to be fired at.
#[derive(Debug)]
pub(super) struct Plan {
    /// How firmly each cell is in the plan, from 0 up to what a typical cell finds.
    pub(super) place: Grid,
    /// The stakes that a shot at each cell wins and that the rest of the plan would miss.
    pub(super) finds_alone: Grid,
}

impl Plan {
    /// Plans the hunt for the unhit ships, starting from a plan with no cells.
    #[inline(always)]
    pub(super) fn new(unhit_by_length: &[UnhitShips], stakes: &[f32], horizon: Horizon) -> Self {
        let stakes = &stakes.iter().map(|stake| stake + horizon.base_stake).collect::<Vec<_>>();
        let mut left_out = Grid::filled(1.0);
        let mut alone = finds_alone(unhit_by_length, stakes, &left_out);
        let typical = alone.typical();
        if typical == 0.0 {
            return Self { place: Grid::ZERO, finds_alone: Grid::ZERO };
        }
        let per_entry = 1.0 / (horizon.entry_share * typical);
        for _ in 0..horizon.revisions {
            left_out = left_out.zip(&alone, |old, finds| {
                // A smooth step from 1 to 0, which is steepest where a cell just earns its place.
                let squared = (finds * per_entry) * (finds * per_entry);
                let new = 1.0 / (1.0 + squared * squared);
                let revised = old + REVISION_STEP * (new - old);
                if revised > LEAST_LEFT_OUT { revised } else { LEAST_LEFT_OUT }
            });
            alone = finds_alone(unhit_by_length, stakes, &left_out);
        }
        Self { place: left_out.map(|left_out| (1.0 - left_out) * typical), finds_alone: alone }
    }
}

/// Sums for each cell the stakes of the placements over it, each times the chance that the plan
/// leaves all its other cells out. `unhit_by_length` has the shortest first.
#[inline(always)]
fn finds_alone(unhit_by_length: &[UnhitShips], stakes: &[f32], left_out: &Grid) -> Grid {
    let (padded, mut sums) = (Padded::new(left_out), Padded::new(&Grid::ZERO));
    for axis in [Axis::Rows, Axis::Columns] {
        // By its start, the chance that the plan misses a placement of `tiles` tiles.
        let (mut missed, mut tiles) = (*left_out, 1);
        for (unhit_ships, stake) in unhit_by_length.iter().zip(stakes) {
            while tiles < unhit_ships.length {
                missed = missed.zip(&padded.ahead(axis, tiles), |so_far, next| so_far * next);
                tiles += 1;
            }
            let starts = &unhit_ships.starts[axis as usize];
            let lost = missed.zip(starts, |missed, chance| missed * chance * stake);
            for tile in 0..tiles {
                sums.add_ahead(axis, tile, &lost);
            }
        }
    }
    // That counted each cell's own chance of being left out, so divide it out again.
    sums.trimmed().zip(left_out, |sum, own| sum / own)
}
