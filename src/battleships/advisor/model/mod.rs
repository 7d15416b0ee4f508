//! An opponent model: how likely a person is to choose each layout, and what the shots so far say
//! of this person.
//!
//! The model is a Bayesian [`mixture`]. Each component weighs every one of the [`placements`], and
//! every pair of ships that touch. The [`preferences`] combine into the components that every person
//! starts with, around the [`usual`] one. A [`memory`] of earlier fleets shifts their shares, and adds
//! the [`favourites`] and those fleets themselves. For one position, the [`covers`] of its hits
//! give each component's likelihood, and those give the [`posterior`], with the [`habit`] that it
//! suspects.
//!
//! Only sums, products and square roots are used, so every platform gets the same bits.

mod covers;
mod favourites;
mod habit;
mod memory;
mod mixture;
mod placements;
mod posterior;
mod preferences;
mod usual;

use std::sync::Arc;

pub use self::habit::{Habit, Suspicion};
use self::memory::Memory;
use self::placements::layout_of;
pub(super) use self::placements::placement_on;
pub(super) use self::posterior::Posterior;
use self::preferences::Population;
#[cfg(not(target_family = "wasm"))]
pub use self::usual::{TILE_WEIGHTS, tile_kind};
use crate::battleships::{Board, Fleet, Rules, Size};

/// What is to be expected of one person's layouts, for [`Odds::against`](super::Odds::against).
///
/// It starts from how people place their ships: a little more often near the edges, and now and then
/// by a habit such as keeping to the rim, to one half or to one direction. Each fleet that it is
/// shown makes it this person's model. Clones are cheap, and share nothing that changes.
///
/// ```
/// use parlour::battleships::{Board, Fleet, Habit, OpponentModel, Rules, Size};
///
/// let mut model = OpponentModel::new(Size::STANDARD, &Fleet::standard(), Rules::USUAL);
/// let board = Board::random(Size::STANDARD, &Fleet::standard(), 7)?;
/// assert!(model.remember(&board) && model.remember(&board));
/// assert_eq!(model.suspicions()[0].habit(), Habit::SameFleet);
/// # Ok::<(), parlour::battleships::LayoutError>(())
/// ```
#[derive(Clone, Debug)]
pub struct OpponentModel {
    population: Arc<Population>,
    memory: Arc<Memory>,
}

impl OpponentModel {
    /// The model of a stranger who hides `fleet` on a board of `size`, under `rules`.
    pub fn new(size: Size, fleet: &Fleet, rules: Rules) -> Self {
        let population = Population::new(size, fleet, rules.no_touching());
        Self { memory: Arc::new(Memory::new(&population)), population: Arc::new(population) }
    }

    /// Learns from the board of a game that has ended. One that has another size or other ships, or
    /// that the rules forbid, teaches it nothing. Tells whether it has learnt.
    pub fn remember(&mut self, board: &Board) -> bool {
        let rules = Rules::USUAL.with_no_touching(self.population.is_apart);
        let fits = self.is_for(board.size(), &board.fleet(), rules) && board.check(rules).is_ok();
        if fits {
            Arc::make_mut(&mut self.memory).learn(&self.population, layout_of(board));
        }
        fits
    }

    /// How many fleets it has learnt from.
    pub fn fleets_seen(&self) -> usize {
        self.memory.fleets_seen
    }

    /// The habits that the next fleet may well show, the likeliest first.
    pub fn suspicions(&self) -> Vec<Suspicion> {
        let memory = &self.memory;
        let repeats = memory.repeats.iter().map(|repeat| (repeat.habit, repeat.share));
        let favourites = memory.favourite_shares.iter().sum();
        let shares = self.population.habits(&memory.shares);
        Suspicion::among(
            shares.chain(repeats).chain([(Habit::Favourites, favourites)]),
            1.0,
            habit::EXPECTED,
        )
    }

    /// Tells whether it is a model of this game.
    pub(super) fn is_for(&self, size: Size, fleet: &Fleet, rules: Rules) -> bool {
        let Population { placements, is_apart, .. } = &*self.population;
        placements.are_of(size, fleet) && *is_apart == rules.no_touching()
    }
}
