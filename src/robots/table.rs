//! What a robot does on each colour. Painters and ants differ only in this table.

use super::direction::Rotation;
use super::{Colour, Rule};

/// How the brief's painters turn on white, red, green and blue: by 90°, 180°, 270° and not at all.
const PAINTER_ROTATIONS: [Rotation; 4] =
    [Rotation::Right, Rotation::Back, Rotation::Left, Rotation::Straight];

/// A rotation and a new colour for each colour of tile.
#[derive(Clone, Debug)]
pub(super) struct Table {
    rotations: [Rotation; Colour::COUNT],
    /// The new colours, for each colour of can that a robot may carry.
    paints: [[Colour; Colour::COUNT]; Colour::PAINTS.len()],
}

impl Table {
    /// Makes the table of ants that follow `rule`, or without one that of the brief's painters.
    pub(super) fn new(rule: Option<Rule>) -> Self {
        match rule {
            None => Self::from_parts(&PAINTER_ROTATIONS, |can, _| can),
            Some(rule) => Self::from_parts(rule.rotations(), |_, tile_colour| {
                Colour::wrapping((tile_colour + 1) % rule.colours())
            }),
        }
    }

    /// Fills a table from the rotations in use and from `paint`, which takes a can and the index of
    /// the tile's colour.
    fn from_parts(rotations: &[Rotation], paint: impl Fn(Colour, usize) -> Colour) -> Self {
        Self {
            rotations: std::array::from_fn(|tile_colour| rotations[tile_colour % rotations.len()]),
            paints: Colour::PAINTS
                .map(|can| std::array::from_fn(|tile_colour| paint(can, tile_colour))),
        }
    }

    /// How a robot turns on `tile_colour`.
    pub(super) fn rotation(&self, tile_colour: Colour) -> Rotation {
        self.rotations[tile_colour.index()]
    }

    /// What a robot that carries `can` paints over `tile_colour`.
    pub(super) fn paint(&self, can: Colour, tile_colour: Colour) -> Colour {
        self.paints[can.index()][tile_colour.index()]
    }
}
