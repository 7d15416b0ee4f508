//! Searches the few cheapest guesses of each position. With just one, that is a one-step strategy.

use super::branch_and_bound::{Method, NO_LIMIT, Search};
use super::plan::{Outcome, perfect_total};
use super::progress_share::ProgressShare;
use super::sampled_rollout::SampledRollout;
use super::two_ply::TwoPlyEstimate;
use crate::mastermind::solver::bit_code::BitCode;
use crate::mastermind::solver::cheapest::scan::Scanner;
use crate::mastermind::solver::cost::measure::Formula;
use crate::mastermind::solver::position::secrets::Position;

/// Up to this many secrets, guesses go by the sizes of their parts alone, and the best is played
/// before its rivals are even looked for.
pub const SETTLED_SECRETS: usize = 16;
/// Among more secrets, this many times the breadth get a [`TwoPlyEstimate`],
const POOL_FACTOR: usize = 8;
/// but no more than this many beyond it.
const MOST_SPARE_GUESSES: usize = 128;
/// Past this many secrets, only the guess that does best at a breadth of one is searched in full.
const ROLLOUT_SECRETS: usize = 4096;
/// In a game of more codes than this, where every step is slower,
const MANY_CODES: usize = 1 << 13;
/// that starts past this many secrets.
const MANY_CODES_ROLLOUT_SECRETS: usize = 512;

/// Past this many secrets, a rollout is a [`SampledRollout`].
const SAMPLED_SECRETS: usize = 1 << 18;

/// How many guesses get a [`TwoPlyEstimate`] at this `breadth`.
pub fn pool_size(breadth: usize) -> usize {
    (breadth * POOL_FACTOR).min(breadth + MOST_SPARE_GUESSES)
}

/// Tries the `breadth` guesses that `scanner` finds cheapest.
#[derive(Clone, Copy, Debug)]
pub struct Lookahead<'a> {
    pub scanner: &'a Scanner,
    pub breadth: usize,
}

impl Method for Lookahead<'_> {
    /// Tries all the guesses, or skips work in the ways that the smallest and largest sets allow.
    fn solve(
        &self,
        search: Search,
        position: Position,
        limit: u64,
        mut share: ProgressShare,
    ) -> Outcome {
        let (secrets, lower_bound) = (position.secrets.len(), perfect_total(position.secrets) + 1);
        let try_these = |guesses: &[BitCode], limit, share| {
            search.try_each(
                guesses.iter().map(|&guess| (lower_bound, guess)),
                position,
                limit,
                share,
            )
        };
        let cheapest = |count, limit| self.cheapest(search, position, count, limit);
        if self.breadth > 1 && needs_rollouts(search, position) {
            let winner = self.best_by_rollouts(search, position, share.take(1, 4));
            return try_these(winner.as_slice(), limit, share);
        }
        if self.breadth == 1 || secrets > SETTLED_SECRETS {
            return try_these(&cheapest(self.breadth, limit), limit, share);
        }
        // The first plan is often unbeatable, and otherwise leaves room for few rivals.
        let first = try_these(&cheapest(1, limit), limit, share.take(0, 1));
        let limit = first.as_ref().map_or(limit, |plan| plan.total);
        if limit == lower_bound {
            return first;
        }
        try_these(cheapest(self.breadth, limit).get(1..).unwrap_or_default(), limit, share)
            .or(first)
    }

    /// A lone guess needs no search, and one that is chosen by rollouts needs only those.
    fn shortcut(&self, search: Search, position: Position) -> Option<u64> {
        let guess = if self.breadth == 1 {
            self.cheapest(search, position, 1, NO_LIMIT).pop()
        } else if needs_rollouts(search, position) {
            self.best_by_rollouts(search, position, ProgressShare::whole(search.progress))
        } else {
            None
        };
        guess.map(|guess| guess.places)
    }
}

impl Lookahead<'_> {
    /// The `count` cheapest guesses, less some that are sure to reach `limit`; none if cancelled.
    fn cheapest(
        &self,
        search: Search,
        position: Position,
        count: usize,
        limit: u64,
    ) -> Vec<BitCode> {
        let (measure, secrets) = (&self.scanner.measure, position.secrets);
        let scan = |count, cutoff| {
            self.scanner.cheapest(position, count, cutoff, search.progress).unwrap_or_default()
        };
        if measure.formula != Formula::Estimate || secrets.len() <= SETTLED_SECRETS {
            let spare = (limit - perfect_total(secrets)) as usize;
            return scan(count, measure.cutoff(spare, secrets.len()));
        }
        // With a cutoff, the limit would decide which guesses take the places of those over it.
        let pool = scan(pool_size(self.breadth), u64::MAX);
        let look = TwoPlyEstimate { kernel: search.kernel, by_size: measure };
        let mut guesses = look.rank(pool, secrets, search.progress);
        guesses.truncate(count);
        guesses
    }

    /// Rolls out each of the cheapest guesses, which is to play on from it at a breadth of one, and
    /// gives the best.
    ///
    /// A full search of each would multiply the time by the breadth at every level of a large game,
    /// where the guesses differ least.
    fn best_by_rollouts(
        &self,
        search: Search,
        position: Position,
        mut share: ProgressShare,
    ) -> Option<BitCode> {
        let guesses = self.cheapest(search, position, self.breadth, NO_LIMIT);
        if let [only] = guesses[..] {
            return Some(only);
        }
        let narrow = Search { method: &Self { breadth: 1, ..*self }, ..search };
        if position.secrets.len() > SAMPLED_SECRETS {
            let rollout = SampledRollout { search: narrow, by_size: &self.scanner.measure };
            let shares = (1..=guesses.len()).rev().map(|left| share.take(1, left));
            let totals = guesses
                .iter()
                .zip(shares)
                .map(|(&guess, share)| (rollout.total(guess, position, share), guess));
            return totals.min_by_key(|&(total, _)| total).map(|(_, guess)| guess);
        }
        let entries = guesses.iter().map(|&guess| (0, guess));
        let best = narrow.try_each(entries, position, NO_LIMIT, share).ok()?;
        guesses.into_iter().find(|guess| guess.places == best.first())
    }
}

/// Whether `position` has too many secrets to search each of its guesses in full.
fn needs_rollouts(search: Search, position: Position) -> bool {
    let is_dear = search.kernel.layout.codes() > MANY_CODES;
    position.secrets.len() > if is_dear { MANY_CODES_ROLLOUT_SECRETS } else { ROLLOUT_SECRETS }
}
