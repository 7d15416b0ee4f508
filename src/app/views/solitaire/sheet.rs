//! A solitaire's grid with its totals and its fleet, as it is played and as it is typed in.

use serde::Serialize;

use crate::battleships::solitaire::{Clues, Line, Marks, ShipCounts, Sign, Tile, Tiles, letter};
use crate::support::text::capitalised;

/// The grid, the totals and the fleet.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Sheet {
    pub width: usize,
    pub height: usize,
    /// The letter of each column.
    pub letters: String,
    /// The tiles, row by row.
    pub tiles: Vec<SheetTile>,
    /// The totals of the rows, and then of the columns.
    pub totals: Vec<Total>,
    /// The length of each ship, the longest first, and whether it is found.
    pub fleet: Vec<(usize, bool)>,
}

/// One tile.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct SheetTile {
    /// Its name and what it holds, in words.
    pub label: String,
    /// Its sign in a puzzle file, or `?` for a note.
    pub sign: char,
    /// Whether it is one of the puzzle's clues.
    pub is_shown: bool,
    /// Whether a check has found it wrong, and whether a hint is about it.
    pub is_wrong: bool,
    pub is_hinted: bool,
}

/// The total of one line.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Total {
    /// Its line and its number, in words.
    pub label: String,
    /// The number, or `?`.
    pub text: String,
    pub state: TotalState,
}

/// How a line stands beside its total.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum TotalState {
    Open,
    /// It has just so many ship tiles.
    Met,
    /// It has too many, or too little room.
    Broken,
}

impl Sheet {
    /// Describes the grid of some `clues` with these `marks`, which include its shown tiles.
    pub(super) fn of(clues: &Clues, marks: Marks) -> Self {
        // The water round a shown part needn't be marked for its ship to take shape.
        let open = marks.open(clues.size()) - clues.implied().unwrap_or_default().water;
        let mut found = ShipCounts::default();
        marks
            .finished(open)
            .runs()
            .filter(|run| run.is_straight())
            .for_each(|run| found.0[run.len()] += 1);
        let ship = |&length: &usize| {
            let is_found = found.0[length] > 0;
            found.0[length] -= u8::from(is_found);
            (length, is_found)
        };
        let size = clues.size();
        Self {
            width: size.width(),
            height: size.height(),
            letters: (0..size.width()).map(letter).collect(),
            tiles: size
                .tiles()
                .map(|tile| SheetTile::of(tile, clues.sign(tile), marks, open))
                .collect(),
            totals: size.lines().map(|line| Total::of(line, clues, marks)).collect(),
            fleet: clues.fleet().lengths().iter().map(ship).collect(),
        }
    }
}

impl SheetTile {
    /// Describes a `tile` on which a sign may be `shown`, given the `marks` and the `open` tiles.
    fn of(tile: Tile, shown: Sign, marks: Marks, open: Tiles) -> Self {
        let sign = match shown {
            Sign::Unknown | Sign::Part if marks.ship.contains(tile) => {
                Sign::of_ship(tile, marks.ship, open)
            }
            Sign::Unknown if marks.water.contains(tile) => Sign::Water,
            _ => shown,
        };
        let is_shown = shown != Sign::Unknown;
        let label = format!("{tile}, {}{}", sign.meaning(), if is_shown { ", shown" } else { "" });
        Self { label, sign: sign.to_char(), is_shown, is_wrong: false, is_hinted: false }
    }
}

impl Total {
    /// Describes the total of one `line` of some `clues`, given the `marks`.
    fn of(line: Line, clues: &Clues, marks: Marks) -> Self {
        let (tiles, total) = (Tiles::of_line(line, clues.size()), clues.total(line));
        let (state, word) = match (total, (tiles & marks.ship).len(), (tiles - marks.water).len()) {
            (Some(total), ships, room) if ships > total || room < total => {
                (TotalState::Broken, ", broken")
            }
            (Some(total), ships, _) if ships == total => (TotalState::Met, ", met"),
            _ => (TotalState::Open, ""),
        };
        let text = total.map_or("?".to_owned(), |total| total.to_string());
        Self { label: capitalised(&format!("{line}: {text}{word}")), text, state }
    }
}
