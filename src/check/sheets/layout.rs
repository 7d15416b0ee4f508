//! An assignment's points, as far as its spreadsheets' columns depend on them.

use crate::check::Points;

/// The columns that the spreadsheets have for every assignment, so no problem may take their names.
pub(crate) const RESERVED_NAMES: [&str; 7] =
    ["id", "name", "late", "score", "max_score", "status", "comment"];

/// An assignment's problems, in order.
#[derive(Clone, Debug)]
pub(crate) struct Layout {
    pub(crate) problems: Vec<ProblemColumns>,
}

/// One problem's points.
#[derive(Clone, Debug)]
pub(crate) struct ProblemColumns {
    pub(crate) name: String,
    /// The most that the checks give.
    pub(crate) points: Points,
    /// What a person gives points for, each with its maximum.
    pub(crate) items: Vec<(String, Points)>,
}

impl Layout {
    /// Full marks: the checks' points and a person's.
    pub(super) fn max_score(&self) -> Points {
        let items = self.problems.iter().flat_map(|problem| &problem.items).map(|(_, max)| *max);
        self.problems.iter().map(|problem| problem.points).chain(items).sum()
    }
}
