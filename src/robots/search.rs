//! Watching a world for a state that comes back: Brent's cycle detection.
//!
//! A copy of the world is kept as a checkpoint, and the world runs on until it equals that. The
//! checkpoint is moved up at doubling intervals, so in time it lies in the cycle and stays for a
//! whole period.

use super::{Cycle, Halt, World};
use crate::{Cancelled, Progress};

/// How many moves are made between two looks at whether to stop: well under a millisecond's worth.
pub(super) const MOVES_PER_BATCH: u64 = 1 << 17;
/// About how many tiles are copied in the time of one move, at worst.
const TILES_PER_MOVE: usize = 4;
/// How many tiles are compared at a time in the search for a difference.
const BLOCK: usize = 64;

/// Runs `world` on to turn `last`, or until it is seen to repeat. The cycle given has the shortest
/// period, but its start is only some turn within it.
pub(super) fn run_until_repeat(
    world: &mut World,
    last: u64,
    progress: &Progress,
) -> Result<Option<Cycle>, Halt> {
    // A checkpoint is only worth its copying after a run that takes as long.
    let mut interval = (world.board().tiles().len() / TILES_PER_MOVE / world.robots().len()) as u64;
    if last - world.turn() <= interval {
        return Ok(run_to(world, last, progress).map(|()| None)?);
    }
    if is_reversible(world) {
        interval = u64::MAX;
    }
    let mut checkpoint = world.try_clone()?;
    loop {
        interval = interval.saturating_mul(2).max(1);
        let next_checkpoint = world.turn().saturating_add(interval).min(last);
        let cycle = run_until_back_at(&checkpoint, world, next_checkpoint, progress)?;
        if cycle.is_some() || world.turn() == last {
            return Ok(cycle);
        }
        checkpoint.copy_state(world);
    }
}

/// Tells whether the world can be run backwards, as ants can: a tile's colour tells what it was
/// before, and so how the ant turned. No two states then lead to the same one, so every state lies
/// on its cycle, and the first checkpoint will do.
pub(super) fn is_reversible(world: &World) -> bool {
    world.setup().rule().is_some()
}

/// Runs `world` on to turn `last`, or until it is back in the state of `checkpoint`.
pub(super) fn run_until_back_at(
    checkpoint: &World,
    world: &mut World,
    last: u64,
    progress: &Progress,
) -> Result<Option<Cycle>, Cancelled> {
    let mut comparer = Comparer::default();
    while world.turn() < last {
        let (from, batch_end) = (world.turn(), batch_end(world, last, progress)?);
        let mut is_back = false;
        while world.turn() < batch_end && !is_back {
            world.run(batch_end, checkpoint.robots());
            is_back = comparer.same_state(world, checkpoint);
        }
        progress.advance(world.turn() - from);
        if is_back {
            return Ok(Some(Cycle {
                start: checkpoint.turn(),
                period: world.turn() - checkpoint.turn(),
            }));
        }
    }
    Ok(None)
}

/// Takes every turn up to `last`, if that is later than now.
pub(super) fn run_to(world: &mut World, last: u64, progress: &Progress) -> Result<(), Cancelled> {
    while world.turn() < last {
        let turns = batch_end(world, last, progress)? - world.turn();
        world.step(turns);
        progress.advance(turns);
    }
    Ok(())
}

/// Gives the turn at which the next batch on the way to `last` ends, unless the work is cancelled.
fn batch_end(world: &World, last: u64, progress: &Progress) -> Result<u64, Cancelled> {
    progress.check()?;
    Ok(world.turn().saturating_add(MOVES_PER_BATCH / world.robots().len() as u64).min(last))
}

/// Compares two worlds again and again as they run, in nearly constant time and at no cost to
/// their moves. The robots seldom match; and when they do, the tile on which the floors differed
/// last time nearly always differs still.
#[derive(Debug, Default)]
pub(super) struct Comparer {
    witness: usize,
}

impl Comparer {
    /// Tells whether two worlds of one setup have the same robots and the same floor.
    pub(super) fn same_state(&mut self, one: &World, other: &World) -> bool {
        let (ours, theirs) = (one.board().tiles(), other.board().tiles());
        if one.robots() != other.robots() || ours[self.witness] != theirs[self.witness] {
            return false;
        }
        // Going on from the old witness spares the tiles that were found equal on the way to it.
        let later = first_difference(&ours[self.witness..], &theirs[self.witness..]);
        let found = later.map(|offset| self.witness + offset);
        let found = found.or_else(|| first_difference(&ours[..self.witness], theirs));
        self.witness = found.unwrap_or(0);
        found.is_none()
    }
}

/// Finds the first place at which two slices differ, as far as both reach.
fn first_difference<T: PartialEq>(ours: &[T], theirs: &[T]) -> Option<usize> {
    // A block is compared with no early exit, which lets the compiler use vector instructions.
    let differs = |(a, b): (&[T], &[T])| a.iter().zip(b).fold(false, |any, (a, b)| any | (a != b));
    let start = ours.chunks(BLOCK).zip(theirs.chunks(BLOCK)).position(differs)? * BLOCK;
    (start..ours.len()).find(|&index| ours[index] != theirs[index])
}
