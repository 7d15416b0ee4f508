//! The floor: a rectangle of coloured tiles.

use std::fmt::{self, Write};

use super::error::reserved;
use super::{Colour, Error};

/// The tiles of a floor, at one byte each. Row 0 is the top, and column 0 the left.
///
/// ```
/// use parlour::robots::{Colour, InitType, Setup, World};
///
/// let setup = Setup::painters().with_rows(2)?.with_columns(3)?;
/// let world = World::new(&setup.with_floor(InitType::Checkerboard))?;
/// assert_eq!(world.board().tile(1, 0), Some(Colour::RED));
/// assert_eq!(world.board().to_string(), "121\n212\n");
/// # Ok::<(), parlour::robots::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(any(test, target_family = "wasm"), derive(serde::Serialize, serde::Deserialize))]
pub struct Board {
    rows: usize,
    columns: usize,
    #[cfg_attr(any(test, target_family = "wasm"), serde(with = "as_bytes"))]
    tiles: Vec<Colour>,
}

impl Board {
    /// Makes a white board, if there is memory for it.
    pub(super) fn new(rows: usize, columns: usize) -> Result<Self, Error> {
        let mut tiles = reserved(rows * columns)?;
        tiles.resize(rows * columns, Colour::WHITE);
        Ok(Self { rows, columns, tiles })
    }

    /// Copies the board, if there is memory for that.
    pub(super) fn try_clone(&self) -> Result<Self, Error> {
        let mut tiles = reserved(self.tiles.len())?;
        tiles.extend_from_slice(&self.tiles);
        Ok(Self { tiles, ..*self })
    }

    /// How many rows there are.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// How many columns there are.
    pub fn columns(&self) -> usize {
        self.columns
    }

    /// The colour in column `x` of row `y`, if that is on the board.
    pub fn tile(&self, x: usize, y: usize) -> Option<Colour> {
        (x < self.columns && y < self.rows).then(|| self.tiles[y * self.columns + x])
    }

    /// Every tile, row by row from the top.
    pub fn tiles(&self) -> &[Colour] {
        &self.tiles
    }

    /// The rows of tiles, from the top.
    pub fn lines(&self) -> impl ExactSizeIterator<Item = &[Colour]> {
        self.tiles.chunks_exact(self.columns)
    }

    /// The tile in column `x` of row `y`, which is on the board.
    pub(super) fn tile_mut(&mut self, x: usize, y: usize) -> &mut Colour {
        &mut self.tiles[y * self.columns + x]
    }

    /// Every tile, to be painted.
    pub(super) fn tiles_mut(&mut self) -> &mut [Colour] {
        &mut self.tiles
    }
}

impl fmt::Display for Board {
    /// Writes a symbol for each tile, and a newline after each row.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for line in self.lines() {
            line.iter().try_for_each(|tile| f.write_char(tile.symbol()))?;
            f.write_char('\n')?;
        }
        Ok(())
    }
}

/// Serialises tiles as one run of bytes, which is far quicker than a call for each.
#[cfg(any(test, target_family = "wasm"))]
mod as_bytes {
    use serde::{Deserialize, Deserializer, Serializer, de};

    use super::{Colour, reserved};

    /// Writes the index of each tile's colour.
    pub(super) fn serialize<S: Serializer>(tiles: &[Colour], to: S) -> Result<S::Ok, S::Error> {
        to.serialize_bytes(&Vec::from_iter(tiles.iter().map(|tile| tile.index() as u8)))
    }

    /// Reads them back, if there is memory for them.
    pub(super) fn deserialize<'a, D: Deserializer<'a>>(from: D) -> Result<Vec<Colour>, D::Error> {
        let indices = <&[u8]>::deserialize(from)?;
        let mut tiles = reserved(indices.len()).map_err(de::Error::custom)?;
        tiles.extend(indices.iter().map(|&index| Colour::wrapping(index.into())));
        Ok(tiles)
    }
}
