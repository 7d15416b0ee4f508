//! A solitaire's clues, and the checks that they go together.

use super::error::{Error, Fault};
use super::grid::Grid;
use super::marks::Marks;
use super::sign::Sign;
use super::tile::{Line, Size, Tile};
use super::tiles::Tiles;
use crate::battleships::Fleet;

/// A fleet, the totals of the rows and columns, and the tiles that are shown. The totals agree with
/// each other and with the fleet, but there may be no solution, or several.
///
/// It is read from the text of a puzzle file, and prints as that text.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(any(test, target_family = "wasm"), derive(serde::Serialize, serde::Deserialize))]
pub struct Puzzle(pub(super) Clues);

/// The clues of a puzzle, which need not agree yet.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(any(test, target_family = "wasm"), derive(serde::Serialize, serde::Deserialize))]
pub struct Clues {
    pub(super) size: Size,
    pub(super) fleet: Fleet,
    /// The sign on each tile, row by row.
    signs: Vec<Sign>,
    /// The totals of the rows, and then of the columns.
    totals: Vec<Option<usize>>,
}

impl Clues {
    /// Starts with no signs and no totals.
    pub(crate) fn new(size: Size, fleet: &Fleet) -> Self {
        let signs = vec![Sign::Unknown; size.width() * size.height()];
        let totals = vec![None; size.width() + size.height()];
        Self { size, fleet: fleet.longest_first(), signs, totals }
    }

    /// The size of the grid.
    pub(crate) fn size(&self) -> Size {
        self.size
    }

    /// The fleet, the longest ship first.
    pub(crate) fn fleet(&self) -> &Fleet {
        &self.fleet
    }

    /// The sign on a tile of the grid.
    pub(crate) fn sign(&self, tile: Tile) -> Sign {
        self.signs[self.size.index(tile)]
    }

    /// Puts a sign on a tile of the grid.
    pub(crate) fn set_sign(&mut self, tile: Tile, sign: Sign) {
        self.signs[self.size.index(tile)] = sign;
    }

    /// The total of a line of the grid, if it is given.
    pub(crate) fn total(&self, line: Line) -> Option<usize> {
        self.totals[self.index(line)]
    }

    /// Gives a line of the grid its total, or takes that away.
    pub(crate) fn set_total(&mut self, line: Line, total: Option<usize>) {
        let index = self.index(line);
        self.totals[index] = total;
    }

    /// The tiles whose signs pass `test`.
    pub(crate) fn tiles_where(&self, test: impl Fn(Sign) -> bool) -> Tiles {
        self.size.tiles().filter(|&tile| test(self.sign(tile))).collect()
    }

    /// The marks on the tiles that are shown.
    pub(crate) fn shown(&self) -> Marks {
        Marks {
            ship: self.tiles_where(Sign::is_ship),
            water: self.tiles_where(|sign| sign == Sign::Water),
        }
    }

    /// What the shapes of those tiles plainly tell, unless one points off the grid.
    pub(crate) fn implied(&self) -> Option<Marks> {
        self.shown()
            .tiles()
            .iter()
            .try_fold(Marks::default(), |all, tile| Some(all | self.sign(tile).implies(tile)?))
    }

    /// Makes the puzzle, if the totals agree with the size, with each other and with the fleet.
    pub(crate) fn checked(self) -> Result<Puzzle, Error> {
        let (size, longest) = (self.size, self.fleet.lengths()[0]);
        if longest > size.width().max(size.height()) {
            return Err(Fault::LongShip(longest, size).into());
        }
        if let Some(line) = size.lines().find(|&it| self.total(it) > Some(size.length_of(it))) {
            return Err(Fault::LargeTotal(line, size.length_of(line)).into());
        }
        self.check_sums()?;
        Ok(Puzzle(self))
    }

    /// Checks that the rows' totals and the columns' can each add up to the fleet's tiles.
    fn check_sums(&self) -> Result<(), Fault> {
        let (rows, columns) = self.totals.split_at(self.size.height());
        let tiles = self.fleet.tiles();
        let sum = |totals: &[Option<usize>], unknown| {
            totals.iter().map(|total| total.unwrap_or(unknown)).sum::<usize>()
        };
        let fault =
            |lines, verb, sum| Err(Fault::FleetSum { lines, verb, sum, fleet: self.fleet.clone() });
        match (self.totals.contains(&None), sum(rows, 0), sum(columns, 0)) {
            (false, rows, columns) if rows != columns => Err(Fault::Sums(rows, columns, tiles)),
            (false, both, _) if both != tiles => {
                fault("rows and of the columns", "add up to", both)
            }
            _ => [("rows", rows, self.size.width()), ("columns", columns, self.size.height())]
                .into_iter()
                .try_for_each(|(lines, totals, length)| {
                    match (sum(totals, 0), sum(totals, length)) {
                        (least, _) if least > tiles => fault(lines, "add up to", least),
                        (_, most) if most < tiles => fault(lines, "allow at most", most),
                        _ => Ok(()),
                    }
                }),
        }
    }

    /// The place of a line's total.
    fn index(&self, line: Line) -> usize {
        match line {
            Line::Row(row) => row,
            Line::Column(column) => self.size.height() + column,
        }
    }
}

impl Puzzle {
    /// The size of the grid.
    pub fn size(&self) -> Size {
        self.0.size
    }

    /// The fleet, the longest ship first.
    pub fn fleet(&self) -> &Fleet {
        &self.0.fleet
    }

    /// What is shown on `tile`. Nothing is known of one that is off the grid.
    pub fn sign(&self, tile: Tile) -> Sign {
        self.size().tile(tile.column(), tile.row()).map_or(Sign::Unknown, |it| self.0.sign(it))
    }

    /// The number of ship tiles in `line`, if the grid has it and that is given.
    pub fn total(&self, line: Line) -> Option<usize> {
        self.size().lines().find(|&own| own == line).and_then(|line| self.0.total(line))
    }

    /// Its clues.
    pub(crate) fn clues(&self) -> &Clues {
        &self.0
    }

    /// Tells whether a `grid` has its totals and its shown tiles.
    pub(crate) fn agrees_with(&self, grid: Grid) -> bool {
        let (own, of_grid) = (&self.0, Self::of_totals(grid, self.fleet()).0);
        grid.marks().within(own.shown().tiles()) == own.shown()
            && own
                .totals
                .iter()
                .zip(&of_grid.totals)
                .all(|(own, other)| own.is_none() || own == other)
    }

    /// The puzzle that has every total of `solution`, and no tile shown.
    pub(super) fn of_totals(solution: Grid, fleet: &Fleet) -> Self {
        let mut clues = Clues::new(solution.size, fleet);
        for line in solution.size.lines() {
            clues.set_total(line, Some((solution.ships & Tiles::of_line(line, clues.size)).len()));
        }
        Self(clues)
    }
}
