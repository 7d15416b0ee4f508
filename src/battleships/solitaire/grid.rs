//! A solitaire's grid with every tile filled in.

use super::marks::Marks;
use super::sign::Sign;
use super::tile::{Size, Tile};
use super::tiles::Tiles;

/// A filled grid, as a solution is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(any(test, target_family = "wasm"), derive(serde::Serialize, serde::Deserialize))]
pub struct Grid {
    pub(crate) size: Size,
    pub(crate) ships: Tiles,
}

impl Grid {
    /// Water, or the shape of the ship's part that is on `tile`.
    pub fn sign(&self, tile: Tile) -> Sign {
        match self.ships.contains(tile) {
            true => Sign::of_ship(tile, self.ships, Tiles::EMPTY),
            false => Sign::Water,
        }
    }

    /// Reads the `rows` that [`Grid::rows`] gave. What is no sign of a ship is water.
    pub(crate) fn from_rows(rows: &[String], size: Size) -> Self {
        let signs = size.tiles().zip(rows.iter().flat_map(|row| row.chars()).map(Sign::from_char));
        Self {
            size,
            ships: signs.filter_map(|(tile, sign)| sign?.is_ship().then_some(tile)).collect(),
        }
    }

    /// The mark on every tile.
    pub(crate) fn marks(&self) -> Marks {
        Marks { ship: self.ships, water: Tiles::of_size(self.size) - self.ships }
    }

    /// Each row in signs, from the top.
    pub fn rows(&self) -> Vec<String> {
        let signs = Vec::from_iter(self.size.tiles().map(|tile| self.sign(tile).to_char()));
        signs.chunks(self.size.width()).map(String::from_iter).collect()
    }
}
