//! Choosing inputs that each have one trait, under every numbering of the directions.
//!
//! A lone robot's path depends only on the way that it first faces, so four paths cover all 24
//! numberings. Seeds are tried until those paths have the trait.

use std::collections::HashSet;

use super::model::{Model, ModelWorld, Placing, Robot};
use super::scenario::{Field, Scenario, Tiles};
use crate::robots::settings::{LEAST_SIDE_IN_MESSAGES, ROBOTS, SEEDS, SIDES, TURNS};
use crate::robots::{Direction, InitType};
use crate::support::rng::SeededRng;

/// The turns of a crowd, of which the checks on printing use all but two.
pub(super) const CROWD_TURNS: usize = 18;
/// The turns in which a robot has to cross an edge.
const EDGE_TURNS: usize = 14;
/// The turns in which robots have to meet.
const MEETING_TURNS: usize = 40;
/// The least side of a board on which nine robots can keep apart.
const CROWD_SIDE: usize = 56;
/// How far from the edges a robot must start for its paths to be worth following.
const MARGIN: usize = 4;

/// The shape of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Proportion {
    Square,
    Wide,
    Tall,
}

/// The kind of board that a scenario uses.
#[derive(Clone, Copy, Debug)]
pub(super) struct BoardKind {
    pub(super) proportion: Proportion,
    /// Whether its sides may be under 50. Small boards are quick, but the brief's messages say 50, and
    /// a program that believes them loses only one check for it.
    pub(super) is_small: bool,
}

/// One tile that a robot reaches.
#[derive(Clone, Copy, Debug)]
struct Visit {
    x: usize,
    y: usize,
    /// The way that it came, as a place in [`Direction::ALL`], and the colour that it found.
    heading: usize,
    colour: u8,
}

/// A scenario whose seed is still to be chosen. Its shorter side is odd, and its longer even.
fn sized(
    rng: &mut SeededRng,
    board_kind: BoardKind,
    robots: usize,
    floor: InitType,
    turns: usize,
) -> Scenario {
    let least = match (robots, board_kind.is_small) {
        (1, true) => *SIDES.start(),
        (1, false) => LEAST_SIDE_IN_MESSAGES,
        _ => CROWD_SIDE,
    };
    let short = least + 1 + 2 * rng.within(0..=3);
    let long = short + 1 + 2 * rng.within(2..=4);
    let (rows, columns) =
        [(long, long), (short, long), (long, short)][board_kind.proportion as usize];
    Scenario([rows, columns, robots, floor as usize, *SEEDS.start(), turns, 1])
}

/// Gives `scenario` the first seed that `suits` it, from a random one on. No seed at either end of the
/// range is tried, as those have a check of their own.
fn seeded(
    rng: &mut SeededRng,
    scenario: Scenario,
    suits: impl Fn(Scenario, &[Robot]) -> bool,
) -> Option<Scenario> {
    let inner = SEEDS.start() + 1..=SEEDS.end() - 1;
    let start = rng.within(inner.clone());
    let seeds = (start..=*inner.end()).chain(*inner.start()..start);
    seeds
        .map(|seed| scenario.with(Field::Seed, seed))
        .find(|&scenario| suits(scenario, &Placing::Right.robots(scenario)))
}

/// Draws sizes until some seed suits one.
fn chosen(
    rng: &mut SeededRng,
    size: impl Fn(&mut SeededRng) -> Scenario,
    suits: impl Fn(Scenario, &[Robot]) -> bool,
) -> Scenario {
    loop {
        let scenario = size(rng);
        if let Some(scenario) = seeded(rng, scenario, &suits) {
            return scenario;
        }
    }
}

/// The tiles that `robot` reaches alone, for each way that it may first face. It takes one more
/// turn than is printed, as some programs do.
fn paths(scenario: Scenario, floor: &Tiles, robot: Robot) -> [Vec<Visit>; 4] {
    Direction::ALL.map(|direction| {
        let mut model_world = ModelWorld::new(
            Model { numbering: [direction; 4], ..Model::RIGHT },
            scenario,
            floor,
            vec![robot],
        );
        let visit = |_| {
            let heading = model_world.robots[0].heading.unwrap_or(0);
            model_world.turn();
            let Robot { x, y, .. } = model_world.robots[0];
            Visit { x, y, heading, colour: floor[y * scenario[Field::Columns] + x] }
        };
        (0..scenario[Field::Turns]).map(visit).collect()
    })
}

