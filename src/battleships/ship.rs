//! A named ship, and the tiles that follow from its head, direction and length.

use super::error::{Fault, Overhang};
use super::{Cell, CellSet, Direction, Error, Size};
use crate::support::text::{LINE_ENDS, plain_spaces};

/// The names of ships that nobody has named. What a seed's board is called rests on them.
pub(super) const NAMES: [&str; 24] = [
    "Albatross",
    "Barnacle",
    "Cormorant",
    "Dunlin",
    "Eider",
    "Fulmar",
    "Gannet",
    "Heron",
    "Ibis",
    "Jackdaw",
    "Kittiwake",
    "Limpet",
    "Merlin",
    "Narwhal",
    "Otter",
    "Petrel",
    "Razorbill",
    "Sandpiper",
    "Tern",
    "Urchin",
    "Vole",
    "Walrus",
    "Whimbrel",
    "Yellowfin",
];

/// A ship that lies wholly on its board. [`BoardBuilder`](super::BoardBuilder) makes them.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(any(test, target_family = "wasm"), derive(serde::Serialize, serde::Deserialize))]
pub struct Ship {
    head: Cell,
    facing: Direction,
    cells: CellSet,
    name: String,
}

impl Ship {
    /// Lays a ship on a board of `size`, with its body behind its head.
    pub(super) fn new(
        head: Cell,
        facing: Direction,
        length: usize,
        name: &str,
        size: Size,
    ) -> Result<Self, Error> {
        let head = head.fitting(size)?;
        if length == 0 {
            return Err(Fault::Length(length.to_string(), size.longest_side()).into());
        }
        let name = checked_name(name)?;
        let cells = Self::body(head, facing, length) & size.cells();
        if cells.len() < length {
            return Err(Fault::Overhang(Overhang { name, head, facing, length, size }).into());
        }
        Ok(Self { head, facing, cells, name })
    }

    /// The cells that a ship would lie on, as far as the largest board has them.
    pub(crate) fn body(head: Cell, facing: Direction, length: usize) -> CellSet {
        (0..length).map_while(|distance| head.step(facing.opposite(), distance)).collect()
    }

    /// The tile at the front.
    pub fn head(&self) -> Cell {
        self.head
    }

    /// The way that the head points.
    pub fn facing(&self) -> Direction {
        self.facing
    }

    /// The number of tiles, the head included.
    pub fn length(&self) -> usize {
        self.cells.len()
    }

    /// The tiles that the ship lies on.
    pub fn cells(&self) -> CellSet {
        self.cells
    }

    /// The name, as its author wrote it. It may hold control characters.
    pub fn name(&self) -> &str {
        &self.name
    }
}

/// The name of the ship with this `number`. A fleet that runs out of `names` goes round again, with a
/// number after each.
pub(super) fn numbered_name(names: &[&str], number: usize) -> String {
    match (names[number % names.len()], number / names.len()) {
        (name, 0) => name.to_owned(),
        (name, round) => format!("{name} {}", round + 1),
    }
}

/// Gives a name as it would read back from a board file: on one line, with plain spaces.
fn checked_name(name: &str) -> Result<String, Fault> {
    if name.contains(LINE_ENDS) {
        return Err(Fault::NameBreak);
    }
    match plain_spaces(name).replace('\t', " ").trim() {
        "" => Err(Fault::Missing("name")),
        name => Ok(name.to_owned()),
    }
}
