//! A solitaire as text: a `ships` line, each row with its total, and then the columns' totals.

use std::fmt;
use std::str::FromStr;

use super::error::{Error, Fault};
use super::puzzle::{Clues, Puzzle};
use super::sign::Sign;
use super::tile::{Line, Size};
use crate::battleships::Fleet;
use crate::support::text::{filled_lines, format_hint, normalise, whole_number};

/// The word that starts the fleet's line.
const SHIPS: &str = "ships";
/// What stands for a total that isn't given.
const NO_TOTAL: &str = "?";
/// What a word processor makes of three full stops.
const ELLIPSIS: char = '…';

/// A line of the text, with its number.
type Numbered<'a> = (usize, &'a str);

/// The numbers of the lines that each part of a puzzle is on.
struct Places {
    ships: Option<usize>,
    rows: Vec<usize>,
    column_totals: usize,
}

impl FromStr for Puzzle {
    type Err = Error;

    /// Reads a puzzle file, in any of the ways that people save or type one.
    fn from_str(text: &str) -> Result<Self, Error> {
        let (clues, places) = read(text)?;
        clues.checked().map_err(|error| at(places.line_of(&error.fault), error.fault))
    }
}

impl FromStr for Clues {
    type Err = Error;

    /// Reads a puzzle file, whether or not its totals agree.
    fn from_str(text: &str) -> Result<Self, Error> {
        read(text).map(|(clues, _)| clues)
    }
}

/// Tells whether `text` is meant as a puzzle, even if it has a fault.
pub(crate) fn is_meant_as_puzzle(text: &str) -> bool {
    let text = plain(text);
    let is_row = |(_, line)| read_row(line).is_ok_and(|(signs, _)| signs.len() > 2);
    filled_lines(&text).any(|line| fleet_in(line.1).is_some() || is_row(line))
}

/// Gives `text` as it was typed, before any editor changed it.
fn plain(text: &str) -> String {
    normalise(text).replace(ELLIPSIS, "...")
}

/// Reads the clues, and notes where they are.
fn read(text: &str) -> Result<(Clues, Places), Error> {
    let plain = plain(text);
    // The line after the most that a puzzle has is enough to show that there are too many.
    let lines: Vec<Numbered> = filled_lines(&plain).take(Size::MAX_SIDE + 3).collect();
    read_lines(&lines).map_err(|error| {
        let line = lines.iter().find(|(number, _)| Some(*number) == error.line);
        let hint = format_hint(text).or_else(|| likely_cause(&error.fault, line?.1));
        Error { hint, ..error }
    })
}

/// Reads the clues from the lines that aren't empty.
fn read_lines(lines: &[Numbered]) -> Result<(Clues, Places), Error> {
    let ships = lines.first().and_then(|&(number, line)| Some((number, fleet_in(line)?)));
    let parse = |(number, list): Numbered| list.parse().map_err(|it| at(number, Fault::Fleet(it)));
    let fleet: Option<Fleet> = ships.map(parse).transpose()?;
    let Some((&(last, column_totals), rows)) = lines[usize::from(ships.is_some())..].split_last()
    else {
        return Err(Fault::Empty.into());
    };
    let read = |&(number, line): &Numbered| read_row(line).map_err(|fault| at(number, fault));
    let read_rows = rows.iter().map(read).collect::<Result<Vec<_>, _>>()?;
    if let Some(&(number, _)) = rows.get(Size::MAX_SIDE) {
        return Err(at(number, Fault::TooMany("rows")));
    }
    let places = Places {
        ships: ships.map(|(number, _)| number),
        rows: rows.iter().map(|&(number, _)| number).collect(),
        column_totals: last,
    };
    let widths = Vec::from_iter(read_rows.iter().map(|(signs, _)| signs.len()));
    let totals = read_totals(column_totals, widths.first().copied()).map_err(|it| at(last, it))?;
    let size = size_of(&widths, totals.len(), &places)?;
    let fleet = fleet.or_else(|| size.usual_fleet());
    let mut clues = Clues::new(size, &fleet.ok_or(at(places.rows[0], Fault::NoFleet(size)))?);
    let signs = read_rows.iter().flat_map(|(signs, _)| signs);
    size.tiles().zip(signs).for_each(|(tile, &sign)| clues.set_sign(tile, sign));
    let totals = read_rows.iter().map(|&(_, total)| total).chain(totals);
    size.lines().zip(totals).for_each(|(line, total)| clues.set_total(line, total));
    Ok((clues, places))
}

/// The list of lengths in a line, if it is the fleet's.
fn fleet_in(line: &str) -> Option<&str> {
    let (word, list) = line.split_at_checked(SHIPS.len())?;
    word.eq_ignore_ascii_case(SHIPS).then(|| list.trim_start_matches([':', '=', ' ', '\t']))
}

/// Tells whether a character can be part of a total.
fn is_of_total(character: char) -> bool {
    character.is_ascii_digit() || NO_TOTAL.contains(character)
}

