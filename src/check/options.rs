//! The settings of one marking.

use std::time::Duration;

use super::assignment::{Assignment, Rubric};
use super::requirement::Requirement;

/// How hand-ins are marked, and how that is reported.
#[derive(Debug)]
pub(crate) struct Options {
    pub(crate) assignment: Assignment,
    /// The game, if the command is `parlour GAME check`.
    pub(crate) game: Option<&'static str>,
    pub(crate) seed: u64,
    pub(crate) timeout: Duration,
    /// The compiler's name, which may have arguments.
    pub(crate) compiler: String,
    pub(crate) compiler_flags: Vec<String>,
    /// Whether programs are run even where they can't be confined.
    pub(crate) allows_unconfined: bool,
    /// Whether a report lists the checks that pass.
    pub(crate) is_verbose: bool,
}

impl Options {
    /// Tells whether the assignment has several problems, so that a check needs its problem's name.
    pub(crate) fn has_several_problems(&self) -> bool {
        self.assignment.rubrics.iter().any(|rubric| !rubric.others.is_empty())
            && self.game.is_none()
    }

    /// The name of one of `rubric`'s checks in reports and for `--only`.
    pub(super) fn full_id(&self, rubric: &Rubric, requirement: &Requirement) -> String {
        match self.has_several_problems() {
            true => format!("{}:{}", rubric.problem.name, requirement.id),
            false => requirement.id.to_string(),
        }
    }
}
