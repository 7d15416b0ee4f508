//! How much work a search may take. A step takes about 10 ns.

use crate::battleships::advisor::Odds;

/// The most layouts, and the most missiles, with which a search gets all that it needs.
const SURE: (u64, usize) = (20_000, 4);
/// The most cells of a board that is small.
const SMALL_BOARD: usize = 36;
/// With more missiles than this, nearly every layout can still be covered, and a proof is rare.
pub(super) const FEW_MISSILES: usize = 6;
/// How many times the steps of a narrow search a full one seldom does without, for each number of
/// missiles up to the last.
const WIDENING: [u64; 6] = [1, 1, 2, 4, 5, 14];

/// The limits of one search.
#[derive(Clone, Copy, Debug)]
pub(super) struct Effort {
    /// The steps for finding a way for the missiles to cover every cell that may hold a ship.
    pub(super) cover_steps: u64,
    /// The most layouts that are listed.
    pub(super) layouts: usize,
    /// The steps for listing them, and as many again for a narrow search.
    pub(super) narrow_steps: u64,
    pub(super) full_steps: u64,
}

impl Effort {
    /// For a game that is one of many behind an estimate. A proof ends such a game early, at a chance
    /// that varies less than its result would, so the full search pays for itself.
    pub(super) const TRIAL: Self =
        Self { cover_steps: 50_000, layouts: 2_000, narrow_steps: 200_000, full_steps: 600_000 };
    /// For most positions, of which a game has several in a row.
    const USUAL: Self = Self {
        cover_steps: 1_000_000,
        layouts: 20_000,
        narrow_steps: 3_000_000,
        full_steps: 3_000_000,
    };
    /// For a few missiles on a small board, where a proof from the first shot is worth a wait.
    const SMALL: Self =
        Self { layouts: 100_000, narrow_steps: 50_000_000, full_steps: 200_000_000, ..Self::USUAL };
    /// Several times what the hardest position within [`SURE`] is known to take.
    const AMPLE: Self = Self { full_steps: 4_000_000_000, ..Self::SMALL };

    /// The effort for a position with so many `missiles` left.
    pub(super) fn of(odds: &Odds, missiles: usize) -> Self {
        if missiles <= SURE.1 && odds.layouts().is_some_and(|layouts| layouts <= SURE.0) {
            Self::AMPLE
        } else if missiles <= FEW_MISSILES && odds.position.size.cells().len() <= SMALL_BOARD {
            Self::SMALL
        } else {
            Self::USUAL
        }
    }

    /// Tells whether a full search of so many `missiles` may fit, when a narrow one took `steps`.
    pub(super) fn may_widen(self, missiles: usize, steps: u64) -> bool {
        steps * WIDENING[missiles.min(WIDENING.len()) - 1] < self.full_steps
    }

    /// Tells whether a listing of the layouts that so many `missiles` can cover may fit.
    pub(super) fn may_list(self, odds: &Odds, missiles: usize) -> bool {
        missiles <= FEW_MISSILES || odds.tally.layouts <= self.layouts as u64
    }
}
