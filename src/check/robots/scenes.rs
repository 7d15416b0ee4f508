//! Choosing inputs that each have one trait, under every numbering of the directions.
//!
//! A lone robot's path depends only on the way that it first faces, so four paths cover all 24
//! numberings. Seeds are tried until those paths have the trait.

use std::collections::HashSet;

use super::model::{CLOCKWISE, Model, Placing, Replica, Robot};
use super::scene::{Field, Scene, Tiles};
use crate::robots::settings::{LEAST_SIDE_IN_MESSAGES, ROBOTS, SEEDS, TURNS};
use crate::robots::{Direction, InitType};
use crate::support::draw::Draw;

/// The turns of a crowd, of which the checks on printing use all but two.
pub(super) const CROWD_TURNS: usize = 18;
/// The turns in which a robot has to cross an edge.
const EDGE_TURNS: usize = 14;
/// The turns in which robots have to meet.
const MEETING_TURNS: usize = 40;
/// How far from the edges a robot must start for its paths to be worth following.
const MARGIN: usize = 4;

/// The shape of a board. Every side is 50 or more, as the brief's messages name that limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Proportion {
    Square,
    Wide,
    Tall,
}

/// One tile that a robot reaches.
#[derive(Clone, Copy, Debug)]
struct Visit {
    x: usize,
    y: usize,
    /// The way that it came, as a place in [`CLOCKWISE`], and the colour that it found.
    heading: usize,
    colour: u8,
}

/// A scene of this shape whose seed is still to be chosen. Its shorter side is odd, and its longer even.
fn sized(
    draw: &mut Draw,
    proportion: Proportion,
    robots: usize,
    floor: InitType,
    turns: usize,
) -> Scene {
    let short =
        LEAST_SIDE_IN_MESSAGES + 1 + 2 * draw.within(0..=3) + if robots > 1 { 10 } else { 0 };
    let long = short + 1 + 2 * draw.within(2..=4);
    let (rows, columns) = [(long, long), (short, long), (long, short)][proportion as usize];
    Scene([rows, columns, robots, floor as usize, *SEEDS.start(), turns, 1])
}

/// Gives `scene` the first seed that `suits` it, from a random one on. No seed at either end of the
/// range is tried, as those have a check of their own.
fn seeded(draw: &mut Draw, scene: Scene, suits: impl Fn(Scene, &[Robot]) -> bool) -> Option<Scene> {
    let inner = SEEDS.start() + 1..=SEEDS.end() - 1;
    let start = draw.within(inner.clone());
    let seeds = (start..=*inner.end()).chain(*inner.start()..start);
    seeds
        .map(|seed| scene.with(Field::Seed, seed))
        .find(|&scene| suits(scene, &Placing::Right.robots(scene)))
}

/// Draws sizes until some seed suits one.
fn chosen(
    draw: &mut Draw,
    size: impl Fn(&mut Draw) -> Scene,
    suits: impl Fn(Scene, &[Robot]) -> bool,
) -> Scene {
    loop {
        let scene = size(draw);
        if let Some(scene) = seeded(draw, scene, &suits) {
            return scene;
        }
    }
}

/// The tiles that `robot` reaches alone, for each way that it may first face. It takes one more
/// turn than is printed, as some programs do.
fn paths(scene: Scene, floor: &Tiles, robot: Robot) -> [Vec<Visit>; 4] {
    CLOCKWISE.map(|direction| {
        let mut replica = Replica::new(
            Model { compass: [direction; 4], ..Model::RIGHT },
            scene,
            floor,
            vec![robot],
        );
        let visit = |_| {
            let heading = replica.robots[0].heading.unwrap_or(0);
            replica.turn();
            let Robot { x, y, .. } = replica.robots[0];
            Visit { x, y, heading, colour: floor[y * scene[Field::Columns] + x] }
        };
        (0..scene[Field::Turns]).map(visit).collect()
    })
}

/// How far a tile is from the edge in each direction, clockwise from north.
fn distances(scene: Scene, x: usize, y: usize) -> [usize; 4] {
    [y, scene[Field::Columns] - 1 - x, scene[Field::Rows] - 1 - y, x]
}

/// Tells whether a tile is at least `margin` from every edge.
fn is_inland(scene: Scene, x: usize, y: usize, margin: usize) -> bool {
    distances(scene, x, y).iter().all(|&distance| distance >= margin)
}

/// One robot that keeps away from the edges and paints something, with every turn printed.
pub(super) fn lone(
    draw: &mut Draw,
    proportion: Proportion,
    floor: InitType,
    turns: usize,
) -> Scene {
    let size = |draw: &mut Draw| sized(draw, proportion, 1, floor, turns);
    chosen(draw, size, |scene, robots| {
        let robot = robots[0];
        // Paint that is neither white nor red shows on any floor.
        is_inland(scene, robot.x, robot.y, MARGIN) && robot.paint > 2 && {
            let paths = paths(scene, &scene.floor(), robot);
            paths.iter().flatten().all(|visit| is_inland(scene, visit.x, visit.y, 1))
        }
    })
}

