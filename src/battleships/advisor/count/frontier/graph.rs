//! Finding every state that a sweep can reach, and the moves between them.

use fearless_simd::Simd;
use fearless_simd_macros::simd;

use super::moves::{Move, Moves};
use super::remaining::LaneSet;
use super::room::Room;
use crate::battleships::advisor::budget::{Meter, Stop};
use crate::support::memory::{OutOfMemory, make_room, reserved};

/// The steps charged for a link, both for finding it and for counting along it.
const LINK_STEPS: usize = 4;
/// The lanes of a state that cost a step. This bounds the memory as well as the time.
const STEP_LANES: usize = 2;
/// The low bits of a [`Target`], which hold the state's number. The budget keeps it within them.
const NUMBER_BITS: u32 = 24;
/// An odd number with well-mixed bits: 2^64 over the golden ratio.
const SCRAMBLE: u64 = 0x9e37_79b9_7f4a_7c15;
/// How many states make each move before any makes the next, so that they stay in the cache.
const BLOCK: usize = 64;
/// The slots that an index starts with.
const FIRST_SLOTS: usize = 64;

/// A state, by the turn of its first free cell and its number among those of that turn.
#[derive(Clone, Copy, Debug)]
pub(super) struct Target(u32);

impl Target {
    /// The turn of the state's first free cell.
    #[inline(always)]
    pub(super) fn turn(self) -> usize {
        (self.0 >> NUMBER_BITS) as usize
    }

    /// The state's number in its layer.
    #[inline(always)]
    pub(super) fn number(self) -> usize {
        (self.0 % (1 << NUMBER_BITS)) as usize
    }
}

/// A move made from one state.
#[derive(Clone, Copy, Debug)]
pub(super) struct Link {
    /// The state's number in its layer.
    pub(super) from: u32,
    pub(super) to: Target,
}

/// The states whose first free cell is the same.
#[derive(Debug)]
pub(super) struct Layer {
    pub(super) states: usize,
    /// The links out of them, for each of the cell's moves.
    pub(super) links: Vec<Vec<Link>>,
}

/// The states of a sweep, in layers by turn. The first layer with any has just the starting state,
/// and the one at [`Room::END`] has those that end a layout.
#[derive(Debug)]
pub(super) struct Graph {
    pub(super) layers: Vec<Layer>,
}

/// What is left for the rest of a sweep.
#[derive(Clone, Copy, Debug)]
struct State {
    room: Room,
    counters: u64,
    /// The area of the ships that the counters hold, which follows from them.
    counted_area: usize,
    /// The lanes that any path to the state has. It takes no part in telling states apart.
    lanes: LaneSet,
}

/// The states of a layer that the sweep hasn't reached yet, with an index to find them by.
#[derive(Clone, Debug, Default)]
struct Waiting {
    states: Vec<State>,
    /// A hash table of the states' numbers, each one too high, so that 0 is a free slot. It is far
    /// smaller than a map with the states as keys, which is what makes it quick.
    slots: Vec<u32>,
}

