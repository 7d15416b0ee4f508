//! How large a board's tile or a peg is drawn, which grows with the window.

use super::{HEIGHT, WIDTH};

/// The columns and rows of something about square, with a sign in its middle.
///
/// One of an even height starts half a row down, so that it has a middle row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Tile {
    pub(crate) width: usize,
    pub(crate) height: usize,
}

impl Tile {
    /// The size that suits the smallest window.
    pub(crate) const SMALL: Self = Self::of_height(1);
    /// The most rows of a tile. Its sign stays one character, and would be lost in a larger one.
    const MAX_HEIGHT: usize = 5;

    /// The tile that is so many rows high.
    const fn of_height(height: usize) -> Self {
        Self { width: 2 * height + 1, height }
    }

    /// The largest for which the columns and rows that a screen `needs` fit in `room`. The smallest
    /// window keeps [`Tile::SMALL`] even for a small board: tiles grow only when the window does.
    pub(crate) fn largest(room: [usize; 2], needs: impl Fn(Self) -> [usize; 2]) -> Self {
        let fits = |&tile: &Self| {
            let [width, height] = needs(tile);
            room != [WIDTH, HEIGHT] && width <= room[0] && height <= room[1]
        };
        (1..=Self::MAX_HEIGHT).rev().map(Self::of_height).find(fits).unwrap_or(Self::SMALL)
    }

    /// The half rows above the first of a column of tiles: 1 if their height is even.
    pub(crate) fn drop(self) -> usize {
        1 - self.height % 2
    }

    /// The rows that a column of `count` tiles touches.
    pub(crate) fn rows(self, count: usize) -> usize {
        count * self.height + self.drop()
    }
}