/// How far a tile is from the edge in each direction, clockwise from north.
fn distances(scenario: Scenario, x: usize, y: usize) -> [usize; 4] {
    [y, scenario[Field::Columns] - 1 - x, scenario[Field::Rows] - 1 - y, x]
}

/// Tells whether a tile is at least `margin` from every edge.
fn is_interior(scenario: Scenario, x: usize, y: usize, margin: usize) -> bool {
    distances(scenario, x, y).iter().all(|&distance| distance >= margin)
}

/// One robot that keeps away from the edges and paints something, with every turn printed.
pub(super) fn lone(
    rng: &mut SeededRng,
    board_kind: BoardKind,
    floor: InitType,
    turns: usize,
) -> Scenario {
    let size = |rng: &mut SeededRng| sized(rng, board_kind, 1, floor, turns);
    chosen(rng, size, |scenario, robots| {
        let robot = robots[0];
        // Paint that is neither white nor red shows on any floor.
        is_interior(scenario, robot.x, robot.y, MARGIN) && robot.paint > 2 && {
            let paths = paths(scenario, &scenario.floor(), robot);
            paths.iter().flatten().all(|visit| is_interior(scenario, visit.x, visit.y, 1))
        }
    })
}

/// The simplest scenario: a square, white floor, and the fewest turns but one.
pub(super) fn simple(rng: &mut SeededRng, is_small: bool) -> Scenario {
    lone(
        rng,
        BoardKind { proportion: Proportion::Square, is_small },
        InitType::AllWhite,
        TURNS.start() + 1,
    )
    .with(Field::Interval, TURNS.start() / 2)
}

/// Nine robots that never meet each other or an edge. Between them they have every direction and
/// every paint, and reach every colour from every side.
pub(super) fn crowd(rng: &mut SeededRng, proportion: Proportion) -> Scenario {
    let board_kind = BoardKind { proportion, is_small: false };
    let size = |rng: &mut SeededRng| {
        sized(rng, board_kind, ROBOTS.end() - 1, InitType::Random, CROWD_TURNS)
    };
    chosen(rng, size, |scenario, robots| {
        let is_varied = (1..=4).all(|n| {
            robots.iter().any(|r| r.number == n) && robots.iter().any(|r| usize::from(r.paint) == n)
        });
        if !is_varied || !robots.iter().all(|robot| is_interior(scenario, robot.x, robot.y, MARGIN))
        {
            return false;
        }
        let (floor, mut taken, mut met) = (scenario.floor(), HashSet::new(), HashSet::new());
        let keeps_apart = robots.iter().all(|&robot| {
            let paths = paths(scenario, &floor, robot);
            met.extend(
                paths[robot.number - 1][..CROWD_TURNS / 2]
                    .iter()
                    .map(|visit| (visit.heading, visit.colour)),
            );
            let own: HashSet<_> = paths
                .iter()
                .flatten()
                .map(|visit| (visit.x, visit.y))
                .chain([(robot.x, robot.y)])
                .collect();
            let shows = paths.iter().all(|path| {
                path[..CROWD_TURNS / 2].iter().any(|visit| visit.colour != robot.paint)
            });
            shows
                && own
                    .into_iter()
                    .all(|(x, y)| is_interior(scenario, x, y, 1) && taken.insert((x, y)))
        });
        keeps_apart
            && met.len() == 16
            && scenario.boards().windows(2).all(|pair| pair[0] != pair[1])
    })
}

/// One robot that steps onto the edge towards `direction` and later crosses it, painting the tile
/// that it reaches each time. It keeps off the edges to its sides.
pub(super) fn crossing(
    rng: &mut SeededRng,
    board_kind: BoardKind,
    direction: Direction,
) -> Scenario {
    let edge = direction.index();
    let size = |rng: &mut SeededRng| sized(rng, board_kind, 1, InitType::Random, EDGE_TURNS);
    chosen(rng, size, |scenario, robots| {
        let robot = robots[0];
        let is_clear =
            |x, y| [1, 3].iter().all(|turns| distances(scenario, x, y)[(edge + turns) % 4] > 0);
        let is_beside =
            distances(scenario, robot.x, robot.y)[edge] == 1 && is_clear(robot.x, robot.y);
        let shows_both = |path: &Vec<Visit>| {
            path.iter().all(|visit| is_clear(visit.x, visit.y))
                && [edge, (edge + 2) % 4].into_iter().all(|side| {
                    let mut printed = path[..EDGE_TURNS - 2].iter();
                    let first =
                        printed.find(|visit| distances(scenario, visit.x, visit.y)[side] == 0);
                    first.is_some_and(|visit| visit.colour != robot.paint)
                })
        };
        is_beside && paths(scenario, &scenario.floor(), robot).iter().all(shows_both)
    })
}

