//! Where a hit belongs that the player forgot to mark before a sinking.
//!
//! A hit that comes after a sinking can't be on that ship, which tells the advisor something. So a
//! hit is moved earlier only if the marks can't be true as they stand.

use super::marks::{Finding, Mark};
use super::wrecks::run_through;
use crate::battleships::{Cell, CellSet, Direction, History, Ship};

/// The `marks` with the new hit at `place` moved before a sinking, if it was forgotten there.
/// `history` is without that hit, and `misfit` has the tiles of a report that no layout fits.
pub(super) fn backdated(
    marks: &[Mark],
    place: usize,
    history: &History,
    misfit: CellSet,
) -> Option<Vec<Mark>> {
    let (cell, earlier, mut marks) = (marks[place].cell, &marks[..place], marks.to_vec());
    let sinking = match wreck_beside(cell, earlier, history) {
        Some((sinking, length)) => {
            marks[sinking].finding = Finding::Sunk(length);
            sinking
        }
        None => sinking_that_needs(cell, earlier, history, misfit)?,
    };
    marks[place].volley = marks[sinking].volley;
    marks[sinking..=place].rotate_right(1);
    Some(marks)
}

/// Where ships can't touch, a hit beside a wreck is on that ship, whose length was read off too few
/// hits. Gives the place of its sinking, and its true length.
fn wreck_beside(cell: Cell, marks: &[Mark], history: &History) -> Option<(usize, usize)> {
    let run = history.rules().no_touching().then(|| run_through(cell, history))?;
    let is_straight = lines_through(cell, run.len()).any(|line| line == run);
    let is_read_off =
        |it: &Mark| it.finding.is_sinking() && it.name.is_none() && it.volley.is_none();
    let sinking = marks.iter().position(|mark| is_read_off(mark) && run.contains(mark.cell))?;
    is_straight.then_some((sinking, run.len()))
}

/// The place among the `marks` of the sinking that a hit on `cell` has to come before, if any.
fn sinking_that_needs(
    cell: Cell,
    marks: &[Mark],
    history: &History,
    misfit: CellSet,
) -> Option<usize> {
    let is_misfit = |mark: &Mark| misfit.contains(mark.cell);
    // A volley doesn't say which of its hits sank a ship, so only the solver can tell that one lacks.
    if marks.first()?.volley.is_some() {
        return marks.iter().position(|mark| is_misfit(mark) && mark.finding.is_sinking());
    }
    let longest = history.fleet().lengths().iter().copied().max()?;
    let could_need = |mark: &Mark| {
        let length = match mark.finding {
            Finding::Sunk(length) => length,
            Finding::SunkUntold => longest,
            Finding::Miss | Finding::Hit => 0,
        };
        lines_through(mark.cell, length).any(|line| line.contains(cell))
    };
    let lacking = (0..marks.len()).find(|&it| could_need(&marks[it]) && lacks_hits(&marks[..=it]));
    lacking.or_else(|| marks[..=marks.iter().position(is_misfit)?].iter().rposition(could_need))
}

/// Tells whether the last of some marks is a sinking with too few hits in line for its ship.
fn lacks_hits(marks: &[Mark]) -> bool {
    let Some(&Mark { cell, finding: Finding::Sunk(length), .. }) = marks.last() else {
        return false;
    };
    let hits = marks.iter().filter(|mark| mark.finding != Finding::Miss);
    let hits: CellSet = hits.map(|mark| mark.cell).collect();
    !lines_through(cell, length).any(|line| line.is_subset(hits))
}

/// Every way for a ship of `length` to lie over `cell`, on the largest board.
fn lines_through(cell: Cell, length: usize) -> impl Iterator<Item = CellSet> {
    let line = move |facing: Direction, back: usize| {
        let cells = Ship::body(cell.step(facing, back)?, facing, length);
        (cells.len() == length).then_some(cells)
    };
    (0..length)
        .flat_map(move |back| [line(Direction::West, back), line(Direction::North, back)])
        .flatten()
}
