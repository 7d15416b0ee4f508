//! Counting the paths through a graph, and how many of them make each move.
//!
//! A pass from the end finds the endings of each state: the ways to go on from it to a whole
//! layout. A pass from the start finds its beginnings, and a link is used by the beginnings before
//! it times the endings after it. Only the endings at each line's entrances are kept in between,
//! and the rest are worked out again.
//!
//! The counts are floating-point numbers, which can't overflow and are exact below 2^53. Every sum
//! is taken in a fixed order, so that the results are the same on any processor.

use std::array::from_fn;
use std::num::Wrapping;
use std::ops::{Add, Mul, Range};

use fearless_simd::Simd;
use fearless_simd_macros::simd;

use super::graph::{Graph, Link};
use super::moves::Moves;
use super::room::Room;
use super::stock::{LaneSet, Shift};
use crate::battleships::advisor::count::budget::{Budget, Stop};
use crate::battleships::advisor::lines::{LINE_BITS, Placement};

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

impl Uses {
    /// The uses of the layouts' mirror images in the board's diagonal.
    pub(super) fn mirrored(&self) -> Self {
        let images = self.by_placement.iter().map(|&(ship, uses)| (ship.transposed(), uses));
        Self { layouts: self.layouts, by_placement: images.collect() }
    }
}

/// A vector for each state of some layers.
struct Vectors<N> {
    /// By turn, the vectors one after another. A spare one at each end lets any be read shifted.
    layers: Vec<Vec<N>>,
    /// The numbers in a vector.
    width: usize,
}

impl<N: Number> Vectors<N> {
    /// Starts with no layers.
    fn new(moves: &Moves) -> Self {
        let width = moves.lanes.count.next_multiple_of(CHUNK);
        Self { layers: vec![Vec::new(); Room::END + 1], width }
    }

    /// Gives a layer the vectors of so many `states`. New ones are zero.
    fn resize(&mut self, turn: usize, states: usize) {
        let numbers = if states == 0 { 0 } else { (states + 2) * self.width };
        let layer = &mut self.layers[turn];
        layer.reserve_exact(numbers.saturating_sub(layer.len()));
        layer.resize(numbers, N::ZERO);
        layer.shrink_to_fit();
    }

    /// Sets one lane of each vector of a layer of so many `states` to one.
    fn set_lane(&mut self, turn: usize, states: usize, lane: usize) {
        self.resize(turn, states);
        (1..=states).for_each(|place| self.layers[turn][place * self.width + lane] = N::ONE);
    }

    /// A vector with a one in each of `lanes`.
    fn mask(&self, lanes: LaneSet) -> Vec<[N; CHUNK]> {
        let number = |lane: usize| if lanes >> lane & 1 == 1 { N::ONE } else { N::ZERO };
        (0..self.width).step_by(CHUNK).map(|first| from_fn(|lane| number(first + lane))).collect()
    }
}

/// Counts the paths through a graph.
pub(super) fn count<S: Simd, N: Number>(simd: S, moves: &Moves, graph: &Graph) -> N {
    let mut endings = last_endings(moves, graph);
    lines().rev().for_each(|line| keep_entrances(simd, moves, graph, line, &mut endings));
    from_the_start(moves, &endings)
}

/// Counts the paths through a graph, and those that lay each ship.
pub(super) fn uses<S: Simd>(
    simd: S,
    moves: &Moves,
    graph: &Graph,
    budget: &Budget,
) -> Result<Uses, Stop> {
    let mut endings = last_endings(moves, graph);
    for line in lines().rev() {
        budget.meter().settle()?;
        keep_entrances(simd, moves, graph, line, &mut endings);
    }
    let mut uses = Uses { layouts: from_the_start(moves, &endings), by_placement: Vec::new() };
    let mut beginnings = Vectors::new(moves);
    beginnings.set_lane(moves.room.first(), 1, 0);
    for line in lines() {
        budget.meter().settle()?;
        for turn in line.clone().rev() {
            find_endings(simd, moves, graph, (turn, graph.layers[turn].entrances), &mut endings);
        }
        for turn in line {
            endings.resize(turn, 0);
            pass_on(simd, moves, graph, turn, (&mut beginnings, &endings), &mut uses);
            beginnings.resize(turn, 0);
        }
    }
    Ok(uses)
}

