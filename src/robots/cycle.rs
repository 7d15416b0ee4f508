//! The cycle that a world falls into, and finding exactly where it starts.

use super::search::{Comparer, is_reversible, run_to, run_until_back_at, run_until_repeat};
use super::{Halt, World};
use crate::Progress;

/// The fewest turns in a stride towards a cycle's start, so that the tuned loops pay.
const SHORTEST_STRIDE: u64 = 64;
/// The fewest strides that repay going the same way twice.
const FEWEST_STRIDES: u64 = 4;

/// The loop that a world ends in: from turn `start` on, its state (floor, positions and
/// directions) comes back every `period` turns.
///
/// ```
/// use parlour::Progress;
/// use parlour::robots::{Setup, World};
///
/// let world = World::new(&Setup::ants("RL".parse()?).with_rows(3)?.with_columns(3)?)?;
/// let cycle = world.find_cycle(1000, &Progress::new())?.expect("a floor this small repeats");
/// assert_eq!((cycle.start(), cycle.period()), (0, 66));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(any(test, target_family = "wasm"), derive(serde::Serialize, serde::Deserialize))]
pub struct Cycle {
    pub(super) start: u64,
    pub(super) period: u64,
}

impl Cycle {
    /// The first turn whose state comes back.
    pub fn start(&self) -> u64 {
        self.start
    }

    /// The fewest turns after which it does, at least 1.
    pub fn period(&self) -> u64 {
        self.period
    }

    /// The turn at which the state of the start first comes back.
    pub(super) fn end(&self) -> u64 {
        self.start.saturating_add(self.period)
    }
}

impl World {
    /// Finds the world's cycle, counting from turn 0 whatever its present turn. Gives nothing
    /// unless the start and the period add up to at most `max_turns`.
    ///
    /// It works on two copies of the floor, and fails if there is no memory for them. It may take
    /// twice `max_turns` turns to find nothing.
    pub fn find_cycle(&self, max_turns: u64, progress: &Progress) -> Result<Option<Cycle>, Halt> {
        let mut world = self.restarted()?;
        if is_reversible(self) {
            progress.start(max_turns);
            return Ok(run_until_back_at(&world.try_clone()?, &mut world, max_turns, progress)?);
        }
        let twice = max_turns.saturating_mul(2);
        progress.start(twice);
        let seen = match run_until_repeat(&mut world, max_turns, progress)? {
            // A cycle that ends by `max_turns` holds this state, and brings it back as soon again.
            None => run_until_back_at(&world.try_clone()?, &mut world, twice, progress)?,
            seen => seen,
        };
        let Some(seen) = seen else { return Ok(None) };
        let cycle = Cycle { start: find_start(world, seen, progress)?, ..seen };
        Ok(Some(cycle).filter(|cycle| cycle.end() <= max_turns))
    }

    /// A copy of the world at turn 0.
    fn restarted(&self) -> Result<Self, Halt> {
        let mut world = self.try_clone()?;
        if world.turn() > 0 {
            world.restart();
        }
        Ok(world)
    }
}

/// Finds the first turn of the cycle that `ahead` is `seen` to be in. Two worlds that are a whole
/// number of periods apart are equal from that turn on, and not before.
fn find_start(mut ahead: World, seen: Cycle, progress: &Progress) -> Result<u64, Halt> {
    let aligned = ahead.turn().div_ceil(seen.period).saturating_mul(seen.period);
    run_to(&mut ahead, aligned, progress)?;
    let mut behind = ahead.restarted()?;
    let mut comparer = Comparer::default();
    // A stride is whole periods, so `ahead` needn't move. The stride that reaches it has gone too
    // far, and as painters can't go back, `behind` comes again from turn 0.
    let stride = SHORTEST_STRIDE.next_multiple_of(seen.period);
    if seen.start / stride >= FEWEST_STRIDES {
        let mut outside = 0;
        while !comparer.same_state(&behind, &ahead) {
            outside = behind.turn();
            run_to(&mut behind, outside + stride, progress)?;
        }
        behind.restart();
        run_to(&mut behind, outside, progress)?;
    }
    while !comparer.same_state(&behind, &ahead) {
        progress.check()?;
        behind.step(1);
        ahead.step(1);
    }
    Ok(behind.turn())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::robots::testing::{History, seeded, sized, small_setups};
    use crate::robots::{InitType, Setup};

    proptest! {
        #![proptest_config(seeded(400))]

        #[test]
        fn the_cycle_is_the_one_found_by_remembering_every_state(setup in small_setups()) {
            let mut world = World::new(&setup).unwrap();
            world.step(7);
            let find = |max_turns| world.find_cycle(max_turns, &Progress::new()).unwrap();
            let expected = History::of(&setup).cycle;
            prop_assert_eq!(find(History::MAX_TURNS), expected);
            if let Some(cycle) = expected {
                prop_assert_eq!(find(u64::MAX), expected);
                prop_assert_eq!(find(cycle.end()), expected);
                prop_assert_eq!(find(cycle.end() - 1), None);
            }
        }
    }

    #[test]
    fn a_cycle_of_millions_of_turns_is_found_exactly() {
        let setup = sized(Setup::painters(), 31, 26).with_floor(InitType::Checkerboard);
        let world = World::new(&setup.with_seed(11381)).unwrap();
        let cycle = world.find_cycle(u64::MAX, &Progress::new());
        assert_eq!(cycle, Ok(Some(Cycle { start: 138_414, period: 6_954_168 })));
    }

    #[test]
    fn an_endless_search_stops_when_it_is_cancelled() {
        let world = World::new(&Setup::ants("RL".parse().unwrap())).unwrap();
        let progress = Progress::new();
        std::thread::scope(|scope| {
            let search = scope.spawn(|| world.find_cycle(u64::MAX, &progress));
            while progress.fraction().unwrap_or(0.0) == 0.0 {
                std::thread::yield_now();
            }
            progress.cancel();
            assert_eq!(search.join().unwrap(), Err(Halt::Cancelled(crate::Cancelled)));
        });
    }
}
