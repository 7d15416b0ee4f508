//! A world's state as plain numbers, so that it can pass between programs that share no memory.

use serde::{Deserialize, Serialize};

use super::{Board, Colour, Cycle, Direction, Robot, Setup, World};

/// All that a world has beside its setup.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Snapshot {
    turn: u64,
    #[serde(with = "serde_bytes")]
    tiles: Vec<u8>,
    /// Each robot's column, row, direction and paint.
    robots: Vec<[usize; 4]>,
    cycle: Option<[u64; 2]>,
}

impl Snapshot {
    /// Notes how a world stands.
    pub(crate) fn of(world: &World) -> Self {
        let robot = |it: &Robot| [it.x, it.y, it.direction.index(), it.paint_colour.index()];
        Self {
            turn: world.turn,
            tiles: world.board().tiles().iter().map(|tile| tile.index() as u8).collect(),
            robots: world.robots().iter().map(robot).collect(),
            cycle: world.cycle.map(Cycle::numbers),
        }
    }

    /// Rebuilds the world of `setup` that it was taken of, if there is memory for that.
    pub(crate) fn world(self, setup: &Setup) -> Option<World> {
        let mut board = Board::new(setup.rows(), setup.columns()).ok()?;
        for (tile, index) in board.tiles_mut().iter_mut().zip(self.tiles) {
            *tile = Colour::wrapping(index.into());
        }
        let robot = |[x, y, direction, paint]: [usize; 4]| {
            let direction = *Direction::ALL.get(direction)?;
            Some(Robot { x, y, direction, paint_colour: Colour::from_index(paint)? })
        };
        let mut world =
            World::of(setup, board, self.robots.into_iter().map(robot).collect::<Option<_>>()?);
        (world.turn, world.cycle) = (self.turn, self.cycle.map(Cycle::from_numbers));
        Some(world)
    }
}

impl Cycle {
    /// The start and the period.
    pub(crate) fn numbers(self) -> [u64; 2] {
        [self.start, self.period]
    }

    /// The cycle that has these [numbers](Self::numbers).
    pub(crate) fn from_numbers([start, period]: [u64; 2]) -> Self {
        Self { start, period }
    }
}
