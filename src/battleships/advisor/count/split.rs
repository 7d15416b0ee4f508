//! Splitting the layouts of the unhit ships by which of them lie along rows and which along
//! columns. Of any five ships, three lie the same way, and those three need not be laid at all.

use super::trio::TRIO;
use crate::battleships::advisor::lines::{Axis, Lines};
use crate::battleships::advisor::sinkings::Counts;

/// A ship's length, and the way that it lies.
pub(super) type LengthAndAxis = (usize, Axis);

/// One choice of how many ships of each length lie along each axis.
#[derive(Debug)]
pub(super) struct Split {
    /// The axis with more ships.
    pub(super) axis: Axis,
    /// The lengths of up to three ships along that axis, which are counted by formula: the
    /// shortest, since they have the most placements.
    pub(super) trio: Vec<usize>,
    /// The other ships, which are laid one by one. Equal ones are neighbours.
    pub(super) laid: Vec<LengthAndAxis>,
    /// How many times each layout is counted, because the formula tells equal ships apart.
    pub(super) repeats: u64,
}

impl Split {
    /// How many splits `ships` have.
    pub(super) fn count(ships: &Counts) -> u64 {
        ships.iter().map(|&ships| u64::from(ships) + 1).product()
    }

    /// Makes the split of `ships` with this number, whose digits are the ships along the rows.
    pub(super) fn new(ships: &Counts, mut number: u64) -> Self {
        let (mut most, mut fewest) = (Vec::new(), Vec::new());
        for (length, &ships) in ships.iter().enumerate().filter(|(_, ships)| **ships > 0) {
            let (ships, base) = (usize::from(ships), u64::from(ships) + 1);
            let in_rows = (number % base) as usize;
            number /= base;
            most.extend(std::iter::repeat_n((length, Axis::Rows), in_rows));
            fewest.extend(std::iter::repeat_n((length, Axis::Columns), ships - in_rows));
        }
        if most.len() < fewest.len() {
            std::mem::swap(&mut most, &mut fewest);
        }
        let size = most.len().min(TRIO);
        // Each member of the trio could have been any of its equals that come after it.
        let equals =
            |place: usize| most[place..].iter().filter(|&&ship| ship == most[place]).count();
        Self {
            axis: most.first().map_or(Axis::Rows, |&(_, axis)| axis),
            trio: most[..size].iter().map(|&(length, _)| length).collect(),
            laid: most[size..].iter().rev().chain(fewest.iter().rev()).copied().collect(),
            repeats: (0..size).map(equals).product::<usize>() as u64,
        }
    }

    /// The ways to lay the ships outside the trio on `water`, if they were free to overlap.
    pub(super) fn most_steps(&self, water: Lines) -> f64 {
        let ways = |equals: &[LengthAndAxis]| {
            let (length, axis) = equals[0];
            let places = water.starts(length).along(axis).len();
            let choices = |ship: usize| places.saturating_sub(ship) as f64 / (ship + 1) as f64;
            (0..equals.len()).map(choices).product::<f64>()
        };
        self.laid.chunk_by(LengthAndAxis::eq).map(ways).product()
    }
}
