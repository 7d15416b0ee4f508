//! The fewest singles on average, once few cells can still hold a ship. Those cells and their
//! layouts become the bits of a [`bit_position`], for an exact [`search`].

mod bit_position;
mod search;

use fearless_simd::dispatch;

use self::bit_position::{BitPosition, CELLS, LAYOUTS};
use self::search::Search;
use crate::Progress;
use crate::battleships::advisor::Odds;
use crate::battleships::advisor::budget::Budget;
use crate::battleships::advisor::listed::{Listing, Mirrors, list};
use crate::battleships::{Cell, CellSet, Missile};

/// The most shots that a search may try, which take about one frame of a screen.
const STEPS: u64 = 1 << 16;

/// The cell that leads to the fewest singles, if a search can tell. Of several, it is the one with
/// the lowest `rank`.
pub(super) fn best(odds: &Odds, rank: impl Fn(&Cell) -> u32) -> Option<Cell> {
    // A ship of one tile is as likely anywhere, and the search knows nothing of names or of models.
    let is_plain = odds.position.one_tile_ships == 0 && !odds.are_hits_named;
    let is_few = is_plain && odds.is_exact() && odds.tally.layouts <= LAYOUTS as u64;
    let open = is_few.then(|| Vec::from_iter(odds.open_cells()));
    let mut open = open.filter(|open| open.len() <= CELLS)?;
    open.sort_by_cached_key(rank);
    let progress = Progress::new();
    let budget = Budget::new(STEPS, &progress);
    let Listing { layouts, fleets, .. } =
        list(odds, &|_, _| Ok(true), LAYOUTS, &mut budget.meter()).ok()?;
    let bit_position = BitPosition::new(&open, &layouts, &fleets);
    let mut search = Search::new(&bit_position, budget.meter());
    let mirrors = Mirrors::new(odds, &[Missile::SINGLE]);
    let (mut best, mut fewest, mut tried) = (None, u32::MAX, CellSet::EMPTY);
    for (place, &cell) in open.iter().enumerate() {
        if !tried.contains(cell) {
            mirrors.images(cell.into()).for_each(|image| tried |= image);
            let misses =
                dispatch!(odds.level, simd => search.fire(simd, bit_position.all, 0, place, fewest))
                    .ok()?;
            (best, fewest) = if misses < fewest { (Some(cell), misses) } else { (best, fewest) };
        }
    }
    best
}
