//! What one person's earlier fleets say of the next.
//!
//! Several forecasters each give the next layout a chance, and are trusted by Bayes' rule as far as
//! they have been right. A fixed share of that trust is handed out afresh after each game, so a
//! person who changes is soon followed. Whole fleets come back as often as they have so far.

use super::Habit;
use super::favourites::{FAVOURITES, favourites};
use super::mixture::{Mixture, dot};
use super::preferences::Population;
use crate::battleships::advisor::lines::Placement;
use crate::battleships::advisor::rectangle::Symmetry;

/// How many of the latest fleets are kept whole.
const RECENT_FLEETS: usize = 40;
/// The forecasters that shift the shares of the population's components. In order they expect: any
/// person; the habit so far; that habit in any orientation; and any of the habits so far.
const SHIFTERS: usize = 4;
/// The first trust in each of those, and then in each of the favourites.
const FIRST_TRUST: [f64; SHIFTERS + FAVOURITES] = [0.2, 0.4, 0.1, 0.15, 0.05, 0.05, 0.05];
/// The share of every belief that goes back to the first one after a game.
const FIXED_SHARE: f64 = 0.02;
/// The chances that a second fleet is the first again, and that it is the first turned or mirrored.
const FIRST_REPEATS: [f64; 2] = [0.15, 0.05];
/// The least that the latest game counts for in a running mean.
const LEAST_STEP: f64 = 0.1;
/// What a fleet counts for beside the one after it, as the next one to come back.
const FADING: f64 = 0.8;
/// The least share of their first chances that repeats keep, which is enough to spot one early.
const LEAST_REPEATS: f64 = 0.02;

/// An earlier fleet that may come back.
#[derive(Clone, Debug)]
pub(super) struct Repeat {
    pub(super) layout: Vec<Placement>,
    pub(super) habit: Habit,
    /// The chance that it is the next.
    pub(super) share: f64,
}

impl Repeat {
    /// Tells whether a `layout` of the same fleet has its ships in the same places.
    pub(super) fn is_of(&self, layout: &[Placement]) -> bool {
        layout.iter().all(|ship| self.layout.contains(ship))
    }
}

/// What has been learnt. The shares of the components, of the favourites and of the repeats add up to 1.
#[derive(Clone, Debug)]
pub(super) struct Memory {
    pub(super) fleets_seen: usize,
    /// The share of each of the population's components.
    pub(super) shares: Vec<f64>,
    pub(super) favourites: Option<Mixture>,
    pub(super) favourite_shares: [f64; FAVOURITES],
    pub(super) repeats: Vec<Repeat>,
    /// The latest layouts, the last first.
    recent: Vec<Vec<Placement>>,
    /// The shares of the components by each of the [`SHIFTERS`].
    forecasts: [Vec<f64>; SHIFTERS],
    trust: [f64; SHIFTERS + FAVOURITES],
    /// How often a fleet has come back as it was, and how often turned or mirrored.
    repeat_rates: [f64; 2],
}

impl Memory {
    /// Starts with no fleet seen.
    pub(super) fn new(population: &Population) -> Self {
        Self {
            fleets_seen: 0,
            shares: population.shares.clone(),
            favourites: None,
            favourite_shares: [0.0; FAVOURITES],
            repeats: Vec::new(),
            recent: Vec::new(),
            forecasts: std::array::from_fn(|_| population.shares.clone()),
            trust: FIRST_TRUST,
            repeat_rates: FIRST_REPEATS,
        }
    }

