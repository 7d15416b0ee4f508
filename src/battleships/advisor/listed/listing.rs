//! Listing the layouts of a position.
//!
//! Ships are laid over the hits first, and then on the water, longest first. A partial layout that
//! isn't wanted is dropped with all its completions, so a position of many millions of layouts may
//! have a short list.

use rustc_hash::FxHashMap;

use super::layouts::{AfloatShip, Fleets, Layout};
use crate::battleships::CellSet;
use crate::battleships::advisor::Odds;
use crate::battleships::advisor::budget::{Meter, Stop};
use crate::battleships::advisor::lines::{Lines, Placement};
use crate::battleships::advisor::model::Posterior;
use crate::battleships::advisor::position::Position;
use crate::battleships::advisor::sinkings::Class;
use crate::support::memory::{make_room, make_room_in_map};

/// The steps charged for laying a ship.
const SHIP_STEPS: u64 = 6;
/// The steps charged for each ship of a layout that is kept, which bound the memory too.
const KEPT_SHIP_STEPS: u64 = 4;
/// The most that a model's chance is taken to be for a list that lacks some layouts.
const NEARLY_ALL: f64 = 0.999;

/// What the weights of a model's layouts add up to, which leaves a search room to add them.
const WHOLE_WEIGHT: f64 = (1u32 << 30) as f64;

/// Some of the layouts of a position.
#[derive(Debug)]
pub struct Listing {
    pub layouts: Vec<Layout>,
    pub fleets: Fleets,
    /// The weight that all the position's layouts would have, listed or not, if that is known.
    pub whole: Option<f64>,
}

/// Tells whether layouts that need some tiles, and perhaps more, are wanted.
type IsWanted<'a> = &'a dyn Fn(CellSet, &mut Meter) -> Result<bool, Stop>;

/// Lists the layouts behind `odds` that are wanted, unless there are over `most`. Those that differ
/// only by swapping ships of one length count once.
pub fn list(
    odds: &Odds,
    is_wanted: IsWanted,
    most: usize,
    meter: &mut Meter,
) -> Result<Listing, Stop> {
    let (position, are_named) = (&odds.position, odds.are_hits_named);
    let are_told_apart = are_named || !position.is_silent;
    let ships = if are_told_apart { position.ships_afloat() } else { 1 };

    let mut lister = Lister {
        position,
        are_told_apart,
        is_wanted,
        most,
        classes: position.all_classes().collect(),
        posterior: odds.posterior.as_ref(),
        chances: Vec::new(),
        laid: Vec::new(),
        layouts: Vec::new(),
        fleets: Fleets { are_named, ships, afloat: Vec::new() },
        places: FxHashMap::default(),
    };
    lister.go_on(position.room(), CellSet::EMPTY, meter)?;
    let Lister { mut layouts, fleets, chances, .. } = lister;
    let counted = odds.tally.count().filter(|_| odds.is_counted());
    let mut whole = counted.map(|all| position.with_one_tile_ships(all));
    let is_complete = whole == Some(layouts.iter().map(|it| f64::from(it.weight)).sum());
    let listed: f64 = chances.iter().sum();
    if listed.is_normal() {
        let weigh = |(layout, chance): (&mut Layout, f64)| {
            layout.weight = ((chance / listed * WHOLE_WEIGHT) as u32).max(1)
        };
        layouts.iter_mut().zip(chances).for_each(weigh);
        let weight: f64 = layouts.iter().map(|it| f64::from(it.weight)).sum();
        whole = whole.map(|_| weight / if is_complete { 1.0 } else { listed.min(NEARLY_ALL) });
    }
    Ok(Listing { layouts, fleets, whole })
}

/// The state of a listing. Its functions take the cells that are free, and the tiles needed so far.
struct Lister<'a> {
    position: &'a Position,
    posterior: Option<&'a Posterior>,
    /// Whether any report can tell one ship from another.
    are_told_apart: bool,
    is_wanted: IsWanted<'a>,
    most: usize,
    /// The ships that aren't laid yet.
    classes: Vec<Class>,
    laid: Vec<Placement>,
    layouts: Vec<Layout>,
    /// The chance of each by a model, or 0 without one.
    chances: Vec<f64>,
    fleets: Fleets,
    /// The place of each layout in the list, by the fingerprint of its ships afloat.
    places: FxHashMap<u64, usize>,
}