/// The simplest scene: a square, white floor, and the fewest turns but one.
pub(super) fn simple(draw: &mut Draw) -> Scene {
    lone(draw, Proportion::Square, InitType::AllWhite, TURNS.start() + 1)
        .with(Field::Interval, TURNS.start() / 2)
}

/// Nine robots that never meet each other or an edge. Between them they have every direction and
/// every paint, and reach every colour from every side.
pub(super) fn crowd(draw: &mut Draw, proportion: Proportion) -> Scene {
    let size =
        |draw: &mut Draw| sized(draw, proportion, ROBOTS.end() - 1, InitType::Random, CROWD_TURNS);
    chosen(draw, size, |scene, robots| {
        let is_varied = (1..=4).all(|n| {
            robots.iter().any(|r| r.number == n) && robots.iter().any(|r| usize::from(r.paint) == n)
        });
        if !is_varied || !robots.iter().all(|robot| is_inland(scene, robot.x, robot.y, MARGIN)) {
            return false;
        }
        let (floor, mut taken, mut met) = (scene.floor(), HashSet::new(), HashSet::new());
        let keeps_apart = robots.iter().all(|&robot| {
            let paths = paths(scene, &floor, robot);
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
            shows && own.into_iter().all(|(x, y)| is_inland(scene, x, y, 1) && taken.insert((x, y)))
        });
        keeps_apart && met.len() == 16 && scene.boards().windows(2).all(|pair| pair[0] != pair[1])
    })
}

/// One robot that steps onto the edge towards `direction` and later crosses it, painting the tile
/// that it reaches each time. It stays far from the edges to its sides.
pub(super) fn crossing(draw: &mut Draw, proportion: Proportion, direction: Direction) -> Scene {
    let edge = direction as usize - Direction::North as usize;
    let size = |draw: &mut Draw| sized(draw, proportion, 1, InitType::Random, EDGE_TURNS);
    chosen(draw, size, |scene, robots| {
        let robot = robots[0];
        let from = distances(scene, robot.x, robot.y);
        let is_beside =
            from[edge] == 1 && from[(edge + 1) % 4].min(from[(edge + 3) % 4]) > EDGE_TURNS;
        let shows_both = |path: &Vec<Visit>| {
            [edge, (edge + 2) % 4].into_iter().all(|side| {
                let mut printed = path[..EDGE_TURNS - 2].iter();
                let first = printed.find(|visit| distances(scene, visit.x, visit.y)[side] == 0);
                first.is_some_and(|visit| visit.colour != robot.paint)
            })
        };
        is_beside && paths(scene, &scene.floor(), robot).iter().all(shows_both)
    })
}

/// Nine robots of which two reach one tile in the same turn, with different paints, under `model`.
pub(super) fn meeting(draw: &mut Draw, model: Model) -> Scene {
    let size = |draw: &mut Draw| {
        sized(draw, Proportion::Square, ROBOTS.end() - 1, InitType::Random, MEETING_TURNS)
    };
    let scene = chosen(draw, size, |scene, robots| {
        let is_near = |a: &Robot, b: &Robot| {
            a.paint != b.paint && a.x.abs_diff(b.x) + a.y.abs_diff(b.y) <= MARGIN
        };
        robots.iter().any(|a| robots.iter().any(|b| is_near(a, b))) && {
            let mut replica = Replica::new(model, scene, &scene.floor(), robots.to_vec());
            (1..MEETING_TURNS / 2).any(|_| {
                replica.turn();
                replica.robots.iter().any(|a| {
                    replica.robots.iter().any(|b| a.paint != b.paint && (a.x, a.y) == (b.x, b.y))
                })
            })
        }
    });
    scene.with(Field::Interval, MEETING_TURNS / 4)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::robots::model::Edge;

    #[test]
    fn an_edge_that_does_not_wrap_shows_whichever_way_the_robot_starts() {
        for (seed, (edge, direction)) in (0..12).zip(CLOCKWISE.into_iter().enumerate().cycle()) {
            let scene = crossing(&mut Draw::new(seed), Proportion::Wide, direction);
            for compass in CLOCKWISE.map(|first| [first; 4]) {
                let boards = |edges| {
                    Model { compass, edges, ..Model::RIGHT }.boards(
                        scene,
                        &scene.floor(),
                        &scene.printed_turns(),
                    )
                };
                for wrong in [Edge::Stops, Edge::Bounces, Edge::LandsShort, Edge::LeavesEarly] {
                    let mut edges = [Edge::Wraps; 4];
                    edges[edge] = wrong;
                    assert!(boards(edges) != boards([Edge::Wraps; 4]), "{scene:?} {wrong:?}");
                }
            }
        }
    }
}
