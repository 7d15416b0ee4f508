//! The checks on how a program builds, which every game has.

use super::finding::Verdict;
use super::requirement::COMPILES;
use super::trial::Trial;

/// It builds the course's way.
pub(super) fn compiles(trial: &Trial) -> Verdict {
    let (builder, _) = trial.source()?;
    if builder.course.succeeded { Ok(()) } else { builder.errors().fail() }
}

/// The compiler has no warning.
pub(super) fn warnings(trial: &Trial) -> Verdict {
    let (builder, _) = trial.source()?;
    // A failed build is reported once, with whatever the compiler says.
    builder.warnings().filter(|_| trial.holds(COMPILES)).map_or(Ok(()), |finding| finding.note())
}
