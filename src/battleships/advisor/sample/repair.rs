//! Finding one layout of a position that is too big to count, for the sampler to start from.
//!
//! This is a local search with adaptive penalties, in which each cell has a price. Each ship in
//! turn moves to its cheapest placement, overlapping others if it must. After every round a cell
//! with several ships gets dearer, and an empty one cheaper, an empty hit without limit. The prices
//! push ships out of the way and pull them onto the hits, and as they keep changing until every
//! rule is met, the search doesn't settle in a dead end.
//!
//! A ship that may not touch pays for a rectangle, one tile longer and wider than itself. The
//! places in a quota have prices too, which follow how many ships take them.

use std::array::from_fn;

use crate::battleships::advisor::lines::{Axis, LINE_BITS, Lines, Placement, Spot};
use crate::battleships::advisor::position::Position;
use crate::battleships::advisor::sinkings::{Class, total};
use crate::battleships::{Cell, Size};
use crate::support::rng::SeededRng;
use crate::{Cancelled, Progress};

/// What a cell costs for each other ship that is on it.
const CROWDING: i32 = 4;
/// The rounds after which the first attempt starts afresh. Each later one gets half as many again.
const FIRST_ROUNDS: usize = 200;

/// Looks for a layout: a placement for each of `ships`, in order. It gives up once it has priced
/// about `budget` placements.
pub(super) fn find(
    position: &Position,
    ships: &[Class],
    budget: usize,
    rng: &mut SeededRng,
    progress: &Progress,
) -> Result<Option<Vec<Placement>>, Cancelled> {
    let round_cost: usize = ships.iter().map(|class| class.starts.len() + Cell::COUNT / 4).sum();
    let mut rounds_left = budget / (round_cost + Cell::COUNT);
    let mut rounds = FIRST_ROUNDS;
    while rounds_left > 0 {
        let mut cell_prices = CellPrices::new(position);
        let mut layout = vec![Placement::default(); ships.len()];
        for _ in 0..rounds.min(rounds_left) {
            progress.check()?;
            for (placement, class) in layout.iter_mut().zip(ships) {
                cell_prices.occupy(*placement, -1);
                *placement = cell_prices.cheapest(class, rng);
                cell_prices.occupy(*placement, 1);
            }
            if cell_prices.adjust_prices() & cell_prices.adjust_quota_prices(&layout) {
                return Ok(Some(layout));
            }
        }
        rounds_left = rounds_left.saturating_sub(rounds);
        rounds += rounds / 2;
    }
    Ok(None)
}

/// The ships on each cell and its price, both by spot.
struct CellPrices<'a> {
    position: &'a Position,
    ships: [i32; Spot::COUNT],
    prices: [i32; Spot::COUNT],
    /// The cells that have a price.
    cells: Lines,
    /// For each quota, what a ship of each length pays to be in it.
    quota_prices: Vec<[i32; Size::MAX_SIDE + 1]>,
}

impl<'a> CellPrices<'a> {
    /// Starts with no ships, and with the hits cheaper than the other cells.
    fn new(position: &'a Position) -> Self {
        let is_hit = |at| position.hits.contains(Spot::new(at / LINE_BITS, at % LINE_BITS));
        let prices = from_fn(|at| if is_hit(at) { -CROWDING } else { 0 });
        let claim = |cells, spot| cells | position.claim(Placement::new(spot, 1));
        let cells = position.room().along(Axis::Rows).iter().fold(Lines::EMPTY, claim);
        let quota_prices = vec![Default::default(); position.quotas.len()];
        Self { position, ships: [0; Spot::COUNT], prices, cells, quota_prices }
    }

    /// Adds a ship to its cells, or with a `change` of -1 takes it off.
    fn occupy(&mut self, placement: Placement, change: i32) {
        each_spot(self.position, placement, |spot| {
            self.ships[spot.index()] += change;
            self.ships[spot.crossing().index()] += change;
        });
    }

    /// Finds the cheapest placement of a class, choosing at random among equals.
    fn cheapest(&self, class: &Class, rng: &mut SeededRng) -> Placement {
        let bid = |&ship: &Placement| {
            let mut quotas = self.position.quotas.iter().zip(&self.quota_prices);
            let mut cost = quotas
                .find(|(quota, _)| quota.has(ship))
                .map_or(0, |(_, quota_prices)| quota_prices[class.length]);
            each_spot(self.position, ship, |spot| {
                cost += self.prices[spot.index()] + CROWDING * self.ships[spot.index()];
            });
            (cost, rng.bits() as u32)
        };
        class.starts.placements(class.length).min_by_key(bid).unwrap_or_default()
    }

    /// Ends a round for the cells, and tells whether each has the ships that it should.
    fn adjust_prices(&mut self) -> bool {
        let mut is_layout = true;
        for spot in self.cells.along(Axis::Rows).iter() {
            let (ships, is_hit) = (self.ships[spot.index()], self.position.hits.contains(spot));
            is_layout &= ships == 1 || (ships == 0 && !is_hit);
            let price = self.prices[spot.index()] + ships - 1;
            let price = if is_hit { price } else { price.max(0) };
            self.prices[spot.index()] = price;
            self.prices[spot.crossing().index()] = price;
        }
        is_layout
    }

    /// Ends a round for the quotas, and tells whether `layout` meets them all.
    fn adjust_quota_prices(&mut self, layout: &[Placement]) -> bool {
        for (quota, quota_prices) in self.position.quotas.iter().zip(&mut self.quota_prices) {
            let sunk = quota.sunk_in(layout.iter().copied());
            let surplus = total(&sunk) as i32 - quota.ships as i32;
            for (length, price) in quota_prices.iter_mut().enumerate() {
                *price += surplus - i32::from(quota.told[length].saturating_sub(sunk[length]));
            }
        }
        self.position.meets_quotas(layout.iter().copied())
    }
}

/// Calls `visit` with each spot that a ship pays for.
#[inline(always)]
fn each_spot(position: &Position, ship: Placement, mut visit: impl FnMut(Spot)) {
    ship.spots().for_each(&mut visit);
    if position.apart && ship.length() > 0 {
        let beside = Spot::new(ship.start().line() + 1, ship.start().offset());
        Placement::new(beside, ship.length() + 1).spots().for_each(&mut visit);
        visit(ship.start().step(ship.length()));
    }
}
