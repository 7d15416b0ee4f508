//! What a missile does to whole ships, which no sum over its cells can tell: a line along a ship
//! finds it once and sinks it, and a ship that lies along the next line needs no single.

use std::array::from_fn;

use super::shape::Upcoming;
use crate::battleships::Size;
use crate::battleships::advisor::Odds;
use crate::battleships::advisor::lines::{Lines, Placement};

/// How many ways there are to measure how far a ship is on its way down.
pub(super) const SHIP_MEASURES: usize = 8;

/// A number for each measure of [`ShipMeasures::score_ship`].
pub(super) type ShipScores = [f32; SHIP_MEASURES];

/// The ships that a missile may strike in one position.
#[derive(Debug)]
pub(super) struct ShipMeasures {
    unshot: Lines,
    upcoming: Upcoming,
    /// By length, how many shots finding a ship saves.
    stakes: [f32; Size::MAX_SIDE + 1],
    /// Each placement that may hold a ship afloat, with the chance of that.
    ships: Vec<(Placement, f32)>,
}

impl ShipMeasures {
    /// Lists the placements of a position.
    pub(super) fn new(odds: &Odds, stakes: [f32; Size::MAX_SIDE + 1], upcoming: Upcoming) -> Self {
        let mut ships = Vec::new();
        for length in odds.position.lengths() {
            let all = odds.position.room().starts(length).placements(length);
            ships.extend(all.map(|ship| (ship, odds.chance_of(ship) as f32)));
        }
        ships.retain(|&(_, chance)| chance > 0.0);
        Self { unshot: odds.position.unshot, upcoming, stakes, ships }
    }

    /// How far a missile over `footprint` takes the fleet, on average.
    pub(super) fn expected(&self, footprint: Lines) -> ShipScores {
        self.of(&self.ships, footprint)
    }

    /// How far a missile over `footprint` takes `ships`, each times its chance.
    pub(super) fn of(&self, ships: &[(Placement, f32)], footprint: Lines) -> ShipScores {
        let (struck, mut sum) = (footprint & self.unshot, [0.0; SHIP_MEASURES]);
        for &(ship, chance) in ships.iter().filter(|&&(ship, _)| struck.meets(ship)) {
            let line = ship.start().line();
            let need = self.unshot.line(line) & ship.mask();
            let before = self.score_ship(ship, need);
            let after = self.score_ship(ship, need & !struck.line(line));
            sum = from_fn(|measure| sum[measure] + chance * (after[measure] - before[measure]));
        }
        sum
    }

    /// Measures a ship that has the tiles of the mask `need` still to be hit.
    #[inline(always)]
    fn score_ship(&self, ship: Placement, need: u16) -> ShipScores {
        let left = need.count_ones() as usize;
        let (hits, one_if) = (ship.length() - left, |is_so: bool| f32::from(u8::from(is_so)));
        let span =
            (u16::BITS - need.leading_zeros()).saturating_sub(need.trailing_zeros()) as usize;
        // The singles that an area missile spares by finishing a ship that has been found.
        let spared = self.upcoming.areas.map(|shape| {
            let is_in_reach = hits > 0 && left > 1 && span <= shape.along(ship.start().axis());
            if is_in_reach { (left - 1) as f32 } else { 0.0 }
        });
        [
            one_if(hits > 0),
            one_if(hits > 0) * self.stakes[ship.length()],
            one_if(hits > 1),
            one_if(left == 2),
            one_if(left == 1),
            one_if(left == 0),
            spared[0],
            spared[1],
        ]
    }
}
