//! The missiles left, and which sets of cells they can still cover.
//!
//! A layout can be beaten only if the missiles cover the tiles that it still needs, even for a
//! player who sees it. Most layouts fail that test long before the last missile, and then drop out
//! of the search.

use fearless_simd::{Level, Simd, dispatch};
use fearless_simd_macros::simd;
use rustc_hash::FxHashMap;

use crate::battleships::advisor::budget::{Meter, Stop};
use crate::battleships::{Cell, CellSet, Missile, Size};
use crate::support::memory::make_room_in_map;

/// The most kinds of missile in a list.
const KINDS: usize = 4;
/// The steps charged for trying a footprint on some cells.
const TRY_STEPS: u64 = 2;
/// The steps charged for memoising a set of targets, which bounds the memory as well as the time.
const MEMO_STEPS: u64 = 24;

/// What one kind of missile covers on one board.
#[derive(Debug)]
pub(super) struct Reach {
    /// One target for each different footprint: the first.
    pub(super) targets: CellSet,
    /// The footprint at each cell.
    footprints: Vec<CellSet>,
    /// For each cell, the targets that cover it.
    over: Vec<CellSet>,
    /// For each cell, the footprints over it that reach furthest into the later cells.
    onward: Vec<Vec<CellSet>>,
    /// The cells of the largest footprint.
    most: u8,
}

impl Reach {
    /// Lays `missile` on every cell of a board.
    fn new(missile: Missile, size: Size) -> Self {
        let footprint = |index| missile.footprint(Cell::from_index(index), size);
        let footprints: Vec<CellSet> = (0..Cell::COUNT).map(footprint).collect();
        let (mut targets, mut over) = (CellSet::EMPTY, vec![CellSet::EMPTY; Cell::COUNT]);
        for (target, covered) in missile.footprints(size) {
            targets.insert(target);
            covered.iter().for_each(|cell| over[cell.index()].insert(target));
        }
        let (mut onward, mut later) = (vec![Vec::new(); Cell::COUNT], size.cells());
        for cell in size.cells().iter() {
            let rests = over[cell.index()].iter().map(|it| footprints[it.index()] & later);
            onward[cell.index()] = largest(rests);
            later = later - cell.into();
        }
        let most = footprints.iter().map(|covered| covered.len() as u8).max().unwrap_or(0);
        Self { targets, footprints, over, onward, most }
    }

    /// The cells that the missile covers from `target`.
    #[inline(always)]
    pub(super) fn footprint(&self, target: Cell) -> CellSet {
        self.footprints[target.index()]
    }

    /// The targets that cover any of `cells`.
    #[inline(always)]
    pub(super) fn over_any(&self, cells: CellSet) -> CellSet {
        cells.iter().fold(CellSet::EMPTY, |any, cell| any | self.over[cell.index()])
    }

    /// The targets that cover all of `cells`.
    #[inline(always)]
    pub(super) fn over_all(&self, cells: CellSet) -> CellSet {
        cells.iter().fold(self.targets, |all, cell| all & self.over[cell.index()])
    }
}

/// Keeps the sets that lie within no other.
fn largest(sets: impl Iterator<Item = CellSet>) -> Vec<CellSet> {
    let mut kept: Vec<CellSet> = Vec::new();
    for set in sets {
        if !kept.iter().any(|&other| set.is_subset(other)) {
            kept.retain(|other| !other.is_subset(set));
            kept.push(set);
        }
    }
    kept
}

/// Some missiles in no order, as they stand to the cells that they are to cover.
#[derive(Clone, Copy, Debug, Default)]
struct MissileCounts {
    /// How many there are of each kind.
    kinds: [u8; KINDS],
    /// The most of the cells that one of each kind covers.
    most: [u8; KINDS],
    /// How many of them hit one tile.
    singles: u8,
    /// How many there are in all.
    missiles: u8,
    /// The most of the cells that they cover together.
    capacity: u16,
}

/// A list of missiles on one board. A *turn* is a place in the list, counted from 0.
#[derive(Debug)]
pub(super) struct Coverage {
    level: Level,
    kinds: Vec<Reach>,
    /// The kind of each turn's missile.
    order: Vec<usize>,
    /// What is left at each turn, and after the last.
    counts_by_turn: Vec<MissileCounts>,
    /// What [`Coverage::viable_targets`] has answered.
    viable_targets: FxHashMap<(CellSet, usize), CellSet>,
}

impl Coverage {
    /// Prepares `missiles`, of which there is at most one for each cell.
    pub(super) fn new(level: Level, missiles: &[Missile], size: Size) -> Self {
        let used = Missile::all().iter().filter(|kind| missiles.contains(kind));
        let kinds: Vec<Reach> = used.clone().map(|&kind| Reach::new(kind, size)).collect();
        let place = |missile| used.clone().take_while(|&kind| kind != missile).count();
        let order: Vec<usize> = missiles.iter().map(place).collect();
        let most = std::array::from_fn(|kind| kinds.get(kind).map_or(0, |reach| reach.most));
        let mut counts_by_turn =
            vec![MissileCounts { most, ..MissileCounts::default() }; order.len() + 1];
        for (turn, &kind) in order.iter().enumerate().rev() {
            let mut counts = counts_by_turn[turn + 1];
            counts.kinds[kind] += 1;
            counts.singles += u8::from(most[kind] == 1);
            counts.missiles += 1;
            counts.capacity += u16::from(most[kind]);
            counts_by_turn[turn] = counts;
        }
        Self { level, kinds, order, counts_by_turn, viable_targets: FxHashMap::default() }
    }

