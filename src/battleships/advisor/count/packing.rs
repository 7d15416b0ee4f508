//! Counting the layouts of a crowded position, which has many ships but few ways to go on.
//!
//! The first free cell either starts a ship or stays empty, and so on to the last cell. Different
//! partial layouts often leave the same cells for the same ships, so the count of each such state
//! is memoised. This suits just the positions that sampling doesn't: those whose ships are too
//! tightly packed to be moved a few at a time.

use fearless_simd::Simd;
use fearless_simd_macros::simd;
use rustc_hash::FxHashMap;

use crate::battleships::advisor::budget::{Meter, Stop};
use crate::battleships::advisor::lines::{Axis, Lines, Placement, RowMasks};
use crate::battleships::advisor::position::Position;
use crate::battleships::advisor::sinkings::Class;
use crate::battleships::advisor::tally::Tally;
use crate::support::memory::{check_room, make_room, make_room_in_map};

/// The steps charged for looking at a state.
const VISIT_STEPS: u64 = 10;
/// The steps charged for memoising a state, which bounds the memory as well as the time.
const STATE_STEPS: u64 = 40;
/// The most layouts that are counted. It leaves room to multiply by a number of ships.
const MOST_LAYOUTS: u64 = 1 << 56;
/// The number of a state that plainly no layout completes.
const STUCK: u32 = 0;
/// The number of the state in which every ship is laid.
const DONE: u32 = 1;

/// A move from one state to another that has layouts.
struct Move {
    from: u32,
    to: u32,
    /// The ship that it lays, unless it leaves a cell empty.
    ship: Option<Placement>,
}

/// The count in progress.
struct Packer<'a> {
    hits: Lines,
    /// Each class, with the ships that it has left.
    classes: Vec<Class>,
    /// Each state's number, by its free cells and its [`Packer::ships_left`].
    numbers: FxHashMap<(RowMasks, u64), u32>,
    /// The ways to complete each state.
    endings: Vec<u64>,
    /// Every move out of a state comes before any move into it.
    moves: Vec<Move>,
    /// What one ship of each class adds to [`Packer::ships_left`].
    place_values: Vec<u64>,
    /// The ships left, as a number with a digit for each class.
    ships_left: u64,
    meter: Meter<'a>,
}

/// Counts the layouts of `position`.
pub(super) fn count<S: Simd>(simd: S, position: &Position, meter: Meter) -> Result<Tally, Stop> {
    let classes: Vec<Class> = position.classes().collect();
    let (mut place_values, mut next) = (Vec::new(), 1u64);
    for class in &classes {
        place_values.push(next);
        next = next.checked_mul(class.ships as u64 + 1).ok_or(Stop::OverBudget)?;
    }
    let mut packer = Packer {
        hits: position.hits,
        classes,
        numbers: FxHashMap::default(),
        endings: vec![0, 1],
        moves: Vec::new(),
        place_values,
        ships_left: next - 1,
        meter,
    };
    let first = packer.visit(simd, &position.room(), position.spare_cells())?;
    packer.meter.settle()?;
    check_room(size_of_val(&packer.endings[..]))?;
    Ok(packer.tally(first, position))
}

impl Packer<'_> {
    /// Counts the ways to lay the ships left in `room`, of which `spare` cells stay empty, and
    /// gives the number of that state.
    #[simd]
    fn visit<S: Simd>(&mut self, simd: S, room: &Lines, spare: usize) -> Result<u32, Stop> {
        self.meter.spend(VISIT_STEPS + self.classes.len() as u64)?;
        let Some((room, spare)) = self.trim(*room, spare) else { return Ok(STUCK) };
        let Some(first) = room.first() else { return Ok(DONE) };
        let state = self.endings.len() as u32;
        make_room_in_map(&mut self.numbers)?;
        let known = *self.numbers.entry((room.masks(Axis::Rows), self.ships_left)).or_insert(state);
        if known != state {
            return Ok(known);
        }
        self.meter.spend(STATE_STEPS)?;
        make_room(&mut self.endings, 1)?;
        self.endings.push(0);
        for class in 0..self.classes.len() {
            let Class { length, ships, starts } = self.classes[class];
            for start in [first, first.crossing()] {
                let ship = Placement::new(start, length);
                if ships > 0 && starts.contains(start) && room.holds(ship) {
                    self.classes[class].ships -= 1;
                    self.ships_left -= self.place_values[class];
                    let next = self.visit(simd, &(room - ship.cells()), spare)?;
                    self.classes[class].ships += 1;
                    self.ships_left += self.place_values[class];
                    self.link(Move { from: state, to: next, ship: Some(ship) })?;
                }
            }
        }
        if spare > 0 && !self.hits.contains(first) {
            let next = self.visit(simd, &(room - Placement::new(first, 1).cells()), spare - 1)?;
            self.link(Move { from: state, to: next, ship: None })?;
        }
        Ok(state)
    }

    /// Leaves empty the cells that no ship can reach any more, so that a dead end shows at once and
    /// more states coincide. Fails if they are too many, or if one is a hit.
    #[inline(always)]
    fn trim(&self, mut room: Lines, mut spare: usize) -> Option<(Lines, usize)> {
        let mut reach = Lines::EMPTY;
        for class in self.classes.iter().filter(|class| class.ships > 0) {
            reach = reach | (class.starts & room.starts(class.length)).spread(class.length);
        }
        for spot in (room - reach).along(Axis::Rows).iter() {
            if !reach.contains(spot.crossing()) {
                spare = spare.checked_sub(1).filter(|_| !self.hits.contains(spot))?;
                room = room - Placement::new(spot, 1).cells();
            }
        }
        Some((room, spare))
    }

    /// Keeps a move if it leads to any layout.
    #[inline(always)]
    fn link(&mut self, step: Move) -> Result<(), Stop> {
        let (endings, from) = (self.endings[step.to as usize], step.from as usize);
        if endings > 0 {
            self.endings[from] += endings;
            make_room(&mut self.moves, 1)?;
            self.moves.push(step);
        }
        if self.endings[from] <= MOST_LAYOUTS { Ok(()) } else { Err(Stop::OverBudget) }
    }

    /// Credits each ship afloat with the ways to reach its move from the `first` state, times the
    /// ways to go on from there.
    fn tally(&self, first: u32, position: &Position) -> Tally {
        let (mut tally, mut beginnings) = (Tally::new(position), vec![0; self.endings.len()]);
        tally.layouts = self.endings[first as usize];
        beginnings[first as usize] = 1;
        for &Move { from, to, ship } in self.moves.iter().rev() {
            let (before, after) = (beginnings[from as usize], self.endings[to as usize]);
            beginnings[to as usize] += before;
            if let Some(ship) = ship.filter(|&ship| position.unshot.meets(ship)) {
                tally[ship] += before * after;
            }
        }
        tally
    }
}
