//! The cursor on a board, which moves by the arrows, by the mouse, or to a coordinate that is typed.

use crate::battleships::{Cell, Size};
use crate::tui::kit::{Context, Key, Keys, Step, round_step};

/// The one capital that starts no coordinate. No board has that column, and it quits everywhere.
const QUIT: char = 'Q';

/// The cursor.
pub(super) struct Cursor {
    cell: Cell,
    size: Size,
    /// The coordinate that is being typed: a capital, and up to two digits.
    typed: String,
}

/// A move of the cursor.
#[derive(Clone, Copy)]
pub(crate) enum Aim {
    Step(Step),
    Point(Cell),
    /// One character of a coordinate.
    Type(char),
}

impl Cursor {
    /// Starts at `cell` of a board.
    pub(super) fn at(cell: Cell, size: Size) -> Self {
        Self { cell, size, typed: String::new() }
    }

    /// Starts in the middle of a board.
    pub(super) fn centred(size: Size) -> Self {
        Self::at(Cell::at((size.width() - 1) / 2, (size.height() - 1) / 2), size)
    }

    /// Where it is.
    pub(super) fn cell(&self) -> Cell {
        self.cell
    }

    /// The keys that move it. They come first, so that a row's digits are not commands.
    pub(super) fn keys<A: Clone + 'static>(
        &self,
        verb: &str,
        action: impl Fn(Aim) -> A + 'static,
    ) -> Keys<A> {
        let takes_digit = self.takes_digit();
        let aim = move |key: Key| match key {
            Key::Char(letter @ 'A'..='Z') if letter != QUIT => Some(Aim::Type(letter)),
            Key::Char(digit @ '0'..='9') if takes_digit => Some(Aim::Type(digit)),
            _ => key.step().map(Aim::Step),
        };
        Keys::new().family("←↓↑→ or B4", verb, move |key| aim(key).map(&action))
    }

    /// Moves, and tells the player of a coordinate that is off the board.
    pub(super) fn aim(&mut self, aim: Aim, cx: &mut Context) {
        if !matches!(aim, Aim::Type('0'..='9')) {
            self.typed.clear();
        }
        match aim {
            Aim::Step(Step { x, y }) => {
                let column = round_step(self.cell.column(), x, self.size.width());
                self.cell = Cell::at(column, round_step(self.cell.row(), y, self.size.height()));
            }
            Aim::Point(cell) => self.cell = cell,
            Aim::Type(character) => {
                self.typed.push(character);
                self.cell = cx.granted(self.meant()).unwrap_or(self.cell);
            }
        }
    }

    /// Ends any typing, and gives the tile that a command is for: the one `clicked`, or else its own.
    /// After a coordinate that is off the board there is none, as the cursor isn't where it was meant.
    pub(super) fn settle(&mut self, clicked: Option<Cell>) -> Result<Cell, String> {
        let meant = clicked.map_or_else(|| self.meant(), Ok);
        self.typed.clear();
        meant.inspect(|&cell| self.cell = cell)
    }

    /// The tile that what is typed stands for so far. A letter alone keeps the row.
    fn meant(&self) -> Result<Cell, String> {
        let Self { cell, size, typed } = self;
        match typed.len() {
            0 => Ok(*cell),
            1 => Cell::parse(&format!("{typed}{}", cell.row() + 1), *size).map_err(|_| {
                let last = size.last_cell().letter();
                format!("There is no column {typed}: they run from A to {last}. Commands are small letters.")
            }),
            _ => Cell::parse(typed, *size).map_err(|error| error.to_string()),
        }
    }

    /// Tells whether a digit would be part of the coordinate. No row from 2 to 9 has a second.
    fn takes_digit(&self) -> bool {
        match self.typed.as_bytes() {
            [_] | [_, b'1'] => true,
            [_, _] => self.meant().is_err(),
            _ => false,
        }
    }
}
