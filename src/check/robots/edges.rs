//! The checks on wrapping at the floor's edges.

use super::checks::Check;
use super::crowd::{divergence_by_turn, model};
use super::drawn::scenarios;
use super::model::{Edge, Model};
use super::reference::Reference;
use super::scenario::{Scenario, Tiles};
use super::simulation::Simulation;
use super::sizes::Proportion;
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

/// The scenario in which a right program's robot crosses the edge towards `direction`. Narrow ranges
/// may have none on the board that a faulty program needs.
pub(super) fn crossing(checker: &Checker, direction: Direction) -> Option<Scenario> {
    let board_kind = valid::board_kind(checker, Proportion::for_crossing(direction));
    scenarios(checker, &format!("edge {direction}")).crossing(board_kind, direction)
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

/// Gives a `run` in which a program's own rules, `model`, take a robot over the edge towards
/// `direction`.
fn crossed(
    checker: &Checker,
    model: Model,
    direction: Direction,
    lead: &str,
    run: impl Fn(Scenario) -> Simulation,
) -> Result<Simulation, Shortfall> {
    let (edge, mut beside) =
        (direction.index(), scenarios(checker, &format!("beside {direction}")));
    let board_kind = valid::board_kind(checker, Proportion::Square);
    let others =
        (0..MAX_SCENARIOS).map_while(|_| beside.beside(board_kind, direction, model.placing));
    let is_likely = |scenario: &Scenario| {
        shows_edge(model, *scenario, &scenario.floor(), &scenario.printed_turns(), edge)
    };
    for scenario in
        crossing(checker, direction).into_iter().chain(others).filter(is_likely).take(MAX_RUNS)
    {
        let simulation = run(scenario);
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

/// Every way of meeting an edge that is known.
fn ways() -> impl Iterator<Item = Edge> {
    [Edge::Wraps].into_iter().chain(EDGES.map(|(way, _)| way))
}

/// Tells whether `model` gives the boards of `simulation`, with this `way` at `edge`. What follows the
/// landing may cross the opposite edge, which is judged by itself.
fn is_given_by(simulation: &Simulation, model: Model, edge: usize, way: Edge) -> bool {
    ways().any(|other| {
        let mut edges = model.edges;
        (edges[edge], edges[(edge + 2) % edges.len()]) = (way, other);
        divergence_by_turn(simulation, Model { edges, ..model }, "").is_none()
    })
}

/// The start of a finding on the edge towards `direction`.
fn lead(direction: Direction) -> String {
    format!("A robot that leaves by the {} edge goes astray", EDGE_NAMES[direction.index()])
}

/// A robot meets the edge towards `direction` in one of the `right` ways, of which the first is shown.
fn meets_edge(checker: &Checker, direction: Direction, right: &[Edge]) -> Verdict {
    let (model, edge, lead) = (model(checker)?, direction.index(), lead(direction));
    let simulation = crossed(checker, model, direction, &lead, |it| Simulation::run(checker, it))?;
    let is_its_way = |way: &Edge| is_given_by(&simulation, model, edge, *way);
    let mut edges = model.edges;
    edges[edge] = right[0];
    let cause = match right[0] {
        Edge::Wraps => EDGES.iter().find(|(way, _)| is_its_way(way)).map(|(_, cause)| *cause),
        _ => Some("In the reference solution, a robot doesn't simply wrap at this edge."),
    };
    divergence_by_turn(&simulation, Model { edges, ..model }, &lead)
        .filter(|_| !right.iter().any(is_its_way))
        .map_or(Ok(()), |finding| finding.cause_if(cause).fail())
}

/// At the three edges that the brief names, a robot comes back by the opposite one.
pub(super) fn wrap(checker: &Checker) -> Verdict {
    [Direction::North, Direction::South, Direction::West]
        .into_iter()
        .try_for_each(|direction| meets_edge(checker, direction, &[Edge::Wraps]))
}

/// At the fourth it does the same, or what it does in the reference.
pub(super) fn wrap_right(checker: &Checker) -> Verdict {
    let (direction, lead) = (Direction::East, lead(Direction::East));
    let Some(reference) = Reference::of(checker)? else {
        checker.needs(Check::MoveWrap)?;
        return meets_edge(checker, direction, &[Edge::Wraps]);
    };
    let settled = crossed(checker, reference.model, direction, &lead, |it| reference.run(it))?;
    let right: Vec<Edge> = ways()
        .filter(|way| is_given_by(&settled, reference.model, direction.index(), *way))
        .collect();
    let verdict = match right.is_empty() {
        true => reference.has_the_same(checker, &settled, &lead),
        false => meets_edge(checker, direction, &right),
    };
    checker.excused_by(Check::MoveWrap, verdict)
}
