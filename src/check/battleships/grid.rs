//! Finding a board in what a program prints, however it is drawn.
//!
//! A row is its number followed by as many `#`, `X` and `0` as the board is wide, whatever lies
//! between. A row with other symbols in it is read by the places that its neighbours' tiles have.

use std::ops::Range;

use crate::battleships::{Cell, Size};
use crate::check::ansi::TextStyle;

/// The symbol for a tile that isn't shot.
pub(super) const UNSHOT: char = '#';
/// The brief's symbols, and the letters that are mistaken for them.
const SYMBOLS: [char; 6] = [UNSHOT, 'X', '0', 'x', 'O', 'o'];
/// The most lines from one row to the next, and from the letters to the first row.
const MAX_GAP: usize = 5;

/// A line of output.
type Line = [(char, TextStyle)];

/// A board as a program draws it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Grid {
    /// The tiles, row by row from row 1.
    pub(super) rows: Vec<Vec<(char, TextStyle)>>,
    /// Whether the rows are numbered from 1, and the columns lettered from A.
    pub(super) has_numbers: bool,
    pub(super) has_letters: bool,
}

/// One row of a board.
#[derive(Clone, Debug)]
pub(super) struct Row {
    /// The number of the line that it is on.
    pub(super) line: usize,
    label: Option<usize>,
    /// Where its tiles are on that line.
    pub(super) places: Vec<usize>,
}

impl Grid {
    /// Finds the last board in `lines`, with the rows of every board there. One of the size that is
    /// `wanted` is preferred to any other.
    pub(super) fn find(lines: &[Vec<(char, TextStyle)>], wanted: Size) -> Option<(Self, Vec<Row>)> {
        let is_wanted = |grid: &Self| grid.size() == (wanted.width(), wanted.height());
        let last_board = |width: usize, needs_labels: bool, suits: &dyn Fn(&Self) -> bool| {
            let rows = rows_of(lines, width, needs_labels);
            let boards = boards_among(&rows).into_iter().rev();
            let grid = boards.map(|board| Self::of(lines, &rows[board])).find(suits)?;
            Some((grid, rows))
        };
        let of_any_size = || {
            let has_tiles = lines.iter().flatten().any(|(character, _)| *character == UNSHOT);
            let widths = (1..=Size::MAX_SIDE + 1).filter(|_| has_tiles);
            let is_board = |grid: &Self| grid.rows.len() > 1 && grid.count(UNSHOT) > 1;
            let boards = widths.flat_map(|width| {
                [false, true].map(|needs_labels| last_board(width, needs_labels, &is_board))
            });
            boards.flatten().max_by_key(|(grid, _)| (grid.has_numbers, grid.count(UNSHOT)))
        };
        let of_wanted_size = |needs_labels| last_board(wanted.width(), needs_labels, &is_wanted);
        of_wanted_size(true).or_else(|| of_wanted_size(false)).or_else(of_any_size)
    }

    /// Makes the board of `rows`.
    fn of(lines: &[Vec<(char, TextStyle)>], rows: &[Row]) -> Self {
        let mut sorted = rows.to_vec();
        sorted.sort_by_key(|row| row.label);
        let has_numbers = (1..).zip(&sorted).all(|(number, row)| row.label == Some(number));
        let ordered = if has_numbers { &sorted } else { rows };
        let tiles = |row: &Row| row.places.iter().map(|&place| lines[row.line][place]).collect();
        let (top, width) = rows.first().map_or((0, 0), |row| (row.line, row.places.len()));
        let has_letters =
            lines[top.saturating_sub(MAX_GAP)..top].iter().any(|line| has_letters(line, width));
        Self { rows: ordered.iter().map(tiles).collect(), has_numbers, has_letters }
    }

    /// The width and the height.
    pub(super) fn size(&self) -> (usize, usize) {
        (self.rows.first().map_or(0, Vec::len), self.rows.len())
    }

    /// The tile at `cell`, with its style.
    pub(super) fn tile(&self, cell: Cell) -> Option<(char, TextStyle)> {
        self.rows.get(cell.row())?.get(cell.column()).copied()
    }

    /// The symbol at `cell`.
    pub(super) fn symbol(&self, cell: Cell) -> Option<char> {
        self.tile(cell).map(|(symbol, _)| symbol)
    }

    /// Each row's symbols.
    pub(super) fn symbols(&self) -> Vec<String> {
        self.rows.iter().map(|row| row.iter().map(|(symbol, _)| symbol).collect()).collect()
    }