/// The turns of each line.
fn lines() -> impl DoubleEndedIterator<Item = Range<usize>> {
    (0..Room::END).step_by(LINE_BITS).map(|first| first..first + LINE_BITS)
}

/// The endings of the last layer: one, in the lane where every ship is laid.
fn last_endings<N: Number>(moves: &Moves, graph: &Graph) -> Vectors<N> {
    let mut endings = Vectors::new(moves);
    endings.set_lane(Room::END, graph.layers[Room::END].states, moves.lanes.count - 1);
    endings
}

/// The endings of the starting state, in the lane where no ship is laid.
fn from_the_start<N: Number>(moves: &Moves, endings: &Vectors<N>) -> N {
    endings.layers[moves.room.first()].get(endings.width).copied().unwrap_or(N::ZERO)
}

/// Finds the endings of a line from those of later ones, and keeps those of its entrances.
fn keep_entrances<S: Simd, N: Number>(
    simd: S,
    moves: &Moves,
    graph: &Graph,
    line: Range<usize>,
    endings: &mut Vectors<N>,
) {
    line.clone().rev().for_each(|turn| find_endings(simd, moves, graph, (turn, 0), endings));
    line.for_each(|turn| endings.resize(turn, graph.layers[turn].entrances));
}

/// Finds the endings of the states of a turn, but for so many that are `known`.
#[simd]
fn find_endings<S: Simd, N: Number>(
    _simd: S,
    moves: &Moves,
    graph: &Graph,
    (turn, known): (usize, usize),
    endings: &mut Vectors<N>,
) {
    let (layer, width) = (&graph.layers[turn], endings.width);
    // The spare vector after the known ones holds what was the next state's.
    endings.layers[turn].truncate((known + 1) * width);
    endings.resize(turn, layer.states);
    let mut here = std::mem::take(&mut endings.layers[turn]);
    for (choice, links) in moves.by_turn[turn].iter().zip(&layer.links) {
        let mask = endings.mask(choice.shift.from);
        for link in &links[links.partition_point(|link| (link.from as usize) < known)..] {
            let after =
                &endings.layers[link.to.turn()][(link.to.number() + 1) * width + choice.shift.by..];
            let sums = &mut here[(link.from as usize + 1) * width..][..width];
            for ((sums, mask), after) in chunks_mut(sums).zip(&mask).zip(chunks(&after[..width])) {
                *sums = each(|lane| sums[lane] + mask[lane] * after[lane]);
            }
        }
    }
    endings.layers[turn] = here;
}

/// Passes the beginnings of a turn's states on along their links, and adds the uses of its ships.
#[simd]
fn pass_on<S: Simd>(
    _simd: S,
    moves: &Moves,
    graph: &Graph,
    turn: usize,
    (beginnings, endings): (&mut Vectors<f64>, &Vectors<f64>),
    uses: &mut Uses,
) {
    let (here, width) = (std::mem::take(&mut beginnings.layers[turn]), beginnings.width);
    for (choice, links) in moves.by_turn[turn].iter().zip(&graph.layers[turn].links) {
        let Shift { from: lanes, by } = choice.shift;
        let (mask, mut used) = (beginnings.mask(lanes << by), [0.0; CHUNK]);
        for &Link { from, to } in links {
            let place = (to.number() + 1) * width;
            if beginnings.layers[to.turn()].len() <= place + width {
                beginnings.resize(to.turn(), graph.layers[to.turn()].states);
            }
            let before = chunks(&here[(from as usize + 1) * width - by..][..width]);
            let after = chunks(&endings.layers[to.turn()][place..][..width]);
            let sums = chunks_mut(&mut beginnings.layers[to.turn()][place..][..width]);
            for (((sums, mask), before), after) in sums.zip(&mask).zip(before).zip(after) {
                let arriving = each(|lane| mask[lane] * before[lane]);
                *sums = each(|lane| sums[lane] + arriving[lane]);
                used = each(|lane| used[lane] + arriving[lane] * after[lane]);
            }
        }
        uses.by_placement.extend(choice.ship.map(|ship| (ship, used.iter().sum())));
    }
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
