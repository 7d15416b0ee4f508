//! Going to any turn, skipping whole periods once the world repeats.

use super::search::{MOVES_PER_BATCH, run_to, run_until_repeat};
use super::{Cycle, Halt, Rule, World};
use crate::{Cancelled, Progress};

/// About how many turns the tuned loops take in the time that taking one back does.
const UNDO_COST: u64 = 4;

impl World {
    /// Goes to `turn`, forwards or backwards. Once the world is seen to repeat it skips ahead, and
    /// it remembers the period for later calls. Until then it holds a second copy of the floor.
    ///
    /// If it is cancelled, or has no memory for that copy, the world is left whole at the turn that
    /// [`World::turn`] gives.
    pub fn go_to(&mut self, turn: u64, progress: &Progress) -> Result<(), Halt> {
        if turn < self.turn {
            if let Some(rule) = self.setup().rule().filter(|_| self.is_nearer_backwards(turn)) {
                return Ok(self.undo_to(turn, &rule, progress)?);
            }
            self.go_back_before(turn);
        }
        progress.start(turn - self.turn);
        self.go_on_to(turn, progress)
    }

    /// Spares [`World::go_to`] its search, with what [`World::find_cycle`] gave for a world of the
    /// same setup. Another world's cycle leads it to wrong states.
    pub(crate) fn remember_cycle(&mut self, cycle: Cycle) {
        self.cycle = Some(cycle);
    }

    /// Goes to `turn`, which isn't in the past, and counts each turn passed as a unit of `progress`.
    pub(crate) fn go_on_to(&mut self, turn: u64, progress: &Progress) -> Result<(), Halt> {
        if self.cycle.is_none() {
            self.cycle = run_until_repeat(self, turn, progress)?;
        }
        if let Some(Cycle { start, period }) = self.cycle {
            run_to(self, start.min(turn), progress)?;
            let skipped = (turn - self.turn) / period * period;
            self.turn += skipped;
            progress.advance(skipped);
        }
        Ok(run_to(self, turn, progress)?)
    }

    /// Tells whether taking turns back is a quicker way to an earlier `turn` than going forwards is,
    /// from turn 0 or round the cycle.
    fn is_nearer_backwards(&self, turn: u64) -> bool {
        let forwards = self.cycle.map_or(turn, |cycle| cycle.period.min(turn));
        self.turn - turn <= forwards / UNDO_COST
    }

    /// Runs a world of ants backwards to `turn`.
    fn undo_to(&mut self, turn: u64, rule: &Rule, progress: &Progress) -> Result<(), Cancelled> {
        progress.start(self.turn - turn);
        while self.turn > turn {
            progress.check()?;
            let turns = (MOVES_PER_BATCH / self.robots().len() as u64).min(self.turn - turn);
            (0..turns).for_each(|_| self.undo_turn(rule));
            progress.advance(turns);
        }
        Ok(())
    }

    /// Goes back to `turn` or earlier: by whole periods if that will do, or else to turn 0.
    fn go_back_before(&mut self, turn: u64) {
        match self.cycle {
            Some(cycle) if cycle.end() <= turn => {
                self.turn = cycle.start + (self.turn - cycle.start) % cycle.period;
            }
            _ => self.restart(),
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::robots::Setup;
    use crate::robots::testing::{History, seeded, small_setups, state};

    /// Lists turns before, at and long after the start of a cycle, in no order.
    fn turns_around(cycle: Option<Cycle>, far: u64) -> Vec<u64> {
        let Some(cycle) = cycle else { return vec![History::MAX_TURNS, 0, far % 1000] };
        let (start, end) = (cycle.start, cycle.end());
        vec![far, start, end + 1, start / 2, u64::MAX, end, end - 1, start.saturating_sub(1), 0]
    }

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn skipping_ahead_equals_plain_stepping(setup in small_setups(), far: u64) {
            let history = History::of(&setup);
            let fresh = World::new(&setup).unwrap();
            let (mut travelled, mut told) = (fresh.clone(), fresh.clone());
            if let Some(cycle) = history.cycle {
                told.remember_cycle(cycle);
            }
            for turn in turns_around(history.cycle, far) {
                for world in [&mut fresh.clone(), &mut travelled, &mut told] {
                    world.go_to(turn, &Progress::new()).unwrap();
                    prop_assert_eq!((world.turn(), &state(world)), (turn, history.at(turn)));
                }
            }
        }

        #[test]
        fn a_short_way_back_equals_plain_stepping(setup in small_setups(), back in 1..50_u64) {
            let history = History::of(&setup);
            let mut world = World::new(&setup).unwrap();
            world.step(300);
            world.go_to(300 - back, &Progress::new()).unwrap();
            prop_assert_eq!((world.turn(), &state(&world)), (300 - back, history.at(300 - back)));
        }
    }

    #[test]
    fn an_ant_steps_back_without_coming_again_from_the_start() {
        let setup = Setup::ants("RL".parse().unwrap());
        let mut world = World::new(&setup).unwrap();
        world.step(1000);
        let before = state(&world);
        // No run from turn 0 reaches this turn in any time.
        world.turn = u64::MAX - 1;
        world.step(1);
        world.go_to(u64::MAX - 1, &Progress::new()).unwrap();
        assert_eq!(state(&world), before);
    }

    #[test]
    fn a_cancelled_go_to_leaves_the_world_whole() {
        let mut world = World::new(&Setup::ants("RL".parse().unwrap())).unwrap();
        let mut stepped = world.clone();
        let progress = Progress::new();
        std::thread::scope(|scope| {
            let journey = scope.spawn(|| world.go_to(u64::MAX, &progress));
            while progress.fraction().unwrap_or(0.0) == 0.0 {
                std::thread::yield_now();
            }
            progress.cancel();
            assert_eq!(journey.join().unwrap(), Err(Halt::Cancelled(Cancelled)));
        });
        stepped.step(world.turn());
        assert_eq!(state(&world), state(&stepped));
    }
}