    /// Takes in one more `layout`.
    pub(super) fn learn(&mut self, population: &Population, layout: Vec<Placement>) {
        let chances = population.mixture.chances(&population.placements, &layout);
        let favoured =
            self.favourites.as_ref().map(|it| it.chances(&population.placements, &layout));
        let fresh = dot(&chances, &self.shares)
            + favoured.iter().map(|it| dot(it, &self.favourite_shares)).sum::<f64>();
        let repeated = [Habit::SameFleet, Habit::TurnedFleet].map(|habit| {
            let repeats = self.repeats.iter().filter(|it| it.habit == habit && it.is_of(&layout));
            repeats.map(|repeat| repeat.share).sum::<f64>()
        });
        let whole = (fresh + repeated[0] + repeated[1]).max(f64::MIN_POSITIVE);
        self.fleets_seen += 1;
        let step = LEAST_STEP.max(1.0 / self.fleets_seen as f64);
        if let Some(favoured) = favoured {
            blend(&mut self.repeat_rates, &repeated.map(|it| it / whole), step);
            let shifted = self.forecasts.iter().map(|shares| dot(shares, &chances));
            update(&mut self.trust, &Vec::from_iter(shifted.chain(favoured)), &FIRST_TRUST);
        }
        // A fleet that comes back has shown its habits already.
        if fresh > whole / 2.0 {
            self.shift(population, &chances, step);
        }
        self.recent.insert(0, layout);
        self.recent.truncate(RECENT_FLEETS);
        self.forecast(population);
    }

    /// Has each of the [`SHIFTERS`] take in the `chances` that the components gave a layout.
    fn shift(&mut self, population: &Population, chances: &[f64], step: f64) {
        let [_, steady, turning, varying] = &mut self.forecasts;
        update(steady, chances, &population.shares);
        update(turning, chances, &population.shares);
        *turning = population.in_any_orientation(turning);
        let mut latest = varying.clone();
        update(&mut latest, chances, &population.shares);
        blend(varying, &latest, step / (1.0 + step));
    }

    /// Works out the shares for the next game.
    fn forecast(&mut self, population: &Population) {
        let mut rates = self.repeat_rates;
        blend(&mut rates, &FIRST_REPEATS, LEAST_REPEATS);
        let fresh = 1.0 - rates[0] - rates[1];
        let share = |component: usize| {
            let shares = self.forecasts.iter().zip(self.trust);
            fresh * shares.map(|(shares, trust)| trust * shares[component]).sum::<f64>()
        };
        self.shares = (0..population.shares.len()).map(share).collect();
        self.favourite_shares = std::array::from_fn(|it| fresh * self.trust[SHIFTERS + it]);
        self.favourites =
            Some(favourites(&population.placements, &self.recent, population.is_apart));
        self.repeats =
            repeats(&self.recent, &Symmetry::all(population.placements.size, &|_| true), rates);
    }
}

/// Every image of the `recent` layouts under the board's `symmetries`, of which the first changes
/// nothing. Those of the first and those of all the others share one of the `rates` each.
fn repeats(recent: &[Vec<Placement>], symmetries: &[Symmetry], rates: [f64; 2]) -> Vec<Repeat> {
    let weights = std::iter::successors(Some(1.0), |weight| Some(weight * FADING));
    let total: f64 = weights.clone().take(recent.len()).sum();
    let mut repeats = Vec::new();
    for (layout, weight) in recent.iter().zip(weights) {
        let share = weight / total;
        repeats.push(Repeat {
            layout: layout.clone(),
            habit: Habit::SameFleet,
            share: rates[0] * share,
        });
        // Somebody who turns a fleet at random now and then leaves it as it was.
        repeats.extend(symmetries.iter().map(|symmetry| Repeat {
            layout: layout.iter().map(|&ship| symmetry.image(ship)).collect(),
            habit: Habit::TurnedFleet,
            share: rates[1] * share / symmetries.len() as f64,
        }));
    }
    repeats
}

/// Updates a `belief` by Bayes' rule with these `chances`, and gives the [`FIXED_SHARE`] to the `first`.
fn update(belief: &mut [f64], chances: &[f64], first: &[f64]) {
    let total = dot(belief, chances);
    if total.is_normal() {
        belief.iter_mut().zip(chances).for_each(|(belief, chance)| *belief *= chance / total);
        blend(belief, first, FIXED_SHARE);
    }
}

/// Moves some `values` a `step` of the way to their `targets`.
fn blend(values: &mut [f64], targets: &[f64], step: f64) {
    values.iter_mut().zip(targets).for_each(|(value, target)| *value += step * (target - *value));
}
