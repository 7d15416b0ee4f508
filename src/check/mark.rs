//! A submission's mark: the result of each check, its score, and how it stands.

use std::path::{Path, PathBuf};

use super::finding::{Finding, Shortfall, Verdict};
use super::requirement::{Brief, COMPILES, Requirement};

/// The share of the marks that memory and globals have, where a brief sets one aside.
const FIFTH: f64 = 0.2;

/// What came of examining a submission.
#[derive(Debug)]
pub(super) enum Examined {
    /// A verdict for each selected check.
    Checked(Vec<Verdict>),
    Unbuilt(Finding),
    Unreadable(String),
}

/// How marks are given.
#[derive(Clone, Copy, Debug)]
pub(super) struct Scheme<'a> {
    pub(super) brief: &'a Brief,
    pub(super) selected: &'a [Requirement],
    pub(super) points: f64,
    pub(super) is_strict: bool,
}

/// How a submission stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Standing {
    Passed,
    Failed,
    Unbuilt,
    Undriven,
    Unreadable,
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
    pub(super) status: Status,
    pub(super) verdict: Verdict,
    /// The points that it carries.
    pub(super) worth: f64,
}

/// The result for one submission.
#[derive(Debug)]
pub(crate) struct Mark {
    pub(crate) path: PathBuf,
    pub(crate) standing: Standing,
    /// The score, unless a person has to settle it.
    pub(super) score: Option<f64>,
    /// Why it is unbuilt, undriven or unreadable.
    pub(super) obstacle: Option<Finding>,
    /// One for each selected check.
    pub(super) outcomes: Vec<Outcome>,
}

impl Standing {
    /// The word for it, in every kind of output.
    pub(super) const fn name(self) -> &'static str {
        ["passed", "failed", "unbuilt", "undriven", "unreadable"][self as usize]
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

    /// Tells whether the check's points are lost: it failed, or another fault stood in its way.
    pub(super) fn is_lost(&self) -> bool {
        self.status != Status::Note && !matches!(self.verdict, Ok(()) | Err(Shortfall::Untried(_)))
    }

    /// The points that it earns.
    pub(super) fn earned(&self) -> f64 {
        if self.is_lost() { 0.0 } else { self.worth }
    }
}

impl Mark {
    /// Marks the submission at `path`.
    pub(super) fn new(path: &Path, examined: Examined, scheme: Scheme) -> Self {
        let blocked = |why: &str| Err(Shortfall::Blocked(why.to_owned()));
        let (verdicts, obstacle) = match examined {
            Examined::Checked(mut verdicts) => {
                let undriven = verdicts.iter().find_map(|verdict| match verdict {
                    Err(Shortfall::Undriven(finding)) => {
                        Some((Standing::Undriven, (**finding).clone()))
                    }
                    _ => None,
                });
                // What a program seems to do wrong while it isn't understood would be a guess.
                let checks =
                    scheme.selected.iter().zip(&mut verdicts).filter(|_| undriven.is_some());
                for (_, verdict) in
                    checks.filter(|(one, verdict)| one.id != COMPILES && verdict.is_err())
                {
                    *verdict = blocked("It can't be tried, as the program can't be driven.");
                }
                (verdicts, undriven)
            }
            Examined::Unbuilt(finding) => {
                let verdict = |one: &Requirement| match one.id {
                    COMPILES => finding.clone().fail(),
                    _ => blocked("It can't be tried, as the program doesn't build."),
                };
                (scheme.selected.iter().map(verdict).collect(), Some((Standing::Unbuilt, finding)))
            }
            Examined::Unreadable(why) => {
                let verdicts = vec![blocked(&why); scheme.selected.len()];
                (verdicts, Some((Standing::Unreadable, Finding::new(why))))
            }
        };
        let outcomes = scheme.outcomes(verdicts);
        let lost: f64 = outcomes.iter().map(|outcome| outcome.worth - outcome.earned()).sum();
        let judged =
            if outcomes.iter().any(Outcome::is_lost) { Standing::Failed } else { Standing::Passed };
        let (standing, obstacle) =
            obstacle.map_or((judged, None), |(standing, why)| (standing, Some(why)));
        let score = match standing {
            Standing::Undriven | Standing::Unreadable => None,
            _ if outcomes.iter().all(|outcome| outcome.earned() == 0.0) && lost > 0.0 => Some(0.0),
            _ => Some(scheme.points - lost),
        };
        Self { path: path.to_owned(), standing, score, obstacle, outcomes }
    }