impl Graph {
    /// Makes every move from every state, layer by layer.
    #[simd]
    pub(super) fn new<S: Simd>(_simd: S, moves: &Moves, mut meter: Meter) -> Result<Self, Stop> {
        let mut waiting = vec![Waiting::default(); Room::END + 1];
        let (room, counters) = (moves.room, moves.counters.full);
        let start = State { room, counters, counted_area: moves.counted_area, lanes: 1 };
        if moves.fitting(room, start.counted_area) & start.lanes != 0 {
            waiting[room.first()].number(start)?;
        }
        let mut cells_left = room.area() as u64;
        let mut layers = Vec::with_capacity(waiting.len());
        for (turn, choices) in moves.by_turn.iter().enumerate() {
            let states = std::mem::take(&mut waiting[turn]).states;
            let mut links = vec![Vec::new(); choices.len()];
            for (first, block) in (0..).step_by(BLOCK).zip(states.chunks(BLOCK)) {
                for (choice, links) in choices.iter().zip(&mut links) {
                    make_room(links, block.len())?;
                    for (from, state) in (first..).zip(block) {
                        let Some((turn, next)) = state.after(choice, moves) else { continue };
                        let to = Target((turn as u32) << NUMBER_BITS | waiting[turn].number(next)?);
                        links.push(Link { from, to });
                    }
                }
            }
            let steps = states.len() * moves.lanes.count.div_ceil(STEP_LANES)
                + links.iter().map(Vec::len).sum::<usize>() * LINK_STEPS;
            meter.spend(steps as u64)?;
            // Later layers are about half as large on average, so a hopeless sweep ends early.
            cells_left -= u64::from(!choices.is_empty());
            meter.check_forecast(steps as u64 * cells_left / 2)?;
            links.iter_mut().for_each(Vec::shrink_to_fit);
            layers.push(Layer { states: states.len(), links });
        }
        layers.push(Layer { states: waiting[Room::END].states.len(), links: Vec::new() });
        meter.settle()?;
        Ok(Self { layers })
    }
}

impl State {
    /// Makes a move, unless it plainly leads to no layout. Gives the next state, with its turn.
    #[inline(always)]
    fn after(&self, choice: &Move, moves: &Moves) -> Option<(usize, Self)> {
        let (counters, guards) = (self.counters.wrapping_sub(choice.takes), moves.counters.guards);
        let is_in_stock = counters & guards == guards && self.counters & choice.waits_for == 0;
        if !(is_in_stock && self.room.holds(choice.cells)) {
            return None;
        }
        let room = moves.trim(self.room.without(choice.claim), counters);
        let counted_area = self.counted_area - choice.area;
        let lanes = (self.lanes & choice.shift.from) << choice.shift.by;
        let (lanes, turn) = (lanes & moves.fitting(room, counted_area), room.first());
        let next = Self { room, counters, counted_area, lanes };
        (lanes != 0 && counters & moves.overdue[turn] == 0).then_some((turn, next))
    }

    /// The slot at which the search for the state starts, in a table of so many.
    #[inline(always)]
    fn slot(&self, slots: usize) -> usize {
        let mix =
            |hash: u64, word: &u64| (hash.rotate_left(u32::BITS) ^ word).wrapping_mul(SCRAMBLE);
        let hash = self.room.0.iter().fold(self.counters.wrapping_mul(SCRAMBLE), mix);
        (hash >> (u64::BITS - slots.trailing_zeros())) as usize
    }
}

impl Waiting {
    /// Adds a state, or its lanes if it is known, and gives its number.
    #[inline(always)]
    fn number(&mut self, state: State) -> Result<u32, OutOfMemory> {
        if self.slots.len() <= 2 * self.states.len() {
            self.grow()?;
        }
        let mut slot = state.slot(self.slots.len());
        while let Some(number) = self.slots[slot].checked_sub(1) {
            let known = &mut self.states[number as usize];
            if known.room == state.room && known.counters == state.counters {
                known.lanes |= state.lanes;
                return Ok(number);
            }
            slot = (slot + 1) & (self.slots.len() - 1);
        }
        make_room(&mut self.states, 1)?;
        self.states.push(state);
        self.slots[slot] = self.states.len() as u32;
        Ok(self.slots[slot] - 1)
    }

    /// Makes the index four times as large.
    #[cold]
    fn grow(&mut self) -> Result<(), OutOfMemory> {
        let slots = FIRST_SLOTS.max(4 * self.slots.len());
        self.slots = reserved(slots)?;
        self.slots.resize(slots, 0);
        for (number, state) in (1..).zip(&self.states) {
            let mut slot = state.slot(self.slots.len());
            while self.slots[slot] != 0 {
                slot = (slot + 1) & (self.slots.len() - 1);
            }
            self.slots[slot] = number;
        }
        Ok(())
    }
}
