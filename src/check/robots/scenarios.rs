//! Choosing inputs that each have one trait, under every numbering of the directions.
//!
//! A lone robot's path depends only on the way that it first faces, so four paths cover all 24
//! numberings. Seeds are tried until those paths have the trait.

use std::collections::HashSet;

use super::model::{Edge, Meeting, Model, ModelWorld, Placing, Robot};
use super::scenario::{Field, Scenario, Tiles};
use super::sizes::{self, BoardKind, Proportion, Scale};
use crate::classic::robots::Version;
use crate::robots::{Direction, InitType};
use crate::support::rng::SeededRng;

/// The turns of the simplest scenario.
const SIMPLE_TURNS: usize = 11;
/// The turns in which a robot on a plain floor is followed.
const PLAIN_FLOOR_TURNS: usize = 25;
/// The turns in which a crowd has to reach every colour from every side.
const EARLY_TURNS: usize = 9;
/// The turns in which a robot has to cross an edge.
const EDGE_TURNS: usize = 14;
/// The turns in which robots have to meet.
const MEETING_TURNS: usize = 40;
/// How far from the edges a robot must start for its paths to be worth following.
const MARGIN: usize = 4;
/// How many times a board's size is drawn, before every size is tried in turn.
const MAX_DRAWS: usize = 40;
/// How many scenarios are tried in that turn, which bounds the time to refuse a version.
const MAX_CANDIDATES: usize = 400_000;

/// Draws the scenarios of one version. Whether it finds one of some kind depends on the version
/// alone, and not on the random numbers.
#[derive(Debug)]
pub(super) struct Scenarios<'a> {
    pub(super) version: &'a Version,
    pub(super) rng: SeededRng,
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

/// Tells whether `robots` keep off each other's `paths`, and all but the first off the edges.
fn keep_apart(scenario: Scenario, robots: &[Robot], paths: &[[Vec<Visit>; 4]]) -> bool {
    let mut taken = HashSet::new();
    robots.len() == 1
        || robots.iter().zip(paths).enumerate().all(|(place, (robot, paths))| {
            let reached = paths.iter().flatten().map(|visit| (visit.x, visit.y));
            let own: HashSet<_> = reached.chain([(robot.x, robot.y)]).collect();
            own.into_iter().all(|(x, y)| {
                (place == 0 || is_interior(scenario, x, y, 1)) && taken.insert((x, y))
            })
        })
}

/// The paths of each of `robots`, if they keep apart and the paths of the first are `wanted`.
fn apart(
    scenario: Scenario,
    robots: &[Robot],
    wanted: impl Fn(&Vec<Visit>) -> bool,
) -> Option<Vec<[Vec<Visit>; 4]>> {
    let (first, others) = robots.split_first()?;
    others.iter().all(|robot| is_interior(scenario, robot.x, robot.y, MARGIN)).then_some(())?;
    let floor = scenario.floor();
    let mut all = vec![Some(paths(scenario, &floor, *first)).filter(|own| own.iter().all(wanted))?];
    all.extend(others.iter().map(|&robot| paths(scenario, &floor, robot)));
    keep_apart(scenario, robots, &all).then_some(all)
}

/// The paths of each of `robots`, if they all keep apart and off the edges.
fn inland(scenario: Scenario, robots: &[Robot]) -> Option<Vec<[Vec<Visit>; 4]>> {
    robots.first().filter(|first| is_interior(scenario, first.x, first.y, MARGIN))?;
    apart(scenario, robots, |path| path.iter().all(|to| is_interior(scenario, to.x, to.y, 1)))
}

/// Tells whether `robots` are a crowd, as [`Scenarios::crowd`] describes it.
fn is_crowd(scenario: Scenario, robots: &[Robot]) -> bool {
    let is_varied = (1..=4).all(|n| {
        robots.iter().any(|r| r.number == n) && robots.iter().any(|r| usize::from(r.paint) == n)
    });
    let Some(paths) = is_varied.then(|| inland(scenario, robots)).flatten() else { return false };
    let mut met = HashSet::new();
    let all_show = robots.iter().zip(&paths).all(|(robot, paths)| {
        let own = &paths[robot.number - 1][..EARLY_TURNS];
        met.extend(own.iter().map(|visit| (visit.heading, visit.colour)));
        paths.iter().all(|path| path[..EARLY_TURNS].iter().any(|visit| visit.colour != robot.paint))
    });
    all_show && met.len() == 16 && scenario.boards().windows(2).all(|pair| pair[0] != pair[1])
}

/// Tells whether two of `robots` have different paints, and lie within `distance` of each other.
fn has_pair_within(robots: &[Robot], distance: usize) -> bool {
    let is_near = |a: &Robot, b: &Robot| {
        a.paint != b.paint && a.x.abs_diff(b.x) + a.y.abs_diff(b.y) <= distance
    };
    robots.iter().any(|a| robots.iter().any(|b| is_near(a, b)))
}