impl Lister<'_> {
    /// Lays a ship over the first open hit in every way, or else the next ship anywhere.
    fn go_on(&mut self, room: Lines, need: CellSet, meter: &mut Meter) -> Result<(), Stop> {
        let open = (room & self.position.hits).first();
        let Some(next) = self.classes.iter().position(|class| class.ships > 0) else {
            return if open.is_none() { self.keep(need, meter) } else { Ok(()) };
        };
        for number in next..if open.is_some() { self.classes.len() } else { next + 1 } {
            let class = self.classes[number];
            let Some(ships) = class.ships.checked_sub(1) else { continue };
            let starts = class.starts & room.starts(class.length);
            let starts = open.map_or(starts, |hit| starts & Lines::starts_over(hit, class.length));
            for ship in starts.placements(class.length) {
                // On the water, equal ships are laid in rising order, so that no set recurs.
                let later = open.map_or(class.starts.after(ship.start()), |_| class.starts);
                self.classes[number] = Class { ships, starts: later, ..class };
                self.lay(ship, room, need, meter)?;
            }
            self.classes[number] = class;
        }
        Ok(())
    }

    /// Lays one ship, and goes on if it is wanted with the others.
    fn lay(
        &mut self,
        ship: Placement,
        room: Lines,
        need: CellSet,
        meter: &mut Meter,
    ) -> Result<(), Stop> {
        meter.spend(SHIP_STEPS)?;
        let need = need | self.unshot_tiles(ship);
        if (self.is_wanted)(need, meter)? {
            self.laid.push(ship);
            self.go_on(room - self.position.claim(ship), need, meter)?;
            self.laid.pop();
        }
        Ok(())
    }

    /// The tiles of `ship` that no missile has covered.
    fn unshot_tiles(&self, ship: Placement) -> CellSet {
        let unshot = ship.spots().filter(|&spot| self.position.unshot.contains(spot));
        unshot.map(|spot| spot.cell()).collect()
    }

    /// Adds to the fleets the ships afloat of the layout that is laid, which has the tiles `need` left.
    /// Ships that no report tells apart are as good as one.
    fn list_ships(&mut self, need: CellSet) {
        let Fleets { are_named, ships, ref mut afloat } = self.fleets;
        if !self.are_told_apart {
            return afloat.push(AfloatShip { cells: need, sinking: 0 });
        }
        let end = afloat.len() + ships;
        for &ship in self.laid.iter().filter(|&&ship| self.position.unshot.meets(ship)) {
            let cells: CellSet = ship.spots().map(|spot| spot.cell()).collect();
            let cells = if are_named { cells } else { cells & need };
            afloat.push(AfloatShip {
                cells,
                sinking: CellSet::EMPTY.fingerprint(ship.length() as u64),
            });
        }
        afloat.resize(end, AfloatShip::default());
    }

    /// Adds the layout that is laid, or counts it with one that no report could tell it from.
    fn keep(&mut self, need: CellSet, meter: &mut Meter) -> Result<(), Stop> {
        if !self.position.meets_quotas(self.laid.iter().copied()) {
            return Ok(());
        }
        meter.spend(KEPT_SHIP_STEPS * self.laid.len() as u64)?;
        make_room(&mut self.fleets.afloat, self.fleets.ships)?;
        make_room(&mut self.layouts, 1)?;
        make_room_in_map(&mut self.places)?;
        let first = self.fleets.afloat.len();
        self.list_ships(need);
        let each =
            self.fleets.afloat[first..].iter().map(|ship| ship.cells.fingerprint(ship.sinking));
        let fingerprint = each.fold(0, u64::wrapping_add);
        let place = *self.places.entry(fingerprint).or_insert(self.layouts.len());
        if let Some(same) = self.layouts.get_mut(place) {
            same.weight += 1;
            self.fleets.afloat.truncate(first);
        } else {
            self.layouts.push(Layout { need, weight: 1, fleet: place as u32 });
            self.chances.push(0.0);
        }
        let chance = self.posterior.and_then(|it| it.chance_of_layout(self.position, &self.laid));
        self.chances[place] += chance.unwrap_or(0.0);
        if self.layouts.len() > self.most { Err(Stop::OverBudget) } else { Ok(()) }
    }
}
