//! A chart's tiles as cells, which is how the cursor and the drawing have them.

use crate::app::views::{Chart, Hull};
use crate::battleships::{Cell, CellSet, Direction, Ship, Size};

/// The size of a chart.
pub(super) fn size(chart: &Chart) -> Size {
    Size::new(chart.width, chart.height).expect("a chart is of a board")
}

/// The place of a cell among a chart's tiles.
pub(super) fn place(chart: &Chart, cell: Cell) -> usize {
    cell.row() * chart.width + cell.column()
}

/// The cell at a place.
pub(super) fn cell(chart: &Chart, place: usize) -> Cell {
    Cell::at(place % chart.width, place / chart.width)
}

/// The cells at some places.
pub(super) fn cells(chart: &Chart, places: &[usize]) -> CellSet {
    places.iter().map(|&place| cell(chart, place)).collect()
}

/// The cells of a ship.
pub(super) fn hull(hull: &Hull) -> CellSet {
    let facing = if hull.lies_across { Direction::West } else { Direction::North };
    Ship::body(Cell::at(hull.column, hull.row), facing, hull.length)
}
