//! What the rating of targets knows of a missile: how far it reaches along a row and a column.

use crate::battleships::advisor::lines::Axis;
use crate::battleships::{Cell, Missile, Size};

/// How many missiles after the loaded one bear on its target.
pub(crate) const LOOKAHEAD: usize = 5;

/// For each axis, the most tiles of one ship that a missile covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Shape([usize; 2]);

impl Shape {
    /// The shape of a single, which also stands for no missile.
    pub(super) const SINGLE: Self = Self([1, 1]);

    /// Measures `missile` in the middle of a board.
    pub(super) fn of(missile: Missile, size: Size) -> Self {
        let middle = Cell::at(size.width() / 2, size.height() / 2);
        let covered = missile.footprint(middle, size).iter();
        let in_row = covered.clone().filter(|cell| cell.row() == middle.row()).count();
        Self([in_row, covered.filter(|cell| cell.column() == middle.column()).count()])
    }

    /// The most tiles that it covers along `axis`.
    #[inline(always)]
    pub(super) fn along(self, axis: Axis) -> usize {
        self.0[axis as usize]
    }

    /// Tells whether it covers one tile.
    pub(super) fn is_single(self) -> bool {
        self == Self::SINGLE
    }

    /// Tells whether its tiles are all in one line.
    pub(super) fn is_line(self) -> bool {
        self.0.contains(&1)
    }
}

/// The missiles that follow the loaded one.
#[derive(Clone, Copy, Debug)]
pub(super) struct Upcoming {
    pub(super) next: Shape,
    /// The first two area missiles within sight.
    pub(super) areas: [Shape; 2],
}

impl Upcoming {
    /// Reads the missiles `after` the loaded one.
    pub(super) fn new(after: &[Missile], size: Size) -> Self {
        let shapes = after.iter().take(LOOKAHEAD).map(|&missile| Shape::of(missile, size));
        let mut areas = shapes.clone().filter(|shape| !shape.is_single());
        Self {
            next: shapes.clone().next().unwrap_or(Shape::SINGLE),
            areas: [areas.next(), areas.next()].map(|shape| shape.unwrap_or(Shape::SINGLE)),
        }
    }
}
