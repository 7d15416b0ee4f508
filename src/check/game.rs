//! The three games that can be checked, and the way from each to its checks.

use super::battleships::Battleships;
use super::mark::Examined;
use super::mastermind::Mastermind;
use super::requirement::{Brief, Requirement};
use super::robots::Robots;
use super::trial::{Sitting, Suite, examine};
use super::workshop::Workshop;

/// A game with a brief.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Game {
    pub(crate) brief: &'static Brief,
    requirements: fn() -> Vec<Requirement>,
    pub(super) examine: fn(&Workshop, Sitting) -> Examined,
}

impl Game {
    /// Problem 1 of the first brief.
    pub(crate) const MASTERMIND: Self = Self::of::<Mastermind>();
    /// Problem 2 of the first brief.
    pub(crate) const ROBOTS: Self = Self::of::<Robots>();
    /// The second brief.
    pub(crate) const BATTLESHIPS: Self = Self::of::<Battleships>();

    /// The game that a suite checks.
    const fn of<S: Suite>() -> Self {
        let requirements = || S::CHECKS.iter().map(|check| check.requirement).collect();
        Self { brief: S::BRIEF, requirements, examine: examine::<S> }
    }

    /// Every requirement, in the order of the report.
    pub(crate) fn requirements(self) -> Vec<Requirement> {
        (self.requirements)()
    }
}
