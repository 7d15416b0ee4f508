//! How a screen with one board or two is spread over the window.

use crate::battleships::Size;
use crate::tui::kit::{Canvas, HEIGHT, Tile, WIDTH};

/// The columns of the rows' numbers.
pub(super) const AXIS_WIDTH: usize = 3;
/// The columns that a board has in the smallest window, which fit the largest board.
const NARROW: usize = AXIS_WIDTH + Size::MAX_SIDE * Tile::SMALL.width;
/// The columns between a board and the panel beside it.
const GAP: usize = 3;
/// The fewest rows that a screen needs above and below its board.
const FEWEST_SPARE_ROWS: usize = 5;
/// The most that it has a use for.
const MOST_SPARE_ROWS: usize = 10;

/// The measures of a screen.
#[derive(Clone, Copy)]
pub(super) struct Layout {
    pub(super) tile: Tile,
    /// The columns that a board has.
    pub(super) sea_width: usize,
    /// The first row under a board, which starts on row 1.
    pub(super) below: usize,
    /// The last row, which says how things stand.
    pub(super) status_row: usize,
}

impl Layout {
    /// Fits so many `boards` of `size` side by side, and lends the middle of `window` for them.
    pub(super) fn over<'a, A: Clone + 'static>(
        window: &'a mut Canvas<A>,
        size: Size,
        boards: usize,
    ) -> (Self, Canvas<'a, A>) {
        let sea_width = |tile: Tile| NARROW.max(AXIS_WIDTH + size.width() * tile.width);
        let width = |tile| WIDTH + boards * (sea_width(tile) - NARROW);
        let sea_height = |tile: Tile| 1 + tile.rows(size.height());
        let needs = |tile| [width(tile), sea_height(tile) + FEWEST_SPARE_ROWS];
        let tile = Tile::largest([window.width(), window.height()], needs);
        let height = (sea_height(tile) + MOST_SPARE_ROWS).max(HEIGHT).min(window.height());
        let (sea_width, below) = (sea_width(tile), 1 + sea_height(tile));
        (
            Self { tile, sea_width, below, status_row: height - 1 },
            window.middle(width(tile), height),
        )
    }

    /// Lends the part of `canvas` for the board at its left.
    pub(super) fn sea<'a, A: Clone + 'static>(self, canvas: &'a mut Canvas<A>) -> Canvas<'a, A> {
        // A bracket may stand just past the last tile.
        canvas.part(0, 1, self.sea_width + 1, self.below)
    }

    /// Lends the part of `canvas` beside the board, down to the row before `end`.
    pub(super) fn panel<'a, A: Clone + 'static>(
        self,
        canvas: &'a mut Canvas<A>,
        end: usize,
    ) -> Canvas<'a, A> {
        canvas.part(self.sea_width + GAP, 0, WIDTH, end)
    }

    /// The rows to leave empty between the lines under a board: 1 unless room is short.
    pub(super) fn leading(self) -> usize {
        usize::from(self.below + FEWEST_SPARE_ROWS < self.status_row)
    }
}
