//! The places on a solitaire's grid: its size, its tiles and its lines.

use std::fmt;
use std::str::FromStr;

use crate::battleships::Fleet;
use crate::support::text::{number_pair, quoted};

/// The width and height of a solitaire, each 1 to 15.
///
/// ```
/// use parlour::battleships::solitaire::Size;
///
/// let size: Size = "6x6".parse()?;
/// assert_eq!(size.usual_fleet().unwrap().lengths(), [3, 2, 2, 1, 1, 1]);
/// # Ok::<(), parlour::battleships::solitaire::SizeError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(any(test, target_family = "wasm"), derive(serde::Serialize, serde::Deserialize))]
pub struct Size {
    width: u8,
    height: u8,
}

/// A size that is malformed, or past the limits.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "{} is not a solitaire's size. Give a width and a height, each 1 to {}, as in 10x10.",
    quoted(.0), Size::MAX_SIDE
)]
pub struct SizeError(String);

impl Size {
    /// The size that newspapers print, ten by ten.
    pub const STANDARD: Self = Self::square(10);
    /// The most tiles along a side.
    pub(crate) const MAX_SIDE: usize = 15;

    /// Makes a size, if it is within the limits.
    pub fn new(width: usize, height: usize) -> Result<Self, SizeError> {
        let fits = width.min(height) >= 1 && width.max(height) <= Self::MAX_SIDE;
        let size = fits.then_some(Self { width: width as u8, height: height as u8 });
        size.ok_or_else(|| SizeError(format!("{width}x{height}")))
    }

    /// Makes a square size for a constant, which doesn't compile unless it is within the limits.
    pub(crate) const fn square(side: u8) -> Self {
        assert!(side >= 1 && side as usize <= Self::MAX_SIDE);
        Self { width: side, height: side }
    }

    /// The number of columns.
    pub const fn width(self) -> usize {
        self.width as usize
    }

    /// The number of rows.
    pub const fn height(self) -> usize {
        self.height as usize
    }

    /// The fleet that a puzzle has unless it names another. Only squares from 6x6 up have one.
    pub fn usual_fleet(self) -> Option<Fleet> {
        let lengths: &[usize] = match self.width {
            _ if self.width != self.height => return None,
            ..6 => return None,
            6..8 => &[3, 2, 2, 1, 1, 1],
            8..11 => &[4, 3, 3, 2, 2, 2, 1, 1, 1, 1],
            11.. => &[5, 4, 4, 3, 3, 3, 2, 2, 2, 2, 1, 1, 1, 1, 1],
        };
        Some(Fleet::known(lengths))
    }

    /// The tile at a column and a row counted from 0, if the grid has it.
    pub fn tile(self, column: usize, row: usize) -> Option<Tile> {
        (column < self.width() && row < self.height()).then(|| Tile::at(column, row))
    }

    /// Every tile, row by row.
    pub fn tiles(self) -> impl Iterator<Item = Tile> + Clone {
        let width = self.width();
        (0..width * self.height()).map(move |index| Tile::at(index % width, index / width))
    }

    /// Every row, and then every column.
    pub fn lines(self) -> impl Iterator<Item = Line> + Clone {
        (0..self.height()).map(Line::Row).chain((0..self.width()).map(Line::Column))
    }

    /// How many tiles a line has.
    pub(crate) const fn length_of(self, line: Line) -> usize {
        match line {
            Line::Row(_) => self.width(),
            Line::Column(_) => self.height(),
        }
    }

    /// The place of `tile` among the [`tiles`](Self::tiles).
    pub(crate) const fn index(self, tile: Tile) -> usize {
        tile.row() * self.width() + tile.column()
    }
}

impl FromStr for Size {
    type Err = SizeError;

    /// Reads `WIDTHxHEIGHT`.
    fn from_str(text: &str) -> Result<Self, SizeError> {
        let (width, height) = number_pair(text).unwrap_or_default();
        Self::new(width, height).map_err(|_| SizeError(text.to_owned()))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

/// A tile, from `A1` at the top left to `O15`. Tiles are ordered row by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(any(test, target_family = "wasm"), derive(serde::Serialize, serde::Deserialize))]
pub struct Tile {
    row: u8,
    column: u8,
}

impl Tile {
    /// Makes the tile at a column and a row that are known to be on the grid.
    pub(crate) const fn at(column: usize, row: usize) -> Self {
        Self { row: row as u8, column: column as u8 }
    }

    /// The column, counted from 0 at the left.
    pub const fn column(self) -> usize {
        self.column as usize
    }

    /// The row, counted from 0 at the top.
    pub const fn row(self) -> usize {
        self.row as usize
    }
}

impl fmt::Display for Tile {
    /// Writes the letter and the number, as in `B4`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", letter(self.column()), self.row + 1)
    }
}

/// A row or a column, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(any(test, target_family = "wasm"), derive(serde::Serialize, serde::Deserialize))]
pub enum Line {
    /// A row, from the top.
    Row(usize),
    /// A column, from the left.
    Column(usize),
}

impl Line {
    /// 0 for a row and 1 for a column, and then its number.
    pub(super) fn axis_and_index(self) -> (usize, usize) {
        match self {
            Self::Row(row) => (0, row),
            Self::Column(column) => (1, column),
        }
    }
}

impl fmt::Display for Line {
    /// Writes `row 4` or `column B`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Row(row) => write!(f, "row {}", row + 1),
            Self::Column(column) => write!(f, "column {}", letter(column)),
        }
    }
}

/// The letter of a column.
pub(crate) fn letter(column: usize) -> char {
    ('A'..='Z').nth(column).unwrap_or('?')
}
