//! Counting the paths through a graph, and how many of them make each move.
//!
//! This is the forward-backward algorithm. The backward pass finds the *endings* of each state: the
//! ways to go on from it to a whole layout. The forward pass finds its *beginnings*, the ways to
//! reach it, and a link is used by the beginnings before it times the endings after it.
//!
//! The counts are floating-point numbers, which can't overflow and are exact below 2^53. Every sum
//! is taken in a fixed order, so that the results are the same on any processor.

use std::array::from_fn;
use std::num::Wrapping;
use std::ops::{Add, Mul};

use fearless_simd::Simd;
use fearless_simd_macros::simd;

use super::graph::{Graph, Link};
use super::moves::Moves;
use super::remaining::{LaneSet, MOST_LANES, Shift};
use super::room::Room;
use crate::battleships::advisor::budget::{Budget, Stop};
use crate::battleships::advisor::lines::Placement;
use crate::support::memory::{OutOfMemory, reserved};

/// The lanes that are worked on side by side. A vector is a whole number of such chunks.
const CHUNK: usize = 4;

/// A kind of number that paths can be counted in.
pub(super) trait Number: Copy + Add<Output = Self> + Mul<Output = Self> {
    /// No paths.
    const ZERO: Self;
    /// One path.
    const ONE: Self;
}

impl Number for f64 {
    const ZERO: Self = 0.0;
    const ONE: Self = 1.0;
}

impl Number for Wrapping<u64> {
    const ZERO: Self = Self(0);
    const ONE: Self = Self(1);
}

/// A number of layouts, and how many of them use each placement. One may be listed more than once.
#[derive(Debug)]
pub(super) struct Uses {
    pub(super) layouts: f64,
    pub(super) by_placement: Vec<(Placement, f64)>,
}

/// The endings of every state of a graph. They are one block of memory, which an allocator is
/// likelier to keep for the next count than many small ones.
struct Endings<N> {
    /// The vectors, layer after layer. A spare one at the end lets any be read shifted.
    numbers: Vec<N>,
    /// By turn, where the layer's vectors start.
    firsts: Vec<usize>,
    /// The numbers in a vector.
    width: usize,
}

/// Counts the paths through a graph.
pub(super) fn count<S: Simd, N: Number>(
    simd: S,
    moves: &Moves,
    graph: &Graph,
    budget: &Budget,
) -> Result<N, Stop> {
    Ok(Endings::new(simd, moves, graph, budget)?.of_the_start())
}

/// Counts the paths through a graph, and those that lay each ship.
pub(super) fn uses<S: Simd>(
    simd: S,
    moves: &Moves,
    graph: &Graph,
    budget: &Budget,
) -> Result<Uses, Stop> {
    let endings = Endings::new(simd, moves, graph, budget)?;
    let mut uses = Uses { layouts: endings.of_the_start(), by_placement: Vec::new() };
    // Only the layers that the pass is about to reach have beginnings, each after a spare vector.
    let mut beginnings = vec![Vec::new(); graph.layers.len()];
    beginnings[moves.room.first()] = zeros(2 * endings.width)?;
    beginnings[moves.room.first()][endings.width] = 1.0;
    for turn in (0..Room::END).filter(|&turn| graph.layers[turn].states > 0) {
        budget.meter().settle()?;
        let here = std::mem::take(&mut beginnings[turn]);
        for (choice, links) in moves.by_turn[turn].iter().zip(&graph.layers[turn].links) {
            let used = endings.pass_on(simd, &here, (choice.shift, links), &mut beginnings)?;
            uses.by_placement.extend(choice.ship.map(|ship| (ship, used)));
        }
    }
    Ok(uses)
}

