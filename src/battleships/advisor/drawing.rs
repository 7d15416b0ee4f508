//! Drawing a random board, with every layout of the fleet as likely as any other.
//!
//! A layout comes from rejection sampling, or else from the count, or else from a random walk. Each
//! way gives a seed another board, and a seed must give the same one in every release. So the
//! constants here, which choose the way, are fixed, and none is shared with the advisor. Tests hold
//! recorded boards against a change to what the two do share: the steps that a count charges, and a
//! walk's moves.

use fearless_simd::Level;

use super::LayoutError;
use super::count::{Method, Plan, count_by, needs_frontier};
use super::lines::{Axis, Lines, Placement};
use super::position::Position;
use super::sample::{Limits, Sampler};
use super::tally::Tally;
use crate::Progress;
use crate::battleships::ship::{NAMES, numbered_name};
use crate::battleships::{Board, BoardBuilder, Direction, Fleet, History, Rules, Size};
use crate::support::rng::SeededRng;

/// How many random layouts rejection sampling tries before another way is taken.
const REJECTION_TRIES: usize = 200_000;
/// The counts that are tried before sampling, and those that are tried if that finds no layout.
const COUNTS: [&Plan; 2] = [
    &[(Method::Covers(120_000_000.0), 30_000_000), (Method::Tiles, 1_000_000)],
    &[(Method::Tiles, 30_000_000), (Method::COVERS, 30_000_000)],
];
/// The same, for a fleet that only a frontier can count.
const FRONTIER_COUNTS: [&Plan; 2] =
    [&[(Method::Frontier, 30_000_000)], &[(Method::Frontier, 60_000_000)]];
/// The work of sampling.
const SAMPLING: Limits = Limits { search: 50_000_000, restart: 2_000_000, burn_in_sweeps: 400 };

/// A random board, and how it came about.
#[derive(Debug)]
pub(crate) struct Drawn {
    pub(crate) board: Board,
    /// Whether every layout was exactly as likely. If not, it was nearly so.
    pub(crate) is_uniform: bool,
}

impl Board {
    /// Draws a board with named ships, in the fleet's order. A seed gives the same board on every
    /// machine and in every release.
    ///
    /// Every layout is equally likely. For a fleet so crowded that its layouts can be neither hit
    /// upon nor counted, that holds only nearly, and drawing may take up to about a second.
    ///
    /// ```
    /// use parlour::battleships::{Board, Fleet, Size};
    ///
    /// let board = Board::random(Size::STANDARD, &Fleet::standard(), 7)?;
    /// assert_eq!(board.occupied().len(), 17);
    /// assert_eq!(board, Board::random(Size::STANDARD, &Fleet::standard(), 7)?);
    /// # Ok::<(), parlour::battleships::LayoutError>(())
    /// ```
    pub fn random(size: Size, fleet: &Fleet, seed: u64) -> Result<Self, LayoutError> {
        Self::random_with_rules(size, fleet, Rules::USUAL, seed)
    }

    /// Draws a board as [`Board::random`] does, from the layouts that `rules` allow.
    ///
    /// ```
    /// use parlour::battleships::{Board, Fleet, Rules, Size};
    ///
    /// let rules = Rules::USUAL.with_no_touching(true);
    /// let board = Board::random_with_rules(Size::STANDARD, &Fleet::standard(), rules, 7)?;
    /// assert_eq!(board.check(rules), Ok(()));
    /// # Ok::<(), parlour::battleships::LayoutError>(())
    /// ```
    pub fn random_with_rules(
        size: Size,
        fleet: &Fleet,
        rules: Rules,
        seed: u64,
    ) -> Result<Self, LayoutError> {
        Ok(Drawn::with_rules(size, fleet, rules, seed, &Progress::new())?.board)
    }
}

