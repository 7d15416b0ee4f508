//! The slow work on a world: taking it to another turn, and searching for its cycle. Each works on a
//! copy, so the world on screen is always whole.

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::Progress;
use crate::robots::{Cycle, Halt, Setup, World};

/// About how many moves a usual processor makes in a second, while it also looks for a repeat.
const MOVES_PER_SECOND: u64 = 200_000_000;
/// How many moves the search for a cycle covers, which takes about a second.
const CYCLE_MOVES: u64 = 100_000_000;

/// A stretch of a world's way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::play) enum Leg {
    /// This many turns on, which are few enough for a frame.
    Run(u64),
    /// To this turn, however long it takes.
    Jump(u64),
}

/// A world, and where it is to go.
#[derive(Clone, Debug)]
#[cfg_attr(any(test, target_family = "wasm"), derive(serde::Serialize, serde::Deserialize))]
pub struct Journey {
    pub(in crate::play) from: Arc<World>,
    pub(in crate::play) leg: Leg,
    /// The world's cycle, if that is known. It shortens the way.
    pub(in crate::play) cycle: Option<Cycle>,
}

impl PartialEq for Journey {
    /// A setup and a turn fix a world's whole state, so no floor is compared.
    fn eq(&self, other: &Self) -> bool {
        let key = |journey: &Self| (*journey.from.setup(), journey.from.turn(), journey.leg);
        key(self) == key(other)
    }
}

impl Journey {
    /// Gives the world at the journey's end.
    pub(crate) fn make(&self, progress: &Progress) -> Result<World, Halt> {
        let mut world = self.from.try_clone()?;
        match self.leg {
            Leg::Run(turns) => world.step(turns),
            Leg::Jump(turn) => {
                self.cycle.into_iter().for_each(|cycle| world.remember_cycle(cycle));
                world.go_to(turn, progress)?;
            }
        }
        Ok(world)
    }
}

/// How many turns the search for the cycle of `setup` covers.
pub fn searched_turns(setup: &Setup) -> u64 {
    CYCLE_MOVES / setup.robots() as u64
}

/// Roughly how long so many `turns` of `setup` take, if it never repeats.
pub(super) fn time_for(turns: u64, setup: &Setup) -> Duration {
    Duration::from_secs(turns / (MOVES_PER_SECOND / setup.robots() as u64))
}

/// Finds the cycle of `setup` within [`searched_turns`].
pub(crate) fn search_for_cycle(setup: &Setup, progress: &Progress) -> Result<Option<Cycle>, Halt> {
    let world = World::new(setup).map_err(|_| Halt::OutOfMemory)?;
    world.find_cycle(searched_turns(setup), progress)
}
