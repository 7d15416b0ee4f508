//! The instructor's solution: building it, and holding it to its own assignment before any hand-in.

use std::path::PathBuf;

use super::assignment::Rubric;
use super::build::{Build, Builder};
use super::context::Context;
use super::download::Student;
use super::finding::{Finding, Shortfall};
use super::handin::Handin;
use super::job::Job;
use super::mark::{Examined, Mark, Outcome};
use super::probe::Toolchain;
use super::problem::{Problem, Reference};
use super::report::evidence;
use super::run::Host;
use crate::files::console::reason;
use crate::support::text::visible_path;

/// A reference that can be run.
#[derive(Debug)]
pub(super) struct Solution {
    /// The executable, and what it needs to read.
    pub(super) executable: (PathBuf, Vec<PathBuf>),
    _build: Option<Build>,
}

/// Why a reference can't be used, with the line of the assignment file that names it.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub(crate) struct FaultyReference(String);

impl FaultyReference {
    /// The error of a `reference` of which `what` is true, as `finding` shows.
    fn new(reference: &Reference, what: &str, finding: &Finding) -> Self {
        let (Reference { path, named_at }, evidence) = (reference, evidence(finding));
        let message = format!(
            "{named_at}: the reference {} {what}. {}\n{evidence}",
            visible_path(path),
            finding.summary
        );
        Self(message.trim_end().to_owned())
    }
}

/// Builds the reference of `problem`, if it has one.
pub(super) fn build(
    problem: &Problem,
    host: &Host,
    toolchain: Option<&Toolchain>,
) -> Result<Option<Solution>, FaultyReference> {
    let Some(reference) = &problem.reference else { return Ok(None) };
    let unusable =
        |why: String| FaultyReference::new(reference, "can't be used", &Finding::new(why));
    let copy = host.folder().map_err(|error| unusable(reason(&error)))?;
    let opened =
        Handin::open(&reference.path, &problem.wanted, &[], copy.path(), host.is_interrupted);
    let (sources, toolchain) =
        match (opened.map_err(|error| unusable(error.to_string()))?, toolchain) {
            (Handin::Executable { path, readable }, _) => {
                return Ok(Some(Solution { executable: (path, readable), _build: None }));
            }
            (Handin::Sources(sources), Some(toolchain)) => (sources, toolchain),
            (Handin::Sources(_), None) => {
                return Err(unusable("It changed while it was read.".to_owned()));
            }
        };
    let built = Builder::start(&toolchain.compiler, &sources, problem.standard);
    match built.map_err(|error| unusable(reason(&error)))? {
        (builder, Some(build)) if builder.course.succeeded => Ok(Some(Solution {
            executable: (build.program(), build.readable()),
            _build: Some(build),
        })),
        (builder, _) => Err(FaultyReference::new(reference, "doesn't build", &builder.errors())),
    }
}

/// Marks the reference of `rubric` as a hand-in, and fails if it loses any points. A note is no fault
/// of a reference's, even where it is one of a student's.
pub(super) fn verify(rubric: &Rubric, context: &Context) -> Result<(), FaultyReference> {
    let Some(reference) = &rubric.problem.reference else { return Ok(()) };
    let student = &Student::plain(&reference.path);
    let (examined, _) =
        Job { context, game: rubric.game, student, has_spare_thread: true }.examine();
    if let Examined::Unchecked(why) = examined {
        return Err(FaultyReference::new(reference, "can't be tried", &Finding::new(why)));
    }
    let mark = Mark::new(examined, &rubric.scheme);
    if let Some(blocker) = &mark.blocker {
        return Err(FaultyReference::new(reference, "fails its own assignment", blocker));
    }
    let failed = mark.outcomes.iter().find(|it| matches!(it.verdict, Err(Shortfall::Fail(_))));
    let is_blocked =
        |it: &&Outcome| it.is_lost() && matches!(it.verdict, Err(Shortfall::Blocked(_)));
    match failed.or_else(|| mark.outcomes.iter().find(is_blocked)) {
        Some(Outcome { requirement, verdict: Err(shortfall), .. }) => {
            let finding =
                shortfall.finding().cloned().unwrap_or_else(|| Finding::new(shortfall.summary()));
            let what = format!(
                "fails its own assignment at {}, so mend it or `skip` that check",
                requirement.id
            );
            Err(FaultyReference::new(reference, &what, &finding))
        }
        _ => Ok(()),
    }
}