/// Reads the signs of a row, and its total.
fn read_row(line: &str) -> Result<(Vec<Sign>, Option<usize>), Fault> {
    if line.chars().all(|it| is_of_total(it) || it.is_whitespace()) {
        return Err(Fault::EarlyTotals);
    }
    let (signs, total) = line.split_at(line.trim_end_matches(is_of_total).len());
    let signs = signs.chars().filter(|it| !it.is_whitespace());
    let signs = signs.map(|it| Sign::from_char(it).ok_or(Fault::Sign(it)));
    Ok((signs.collect::<Result<_, _>>()?, read_total(total)?))
}

/// Reads one total.
fn read_total(word: &str) -> Result<Option<usize>, Fault> {
    match word {
        "" => Err(Fault::NoTotal),
        NO_TOTAL => Ok(None),
        _ => whole_number(word).map(Some).ok_or_else(|| Fault::Total(word.to_owned())),
    }
}

/// Reads the columns' totals. They need no spaces if there is a character for each of the `columns`.
fn read_totals(line: &str, columns: Option<usize>) -> Result<Vec<Option<usize>>, Fault> {
    if matches!(read_row(line), Ok(_) | Err(Fault::NoTotal)) {
        return Err(Fault::NoColumnTotals);
    }
    match line.chars().all(is_of_total) && columns == Some(line.len()) {
        true => line.split_inclusive(is_of_total).map(read_total).collect(),
        false => line.split_whitespace().map(read_total).collect(),
    }
}

/// The size of a grid whose rows have these `widths`, and which has totals for so many `columns`.
/// The row to blame is one that differs from most.
fn size_of(widths: &[usize], columns: usize, places: &Places) -> Result<Size, Error> {
    let votes = |width: &usize| {
        widths.iter().filter(|&other| other == width).count() + usize::from(*width == columns)
    };
    let usual = widths.iter().copied().max_by_key(votes);
    let usual = usual.ok_or_else(|| at(places.column_totals, Fault::EarlyTotals))?;
    if let Some((&found, &number)) = widths.iter().zip(&places.rows).find(|it| *it.0 != usual) {
        let others = if widths.len() == 2 { "the other has" } else { "the others have" };
        return Err(at(number, Fault::RowLength { found, others, usual }));
    }
    let size = Size::new(usual, widths.len());
    let size = size.map_err(|_| at(places.rows[0], Fault::TooMany("tiles in a row")))?;
    let mismatch = || at(places.column_totals, Fault::ColumnTotals(columns, usual));
    (columns == usual).then_some(size).ok_or_else(mismatch)
}

impl Places {
    /// The line to blame for clues that don't go together.
    fn line_of(&self, fault: &Fault) -> usize {
        match *fault {
            Fault::LargeTotal(Line::Row(row), _) => self.rows[row],
            Fault::Sums(_, columns, fleet) if columns == fleet => self.rows[0],
            Fault::FleetSum { lines: "rows", .. } => self.rows[0],
            Fault::LargeTotal(..) | Fault::Sums(..) | Fault::FleetSum { lines: "columns", .. } => {
                self.column_totals
            }
            _ => self.ships.unwrap_or(self.rows[0]),
        }
    }
}

/// Blames a `fault` on the line of this `number`.
fn at(number: usize, fault: Fault) -> Error {
    Error { line: Some(number), fault, hint: None }
}

/// Says how a `line` probably came to have its `fault`.
fn likely_cause(fault: &Fault, line: &str) -> Option<&'static str> {
    let words = || line.split(|it: char| !it.is_alphabetic());
    let is_prose =
        words().any(|word| word.chars().filter(|&it| Sign::from_char(it).is_none()).count() > 2);
    Some(match fault {
        Fault::Sign(_) | Fault::Total(_) if fleet_in(line).is_some() => {
            "The ships line comes once, before the rows."
        }
        Fault::Sign(_) | Fault::Total(_) if is_prose => {
            "A puzzle has no title, labels or comments. Remove them."
        }
        Fault::Sign(_) | Fault::Total(_) if line.contains([',', ';', '"']) => {
            "A puzzle has no commas, semicolons or quotes, as a spreadsheet saves. Use spaces."
        }
        Fault::Sign('0') => "A ship of one tile is the letter o.",
        Fault::Sign('1'..='9') => "A row has one total, which comes after its tiles.",
        _ => return None,
    })
}

impl fmt::Display for Clues {
    /// Writes a puzzle file.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let total = |line| self.total(line).map_or(NO_TOTAL.to_owned(), |it| it.to_string());
        writeln!(f, "{SHIPS} {}", self.fleet)?;
        for tile in self.size.tiles() {
            write!(f, "{}", self.sign(tile).to_char())?;
            if tile.column() + 1 == self.size.width() {
                writeln!(f, " {}", total(Line::Row(tile.row())))?;
            }
        }
        writeln!(
            f,
            "{}",
            Vec::from_iter((0..self.size.width()).map(Line::Column).map(total)).join(" ")
        )
    }
}

impl fmt::Display for Puzzle {
    /// Writes a puzzle file, with its `ships` line.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
