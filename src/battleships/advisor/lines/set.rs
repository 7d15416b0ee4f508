//! A set of spots, which stands for some cells or for some placements.

use std::ops::{BitAnd, BitOr, Sub};

use super::spot::LINES;
use super::{Axis, LINE_BITS, Placement, Spot};
use crate::battleships::{CellSet, Size};

/// The masks in a word.
const WORD_LINES: usize = 4;
/// The words in a set.
const WORDS: usize = LINES / WORD_LINES;
/// Steps that grow one tile to the longest ship without a branch. Each at most doubles the tiles.
const DOUBLINGS: [usize; 4] = [1, 2, 4, 4];

/// The rows or the columns of a set of cells, which are enough to tell it from any other.
pub(crate) type RowMasks = [u64; Size::MAX_SIDE / WORD_LINES];
/// A set of placements for each length.
pub(crate) type ByLength = [Lines; Size::MAX_SIDE + 1];

/// For each line number, the set with the first bit of every earlier line.
static FIRST_BITS_BEFORE: [Lines; LINES] = {
    let mut sets = [Lines::EMPTY; LINES];
    let mut line = 1;
    while line < LINES {
        sets[line] = sets[line - 1];
        sets[line].0[(line - 1) / WORD_LINES] |= 1 << ((line - 1) % WORD_LINES * LINE_BITS);
        line += 1;
    }
    sets
};

/// A set of spots. A set of cells has both spots of each cell, and a set of placements of one
/// length has the spots at which they start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Lines([u64; WORDS]);

impl Lines {
    /// The set with no spots.
    pub(crate) const EMPTY: Self = Self([0; WORDS]);

    /// The set with `mask` on one line, and nothing else.
    #[inline(always)]
    pub(super) fn of_line(line: usize, mask: u16) -> Self {
        let word = u64::from(mask) << (line % WORD_LINES * LINE_BITS);
        Self(words(|place| if place == line / WORD_LINES { word } else { 0 }))
    }

    /// The set with `spot`, and the spots beside it on the following lines: `count` in all.
    #[inline(always)]
    pub(crate) fn across(spot: Spot, count: usize) -> Self {
        let firsts = FIRST_BITS_BEFORE[spot.line() + count] - FIRST_BITS_BEFORE[spot.line()];
        firsts.map(|word| word << spot.offset())
    }

    /// The spots of a block from `corner` on, over so many `lines` and so many `tiles` along them,
    /// with a margin of one spot all round.
    #[inline(always)]
    pub(super) fn around(corner: Spot, lines: usize, tiles: usize) -> Self {
        let first = corner.line().saturating_sub(1).max(corner.axis().lines().start);
        let firsts = FIRST_BITS_BEFORE[corner.line() + lines + 1] - FIRST_BITS_BEFORE[first];
        let mask = ((1 << (tiles + 2)) - 1) << corner.offset() >> 1;
        firsts.map(|word| word * mask)
    }

    /// The starts of all placements of `length` that have a tile on the cell of `spot`.
    #[inline(always)]
    pub(crate) fn starts_over(spot: Spot, length: usize) -> Self {
        let reach = |spot: Spot| {
            let mask = ((1u32 << length) - 1) << (spot.offset() + 1) >> length;
            Self::of_line(spot.line(), mask as u16)
        };
        reach(spot) | reach(spot.crossing())
    }

    /// The starts of all placements of `length` that touch the cell of `spot` without covering it.
    pub(crate) fn starts_beside(spot: Spot, length: usize) -> Self {
        let reach = |spot: Spot| {
            let first = (spot.offset() + 1).saturating_sub(length);
            Self::around(Spot::new(spot.line(), first), 1, spot.offset() + 1 - first)
        };
        (reach(spot) | reach(spot.crossing())) - Self::starts_over(spot, length)
    }

    /// The mask of one line.
    #[inline(always)]
    pub(crate) fn line(&self, line: usize) -> u16 {
        (self.0[line / WORD_LINES % WORDS] >> (line % WORD_LINES * LINE_BITS)) as u16
    }

    /// The masks of the lines of `axis`.
    #[inline(always)]
    pub(crate) fn masks(&self, axis: Axis) -> RowMasks {
        words(|place| self.0[axis.lines().start / WORD_LINES + place])
    }

    /// Tells whether the set has `spot`.
    #[inline(always)]
    pub(crate) fn contains(&self, spot: Spot) -> bool {
        self.line(spot.line()) >> spot.offset() & 1 == 1
    }

    /// Tells whether `placement` has a tile on one of these cells.
    #[inline(always)]
    pub(crate) fn meets(&self, placement: Placement) -> bool {
        self.line(placement.start().line()) & placement.mask() != 0
    }

    /// Tells whether `placement` lies wholly on these cells.
    #[inline(always)]
    pub(crate) fn holds(&self, placement: Placement) -> bool {
        !self.line(placement.start().line()) & placement.mask() == 0
    }

    /// The number of spots.
    #[inline(always)]
    pub(crate) fn len(self) -> usize {
        self.0.iter().map(|word| u64::from(word.count_ones())).sum::<u64>() as usize
    }

    /// The number of cells in a set of cells.
    #[inline(always)]
    pub(crate) fn area(self) -> usize {
        self.len() / 2
    }

    /// Tells whether the set has no spots.
    #[inline(always)]
    pub(crate) fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    /// The first spot that [`Lines::iter`] lists.
    #[inline(always)]
    pub(crate) fn first(self) -> Option<Spot> {
        if self.is_empty() { None } else { self.iter().next() }
    }

