//! What a sweep may do at each cell: leave it empty, or start some ship on it.

use super::remaining::{Counter, Counters, LaneSet, Lanes, Shift};
use super::room::Room;
use super::sweep::Sweep;
use crate::battleships::advisor::lines::{Lines, Placement};
use crate::battleships::advisor::position::Position;
use crate::battleships::advisor::sinkings::{Class, Quota, total};

/// One thing to do with the first free cell.
#[derive(Clone, Copy, Debug)]
pub(super) struct Move {
    /// The ship that it lays, unless it leaves the cell empty.
    pub(super) ship: Option<Placement>,
    /// The cells that must be free.
    pub(super) cells: Room,
    /// The cells that are no longer free after it.
    pub(super) claim: Room,
    pub(super) shift: Shift,
    /// What it takes off the counters.
    pub(super) takes: u64,
    /// The bits of the counters that must be zero before it.
    pub(super) waits_for: u64,
    /// The area of its ship, if that is one of the counted ones.
    pub(super) area: usize,
}

/// The moves of one sweep, and where it starts.
#[derive(Debug)]
pub(super) struct Moves {
    /// The moves at each cell, by its turn.
    pub(super) by_turn: Vec<Vec<Move>>,
    /// The cells that any ship can lie on, and the hits.
    pub(super) room: Room,
    pub(super) counters: Counters,
    pub(super) lanes: Lanes,
    /// The area of the ships that the counters hold.
    pub(super) counted_area: usize,
    /// By turn, the bits of the counters that must be zero because no move is left to lower them.
    pub(super) overdue: Vec<u64>,
    /// The lanes whose ships left fit each area.
    fitting: Vec<LaneSet>,
    apart: bool,
    /// The counter of the ships afloat that may yet lie across the lines.
    across: Counter,
    /// The cells on which, with no neighbour in their line, only such a ship can lie.
    needing_across: Room,
}

/// The counters of a quota: for its ships of each told length, and for the rest.
struct QuotaCounters<'a> {
    quota: &'a Quota,
    told: Vec<Counter>,
    untold: Counter,
}

impl Moves {
    /// Lists the moves, unless there are more things to count than a word holds.
    pub(super) fn new(position: &Position, sweep: Sweep) -> Option<Self> {
        let (lanes, mut counters) =
            (Lanes::new(position.afloat_classes().rev()), Counters::default());
        let across =
            sweep.most_across.map_or(Some(Counter::default()), |most| counters.add(most))?;
        let quotas = position.quotas.iter().map(|quota| QuotaCounters::new(quota, &mut counters));
        let quotas: Vec<_> = quotas.collect::<Option<_>>()?;
        let can_trim = sweep.most_across.is_some() && position.afloat[1] == 0;
        let mut moves = Self {
            by_turn: vec![Vec::new(); Room::END],
            room: Room::default(),
            counters,
            counted_area: 0,
            overdue: Vec::new(),
            fitting: lanes.by_area(|length| position.area_of(length)),
            lanes,
            apart: position.apart,
            across,
            needing_across: Room::new(
                if can_trim { position.unshot } else { Lines::EMPTY },
                sweep.axis,
            ),
        };
        let (mut reach, in_order) = (position.hits, |cells| Room::new(cells, sweep.axis));
        for (number, class) in position.classes().enumerate() {
            let is_afloat = number >= position.sunk.len();
            let model = moves.model(position, class, is_afloat)?;
            for ship in class.starts.placements(class.length) {
                let (cells, claim) = (in_order(ship.cells()), in_order(position.claim(ship)));
                let takes =
                    model.takes + across.one * u64::from(is_afloat && sweep.is_across(ship));
                let laying = Move { ship: Some(ship), cells, claim, takes, ..model };
                let here = &mut moves.by_turn[cells.first()];
                match quotas.iter().find(|counters| counters.quota.has(ship)) {
                    Some(counters) => here.extend(counters.charge(laying, class.length)),
                    None => here.push(laying),
                }
                reach = reach | ship.cells();
            }
        }
        moves.room = in_order(reach);
        moves.allow_empty_cells(in_order(reach - position.hits));
        moves.find_overdue();
        Some(moves)
    }

