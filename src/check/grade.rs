//! A student's grade: the marks for each problem, what a person has added, and the total.

use super::assignment::{Assignment, Rubric};
use super::mark::{Mark, SubmissionStatus};
use super::points::Points;
use super::record::{Identity, Record};
use super::sheets::{Entry, ProblemEntry};

/// The status of a student whose checks are done, and who waits for a person's points.
const AWAITS_POINTS: &str = "manual";
/// The status of one whose score a person has set.
const SETTLED: &str = "settled";

/// One student's result for a whole assignment.
#[derive(Debug)]
pub(crate) struct Grade<'a> {
    pub(super) student: Identity,
    pub(super) parts: Vec<Part<'a>>,
    pub(super) is_late: bool,
    /// What being late costs.
    pub(super) penalty: Points,
    /// The final score that a person has set.
    pub(super) set_score: Option<Points>,
    pub(super) comment: String,
}

/// The result for one problem.
#[derive(Debug)]
pub(super) struct Part<'a> {
    pub(super) rubric: &'a Rubric,
    pub(super) mark: Mark,
    pub(super) is_confined: bool,
    pub(super) fingerprint: Option<String>,
    /// The points that a person has set in place of the checks'.
    pub(super) set_points: Option<Points>,
    /// The points that a person has given for each of the problem's manual items.
    given: Vec<Option<Points>>,
}

impl<'a> Grade<'a> {
    /// Turns `record` into points, with any `entry` that the marker has made.
    pub(crate) fn new(record: Record, assignment: &'a Assignment, entry: Option<Entry>) -> Self {
        let (is_late, entries, set_score, comment) = match entry {
            Some(Entry { is_late, problems, score, comment }) => {
                (is_late, problems, score, comment)
            }
            None => Default::default(),
        };
        let mut entries = entries.into_iter();
        let parts = assignment.rubrics.iter().zip(record.problems).map(|(rubric, examination)| {
            let entry = entries.next().map(|ProblemEntry { points, items }| (points, items));
            let (set_points, given) = entry.unwrap_or_default();
            Part {
                rubric,
                mark: Mark::new(examination.examined, &rubric.scheme),
                is_confined: examination.is_confined,
                fingerprint: examination.fingerprint,
                set_points,
                given,
            }
        });
        let (parts, is_late) = (parts.collect(), is_late.unwrap_or(record.student.is_late));
        let mut grade = Self {
            student: record.student,
            parts,
            is_late,
            penalty: Points::ZERO,
            set_score,
            comment,
        };
        grade.penalty =
            grade.max_score().percent(if is_late { assignment.late_penalty } else { 0.0 });
        grade
    }

    /// The final score, unless it still needs a person.
    pub(super) fn score(&self) -> Option<Points> {
        let sum = || self.parts.iter().map(Part::score).sum::<Option<Points>>();
        self.set_score.or_else(|| Some(sum()?.saturating_sub(self.penalty)))
    }

    /// The score with the manual points that are given so far, if only those are lacking.
    pub(super) fn score_so_far(&self) -> Option<Points> {
        let so_far = |part: &Part| {
            Some(part.points()? + part.items().filter_map(|(_, given, _)| given).sum())
        };
        let sum = self.parts.iter().map(so_far).sum::<Option<Points>>();
        Some(sum.filter(|_| self.score().is_none())?.saturating_sub(self.penalty))
    }

    /// Full marks.
    pub(super) fn max_score(&self) -> Points {
        self.parts.iter().map(Part::max_score).sum()
    }

    /// The points that the checks give so far and the most that they can, unless a problem has none.
    pub(super) fn checks_score(&self) -> Option<(Points, Points)> {
        let earned = self.parts.iter().map(|part| part.mark.score).sum::<Option<Points>>()?;
        Some((earned, self.parts.iter().map(|part| part.mark.full()).sum()))
    }

    /// The worst status that the checks give to any problem.
    pub(super) fn checks_status(&self) -> SubmissionStatus {
        self.parts.iter().map(|part| part.mark.status).max().unwrap_or(SubmissionStatus::Passed)
    }

    /// Tells whether every problem passes its checks.
    pub(crate) fn has_passed(&self) -> bool {
        self.checks_status() == SubmissionStatus::Passed
    }

    /// The status in a gradebook: what a person still has to do or has done, or else that of the checks.
    pub(super) fn status(&self) -> &'static str {
        let unsettled = self.unsettled().map(|part| part.mark.status).max();
        match (self.score(), unsettled) {
            (None, status) => status.map_or(AWAITS_POINTS, SubmissionStatus::name),
            _ if self.set_score.is_some()
                || self.parts.iter().any(|it| it.set_points.is_some()) =>
            {
                SETTLED
            }
            _ => self.checks_status().name(),
        }
    }

    /// The problems whose checks give no score, and for which no person has set one.
    pub(super) fn unsettled(&self) -> impl Iterator<Item = &Part<'a>> {
        self.parts.iter().filter(|part| part.points().is_none())
    }
}

impl Part<'_> {
    /// The points for the checks: a person's, or else their own unless any are withheld.
    fn points(&self) -> Option<Points> {
        self.set_points.or(self.mark.score.filter(|_| self.mark.unchecked() == Points::ZERO))
    }

    /// Each manual item, with its points so far and its most. A missing problem needs no person.
    pub(super) fn items(&self) -> impl Iterator<Item = (&str, Option<Points>, Points)> {
        let is_missing = self.mark.status == SubmissionStatus::Missing && self.set_points.is_none();
        self.rubric.problem.manual.iter().enumerate().map(move |(place, (name, most))| {
            let given = self.given.get(place).copied().flatten();
            (name.as_str(), given.or(is_missing.then_some(Points::ZERO)), *most)
        })
    }

    /// The problem's score, unless it still needs a person.
    pub(super) fn score(&self) -> Option<Points> {
        self.items().map(|(_, given, _)| given).chain([self.points()]).sum()
    }

    /// Full marks for the problem.
    pub(super) fn max_score(&self) -> Points {
        self.mark.full() + self.rubric.problem.manual_points()
    }
}
