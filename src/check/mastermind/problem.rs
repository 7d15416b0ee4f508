//! What the assignment file has settled for the problem that is being marked.

use super::checks::Check;
use crate::check::checker::Checker;
use crate::classic::mastermind::Version;
use crate::mastermind::Size;

/// The version that the program should be.
pub(super) fn version<'t>(checker: &'t Checker) -> &'t Version {
    &checker.problem.rules.mastermind
}

/// That version's size.
pub(super) fn size(checker: &Checker) -> Size {
    version(checker).size()
}

/// Tells whether the problem asks for what `check` is about: the version has it, and it isn't skipped.
pub(super) fn asks_for(checker: &Checker, check: Check) -> bool {
    checker.problem.requirements.iter().any(|one| one.check == check.id() && one.applies)
}
