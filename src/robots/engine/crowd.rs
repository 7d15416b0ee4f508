//! The loop for any robots. The moves of several overlap in the processor, so what counts is how
//! few instructions a move takes.
//!
//! A robot is one [`Place`]: the tile that it is about to enter, tagged with its can and its
//! direction. The tag plus the colour of that tile is a case, which looks up both the paint and a
//! single addition that turns the robot and moves it on.

use super::place::Place;
use super::torus::{Shape, Torus};
use crate::robots::table::Table;
use crate::robots::{Board, Colour, Direction, Robot};

/// Room for any case, which is the sum of two bytes, so that looking one up needs no check.
const CASES: usize = 2 << u8::BITS;

/// The table, by case.
#[derive(Clone, Debug)]
pub(super) struct Crowd {
    shape: Shape,
    paints: [Colour; CASES],
    moves: [Place; CASES],
}

impl Crowd {
    /// Works out every case of `table` on a floor of this shape.
    pub(super) fn new(table: &Table, shape: Shape) -> Self {
        let mut crowd =
            Self { shape, paints: [Colour::WHITE; CASES], moves: [Place::NOWHERE; CASES] };
        for can in Colour::PAINTS {
            for before in Direction::ALL {
                for tile_colour in Colour::all() {
                    let after = before.turned(table.rotation(tile_colour));
                    let turn = Place::of_tag(tag(can, after)) - Place::of_tag(tag(can, before));
                    let case = case(tag(can, before), tile_colour);
                    crowd.paints[case] = table.paint(can, tile_colour);
                    crowd.moves[case] = turn + shape.step(after);
                }
            }
        }
        crowd
    }

    /// Takes `turns` turns, or stops once the robots equal `watched`. Tells how many it took.
    pub(super) fn run(
        &self,
        board: &mut Board,
        robots: &mut [Robot],
        turns: u64,
        watched: &[Robot],
    ) -> u64 {
        let pack = |robot| self.pack(robot);
        let mut places: Vec<Place> = robots.iter().map(pack).collect();
        let mut goal: Vec<Place> = watched.iter().map(pack).collect();
        goal.resize(places.len(), Place::NOWHERE);
        // For the brief's numbers of robots, a turn is unrolled and they stay in registers.
        let walk = match places.len() {
            1 => Self::walk_unrolled::<1>,
            2 => Self::walk_unrolled::<2>,
            3 => Self::walk_unrolled::<3>,
            4 => Self::walk_unrolled::<4>,
            5 => Self::walk_unrolled::<5>,
            6 => Self::walk_unrolled::<6>,
            7 => Self::walk_unrolled::<7>,
            8 => Self::walk_unrolled::<8>,
            9 => Self::walk_unrolled::<9>,
            10 => Self::walk_unrolled::<10>,
            _ => Self::walk,
        };
        let taken = walk(self, board, &mut places, turns, &goal);
        robots.iter_mut().zip(places).for_each(|(robot, place)| self.unpack(place, robot));
        taken
    }

    /// Packs a robot into one word.
    fn pack(&self, robot: &Robot) -> Place {
        self.shape.ahead_of(robot) + Place::of_tag(tag(robot.paint_colour, robot.direction))
    }

    /// Brings `robot` up to date from its packed form.
    fn unpack(&self, ahead: Place, robot: &mut Robot) {
        let heading = usize::from(ahead.tag()) / Colour::COUNT % Direction::ALL.len();
        self.shape.stand_before(ahead, Direction::ALL[heading], robot);
    }

    /// Does as [`Crowd::walk`] does, for exactly `ROBOTS` robots.
    fn walk_unrolled<const ROBOTS: usize>(
        &self,
        board: &mut Board,
        places: &mut [Place],
        turns: u64,
        goal: &[Place],
    ) -> u64 {
        let mut held: [Place; ROBOTS] = std::array::from_fn(|robot| places[robot]);
        let taken = self.walk(board, &mut held, turns, &goal[..ROBOTS]);
        places.copy_from_slice(&held);
        taken
    }

    /// Moves the robots for `turns` turns, or until they reach `goal`. Tells how many it took.
    #[inline(always)]
    fn walk(&self, board: &mut Board, places: &mut [Place], turns: u64, goal: &[Place]) -> u64 {
        let mut floor = Torus::new(board);
        let mut remaining = turns;
        while remaining > 0 {
            for robot in places.iter_mut() {
                let (place, tile) = floor.enter(*robot);
                let case = case(place.tag(), *tile);
                *tile = self.paints[case];
                *robot = place + self.moves[case];
            }
            remaining -= 1;
            if places.iter().zip(goal).all(|(place, wanted)| place == wanted) {
                break;
            }
        }
        turns - remaining
    }
}

/// Numbers a can and a direction, leaving a gap after each number for the colours.
fn tag(can: Colour, direction: Direction) -> u8 {
    ((can.index() * Direction::ALL.len() + direction.index()) * Colour::COUNT) as u8
}

/// The case of a robot with `tag` that enters a tile of `tile_colour`.
#[inline]
fn case(tag: u8, tile_colour: Colour) -> usize {
    usize::from(tag) + tile_colour.index()
}
