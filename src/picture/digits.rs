//! A board as the `robots` program prints it: a symbol for each tile, in colour on a terminal.

use std::io::{self, Write};

use crate::files::console;
use crate::robots::{Board, Colour};

/// What follows the newline of a board's last row.
const BOARD_END: &[u8] = b"\n\n";
/// The escape code's parameters for each colour. White is the terminal's default colour, so that
/// it shows on a light background.
const STYLES: [&str; Colour::COUNT] = [
    "39", "31", "32", "34", "33", "35", "36", "90", "91", "92", "94", "93", "95", "96", "38;5;208",
    "38;5;130",
];

/// Whether symbols are printed in their colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ColourMode {
    Plain,
    Coloured,
}

impl ColourMode {
    /// What standard output wants.
    pub(crate) fn of_standard_output() -> Self {
        if console::wants_colour() { Self::Coloured } else { Self::Plain }
    }
}

/// How many bytes [`write_digits`] writes without colour.
pub(crate) fn digits_len(board: &Board) -> usize {
    board.rows() * (board.columns() + 1) + BOARD_END.len()
}

/// Writes a line for each row of `board`, then two empty lines.
pub(crate) fn write_digits(
    board: &Board,
    colour_mode: ColourMode,
    mut out: impl Write,
) -> io::Result<()> {
    let mut line = Vec::new();
    for tiles in board.lines() {
        line.clear();
        match colour_mode {
            ColourMode::Plain => line.extend(tiles.iter().map(|tile| tile.ascii())),
            ColourMode::Coloured => spell_in_colour(tiles, &mut line),
        }
        line.push(b'\n');
        out.write_all(&line)?;
    }
    out.write_all(BOARD_END)
}

/// Adds a row of tiles to `line`, with an escape code wherever the colour changes. The row starts
/// and ends in the default colour.
fn spell_in_colour(tiles: &[Colour], line: &mut Vec<u8>) {
    let mut current = Colour::WHITE;
    let mut switch_to = |colour: Colour, line: &mut Vec<u8>| {
        if colour != current {
            line.extend(["\x1b[", STYLES[colour.index()], "m"].into_iter().flat_map(str::bytes));
            current = colour;
        }
    };
    for &tile in tiles {
        switch_to(tile, line);
        line.push(tile.ascii());
    }
    switch_to(Colour::WHITE, line);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::robots::{Setup, World};

    #[test]
    fn a_board_is_its_rows_then_two_empty_lines() {
        let setup = Setup::painters().with_rows(2).unwrap().with_columns(4).unwrap().with_seed(1);
        let world = World::new(&setup).unwrap();
        let written = |colour_mode| {
            let mut bytes = Vec::new();
            write_digits(world.board(), colour_mode, &mut bytes).unwrap();
            String::from_utf8(bytes).unwrap()
        };
        assert_eq!(written(ColourMode::Plain), "4324\n2431\n\n\n");
        assert_eq!(written(ColourMode::Plain).len(), digits_len(world.board()));
        assert_eq!(
            written(ColourMode::Coloured).replace('\x1b', ""),
            "[34m4[32m3[31m2[34m4[39m\n[31m2[34m4[32m3[39m1\n\n\n"
        );
    }
}
