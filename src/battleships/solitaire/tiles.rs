//! A set of tiles as a bitboard, a word for each row, on which whole-grid steps take a few vector
//! instructions.

use std::array::from_fn;
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use super::tile::{Line, Size, Tile};

/// The rows of a bitboard, and the bits in each. It is one more than the longest side, so a step of
/// one tile never wraps round.
pub(super) const LANES: usize = Size::MAX_SIDE + 1;

/// A number for each row, or for each column.
pub(super) type Counts = [u16; LANES];

/// A set of tiles. `|`, `&` and `-` give the union, the intersection and the difference.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(any(test, target_family = "wasm"), derive(serde::Serialize, serde::Deserialize))]
pub struct Tiles([u16; LANES]);

impl Tiles {
    /// The set with no tiles.
    pub(crate) const EMPTY: Self = Self([0; LANES]);

    /// Every tile of a grid.
    #[inline]
    pub(crate) fn of_size(size: Size) -> Self {
        Self::rectangle(Tile::at(0, 0), size.width(), size.height())
    }

    /// Every tile of one line of a grid.
    #[inline]
    pub(crate) fn of_line(line: Line, size: Size) -> Self {
        match line {
            Line::Row(row) => Self::rectangle(Tile::at(0, row), size.width(), 1),
            Line::Column(column) => Self::rectangle(Tile::at(column, 0), 1, size.height()),
        }
    }

    /// The tiles of a rectangle that has `corner` at its top left.
    #[inline]
    pub(super) fn rectangle(corner: Tile, width: usize, height: usize) -> Self {
        let bits = (((1_u32 << width) - 1) << corner.column()) as u16;
        let (top, height) = (corner.row() as u16, height as u16);
        Self(from_fn(|row| if (row as u16).wrapping_sub(top) < height { bits } else { 0 }))
    }

    /// The whole of each row whose number passes `test`.
    #[inline]
    pub(super) fn rows_where(test: impl Fn(usize) -> bool) -> Self {
        Self(from_fn(|row| if test(row) { u16::MAX } else { 0 }))
    }

    /// The whole of each column whose number passes `test`.
    #[inline]
    pub(super) fn columns_where(test: impl Fn(usize) -> bool) -> Self {
        let bits: Counts = from_fn(|column| if test(column) { 1 << column } else { 0 });
        Self([bits.iter().fold(0, |all, bit| all | bit); LANES])
    }

    /// Tells whether the set has `tile`.
    #[inline]
    pub(crate) fn contains(self, tile: Tile) -> bool {
        self.0[tile.row() % LANES] >> tile.column() & 1 == 1
    }

