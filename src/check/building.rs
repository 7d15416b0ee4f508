//! The checks on how a program builds, which every game has.

use super::finding::{Shortfall, Verdict};
use super::trial::Trial;

/// It builds the course's way.
pub(super) fn compiles(trial: &Trial) -> Verdict {
    let (builder, _) = trial.source()?;
    if builder.course.succeeded { Ok(()) } else { builder.errors().fail() }
}

/// The compiler has no warning.
pub(super) fn warnings(trial: &Trial) -> Verdict {
    let (builder, _) = trial.source()?;
    if !builder.course.succeeded {
        return Err(Shortfall::unseen("it doesn't build the course's way"));
    }
    builder.warnings().map_or(Ok(()), |finding| finding.note())
}
