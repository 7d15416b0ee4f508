//! A submission's mark: the result of each check, its score, and its status.

use serde::{Deserialize, Serialize};

use super::finding::{Finding, Shortfall, Verdict};
use super::points::Points;
use super::requirement::Requirement;
use super::scheme::Scheme;

/// What came of examining a submission.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Examined {
    /// A verdict for each selected check.
    Checked(Vec<Verdict>),
    Unbuilt(Box<Finding>),
    Unreadable(String),
    /// The hand-in has only the assignment's other problems.
    Missing(String),
    /// The marker's machine failed, or the marking stopped first.
    Unchecked(String),
}

/// The status of a whole submission, from the best to the one that most needs a person.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum SubmissionStatus {
    Passed,
    Failed,
    Unbuilt,
    Missing,
    Undriven,
    Unreadable,
    Unchecked,
}

/// How one check came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Status {
    Pass,
    Fail,
    Note,
    Skip,
}

/// The result of one check.
#[derive(Debug)]
pub(super) struct Outcome {
    pub(super) requirement: Requirement,
    pub(super) status: Status,
    pub(super) verdict: Verdict,
    /// The points that it carries.
    pub(super) worth: Points,
}

/// The result for one submission, which is one student's program for one problem.
#[derive(Debug)]
pub(crate) struct Mark {
    pub(crate) status: SubmissionStatus,
    /// The score, unless a person has to settle it.
    pub(super) score: Option<Points>,
    /// What kept it from being put through the checks.
    pub(super) blocker: Option<Finding>,
    /// One for each selected check.
    pub(super) outcomes: Vec<Outcome>,
}

impl SubmissionStatus {
    /// The word for it, in every kind of output.
    pub(super) const fn name(self) -> &'static str {
        ["passed", "failed", "unbuilt", "missing", "undriven", "unreadable", "unchecked"]
            [self as usize]
    }
}

impl Status {
    /// The word for it, in every kind of output.
    pub(super) const fn name(self) -> &'static str {
        ["pass", "fail", "note", "skip"][self as usize]
    }
}

impl Outcome {
    /// What is wrong, or why the check wasn't tried. A pass has nothing to say.
    pub(super) fn summary(&self) -> &str {
        self.verdict.as_ref().err().map_or("", Shortfall::summary)
    }

    /// Tells whether the program is at fault: the check failed, or it carries points and another
    /// fault stood in its way.
    pub(super) fn is_lost(&self) -> bool {
        let is_blocked = matches!(self.verdict, Err(Shortfall::Blocked(_)));
        self.status == Status::Fail || is_blocked && self.worth > Points::ZERO
    }

    /// The points that it earns.
    pub(super) fn earned(&self) -> Points {
        if matches!(self.status, Status::Pass | Status::Note) { self.worth } else { Points::ZERO }
    }

    /// The points that are withheld, through no known fault of the program's.
    pub(super) fn unchecked(&self) -> Points {
        if matches!(self.verdict, Err(Shortfall::Unchecked(_))) { self.worth } else { Points::ZERO }
    }
}

impl Examined {
    /// Tells whether this machine has kept any check from being tried, so that another try may differ.
    pub(super) fn is_provisional(&self) -> bool {
        match self {
            Self::Checked(all) => all.iter().any(|it| matches!(it, Err(Shortfall::Unchecked(_)))),
            other => matches!(other, Self::Unchecked(_)),
        }
    }

    /// Every finding, to be changed.
    pub(super) fn findings_mut(&mut self) -> Vec<&mut Finding> {
        match self {
            Self::Checked(all) => {
                all.iter_mut().filter_map(|it| it.as_mut().err()?.finding_mut()).collect()
            }
            Self::Unbuilt(finding) => vec![finding],
            Self::Unreadable(_) | Self::Missing(_) | Self::Unchecked(_) => Vec::new(),
        }
    }

    /// A verdict for each check of `scheme`, and anything that kept the submission from them.
    fn verdicts(self, scheme: &Scheme) -> (Vec<Verdict>, Option<(SubmissionStatus, Finding)>) {
        let each = |shortfall: Shortfall| vec![Err(shortfall); scheme.checks.len()];
        match self {
            Self::Checked(verdicts) => without_guesses(verdicts, scheme),
            Self::Unbuilt(finding) => {
                // Of the checks on building, only the one that it builds can fail.
                let verdict = |one: &Requirement| match one.is_about_building() && !one.is_open() {
                    true => finding.clone().fail(),
                    false => Err(Shortfall::unseen("the program doesn't build")),
                };
                (
                    scheme.requirements().map(verdict).collect(),
                    Some((SubmissionStatus::Unbuilt, *finding)),
                )
            }
            Self::Unreadable(why) => (
                each(Shortfall::Blocked(why.clone())),
                Some((SubmissionStatus::Unreadable, Finding::new(why))),
            ),
            Self::Missing(why) => (
                each(Shortfall::Blocked(why.clone())),
                Some((SubmissionStatus::Missing, Finding::new(why))),
            ),
            Self::Unchecked(why) => (
                each(Shortfall::Unchecked(why.clone())),
                Some((SubmissionStatus::Unchecked, Finding::new(why))),
            ),
        }
    }
}

