//! A problem together with how it is judged and scored, and the choice of checks that `--only` makes.

use crate::check::checker::Game;
use crate::check::handin::Wanted;
use crate::check::points::Points;
use crate::check::problem::Problem;
use crate::check::requirement::Requirement;
use crate::check::scheme::Scheme;

/// How one problem is marked.
#[derive(Debug)]
pub(crate) struct Rubric {
    pub(crate) problem: Problem,
    pub(crate) game: Game,
    pub(crate) scheme: Scheme,
    /// The programs of the assignment's other problems, whether or not those are marked.
    pub(in crate::check) others: Vec<Wanted>,
}

impl Rubric {
    /// Full marks, with those that a person gives.
    pub(in crate::check) fn max_score(&self) -> Points {
        self.scheme.points() + self.problem.manual_points()
    }

    /// Tells whether a `word` of `--only` names `requirement`: by its id or its group, which may
    /// follow `PROBLEM:`, or by its problem if that isn't the only one.
    pub(super) fn is_named(
        &self,
        requirement: &Requirement,
        word: &str,
        problems: &[String],
    ) -> bool {
        let is_own = |name: &str| self.problem.name.eq_ignore_ascii_case(name.trim());
        let is_problem =
            problems.len() > 1 && problems.iter().any(|it| it.eq_ignore_ascii_case(word.trim()));
        match word.split_once(':') {
            Some((problem, check)) => is_own(problem) && requirement.is_named(check),
            None if is_problem => is_own(word),
            None => requirement.is_named(word),
        }
    }
}