    /// The lanes whose ships left may fit in `room`, beside counted ships of so much area.
    #[inline(always)]
    pub(super) fn fitting(&self, room: Room, counted_area: usize) -> LaneSet {
        let area = if self.apart { room.padded_area() } else { room.area() };
        area.checked_sub(counted_area)
            .map_or(0, |area| self.fitting[area.min(self.fitting.len() - 1)])
    }

    /// Once no more ships may lie across the lines, leaves empty the cells that only such a ship
    /// could cover, so that more states coincide.
    #[inline(always)]
    pub(super) fn trim(&self, room: Room, counters: u64) -> Room {
        if counters & self.across.bits != 0 {
            return room;
        }
        room.without(self.needing_across.without(room.with_a_neighbour()))
    }

    /// Starts to keep track of a class, and gives what all moves that lay one of its ships have in
    /// common.
    fn model(&mut self, position: &Position, class: Class, is_afloat: bool) -> Option<Move> {
        if let Some(shift) = self.lanes.shift(class.length).filter(|_| is_afloat) {
            return Some(Move { shift, ..self.empty(Room::default()) });
        }
        let (takes, area) = (self.counters.add(class.ships)?.one, position.area_of(class.length));
        self.counted_area += class.ships * area;
        Some(Move { takes, area, ..self.empty(Room::default()) })
    }

    /// The move that leaves `cell` empty.
    fn empty(&self, cell: Room) -> Move {
        let shift = self.lanes.unmoved();
        Move { ship: None, cells: cell, claim: cell, shift, takes: 0, waits_for: 0, area: 0 }
    }

    /// Adds the move that leaves it empty to each of `cells`.
    fn allow_empty_cells(&mut self, cells: Room) {
        let model = self.empty(Room::default());
        for (turn, moves) in self.by_turn.iter_mut().enumerate() {
            let cell = Room::of_turn(turn);
            moves.extend(cells.holds(cell).then_some(Move { cells: cell, claim: cell, ..model }));
        }
    }

    /// Finds the turn by which each counter must be zero. That of the ships across needn't be.
    fn find_overdue(&mut self) {
        let (guards, across) = (self.counters.guards, self.across);
        let used = u64::MAX.unbounded_shr(guards.leading_zeros());
        self.overdue = vec![used & !guards & !across.bits; Room::END + 1];
        for turn in (0..Room::END).rev() {
            let ones = self.by_turn[turn].iter().fold(0, |ones, step| ones | step.takes);
            // Taking one off an empty counter sets all its bits.
            self.overdue[turn] = self.overdue[turn + 1] & !(guards - ones);
        }
    }
}

impl<'a> QuotaCounters<'a> {
    /// Adds a quota's counters to the others, if they have room.
    fn new(quota: &'a Quota, counters: &mut Counters) -> Option<Self> {
        let counter = |&ships: &u8| match ships {
            0 => Some(Counter::default()),
            _ => counters.add(ships.into()),
        };
        let told = quota.told.iter().map(counter).collect::<Option<_>>()?;
        Some(Self { quota, told, untold: counters.add(quota.ships - total(&quota.told))? })
    }

    /// Charges the quota for laying a ship of `length`. The told ships are used up first, so that
    /// no layout has two paths.
    fn charge(&self, laying: Move, length: usize) -> impl Iterator<Item = Move> {
        let told = self.told[length];
        let as_told = (told.bits != 0).then_some(Move { takes: laying.takes + told.one, ..laying });
        let takes = laying.takes + self.untold.one;
        as_told.into_iter().chain([Move { takes, waits_for: told.bits, ..laying }])
    }
}
