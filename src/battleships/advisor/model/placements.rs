//! Every place where a ship of one fleet can lie on one board, numbered.

use std::ops::Range;

use crate::battleships::advisor::lines::{Lines, Placement, Spot};
use crate::battleships::{Board, CellSet, Fleet, Size};

/// The ships of one length.
#[derive(Clone, Debug)]
pub(super) struct Length {
    pub(super) tiles: usize,
    pub(super) ships: usize,
    /// The numbers of its placements.
    pub(super) numbers: Range<usize>,
}

/// The placements of a fleet.
#[derive(Debug)]
pub(super) struct Placements {
    pub(super) size: Size,
    /// The fleet's lengths, the shortest first.
    pub(super) lengths: Vec<Length>,
    /// Each placement, by its number.
    pub(super) all: Vec<Placement>,
    /// Each placement's number, by its length and then its start.
    numbers: Vec<u16>,
}

impl Placements {
    /// Lists them.
    pub(super) fn new(size: Size, fleet: &Fleet) -> Self {
        let (mut lengths, mut all) = (Vec::new(), Vec::new());
        for tiles in (1..=Size::MAX_SIDE).filter(|&tiles| fleet.ships_of(tiles) > 0) {
            let first = all.len();
            all.extend(Lines::from(size.cells()).starts(tiles).placements(tiles));
            lengths.push(Length { tiles, ships: fleet.ships_of(tiles), numbers: first..all.len() });
        }
        let mut numbers = vec![0; Size::MAX_SIDE * Spot::COUNT];
        (0..).zip(&all).for_each(|(number, &ship)| numbers[slot(ship)] = number);
        Self { size, lengths, all, numbers }
    }

    /// Tells whether they are those of this board and these ships.
    pub(super) fn are_of(&self, size: Size, fleet: &Fleet) -> bool {
        self.size == size
            && self.lengths.iter().all(|length| fleet.ships_of(length.tiles) == length.ships)
            && self.lengths.iter().map(|it| it.ships).sum::<usize>() == fleet.lengths().len()
    }

    /// The number of one of them.
    #[inline(always)]
    pub(super) fn number(&self, ship: Placement) -> usize {
        self.numbers[slot(ship)].into()
    }

    /// The place among the lengths of the one with so many `tiles`.
    pub(super) fn rank(&self, tiles: usize) -> usize {
        self.lengths.partition_point(|length| length.tiles < tiles)
    }
}

/// Where a placement's number is kept.
#[inline(always)]
fn slot(ship: Placement) -> usize {
    (ship.length() - 1) * Spot::COUNT + ship.start().index()
}

/// Where the ship on a `hull` lies.
pub(in crate::battleships::advisor) fn placement_on(hull: CellSet) -> Placement {
    let start = hull.iter().next().map(Spot::from).unwrap_or_default();
    let is_upright = hull.iter().any(|cell| cell.row() != start.line());
    Placement::new(if is_upright { start.crossing() } else { start }, hull.len())
}

/// Where each ship of a board lies.
pub(super) fn layout_of(board: &Board) -> Vec<Placement> {
    board.ships().iter().map(|ship| placement_on(ship.cells())).collect()
}

/// How many pairs of the ships of a `layout` share an edge or a corner.
pub(super) fn touching_pairs(layout: &[Placement]) -> usize {
    let touches = |(place, ship): (usize, &Placement)| {
        let around = ship.surroundings();
        layout[..place].iter().filter(|&&other| around.meets(other)).count()
    };
    layout.iter().enumerate().map(touches).sum()
}