/// If the program can't be driven, skips what it seems to do wrong, which would be a guess.
fn without_guesses(
    mut verdicts: Vec<Verdict>,
    scheme: &Scheme,
) -> (Vec<Verdict>, Option<(SubmissionStatus, Finding)>) {
    let undriven = verdicts.iter().find_map(|verdict| match verdict {
        Err(Shortfall::Undriven(finding)) => {
            Some((SubmissionStatus::Undriven, (**finding).clone()))
        }
        _ => None,
    });
    for (one, verdict) in scheme.requirements().zip(&mut verdicts) {
        if undriven.is_some() && !one.is_about_building() && verdict.is_err() {
            *verdict = Err(Shortfall::unseen("the program can't be driven"));
        }
    }
    (verdicts, undriven)
}

/// Gives each verdict its status and its points. A check that doesn't apply carries none, and in a
/// whole marking the others share them.
fn outcomes(verdicts: Vec<Verdict>, scheme: &Scheme) -> Vec<Outcome> {
    let carried = |((_, points), verdict): (&(Requirement, Points), &Verdict)| {
        if matches!(verdict, Err(Shortfall::Inapplicable(_))) { Points::ZERO } else { *points }
    };
    let mut worths: Vec<Points> = scheme.checks.iter().zip(&verdicts).map(carried).collect();
    if scheme.is_whole() {
        worths = scheme.points().split(&Vec::from_iter(worths.iter().map(|points| points.0)));
    }
    let outcome = |((requirement, verdict), worth): ((&Requirement, Verdict), Points)| {
        let status = match verdict {
            Ok(()) => Status::Pass,
            Err(Shortfall::Note(_)) if !scheme.is_strict => Status::Note,
            Err(Shortfall::Fail(_) | Shortfall::Note(_)) => Status::Fail,
            Err(_) => Status::Skip,
        };
        Outcome { requirement: requirement.clone(), status, verdict, worth }
    };
    scheme.requirements().zip(verdicts).zip(worths).map(outcome).collect()
}

impl Mark {
    /// Turns what was `examined` into points.
    pub(super) fn new(examined: Examined, scheme: &Scheme) -> Self {
        let (verdicts, blocker) = examined.verdicts(scheme);
        let outcomes = outcomes(verdicts, scheme);
        let (status, blocker) = blocker.unzip();
        let has_score =
            matches!(status, None | Some(SubmissionStatus::Unbuilt | SubmissionStatus::Missing));
        let score = has_score.then(|| outcomes.iter().map(Outcome::earned).sum());
        let judged = if outcomes.iter().any(|outcome| outcome.unchecked() > Points::ZERO) {
            SubmissionStatus::Unchecked
        } else if outcomes.iter().any(Outcome::is_lost) {
            SubmissionStatus::Failed
        } else {
            SubmissionStatus::Passed
        };
        Self { status: status.unwrap_or(judged), score, blocker, outcomes }
    }

    /// The points that it is marked out of.
    pub(super) fn full(&self) -> Points {
        self.outcomes.iter().map(|outcome| outcome.worth).sum()
    }

    /// The points that are withheld.
    pub(super) fn unchecked(&self) -> Points {
        self.outcomes.iter().map(Outcome::unchecked).sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::{Assignment, MASTERMIND};

    /// Marks a Mastermind that passes every check but `memory.leaks`, which carries 5 of 50 points.
    /// Gives its status, its score and its unchecked points.
    fn mark(last: Verdict, is_strict: bool) -> (SubmissionStatus, Option<f64>, f64) {
        let assignment = Assignment::built_in(&[MASTERMIND]).unwrap();
        let scheme = Scheme::new(&assignment.rubrics[0].problem, Points(5000), |_| true, is_strict);
        let mut verdicts = vec![Ok(()); scheme.checks.len() - 1];
        verdicts.push(last);
        let mark = Mark::new(Examined::Checked(verdicts), &scheme);
        assert_eq!(mark.full(), Points(5000));
        (mark.status, mark.score.map(f64::from), mark.unchecked().into())
    }

    #[test]
    fn a_note_is_free_unless_strict() {
        assert_eq!(
            mark(Finding::new("").note(), false),
            (SubmissionStatus::Passed, Some(50.0), 0.0)
        );
        assert_eq!(
            mark(Finding::new("").note(), true),
            (SubmissionStatus::Failed, Some(45.0), 0.0)
        );
    }

    #[test]
    fn a_skip_is_lost_withheld_or_left_out_by_its_reason() {
        assert_eq!(
            mark(Err(Shortfall::unseen("")), false),
            (SubmissionStatus::Failed, Some(45.0), 0.0)
        );
        assert_eq!(
            mark(Err(Shortfall::unchecked("")), false),
            (SubmissionStatus::Unchecked, Some(45.0), 5.0)
        );
        let inapplicable = Err(Shortfall::Inapplicable(String::new()));
        assert_eq!(mark(inapplicable, false), (SubmissionStatus::Passed, Some(50.0), 0.0));
    }

    #[test]
    fn an_undriven_program_gets_no_score() {
        assert_eq!(
            mark(Finding::new("").undriven(), false),
            (SubmissionStatus::Undriven, None, 0.0)
        );
    }
}
