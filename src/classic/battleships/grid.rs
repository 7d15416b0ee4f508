//! Drawing the board with its axes, in the brief's characters and colours.

use std::fmt;

use crate::battleships::{BoardBuilder, Cell, CellSet, Game, Size};

/// The brief's colour for a tile that hasn't been shot.
const BLUE: &str = "\x1b[1;34m";
/// The brief's colour for a miss.
const RED: &str = "\x1b[0;31m";
/// The brief's colour for a hit.
const GREEN: &str = "\x1b[0;32m";
/// The brief's colour for a ship that a debug build shows.
const MAGENTA: &str = "\x1b[1;35m";
/// The code that ends a colour.
const RESET: &str = "\x1b[0m";

/// How tiles are drawn.
#[derive(Clone, Copy, Debug)]
pub(super) struct Style {
    /// Whether escape codes may be printed.
    pub(super) colour: bool,
    /// Whether ships show before they are hit.
    pub(super) reveal: bool,
}

/// A board as it is to be printed.
#[derive(Debug)]
pub(super) struct Grid {
    size: Size,
    ships: CellSet,
    /// The cells that have been shot, unless this is a fleet that is still being placed.
    shot: Option<CellSet>,
    style: Style,
}

impl Grid {
    /// The board as the player of `game` sees it.
    pub(super) fn of_game(game: &Game, style: Style) -> Self {
        let board = game.board();
        Self {
            size: board.size(),
            ships: board.occupied(),
            shot: Some(game.history().shot()),
            style,
        }
    }

    /// The ships placed so far, on blank water.
    pub(super) fn of_fleet(builder: &BoardBuilder, style: Style) -> Self {
        Self { size: builder.size(), ships: builder.occupied(), shot: None, style }
    }

    /// The character and the colour of a tile.
    fn tile(&self, cell: Cell) -> (char, Option<&'static str>) {
        match (self.ships.contains(cell), self.shot.map(|shot| shot.contains(cell))) {
            (true, Some(true) | None) => ('0', Some(GREEN)),
            (false, Some(true)) => ('X', Some(RED)),
            (false, None) => (' ', None),
            (true, Some(false)) if self.style.reveal => {
                (if self.style.colour { '#' } else { '@' }, Some(MAGENTA))
            }
            (_, Some(false)) => ('#', Some(BLUE)),
        }
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let width = self.size.width();
        write!(f, ":) ||")?;
        (0..width).try_for_each(|column| write!(f, " {} |", Cell::at(column, 0).letter()))?;
        writeln!(f, "\n---++{}", "===+".repeat(width))?;
        for (number, row) in (1..).zip(self.size.rows()) {
            write!(f, "{number:>2} ||")?;
            for cell in row {
                match self.tile(cell) {
                    (mark, Some(code)) if self.style.colour => write!(f, " {code}{mark}{RESET} |")?,
                    (mark, _) => write!(f, " {mark} |")?,
                }
            }
            writeln!(f, "\n---++{}", "---+".repeat(width))?;
        }
        Ok(())
    }
}
