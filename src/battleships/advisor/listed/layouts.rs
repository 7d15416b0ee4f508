//! Layouts as a search holds them, and how a missile's report sorts them into parts.

use rustc_hash::FxHashMap;

use crate::battleships::CellSet;
use crate::support::hash::mix;

/// The layouts that need the same tiles and will give the same reports.
#[derive(Clone, Copy, Debug, Default)]
pub struct Layout {
    /// The tiles that are still to be hit.
    pub need: CellSet,
    /// How many layouts it stands for, or against a person, a number in proportion to their chance.
    pub weight: u32,
    /// Which of the [`Fleets`] it has.
    pub fleet: u32,
}

impl Layout {
    /// The tiles that any of `layouts` needs.
    #[inline(always)]
    pub fn needed(layouts: &[Self]) -> CellSet {
        layouts.iter().fold(CellSet::EMPTY, |needed, layout| needed | layout.need)
    }

    /// A number that stands for some `layouts` of one listing, with the tiles that they still need.
    #[inline(always)]
    pub fn fingerprint(layouts: &[Self]) -> u64 {
        let fleets = layouts.iter().map(|layout| mix(layout.fleet.into()));
        Self::needed(layouts).fingerprint(fleets.fold(0, u64::wrapping_add))
    }
}

/// A ship afloat.
#[derive(Clone, Copy, Debug, Default)]
pub struct AfloatShip {
    /// Its tiles. Unless hits name their ships, those that were hit before the search are left out.
    pub cells: CellSet,
    /// A fingerprint of its length, which its sinking or its name tells.
    pub sinking: u64,
}

/// The ships afloat of every layout.
#[derive(Debug)]
pub struct Fleets {
    /// Whether a hit says which ship it struck.
    pub are_named: bool,
    /// How many ships each layout has. If sinkings are silent, some may have no tiles.
    pub ships: usize,
    /// The ships of each layout in turn.
    pub afloat: Vec<AfloatShip>,
}

impl Fleets {
    /// The ships afloat of `layout`.
    #[inline(always)]
    pub fn of(&self, layout: &Layout) -> &[AfloatShip] {
        &self.afloat[layout.fleet as usize * self.ships..][..self.ships]
    }

    /// A fingerprint of what a missile over `footprint` reports of `layout`. It is 0 for a miss.
    #[inline(always)]
    pub fn report(&self, layout: &Layout, footprint: CellSet) -> u64 {
        let (hits, need) = (layout.need & footprint, layout.need - footprint);
        if hits.is_empty() {
            return 0;
        }
        let mut report = hits.folded();
        for ship in self.of(layout) {
            let is_struck = !ship.cells.is_disjoint(hits);
            let told = match self.are_named && is_struck {
                // Letters fall on ships at random, so a name tells only the length, and which hits
                // share the ship.
                true => (ship.cells - need).fingerprint(ship.sinking),
                false => ship.sinking * u64::from(is_struck & ship.cells.is_disjoint(need)),
            };
            report = report.wrapping_add(told);
        }
        report
    }
}

/// The layouts that give one report.
#[derive(Clone, Copy, Debug, Default)]
pub struct Part {
    /// How many layouts they stand for.
    pub weight: u32,
    /// Where they begin and end among the [`Parts::layouts`].
    pub bounds: (usize, usize),
}

/// Some layouts after a missile, by its report.
#[derive(Debug, Default)]
pub struct Parts {
    pub layouts: Vec<Layout>,
    /// The first is that of a miss, and is the only one that may be empty.
    pub parts: Vec<Part>,
    /// The layouts in the order that they came, each with the number of its part.
    arrivals: Vec<(Layout, usize)>,
    /// The number of each report's part.
    numbers: FxHashMap<u64, usize>,
}

impl Parts {
    /// Fires a missile over `footprint` at `layouts`, in place of whatever was sorted before.
    pub fn sort<'a>(
        &mut self,
        layouts: impl Iterator<Item = &'a Layout>,
        footprint: CellSet,
        fleets: &Fleets,
    ) {
        let Self { layouts: sorted, parts, arrivals, numbers } = self;
        numbers.clear();
        arrivals.clear();
        parts.clear();
        parts.push(Part::default());
        for layout in layouts {
            let number = match fleets.report(layout, footprint) {
                0 => 0,
                report => *numbers.entry(report).or_insert(parts.len()),
            };
            if number == parts.len() {
                parts.push(Part::default());
            }
            parts[number].weight += layout.weight;
            parts[number].bounds.1 += 1;
            arrivals.push((Layout { need: layout.need - footprint, ..*layout }, number));
        }
        let mut start = 0;
        for part in parts.iter_mut() {
            (part.bounds, start) = ((start, start), start + part.bounds.1);
        }
        sorted.resize(sorted.len().max(start), Layout::default());
        for &(layout, number) in arrivals.iter() {
            sorted[parts[number].bounds.1] = layout;
            parts[number].bounds.1 += 1;
        }
    }

    /// The layouts of a part.
    pub fn of(&self, part: Part) -> &[Layout] {
        &self.layouts[part.bounds.0..part.bounds.1]
    }
}
