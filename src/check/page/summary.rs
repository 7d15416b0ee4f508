//! What the page shows of a class. Text is given as it is, and the page makes it safe.

use crate::check::Points;

/// A marked class.
#[derive(Clone, Debug, Default)]
pub(crate) struct ClassSummary {
    pub(crate) title: String,
    pub(crate) seed: u64,
    /// Where the hand-ins came from, as in `Canvas download`.
    pub(crate) source: String,
    pub(crate) max_score: Points,
    pub(crate) problems: Vec<ProblemSummary>,
    /// In the order of the table.
    pub(crate) students: Vec<StudentSummary>,
    /// Those with a hand-in but no row in the gradebook.
    pub(crate) only_in_download: Vec<String>,
    /// Those with a row in the gradebook but no hand-in.
    pub(crate) only_in_gradebook: Vec<String>,
    /// How many more students there are, if the marking stopped early.
    pub(crate) unmarked: usize,
}

/// One problem of the assignment.
#[derive(Clone, Debug)]
pub(crate) struct ProblemSummary {
    pub(crate) name: String,
    pub(crate) max_score: Points,
    pub(crate) checks: Vec<CheckSummary>,
}

/// One check of a problem.
#[derive(Clone, Debug)]
pub(crate) struct CheckSummary {
    pub(crate) id: String,
    pub(crate) requirement: String,
}

/// One student's marks.
#[derive(Clone, Debug, Default)]
pub(crate) struct StudentSummary {
    pub(crate) id: String,
    /// Empty if it isn't known.
    pub(crate) name: String,
    pub(crate) is_late: bool,
    /// `None` while it needs a person.
    pub(crate) score: Option<Points>,
    /// For one who only awaits manual points, the score without them.
    pub(crate) score_so_far: Option<Points>,
    /// As in `marks.csv`.
    pub(crate) status: &'static str,
    /// Why a person has to look. Students with the same reason are listed together.
    pub(crate) needs_person: Option<String>,
    /// The name of the report's file in `feedback/`.
    pub(crate) report: String,
    /// One for each problem.
    pub(crate) problems: Vec<ProblemResult>,
}

/// One student's marks for one problem.
#[derive(Clone, Debug, Default)]
pub(crate) struct ProblemResult {
    pub(crate) score: Option<Points>,
    pub(crate) status: &'static str,
    /// The checks that failed, as places among the problem's checks.
    pub(crate) failed: Vec<usize>,
    /// What `similarity::fingerprint` gives for the program.
    pub(crate) fingerprint: Option<String>,
}

impl ClassSummary {
    /// The scores, final or so far, from the lowest.
    pub(super) fn scores(&self) -> Vec<Points> {
        let mut scores: Vec<Points> =
            self.students.iter().filter_map(|it| it.score.or(it.score_so_far)).collect();
        scores.sort_unstable();
        scores
    }

    /// How many of `scores` aren't final.
    pub(super) fn provisional_count(&self) -> usize {
        self.students.iter().filter(|it| it.score.is_none() && it.score_so_far.is_some()).count()
    }

    /// Each student with their result for the problem at `place`.
    pub(super) fn results(
        &self,
        place: usize,
    ) -> impl Iterator<Item = (&StudentSummary, &ProblemResult)> {
        self.students
            .iter()
            .filter_map(move |student| Some((student, student.problems.get(place)?)))
    }
}
