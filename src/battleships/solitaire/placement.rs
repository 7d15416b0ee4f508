//! Where one ship lies, and how many ships of each length there are.

use std::fmt;

use super::tile::Tile;
use super::tiles::{LANES, Tiles};
use crate::battleships::Fleet;

/// A place for a ship.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Placement {
    /// Its top or left end.
    pub head: Tile,
    pub length: usize,
    /// Whether it lies in a column. A ship of one tile doesn't.
    pub is_down: bool,
}

impl Placement {
    /// Every place for a ship of one `length` on the `free` tiles: across, and then down.
    pub fn all(length: usize, free: Tiles) -> impl Iterator<Item = Self> {
        let heads =
            |back: fn(Tiles) -> Tiles| (1..length).fold(free, |heads, _| free & back(heads));
        let down = if length > 1 { heads(Tiles::up) } else { Tiles::EMPTY };
        let on = move |heads: Tiles, is_down| {
            heads.iter().map(move |head| Self { head, length, is_down })
        };
        on(heads(Tiles::left), false).chain(on(down, true))
    }

    /// Its bottom or right end.
    pub fn tail(self) -> Tile {
        let (width, height) = self.extent();
        Tile::at(self.head.column() + width - 1, self.head.row() + height - 1)
    }

    /// How many columns it spans, and how many rows.
    #[inline]
    pub fn extent(self) -> (usize, usize) {
        if self.is_down { (1, self.length) } else { (self.length, 1) }
    }

    /// Its tiles.
    #[inline]
    pub fn tiles(self) -> Tiles {
        let (width, height) = self.extent();
        Tiles::rectangle(self.head, width, height)
    }
}

impl fmt::Display for Placement {
    /// Writes its tile, or its two ends, as in `B4–D4`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.length {
            1 => self.head.fmt(f),
            _ => write!(f, "{}–{}", self.head, self.tail()),
        }
    }
}

/// How many ships there are of each length.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct ShipCounts(pub [u8; LANES]);

impl ShipCounts {
    /// Counts a fleet.
    pub(crate) fn of(fleet: &Fleet) -> Self {
        let mut counts = Self::default();
        fleet.lengths().iter().for_each(|&length| counts.0[length] += 1);
        counts
    }

    /// How many have this `length`.
    #[inline]
    pub(crate) fn with_length(self, length: usize) -> usize {
        self.0.get(length).copied().unwrap_or(0).into()
    }

    /// The length of the longest, or 0 if there are none.
    #[inline]
    pub(super) fn longest(self) -> usize {
        LANES.saturating_sub(u128::from_le_bytes(self.0).leading_zeros() as usize / 8 + 1)
    }

    /// Each length that some ship has, the longest first.
    pub(super) fn lengths(self) -> impl Iterator<Item = usize> {
        (1..=self.longest()).rev().filter(move |&length| self.0[length] > 0)
    }

    /// The room that they take with the water to their right and below, which no two share.
    #[inline]
    pub(super) fn padded_area(self) -> usize {
        self.0.iter().zip(1..).map(|(&count, padded)| 2 * padded * usize::from(count)).sum()
    }
}
