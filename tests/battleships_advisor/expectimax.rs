//! The oracle for the best play: it tries every target of every missile on every layout.

use std::collections::BTreeMap;

use parlour::battleships::{Cell, CellSet, History, Missile};

use crate::brute_force::{Layout, agreement, each_layout};

/// What a missile shows: each new hit, with its ship's place if hits are named, and any lengths that
/// are told sunk.
type Shown = (Vec<(Cell, Option<usize>)>, Vec<usize>);

/// A position whose layouts are all listed.
pub struct Expectimax<'a> {
    history: &'a History,
    layouts: Vec<Layout>,
}

impl<'a> Expectimax<'a> {
    /// Lists the layouts that fit `history`.
    pub fn new(history: &'a History) -> Self {
        let mut layouts = Vec::new();
        each_layout(history.size(), history.fleet(), history.rules(), |layout| {
            if agreement(layout, history) == history.reports().len() {
                layouts.push(layout.clone());
            }
        });
        Self { history, layouts }
    }

    /// How many there are.
    pub fn layouts(&self) -> usize {
        self.layouts.len()
    }

    /// For each cell, how many of them the best play sinks when it aims the first of `left` there.
    pub fn wins_by_target(&self, left: &[Missile]) -> BTreeMap<Cell, usize> {
        let (layouts, shot) = (Vec::from_iter(&self.layouts), self.history.shot());
        let wins = |target| {
            let footprint = left[0].footprint(target, self.history.size());
            (target, self.wins_after(&layouts, shot, footprint, &left[1..]))
        };
        self.history.size().cells().iter().map(wins).collect()
    }

    /// How many of `layouts` the best play sinks with the missiles `left`.
    fn wins(&self, layouts: &[&Layout], shot: CellSet, left: &[Missile]) -> usize {
        let (size, mut most, mut tried) = (self.history.size(), 0, Vec::new());
        let Some((loaded, later)) = left.split_first() else {
            return layouts.iter().filter(|it| it.iter().all(|ship| ship.is_subset(shot))).count();
        };
        for footprint in size.cells().iter().map(|target| loaded.footprint(target, size)) {
            if most < layouts.len() && !tried.contains(&footprint) {
                tried.push(footprint);
                most = most.max(self.wins_after(layouts, shot, footprint, later));
            }
        }
        most
    }

    /// The same, once a missile has covered `footprint`.
    fn wins_after(
        &self,
        layouts: &[&Layout],
        shot: CellSet,
        footprint: CellSet,
        later: &[Missile],
    ) -> usize {
        if later.is_empty() {
            return self.wins(layouts, shot | footprint, later);
        }
        let parts = self.parts(layouts, shot, footprint);
        parts.map(|part| self.wins(&part, shot | footprint, later)).sum()
    }

    /// The fewest singles that sink them all, summed.
    pub fn fewest_singles(&self) -> usize {
        self.singles(&Vec::from_iter(&self.layouts), self.history.shot())
    }

    /// The same for some `layouts`.
    fn singles(&self, layouts: &[&Layout], shot: CellSet) -> usize {
        let ships = layouts.iter().copied().flatten().fold(CellSet::EMPTY, |all, &ship| all | ship);
        let after = |cell: Cell| {
            let parts = self.parts(layouts, shot, cell.into());
            layouts.len() + parts.map(|it| self.singles(&it, shot | cell.into())).sum::<usize>()
        };
        (ships - shot).iter().map(after).min().unwrap_or(0)
    }

    /// Groups `layouts` by what a missile over `footprint` shows.
    fn parts<'b>(
        &self,
        layouts: &[&'b Layout],
        shot: CellSet,
        footprint: CellSet,
    ) -> impl Iterator<Item = Vec<&'b Layout>> + use<'b> {
        let mut parts = BTreeMap::<Shown, Vec<_>>::new();
        for &layout in layouts {
            parts.entry(self.shown(layout, shot, footprint)).or_default().push(layout);
        }
        parts.into_values()
    }

    /// What a missile over `footprint` shows of `layout`.
    fn shown(&self, layout: &Layout, shot: CellSet, footprint: CellSet) -> Shown {
        let (mut hits, mut sunk) = (Vec::new(), Vec::new());
        for (place, &ship) in layout.iter().enumerate() {
            let name = self.history.rules().named_hits().then_some(place);
            hits.extend(((ship & footprint) - shot).iter().map(|cell| (cell, name)));
            let is_told = !self.history.rules().silent_sinkings();
            if is_told && ship.is_subset(shot | footprint) && !ship.is_subset(shot) {
                sunk.push(ship.len());
            }
        }
        hits.sort_unstable();
        sunk.sort_unstable();
        (hits, sunk)
    }
}
