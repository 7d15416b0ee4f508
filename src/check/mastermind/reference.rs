//! What the instructor's reference solution does with an input, where the problem has one.

use super::expected;
use crate::check::checker::Checker;
use crate::check::finding::Shortfall;
use crate::check::script::{Script, Transcript};

/// The title of its reply in a finding.
pub(super) const TITLE: &str = "The reference prints";

/// Gives the reference solution `script`, with every line typed.
pub(super) fn run(checker: &Checker, script: &Script) -> Option<Transcript> {
    Some(checker.reference()?.run(script).finish())
}

/// Takes Parlour's own reply out of a finding on something that the reference does differently.
pub(super) fn without_parlours_reply(mut shortfall: Shortfall) -> Shortfall {
    if let Some(finding) = shortfall.finding_mut() {
        finding.sections.retain(|(title, _)| title != expected::TITLE);
    }
    shortfall
}