impl Drawn {
    /// Draws the board that [`Board::random_with_rules`] gives.
    pub(crate) fn with_rules(
        size: Size,
        fleet: &Fleet,
        rules: Rules,
        seed: u64,
        progress: &Progress,
    ) -> Result<Self, LayoutError> {
        let history = History::with_rules(size, fleet.clone(), rules);
        let misfit = || LayoutError::misfit(&history);
        let position = Position::new(&history).ok_or_else(misfit)?;
        let mut rng = SeededRng::new(seed);
        let (mut layout, is_uniform) = match by_rejection(&position, &mut rng) {
            Some(layout) => (layout, true),
            None => lay_crowded(&position, &mut rng, progress)?.ok_or_else(misfit)?,
        };
        position.add_one_tile_ships(&mut layout, &mut rng);
        let board = name_ships(size, fleet, layout, &mut rng).ok_or_else(misfit)?;
        Ok(Self { board, is_uniform })
    }
}

/// Rejection sampling: places each ship at random, and starts again from the first on any overlap.
/// Trying again with only the last ship would favour the layouts that leave it little room.
fn by_rejection(position: &Position, rng: &mut SeededRng) -> Option<Vec<Placement>> {
    let classes: Vec<(usize, Vec<Placement>)> = position
        .afloat_classes()
        .map(|class| (class.ships, class.starts.placements(class.length).collect()))
        .collect();
    let mut layout = Vec::new();
    let is_clear = |_| {
        let mut taken = Lines::EMPTY;
        layout.clear();
        let mut ships = classes.iter().flat_map(|(ships, all)| std::iter::repeat_n(all, *ships));
        ships.all(|placements| match rng.pick(placements) {
            Some(&ship) if !taken.meets(ship) => {
                taken = taken | position.claim(ship);
                layout.push(ship);
                true
            }
            _ => false,
        })
    };
    (0..REJECTION_TRIES).any(is_clear).then_some(layout)
}

/// The counts to try on `position` before sampling, and after.
fn counts(position: &Position) -> [&'static Plan; 2] {
    if needs_frontier(position) { FRONTIER_COUNTS } else { COUNTS }
}

/// Lays out a fleet that is too crowded for rejection sampling, and tells whether every layout was
/// exactly as likely. Gives nothing if there is provably none.
fn lay_crowded(
    position: &Position,
    rng: &mut SeededRng,
    progress: &Progress,
) -> Result<Option<(Vec<Placement>, bool)>, LayoutError> {
    let (level, walk, [first, last]) = (Level::new(), SeededRng::new(rng.bits()), counts(position));
    let tally = match count_by(level, position, first, progress)? {
        Some(tally) => tally,
        None if position.is_short_of_a_colour() => return Ok(None),
        None => match Sampler::within(position, SAMPLING, walk, progress)? {
            Some(sampler) => return Ok(Some((sampler.layout(level, progress)?, false))),
            None => count_by(level, position, last, progress)?.ok_or(LayoutError::GaveUp)?,
        },
    };
    if tally.layouts == 0 {
        return Ok(None);
    }
    Ok(Some((by_count(position, tally, rng, progress)?, true)))
}

/// Lays the ships one by one, each placement as likely as the share of the layouts that use it.
/// `tally` is the count of `position`.
fn by_count(
    position: &Position,
    mut tally: Tally,
    rng: &mut SeededRng,
    progress: &Progress,
) -> Result<Vec<Placement>, LayoutError> {
    let (mut position, mut layout) = (position.clone(), Vec::new());
    loop {
        let Some(class) = position.afloat_classes().next() else { return Ok(layout) };
        let mut skipped =
            rng.below(class.starts.placements(class.length).map(|at| tally[at]).sum());
        let is_drawn = |&ship: &Placement| {
            skipped.checked_sub(tally[ship]).inspect(|&rest| skipped = rest).is_none()
        };
        let ship = class.starts.placements(class.length).find(is_drawn).unwrap_or_default();
        layout.push(ship);
        position = position.after(ship).ok_or(LayoutError::GaveUp)?;
        // With a ship fewer on fewer cells, the count is smaller than the one that fitted.
        let plan = counts(&position).concat();
        tally = count_by(Level::new(), &position, &plan, progress)?.ok_or(LayoutError::GaveUp)?;
    }
}

