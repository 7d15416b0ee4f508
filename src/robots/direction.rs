//! The way that a robot faces, and how it turns.

use std::fmt;

/// The way that a robot faces, numbered as in the brief.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(any(test, target_family = "wasm"), derive(serde::Serialize, serde::Deserialize))]
pub enum Direction {
    /// Up, towards row 0.
    North = 1,
    /// Right, towards the last column.
    East,
    /// Down, towards the last row.
    South,
    /// Left, towards column 0.
    West,
}

/// A turn on the spot. Its number is the quarter turns that it makes clockwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(any(test, target_family = "wasm"), derive(serde::Serialize, serde::Deserialize))]
pub(super) enum Rotation {
    Straight = 0,
    Right,
    Back,
    Left,
}

impl Direction {
    /// The four directions, clockwise.
    pub(crate) const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// The direction's place in [`Direction::ALL`].
    pub(crate) const fn index(self) -> usize {
        self as usize - Self::North as usize
    }

    /// The direction faced after `rotation`.
    pub(super) const fn turned(self, rotation: Rotation) -> Self {
        Self::ALL[(self.index() + rotation as usize) % Self::ALL.len()]
    }

    /// The direction faced before `rotation`.
    pub(super) const fn unturned(self, rotation: Rotation) -> Self {
        Self::ALL[(self.index() + Self::ALL.len() - rotation as usize) % Self::ALL.len()]
    }

    /// What a step this way adds to the column and to the row.
    pub(crate) const fn offset(self) -> (isize, isize) {
        [(0, -1), (1, 0), (0, 1), (-1, 0)][self.index()]
    }
}

impl fmt::Display for Direction {
    /// Writes `north`, `east`, `south` or `west`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["north", "east", "south", "west"][self.index()])
    }
}
