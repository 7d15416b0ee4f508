//! What the sinkings in a history say of the ships. Each sunk ship lies where the hits were whole
//! after its report, and not before.

use std::array::from_fn;

use super::lines::{ByLength, Lines, Placement};
use crate::battleships::{CellSet, History, Report, Size};

/// How many ships there are of each length.
pub(super) type Counts = [u8; Size::MAX_SIDE + 1];

/// Ships that can stand in for each other: they have one length, and were all sunk by one missile
/// or aren't known to be sunk.
#[derive(Clone, Copy, Debug)]
pub(super) struct Class {
    pub(super) length: usize,
    pub(super) ships: usize,
    /// Where such a ship may start.
    pub(super) starts: Lines,
}

/// The ships that one report sank, when their lengths are in doubt. They stay among the ships
/// afloat, of which a layout must put just so many where the report would have sunk them.
#[derive(Clone, Debug)]
pub(super) struct Quota {
    /// How many it sank in all.
    pub(super) ships: usize,
    /// Those of them whose lengths were told.
    pub(super) told: Counts,
    /// Where a ship starts that the report would have sunk.
    pub(super) starts: ByLength,
    /// The hits that no other ship can lie on.
    pub(super) own_hits: CellSet,
}

impl Quota {
    /// Tells whether the report would have sunk a ship that lies so.
    #[inline(always)]
    pub(super) fn has(&self, ship: Placement) -> bool {
        self.starts[ship.length()].contains(ship.start())
    }

    /// How many ships of each length in a layout the report would have sunk.
    pub(super) fn sunk_in(&self, layout: impl Iterator<Item = Placement>) -> Counts {
        count_lengths(layout.filter(|&ship| self.has(ship)).map(Placement::length))
    }

    /// Tells whether a layout gives the report's sinkings.
    pub(super) fn is_met_by(&self, layout: impl Iterator<Item = Placement>) -> bool {
        let sunk = self.sunk_in(layout);
        total(&sunk) == self.ships && sunk.iter().zip(&self.told).all(|(sunk, told)| sunk >= told)
    }
}

/// A fleet, sorted by what its sinkings tell.
#[derive(Debug)]
pub(super) struct Sinkings {
    /// The sunk ships whose lengths are known.
    pub(super) sunk: Vec<Class>,
    pub(super) quotas: Vec<Quota>,
    /// The other ships, those of the quotas among them.
    pub(super) afloat: Counts,
}

impl Sinkings {
    /// Reads a history's sinkings, unless one plainly has no ship. No ship starts on `bans`.
    pub(super) fn new(history: &History, bans: &ByLength) -> Option<Self> {
        let mut afloat = count_lengths(history.fleet().lengths().iter().copied());
        history.reports().iter().flat_map(Report::sunk).for_each(|&length| afloat[length] -= 1);
        let mut sinkings = Self { sunk: Vec::new(), quotas: Vec::new(), afloat };
        let mut hits = CellSet::EMPTY;
        for report in history.reports() {
            let before = hits;
            hits |= report.hits();
            if report.sinkings() > 0 {
                let (old, new) = (Lines::from(before), Lines::from(hits));
                let starts = |length| new.starts(length) - old.starts(length) - bans[length];
                sinkings.add(report, hits - before, starts)?;
            }
        }
        for quota in &sinkings.quotas {
            sinkings.afloat = from_fn(|length| sinkings.afloat[length] + quota.told[length]);
        }
        Some(sinkings)
    }

    /// Adds the ships that a report sank with its `new_hits`, which lie at `starts` by length.
    fn add(
        &mut self,
        report: &Report,
        new_hits: CellSet,
        starts: impl Fn(usize) -> Lines,
    ) -> Option<()> {
        let mut told = count_lengths(report.sunk().iter().copied());
        if report.untold_sinkings() > 0 {
            let is_possible = |length: usize| self.afloat[length] > 0 && !starts(length).is_empty();
            let mut possible = (1..=Size::MAX_SIDE).filter(|&length| is_possible(length));
            let length = possible.next()?;
            if possible.next().is_some() {
                let is_sunk = |length: usize| told[length] > 0 || is_possible(length);
                let starts = from_fn(|n| if is_sunk(n) { starts(n) } else { Lines::EMPTY });
                // Each sunk ship has a new hit, so there may be none left for any other ship.
                let ships = report.sinkings();
                let own_hits = if new_hits.len() == ships { new_hits } else { CellSet::EMPTY };
                self.quotas.push(Quota { ships, told, starts, own_hits });
                return Some(());
            }
            // When only one length fits, it is as good as told.
            let untold = report.untold_sinkings() as u8;
            self.afloat[length] = self.afloat[length].checked_sub(untold)?;
            told[length] += untold;
        }
        for (length, &ships) in told.iter().enumerate().filter(|(_, ships)| **ships > 0) {
            self.sunk.push(Class { length, ships: ships.into(), starts: starts(length) });
        }
        Some(())
    }
}

/// How many ships there are of any length.
#[inline(always)]
pub(super) fn total(ships: &Counts) -> usize {
    ships.iter().copied().map(usize::from).sum()
}

/// Counts how often each length comes.
fn count_lengths(lengths: impl Iterator<Item = usize>) -> Counts {
    let mut counts = Counts::default();
    lengths.for_each(|length| counts[length] += 1);
    counts
}
