//! The way that a ship faces.

use std::fmt;
use std::str::FromStr;

use super::Error;
use super::error::Fault;

/// The way that a ship's head points. Its body lies the opposite way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(any(test, target_family = "wasm"), derive(serde::Serialize, serde::Deserialize))]
pub enum Direction {
    /// Towards row 1.
    North,
    /// Towards the last column.
    East,
    /// Towards the last row.
    South,
    /// Towards column A.
    West,
}

impl Direction {
    /// The four directions, clockwise.
    pub(crate) const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// The direction that points the other way.
    pub(crate) const fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % Self::ALL.len()]
    }

    /// The name of the board's edge that lies this way.
    pub(super) const fn edge(self) -> &'static str {
        ["top", "right", "bottom", "left"][self as usize]
    }

    /// The letter that stands for the direction in a board file.
    const fn letter(self) -> &'static str {
        ["N", "E", "S", "W"][self as usize]
    }
}

impl FromStr for Direction {
    type Err = Error;

    /// Reads `N`, `E`, `S` or `W`, in either case.
    fn from_str(text: &str) -> Result<Self, Error> {
        let found = Self::ALL.into_iter().find(|way| way.letter().eq_ignore_ascii_case(text));
        found.ok_or_else(|| Fault::Direction(text.to_owned()).into())
    }
}

impl fmt::Display for Direction {
    /// Writes `N`, `E`, `S` or `W`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.letter())
    }
}
