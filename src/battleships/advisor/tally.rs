//! How many layouts use each placement: what counting and sampling both produce.

use std::ops::{Index, IndexMut};

use super::lines::{Placement, Spot};
use super::position::Position;
use crate::battleships::Cell;

/// The count from which floating-point numbers skip some whole ones: 2^53.
const FIRST_INEXACT: f64 = (1u64 << f64::MANTISSA_DIGITS) as f64;
/// The layouts that a larger count is scaled down to.
const SCALED_LAYOUTS: u64 = 1 << 48;
/// More than rounding can add to, or take from, the scaled layouts that cover a cell.
const ROUNDING: u64 = 1 << 8;

/// How a tally's numbers stand to the layouts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Scale {
    /// They count them.
    Whole,
    /// They are in proportion, to twelve digits. It has the true count, if that is below 2^64.
    Reduced(Option<u64>),
}

/// A number of layouts, and how many of them put a ship afloat on each placement. Layouts that
/// differ only by swapping ships of one length count once, and one-tile ships are left out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Tally {
    pub(super) layouts: u64,
    /// The steps that counting them took.
    pub(super) steps: u64,
    scale: Scale,
    /// The length of the shortest ship that is tallied.
    shortest: usize,
    by_length: Vec<[u64; Spot::COUNT]>,
}

impl Tally {
    /// Starts with no layouts, and with room for the ships afloat in `position`.
    pub(super) fn new(position: &Position) -> Self {
        let shortest = position.lengths().next().unwrap_or(0);
        let lengths = position.lengths().next_back().map_or(0, |most| most + 1 - shortest);
        Self {
            layouts: 0,
            steps: 0,
            scale: Scale::Whole,
            shortest,
            by_length: vec![[0; Spot::COUNT]; lengths],
        }
    }

    /// Makes the tally of so many `layouts`, from the `uses` of any ships' placements. `recount`
    /// gives the layouts exactly but for multiples of 2^64, and is called only if they are rounded.
    pub(super) fn from_floats<E>(
        position: &Position,
        layouts: f64,
        uses: impl Iterator<Item = (Placement, f64)>,
        recount: impl FnOnce() -> Result<u64, E>,
    ) -> Result<Self, E> {
        let (mut tally, mut factor) =
            (Self { layouts: layouts as u64, ..Self::new(position) }, 1.0);
        if layouts >= FIRST_INEXACT {
            // Just past 2^64 the recount wraps round to a small number.
            let count = (layouts <= u64::MAX as f64).then(recount).transpose()?;
            tally.scale = Scale::Reduced(count.filter(|&count| count as f64 > layouts / 2.0));
            (tally.layouts, factor) = (SCALED_LAYOUTS, SCALED_LAYOUTS as f64 / layouts);
        }
        for (ship, uses) in uses.filter(|&(ship, _)| position.unshot.meets(ship)) {
            tally[ship] += (uses * factor).ceil() as u64;
        }
        Ok(tally)
    }

    /// How many layouts there are, unless it is 2^64 or more.
    pub(super) fn count(&self) -> Option<u64> {
        match self.scale {
            Scale::Whole => Some(self.layouts),
            Scale::Reduced(count) => count,
        }
    }

    /// For each cell by its index, the share of the layouts with a tallied ship on it.
    pub(super) fn chances(&self, position: &Position) -> [f64; Cell::COUNT] {
        let mut covering = [0; Cell::COUNT];
        for class in position.afloat_classes() {
            for ship in class.starts.placements(class.length) {
                ship.spots().for_each(|spot| covering[spot.cell().index()] += self[ship]);
            }
        }
        if self.scale != Scale::Whole {
            covering = covering.map(|n| if n + ROUNDING > self.layouts { self.layouts } else { n });
        }
        covering.map(|layouts| layouts as f64 / self.layouts as f64)
    }

    /// Notes that counting took so many `steps`.
    pub(super) fn taking(self, steps: u64) -> Self {
        Self { steps, ..self }
    }

    /// Divides every number by one of its factors.
    pub(super) fn divided(mut self, factor: u64) -> Self {
        self.layouts /= factor;
        self.by_length.as_flattened_mut().iter_mut().for_each(|layouts| *layouts /= factor);
        self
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
