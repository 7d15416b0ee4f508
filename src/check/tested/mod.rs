//! The checks of any other C program, which are the instructor's tests.

mod difference;
mod runs;

use self::runs::{Compared, run_of};
use super::checker::{Checker, Game};
use super::finding::{Shortfall, Verdict};
use super::points::Points;
use super::problem::Rules;
use super::requirement::{Brief, CheckId, NOTE, Requirement};
use super::{building, memory};
use crate::briefs;

/// Where the requirements that every such problem has come from.
const ALWAYS: &str = "every problem";

/// A check that is no test: its id, its parts, its requirement, and what judges it.
type Row = (&'static str, u64, &'static str, fn(&Checker) -> Verdict);

/// The checks before the tests.
const BEFORE: [Row; 2] = [
    ("build.compiles", 1, "It builds the course's way.", building::compiles),
    ("build.warnings", NOTE, "It builds without a warning under -Wall.", building::warnings),
];
/// The checks after them.
const AFTER: [Row; 3] = [
    ("output.layout", 1, "Trailing spaces and blank lines are as the tests expect.", layout),
    ("memory.errors", 1, "It uses only memory that it owns and has set.", memory::errors),
    ("memory.leaks", 1, "It frees all that it allocates, on every way out.", memory::leaks),
];

/// The kind of problem that has no game.
pub(super) const TESTED: Game = Game {
    brief: &Brief {
        name: "other",
        text: include_str!("../../briefs/other.toml"),
        file: None,
        standard: briefs::other::STANDARD,
        points: briefs::other::POINTS,
        weights: briefs::other::weights::ALL,
        keys: &["test"],
        for_a_person: &[],
    },
    configure: |_| Ok((Rules::default(), Vec::new())),
    judge,
    start: None,
    delivery: |_| Default::default(),
    works: |checker| tests(checker).any(|place| run_of(checker, place).has_right_words()),
    sanitizer_scripts: |checker| {
        tests(checker).map(|place| run_of(checker, place).script()).collect()
    },
};

/// The requirements of a problem whose tests have these names, descriptions and points.
pub(super) fn requirements<'t>(
    tests: impl Iterator<Item = (&'t str, Option<&'t str>, Option<Points>)>,
) -> Vec<Requirement> {
    let fixed = |(id, parts, text, _): Row| Requirement::new(CheckId(0), id, parts, ALWAYS, text);
    let test = |(name, description, points): (&str, Option<&str>, _)| Requirement {
        id: format!("test.{name}").into(),
        text: description
            .unwrap_or("It gives the expected output for this input.")
            .to_owned()
            .into(),
        points,
        ..Requirement::new(CheckId(0), "", 1, "a test", "")
    };
    let all = BEFORE.map(fixed).into_iter().chain(tests.map(test)).chain(AFTER.map(fixed));
    all.enumerate().map(|(place, one)| Requirement { check: CheckId(place), ..one }).collect()
}

/// Gives the verdict of one check.
fn judge(checker: &Checker, CheckId(place): CheckId) -> Verdict {
    let count = checker.problem.rules.tests.len();
    match place.checked_sub(BEFORE.len()) {
        None => BEFORE[place].3(checker),
        Some(test) if test < count => run_of(checker, test).passes(checker),
        Some(later) => AFTER[later - count].3(checker),
    }
}

/// The places of the tests that aren't skipped.
fn tests(checker: &Checker) -> impl Iterator<Item = usize> {
    let requirements = &checker.problem.requirements[BEFORE.len()..];
    (0..checker.problem.rules.tests.len()).filter(|&place| requirements[place].applies)
}

/// Each test that passes is right to the byte too. The tests themselves forgive this, so that one
/// stray space costs one check.
fn layout(checker: &Checker) -> Verdict {
    let runs = tests(checker).map(|place| run_of(checker, place));
    let passed: Vec<&Compared> = runs.filter(|run| run.passes(checker).is_ok()).collect();
    if passed.is_empty() {
        return Err(Shortfall::unseen("no test passes"));
    }
    passed.into_iter().try_for_each(Compared::is_exact)
}
