//! A board as a front end draws it. A tile goes by its place, counted row by row.

use serde::Serialize;

use crate::battleships::{Cell, CellSet, History, Missile, Size};
use crate::play::Invalid;
use crate::play::battleships::heat::Heat;

/// The water, the shots at it, and the ships that can be seen.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Chart {
    pub width: usize,
    pub height: usize,
    pub tiles: Vec<Tile>,
    pub hulls: Vec<Hull>,
}

/// One tile.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Tile {
    pub name: String,
    pub state: TileState,
    /// Whether a ship can be seen on it.
    pub has_ship: bool,
    /// The ship that a hit on it named.
    pub tag: Option<String>,
}

/// What is known of a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum TileState {
    Open,
    Miss,
    Hit,
    Sunk,
    /// No ship can be there, so close to another.
    Clear,
}

/// A ship whose place is known, from its left or top tile.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Hull {
    pub column: usize,
    pub row: usize,
    pub length: usize,
    pub lies_across: bool,
    pub is_sunk: bool,
}

impl Chart {
    /// Charts a history in which no ship can be seen.
    pub(in crate::app) fn open_water(history: &History) -> Self {
        Self::new(history, &[], CellSet::EMPTY, CellSet::EMPTY)
    }

    /// Charts a history with the `hulls` that can be seen, the `sunk` hits and the `cleared` water.
    pub(super) fn new(
        history: &History,
        hulls: &[CellSet],
        sunk: CellSet,
        cleared: CellSet,
    ) -> Self {
        let (size, hits) = (history.size(), history.hits());
        let hull_at = |cell| hulls.iter().find(|hull| hull.contains(cell));
        let is_sunk =
            |cell| sunk.contains(cell) || hull_at(cell).is_some_and(|it| it.is_subset(hits));
        let state = |cell| match hits.contains(cell) {
            true if is_sunk(cell) => TileState::Sunk,
            true => TileState::Hit,
            false if history.misses().contains(cell) => TileState::Miss,
            false if cleared.contains(cell) => TileState::Clear,
            false => TileState::Open,
        };
        let tile = |cell: Cell| Tile {
            name: cell.to_string(),
            state: state(cell),
            has_ship: hull_at(cell).is_some(),
            tag: history.name_at(cell).map(|name| name.to_string()),
        };
        let hull = |&tiles: &CellSet| {
            let first = tiles.iter().next()?;
            let (column, row, length) = (first.column(), first.row(), tiles.len());
            let lies_across = tiles.iter().all(|cell| cell.row() == row);
            Some(Hull { column, row, length, lies_across, is_sunk: tiles.is_subset(hits) })
        };
        Self {
            width: size.width(),
            height: size.height(),
            tiles: size.cells().iter().map(tile).collect(),
            hulls: hulls.iter().filter_map(hull).collect(),
        }
    }
}

/// The places of some tiles.
pub(super) fn places(tiles: CellSet, size: Size) -> Vec<usize> {
    tiles.iter().map(|cell| cell.row() * size.width() + cell.column()).collect()
}

/// The names of some tiles, with spaces between.
pub(super) fn names(tiles: CellSet) -> String {
    Vec::from_iter(tiles.iter().map(|cell| cell.to_string())).join(" ")
}

/// The tile at a place.
pub(super) fn cell_at(place: usize, size: Size) -> Result<Cell, Invalid> {
    Ok(size.cells().iter().nth(place).ok_or("That tile is off the board.")?)
}

/// The chance of a ship on each tile.
pub(super) fn chances(heat: &Heat, size: Size) -> Vec<f64> {
    size.cells().iter().map(|cell| heat.chance(cell)).collect()
}

/// For each target, the tiles that `missile` would cover.
pub(super) fn footprints(missile: Missile, size: Size) -> Vec<Vec<usize>> {
    size.cells().iter().map(|target| places(missile.footprint(target, size), size)).collect()
}
