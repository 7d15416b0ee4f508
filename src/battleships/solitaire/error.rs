//! Why a solitaire can't be read, solved or made.

use super::tile::{Line, Size, Tile};
use crate::battleships::Fleet;
use crate::support::text::{counted, enumerated, quoted};
use crate::{Cancelled, Level};

/// A fault in a puzzle. Its message says what is allowed.
///
/// ```
/// use parlour::battleships::solitaire::Puzzle;
///
/// let error = "ships 1\n.x 1\n1 0".parse::<Puzzle>().unwrap_err();
/// assert_eq!(error.line(), Some(2));
/// assert!(error.message().starts_with("\"x\" is not a sign"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{}", line.map(|line| format!("line {line}: ")).unwrap_or_default(), self.message())]
pub struct Error {
    pub(super) line: Option<usize>,
    pub(super) fault: Fault,
    /// How the fault probably came about.
    pub(super) hint: Option<&'static str>,
}

impl Error {
    /// The line of the text at fault, counted from 1, if there is one.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// What was found and what is allowed, without the line's number.
    pub fn message(&self) -> String {
        self.hint.into_iter().fold(self.fault.to_string(), |fault, hint| fault + "\n" + hint)
    }

    /// The message after `FILE:LINE: `, for the file called `name`.
    pub(crate) fn in_file(&self, name: &str) -> String {
        let place = self.line.into_iter().fold(name.to_owned(), |name, it| format!("{name}:{it}"));
        format!("{place}: {}", self.message())
    }
}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Self {
        Self { line: None, fault, hint: None }
    }
}

/// What exactly is wrong.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Fault {
    #[error("there is no puzzle. Give each row with its total, and then the columns' totals.")]
    Empty,
    #[error("{0}")]
    Fleet(crate::battleships::Error),
    #[error("{0} has no usual fleet. Name its ships, as in: ships 3,2,2,1")]
    NoFleet(Size),
    #[error("a ship of {0} tiles is too long for a {1} grid.")]
    LongShip(usize, Size),
    #[error("{} is not a sign. A tile is one of . ~ o < > ^ v + #", quoted(&.0.to_string()))]
    Sign(char),
    #[error("the row has no total. End it with its number of ship tiles, or with ? for none.")]
    NoTotal,
    #[error("{} is not a total. Give a whole number, or ? for none.", quoted(.0))]
    Total(String),
    #[error("this line has only totals. The columns' totals come last, after the rows.")]
    EarlyTotals,
    #[error("the columns' totals are missing. They follow the last row, on a line of their own.")]
    NoColumnTotals,
    #[error("the row has {}, and {} {usual}.", counted(*found, "tile", "tiles"), .others)]
    RowLength { found: usize, others: &'static str, usual: usize },
    #[error("there are more than {} {}, which is the limit.", Size::MAX_SIDE, .0)]
    TooMany(&'static str),
    #[error("there {} for {}.", totals_in_words(*.0), counted(*.1, "column", "columns"))]
    ColumnTotals(usize, usize),
    #[error("{} has only {}, so that is the most that its total can be.", .0, counted(*.1, "tile", "tiles"))]
    LargeTotal(Line, usize),
    #[error("the rows' totals add up to {}, and the columns' to {}. The fleet has {}.", .0, .1, counted(*.2, "tile", "tiles"))]
    Sums(usize, usize, usize),
    #[error(
        "the totals of the {} {} {sum}, but the fleet {fleet} has {}.",
        .lines, .verb, counted(fleet.tiles(), "tile", "tiles")
    )]
    FleetSum { lines: &'static str, verb: &'static str, sum: usize, fleet: Fleet },
}

/// Words a number of totals, to follow "there".
fn totals_in_words(count: usize) -> String {
    counted(count, "total", "totals").split_once(' ').map_or_else(String::new, |(count, noun)| {
        format!("{} {count} {noun}", if count == "1" { "is" } else { "are" })
    })
}

/// Why a puzzle has no solution to give, or why none can be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(any(test, target_family = "wasm"), derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum SolveError {
    /// No layout of the fleet fits the clues.
    #[error("The puzzle has no solution.{}{}", worded_cause(cause), worded_suspects(tiles, totals))]
    #[non_exhaustive]
    NoSolution {
        /// A sentence on where plain reasoning runs into trouble, if it does.
        cause: Option<String>,
        /// The shown tiles whose removal alone gives it a solution.
        tiles: Vec<Tile>,
        /// The totals whose removal alone does.
        totals: Vec<Line>,
    },
    /// The search reached its limit before it knew whether there are none, one or several.
    #[error("The search reached its limit without settling the puzzle. Give more of its clues.")]
    GaveUp,
    /// No way was found to lay the fleet out.
    #[error("No way was found to fit the fleet {fleet} on a {size} grid without touching.")]
    #[non_exhaustive]
    Crowded { size: Size, fleet: Fleet },
    /// No puzzle of this level was found.
    #[error(
        "No {level} puzzle was found for the fleet {fleet} on a {size} grid. Try a larger grid or \
         fleet, or another level."
    )]
    #[non_exhaustive]
    NoSuchLevel { size: Size, fleet: Fleet, level: Level },
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

/// Puts a space before the sentence on the `cause`, if there is one.
fn worded_cause(cause: &Option<String>) -> String {
    cause.iter().map(|cause| format!(" {cause}")).collect()
}

/// Names the clues to check, after a space.
fn worded_suspects(tiles: &[Tile], totals: &[Line]) -> String {
    let tiles = tiles.iter().map(|tile| format!("the sign at {tile}"));
    let clues = Vec::from_iter(tiles.chain(totals.iter().map(|it| format!("the total of {it}"))));
    match &clues[..] {
        [] => String::new(),
        [only] => format!(" It has one without {only}, so check that."),
        _ => format!(" It has one without {}, so check those.", enumerated(&clues, "or")),
    }
}