    /// Tells whether the set has no tiles.
    #[inline]
    pub(crate) fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, row| any | row) == 0
    }

    /// Tells whether the two sets share a tile.
    #[inline]
    pub(crate) fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    /// The number of tiles.
    #[inline]
    pub(crate) fn len(self) -> usize {
        self.row_counts().iter().sum::<u16>().into()
    }

    /// The number of tiles in each row.
    #[inline]
    pub(super) fn row_counts(self) -> Counts {
        self.0.map(|row| row.count_ones() as u16)
    }

    /// The number of tiles in each column.
    #[inline]
    pub(super) fn column_counts(self) -> Counts {
        self.transposed().row_counts()
    }

    /// The first tile, row by row.
    #[inline]
    pub(crate) fn first(self) -> Option<Tile> {
        self.iter().next()
    }

    /// Lists the tiles row by row.
    #[inline]
    pub(crate) fn iter(mut self) -> impl Iterator<Item = Tile> + Clone {
        let mut rows = Self::columns_where(|row| self.0[row] != 0).0[0];
        std::iter::from_fn(move || {
            let row = rows.trailing_zeros() as usize;
            let bits = self.0.get_mut(row)?;
            let column = bits.trailing_zeros() as usize;
            *bits &= *bits - 1;
            rows &= rows - u16::from(*bits == 0);
            Some(Tile::at(column, row))
        })
    }

    /// The set moved one tile to the left.
    #[inline]
    pub(super) fn left(self) -> Self {
        Self(self.0.map(|row| row >> 1))
    }

    /// The set moved one tile to the right.
    #[inline]
    pub(super) fn right(self) -> Self {
        Self(self.0.map(|row| row << 1))
    }

    /// The set moved one tile up.
    #[inline]
    pub(super) fn up(self) -> Self {
        Self(from_fn(|row| self.0.get(row + 1).copied().unwrap_or(0)))
    }

    /// The set moved one tile down.
    #[inline]
    pub(super) fn down(self) -> Self {
        Self(from_fn(|row| self.0.get(row.wrapping_sub(1)).copied().unwrap_or(0)))
    }

    /// The tiles to the left and to the right of these.
    #[inline]
    pub(super) fn beside(self) -> Self {
        self.left() | self.right()
    }

    /// The tiles above and below these.
    #[inline]
    pub(super) fn above_and_below(self) -> Self {
        self.up() | self.down()
    }

    /// The tiles that share an edge with one of these.
    #[inline]
    pub(super) fn edges(self) -> Self {
        self.beside() | self.above_and_below()
    }

    /// The tiles that share only a corner with one of these.
    #[inline]
    pub(super) fn corners(self) -> Self {
        self.beside().above_and_below()
    }

    /// The other tiles that share an edge or a corner with the set. Some may be off the grid.
    #[inline]
    pub(super) fn around(self) -> Self {
        let wider = self | self.beside();
        (wider | wider.above_and_below()) - self
    }

    /// These tiles, and those of `within` that edges join to them.
    pub(super) fn flooded(mut self, within: Self) -> Self {
        loop {
            let grown = self | (self.edges() & within);
            if std::mem::replace(&mut self, grown) == grown {
                return self;
            }
        }
    }

    /// The top or left end of each straight run of these tiles.
    #[inline]
    pub(super) fn heads(self) -> Self {
        self - self.right() - self.down()
    }

    /// Tells whether they are all in one row or all in one column, given that edges join them.
    pub(crate) fn is_straight(self) -> bool {
        !self.meets(self.corners())
    }

    /// Each straight run of these tiles.
    pub(crate) fn runs(self) -> impl Iterator<Item = Self> {
        self.heads().iter().map(move |head| Self::from(head).flooded(self))
    }

    /// The set with its rows and columns swapped.
    #[inline]
    pub(super) fn transposed(self) -> Self {
        self.swap_blocks::<8>(0x00ff)
            .swap_blocks::<4>(0x0f0f)
            .swap_blocks::<2>(0x3333)
            .swap_blocks::<1>(0x5555)
    }

    /// Swaps the square blocks of one `SIDE` that lie across the diagonal of each block of twice
    /// that. `low` has the columns of the left-hand ones.
    #[inline(always)]
    fn swap_blocks<const SIDE: usize>(self, low: u16) -> Self {
        let partners: Counts = from_fn(|row| self.0[row ^ SIDE]);
        let upper = Self::rows_where(|row| row & SIDE == 0);
        let as_upper = self.zip(Self(partners), |own, other| own & low | (other & low) << SIDE);
        let as_lower = self.zip(Self(partners), |own, other| own & !low | other >> SIDE & low);
        as_upper & upper | (as_lower - upper)
    }

    /// Combines two sets row by row.
    #[inline(always)]
    fn zip(self, other: Self, combine: impl Fn(u16, u16) -> u16) -> Self {
        Self(from_fn(|row| combine(self.0[row], other.0[row])))
    }
}

impl From<Tile> for Tiles {
    #[inline]
    fn from(tile: Tile) -> Self {
        Self::rectangle(tile, 1, 1)
    }
}

impl FromIterator<Tile> for Tiles {
    fn from_iter<I: IntoIterator<Item = Tile>>(tiles: I) -> Self {
        tiles.into_iter().fold(Self::EMPTY, |all, tile| all | tile.into())
    }
}

impl BitOr for Tiles {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        self.zip(other, |own, other| own | other)
    }
}

impl BitOrAssign for Tiles {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl BitAnd for Tiles {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        self.zip(other, |own, other| own & other)
    }
}

impl Sub for Tiles {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        self.zip(other, |own, other| own & !other)
    }
}
