//! What one missile, or one salvo, showed the player who fired it.

use super::{Cell, CellSet, ShipName};

/// What one missile or salvo showed: the state of every cell under it, and the ships that it
/// finished.
///
/// ```
/// use parlour::battleships::{Cell, CellSet, Report, Size};
///
/// // "Hit on the first ship of length 3", and "Hit and sunk".
/// let cell = Cell::parse("C4", Size::STANDARD)?;
/// let hit = Report::new(cell.into(), CellSet::EMPTY, &[]);
/// assert_eq!(hit.clone().with_name(cell, "3a".parse()?).names()[0].1.length(), 3);
/// assert_eq!(hit.with_untold_sinkings(1).untold_sinkings(), 1);
/// # Ok::<(), parlour::battleships::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(any(test, target_family = "wasm"), derive(serde::Serialize, serde::Deserialize))]
pub struct Report {
    hits: CellSet,
    misses: CellSet,
    sunk: Vec<usize>,
    untold_sinkings: usize,
    names: Vec<(Cell, ShipName)>,
}

impl Report {
    /// Makes a report from the cells with and without a ship, and the lengths of the ships sunk.
    pub fn new(hits: CellSet, misses: CellSet, sunk: &[usize]) -> Self {
        // Sorted, so that the order tells nothing about the hidden board.
        let mut sunk = sunk.to_vec();
        sunk.sort_unstable();
        Self { hits, misses, sunk, untold_sinkings: 0, names: Vec::new() }
    }

    /// Says which ship lies on `cell`, which makes that cell one of the hits.
    #[must_use]
    pub fn with_name(mut self, cell: Cell, name: ShipName) -> Self {
        self.hits.insert(cell);
        if let Err(place) = self.names.binary_search(&(cell, name)) {
            self.names.insert(place, (cell, name));
        }
        self
    }

    /// Says that so many `ships` were sunk whose lengths weren't told, beside those that were.
    #[must_use]
    pub fn with_untold_sinkings(self, ships: usize) -> Self {
        Self { untold_sinkings: ships, ..self }
    }

    /// The cells under the missile that hold a ship, whether or not they were hit before.
    pub fn hits(&self) -> CellSet {
        self.hits
    }

    /// The cells under the missile that hold none.
    pub fn misses(&self) -> CellSet {
        self.misses
    }

    /// Every cell under the missile.
    pub(crate) fn covered(&self) -> CellSet {
        self.hits | self.misses
    }

    /// The lengths of the ships that this missile finished, as far as they were told, shortest
    /// first.
    pub fn sunk(&self) -> &[usize] {
        &self.sunk
    }

    /// How many more ships it finished, whose lengths weren't told.
    pub fn untold_sinkings(&self) -> usize {
        self.untold_sinkings
    }

    /// The hits that named their ship, row by row.
    pub fn names(&self) -> &[(Cell, ShipName)] {
        &self.names
    }

    /// How many ships it finished in all.
    pub(super) fn sinkings(&self) -> usize {
        self.sunk.len().saturating_add(self.untold_sinkings)
    }
}
