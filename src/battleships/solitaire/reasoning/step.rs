//! One step of an explanation: what it marks, by which technique, and why.

use crate::Level;
use crate::battleships::solitaire::marks::Marks;
use crate::battleships::solitaire::tile::Tile;
use crate::battleships::solitaire::tiles::Tiles;

/// A way of finding what a tile holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, serde::Serialize)]
#[cfg_attr(any(test, target_family = "wasm"), derive(serde::Deserialize))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Technique {
    /// A shown part's shape tells about the tiles round it.
    Shape,
    /// Ships don't touch at a corner.
    Corners,
    /// A line has its total, so the rest is water.
    FullLine,
    /// A line needs every tile that is open.
    NeededLine,
    /// A run is as long as any ship that is still to find, so it ends there.
    LongestShip,
    /// The ships of one length have so few places that they cover or touch a tile in any case.
    FewPlaces,
    /// Every ship that fits over a ship tile covers or touches another tile.
    Extension,
    /// No ship that is still to find fits on a tile.
    NoFit,
    /// The other mark leads to a contradiction in two rounds of easy steps.
    Contradiction,
    /// It leads to one by a longer way.
    LongContradiction,
    /// No argument was found, so the tile is taken from the solution.
    Search,
}

impl Technique {
    /// The easiest level that uses it, if any does.
    pub fn level(self) -> Option<Level> {
        match self {
            _ if self <= Self::LongestShip => Some(Level::Easy),
            _ if self <= Self::NoFit => Some(Level::Medium),
            _ => (self == Self::Contradiction).then_some(Level::Hard),
        }
    }
}

/// One step towards a solution.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(any(test, target_family = "wasm"), derive(serde::Serialize, serde::Deserialize))]
pub struct Step {
    pub(super) technique: Technique,
    pub(super) marks: Marks,
    /// Where to look for it, in a sentence and as tiles.
    pub(crate) pointer: String,
    pub(crate) focus: Tiles,
    pub(super) text: String,
}

impl Step {
    /// The technique.
    pub fn technique(&self) -> Technique {
        self.technique
    }

    /// The tiles that it shows to be parts of ships.
    pub fn ship(&self) -> impl Iterator<Item = Tile> + use<> {
        self.marks.ship.iter()
    }

    /// The tiles that it shows to be water.
    pub fn water(&self) -> impl Iterator<Item = Tile> + use<> {
        self.marks.water.iter()
    }

    /// The argument, in whole sentences.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Its new marks.
    pub(crate) fn marks(&self) -> Marks {
        self.marks
    }
}
