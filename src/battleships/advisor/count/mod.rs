//! Counting every layout of a position exactly, within a fixed budget of work.
//!
//! [`covers`] lists the ways to explain the hits. For each, [`water`] counts the layouts of the
//! ships that are left, one [`split`] at a time, with the formula of [`trio`]. That is quick
//! for a few ships. For many ships with little room between them there is [`packing`]. Ships
//! that may not touch, and what else those two leave, are counted over a [`frontier`], if need be
//! after [`pinning`] one ship.

mod covers;
mod frontier;
mod packing;
mod pinning;
mod runs;
mod split;
mod trio;
mod water;

use fearless_simd::{Level, dispatch};

use self::covers::{Cover, Covers};
use self::runs::RunNumbers;
use self::split::Split;
use self::water::{COVER_STEPS, Counter, SPLIT_STEPS};
use super::LayoutError;
use super::budget::{Budget, Stop, within_budget};
use super::position::Position;
use super::tally::Tally;
use crate::support::parallel::*;
use crate::{Cancelled, Progress};

/// How far the forecast of a count's steps may pass the budget before the count isn't worth
/// starting. The forecast ignores collisions, so on a crowded board it is far too high.
const FORECAST_ALLOWANCE: f64 = 4.0;
/// The forecast below which a count is quicker on one thread.
const PARALLEL_STEPS: f64 = 50_000.0;
/// The steps that a count tile by tile gets while sampling may still do.
const TRIAL_STEPS: u64 = 1_000_000;
/// The steps that a count over a frontier gets when no layout has been found.
const LONG_STEPS: u64 = 2 * Budget::STEPS;
/// The steps that are enough for any small position.
const SMALL_STEPS: u64 = 8 * Budget::STEPS;
/// The most cells of a position that is small.
const SMALL_ROOM: usize = 64;
/// The most ships afloat and longer than a tile in a position that is small.
const SMALL_FLEET: usize = 8;

/// How hard to try a count that may not fit the budget.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Attempt {
    /// Only if the forecast gives it a fair chance.
    IfPromising,
    /// Over a frontier, if the ships are few enough on few enough cells for that to be sure to fit.
    IfSmall,
    /// Tile by tile alone but at length, because the ships are too tightly packed to be sampled well.
    IfTightlyPacked,
    /// In any case, because nothing else has an answer.
    Regardless,
}

/// A way to count.
#[derive(Clone, Copy, Debug)]
pub(super) enum Method {
    /// By covering the hits, unless that is forecast to take more steps than this.
    Covers(f64),
    /// Tile by tile.
    Tiles,
    Frontier,
    /// Over a frontier, after pinning a ship if that is worth it.
    Pinning,
}

impl Method {
    /// By covering the hits, whatever the forecast.
    pub(super) const COVERS: Self = Self::Covers(f64::INFINITY);

    /// Counts the layouts of `position` in this way.
    fn count(self, level: Level, position: &Position, budget: &Budget) -> Result<Tally, Stop> {
        match self {
            Self::Covers(most_forecast) => by_covers(level, position, most_forecast, budget),
            Self::Tiles if position.quotas.is_empty() => {
                dispatch!(level, simd => packing::count(simd, position, budget.meter()))
            }
            Self::Tiles | Self::Frontier => frontier::count(level, position, budget),
            Self::Pinning => pinning::count(level, position, budget),
        }
    }
}

/// The methods to try in turn, each with the steps that it may take.
pub(super) type Plan = [(Method, u64)];

/// One thread's piece of work: a split of the ships that some covers leave.
type Task<'a> = (Split, &'a [Cover]);

/// Counts the layouts of `position` for advice, unless that is too much work.
pub(super) fn count(
    level: Level,
    position: &Position,
    attempt: Attempt,
    progress: &Progress,
) -> Result<Option<Tally>, Cancelled> {
    // The largest small positions have no time to lose before the count that is sure to fit.
    let is_pressed = is_small(position) && position.long_ships() == SMALL_FLEET;
    let most_forecast = Budget::STEPS as f64 * if is_pressed { 1.0 } else { FORECAST_ALLOWANCE };
    let plan: &Plan = match attempt {
        Attempt::IfPromising if needs_frontier(position) => &[(Method::Frontier, Budget::STEPS)],
        Attempt::IfTightlyPacked if needs_frontier(position) => &[],
        Attempt::Regardless if needs_frontier(position) => &[(Method::Frontier, LONG_STEPS)],
        Attempt::IfPromising => {
            &[(Method::Covers(most_forecast), Budget::STEPS), (Method::Tiles, TRIAL_STEPS)]
        }
        Attempt::IfSmall if is_small(position) => &[(Method::Pinning, SMALL_STEPS)],
        Attempt::IfSmall => &[],
        Attempt::IfTightlyPacked => &[(Method::Tiles, Budget::STEPS)],
        Attempt::Regardless => &[(Method::Tiles, Budget::STEPS), (Method::COVERS, Budget::STEPS)],
    };
    within_budget(first_that_fits(level, position, plan, progress))
}

/// Counts the layouts of `position` by the first method of `plan` that ends within its steps. A lack
/// of memory is an error here, as going on in another way would change what a seed means.
pub(super) fn count_by(
    level: Level,
    position: &Position,
    plan: &Plan,
    progress: &Progress,
) -> Result<Option<Tally>, LayoutError> {
    match first_that_fits(level, position, plan, progress) {
        Err(Stop::OutOfMemory) => Err(LayoutError::OutOfMemory),
        other => Ok(within_budget(other)?),
    }
}

