//! A floor and its robots at some turn.

use super::engine::Engine;
use super::error::reserved;
use super::init::{init_board, place_robots};
use super::{Board, Cycle, Error, Halt, Robot, Rule, Setup};

/// A floor and its robots at some turn.
///
/// ```
/// use parlour::robots::{Setup, World};
///
/// let mut world = World::new(&Setup::ants("RL".parse()?))?;
/// world.step(1000);
/// assert_eq!((world.turn(), world.counts()), (1000, vec![9882, 118]));
/// # Ok::<(), parlour::robots::Error>(())
/// ```
#[derive(Clone, Debug)]
#[cfg_attr(any(test, target_family = "wasm"), derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(any(test, target_family = "wasm"), serde(from = "State"))]
pub struct World {
    setup: Setup,
    #[cfg_attr(any(test, target_family = "wasm"), serde(skip))]
    engine: Engine,
    board: Board,
    robots: Vec<Robot>,
    pub(super) turn: u64,
    /// A cycle that the world is known to follow. It may have been in it before that start.
    pub(super) cycle: Option<Cycle>,
}

/// A world's fields in the same order, but for the engine, which follows from the setup.
#[cfg(any(test, target_family = "wasm"))]
#[derive(serde::Deserialize)]
struct State {
    setup: Setup,
    board: Board,
    robots: Vec<Robot>,
    turn: u64,
    cycle: Option<Cycle>,
}

#[cfg(any(test, target_family = "wasm"))]
impl From<State> for World {
    fn from(State { setup, board, robots, turn, cycle }: State) -> Self {
        Self { turn, cycle, ..Self::of(&setup, board, robots) }
    }
}

impl World {
    /// Builds the world at turn 0. It fails only if there is no memory for it.
    pub fn new(setup: &Setup) -> Result<Self, Error> {
        let board = Board::new(setup.rows(), setup.columns())?;
        let mut world = Self::of(setup, board, reserved(setup.robots())?);
        world.restart();
        Ok(world)
    }

    /// Joins a floor and robots that suit `setup`, at turn 0.
    pub(super) fn of(setup: &Setup, board: Board, robots: Vec<Robot>) -> Self {
        Self { setup: *setup, engine: Engine::new(setup), board, robots, turn: 0, cycle: None }
    }

    /// Copies the world, if there is memory for another floor.
    pub(crate) fn try_clone(&self) -> Result<Self, Halt> {
        let board = self.board.try_clone().map_err(|_| Halt::OutOfMemory)?;
        Ok(Self { board, engine: self.engine.clone(), robots: self.robots.clone(), ..*self })
    }

    /// The description that the world was built from.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// How many turns have been taken.
    pub fn turn(&self) -> u64 {
        self.turn
    }

    /// The floor.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The robots, in the order in which they act.
    pub fn robots(&self) -> &[Robot] {
        &self.robots
    }

    /// How many tiles have each of the colours in use, white first.
    pub fn counts(&self) -> Vec<usize> {
        let mut counts = vec![0; self.setup.colours()];
        for tile in self.board.tiles() {
            counts[tile.index()] += 1;
        }
        counts
    }

    /// Takes `turns` more turns, every one of them, but none past turn `u64::MAX`. To skip ahead,
    /// use [`World::go_to`].
    pub fn step(&mut self, turns: u64) {
        let last = self.turn.saturating_add(turns);
        while self.turn < last {
            self.run(last, &[]);
        }
    }

    /// Goes back to turn 0.
    pub(super) fn restart(&mut self) {
        self.turn = 0;
        init_board(&mut self.board, &self.setup);
        self.robots.clear();
        self.robots.extend(place_robots(&self.setup));
        if self.setup.paint_start() {
            for robot in &self.robots {
                *self.board.tile_mut(robot.x, robot.y) = robot.paint_colour;
            }
        }
    }

    /// Takes at least one turn on the way to `last`, which is later than now. It never goes past a
    /// turn at which the robots equal `watched`.
    pub(super) fn run(&mut self, last: u64, watched: &[Robot]) {
        self.turn += self.engine.run(&mut self.board, &mut self.robots, last - self.turn, watched);
    }

    /// Takes back the last turn of a world of ants that follow `rule`.
    pub(super) fn undo_turn(&mut self, rule: &Rule) {
        self.robots.iter_mut().rev().for_each(|ant| ant.undo(&mut self.board, rule));
        self.turn -= 1;
    }

    /// Takes on the turn, floor and robots of a world with the same setup, with no new memory.
    pub(crate) fn copy_state(&mut self, other: &Self) {
        self.turn = other.turn;
        self.board.tiles_mut().copy_from_slice(other.board.tiles());
        self.robots.copy_from_slice(&other.robots);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::robots::Colour;
    use crate::robots::testing::sized;

    /// Makes Langton's ant on a floor that it doesn't wrap round for 14,000 turns.
    fn langtons_ant() -> World {
        World::new(&sized(Setup::ants("RL".parse().unwrap()), 300, 300)).unwrap()
    }

    #[test]
    fn langtons_ant_colours_as_many_tiles_as_published() {
        let mut world = langtons_ant();
        world.step(100);
        assert_eq!(world.counts()[1], 20);
        world.step(900);
        assert_eq!(world.counts()[1], 118);
    }

    #[test]
    fn langtons_ant_builds_its_highway() {
        let mut world = langtons_ant();
        world.step(9977);
        for _ in 0..30 {
            let (before, coloured) = (world.robots()[0], world.counts()[1]);
            world.step(104);
            let after = world.robots()[0];
            assert_eq!((after.x.abs_diff(before.x), after.y.abs_diff(before.y)), (2, 2));
            assert_eq!((after.direction, world.counts()[1]), (before.direction, coloured + 12));
        }
    }

    #[test]
    fn turn_zero_is_untouched_unless_the_start_is_painted() {
        let setup = sized(Setup::painters(), 1, 1).with_floor(crate::robots::InitType::AllWhite);
        let setup = setup.with_seed(1).with_robots(3).unwrap();
        assert_eq!(World::new(&setup).unwrap().board().tiles(), [Colour::WHITE]);
        let painted = World::new(&setup.with_paint_start(true)).unwrap();
        assert_eq!(painted.robots()[2].paint_colour, Colour::BLUE);
        assert_eq!(painted.board().tiles(), [Colour::BLUE]);
    }

    #[test]
    fn stepping_stops_at_the_last_turn_there_is() {
        let mut world = langtons_ant();
        world.turn = u64::MAX - 3;
        world.step(u64::MAX);
        assert_eq!((world.turn(), world.counts()[1]), (u64::MAX, 3));
    }
}
