//! Reading boards out of an output file, whatever its separators and headings, or off the screen.

use super::scenario::{Field, Scenario, Tiles};
use crate::check::ansi::{StyledText, TextStyle, plain};

/// The digits that make a line a row, on any board that is wider than that.
const ROW_DIGITS: usize = 19;
/// The most characters between a heading's last letter and its colon.
const LONGEST_HEADING_END: usize = 9;
/// The most digits in a row's number.
const LONGEST_LABEL: usize = 3;
/// The most different digits in a row, even of a program that is off by one at both ends.
const MOST_COLOURS: usize = 6;

/// The boards in a text.
#[derive(Clone, Debug, Default)]
pub(super) struct Boards {
    /// The whole boards, of the size that was asked for.
    pub(super) list: Vec<Tiles>,
    /// How many rows there are in all, and how many tiles the first has.
    pub(super) lines: usize,
    pub(super) width: usize,
    /// Whether every row has the right length, and no board is cut short.
    pub(super) is_regular: bool,
}

impl Boards {
    /// Reads the boards of `scenario` in `text`. A row is a line of many digits and no words.
    pub(super) fn read(text: &str, scenario: Scenario) -> Self {
        let (columns, text) = (scenario[Field::Columns], plain(text));
        let digits = |line: &str| -> Tiles {
            // A heading may stand before the tiles on their line, as in `Row 3: 1 2 …`.
            let tiles = line.rsplit(char::is_alphabetic).next().unwrap_or_default();
            let tiles = tiles
                .split_once(':')
                .filter(|(label, _)| label.len() <= LONGEST_HEADING_END && line.len() > tiles.len())
                .map_or(tiles, |(_, rest)| rest);
            tiles.bytes().filter(u8::is_ascii_digit).map(|digit| digit - b'0').collect()
        };
        let least = (columns - 1).clamp(1, ROW_DIGITS);
        let mut rows: Vec<Tiles> =
            text.split(['\n', '\r']).map(digits).filter(|row| row.len() >= least).collect();
        if rows.is_empty() {
            // Even a line break may be what separates the tiles.
            let tiles =
                text.lines().filter(|line| !line.contains(char::is_alphabetic)).flat_map(digits);
            rows.extend(Some(tiles.collect::<Tiles>()).filter(|all| all.len() >= scenario.tiles()));
        }
        let rows = without_rulers(rows, columns);
        let all = rows.concat();
        let is_regular =
            rows.iter().all(|row| row.len() % columns == 0) && all.len() % scenario.tiles() == 0;
        let list = all.chunks_exact(scenario.tiles()).map(<[u8]>::to_vec).collect();
        Self { list, lines: rows.len(), width: rows.first().map_or(0, Vec::len), is_regular }
    }

    /// Reads the boards on a screen, where a tile may be a digit or a patch of its colour.
    pub(super) fn on_screen(text: &str, scenario: Scenario) -> Self {
        let (digits, columns) = (Self::read(text, scenario), scenario[Field::Columns]);
        if digits.lines > 0 || !text.contains('\x1b') {
            return digits;
        }
        let digit = |paint: &TextStyle| match paint.basic() {
            Some(1) => '2',
            Some(2) => '3',
            Some(4) => '4',
            _ => '1',
        };
        let mut rows = String::new();
        for line in StyledText::of(text).lines {
            let patches = line
                .iter()
                .filter(|(character, paint)| paint.is_coloured() || !character.is_whitespace());
            let paints: Vec<TextStyle> = patches.map(|(_, paint)| *paint).collect();
            if !paints.is_empty() && paints.len().is_multiple_of(columns) {
                rows.extend(paints.iter().step_by(paints.len() / columns).map(digit).chain(['\n']));
            }
        }
        Self::read(&rows, scenario)
    }

    /// Tells whether a line of a board for `scenario` is in one of the named `files`, or on the
    /// `screen`.
    pub(super) fn appear(files: &[(String, String)], screen: &str, scenario: Scenario) -> bool {
        files.iter().any(|(_, text)| Self::read(text, scenario).lines > 0)
            || Self::on_screen(screen, scenario).lines > 0
    }
}

/// Drops the numbers along the top and the left of a board, and any list of the robots' places. Only
/// those have digits that aren't colours, in a text whose other lines are plainly rows.
fn without_rulers(mut rows: Vec<Tiles>, columns: usize) -> Vec<Tiles> {
    let is_coloured = |tiles: &[u8]| tiles.iter().all(|tile| (1..=4).contains(tile));
    let is_row = |row: &Tiles| {
        row.len()
            .checked_sub(columns)
            .is_some_and(|label| label <= LONGEST_LABEL && is_coloured(&row[label..]))
    };
    let is_numbers =
        |row: &Tiles| (0..=9).filter(|digit| row.contains(digit)).count() > MOST_COLOURS;
    if rows.iter().filter(|row| is_row(row)).count() * 2 > rows.len() {
        rows.retain(|row| {
            is_row(row) || is_coloured(row) || row.len() == columns && !is_numbers(row)
        });
        if rows.iter().all(is_row) && !rows.iter().all(|row| is_coloured(row)) {
            rows.iter_mut().for_each(|row| drop(row.drain(..row.len() - columns)));
        }
    }
    rows
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_separators_and_headings_give_the_same_boards() {
        let scenario = Scenario([20, 21, 3, 1, 77, 10, 10]);
        let written = |heading: &str, label: &dyn Fn(usize) -> String, gap: &str, end: &str| {
            let row = |(y, row): (usize, &[u8])| {
                label(y) + &row.iter().map(u8::to_string).collect::<Vec<_>>().join(gap) + end
            };
            scenario
                .boards()
                .iter()
                .map(|board| {
                    heading.to_owned() + &board.chunks(21).enumerate().map(row).collect::<String>()
                })
                .collect::<String>()
        };
        let none = |_| String::new();
        for text in [
            written("", &none, "", "\n"),
            written("--- Turn 12 of 4321 ---\r\n", &none, ", ", "\r\n"),
            written("At (10,17) (5,19) (18,6) (7,15) (16,19) (12,18)\n", &none, "", "\n"),
            written("\n", &none, " ", " "),
            written("", &none, "\n", "\n"),
            written("", &|y| format!("Row {y}: "), "\x1b[31m|", "\n"),
            written("   012345678901234567890\n", &|y| format!("{y:2} "), "", "\n"),
        ] {
            let boards = Boards::read(&text, scenario);
            assert!(boards.is_regular && boards.list == scenario.boards(), "{text}");
        }
    }
}
