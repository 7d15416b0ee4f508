//! A board as a page draws it. A tile goes by its place, counted row by row.

use parlour::battleships::{Cell, CellSet, History, Size};
use parlour::internal::browser::play::battleships::heat::Heat;
use parlour::internal::browser::play::battleships::waters::Vessel;
use parlour::internal::browser::text::visible;
use serde::Serialize;
use tsify::Tsify;

use crate::host::Fault;

/// The water, the shots at it, and the ships that can be seen.
#[derive(Serialize, Tsify)]
pub(super) struct Chart {
    width: usize,
    height: usize,
    tiles: Vec<Tile>,
    hulls: Vec<Hull>,
}

/// One tile.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Tile {
    name: String,
    state: TileState,
    /// Whether a ship can be seen on it.
    has_ship: bool,
    /// The ship that a hit on it named.
    tag: Option<String>,
}

/// What is known of a tile.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
enum TileState {
    Open,
    Miss,
    Hit,
    Sunk,
    /// No ship can be there, so close to another.
    Clear,
}

/// A ship whose place is known, from its left or top tile.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Hull {
    column: usize,
    row: usize,
    length: usize,
    lies_across: bool,
    is_sunk: bool,
}

/// A ship in a list.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(super) struct ShipView {
    pub(super) name: String,
    pub(super) tag: String,
    pub(super) length: usize,
    pub(super) is_sunk: bool,
}

impl Chart {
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
        Self {
            width: size.width(),
            height: size.height(),
            tiles: size.cells().iter().map(tile).collect(),
            hulls: hulls.iter().filter_map(|&hull| Hull::of(hull, hull.is_subset(hits))).collect(),
        }
    }
}

impl Hull {
    /// Describes the ship on these tiles.
    fn of(tiles: CellSet, is_sunk: bool) -> Option<Self> {
        let first = tiles.iter().next()?;
        let lies_across = tiles.iter().all(|cell| cell.row() == first.row());
        Some(Self {
            column: first.column(),
            row: first.row(),
            length: tiles.len(),
            lies_across,
            is_sunk,
        })
    }
}

impl ShipView {
    /// Describes a ship.
    pub(super) fn of(ship: &Vessel) -> Self {
        let (name, tag) = (visible(&ship.name), ship.tag.to_string());
        Self { name, tag, length: ship.length(), is_sunk: ship.is_sunk }
    }
}

/// The places of some tiles.
pub(super) fn places(tiles: CellSet, size: Size) -> Vec<usize> {
    tiles.iter().map(|cell| cell.row() * size.width() + cell.column()).collect()
}

/// The tile at a place.
pub(super) fn cell_at(place: usize, size: Size) -> Result<Cell, Fault> {
    Ok(size.cells().iter().nth(place).ok_or("That tile is off the board.")?)
}

/// The chance of a ship on each tile.
pub(super) fn chances(heat: &Heat, size: Size) -> Vec<f64> {
    size.cells().iter().map(|cell| heat.chance(cell)).collect()
}
