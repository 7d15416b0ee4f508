//! Keeping scenarios off the ends of ranges that a program refuses, so that such a mistake costs
//! only the check on that end.

use super::boards::Boards;
use super::scenario::{Field, Scenario};
use super::scenarios;
use crate::check::checker::Checker;
use crate::robots::InitType;

/// The ends of ranges that scenarios use for their own purposes.
const ENDS: [(Field, usize); 4] = [
    (Field::Robots, 1),
    (Field::Interval, 1),
    (Field::Floor, InitType::AllWhite as usize),
    (Field::Floor, InitType::Random as usize),
];
/// A value that is at neither end for any of those fields.
const INNER: usize = 2;

/// The ends with which a program gives no board, though it gives one without them.
#[derive(Debug)]
struct Refused(Vec<(Field, usize)>);

impl Refused {
    /// Finds them, once. Two runs show that there are none.
    fn of<'t>(checker: &'t Checker) -> &'t Self {
        checker.once(|| {
            let scenario = scenarios::simple(&mut checker.rng("ends"), false);
            let inner =
                ENDS.iter().fold(scenario, |scenario, &(field, _)| scenario.with(field, INNER));
            let takes = |ends: &[(Field, usize)]| {
                let scenario = ends
                    .iter()
                    .fold(inner, |scenario, &(field, value)| scenario.with(field, value));
                let mut run = checker.program().run(&scenario.script());
                Boards::appear(&run.written(), &run.last().out, scenario)
            };
            let (together, last) = ENDS.split_at(ENDS.len() - 1);
            let has_refusals = !(takes(together) && takes(last)) && takes(&[]);
            Self(ENDS.into_iter().filter(|end| has_refusals && !takes(&[*end])).collect())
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
    refused.fold(scenario, |scenario, &(field, _)| scenario.with(field, INNER))
}