/// Gives each ship of the fleet a placement of its length, a head at either end, and a name.
pub(super) fn name_ships(
    size: Size,
    fleet: &Fleet,
    mut layout: Vec<Placement>,
    rng: &mut SeededRng,
) -> Option<Board> {
    let mut names = NAMES;
    rng.shuffle(&mut names);
    rng.shuffle(&mut layout);
    let mut builder = BoardBuilder::new(size);
    for (number, &length) in fleet.lengths().iter().enumerate() {
        let ship = layout.remove(layout.iter().position(|ship| ship.length() == length)?);
        let facing = match ship.start().axis() {
            Axis::Rows => Direction::West,
            Axis::Columns => Direction::North,
        };
        let ends = [(ship.start(), facing), (ship.start().step(length - 1), facing.opposite())];
        let &(head, facing) = rng.pick(&ends)?;
        builder.place(head.cell(), facing, length, &numbered_name(&names, number)).ok()?;
    }
    builder.build().ok()
}

#[cfg(test)]
mod tests {
    use rustc_hash::FxHashMap;

    use super::*;
    use crate::battleships::CellSet;

    /// Checks that `draw_layout` gives each layout of a small fleet about equally often. The public
    /// way to draw would use rejection sampling for such a fleet, so the other two ways are tested
    /// here.
    fn check_evenness(draw_layout: impl Fn(&Position, &Tally, u64) -> Vec<Placement>) {
        for (size, fleet, apart) in [("4x3", "3,2,2", false), ("4x4", "2,2,1", true)] {
            let rules = Rules::USUAL.with_no_touching(apart);
            let history = History::with_rules(size.parse().unwrap(), fleet.parse().unwrap(), rules);
            check_position(Position::new(&history).unwrap(), &draw_layout);
        }
    }

    /// Checks that for one position.
    fn check_position(
        position: Position,
        draw_layout: impl Fn(&Position, &Tally, u64) -> Vec<Placement>,
    ) {
        const DRAWS_EACH: u64 = 12;
        let tally = count_by(Level::new(), &position, counts(&position)[0], &Progress::new());
        let tally = tally.unwrap().unwrap();
        let mut drawn: FxHashMap<Vec<CellSet>, u64> = FxHashMap::default();
        for seed in 0..DRAWS_EACH * tally.layouts {
            let mut layout = draw_layout(&position, &tally, seed);
            layout.sort_unstable_by_key(|ship| ship.start().index());
            *drawn.entry(layout.iter().map(|ship| ship.cells().into()).collect()).or_default() += 1;
        }
        let surprise = |&times: &u64| times.abs_diff(DRAWS_EACH).pow(2) as f64 / DRAWS_EACH as f64;
        let (chi_squared, layouts) =
            (drawn.values().map(surprise).sum::<f64>(), drawn.len() as f64);
        assert_eq!(drawn.len() as u64, tally.layouts);
        assert!((chi_squared - layouts).abs() < 4.0 * (2.0 * layouts).sqrt(), "{chi_squared}");
    }

    #[test]
    fn drawing_by_count_is_even() {
        check_evenness(|position, tally, seed| {
            by_count(position, tally.clone(), &mut SeededRng::new(seed), &Progress::new()).unwrap()
        });
    }

    #[test]
    fn drawing_by_a_walk_is_even() {
        check_evenness(|position, _, seed| {
            let sampler =
                Sampler::within(position, SAMPLING, SeededRng::new(seed), &Progress::new());
            sampler.unwrap().unwrap().layout(Level::new(), &Progress::new()).unwrap()
        });
    }
}