    /// The spots of one axis.
    #[inline(always)]
    pub(crate) fn along(self, axis: Axis) -> Self {
        Self(words(|place| if place / (WORDS / 2) == axis as usize { self.0[place] } else { 0 }))
    }

    /// The starts of the placements of `length` that lie wholly on these cells. A ship of one tile
    /// has one placement a cell, which is taken to lie along the row.
    #[inline(always)]
    pub(crate) fn starts(self, length: usize) -> Self {
        if length == 1 {
            return self.along(Axis::Rows);
        }
        let (mut starts, mut known) = (self, 1);
        for most in DOUBLINGS {
            let more = most.min(length - known);
            (starts, known) = (starts.map(|word| word & word >> more), known + more);
        }
        starts
    }

    /// The spots under the placements of `length` that start at these spots, each on its own line.
    #[inline(always)]
    pub(crate) fn spread(self, length: usize) -> Self {
        let (mut spots, mut known) = (self, 1);
        for most in DOUBLINGS {
            let more = most.min(length - known);
            (spots, known) = (spots.map(|word| word | word << more), known + more);
        }
        spots
    }

    /// The spots that follow `spot` in the order of [`Lines::iter`].
    #[inline(always)]
    pub(crate) fn after(self, spot: Spot) -> Self {
        let kept = |place: usize| (spot.index() + 1).saturating_sub(place * u64::BITS as usize);
        Self(words(|place| self.0[place] & u64::MAX.unbounded_shl(kept(place) as u32)))
    }

    /// Lists the spots line by line, rows first.
    #[inline(always)]
    pub(crate) fn iter(self) -> impl Iterator<Item = Spot> {
        let (mut place, mut word) = (0, self.0[0]);
        std::iter::from_fn(move || {
            while word == 0 {
                place += 1;
                word = *self.0.get(place)?;
            }
            let bit = word.trailing_zeros() as usize;
            word &= word - 1;
            Some(Spot::new(place * WORD_LINES, bit))
        })
    }

    /// The spot that [`Lines::iter`] lists after `skipped` others.
    #[inline(always)]
    pub(crate) fn nth(self, skipped: usize) -> Option<Spot> {
        // The sampler asks for random spots, so any branch here would be mispredicted.
        let (mut place, mut rest, mut passed) = (0, skipped, 0);
        for word in self.0 {
            passed += word.count_ones() as usize;
            place += usize::from(passed <= skipped);
            rest = rest.min(skipped.wrapping_sub(passed));
        }
        let (word, mut bit) = (*self.0.get(place)?, 0);
        for half in [32, 16, 8, 4, 2, 1] {
            let below = (word & ((1 << (bit + half)) - 1)).count_ones() as usize;
            bit += half * usize::from(below <= rest);
        }
        Some(Spot::new(place * WORD_LINES, bit))
    }

    /// Lists the placements of `length` that start at these spots.
    #[inline(always)]
    pub(crate) fn placements(self, length: usize) -> impl Iterator<Item = Placement> {
        self.iter().map(move |start| Placement::new(start, length))
    }

    /// The cells under the placements of `length` that start at these spots.
    pub(crate) fn covered(self, length: usize) -> Self {
        self.placements(length).fold(Self::EMPTY, |cells, placement| cells | placement.cells())
    }

    /// Lists the unbroken stretches of spots along `axis`, each as the placement that fills it.
    #[inline(always)]
    pub(crate) fn runs(&self, axis: Axis) -> impl Iterator<Item = Placement> {
        let firsts = self.along(axis).map(|word| word & !(word << 1));
        firsts.iter().map(|first| self.run_from(first))
    }

    /// The unbroken stretch of spots from `first` on, as the placement that fills it.
    #[inline(always)]
    pub(crate) fn run_from(&self, first: Spot) -> Placement {
        Placement::new(first, (self.line(first.line()) >> first.offset()).trailing_ones() as usize)
    }

    /// Changes each word.
    #[inline(always)]
    fn map(self, change: impl Fn(u64) -> u64) -> Self {
        Self(words(|place| change(self.0[place])))
    }
}

/// Makes each word from its place. Unlike `array::from_fn`, this is inlined in test builds too.
#[inline(always)]
fn words<const N: usize>(word_at: impl Fn(usize) -> u64) -> [u64; N] {
    let mut words = [0; N];
    for (place, word) in words.iter_mut().enumerate() {
        *word = word_at(place);
    }
    words
}

impl From<CellSet> for Lines {
    fn from(cells: CellSet) -> Self {
        let mut lines = Self::EMPTY;
        for spot in cells.iter().map(Spot::from).flat_map(|spot| [spot, spot.crossing()]) {
            lines.0[spot.line() / WORD_LINES] |= 1 << (spot.index() % u64::BITS as usize);
        }
        lines
    }
}

impl From<Lines> for CellSet {
    /// Gathers the cells of a set of cells.
    fn from(cells: Lines) -> Self {
        cells.along(Axis::Rows).iter().map(Spot::cell).collect()
    }
}

impl BitOr for Lines {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(words(|place| self.0[place] | other.0[place]))
    }
}

impl BitAnd for Lines {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(words(|place| self.0[place] & other.0[place]))
    }
}

impl Sub for Lines {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self(words(|place| self.0[place] & !other.0[place]))
    }
}
