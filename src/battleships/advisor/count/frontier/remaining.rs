//! Keeping track of the ships that a sweep has yet to lay.
//!
//! The shortest ships hardly change which frontiers can occur. So a state doesn't say how many of
//! those are laid, and has a vector of counts instead, with a lane for each combination. Whatever
//! else runs out is a counter in one word, which is part of the state.

use crate::battleships::advisor::sinkings::Class;

/// A set of lanes, a bit for each.
pub(super) type LaneSet = u32;

/// The most lanes in a vector.
pub(super) const MOST_LANES: usize = 32;

/// One of the [`Counters`].
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Counter {
    /// What taking one off it takes off the word.
    pub(super) one: u64,
    pub(super) bits: u64,
}

/// Counters that only go down, packed into a word. Each has a set bit above it, which goes if the
/// counter is taken below zero.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Counters {
    /// The word before any ship is laid.
    pub(super) full: u64,
    /// The word when every counter is zero.
    pub(super) guards: u64,
}

impl Counters {
    /// Adds a counter that starts at `value`, if the word has room.
    pub(super) fn add(&mut self, value: usize) -> Option<Counter> {
        let first = u64::BITS - self.guards.leading_zeros();
        let guard = 1u64.checked_shl(first + usize::BITS - value.leading_zeros())?;
        let one = 1 << first;
        self.guards |= guard;
        self.full |= guard | (value as u64 * one);
        Some(Counter { one, bits: guard - one })
    }
}

/// What a move does to a vector: each lane that can make the move goes so many lanes up.
#[derive(Clone, Copy, Debug)]
pub(super) struct Shift {
    pub(super) from: LaneSet,
    pub(super) by: usize,
}

/// The meaning of a vector's lanes. A lane's number has a digit for each class in the vector, which
/// says how many of its ships are laid.
#[derive(Clone, Debug)]
pub(super) struct Lanes {
    /// The classes, from the lowest digit up.
    classes: Vec<Class>,
    pub(super) count: usize,
}

impl Lanes {
    /// Takes as many of `classes` as fit, from the first on.
    pub(super) fn new(classes: impl Iterator<Item = Class>) -> Self {
        let mut lanes = Self { classes: Vec::new(), count: 1 };
        for class in classes {
            if lanes.count * (class.ships + 1) <= MOST_LANES {
                lanes.count *= class.ships + 1;
                lanes.classes.push(class);
            }
        }
        lanes
    }

    /// What a move does that lays no ship of the vector's.
    pub(super) fn unmoved(&self) -> Shift {
        Shift { from: self.those(|_| true), by: 0 }
    }

    /// What laying a ship of `length` does, if that length is in the vector.
    pub(super) fn shift(&self, length: usize) -> Option<Shift> {
        let (class, by) = self.digits().find(|(class, _)| class.length == length)?;
        Some(Shift { from: self.those(|lane| left(class, by, lane) > 0), by })
    }

    /// For each area up to that of all the vector's ships, the lanes whose ships left take no more.
    pub(super) fn by_area(&self, area_of: impl Fn(usize) -> usize) -> Vec<LaneSet> {
        let area = |lane| -> usize {
            self.digits().map(|(class, by)| left(class, by, lane) * area_of(class.length)).sum()
        };
        let areas: Vec<usize> = (0..self.count).map(area).collect();
        (0..=areas[0]).map(|most| self.those(|lane| areas[lane] <= most)).collect()
    }

    /// Each class, with the value of its digit.
    fn digits(&self) -> impl Iterator<Item = (&Class, usize)> {
        self.classes.iter().scan(1, |next, class| {
            Some((class, std::mem::replace(next, *next * (class.ships + 1))))
        })
    }

    /// The lanes that pass a test.
    fn those(&self, test: impl Fn(usize) -> bool) -> LaneSet {
        (0..self.count).map(|lane| LaneSet::from(test(lane)) << lane).sum()
    }
}

/// How many ships are left in `lane` of a class whose digit has this `value`.
fn left(class: &Class, value: usize, lane: usize) -> usize {
    class.ships - lane / value % (class.ships + 1)
}
