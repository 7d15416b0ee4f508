//! The runs of Robots that the sanitizers repeat.

use super::accepted::accepted;
use super::checks::Check;
use super::drawn::version;
use super::scenario::{Field, Scenario};
use super::{edges, extremes, floors, heap, input_method, prompt, refusal, valid};
use crate::check::checker::Checker;
use crate::check::script::Script;
use crate::classic::robots::MAX_TRIES;
use crate::robots::{Direction, InitType};

/// Each floor, edge and extreme, and every way out.
pub(super) fn all(checker: &Checker) -> Vec<Script> {
    let simple = valid::simple_scenario(checker);
    let mut scripts = vec![simple.script()];
    if input_method::takes_input(checker).is_err() {
        return scripts;
    }
    let briefly = |scenario: Scenario| {
        accepted(checker, scenario.with(Field::Interval, scenario[Field::Turns] - 1), None).script()
    };
    scripts.extend(
        InitType::ALL
            .into_iter()
            .flat_map(|floor| floors::scenarios_of(checker, floor))
            .map(briefly),
    );
    scripts.extend(
        Direction::ALL
            .into_iter()
            .filter_map(|direction| edges::crossing(checker, direction))
            .map(briefly),
    );
    let is_largest = |(field, scenario): &(Field, Scenario)| {
        *field != Field::Seed
            && scenario[*field] == *field.range_in(version(checker), *scenario).end()
    };
    scripts.extend(
        extremes::extremes(checker)
            .into_iter()
            .filter(is_largest)
            .map(|(_, scenario)| scenario.script()),
    );
    let least = |scenario: Scenario, side: Field| {
        scenario.with(side, *side.range(version(checker)).start())
    };
    scripts.push(briefly([Field::Rows, Field::Columns].into_iter().fold(simple, least)));
    if checker.holds(Check::FileAsked) {
        scripts.push(prompt::long_names(checker).0);
        scripts.extend([1, MAX_TRIES].map(|count| prompt::after_failures(checker, count)));
        scripts.extend(
            Some(prompt::no_input())
                .filter(|script| checker.program().run(script).state().has_exited()),
        );
    }
    // Only a few runs may go past a limit, so those that are known to come last.
    let (endless, exits): (Vec<_>, Vec<_>) =
        refusal::exit_paths(checker).into_iter().partition(|it| refusal::runs_on(checker, it));
    scripts.extend(exits.into_iter().chain(heap::refused_allocations(checker)).chain(endless));
    scripts
}