/// Tells whether the boards of `turns` under `model` depend on the way that robots meet, and on no
/// edge.
pub(super) fn shows_meeting(
    model: Model,
    scenario: Scenario,
    floor: &Tiles,
    turns: &[usize],
) -> bool {
    let boards =
        |meeting, edge| Model { meeting, edges: [edge; 4], ..model }.boards(scenario, floor, turns);
    let all = Meeting::ALL.map(|meeting| boards(meeting, Edge::Wraps));
    (1..all.len()).all(|place| !all[..place].contains(&all[place]))
        && Meeting::ALL.iter().zip(&all).all(|(&way, own)| boards(way, Edge::LeavesEarly) == *own)
}

impl Scenarios<'_> {
    /// Finds a board and a seed that `suit` a scenario with these other values, and every turn
    /// printed. The seeds are tried from a random one on.
    fn chosen(
        &mut self,
        board_kind: BoardKind,
        (robots, floor, turns): (usize, InitType, usize),
        suit: impl Fn(Scenario, &[Robot]) -> bool,
    ) -> Option<Scenario> {
        let (version, seeds) = (self.version, sizes::seeds(self.version));
        let mut all = board_kind.all(version);
        all.truncate(MAX_CANDIDATES / seeds.clone().count().max(1));
        all.extend(board_kind.usual(version));
        let mut tried = HashSet::new();
        (0..MAX_DRAWS + all.len()).find_map(|attempt| {
            let (rows, columns) = match attempt.checked_sub(MAX_DRAWS) {
                Some(place) => all[place],
                None => board_kind.draw(version, &mut self.rng),
            };
            let start = self.rng.within(seeds.clone());
            tried.insert((rows, columns)).then_some(())?;
            (start..=*seeds.end())
                .chain(*seeds.start()..start)
                .map(|seed| Scenario([rows, columns, robots, floor as usize, seed, turns, 1]))
                .find(|&scenario| suit(scenario, &Placing::Right.robots(scenario)))
        })
    }

    /// One robot that keeps away from the edges and paints something. Where a version needs more
    /// robots, here and below, the others keep away from it and from the edges.
    pub(super) fn lone(
        &mut self,
        board_kind: BoardKind,
        floor: InitType,
        turns: usize,
    ) -> Option<Scenario> {
        let values = (sizes::fewest_robots(self.version), floor, sizes::turns(self.version, turns));
        // Paint that is neither white nor red shows on any floor.
        self.chosen(board_kind, values, |scenario, robots| {
            robots[0].paint > 2 && inland(scenario, robots).is_some()
        })
    }

    /// The same for a few turns.
    pub(super) fn short(&mut self, board_kind: BoardKind, floor: InitType) -> Option<Scenario> {
        self.lone(board_kind, floor, SIMPLE_TURNS)
    }

    /// The same for as long as it can be: only on a random floor does a robot keep to one place for
    /// good.
    pub(super) fn long(&mut self, board_kind: BoardKind, floor: InitType) -> Option<Scenario> {
        let turns = if floor == InitType::Random { usize::MAX } else { PLAIN_FLOOR_TURNS };
        let scenario = self.lone(board_kind, floor, turns)?;
        Some(scenario.with(Field::Interval, scenario[Field::Turns] / 3))
    }

    /// The simplest scenario: a square, white floor, and three boards.
    pub(super) fn simple(&mut self, scale: Scale) -> Option<Scenario> {
        let board_kind = BoardKind { proportion: Proportion::Square, scale };
        let scenario = self.short(board_kind, InitType::AllWhite)?;
        Some(scenario.with(Field::Interval, scenario[Field::Turns] / 2))
    }

    /// Several robots that never meet each other or an edge. Between them they have every direction
    /// and every paint, reach every colour from every side, and change the board in every turn.
    pub(super) fn crowd(&mut self, proportion: Proportion) -> Option<Scenario> {
        let (robots, turns) = (sizes::crowd_robots(self.version), sizes::crowd_turns(self.version));
        let board_kind = BoardKind { proportion, scale: Scale::Crowd };
        self.chosen(board_kind, (robots, InitType::Random, turns), is_crowd)
    }

    /// One robot that steps onto the edge towards `direction` and later crosses it, painting the
    /// tile that it reaches each time. It keeps off the edges to its sides.
    pub(super) fn crossing(
        &mut self,
        board_kind: BoardKind,
        direction: Direction,
    ) -> Option<Scenario> {
        let (edge, turns) = (direction.index(), sizes::turns(self.version, EDGE_TURNS));
        let values = (sizes::fewest_robots(self.version), InitType::Random, turns);
        self.chosen(board_kind, values, |scenario, robots| {
            let robot = robots[0];
            let is_clear =
                |x, y| [1, 3].iter().all(|turns| distances(scenario, x, y)[(edge + turns) % 4] > 0);
            let is_beside =
                distances(scenario, robot.x, robot.y)[edge] == 1 && is_clear(robot.x, robot.y);
            let shows_both = |path: &Vec<Visit>| {
                path.iter().all(|visit| is_clear(visit.x, visit.y))
                    && [edge, (edge + 2) % 4].into_iter().all(|side| {
                        let mut printed = path[..turns - 2].iter();
                        let first =
                            printed.find(|visit| distances(scenario, visit.x, visit.y)[side] == 0);
                        first.is_some_and(|visit| visit.colour != robot.paint)
                    })
            };
            is_beside && apart(scenario, robots, shows_both).is_some()
        })
    }

    /// One robot that `placing` puts near the edge towards `direction`, for a program with rules of
    /// its own.
    pub(super) fn beside(
        &mut self,
        board_kind: BoardKind,
        direction: Direction,
        placing: Placing,
    ) -> Option<Scenario> {
        let drops_one = matches!(placing, Placing::WithoutFirst | Placing::WithoutLast);
        let robots = sizes::fewest_robots(self.version).max(1 + usize::from(drops_one));
        let values = (robots, InitType::Random, sizes::turns(self.version, EDGE_TURNS));
        self.chosen(board_kind, values, |scenario, _| {
            let first = placing.robots(scenario).first().copied();
            first.is_some_and(|it| distances(scenario, it.x, it.y)[direction.index()] <= 1)
        })
    }

    /// Several robots of which two reach one tile in the same turn, with different paints.
    pub(super) fn meeting(&mut self) -> Option<Scenario> {
        let turns = sizes::turns(self.version, MEETING_TURNS);
        let scenario = self.near_each_other(turns, |scenario, robots| {
            let mut model_world =
                ModelWorld::new(Model::RIGHT, scenario, &scenario.floor(), robots.to_vec());
            (1..turns / 2).any(|_| {
                model_world.turn();
                has_pair_within(&model_world.robots, 0)
            })
        })?;
        Some(scenario.with(Field::Interval, turns / 2))
    }

    /// Several robots that show, under `model`, which way of meeting a program has.
    pub(super) fn telling_meeting(&mut self, model: Model) -> Option<Scenario> {
        self.near_each_other(sizes::crowd_turns(self.version), |scenario, _| {
            has_pair_within(&model.placing.robots(scenario), MARGIN)
                && shows_meeting(model, scenario, &scenario.floor(), &scenario.printed_turns())
        })
    }

    /// Several robots of which two start near each other, in a scenario that is `wanted`.
    fn near_each_other(
        &mut self,
        turns: usize,
        wanted: impl Fn(Scenario, &[Robot]) -> bool,
    ) -> Option<Scenario> {
        let board_kind = BoardKind { proportion: Proportion::Square, scale: Scale::Crowd };
        let values = (sizes::crowd_robots(self.version), InitType::Random, turns);
        self.chosen(board_kind, values, |scenario, robots| {
            has_pair_within(robots, MARGIN) && wanted(scenario, robots)
        })
    }

    /// Draws a scenario of each kind that the checks can't do without, or says what the first that
    /// can't be found is for.
    pub(super) fn of_each_kind(&mut self) -> Result<Vec<Scenario>, &'static str> {
        let mut all = Vec::new();
        for proportion in Proportion::ALL {
            all.push(
                self.crowd(proportion)
                    .ok_or("several robots keep apart, and paint in every turn")?,
            );
            for scale in [Scale::Small, Scale::Large] {
                let board_kind = BoardKind { proportion, scale };
                for floor in InitType::ALL {
                    all.push(self.long(board_kind, floor).ok_or("a robot keeps off the edges")?);
                }
            }
        }
        for direction in Direction::ALL {
            let board_kind =
                BoardKind { proportion: Proportion::for_crossing(direction), scale: Scale::Small };
            all.push(self.crossing(board_kind, direction).ok_or("a robot crosses just one edge")?);
        }
        all.push(self.meeting().ok_or("two robots meet")?);
        Ok(all)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::robots::Settings;

    #[test]
    fn every_kind_of_scenario_can_be_found_within_a_versions_ranges() {
        let built_in = Version::default();
        let mut other = built_in.clone();
        other.ranges = [12..=100, 31..=61, 2..=8, 1..=3, 0..=9999, 20..=200];
        for version in [&built_in, &other] {
            for scenario in (Scenarios { version, rng: SeededRng::new(1) }).of_each_kind().unwrap()
            {
                let read = Settings::read(&scenario.lines().join(" "), &version.format());
                assert!(read.is_ok(), "{scenario:?}");
            }
        }
    }

    #[test]
    fn the_built_in_brief_has_a_crossing_on_every_kind_of_board() {
        let mut scenarios = Scenarios { version: &Version::default(), rng: SeededRng::new(1) };
        for (proportion, direction) in
            Proportion::ALL.into_iter().flat_map(|it| Direction::ALL.map(|to| (it, to)))
        {
            for scale in [Scale::Small, Scale::Large] {
                assert!(scenarios.crossing(BoardKind { proportion, scale }, direction).is_some());
            }
        }
    }

    #[test]
    fn an_edge_that_does_not_wrap_shows_whichever_way_the_robot_starts() {
        let version = &Version::default();
        for (seed, (edge, direction)) in (0..12).zip(Direction::ALL.into_iter().enumerate().cycle())
        {
            let scale = if seed > 3 { Scale::Small } else { Scale::Large };
            let scenario = Scenarios { version, rng: SeededRng::new(seed) }
                .crossing(BoardKind { proportion: Proportion::Wide, scale }, direction)
                .unwrap();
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
