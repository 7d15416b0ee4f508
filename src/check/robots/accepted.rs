//! Keeping scenarios off the ends of ranges that a program refuses, so that such a mistake costs
//! only the check on that end.

use super::boards::Boards;
use super::drawn::{assured, scenarios, version};
use super::scenario::{Field, Scenario};
use super::sizes::{self, Scale};
use crate::check::checker::Checker;
use crate::robots::InitType;

/// The ends of ranges that scenarios use for their own purposes.
fn ends(checker: &Checker) -> [(Field, usize); 4] {
    [
        (Field::Robots, sizes::fewest_robots(version(checker))),
        (Field::Interval, 1),
        (Field::Floor, InitType::AllWhite as usize),
        (Field::Floor, InitType::Random as usize),
    ]
}

/// Gives `scenario` with a value that is at neither end for `field`.
fn with_inner(checker: &Checker, scenario: Scenario, field: Field) -> Scenario {
    scenario.with(field, field.range(version(checker)).start() + 1)
}

/// The ends with which a program gives no board, though it gives one without them.
#[derive(Debug)]
struct Refused(Vec<(Field, usize)>);

impl Refused {
    /// Finds them, once. Two runs show that there are none.
    fn of<'t>(checker: &'t Checker) -> &'t Self {
        checker.once(|| {
            let scenario = assured(scenarios(checker, "ends").simple(Scale::Large));
            let all = ends(checker);
            let inner = all
                .iter()
                .fold(scenario, |scenario, &(field, _)| with_inner(checker, scenario, field));
            let takes = |ends: &[(Field, usize)]| {
                let scenario = ends
                    .iter()
                    .fold(inner, |scenario, &(field, value)| scenario.with(field, value));
                let mut run = checker.program().run(&scenario.script());
                Boards::appear(&run.written(), &run.last().out, scenario)
            };
            let (together, last) = all.split_at(all.len() - 1);
            let has_refusals = !(takes(together) && takes(last)) && takes(&[]);
            Self(all.into_iter().filter(|end| has_refusals && !takes(&[*end])).collect())
        })
    }
}

/// Gives `scenario` with an inner value in place of each end that the program refuses, but for that
/// of the field that is `kept`.
pub(super) fn accepted(checker: &Checker, scenario: Scenario, kept: Option<Field>) -> Scenario {
    let refused = Refused::of(checker)
        .0
        .iter()
        .filter(|&&(field, value)| Some(field) != kept && scenario[field] == value);
    refused.fold(scenario, |scenario, &(field, _)| with_inner(checker, scenario, field))
}
