//! The checks on how a program builds, which every game has.

use super::checker::Checker;
use super::finding::{Shortfall, Verdict};

/// It builds the course's way.
pub(super) fn compiles(checker: &Checker) -> Verdict {
    let (builder, _) = checker.source()?;
    if builder.course.succeeded { Ok(()) } else { builder.errors().fail() }
}

/// The compiler has no warning.
pub(super) fn warnings(checker: &Checker) -> Verdict {
    let (builder, _) = checker.source()?;
    if !builder.course.succeeded {
        return Err(Shortfall::unseen("it doesn't build the course's way"));
    }
    builder.warnings().map_or(Ok(()), |finding| finding.note())
}
