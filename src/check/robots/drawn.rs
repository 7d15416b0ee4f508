//! The version that is being marked, and the scenarios that a check draws from it.

use super::scenario::Scenario;
use super::scenarios::Scenarios;
use crate::check::checker::Checker;
use crate::classic::robots::Version;

/// The version of the brief that the program answers.
pub(super) fn version<'t>(checker: &'t Checker) -> &'t Version {
    &checker.problem.rules.robots
}

/// The scenarios for the input called `name`.
pub(super) fn scenarios<'t>(checker: &'t Checker, name: &str) -> Scenarios<'t> {
    Scenarios { version: version(checker), rng: checker.rng(name) }
}

/// Gives a scenario of a kind that [`Scenarios::of_each_kind`] draws.
pub(super) fn assured(scenario: Option<Scenario>) -> Scenario {
    scenario.expect("a version is refused unless it has a scenario of each kind")
}
