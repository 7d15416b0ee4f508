//! The check that both ends of every range are accepted.

use super::checks::Check;
use super::drawn::version;
use super::scenario::{Field, Scenario};
use super::simulation::Simulation;
use super::valid;
use crate::check::checker::Checker;
use crate::check::finding::{Verdict, worst};

/// The fewest columns with which a row can be told from the numbers in a heading.
const LEGIBLE_COLUMNS: usize = 10;

/// The scenarios in which one value is at an end of its range. The kinds of floor have their own
/// checks.
pub(super) fn extremes(checker: &Checker) -> Vec<(Field, Scenario)> {
    let simple = valid::simple_scenario(checker);
    let at = |field: Field, value: usize| {
        let scenario = simple.with(field, value);
        (
            field,
            if field == Field::Interval {
                scenario
            } else {
                scenario.with(Field::Interval, (scenario[Field::Turns] - 1).max(1))
            },
        )
    };
    let fields = Field::ALL.into_iter().filter(|field| *field != Field::Floor);
    fields
        .flat_map(|field| {
            let (least, most) = field.range_in(version(checker), simple).into_inner();
            [at(field, least), at(field, most)]
        })
        .collect()
}

/// Each end of each range gives boards.
pub(super) fn ends(checker: &Checker) -> Verdict {
    valid::prints_boards(checker)?;
    // A fault that has its own check can crash any run that isn't chosen to avoid it.
    let suspects = [
        Check::OutputEnds,
        Check::OutputShape,
        Check::OutputInterval,
        Check::RobotsPlace,
        Check::MoveWrap,
    ];
    worst(extremes(checker).into_iter().map(|(field, scenario)| {
        let simulation = Simulation::run_keeping(checker, scenario, Some(field));
        if simulation.run.state().is_abnormal()
            && let Some(suspect) = suspects.into_iter().find(|check| !checker.holds(*check))
        {
            let has_started =
                simulation.boards.lines > 0 || simulation.screen_bytes >= scenario.tiles();
            return if has_started { Ok(()) } else { checker.skip_for(suspect) };
        }
        let is_whole = match scenario[Field::Columns] < LEGIBLE_COLUMNS {
            true => !simulation.boards.list.is_empty(),
            false => simulation.boards.is_regular || !checker.holds(Check::OutputShape),
        };
        if is_accepted(&simulation) && is_whole {
            return Ok(());
        }
        let finding = simulation.run.start_finding(format!(
            "It doesn't take {} for {}, though the range includes its ends.",
            scenario[field],
            field.name()
        ));
        let is_refused = simulation.run.state().has_exited() && simulation.boards.lines == 0;
        finding.cause_if(is_refused.then(|| cause(checker, field, scenario))).fail()
    }))
}

/// Tells whether a run has boards, and neither crashes nor is stopped.
fn is_accepted(simulation: &Simulation) -> bool {
    simulation.boards.lines > 0 && !simulation.run.state().is_abnormal()
}

/// Explains why the program refuses `scenario`, whose `field` is at an end of its range.
fn cause(checker: &Checker, field: Field, scenario: Scenario) -> &'static str {
    let refuses = |value| !is_accepted(&Simulation::run(checker, scenario.with(field, value)));
    let (value, version) = (scenario[field], version(checker));
    let printed_least = version.format().printed_least.get(field as usize).copied();
    let is_least = value == *field.range(version).start();
    if printed_least.is_some_and(|least| value < least && refuses(least - 1)) {
        "The brief's message says 50, but its list says 20, and the course's own inputs use 28."
    } else if refuses(if is_least { value + 1 } else { value - 1 }) {
        "It refuses the next value too, so it tests against another range."
    } else {
        "A test has <= or >= where it needs < or >."
    }
}
