//! What is marked on a solitaire's grid, by a player or by a solver.

use std::ops::BitOr;

use super::tile::Size;
use super::tiles::Tiles;

/// The tiles that are marked as ship, and those that are marked as water.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(any(test, target_family = "wasm"), derive(serde::Serialize, serde::Deserialize))]
pub struct Marks {
    pub(crate) ship: Tiles,
    pub(crate) water: Tiles,
}

impl Marks {
    /// Marks `tiles` as ship.
    pub(crate) fn ship(tiles: Tiles) -> Self {
        Self { ship: tiles, water: Tiles::EMPTY }
    }

    /// Marks `tiles` as water.
    pub(crate) fn water(tiles: Tiles) -> Self {
        Self { ship: Tiles::EMPTY, water: tiles }
    }

    /// The other mark on each of the same tiles.
    pub(crate) fn opposite(self) -> Self {
        Self { ship: self.water, water: self.ship }
    }

    /// The same with a tile that has both marks taken as ship. Only a contradiction gives it both.
    pub(super) fn without_overlap(self) -> Self {
        Self { water: self.water - self.ship, ..self }
    }

    /// The tiles that have either mark.
    pub(crate) fn tiles(self) -> Tiles {
        self.ship | self.water
    }

    /// The tiles of a grid that have neither.
    pub(crate) fn open(self, size: Size) -> Tiles {
        Tiles::of_size(size) - self.tiles()
    }

    /// The marks that are on these `tiles`.
    pub(crate) fn within(self, tiles: Tiles) -> Self {
        Self { ship: self.ship & tiles, water: self.water & tiles }
    }

    /// The ship tiles that water or the edge closes in, given which tiles are `open`.
    pub(crate) fn finished(self, open: Tiles) -> Tiles {
        self.ship - (open.edges() & self.ship).flooded(self.ship)
    }
}

impl BitOr for Marks {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self { ship: self.ship | other.ship, water: self.water | other.water }
    }
}
