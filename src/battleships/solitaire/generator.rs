//! Making a solitaire of one level from a seed.
//!
//! A seed gives the same puzzle in every release. That rests on the draws here and on which puzzles
//! each level's techniques solve, but not on the order or the wording of any explanation.

use super::error::SolveError;
use super::grid::Grid;
use super::marks::Marks;
use super::placement::{Placement, ShipCounts};
use super::puzzle::Puzzle;
use super::reasoning::Reasoner;
use super::sign::Sign;
use super::tile::Size;
use super::tiles::Tiles;
use crate::battleships::Fleet;
use crate::support::rng::SeededRng;
use crate::{Cancelled, Level, Progress};

/// How many times the fleet is laid out before that is given up.
const LAYOUT_TRIES: usize = 5000;
/// How many of those layouts are tried as puzzles.
const PUZZLE_TRIES: usize = 600;
/// One new clue in this many is water. A ship's part says more, so a puzzle needs fewer.
const WATER_ODDS: u64 = 4;

impl Puzzle {
    /// Makes a puzzle of one `level`, and gives its one solution too. It has every total, and shows
    /// no tile that it could do without at that level.
    ///
    /// It fails after a fixed amount of work if the fleet is too crowded, or too small for the level.
    pub fn generate(
        size: Size,
        fleet: &Fleet,
        level: Level,
        seed: u64,
        progress: &Progress,
    ) -> Result<(Self, Grid), SolveError> {
        let (fleet, mut tries) = (fleet.longest_first(), 0);
        let mut rng = SeededRng::new(seed);
        let could_fit =
            ShipCounts::of(&fleet).padded_area() <= (size.width() + 1) * (size.height() + 1);
        for _ in (0..LAYOUT_TRIES).take_while(|_| could_fit) {
            progress.check()?;
            let Some(grid) = draw_layout(size, &fleet, &mut rng) else { continue };
            if let Some(puzzle) = puzzle_of(grid, &fleet, level, &mut rng, progress)? {
                return Ok((puzzle, grid));
            }
            tries += 1;
            if tries == PUZZLE_TRIES {
                break;
            }
        }
        Err(match tries {
            0 => SolveError::Crowded { size, fleet },
            _ => SolveError::NoSuchLevel { size, fleet, level },
        })
    }
}

/// Puts each ship in turn on any place that is left for it, unless one has none.
fn draw_layout(size: Size, fleet: &Fleet, rng: &mut SeededRng) -> Option<Grid> {
    let (mut ships, mut free) = (Tiles::EMPTY, Tiles::of_size(size));
    for &length in fleet.lengths() {
        let places = Vec::from_iter(Placement::all(length, free));
        let body = rng.pick(&places)?.tiles();
        (ships, free) = (ships | body, free - body - body.around());
    }
    Some(Grid { size, ships })
}

/// Shows tiles of `grid` until the techniques of `level` solve it, and hides again those that turn
/// out not to be needed. Gives nothing if easier techniques would do.
fn puzzle_of(
    grid: Grid,
    fleet: &Fleet,
    level: Level,
    rng: &mut SeededRng,
    progress: &Progress,
) -> Result<Option<Puzzle>, Cancelled> {
    let (mut puzzle, mut shown, mut marks) =
        (Puzzle::of_totals(grid, fleet), Vec::new(), Marks::default());
    loop {
        marks = Reasoner::new(&puzzle.0).closure(marks | puzzle.0.shown(), level);
        let open = marks.open(grid.size);
        let kind = if rng.below(WATER_ODDS) == 0 { open - grid.ships } else { open & grid.ships };
        let choices = Vec::from_iter(if kind.is_empty() { open } else { kind }.iter());
        let Some(&tile) = rng.pick(&choices) else { break };
        puzzle.0.set_sign(tile, grid.sign(tile));
        shown.push(tile);
    }
    for tile in shown {
        progress.check()?;
        puzzle.0.set_sign(tile, Sign::Unknown);
        if !Reasoner::new(&puzzle.0).solves(level) {
            puzzle.0.set_sign(tile, grid.sign(tile));
        }
    }
    let is_too_easy = level.below().is_some_and(|below| Reasoner::new(&puzzle.0).solves(below));
    Ok((!is_too_easy).then_some(puzzle))
}
