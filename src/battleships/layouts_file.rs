//! A file of layouts: a line of JSON for each, which has the tiles of every ship under `ships`.

use serde::Deserialize;
use serde_json::error::Category;

use super::error::Fault;
use super::{
    Board, BoardBuilder, Cell, CellSet, Error, FileError, Fleet, Rules, Size, likely_cause,
};
use crate::support::text::{filled_lines, normalise};

/// One line. Any other key, such as a log's `targets`, is passed over.
#[derive(Debug, Deserialize)]
struct Line {
    ships: Vec<Vec<String>>,
}

/// Reads the layouts of a `fleet` on a board of `size`, under `rules`. Each board has its ships in
/// the fleet's order.
pub(crate) fn parse_layouts(
    text: &str,
    size: Size,
    fleet: &Fleet,
    rules: Rules,
) -> Result<Vec<Board>, FileError> {
    let text = normalise(text);
    let parse = |(number, line): (usize, &str)| {
        board_of(line, size, fleet, rules).map_err(|error| {
            FileError::new(Some(number), error, likely_cause::of_layout(&text, line))
        })
    };
    let boards: Vec<Board> = filled_lines(&text).map(parse).collect::<Result<_, _>>()?;
    if boards.is_empty() {
        Err(FileError::new(None, Fault::NoLayouts.into(), None))
    } else {
        Ok(boards)
    }
}

/// Reads one `line`.
fn board_of(line: &str, size: Size, fleet: &Fleet, rules: Rules) -> Result<Board, Error> {
    let Line { ships } = serde_json::from_str(line).map_err(|error| {
        Fault::NotALayout(match error.classify() {
            Category::Eof => "the line ends too soon".to_owned(),
            Category::Data => "the line has no list of ships and their tiles".to_owned(),
            _ => format!("the line isn't JSON from column {} on", error.column()),
        })
    })?;
    // Laying the ships in the line's own order first has a fault name each by its place there.
    let mut written = BoardBuilder::with_rules(size, rules);
    for (number, tiles) in (1..).zip(&ships) {
        let name = format!("ship {number}");
        written.place_on(cells_of(tiles, size, &name)?, &name)?;
    }
    let written = written.build()?;
    if written.fleet().longest_first() != fleet.longest_first() {
        return Err(Fault::OtherFleet { found: written.fleet(), wanted: fleet.clone() }.into());
    }
    Ok(written.in_order_of(fleet))
}

/// Reads the `tiles` of the ship called `name`.
fn cells_of(tiles: &[String], size: Size, name: &str) -> Result<CellSet, Error> {
    let mut cells = CellSet::EMPTY;
    for tile in tiles {
        let cell = Cell::parse_dashed(tile, size)?;
        if cells.contains(cell) {
            return Err(Fault::TileTwice { ship: name.to_owned(), cell }.into());
        }
        cells.insert(cell);
    }
    Ok(cells)
}
