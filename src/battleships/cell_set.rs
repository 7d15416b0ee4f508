//! A set of cells as bits, so that ships, shots and footprints combine in a few instructions.

use std::fmt;
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use super::{Cell, Size};
use crate::support::hash;

/// The bits in a word.
const WORD_BITS: usize = u64::BITS as usize;
/// The words that hold a bit for each cell of the largest board.
const WORDS: usize = Cell::COUNT.div_ceil(WORD_BITS);

/// A set of cells. `|`, `&` and `-` give the union, the intersection and the difference.
///
/// ```
/// use parlour::battleships::{Cell, CellSet, Size};
///
/// let corner: CellSet = Cell::new(0, 0).into_iter().collect();
/// assert_eq!((Size::STANDARD.cells() - corner).len(), 99);
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[cfg_attr(any(test, target_family = "wasm"), derive(serde::Serialize, serde::Deserialize))]
pub struct CellSet([u64; WORDS]);

impl CellSet {
    /// The set with no cells.
    pub const EMPTY: Self = Self([0; WORDS]);

    /// Adds a cell.
    #[inline]
    pub fn insert(&mut self, cell: Cell) {
        self.0[cell.index() / WORD_BITS] |= 1 << (cell.index() % WORD_BITS);
    }

    /// Tells whether the set has `cell`.
    #[inline]
    pub fn contains(self, cell: Cell) -> bool {
        self.0[cell.index() / WORD_BITS] >> (cell.index() % WORD_BITS) & 1 == 1
    }

    /// The number of cells.
    #[inline]
    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Tells whether the set has no cells.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    /// Tells whether `other` has every cell of this set.
    #[inline]
    pub fn is_subset(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    /// Tells whether the two sets share no cell.
    #[inline]
    pub fn is_disjoint(self, other: Self) -> bool {
        (self & other).is_empty()
    }

    /// Lists the cells row by row.
    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = Cell> + Clone {
        std::iter::from_fn(move || {
            let (place, word) = self.0.iter_mut().enumerate().find(|(_, word)| **word != 0)?;
            let bit = word.trailing_zeros() as usize;
            *word &= *word - 1;
            Some(Cell::from_index(place * WORD_BITS + bit))
        })
    }

    /// The cells of a board that share an edge or a corner with the set, and aren't in it.
    pub(crate) fn around(self, size: Size) -> Self {
        self.iter().flat_map(|cell| cell.square(size)).collect::<Self>() - self
    }

    /// A number that stands for the set with a `tag`. Any two differ but for a chance of one in
    /// 2^64, and so do their sums.
    #[inline]
    pub(crate) fn fingerprint(self, tag: u64) -> u64 {
        hash::fingerprint(&self.0, tag)
    }

    /// The set in one word. No two subsets of a missile's footprint get the same.
    #[inline]
    pub(crate) fn folded(self) -> u64 {
        self.0.iter().fold(0, |all, word| all ^ word)
    }

    /// Combines two sets word by word.
    #[inline]
    fn zip(self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        Self(std::array::from_fn(|place| combine(self.0[place], other.0[place])))
    }
}

impl From<Cell> for CellSet {
    /// Makes the set of one cell.
    #[inline]
    fn from(cell: Cell) -> Self {
        [cell].into_iter().collect()
    }
}

impl FromIterator<Cell> for CellSet {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::EMPTY;
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }
}

impl BitOr for CellSet {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        self.zip(other, |a, b| a | b)
    }
}

impl BitOrAssign for CellSet {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl BitAnd for CellSet {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        self.zip(other, |a, b| a & b)
    }
}

impl Sub for CellSet {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self.zip(other, |a, b| a & !b)
    }
}

impl fmt::Debug for CellSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
