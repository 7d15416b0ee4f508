//! A solitaire's solutions, and the clues to blame when it has none.

use super::error::SolveError;
use super::grid::Grid;
use super::puzzle::{Clues, Puzzle};
use super::reasoning;
use super::search::{Limits, search};
use super::sign::Sign;
use crate::Progress;

/// The nodes after which a count of several solutions stops.
const COUNTING_NODES: u64 = 1_000_000;
/// The nodes after which a search gives up, which take some minutes.
const MOST_NODES: u64 = 500_000_000;
/// The nodes for trying a puzzle without one clue.
const BLAMING_NODES: u64 = 50_000;

/// How many solutions a puzzle has, of which there is at least one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(any(test, target_family = "wasm"), derive(serde::Serialize, serde::Deserialize))]
pub struct Solutions {
    count: u64,
    is_exact: bool,
    grid: Grid,
}

impl Solutions {
    /// How many different filled grids were found.
    pub fn count(&self) -> u64 {
        self.count
    }

    /// Whether there are no others. A count of 1 is always exact.
    pub fn is_exact(&self) -> bool {
        self.is_exact
    }

    /// One of them.
    pub fn grid(&self) -> Grid {
        self.grid
    }
}

impl Puzzle {
    /// Counts the solutions. Once it knows that there are several, it stops after a fixed amount of
    /// work, which is under a second's.
    ///
    /// It fails with [`SolveError::NoSolution`] if there are none.
    pub fn solve(&self, progress: &Progress) -> Result<Solutions, SolveError> {
        self.solve_within(COUNTING_NODES, progress)
    }

    /// Does as [`Puzzle::solve`], but stops at a second solution.
    pub(crate) fn settle(&self, progress: &Progress) -> Result<Solutions, SolveError> {
        self.solve_within(0, progress)
    }

    /// Counts the solutions, and stops a count of several after so many `nodes`.
    fn solve_within(&self, nodes: u64, progress: &Progress) -> Result<Solutions, SolveError> {
        // What plain reasoning finds spares the search much work in a large puzzle with many clues.
        let clues = reasoning::with_plain_marks(self.clues());
        let found =
            search(&clues, Limits { solutions: 2, nodes, most_nodes: MOST_NODES }, progress)?;
        let Some(ships) = found.first else { return Err(self.blame(progress)?) };
        let grid = Grid { size: self.size(), ships };
        Ok(Solutions { count: found.count, is_exact: found.is_complete, grid })
    }

    /// Says why there is no solution, as far as that can be found.
    fn blame(&self, progress: &Progress) -> Result<SolveError, SolveError> {
        let (clues, size) = (self.clues(), self.size());
        let is_mended_by = |change: &dyn Fn(&mut Clues)| {
            let limits = Limits { solutions: 1, nodes: 0, most_nodes: BLAMING_NODES };
            let mut changed = clues.clone();
            change(&mut changed);
            let changed = reasoning::with_plain_marks(&changed);
            search(&changed, limits, progress).is_ok_and(|found| found.count > 0)
        };
        let tiles = (clues.tiles_where(|sign| sign != Sign::Unknown).iter())
            .filter(|&tile| is_mended_by(&|clues| clues.set_sign(tile, Sign::Unknown)))
            .collect();
        let totals = (size.lines().filter(|&line| clues.total(line).is_some()))
            .filter(|&line| is_mended_by(&|clues| clues.set_total(line, None)))
            .collect();
        progress.check()?;
        Ok(SolveError::NoSolution { cause: reasoning::cause_of_failure(clues), tiles, totals })
    }
}
