//! Where one ship lies, as a stretch of one line.

use super::{Lines, Spot};

/// Where one ship lies: from its top or left tile, along that spot's line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Placement {
    start: Spot,
    length: u8,
}

impl Placement {
    /// Lays `length` tiles from `start`. They must stay on the largest board.
    #[inline(always)]
    pub(crate) fn new(start: Spot, length: usize) -> Self {
        Self { start, length: length as u8 }
    }

    /// The top or left tile.
    #[inline(always)]
    pub(crate) fn start(self) -> Spot {
        self.start
    }

    /// The number of tiles.
    #[inline(always)]
    pub(crate) fn length(self) -> usize {
        self.length.into()
    }

    /// The tiles, as spots of the ship's own line.
    #[inline(always)]
    pub(crate) fn spots(self) -> impl Iterator<Item = Spot> {
        (0..self.length()).map(move |tiles| self.start.step(tiles))
    }

    /// The tiles, as a mask of the ship's own line.
    #[inline(always)]
    pub(crate) fn mask(self) -> u16 {
        ((1 << self.length) - 1) << self.start.offset()
    }

    /// The tiles, as spots of both axes.
    #[inline(always)]
    pub(crate) fn cells(self) -> Lines {
        Lines::of_line(self.start.line(), self.mask())
            | Lines::across(self.start.crossing(), self.length())
    }

    /// The tiles and the cells that touch them, as spots of both axes. Some may be off the board.
    #[inline(always)]
    pub(crate) fn surroundings(self) -> Lines {
        Lines::around(self.start, 1, self.length())
            | Lines::around(self.start.crossing(), self.length(), 1)
    }
}
