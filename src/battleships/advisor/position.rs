//! A history reduced to what it asks of a layout: where each ship may lie, and which cells
//! must be covered.
//!
//! A layout gives a history's reports exactly when no ship lies on a miss or on a ban, none lies
//! where another claims, every hit is under a ship, each sunk ship lies where the missile that sank
//! it hit its last tile, and every other ship has a tile that is still unshot, unless sinkings
//! are silent.

use super::bans::bans;
use super::lines::{Axis, ByLength, Lines, Placement};
use super::sinkings::{Class, Counts, Quota, Sinkings, total};
use crate::battleships::{CellSet, History, Size};
use crate::support::rng::SeededRng;

/// What is left to be laid out.
#[derive(Clone, Debug)]
pub(super) struct Position {
    pub(super) size: Size,
    /// Whether ships must not touch.
    pub(super) apart: bool,
    /// Whether sinkings are silent, so that any ship of [`Position::afloat`] may lie wholly on hits.
    pub(super) is_silent: bool,
    pub(super) unshot: Lines,
    /// The hits, but for those of sunk ships whose place is certain.
    pub(super) hits: Lines,
    /// The sunk ships whose place is certain.
    pub(super) wrecks: Vec<Placement>,
    /// The sunk ships whose place is in doubt.
    pub(super) sunk: Vec<Class>,
    /// The reports that sank ships whose lengths are in doubt.
    pub(super) quotas: Vec<Quota>,
    /// The ships afloat, with those of the quotas and without the one-tile ships.
    pub(super) afloat: Counts,
    /// The ships afloat that have one tile, if they may touch others and can't be on a hit. They take
    /// no part in counting or sampling, because every layout of the others leaves them the same
    /// number of cells.
    pub(super) one_tile_ships: usize,
    /// Where the ships of [`Position::afloat`] may not start, even if there is room.
    barred: Box<ByLength>,
}

impl Position {
    /// Reads a history, unless it takes no search to see that no layout fits.
    pub(super) fn new(history: &History) -> Option<Self> {
        let (bans, apart) = (Box::new(bans(history)), history.rules().no_touching());
        let Sinkings { sunk, quotas, mut afloat } = Sinkings::new(history, &bans)?;
        let is_silent = history.rules().silent_sinkings();
        let may_be_hit = is_silent && !history.hits().is_empty();
        let are_loose = !apart && !may_be_hit && quotas.iter().all(|it| it.starts[1].is_empty());
        let mut position = Self {
            size: history.size(),
            apart,
            is_silent,
            unshot: (history.size().cells() - history.shot()).into(),
            hits: history.hits().into(),
            wrecks: Vec::new(),
            sunk,
            quotas,
            one_tile_ships: if are_loose { std::mem::take(&mut afloat[1]).into() } else { 0 },
            afloat,
            barred: bans,
        };
        if !is_silent {
            position.bar_wrong_sinkings();
        }
        position.settle_sunk_ships()?;
        position.is_plausible().then_some(position)
    }

    /// The cells that a ship may lie on.
    #[inline(always)]
    pub(super) fn room(&self) -> Lines {
        self.unshot | self.hits
    }

    /// The cells that a ship keeps the others off.
    #[inline(always)]
    pub(super) fn claim(&self, ship: Placement) -> Lines {
        if self.apart { ship.surroundings() } else { ship.cells() }
    }

    /// The area that a ship of `length` needs to itself. Ships that may not touch are rectangles
    /// that may, each one tile longer and wider, on a board that is so too.
    pub(super) fn area_of(&self, length: usize) -> usize {
        if self.apart { 2 * (length + 1) } else { length }
    }

    /// Tells whether the ships of a layout give every sinking whose length is in doubt.
    #[inline(always)]
    pub(super) fn meets_quotas(&self, layout: impl Iterator<Item = Placement> + Clone) -> bool {
        self.quotas.iter().all(|quota| quota.is_met_by(layout.clone()))
    }

    /// The lengths that may be afloat, one-tile ships aside, shortest first.
    pub(super) fn lengths(&self) -> impl DoubleEndedIterator<Item = usize> + Clone {
        (0..self.afloat.len()).filter(|&length| self.afloat[length] > 0)
    }

