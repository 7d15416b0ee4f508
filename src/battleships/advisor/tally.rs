//! How many layouts use each placement: what counting and sampling both produce.

use std::ops::{Index, IndexMut};

use super::lines::{Placement, Spot};
use super::position::Position;
use crate::battleships::Cell;

/// A number of layouts, and how many of them put a ship afloat on each placement. Layouts that
/// differ only by swapping ships of one length count once, and dinghies are left out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Tally {
    pub(super) layouts: u64,
    /// The length of the shortest ship that is tallied.
    shortest: usize,
    by_length: Vec<[u64; Spot::COUNT]>,
}

impl Tally {
    /// Starts with no layouts, and with room for the ships afloat in `position`.
    pub(super) fn new(position: &Position) -> Self {
        let shortest = position.lengths().next().unwrap_or(0);
        let lengths = position.lengths().next_back().map_or(0, |most| most + 1 - shortest);
        Self { layouts: 0, shortest, by_length: vec![[0; Spot::COUNT]; lengths] }
    }

    /// For each cell by its index, the share of the layouts with a tallied ship on it.
    pub(super) fn chances(&self, position: &Position) -> [f64; Cell::COUNT] {
        let mut covering = [0; Cell::COUNT];
        for class in position.afloat_classes() {
            for ship in class.starts.placements(class.length) {
                ship.spots().for_each(|spot| covering[spot.cell().index()] += self[ship]);
            }
        }
        covering.map(|layouts| layouts as f64 / self.layouts as f64)
    }

    /// Adds another tally of the same position.
    pub(super) fn merged(mut self, other: Self) -> Self {
        self.layouts += other.layouts;
        let pairs =
            self.by_length.as_flattened_mut().iter_mut().zip(other.by_length.as_flattened());
        pairs.for_each(|(ours, theirs)| *ours += theirs);
        self
    }
}

impl Index<Placement> for Tally {
    type Output = u64;

    /// The layouts that use a placement.
    #[inline(always)]
    fn index(&self, placement: Placement) -> &u64 {
        &self.by_length[placement.length() - self.shortest][placement.start().index()]
    }
}

impl IndexMut<Placement> for Tally {
    #[inline(always)]
    fn index_mut(&mut self, placement: Placement) -> &mut u64 {
        &mut self.by_length[placement.length() - self.shortest][placement.start().index()]
    }
}
