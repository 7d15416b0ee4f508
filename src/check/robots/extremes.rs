//! The check that both ends of every range are accepted.

use super::checks::Check;
use super::scenario::{Field, Scenario};
use super::simulation::Simulation;
use super::valid;
use crate::check::checker::Checker;
use crate::check::finding::{Verdict, worst};
use crate::robots::settings::{LEAST_SIDE_IN_MESSAGES, SIDES};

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
                scenario.with(Field::Interval, scenario[Field::Turns] - 1)
            },
        )
    };
    let fields = Field::ALL.into_iter().filter(|field| *field != Field::Floor);
    fields
        .flat_map(|field| {
            [at(field, *field.range(simple).start()), at(field, *field.range(simple).end())]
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
    let is_accepted = |simulation: &Simulation| {
        simulation.boards.lines > 0 && !simulation.run.state().is_abnormal()
    };
    worst(extremes(checker).into_iter().map(|(field, scenario)| {
        let simulation = Simulation::run_keeping(checker, scenario, Some(field));
        if simulation.run.state().is_abnormal()
            && let Some(suspect) = suspects.into_iter().find(|check| !checker.holds(*check))
        {
            let has_started =
                simulation.boards.lines > 0 || simulation.screen_bytes >= scenario.tiles();
            return if has_started { Ok(()) } else { checker.skip_for(suspect) };
        }
        let is_whole = simulation.boards.is_regular || !checker.holds(Check::OutputShape);
        if is_accepted(&simulation) && is_whole {
            return Ok(());
        }
        let finding = simulation.run.start_finding(format!(
            "It doesn't take {} for {}, though the range includes its ends.",
            scenario[field],
            field.name()
        ));
        let starts_at_fifty = field.is_side()
            && scenario[field] == *SIDES.start()
            && !is_accepted(&Simulation::run(
                checker,
                scenario.with(field, LEAST_SIDE_IN_MESSAGES - 1),
            ));
        let cause = if starts_at_fifty {
            "The brief's message says 50, but its list says 20, and the course's own inputs use 28."
        } else {
            "A test has <= or >= where it needs < or >."
        };
        finding
            .cause_if(
                (simulation.run.state().has_exited() && simulation.boards.lines == 0)
                    .then_some(cause),
            )
            .fail()
    }))
}