/// One robot that `placing` puts near the edge towards `direction`, for a program with rules of its
/// own.
pub(super) fn beside(
    rng: &mut SeededRng,
    board_kind: BoardKind,
    direction: Direction,
    placing: Placing,
) -> Scenario {
    let count = if matches!(placing, Placing::WithoutFirst | Placing::WithoutLast) { 2 } else { 1 };
    let size = |rng: &mut SeededRng| {
        sized(rng, board_kind, 1, InitType::Random, EDGE_TURNS).with(Field::Robots, count)
    };
    chosen(rng, size, |scenario, _| match placing.robots(scenario)[..] {
        [robot] => distances(scenario, robot.x, robot.y)[direction.index()] <= 1,
        _ => false,
    })
}

/// Nine robots of which two reach one tile in the same turn, with different paints.
pub(super) fn meeting(rng: &mut SeededRng) -> Scenario {
    let board_kind = BoardKind { proportion: Proportion::Square, is_small: false };
    let size = |rng: &mut SeededRng| {
        sized(rng, board_kind, ROBOTS.end() - 1, InitType::Random, MEETING_TURNS)
    };
    let scenario = chosen(rng, size, |scenario, robots| {
        let is_near = |a: &Robot, b: &Robot| {
            a.paint != b.paint && a.x.abs_diff(b.x) + a.y.abs_diff(b.y) <= MARGIN
        };
        robots.iter().any(|a| robots.iter().any(|b| is_near(a, b))) && {
            let mut model_world =
                ModelWorld::new(Model::RIGHT, scenario, &scenario.floor(), robots.to_vec());
            (1..MEETING_TURNS / 2).any(|_| {
                model_world.turn();
                model_world.robots.iter().any(|a| {
                    model_world
                        .robots
                        .iter()
                        .any(|b| a.paint != b.paint && (a.x, a.y) == (b.x, b.y))
                })
            })
        }
    });
    scenario.with(Field::Interval, MEETING_TURNS / 2)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::robots::model::Edge;

    #[test]
    fn every_kind_of_scenario_can_be_found_on_every_kind_of_board() {
        let proportions = [Proportion::Square, Proportion::Wide, Proportion::Tall];
        let mut rng = SeededRng::new(1);
        for (proportion, is_small) in
            proportions.into_iter().flat_map(|one| [(one, true), (one, false)])
        {
            let board_kind = BoardKind { proportion, is_small };
            let mut scenarios = vec![crowd(&mut rng, proportion), meeting(&mut rng)];
            scenarios
                .extend(Direction::ALL.map(|direction| crossing(&mut rng, board_kind, direction)));
            scenarios.extend(InitType::ALL.map(|floor| lone(&mut rng, board_kind, floor, 25)));
            scenarios.push(lone(&mut rng, board_kind, InitType::Random, *TURNS.end()));
            assert!(
                scenarios.iter().all(|scenario| scenario.settings().is_some()),
                "{scenarios:?}"
            );
        }
    }

    #[test]
    fn an_edge_that_does_not_wrap_shows_whichever_way_the_robot_starts() {
        for (seed, (edge, direction)) in (0..12).zip(Direction::ALL.into_iter().enumerate().cycle())
        {
            let scenario = crossing(
                &mut SeededRng::new(seed),
                BoardKind { proportion: Proportion::Wide, is_small: seed > 3 },
                direction,
            );
            for numbering in Direction::ALL.map(|first| [first; 4]) {
                let boards = |edges| {
                    Model { numbering, edges, ..Model::RIGHT }.boards(
                        scenario,
                        &scenario.floor(),
                        &scenario.printed_turns(),
                    )
                };
                for wrong in [Edge::Stops, Edge::Bounces, Edge::LandsShort, Edge::LeavesEarly] {
                    let mut edges = [Edge::Wraps; 4];
                    edges[edge] = wrong;
                    assert!(boards(edges) != boards([Edge::Wraps; 4]), "{scenario:?} {wrong:?}");
                }
            }
        }
    }
}