    /// How many tiles show `symbol`.
    fn count(&self, symbol: char) -> usize {
        self.rows.iter().flatten().filter(|(own, _)| *own == symbol).count()
    }
}

/// The lines that are rows of `width` tiles.
fn rows_of(lines: &[Vec<(char, TextStyle)>], width: usize, needs_labels: bool) -> Vec<Row> {
    let read = |(number, line): (usize, &Vec<(char, TextStyle)>)| {
        let labelled = labels(line)
            .into_iter()
            .find_map(|(label, end)| Some((Some(label), tiles(line, end, width, Some(label))?)));
        let one_ship_layout =
            || Some((None, tiles(line, 0, width, None)?)).filter(|_| !needs_labels);
        labelled.or_else(one_ship_layout).map(|(label, places)| Row { line: number, label, places })
    };
    let mut rows: Vec<Row> = lines.iter().enumerate().filter_map(read).collect();
    // A line of nothing but # is a rule or a banner, unless the rows have no numbers at all.
    let is_rule = |row: &Row| {
        row.label.is_none()
            && lines[row.line].iter().all(|(c, _)| *c == UNSHOT || c.is_whitespace())
    };
    if rows.iter().any(|row| !is_rule(row)) {
        rows.retain(|row| !is_rule(row));
    }
    let odd: Vec<Row> = (0..lines.len())
        .filter(|line| rows.iter().all(|row| row.line != *line))
        .filter_map(|line| by_neighbour(lines, line, &rows))
        .collect();
    rows.extend(odd);
    rows.sort_by_key(|row| row.line);
    rows
}

/// The numbers that may be the label of `line`, each with where it ends. Hits may follow a label
/// without a gap, so `100##` may be row 1 or row 10.
fn labels(line: &Line) -> Vec<(usize, usize)> {
    let Some(start) = line.iter().position(|(c, _)| c.is_ascii_digit()) else { return Vec::new() };
    let digits: String =
        line[start..].iter().map(|(c, _)| *c).take_while(char::is_ascii_digit).collect();
    let is_packed =
        line.get(start + digits.len()).is_none_or(|(c, _)| SYMBOLS.contains(c)) || digits.len() > 2;
    let lengths =
        (1..=digits.len().min(2)).rev().filter(|&length| is_packed || length == digits.len());
    lengths.filter_map(|length| Some((digits[..length].parse().ok()?, start + length))).collect()
}

/// The places of exactly `width` tiles on `line` from `start` on. The `label` or a legend may follow.
fn tiles(line: &Line, start: usize, width: usize, label: Option<usize>) -> Option<Vec<usize>> {
    let is_signal =
        |place: &usize| line[*place].0.is_alphanumeric() || SYMBOLS.contains(&line[*place].0);
    let signals: Vec<usize> = (start..line.len()).filter(is_signal).collect();
    let (places, rest) = signals.split_at_checked(width)?;
    let rest_text: String = rest.iter().map(|&place| line[place].0).collect();
    let pitch = places.windows(2).map(|pair| pair[1] - pair[0]).max().unwrap_or(1);
    let is_further_tile = rest
        .first()
        .is_some_and(|&next| SYMBOLS.contains(&line[next].0) && next - places[width - 1] <= pitch);
    let is_label =
        label.is_some_and(|label| rest_text.trim_start_matches('0') == label.to_string());
    let is_border = rest.len() == 1 && line[..start].iter().any(|(c, _)| *c == UNSHOT);
    let is_aside =
        rest_text.contains(|c: char| !SYMBOLS.contains(&c)) && label.is_some() && !is_further_tile;
    let is_row = places.iter().all(|&place| SYMBOLS.contains(&line[place].0))
        && (rest.is_empty() || is_label || is_border || is_aside);
    // One tile is too little to tell a row from a sentence, unless it is a #.
    is_row.then(|| places.to_vec()).filter(|places| width > 1 || line[places[0]].0 == UNSHOT)
}

