//! The marking scheme: which checks are reported, and the points that each carries.

use super::points::Points;
use super::requirement::{Brief, Requirement};

/// The parts of its group that a check on something open gets, once its note is a failure.
const STRICT_PARTS: u64 = 1;

/// How marks are given.
#[derive(Debug)]
pub(crate) struct Scheme {
    pub(super) brief: &'static Brief,
    /// The selected checks, in the order of the report, each with its points.
    pub(super) checks: Vec<(Requirement, Points)>,
    /// Each group, with its percentage and its points.
    pub(super) groups: Vec<(&'static str, u64, Points)>,
    /// Whether a note is a failure.
    pub(super) is_strict: bool,
}

impl Scheme {
    /// Shares `full` marks among the groups by their `weights`, and each group's among its checks.
    /// A check carries the same points whichever others are `selected`.
    pub(crate) fn new(
        brief: &'static Brief,
        weights: &[(&'static str, u64)],
        full: Points,
        selected: &[Requirement],
        is_strict: bool,
    ) -> Self {
        let shares = full.split(&Vec::from_iter(weights.iter().map(|(_, weight)| *weight)));
        let groups: Vec<_> =
            weights.iter().zip(shares).map(|(it, share)| (it.0, it.1, share)).collect();
        let mut carried = vec![Points::ZERO; brief.requirements.len()];
        for &(group, _, points) in &groups {
            let own = brief.requirements.iter().filter(|one| one.group() == group);
            let parts = |one: &Requirement| {
                if is_strict && one.is_open() { STRICT_PARTS } else { one.parts }
            };
            let shares = points.split(&Vec::from_iter(own.clone().map(parts)));
            own.zip(shares).for_each(|(one, share)| carried[one.check.0] = share);
        }
        let checks = selected.iter().map(|one| (*one, carried[one.check.0])).collect();
        Self { brief, checks, groups, is_strict }
    }

    /// The selected requirements.
    pub(super) fn requirements(&self) -> impl DoubleEndedIterator<Item = &Requirement> + Clone {
        self.checks.iter().map(|(requirement, _)| requirement)
    }

    /// The points that they carry between them.
    pub(super) fn points(&self) -> Points {
        self.checks.iter().map(|(_, points)| *points).sum()
    }

    /// Tells whether every check is selected.
    pub(super) fn is_whole(&self) -> bool {
        self.checks.len() == self.brief.requirements.len()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::{GAMES, MASTERMIND};

    #[test]
    fn each_briefs_weights_are_percentages_that_reach_every_stated_check() {
        for brief in GAMES.map(|game| game.brief) {
            assert_eq!(brief.weights.iter().map(|(_, weight)| weight).sum::<u64>(), 100);
            for is_strict in [false, true] {
                let full = Points::rounded(brief.points);
                let scheme = Scheme::new(brief, brief.weights, full, brief.requirements, is_strict);
                assert_eq!(scheme.points(), full);
                for (one, points) in scheme.checks {
                    assert_eq!(points == Points::ZERO, one.is_open() && !is_strict, "{}", one.id);
                }
            }
        }
    }

    #[test]
    fn other_weights_move_the_points() {
        let (brief, only) = (MASTERMIND.brief, ["score".to_owned()]);
        let selected = brief.select(&only).unwrap();
        let scheme =
            Scheme::new(brief, &[("score", 3), ("text", 1)], Points(4000), &selected, false);
        assert_eq!(scheme.points(), Points(3000));
    }
}
