//! Lists the guesses that have a chance of beating a limit, going by the sizes of their parts.

use super::codes::{Codes, Column, Row};
use super::table::Table;
use crate::mastermind::solver::bit_code::BitCode;
use crate::mastermind::solver::cost::measure::{Formula, Measure};
use crate::mastermind::solver::kernel::jobs::WeighGuesses;
use crate::mastermind::solver::kernel::{Batch, Costs, LANES, Scale};
use crate::mastermind::solver::multisets::list::batches;
use crate::mastermind::solver::position::symmetry::Symmetry;
use crate::mastermind::solver::search::plan::perfect_total;

/// Up to this many secrets, a guess's score is nearly as good a lower bound as the sizes of its parts.
const SCORED_SECRETS: usize = 64;
/// Past this many secrets, lower bounds say so little of which guess is best that an estimate pays.
const ESTIMATED_SECRETS: usize = 128;

/// A guess that has a chance.
#[derive(Clone, Copy, Debug)]
pub struct CandidateGuess {
    pub guess: Column,
    /// The fewest guesses that it could take.
    pub lower_bound: u32,
    /// The lowest goes first.
    rank: u64,
}

/// The order in which candidates are listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// The likeliest to be the best come first.
    BestFirst,
    /// By the lower bound from the sizes of their parts, and then by their codes. This breaks ties.
    TieBreak,
}

/// What it takes to list the candidates of one table's sets.
#[derive(Debug)]
pub struct Lister {
    /// The fewest guesses that a set of each size can take, beyond one for each secret.
    pub lower_bound: Measure,
    /// About how many it does take.
    pub estimate: Measure,
    batches: Vec<[Batch; 2]>,
}

impl Lister {
    /// Prepares for the guesses of `codes`.
    pub fn new(codes: &Codes) -> Self {
        let [lower_bound, estimate] = [Formula::LowerBound, Formula::Estimate]
            .map(|it| Measure::new(it, codes.kernel.layout));
        Self { lower_bound, estimate, batches: batches(&codes.guesses) }
    }

    /// The guesses whose lower bounds for `set` are under `limit`, less those that are like a lower
    /// one.
    pub fn list(
        &self,
        codes: &Codes,
        table: Option<&Table>,
        set: &[Row],
        symmetry: &Symmetry,
        limit: u32,
        order: Order,
    ) -> Vec<CandidateGuess> {
        let (layout, secrets) = (codes.kernel.layout, &codes.secrets_of(set));
        let is_scored = order == Order::BestFirst && set.len() <= SCORED_SECRETS;
        let mut candidates = match table.filter(|_| is_scored) {
            Some(table) => by_scores(table, set, limit),
            None => self.by_sizes(codes, set, secrets, limit, order),
        };
        let equivalence = symmetry.among(secrets);
        let digits =
            |candidate: &CandidateGuess| layout.digits_of(codes.guess(candidate.guess).places);
        candidates.retain(|candidate| equivalence.is_lowest(&digits(candidate)[..layout.pegs]));
        candidates.sort_unstable_by_key(|candidate| match order {
            Order::BestFirst => (candidate.rank, 0),
            Order::TieBreak => (candidate.lower_bound.into(), codes.guess(candidate.guess).places),
        });
        candidates
    }

    /// The guesses whose parts of `set`, which holds these `secrets`, could take under `limit`.
    fn by_sizes(
        &self,
        codes: &Codes,
        set: &[Row],
        secrets: &[BitCode],
        limit: u32,
        order: Order,
    ) -> Vec<CandidateGuess> {
        let (kernel, perfect) = (codes.kernel, perfect_total(secrets) as u32);
        let own = kernel.layout.rules.is_hard().then(|| batches(secrets));
        let (places, copies) = (&kernel.places(secrets), &kernel.copies(secrets));
        let guesses = own.as_ref().unwrap_or(&self.batches);
        let weigh = |measure| {
            let scale = Scale::new(measure, set.len());
            kernel.run(WeighGuesses { scale, guesses, places, copies })
        };
        let (mut excesses, mut lanes) = (weigh(&self.lower_bound), Vec::new());
        if own.is_none() {
            charge_impossible(codes, set, &mut excesses);
        }
        let count = if own.is_some() { set.len() } else { codes.guesses.len() };
        Costs::close_after(&mut excesses, count);
        kernel.select(&excesses, 0..limit.saturating_sub(perfect), &mut lanes);
        let is_estimated = order == Order::BestFirst && set.len() > ESTIMATED_SECRETS;
        let estimates = (is_estimated && !lanes.is_empty()).then(|| weigh(&self.estimate));
        let candidate = |lane: usize| {
            let guess = if own.is_some() { codes.column(set[lane]) } else { lane as Column };
            let cost = Costs::at(estimates.as_ref().unwrap_or(&excesses), lane);
            CandidateGuess::new(guess, perfect + Costs::at(&excesses, lane), cost)
        };
        lanes.into_iter().map(candidate).collect()
    }
}

impl CandidateGuess {
    /// A candidate that ranks by `cost`. Guesses of one cost keep the table's order, and so its cache.
    fn new(guess: Column, lower_bound: u32, cost: u32) -> Self {
        Self { guess, lower_bound, rank: u64::from(cost) << Column::BITS | u64::from(guess) }
    }
}

/// The guesses whose scores on `set` leave them a chance of taking under `limit`.
fn by_scores(table: &Table, set: &[Row], limit: u32) -> Vec<CandidateGuess> {
    let unscored = 3 * set.len() as u32;
    let least = u8::try_from((unscored + 1).saturating_sub(limit)).unwrap_or(u8::MAX);
    let candidate = |(guess, score)| {
        let lower_bound = unscored - u32::from(score);
        CandidateGuess::new(guess, lower_bound, lower_bound)
    };
    table.scoring(set, least).into_iter().map(candidate).collect()
}

/// Adds one to the cost of each guess that isn't in `set`, as it leaves one more secret for later.
fn charge_impossible(codes: &Codes, set: &[Row], costs: &mut [Costs]) {
    costs.iter_mut().for_each(|batch| batch.0.iter_mut().for_each(|cost| *cost += 1));
    for guess in set.iter().map(|&secret| usize::from(codes.column(secret))) {
        costs[guess / LANES].0[guess % LANES] -= 1;
    }
}
