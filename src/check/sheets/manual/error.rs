//! What can be wrong with `manual.csv`, and where.

use std::fmt;

use crate::check::Points;
use crate::check::sheets::table::{Row, TableError};
use crate::support::text::quoted;

/// The letters with which a spreadsheet names its columns.
const LETTERS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// Why the file can't be used. The message follows the file's name.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum ManualError {
    #[error(transparent)]
    Table(#[from] TableError),
    #[error("has no `id` column in its header, on line {0}. Nothing may stand above the header")]
    NoId(usize),
    #[error("has {0}, which isn't a number")]
    NotNumber(Place),
    #[error("has {0}, but points can't be negative")]
    Negative(Place),
    #[error("has {0}, which is above the maximum of {1}")]
    AboveMaximum(Place, Points),
    #[error("has {0}, where the comma may mark decimals or thousands. Write it another way")]
    AmbiguousComma(Place),
    #[error("has {0}, which is neither yes nor no")]
    NotYesOrNo(Place),
    #[error("has {0}, and the same student on line {1}. Keep one row")]
    RepeatedStudent(Place, usize),
    #[error("has {0}, which repeats an earlier column. Keep one")]
    RepeatedColumn(Place),
    #[error(
        "has {0}, in a row with more cells than the header. \
         Put quotes round a cell that holds {1:?}"
    )]
    LongRow(Place, char),
}

/// A cell, as a message quotes it.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Place {
    text: String,
    line: usize,
    column: usize,
}

impl Place {
    /// The cell of `row` in `column`.
    pub(super) fn new(row: &Row, column: usize) -> Self {
        let line = row.cells.get(column).map_or(0, |cell| cell.line);
        Self { text: quoted(row.text(column)), line, column }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} on line {}, column {}", self.text, self.line, letters(self.column))
    }
}

/// A spreadsheet's name for the column at `place`: A to Z, then AA.
fn letters(place: usize) -> String {
    let start = (place / LETTERS.len()).checked_sub(1).map(letters).unwrap_or_default();
    format!("{start}{}", char::from(LETTERS[place % LETTERS.len()]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn columns_are_named_as_in_a_spreadsheet() {
        assert_eq!([0, 25, 26, 701, 702].map(letters), ["A", "Z", "AA", "ZZ", "AAA"]);
    }
}
