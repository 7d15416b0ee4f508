//! Why there are no odds for a history, or no random board for a fleet.

use crate::Cancelled;
use crate::battleships::{History, Size};

/// Why no layout was found. All but the last three prove that there is none.
///
/// ```
/// use parlour::battleships::{Board, LayoutError};
///
/// // Two ships of length 4 would have to share the middle of a row.
/// let size = "6x2".parse()?;
/// let board = Board::random(size, &"4,4,4".parse()?, 1);
/// assert_eq!(board, Err(LayoutError::FleetDoesNotFit { size }));
/// # Ok::<(), parlour::battleships::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(any(test, target_family = "wasm"), derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum LayoutError {
    /// A ship is longer than both sides of the board.
    #[error("A ship of length {length} doesn't fit on the {size} board.")]
    ShipTooLong { length: usize, size: Size },
    /// The fleet has more tiles than the board.
    #[error(
        "The fleet doesn't fit: it has {tiles} tiles, and the {size} board has {}.",
        size.cells().len()
    )]
    FleetTooBig {
        /// The sum of the ships' lengths.
        tiles: usize,
        size: Size,
    },
    /// The board has tiles enough, but the ships can't be arranged on it.
    #[error(
        "The fleet doesn't fit: the {size} board has tiles enough, but ships of these lengths \
         can't be arranged on it."
    )]
    FleetDoesNotFit { size: Size },
    /// The board has tiles enough, but the ships can't be arranged on it without touching.
    #[error(
        "The fleet doesn't fit on the {size} board without touching: ships of these lengths \
         can't all have water between them."
    )]
    FleetDoesNotFitApart { size: Size },
    /// No layout gives the reports.
    #[error("No layout fits shot {} together with the shots before it.", report + 1)]
    Contradiction {
        /// The first report after which no layout fits, counted from 0.
        report: usize,
    },
    /// The search ran out of its budget.
    #[error("The search gave up: it found no layout, but one may exist.")]
    GaveUp,
    /// The system refused the memory that the work needs.
    #[error("There is not enough memory for this board and fleet.")]
    OutOfMemory,
    /// The work was cancelled through its [`Progress`](crate::Progress).
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

impl LayoutError {
    /// Names the cause for a history whose fleet is known not to fit on the empty board.
    pub(super) fn misfit(history: &History) -> Self {
        let (size, fleet) = (history.size(), history.fleet());
        let tiles = fleet.tiles();
        match fleet.lengths().iter().find(|&&length| length > size.longest_side()) {
            Some(&length) => Self::ShipTooLong { length, size },
            None if tiles > size.cells().len() => Self::FleetTooBig { tiles, size },
            None if history.rules().no_touching() => Self::FleetDoesNotFitApart { size },
            None => Self::FleetDoesNotFit { size },
        }
    }
}
