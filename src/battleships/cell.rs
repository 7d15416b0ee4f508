//! One tile of a Battleships board, named by a column's letter and a row's number.

use std::fmt;

use super::error::Fault;
use super::likely_cause::DASHES;
use super::{Direction, Error, Size};
use crate::support::text::whole_number;

/// A tile, from `A1` at the top left to `L12`. Cells are ordered row by row.
///
/// ```
/// use parlour::battleships::{Cell, Size};
///
/// let cell = Cell::parse("b 4", Size::STANDARD)?;
/// assert_eq!((cell.column(), cell.row()), (1, 3));
/// assert_eq!(cell.to_string(), "B4");
/// # Ok::<(), parlour::battleships::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(any(test, target_family = "wasm"), derive(serde::Serialize, serde::Deserialize))]
pub struct Cell(u8);

impl Cell {
    /// How many cells the largest board has.
    pub(crate) const COUNT: usize = Size::MAX_SIDE * Size::MAX_SIDE;

    /// Makes the cell at a column and a row counted from 0, if the largest board has it.
    pub fn new(column: usize, row: usize) -> Option<Self> {
        (column < Size::MAX_SIDE && row < Size::MAX_SIDE).then(|| Self::at(column, row))
    }

    /// Reads a letter and a number, in either case and with any spaces, as a cell of a board.
    pub fn parse(text: &str, size: Size) -> Result<Self, Error> {
        let text = text.trim();
        let mut characters = text.chars();
        let letter = characters.next().filter(char::is_ascii_alphabetic);
        let (Some(letter), Some(number)) = (letter, whole_number(characters.as_str().trim()))
        else {
            return Err(Fault::NotACell(text.to_owned(), size).into());
        };
        let column = usize::from(letter.to_ascii_uppercase() as u8 - b'A');
        let cell = number.checked_sub(1).and_then(|row| Self::new(column, row));
        cell.filter(|&cell| size.contains(cell))
            .ok_or_else(|| Fault::OffBoard(text.to_ascii_uppercase(), size).into())
    }

    /// Reads a cell as [`Cell::parse`] does, or with a dash after its letter, as the boxed game
    /// writes it. The brief's program refuses that.
    pub(crate) fn parse_dashed(text: &str, size: Size) -> Result<Self, Error> {
        let is_dash = |character| character == '-' || DASHES.contains(&character);
        match text.split_once(is_dash).map(|(letter, number)| (letter.trim(), number.trim())) {
            Some((letter, number))
                if matches!(letter.as_bytes(), [byte] if byte.is_ascii_alphabetic())
                    && whole_number(number).is_some() =>
            {
                Self::parse(&format!("{letter}{number}"), size)
            }
            _ => Self::parse(text, size),
        }
    }

    /// The column, counted from 0 at the left.
    pub const fn column(self) -> usize {
        self.index() % Size::MAX_SIDE
    }

    /// The row, counted from 0 at the top.
    pub const fn row(self) -> usize {
        self.index() / Size::MAX_SIDE
    }

    /// Makes the cell at a column and a row that are known to be below 12.
    pub(crate) const fn at(column: usize, row: usize) -> Self {
        Self::from_index(row * Size::MAX_SIDE + column)
    }

    /// Makes the cell with this [`Cell::index`].
    pub(crate) const fn from_index(index: usize) -> Self {
        Self(index as u8)
    }

    /// The cell's place on the largest board, row by row, whatever the size of its own board.
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    /// The letter of the cell's column.
    pub(crate) const fn letter(self) -> char {
        (b'A' + self.column() as u8) as char
    }

    /// The cell `distance` tiles away towards `direction`, if the largest board has it.
    pub(crate) fn step(self, direction: Direction, distance: usize) -> Option<Self> {
        let (column, row) = (self.column(), self.row());
        match direction {
            Direction::North => Self::new(column, row.checked_sub(distance)?),
            Direction::East => Self::new(column.checked_add(distance)?, row),
            Direction::South => Self::new(column, row.checked_add(distance)?),
            Direction::West => Self::new(column.checked_sub(distance)?, row),
        }
    }

    /// The cell and its eight neighbours, as far as a board of `size` has them.
    pub(super) fn square(self, size: Size) -> impl Iterator<Item = Self> {
        let around = |centre: usize, end: usize| centre.saturating_sub(1)..end.min(centre + 2);
        let row_at =
            move |row| around(self.column(), size.width()).map(move |at| Self::at(at, row));
        around(self.row(), size.height()).flat_map(row_at)
    }

    /// Passes the cell on if it is on a board of `size`.
    pub(super) fn fitting(self, size: Size) -> Result<Self, Error> {
        if size.contains(self) { Ok(self) } else { Err(Fault::OffBoard(self.to_string(), size))? }
    }
}

impl fmt::Display for Cell {
    /// Writes the letter and the number, as in `B4`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}{}", self.letter(), self.row() + 1))
    }
}

impl fmt::Debug for Cell {
    /// Writes the cell's name, which says more than its index.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_target_is_read_however_it_is_typed() {
        for text in ["B4", "b4", "B 4", " B4 ", "b\t04"] {
            assert_eq!(Cell::parse(text, Size::STANDARD), Ok(Cell::at(1, 3)), "{text}");
        }
    }

    #[test]
    fn a_dash_may_stand_only_between_the_letter_and_the_number() {
        for text in ["B-10", "b - 10", "B\u{2013}10", "B10"] {
            assert_eq!(Cell::parse_dashed(text, Size::STANDARD), Ok(Cell::at(1, 9)), "{text}");
        }
        for text in ["-B1", "B1-0", "B--1", "B-", "B1-", "1-B", "-", "K-1"] {
            assert!(Cell::parse_dashed(text, Size::STANDARD).is_err(), "{text}");
        }
    }

    #[test]
    fn a_bad_target_gets_the_valid_range() {
        for text in ["", "4B", "B", "B4x", "é4", "B-1", "K1", "A0", "A11", "A99999999999999999999"]
        {
            let message = Cell::parse(text, Size::STANDARD).unwrap_err().to_string();
            assert!(message.contains("from A1 to J10"), "{message}");
        }
    }
}
