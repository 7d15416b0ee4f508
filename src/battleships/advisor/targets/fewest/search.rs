//! The search for the fewest misses, summed over some layouts. They all need as many hits.
//!
//! Each search has a `cutoff`, and is exact only below it: otherwise it gives any bound that proves
//! the misses no fewer.

use std::array::from_fn;

use fearless_simd::Simd;
use fearless_simd_macros::simd;
use rustc_hash::FxHashMap;

use super::bit_position::{BitPosition, CELLS, Cells, Layouts};
use crate::battleships::advisor::budget::{Meter, Stop};

/// A number of misses that no play can go below.
#[derive(Clone, Copy, Debug)]
struct LowerBound {
    misses: u32,
    /// Whether some play reaches it.
    is_exact: bool,
}

/// A search in progress.
#[derive(Debug)]
pub(super) struct Search<'a> {
    bit_position: &'a BitPosition,
    meter: Meter<'a>,
    /// By a fingerprint of some layouts, and of the cells that they still need.
    known: FxHashMap<u64, LowerBound>,
}

impl<'a> Search<'a> {
    /// Starts a search that spends a step on each shot.
    pub(super) fn new(bit_position: &'a BitPosition, meter: Meter<'a>) -> Self {
        Self { bit_position, meter, known: FxHashMap::default() }
    }

    /// The misses of `layouts` when the cell at `place` is the next after those that are `shot`.
    #[simd]
    pub(super) fn fire<S: Simd>(
        &mut self,
        simd: S,
        layouts: Layouts,
        shot: Cells,
        place: usize,
        cutoff: u32,
    ) -> Result<u32, Stop> {
        self.meter.spend(1)?;
        let (shot, bit_position) = (shot | 1 << place, self.bit_position);
        let missed = layouts.without(bit_position.hit[place]);
        let (mut misses, mut unsunk) = (missed.count(), layouts.without(missed));
        for placements in
            bit_position.placements[place].chunk_by(|one, other| one.sinking == other.sinking)
        {
            let finished = placements.iter().filter(|it| it.cells & !shot == 0);
            let rest = finished.fold(unsunk, |rest, it| rest.without(it.layouts));
            let sunk = std::mem::replace(&mut unsunk, rest).without(rest);
            misses += self.misses(simd, sunk, shot, cutoff.saturating_sub(misses))?;
        }
        let least = self.misses(simd, missed, shot, 0)?;
        misses += self.misses(simd, unsunk, shot, cutoff.saturating_sub(misses + least))?;
        if misses + least >= cutoff {
            return Ok(misses + least);
        }
        Ok(misses + self.misses(simd, missed, shot, cutoff - misses)?)
    }

    /// The misses of `layouts` with the best play.
    #[simd]
    fn misses<S: Simd>(
        &mut self,
        simd: S,
        layouts: Layouts,
        shot: Cells,
        cutoff: u32,
    ) -> Result<u32, Stop> {
        let all = layouts.count();
        if all < 2 {
            return Ok(0);
        }
        let on = |place: usize| layouts.among(self.bit_position.hit[place]).count();
        let hits: [u32; CELLS] = from_fn(|place| u32::from(shot & 1 << place == 0) * on(place));
        if hits.iter().all(|&hits| hits == 0 || hits == all) {
            return Ok(0);
        }
        let key = layouts.fingerprint((0..CELLS).map(|it| u64::from(hits[it] > 0) << it).sum());
        let known = self.known.get(&key).copied();
        if let Some(lower_bound) =
            known.filter(|lower_bound| lower_bound.is_exact || lower_bound.misses >= cutoff)
        {
            return Ok(lower_bound.misses);
        }
        let ranked = likeliest_first(hits);
        let least = known.map_or_else(|| least(all, ranked.map(|it| hits[it])), |it| it.misses);
        if least >= cutoff {
            return Ok(least);
        }
        let mut fewest = u32::MAX;
        for place in ranked.into_iter().filter(|&place| hits[place] > 0) {
            if least < fewest {
                fewest = fewest.min(self.fire(simd, layouts, shot, place, fewest.min(cutoff))?);
            }
        }
        self.known.insert(key, LowerBound { misses: fewest.max(least), is_exact: fewest < cutoff });
        Ok(fewest.max(least))
    }
}

/// The places of the cells, from the one with the most `hits` down.
#[inline(always)]
fn likeliest_first(hits: [u32; CELLS]) -> [usize; CELLS] {
    let keys: [u32; CELLS] = from_fn(|place| (hits[place] + 1) * CELLS as u32 - place as u32);
    let mut ranked = [0; CELLS];
    for (place, key) in keys.iter().enumerate() {
        ranked[keys.iter().filter(|&other| other > key).count()] = place;
    }
    ranked
}

/// The misses of `all` the layouts before their first hit, if none had two of the likeliest cells,
/// whose `hits` these are.
#[inline(always)]
fn least(all: u32, hits: [u32; CELLS]) -> u32 {
    let unhit = hits.iter().scan(all, |unhit, &hits| {
        *unhit = unhit.saturating_sub(hits);
        Some(*unhit)
    });
    unhit.sum()
}