    /// Drops the evidence, once the report is written, and keeps what a summary needs.
    pub(super) fn condense(&mut self) {
        let shortfalls =
            self.outcomes.iter_mut().filter_map(|outcome| outcome.verdict.as_mut().err());
        let findings = shortfalls.filter_map(Shortfall::finding_mut).chain(&mut self.obstacle);
        findings.for_each(|finding| *finding = Finding::new(&finding.summary));
    }
}

impl Scheme<'_> {
    /// Gives each verdict its status and its share of the points.
    fn outcomes(&self, verdicts: Vec<Verdict>) -> Vec<Outcome> {
        let in_fifth = |one: &Requirement| self.brief.fifth.contains(&one.group());
        let is_tried = |verdict: &Verdict| !matches!(verdict, Err(Shortfall::Untried(_)));
        let count =
            |fifth: bool| self.selected.iter().filter(|one| in_fifth(one) == fifth).count() as f64;
        let weight = |one: &Requirement, verdict: &Verdict| match in_fifth(one) {
            _ if !is_tried(verdict) => 0.0,
            true => FIFTH / count(true),
            false => (1.0 - FIFTH) / count(false),
        };
        let weights: Vec<f64> =
            self.selected.iter().zip(&verdicts).map(|(one, v)| weight(one, v)).collect();
        let total = weights.iter().sum::<f64>().max(f64::MIN_POSITIVE);
        let outcome = |(verdict, weight): (Verdict, f64)| {
            let status = match verdict {
                Ok(()) => Status::Pass,
                Err(Shortfall::Note(_)) if !self.is_strict => Status::Note,
                Err(Shortfall::Fail(_) | Shortfall::Note(_)) => Status::Fail,
                Err(_) => Status::Skip,
            };
            Outcome { status, verdict, worth: weight / total * self.points }
        };
        verdicts.into_iter().zip(weights).map(outcome).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::build::Standard;
    use crate::check::handin::Shape;

    /// Marks four checks of behaviour and one of memory, out of 50.
    fn mark(verdicts: [Verdict; 5], is_strict: bool) -> (Standing, Option<f64>) {
        let (shape, standard) = (Shape::Project, Standard::C89);
        let brief = Brief {
            name: "",
            points: 50.0,
            fifth: &["memory"],
            shape,
            standard,
            for_a_person: &[],
        };
        let selected = ["a.1", "a.2", "a.3", "a.4", "memory.5"].map(|id| Requirement {
            id,
            place: "",
            text: "",
            is_open: false,
        });
        let scheme = Scheme { brief: &brief, selected: &selected, points: 50.0, is_strict };
        let mark = Mark::new(Path::new(""), Examined::Checked(verdicts.into()), scheme);
        (mark.standing, mark.score.map(|score| (score * 100.0).round() / 100.0))
    }

    /// Verdicts that all pass but the one at `place`.
    fn all_but(place: usize, verdict: Verdict) -> [Verdict; 5] {
        std::array::from_fn(|at| if at == place { verdict.clone() } else { Ok(()) })
    }

    #[test]
    fn a_note_is_free_unless_strict() {
        let noted = all_but(0, Finding::new("").note());
        assert_eq!(mark(noted.clone(), false), (Standing::Passed, Some(50.0)));
        assert_eq!(mark(noted, true), (Standing::Failed, Some(40.0)));
    }

    #[test]
    fn a_skip_costs_only_when_it_is_the_programs_fault() {
        let blocked = all_but(4, Err(Shortfall::Blocked(String::new())));
        assert_eq!(mark(blocked, false), (Standing::Failed, Some(40.0)));
        let mut untried = all_but(4, Err(Shortfall::Untried(String::new())));
        assert_eq!(mark(untried.clone(), false), (Standing::Passed, Some(50.0)));
        untried[0] = Finding::new("").fail();
        assert_eq!(mark(untried, false), (Standing::Failed, Some(37.5)));
    }

    #[test]
    fn an_undriven_program_gets_no_score() {
        assert_eq!(
            mark(all_but(1, Finding::new("").undriven()), false),
            (Standing::Undriven, None)
        );
    }
}