/// Tries each method of `plan` in turn, for as long as they run out of steps.
fn first_that_fits(
    level: Level,
    position: &Position,
    plan: &Plan,
    progress: &Progress,
) -> Result<Tally, Stop> {
    let mut wasted = 0;
    for &(method, steps) in plan {
        let budget = Budget::new(steps, progress);
        match method.count(level, position, &budget) {
            // How far the threads get before they stop is down to chance, so a failure costs it all.
            Err(Stop::OverBudget) => wasted += steps,
            other => return other.map(|tally| tally.taking(wasted + budget.spent())),
        }
    }
    Err(Stop::OverBudget)
}

/// Tells whether only a frontier can count `position`. The other counts let ships touch, and leave
/// those of one tile out.
pub(super) fn needs_frontier(position: &Position) -> bool {
    position.apart || position.afloat[1] > 0
}

/// Tells whether a position is small enough for a count over a frontier to be sure to fit.
fn is_small(position: &Position) -> bool {
    position.room().area() <= SMALL_ROOM && position.long_ships() <= SMALL_FLEET
}

/// Covers the hits, then counts the ships that each cover leaves.
fn by_covers(
    level: Level,
    position: &Position,
    most_forecast: f64,
    budget: &Budget,
) -> Result<Tally, Stop> {
    let tree = dispatch!(level, simd => Covers::find(simd, position, budget.meter()))?;
    let tasks = tasks(&tree, budget)?;
    let forecast: f64 = tasks.iter().map(forecast).sum();
    if forecast > most_forecast {
        return Err(Stop::OverBudget);
    }
    let numbers = RunNumbers::new(position.unshot);
    let count_all = |tasks: &[Task]| -> Result<Tally, Stop> {
        let (mut tally, mut scratch) = (Tally::new(position), Tally::new(position));
        for (split, covers) in tasks {
            dispatch!(level, simd => {
                let counter = Counter::new(simd, split, &numbers, &mut scratch, budget.meter());
                counter.count(&tree, covers, &mut tally)
            })?;
        }
        Ok(tally)
    };
    let mut tally = if forecast < PARALLEL_STEPS {
        count_all(&tasks)?
    } else {
        let merge = |a: Tally, b| Ok(a.merged(b));
        let merged = tasks.par_chunks(1).map(count_all).try_reduce_with(merge);
        merged.unwrap_or_else(|| count_all(&[]))?
    };
    tree.add_to(&mut tally, position);
    Ok(tally)
}

/// Lists every split of every group of covers, paying for them first since they may be very many.
fn tasks<'a>(tree: &'a Covers, budget: &Budget) -> Result<Vec<Task<'a>>, Stop> {
    let (mut tasks, mut meter) = (Vec::new(), budget.meter());
    for group in &tree.groups {
        meter.spend(Split::count(&group.unhit) * SPLIT_STEPS)?;
    }
    meter.settle()?;
    for group in &tree.groups {
        let splits = (0..Split::count(&group.unhit)).map(|number| Split::new(&group.unhit, number));
        tasks.extend(splits.map(|split| (split, &group.covers[..])));
    }
    Ok(tasks)
}

/// Forecasts the steps of a task from its first cover.
fn forecast((split, covers): &Task) -> f64 {
    covers.len() as f64 * (COVER_STEPS as f64 + split.most_steps(covers[0].water))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::battleships::{Board, Cell, Fleet, Game, History, Missile, Missiles, Report, Size};
    use crate::support::rng::SeededRng;

    /// Plays some random missiles at a random small board, if its fleet fits.
    fn any_game(rng: &mut SeededRng) -> Option<Game> {
        let mut up_to = |most: usize| 1 + rng.below(most as u64) as usize;
        let size = Size::new(up_to(6), up_to(6)).ok()?;
        let lengths: Vec<usize> = (0..up_to(7)).map(|_| up_to(4)).collect();
        let board = Board::random(size, &Fleet::new(&lengths).ok()?, up_to(1000) as u64).ok()?;
        let kind = |kind: usize| Missile::all().get(kind).copied().unwrap_or(Missile::SINGLE);
        let mut game = Game::new(board, Missiles::new((0..up_to(9)).map(|_| kind(up_to(9)))).ok()?);
        while game.fire(Cell::at(up_to(size.width()) - 1, up_to(size.height()) - 1)).is_ok() {}
        Some(game)
    }

    /// Leaves out the lengths of the ships sunk by every second report.
    fn half_told(history: &History) -> History {
        let mut blurred = history.truncated(0);
        for (number, report) in history.reports().iter().enumerate() {
            let untold = Report::new(report.hits(), report.misses(), &[])
                .with_untold_sinkings(report.sunk().len());
            blurred.push(if number % 2 == 0 { untold } else { report.clone() }).unwrap();
        }
        blurred
    }

    #[test]
    fn every_count_gives_what_covering_does() {
        let (mut rng, progress, level) = (SeededRng::new(1), Progress::new(), Level::new());
        let budget = || Budget::new(Budget::STEPS, &progress);
        for game in std::iter::repeat_with(|| any_game(&mut rng)).flatten().take(500) {
            let told = game.history();
            for history in [told, &half_told(told), &told.truncated(0)] {
                let position = Position::new(history).unwrap();
                let swept = frontier::count(level, &position, &budget());
                assert!(swept.is_ok(), "{history:?}");
                if let Some(pins) = pinning::Pins::new(&position) {
                    assert_eq!(swept, pins.count(level, &budget()));
                }
                if position.afloat[1] == 0 {
                    assert_eq!(swept, Method::COVERS.count(level, &position, &budget()));
                }
                if position.quotas.is_empty() {
                    assert_eq!(
                        swept,
                        dispatch!(level, simd => packing::count(simd, &position, budget().meter()))
                    );
                }
            }
        }
    }
}