/// Reads line `number` as a row, if it has a label and the same frame as one of `rows` near it.
fn by_neighbour(lines: &[Vec<(char, TextStyle)>], number: usize, rows: &[Row]) -> Option<Row> {
    let line = &lines[number];
    let &(label, end) = labels(line).first()?;
    let mut near = rows.iter().filter(|row| {
        row.line.abs_diff(number) <= MAX_GAP * Size::MAX_SIDE && row.places.len() > 1
    });
    near.find_map(|row| {
        let other = &lines[row.line];
        let shifts = [0, end as isize - labels(other).first()?.1 as isize];
        let (first, last) = (*row.places.first()?, *row.places.last()?);
        let has_frame = |shift: &isize| {
            let at = |place: usize| {
                place.checked_add_signed(*shift).filter(|&at| at >= end).and_then(|at| line.get(at))
            };
            (first..=last).all(|place| {
                at(place)
                    .is_some_and(|(own, _)| row.places.contains(&place) || *own == other[place].0)
            })
        };
        let shift = shifts.into_iter().find(has_frame)?;
        let places: Vec<usize> =
            row.places.iter().map(|place| place.saturating_add_signed(shift)).collect();
        // Without a frame, any sentence that starts with a number would do.
        let has_symbols = places.iter().filter(|&&place| SYMBOLS.contains(&line[place].0)).count()
            * 2
            >= places.len();
        (has_symbols || last - first >= places.len()).then_some(Row {
            line: number,
            label: Some(label),
            places,
        })
    })
}

/// Splits `rows` into boards. A board ends at a gap, or where a number comes again.
fn boards_among(rows: &[Row]) -> Vec<Range<usize>> {
    let mut boards: Vec<Range<usize>> = Vec::new();
    for (place, row) in rows.iter().enumerate() {
        let goes_on = |board: &&mut Range<usize>| {
            let is_new = row.label.is_none()
                || rows[(**board).clone()].iter().all(|other| other.label != row.label);
            is_new
                && row.line - rows[place - 1].line <= if row.label.is_some() { MAX_GAP } else { 2 }
        };
        match boards.last_mut().filter(goes_on) {
            Some(board) => board.end = place + 1,
            None => boards.push(place..place + 1),
        }
    }
    boards
}

/// Tells whether `line` has the first `width` letters in order, and in no word.
fn has_letters(line: &Line, width: usize) -> bool {
    let wanted: String = ('A'..='Z').take(width).collect();
    let text: String = line.iter().map(|(c, _)| c.to_ascii_uppercase()).collect();
    let words: Vec<&str> = text.split(|c: char| !c.is_alphabetic()).collect();
    words.contains(&wanted.as_str())
        || words.into_iter().filter(|word| word.len() == 1).collect::<String>().contains(&wanted)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::ansi::StyledText;

    /// Reads the last board in `text`, which should be `width` by `height`.
    fn read(text: &str, width: usize, height: usize) -> Option<Grid> {
        Grid::find(&StyledText::of(text).lines, Size::new(width, height).unwrap())
            .map(|(grid, _)| grid)
    }

    #[test]
    fn a_board_is_read_in_any_look() {
        for text in [
            ":) || A | B | C |\n---++===+\n 1 || # | X | # |\n---++---+\n 2 || 0 | 0 | # |\nLeft: 10",
            " ABC\n1###\n2###\n\n ABC\n1#X#\n200#\n",
            "##########\n#   a b c #\n# 01 \x1b[34m#\x1b[0m X # #\n# 02 0 0 # #\n##########",
            "    A   B   C\nRow 2: [0] [0] [#]   X miss\nRow 1: [#] [X] [#]   # = 3 unknown\n",
            "│   │ A │ B │ C │\n│ 1 │ # │ X │ # │ 1\n│   │   │   │   │\n│ 2 │ 0 │ 0 │ # │ 2\n0 Exit",
        ] {
            let grid = read(text, 3, 2).unwrap();
            assert!(
                grid.symbols() == ["#X#", "00#"] && grid.has_letters && grid.has_numbers,
                "{text}"
            );
        }
    }

    #[test]
    fn wrong_symbols_sizes_and_axes_are_read_as_they_are() {
        assert_eq!(
            read("1 | * | @ | # |\n2 | # | # | # |", 3, 2).unwrap().symbols(),
            ["*@#", "###"]
        );
        assert_eq!(read("1 # #\n2 # #\n3 # #", 3, 2).unwrap().size(), (2, 3));
        for text in ["0 # # #\n1 # # #", "| # | # | # |\n| # | # | # |"] {
            assert!(
                read(text, 3, 2).is_some_and(|grid| !grid.has_numbers && !grid.has_letters),
                "{text}"
            );
        }
        assert_eq!(read("1 Play\n2 List\n0 Exit\n1 ~ ~ ~\n2 ~ ~ ~", 3, 2), None);
    }
}