    /// How many ships are afloat, one-tile ships included. If sinkings are silent, there may be fewer.
    pub(super) fn ships_afloat(&self) -> usize {
        let sunk: usize = self.quotas.iter().map(|quota| quota.ships).sum();
        total(&self.afloat) + self.one_tile_ships - sunk
    }

    /// How many ships may be afloat that are longer than a tile.
    pub(super) fn long_ships(&self) -> usize {
        total(&self.afloat) - usize::from(self.afloat[1])
    }

    /// The classes of the ships that may be afloat, one-tile ships aside, longest first.
    pub(super) fn afloat_classes(&self) -> impl DoubleEndedIterator<Item = Class> {
        self.lengths().rev().map(|length| Class {
            length,
            ships: self.afloat[length].into(),
            starts: self.room().starts(length) - self.barred[length],
        })
    }

    /// Every class that is left to be laid out, one-tile ships aside.
    pub(super) fn classes(&self) -> impl Iterator<Item = Class> {
        self.sunk.iter().copied().chain(self.afloat_classes())
    }

    /// The same classes, and last that of the one-tile ships, if there are any.
    pub(super) fn all_classes(&self) -> impl Iterator<Item = Class> {
        let one_tile_ships =
            Class { length: 1, ships: self.one_tile_ships, starts: self.unshot.starts(1) };
        self.classes().chain((self.one_tile_ships > 0).then_some(one_tile_ships))
    }

    /// Tells whether a `layout` of the whole fleet gives the reports.
    pub(super) fn allows(&self, layout: &[Placement]) -> bool {
        let is_filled = |class: Class| {
            let is_of = |ship: &&Placement| {
                ship.length() == class.length && class.starts.contains(ship.start())
            };
            layout.iter().filter(is_of).count() == class.ships
        };
        let room = self.room();
        layout.iter().all(|ship| room.holds(*ship) || self.wrecks.contains(ship))
            && layout.iter().fold(self.hits, |open, ship| open - ship.cells()).is_empty()
            && self.wrecks.iter().all(|wreck| layout.contains(wreck))
            && self.all_classes().all(is_filled)
            && self.meets_quotas(layout.iter().copied())
    }

    /// The cells that are left for the one-tile ships in any layout of the other ships.
    pub(super) fn spare_cells(&self) -> usize {
        self.room().area() - self.tiles()
    }

    /// How many layouts there are with the one-tile ships, not told apart, for so many `without` them.
    pub(super) fn with_one_tile_ships(&self, without: u64) -> f64 {
        let add = |ways, laid| ways * (self.spare_cells() - laid) as f64 / (laid + 1) as f64;
        (0..self.one_tile_ships).fold(without as f64, add)
    }

    /// Completes a `layout` of the other ships with the one-tile ships, at random.
    pub(super) fn add_one_tile_ships(&self, layout: &mut Vec<Placement>, rng: &mut SeededRng) {
        let mut water = layout.iter().fold(self.unshot, |water, ship| water - ship.cells());
        for _ in 0..self.one_tile_ships {
            let starts = water.starts(1);
            let start = starts.nth(rng.below(starts.len() as u64) as usize);
            let one_tile_ship = Placement::new(start.unwrap_or_default(), 1);
            water = water - one_tile_ship.cells();
            layout.push(one_tile_ship);
        }
    }

    /// How many more tiles must be hit to sink the fleet.
    pub(super) fn tiles_to_hit(&self) -> usize {
        self.tiles() + self.one_tile_ships - self.hits.area()
    }

    /// What is left once a ship of an afloat class lies at one of its starts, unless that breaks a
    /// quota.
    pub(super) fn after(&self, ship: Placement) -> Option<Self> {
        let (mut rest, claim) = (self.clone(), self.claim(ship));
        (rest.unshot, rest.hits) = (self.unshot - claim, self.hits - claim);
        rest.afloat[ship.length()] -= 1;
        for class in &mut rest.sunk {
            class.starts = class.starts & rest.hits.starts(class.length);
        }
        if let Some(quota) = rest.quotas.iter_mut().find(|quota| quota.has(ship)) {
            quota.told[ship.length()] = quota.told[ship.length()].saturating_sub(1);
            quota.ships =
                quota.ships.checked_sub(1).filter(|&ships| ships >= total(&quota.told))?;
        }
        Some(rest)
    }

