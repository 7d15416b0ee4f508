//! A place on the floor as one word, so that a step is one addition.

use std::ops::{Add, Neg, Sub};

/// Where a place holds its column, above the byte of its tag.
const COLUMN_SHIFT: u32 = u8::BITS;
/// Where a place holds its tile's index.
const INDEX_SHIFT: u32 = u32::BITS;

/// A place on the floor or one step off it, or the difference between two places.
///
/// It is the sum of three fields: a tag that is free for a loop's own use, the column, and in the
/// high half the tile's index. A step over a side puts the column out of bounds, and a step over
/// the top or the bottom does the same to the index. So two comparisons guard every edge, and one
/// of them is the bounds check that safe code makes anyway.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Place(i64);

impl Place {
    /// A place that no robot reaches.
    pub(super) const NOWHERE: Self = Self(i64::MIN);

    /// Packs a column and a tile's index, with a tag of 0.
    pub(super) fn new(column: isize, index: isize) -> Self {
        Self(((column as i64) << COLUMN_SHIFT) + ((index as i64) << INDEX_SHIFT))
    }

    /// What adds `tag` to a place's tag.
    pub(super) fn of_tag(tag: u8) -> Self {
        Self(tag.into())
    }

    /// The tag.
    #[inline]
    pub(super) fn tag(self) -> u8 {
        self.0 as u8
    }

    /// The column, from -1 to one past the last.
    pub(super) fn column(self) -> isize {
        (self.0 as i32 >> COLUMN_SHIFT) as isize
    }

    /// Tells whether the column is from 0 to below `columns`, without unpacking it.
    #[inline]
    pub(super) fn is_within(self, columns: usize) -> bool {
        (self.0 as u32) < (columns as u32) << COLUMN_SHIFT
    }

    /// The tile's index, if the column isn't negative. A negative index is huge.
    #[inline]
    pub(super) fn index(self) -> usize {
        (self.0.cast_unsigned() >> INDEX_SHIFT) as usize
    }

    /// Tells whether the index is negative.
    pub(super) fn is_before_first_tile(self) -> bool {
        self.0 < 0
    }
}

impl Add for Place {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self(self.0.wrapping_add(other.0))
    }
}

impl Sub for Place {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0.wrapping_sub(other.0))
    }
}

impl Neg for Place {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        Self(self.0.wrapping_neg())
    }
}
