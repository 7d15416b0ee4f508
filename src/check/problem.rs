//! One problem of an assignment: what is handed in, what is asked of it, and what that is worth.

use std::collections::BTreeMap;
use std::path::PathBuf;

use super::build::Standard;
use super::handin::Wanted;
use super::points::Points;
use super::requirement::Requirement;
use super::test_case::TestCase;
use crate::classic;

/// A problem, with every setting checked.
#[derive(Debug)]
pub(crate) struct Problem {
    pub(crate) name: String,
    pub(super) wanted: Wanted,
    pub(super) standard: Standard,
    pub(super) rules: Rules,
    /// Every requirement of its kind, in the order of the report, whether or not it applies.
    pub(super) requirements: Vec<Requirement>,
    pub(super) reference: Option<Reference>,
    /// Full marks for the checks.
    pub(super) points: Points,
    /// The percentages that the assignment file gives to groups of checks.
    pub(super) weights: BTreeMap<String, Points>,
    /// The proportions in which the other groups share the rest.
    pub(super) usual_weights: &'static [(&'static str, usize)],
    /// What a person gives points for, each with its most.
    pub(super) manual: Vec<(String, Points)>,
}

/// What a right program does. Each kind of problem reads only its own part.
#[derive(Debug, Default)]
pub(super) struct Rules {
    pub(super) mastermind: classic::mastermind::Version,
    pub(super) robots: classic::robots::Version,
    pub(super) tests: Vec<TestCase>,
}

/// The instructor's solution.
#[derive(Debug)]
pub(super) struct Reference {
    pub(super) path: PathBuf,
    /// Where the assignment file names it, as `FILE:LINE:COLUMN`.
    pub(super) named_at: String,
}

impl Problem {
    /// The requirements that apply.
    pub(super) fn applicable(&self) -> impl Iterator<Item = &Requirement> + Clone {
        self.requirements.iter().filter(|one| one.applies)
    }

    /// The most that a person can give.
    pub(super) fn manual_points(&self) -> Points {
        self.manual.iter().map(|(_, most)| *most).sum()
    }
}
