//! A small position as bits: one for each cell that may hold a ship, and one for each layout.

use std::array::from_fn;
use std::iter::repeat_n;

use crate::battleships::Cell;
use crate::battleships::advisor::listed::{Fleets, Layout};
use crate::support::hash;

/// The most cells of a [`BitPosition`], which is all of 4x4.
pub(super) const CELLS: usize = Cells::BITS as usize;
/// The most layouts of a [`BitPosition`]. A search of more seldom fits its budget.
pub(super) const LAYOUTS: usize = WORDS * WORD_BITS;
/// The words in a set of layouts.
const WORDS: usize = 2;
/// The bits in a word.
const WORD_BITS: usize = u64::BITS as usize;

/// Some of a position's cells, by their places in it.
pub(super) type Cells = u16;

/// Some of a position's layouts.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Layouts([u64; WORDS]);

impl Layouts {
    /// Adds the layout with this `number`.
    fn insert(&mut self, number: usize) {
        self.0[number / WORD_BITS] |= 1 << (number % WORD_BITS);
    }

    /// How many there are.
    #[inline(always)]
    pub(super) fn count(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    /// A number that stands for them, with a `tag`.
    #[inline(always)]
    pub(super) fn fingerprint(self, tag: u64) -> u64 {
        hash::fingerprint(&self.0, tag)
    }

    /// Those that are in `other` too.
    #[inline(always)]
    pub(super) fn among(self, other: Self) -> Self {
        Self(from_fn(|word| self.0[word] & other.0[word]))
    }

    /// Those that aren't in `other`.
    #[inline(always)]
    pub(super) fn without(self, other: Self) -> Self {
        Self(from_fn(|word| self.0[word] & !other.0[word]))
    }
}

/// One place where a ship may lie.
#[derive(Debug)]
pub(super) struct ShipPlacement {
    /// The tiles that it needs.
    pub(super) cells: Cells,
    /// A number that stands for its length.
    pub(super) sinking: u64,
    pub(super) layouts: Layouts,
}

/// The layouts of a position, cell by cell.
#[derive(Debug, Default)]
pub(super) struct BitPosition {
    pub(super) all: Layouts,
    /// Those that have a ship on each cell.
    pub(super) hit: [Layouts; CELLS],
    /// The placements over each cell, with those of one length together.
    pub(super) placements: [Vec<ShipPlacement>; CELLS],
}

impl BitPosition {
    /// Gives each of the `open` cells a bit. Each of `layouts` gets a bit for every one that it
    /// stands for.
    pub(super) fn new(open: &[Cell], layouts: &[Layout], fleets: &Fleets) -> Self {
        let mut bit_position = Self::default();
        let each = layouts.iter().flat_map(|layout| repeat_n(layout, layout.weight as usize));
        for (number, layout) in each.enumerate() {
            bit_position.all.insert(number);
            for ship in fleets.of(layout) {
                let places = (0..open.len()).filter(|&place| ship.cells.contains(open[place]));
                let cells = places.clone().map(|place| 1 << place).sum();
                for place in places {
                    bit_position.hit[place].insert(number);
                    bit_position.placement_over(place, cells, ship.sinking).layouts.insert(number);
                }
            }
        }
        bit_position
    }

    /// Finds a placement over the cell at `place`, or adds it.
    fn placement_over(&mut self, place: usize, cells: Cells, sinking: u64) -> &mut ShipPlacement {
        let (placements, key) = (&mut self.placements[place], (sinking, cells));
        let at = placements.partition_point(|it| (it.sinking, it.cells) < key);
        if placements.get(at).is_none_or(|it| (it.sinking, it.cells) != key) {
            placements.insert(at, ShipPlacement { cells, sinking, layouts: Layouts::default() });
        }
        &mut placements[at]
    }
}