impl<N: Number> Endings<N> {
    /// Works back from the last states, which have one ending in the lane where every ship is laid.
    fn new<S: Simd>(simd: S, moves: &Moves, graph: &Graph, budget: &Budget) -> Result<Self, Stop> {
        let (width, mut firsts) = (moves.lanes.count.next_multiple_of(CHUNK), vec![0]);
        for (turn, layer) in graph.layers.iter().enumerate() {
            firsts.push(firsts[turn] + layer.states * width);
        }
        let mut endings = Self { numbers: zeros(firsts[Room::END + 1] + width)?, firsts, width };
        for first in (endings.firsts[Room::END]..endings.firsts[Room::END + 1]).step_by(width) {
            endings.numbers[first + moves.lanes.count - 1] = N::ONE;
        }
        for turn in (0..Room::END).rev().filter(|&turn| graph.layers[turn].states > 0) {
            budget.meter().settle()?;
            for (choice, links) in moves.by_turn[turn].iter().zip(&graph.layers[turn].links) {
                endings.gather(simd, turn, (choice.shift, links));
            }
        }
        Ok(endings)
    }

    /// The endings of the starting state, in the lane where no ship is laid.
    fn of_the_start(&self) -> N {
        self.numbers[0]
    }

    /// Adds to the states of a turn the endings that one move leads to.
    #[simd]
    fn gather<S: Simd>(&mut self, _simd: S, turn: usize, (shift, links): (Shift, &[Link])) {
        let (width, mask) = (self.width, mask::<N>(shift.from));
        let (here, later) = self.numbers.split_at_mut(self.firsts[turn + 1]);
        for &Link { from, to } in links {
            let place = self.firsts[to.turn()] + to.number() * width - here.len();
            let after = chunks(&later[place + shift.by..][..width]);
            let sums = chunks_mut(&mut here[self.firsts[turn] + from as usize * width..][..width]);
            for ((sums, mask), after) in sums.zip(chunks(&mask)).zip(after) {
                *sums = each(|lane| sums[lane] + mask[lane] * after[lane]);
            }
        }
    }
}

impl Endings<f64> {
    /// Passes the beginnings of the states `here` on by one move, and counts its paths.
    #[simd]
    fn pass_on<S: Simd>(
        &self,
        _simd: S,
        here: &[f64],
        (shift, links): (Shift, &[Link]),
        beginnings: &mut [Vec<f64>],
    ) -> Result<f64, OutOfMemory> {
        let (width, mask, mut used) =
            (self.width, mask::<f64>(shift.from << shift.by), [0.0; CHUNK]);
        for &Link { from, to } in links {
            let (there, first) = (&mut beginnings[to.turn()], self.firsts[to.turn()]);
            if there.is_empty() {
                *there = zeros(width + self.firsts[to.turn() + 1] - first)?;
            }
            let before = chunks(&here[(from as usize + 1) * width - shift.by..][..width]);
            let after = chunks(&self.numbers[first + to.number() * width..][..width]);
            let sums = chunks_mut(&mut there[(to.number() + 1) * width..][..width]);
            for (((sums, mask), before), after) in sums.zip(chunks(&mask)).zip(before).zip(after) {
                let arriving = each(|lane| mask[lane] * before[lane]);
                *sums = each(|lane| sums[lane] + arriving[lane]);
                used = each(|lane| used[lane] + arriving[lane] * after[lane]);
            }
        }
        Ok(used.iter().sum())
    }
}

/// Makes so many zeros, by writing them. Memory that comes zeroed from the system would fault
/// twice, as it is read before it is written.
fn zeros<N: Number>(count: usize) -> Result<Vec<N>, OutOfMemory> {
    let mut numbers = reserved(count)?;
    numbers.resize(count, N::ZERO);
    Ok(numbers)
}

/// A vector with a one in each of `lanes`.
#[inline(always)]
fn mask<N: Number>(lanes: LaneSet) -> [N; MOST_LANES] {
    from_fn(|lane| if lanes >> lane & 1 == 1 { N::ONE } else { N::ZERO })
}

/// The chunks of a vector.
#[inline(always)]
fn chunks<N>(vector: &[N]) -> impl Iterator<Item = &[N; CHUNK]> {
    vector.as_chunks().0.iter()
}

/// The chunks of a vector, to change.
#[inline(always)]
fn chunks_mut<N>(vector: &mut [N]) -> impl Iterator<Item = &mut [N; CHUNK]> {
    vector.as_chunks_mut().0.iter_mut()
}

/// Makes a chunk lane by lane. Unlike `array::from_fn`, this is inlined in test builds too.
#[inline(always)]
fn each<N>(number: impl Fn(usize) -> N) -> [N; CHUNK] {
    [number(0), number(1), number(2), number(3)]
}