    /// Keeps the ships afloat of one `length` off some more `starts`.
    pub(super) fn bar(&mut self, length: usize, starts: Lines) {
        self.barred[length] = self.barred[length] | starts;
    }

    /// The tiles of the ships left to be laid out, one-tile ships aside.
    fn tiles(&self) -> usize {
        self.classes().map(|class| class.length * class.ships).sum()
    }

    /// Bars the ships afloat from where they would be sunk but for a quota, and from where they
    /// would leave a quota no ship.
    fn bar_wrong_sinkings(&mut self) {
        let afloat = self.afloat;
        for length in (1..afloat.len()).filter(|&length| afloat[length] > 0) {
            let (mut sunk, mut barred) = (self.hits.starts(length), Lines::EMPTY);
            for quota in &self.quotas {
                sunk = sunk - quota.starts[length];
                for hit in quota.own_hits.iter() {
                    barred =
                        barred | (Lines::starts_over(hit.into(), length) - quota.starts[length]);
                }
            }
            self.bar(length, sunk | barred);
        }
    }

    /// Takes out each sunk class with no more places than ships, which may leave another with no
    /// choice either. Fails if a class has too few.
    fn settle_sunk_ships(&mut self) -> Option<()> {
        while let Some(place) = self.sunk.iter().position(|class| class.starts.len() <= class.ships)
        {
            let settled = self.sunk.remove(place);
            let cells = settled.starts.covered(settled.length);
            if cells.area() < settled.length * settled.ships {
                return None;
            }
            self.hits = self.hits - cells;
            self.wrecks.extend(settled.starts.placements(settled.length));
            for class in &mut self.sunk {
                class.starts = class.starts & self.hits.starts(class.length);
            }
        }
        Some(())
    }

    /// Tells whether the position passes the quick tests that any with a layout does.
    fn is_plausible(&self) -> bool {
        let is_in_reach = |hit| {
            let is_over = |class: Class| class.starts & Lines::starts_over(hit, class.length);
            self.classes().any(|class| !is_over(class).is_empty())
        };
        let unshot_tiles = if self.is_silent { 0 } else { self.ships_afloat() };
        self.tiles() + self.one_tile_ships <= self.room().area()
            && self.hits.area() + unshot_tiles <= self.tiles() + self.one_tile_ships
            && self.classes().all(|class| class.starts.len() >= class.ships)
            && self.hits.along(Axis::Rows).iter().all(is_in_reach)
            && (!self.apart || self.has_room_for_rectangles())
    }

    /// Tells whether the board may hold the rectangles of [`Position::area_of`]: by their area, and
    /// by the cells in every second row and column, of which each covers one for every two tiles.
    fn has_room_for_rectangles(&self) -> bool {
        let need = |each: &dyn Fn(usize) -> usize| -> usize {
            self.classes().map(|class| class.ships * each(class.length)).sum()
        };
        let (width, height) = (self.size.width(), self.size.height());
        need(&|length| self.area_of(length)) <= (width + 1) * (height + 1)
            && need(&|length| length.div_ceil(2)) <= width.div_ceil(2) * height.div_ceil(2)
    }

    /// Tells whether colouring the diagonals proves that the ships don't fit. With `n` colours in
    /// turn, any `n` tiles in a line take one cell of each, so the scarcest colour bounds the
    /// ships. This is why twenty-five ships of length 4 don't fit on 10x10.
    pub(super) fn is_short_of_a_colour(&self) -> bool {
        let cells = CellSet::from(self.room());
        self.lengths().any(|colours| {
            let needed = self.classes().map(|class| class.length / colours * class.ships).sum();
            [1, colours - 1].into_iter().any(|slope| {
                let mut supply = vec![0usize; colours];
                cells.iter().for_each(|at| supply[(at.row() + slope * at.column()) % colours] += 1);
                supply.into_iter().any(|cells| cells < needed)
            })
        })
    }
}
