//! The checks on wrapping at the floor's edges.

use super::checks::Check;
use super::crowd::{divergence_by_turn, model};
use super::model::{Edge, Model};
use super::scenario::{Scenario, Tiles};
use super::scenarios::{self, Proportion};
use super::simulation::Simulation;
use super::valid;
use super::wrong_rules::EDGES;
use crate::check::checker::Checker;
use crate::check::finding::{Shortfall, Verdict};
use crate::robots::Direction;

/// The name of the edge in each direction, clockwise from north.
const EDGE_NAMES: [&str; 4] = ["top", "right", "bottom", "left"];
/// How many scenarios are run to have a robot cross an edge, where the program lays another floor.
const MAX_RUNS: usize = 24;
/// How many are considered for those.
const MAX_SCENARIOS: usize = 400;

/// The scenario in which a right program's robot crosses the edge towards `direction`.
pub(super) fn crossing(checker: &Checker, direction: Direction) -> Scenario {
    let is_upright = matches!(direction, Direction::North | Direction::South);
    // On these shapes, wrapping by the wrong side stays on the board, where it can be explained.
    let wanted = if is_upright { Proportion::Tall } else { Proportion::Wide };
    scenarios::crossing(
        &mut checker.rng(&format!("edge {direction}")),
        valid::board_kind(checker, wanted),
        direction,
    )
}

/// Tells whether, under `model`, the boards of `turns` depend on `edge` and on neither edge beside it.
fn shows_edge(
    model: Model,
    scenario: Scenario,
    floor: &Tiles,
    turns: &[usize],
    edge: usize,
) -> bool {
    let with = |edge: usize, way: Edge| {
        let mut edges = model.edges;
        edges[edge % edges.len()] = way;
        Model { edges, ..model }.boards(scenario, floor, turns)
    };
    let wrapped = with(edge, Edge::Wraps);
    [Edge::Stops, Edge::LandsShort].into_iter().all(|way| with(edge, way) != wrapped)
        && [edge + 1, edge + 3].into_iter().all(|side| with(side, Edge::LeavesEarly) == wrapped)
}

/// Runs a scenario in which the program's own rules, `model`, take a robot over the edge towards
/// `direction`.
fn crossed(
    checker: &Checker,
    model: Model,
    direction: Direction,
    lead: &str,
) -> Result<Simulation, Shortfall> {
    let (edge, mut rng) = (direction.index(), checker.rng(&format!("beside {direction}")));
    let board_kind = valid::board_kind(checker, Proportion::Square);
    let others = (0..MAX_SCENARIOS)
        .map(|_| scenarios::beside(&mut rng, board_kind, direction, model.placing));
    let is_likely = |scenario: &Scenario| {
        shows_edge(model, *scenario, &scenario.floor(), &scenario.printed_turns(), edge)
    };
    for scenario in
        [crossing(checker, direction)].into_iter().chain(others).filter(is_likely).take(MAX_RUNS)
    {
        let simulation = Simulation::run(checker, scenario);
        simulation.has_boards(checker).map_err(|shortfall| match shortfall {
            Shortfall::Fail(finding) => finding.led_by(&format!("{lead}.")).into(),
            other => other,
        })?;
        if shows_edge(model, simulation.scenario, &simulation.floor(), &simulation.turns(), edge) {
            return Ok(simulation);
        }
    }
    Err(Shortfall::unseen(&format!("no robot is seen to reach the {} edge", EDGE_NAMES[edge])))
}

/// A robot that leaves by the edge towards `direction` comes back by the opposite one.
fn wraps(checker: &Checker, direction: Direction) -> Verdict {
    let (model, edge) = (model(checker)?, direction.index());
    let lead = format!("A robot that leaves by the {} edge goes astray", EDGE_NAMES[edge]);
    let simulation = crossed(checker, model, direction, &lead)?;
    // What follows the landing may cross the opposite edge, which is judged by itself.
    let is_given_by = |own: Edge| {
        [Edge::Wraps].into_iter().chain(EDGES.map(|(way, _)| way)).any(|other| {
            let mut edges = model.edges;
            (edges[edge], edges[(edge + 2) % edges.len()]) = (own, other);
            divergence_by_turn(&simulation, Model { edges, ..model }, "").is_none()
        })
    };
    match divergence_by_turn(&simulation, model, &lead).filter(|_| !is_given_by(Edge::Wraps)) {
        Some(finding) => finding
            .cause_if(EDGES.iter().find(|(own, _)| is_given_by(*own)).map(|(_, cause)| cause))
            .fail(),
        None => Ok(()),
    }
}

/// The three edges that the brief names.
pub(super) fn wrap(checker: &Checker) -> Verdict {
    [Direction::North, Direction::South, Direction::West]
        .into_iter()
        .try_for_each(|direction| wraps(checker, direction))
}

/// The fourth.
pub(super) fn wrap_right(checker: &Checker) -> Verdict {
    checker.needs(Check::MoveWrap).and_then(|()| wraps(checker, Direction::East))
}
