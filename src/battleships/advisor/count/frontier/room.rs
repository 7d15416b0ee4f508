//! The cells that are still free at some point of a sweep, in the order in which it visits them.

use std::array::from_fn;

use crate::battleships::Size;
use crate::battleships::advisor::lines::{Axis, LINE_BITS, Lines, RowMasks};

/// The bits in a word.
const WORD_BITS: usize = u64::BITS as usize;

/// Some cells, a bit for each, line after line. A bit's number is the cell's turn in the sweep.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Room(pub(super) RowMasks);

impl Room {
    /// The turn that follows the last cell's.
    pub(super) const END: usize = Size::MAX_SIDE * LINE_BITS;

    /// Takes some cells in the order of the lines of `axis`.
    pub(super) fn new(cells: Lines, axis: Axis) -> Self {
        Self(cells.masks(axis))
    }

    /// The one cell that has this turn.
    pub(super) fn of_turn(turn: usize) -> Self {
        Self(from_fn(|word| u64::from(word == turn / WORD_BITS) << (turn % WORD_BITS)))
    }

    /// The turn of the first cell, or [`Room::END`] if there is none.
    #[inline(always)]
    pub(super) fn first(self) -> usize {
        let word = self.0.iter().position(|&word| word != 0);
        word.map_or(Self::END, |word| word * WORD_BITS + self.0[word].trailing_zeros() as usize)
    }

    /// Tells whether all of `cells` are here.
    #[inline(always)]
    pub(super) fn holds(self, cells: Self) -> bool {
        cells.without(self).0.iter().fold(0, |any, word| any | word) == 0
    }

    /// The cells that aren't among `cells`.
    #[inline(always)]
    pub(super) fn without(self, cells: Self) -> Self {
        let ([a, b, c], [x, y, z]) = (self.0, cells.0);
        Self([a & !x, b & !y, c & !z])
    }

    /// The cells, here or not, that have a neighbour here along their line.
    #[inline(always)]
    pub(super) fn with_a_neighbour(self) -> Self {
        let [a, b, c] = self.0;
        Self([a << 1 | a >> 1, b << 1 | b >> 1, c << 1 | c >> 1])
    }

    /// The number of cells.
    #[inline(always)]
    pub(super) fn area(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// The number of cells once each has grown to the right and downwards, into a square of four.
    #[inline(always)]
    pub(super) fn padded_area(self) -> usize {
        let [a, b, c] = self.0;
        let [a, b, c] = [a | a << 1, b | b << 1, c | c << 1];
        let next_lines = |word: u64, next: u64| word >> LINE_BITS | next << (WORD_BITS - LINE_BITS);
        let (wide, below) =
            (Self([a, b, c]), Self([next_lines(a, b), next_lines(b, c), next_lines(c, 0)]));
        wide.area() + wide.without(below).area()
    }
}
