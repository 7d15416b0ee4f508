//! The width and height of a Battleships board.

use std::fmt;
use std::str::FromStr;

use super::error::Fault;
use super::{Cell, CellSet, Error};
use crate::support::text::number_pair;

/// The width and height of a board, each 1 to 12.
///
/// ```
/// use parlour::battleships::Size;
///
/// let size: Size = "5x4".parse()?;
/// assert_eq!((size.width(), size.height(), size.cells().len()), (5, 4, 20));
/// # Ok::<(), parlour::battleships::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(any(test, target_family = "wasm"), derive(serde::Serialize, serde::Deserialize))]
pub struct Size {
    width: u8,
    height: u8,
}

impl Size {
    /// The usual board, ten by ten.
    pub const STANDARD: Self = Self { width: 10, height: 10 };
    /// The most tiles along a side.
    pub(crate) const MAX_SIDE: usize = 12;

    /// Makes a size, if it is within the limits.
    pub fn new(width: usize, height: usize) -> Result<Self, Error> {
        if ![width, height].iter().all(|side| (1..=Self::MAX_SIDE).contains(side)) {
            return Err(Fault::Size(format!("{width}x{height}")).into());
        }
        Ok(Self { width: width as u8, height: height as u8 })
    }

    /// Makes a square size for a constant, which doesn't compile unless it is within the limits.
    pub(crate) const fn square(side: usize) -> Self {
        assert!(matches!(side, 1..=Self::MAX_SIDE));
        Self { width: side as u8, height: side as u8 }
    }

    /// The number of columns.
    pub const fn width(self) -> usize {
        self.width as usize
    }

    /// The number of rows.
    pub const fn height(self) -> usize {
        self.height as usize
    }

    /// Tells whether `cell` is on the board.
    pub const fn contains(self, cell: Cell) -> bool {
        cell.column() < self.width() && cell.row() < self.height()
    }

    /// Every cell of the board.
    pub fn cells(self) -> CellSet {
        self.rows().flatten().collect()
    }

    /// The cells row by row, from the top left.
    pub(crate) fn rows(self) -> impl Iterator<Item = impl Iterator<Item = Cell>> {
        let row_at = move |row| (0..self.width()).map(move |column| Cell::at(column, row));
        (0..self.height()).map(row_at)
    }

    /// The bottom right cell.
    pub(crate) fn last_cell(self) -> Cell {
        Cell::at(self.width() - 1, self.height() - 1)
    }

    /// The length of the longest ship that the board can hold.
    pub(crate) fn longest_side(self) -> usize {
        self.width().max(self.height())
    }
}

impl FromStr for Size {
    type Err = Error;

    /// Reads `5x4`, `5,4`, `5;4` or `5 4`.
    fn from_str(text: &str) -> Result<Self, Error> {
        let size = number_pair(text).and_then(|(width, height)| Self::new(width, height).ok());
        size.ok_or_else(|| Fault::Size(text.to_owned()).into())
    }
}

impl fmt::Display for Size {
    /// Writes `WIDTHxHEIGHT`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}x{}", self.width, self.height))
    }
}