    /// How many missiles are left at `turn`.
    pub(super) fn left(&self, turn: usize) -> usize {
        self.counts_by_turn[turn].missiles.into()
    }

    /// The most cells that the missiles from `turn` on can cover.
    pub(super) fn capacity(&self, turn: usize) -> usize {
        self.counts_by_turn[turn].capacity.into()
    }

    /// What the missile of `turn` covers.
    pub(super) fn reach(&self, turn: usize) -> &Reach {
        &self.kinds[self.order[turn]]
    }

    /// Tells whether the missiles from `turn` on can cover all of `cells`.
    pub(super) fn covers(
        &self,
        cells: CellSet,
        turn: usize,
        meter: &mut Meter,
    ) -> Result<bool, Stop> {
        dispatch!(self.level, simd => {
            self.covers_with(simd, cells, self.counts_for(cells, turn), meter)
        })
    }

    /// The targets of `turn` after which the later missiles can cover the rest of `cells`.
    #[inline(always)]
    pub(super) fn viable_targets(
        &mut self,
        cells: CellSet,
        turn: usize,
        meter: &mut Meter,
    ) -> Result<CellSet, Stop> {
        if let Some(&known) = self.viable_targets.get(&(cells, turn)) {
            return Ok(known);
        }
        let viable_targets =
            dispatch!(self.level, simd => self.find_viable_targets(simd, cells, turn, meter))?;
        make_room_in_map(&mut self.viable_targets)?;
        self.viable_targets.insert((cells, turn), viable_targets);
        Ok(viable_targets)
    }

    /// Works out what [`Coverage::viable_targets`] answers.
    #[simd]
    fn find_viable_targets<S: Simd>(
        &self,
        simd: S,
        cells: CellSet,
        turn: usize,
        meter: &mut Meter,
    ) -> Result<CellSet, Stop> {
        meter.spend(MEMO_STEPS)?;
        let (reach, counts) = (self.reach(turn), self.counts_for(cells, turn + 1));
        if self.covers_with(simd, cells, counts, meter)? {
            return Ok(reach.targets);
        }
        let (mut viable_targets, mut untried) = (CellSet::EMPTY, reach.over_any(cells));
        while let Some(target) = untried.iter().next() {
            // What holds for this target does for any that covers more of the cells, or fewer.
            let rest = cells - reach.footprint(target);
            if self.covers_with(simd, rest, counts, meter)? {
                viable_targets |= reach.over_all(cells - rest);
                untried = untried - viable_targets;
            } else {
                untried = untried & reach.over_any(rest);
            }
        }
        Ok(viable_targets)
    }

    /// The missiles from `turn` on, each with the most of `cells` that it covers.
    #[inline(always)]
    fn counts_for(&self, cells: CellSet, turn: usize) -> MissileCounts {
        let mut counts = self.counts_by_turn[turn];
        if cells.len() <= counts.missiles.into() || cells.len() > counts.capacity.into() {
            return counts;
        }
        for (kind, reach) in self.kinds.iter().enumerate() {
            if counts.kinds[kind] > 0 && reach.most > 1 {
                let mut most = 1;
                for cell in cells.iter() {
                    for &covered in &reach.onward[cell.index()] {
                        most = most.max((cells & covered).len() as u8);
                    }
                }
                counts.capacity -= u16::from(counts.kinds[kind]) * u16::from(reach.most - most);
                counts.most[kind] = most;
            }
        }
        counts
    }

    /// Covers the first of `cells` in every way that `counts` allows, and so on.
    #[simd]
    fn covers_with<S: Simd>(
        &self,
        simd: S,
        cells: CellSet,
        counts: MissileCounts,
        meter: &mut Meter,
    ) -> Result<bool, Stop> {
        meter.spend(TRY_STEPS)?;
        let count = cells.len();
        let is_in_doubt = count > counts.missiles.into() && count <= counts.capacity.into();
        let Some(first) = cells.iter().next().filter(|_| is_in_doubt) else {
            return Ok(count <= counts.missiles.into());
        };
        for (kind, reach) in self.kinds.iter().enumerate().rev() {
            let Some(rest) = counts.without(kind, reach) else { continue };
            // An area missile that covers one cell can swap places with a single.
            let fewest = if reach.most > 1 && counts.singles > 0 { 2 } else { 1 };
            let most_left = (count - fewest).min(rest.capacity.into());
            for &covered in &reach.onward[first.index()] {
                let left = cells - covered;
                if left.len() <= most_left && self.covers_with(simd, left, rest, meter)? {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }
}

impl MissileCounts {
    /// Takes out one missile of a `kind`, if there is one.
    #[inline(always)]
    fn without(mut self, kind: usize, reach: &Reach) -> Option<Self> {
        self.kinds[kind] = self.kinds[kind].checked_sub(1)?;
        self.singles -= u8::from(reach.most == 1);
        self.missiles -= 1;
        self.capacity -= u16::from(self.most[kind]);
        Some(self)
    }
}
