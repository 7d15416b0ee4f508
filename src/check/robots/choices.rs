//! The checks on the rules that the brief leaves open. They are Parlour's, unless a reference
//! solution settles them.

use super::checks::Check;
use super::crowd::{crowd, divergence_by_turn, model};
use super::drawn::{assured, scenarios};
use super::model::{Meeting, Model};
use super::moves::follows;
use super::reference::Reference;
use super::scenario::Scenario;
use super::scenarios::shows_meeting;
use super::simulation::Simulation;
use crate::check::checker::Checker;
use crate::check::finding::{Finding, Shortfall, Verdict};
use crate::robots::Direction;

/// How many scenarios are run to have robots meet, where the program lays another floor.
const MAX_RUNS: usize = 40;

/// Turn 0 is the untouched floor, or has the starting tiles painted if the reference's has.
pub(super) fn start(checker: &Checker) -> Verdict {
    let (model, reference) = (model(checker)?, Reference::of(checker)?);
    let paints_start = reference.as_ref().is_some_and(|it| it.model.paints_start);
    let lead = match paints_start {
        true => "A robot doesn't paint the tile that it starts on",
        false => "Each robot paints the tile that it starts on",
    };
    let cause = match (reference, paints_start) {
        (None, _) => "Many solutions do. Parlour's robots does too, given --paint-start.",
        (_, true) => {
            "In the reference solution, each robot paints its tile before turn 0 is printed."
        }
        (_, false) => "In the reference solution, turn 0 is the untouched floor.",
    };
    divergence_by_turn(&crowd(checker)?.simulation, Model { paints_start, ..model }, lead)
        .map_or(Ok(()), |finding| finding.cause(cause).fail())
}

/// The directions are numbered as Parlour's are, or as the reference's.
pub(super) fn directions(checker: &Checker) -> Verdict {
    let (model, simulation) = (model(checker)?, &crowd(checker)?.simulation);
    let settled = Reference::of(checker)?.map(|reference| reference.model.numbering);
    let numbering = settled.unwrap_or(Direction::ALL);
    // Under a wrong rule, several numberings may give the same boards.
    if divergence_by_turn(simulation, Model { numbering, ..model }, "").is_none() {
        return Ok(());
    }
    let names = |numbering: [Direction; 4]| numbering.map(|it| it.to_string()).join(", ");
    let wanted = settled.map(|it| format!(", and the reference's are {}", names(it)));
    let (own, wanted) = (names(model.numbering), wanted.unwrap_or_default());
    let summary =
        format!("Its directions 1 to 4 are {own}{wanted}. The other checks allow for that.");
    simulation.start_finding(summary).fail()
}

/// Robots on one tile.
pub(super) fn meet(checker: &Checker) -> Verdict {
    if let Some(reference) = Reference::of(checker)? {
        return meets_like(checker, &reference);
    }
    let rules = [
        Check::RobotsPlace,
        Check::MoveOrder,
        Check::MoveRotate,
        Check::FloorRandom,
        Check::MoveWrap,
    ];
    rules.into_iter().try_for_each(|check| checker.needs(check))?;
    if checker.verdict(Check::MoveWrapRight.id()).is_err() {
        return Err(Shortfall::unseen("its robots don't wrap at the right edge"));
    }
    let scenario = assured(scenarios(checker, "move.meet").meeting());
    follows(checker, scenario, "Where robots meet, it differs from Parlour")
}

/// Robots meet as those of the `reference` do. Each program is run where its own rules make its robots
/// meet, so that no other difference counts here.
fn meets_like(checker: &Checker, reference: &Reference) -> Verdict {
    let lead = "Where robots meet, it differs from the reference";
    let settled = met(checker, reference.model, |scenario| reference.run(scenario))?;
    let gives = |simulation: &Simulation, model: Model, meeting: Meeting| {
        divergence_by_turn(simulation, Model { meeting, ..model }, lead)
    };
    let is_its_way = |way: &Meeting| gives(&settled, reference.model, *way).is_none();
    let Some(way) = Meeting::ALL.into_iter().find(is_its_way) else {
        return reference.has_the_same(checker, &settled, lead);
    };
    let model = model(checker)?;
    let own = met(checker, model, |scenario| Simulation::run(checker, scenario))?;
    let cause = format!("In the reference solution, the robots {}.", way.description());
    gives(&own, model, way).map(|finding| finding.cause(cause)).map_or(Ok(()), Finding::fail)
}

/// Gives a `run` that shows how robots with the rules of `model` meet.
fn met(
    checker: &Checker,
    model: Model,
    run: impl Fn(Scenario) -> Simulation,
) -> Result<Simulation, Shortfall> {
    let mut scenarios = scenarios(checker, "move.meet");
    for scenario in (0..MAX_RUNS).map_while(|_| scenarios.telling_meeting(model)) {
        let simulation = run(scenario);
        simulation.has_boards(checker)?;
        if shows_meeting(model, simulation.scenario, &simulation.floor(), &simulation.turns()) {
            return Ok(simulation);
        }
    }
    Err(Shortfall::unseen("no two robots are seen to meet"))
}
