//! Plays a strategy against every secret: one branch-and-bound search, at any breadth.
//!
//! A one-step strategy tries a single guess in each position, `lookahead` a few, and `optimal` the
//! one that it has proven best. Each search has a *limit*, and gives up once its total is sure to
//! reach it. Limits only save work: the plan for a position is always the first of the best, in an
//! order that depends on the position alone. So threads may race to tighten them without changing
//! the result.

use std::cmp::Reverse;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::depth::Depth;
use super::plan::{Outcome, Plan, perfect_total};
use super::progress_share::ProgressShare;
use crate::Progress;
use crate::mastermind::solver::bit_code::BitCode;
use crate::mastermind::solver::cost::measure::Measure;
use crate::mastermind::solver::kernel::Kernel;
use crate::mastermind::solver::position::secrets::Position;
use crate::mastermind::solver::position::split::{self, Split};
use crate::mastermind::solver::position::symmetry::Symmetry;
use crate::support::parallel::*;

/// A limit that no total reaches.
pub const NO_LIMIT: u64 = u32::MAX as u64;
/// From this many secrets on, the parts of a guess go to different threads and show progress.
const SHARED_SECRETS: usize = 200;

/// How a search comes by the guesses that it tries.
pub trait Method: Sync {
    /// The best plan for `position` under `limit`, by way of [`Search::try_each`].
    /// No secret of the position splits it perfectly.
    fn solve(
        &self,
        search: Search,
        position: Position,
        limit: u64,
        share: ProgressShare,
    ) -> Outcome;

    /// The first guess of the best plan, if it is known without the rest of the plan.
    fn shortcut(&self, _search: Search, _position: Position) -> Option<u64> {
        None
    }
}

/// A part of a guess that takes a search, and a lower bound on its total.
type Part<'a> = (&'a [BitCode], u64);

/// One run of a strategy.
#[derive(Clone, Copy)]
pub struct Search<'a> {
    pub kernel: Kernel,
    pub method: &'a dyn Method,
    /// The fewest guesses that a set of each size can take.
    pub lower_bound: &'a Measure,
    pub depth: Depth,
    pub progress: &'a Progress,
}

impl Search<'_> {
    /// The places of the strategy's guess in `position`, as [`Search::plan`] would find it.
    pub fn best_guess(self, position: Position) -> Option<u64> {
        let is_forced = position.symmetry.is_complete() && self.depth == Depth::UNLIMITED;
        let known = is_forced.then(|| position.secrets[0].places);
        let known = known.or_else(|| self.method.shortcut(self, position));
        known.or_else(|| Some(self.plan(position, None)?.first()))
    }

    /// The strategy's plan for `position`, opening with `first` if that is given, unless none is
    /// within the depth. A cancelled branch gives up as if it had met its limit, so after that the
    /// answer means nothing.
    pub fn plan(self, position: Position, first: Option<BitCode>) -> Option<Plan> {
        let share = ProgressShare::whole(self.progress);
        let outcome = match first {
            Some(guess) => {
                let split = Split::new(self.kernel, guess, position.secrets);
                self.play(&split, position, NO_LIMIT, share)
            }
            None => self.solve(position, NO_LIMIT, share),
        };
        outcome.ok()
    }

    /// The strategy's plan for `position`, if its total is under `limit`.
    pub fn solve(self, position: Position, limit: u64, share: ProgressShare) -> Outcome {
        let secrets = position.secrets;
        if secrets.len() > self.depth.capacity(self.lower_bound) {
            return Err(limit);
        }
        // Every strategy likes such a guess best, and most small sets have one.
        if let Some(guess) = split::perfect_secret(self.kernel, secrets) {
            return Plan::perfect(guess, secrets).under(limit);
        }
        let imperfect = perfect_total(secrets) + 1;
        if imperfect >= limit || self.progress.is_cancelled() {
            return Err(imperfect.max(limit));
        }
        self.method.solve(self, position, limit, share)
    }

    /// Finds the best plan that opens with one of `guesses`, which come with rising lower bounds.
    pub fn try_each(
        self,
        guesses: impl ExactSizeIterator<Item = (u64, BitCode)>,
        position: Position,
        mut limit: u64,
        mut share: ProgressShare,
    ) -> Outcome {
        let (mut best, count) = (Err(limit), guesses.len());
        for (tried, (lower_bound, guess)) in guesses.enumerate() {
            if lower_bound >= limit || self.progress.is_cancelled() {
                break;
            }
            let split = Split::new(self.kernel, guess, position.secrets);
            // A guess that tells nothing would be followed by the same search, without end.
            if split.open_parts().next().is_some_and(|part| part.len() == position.secrets.len()) {
                continue;
            }
            if let Ok(plan) = self.play(&split, position, limit, share.take(1, count - tried)) {
                limit = plan.total;
                best = Ok(plan);
            }
        }
        best
    }

    /// The plan that opens with the guess of `split`, if its total is under `limit`.
    fn play(self, split: &Split, position: Position, limit: u64, share: ProgressShare) -> Outcome {
        let secrets = position.secrets.len();
        let lower_bound =
            |part: &[BitCode]| part.len() as u64 + self.lower_bound.of_part(part.len());
        let total = secrets as u64 + split.open_parts().map(lower_bound).sum::<u64>();
        let later = Self { depth: self.depth.after_guess(), ..self };
        let capacity = later.depth.capacity(self.lower_bound);
        if total >= limit
            || !self.depth.allows(1)
            || split.open_parts().any(|it| it.len() > capacity)
        {
            return Err(total.max(limit));
        }
        let hard_parts = split.open_parts().filter(|part| part.len() > 2);
        let mut parts: Vec<Part> = hard_parts.map(|part| (part, lower_bound(part))).collect();
        // Large parts are the likeliest to overshoot their lower bounds, and the slowest to search.
        parts.sort_by_key(|(part, _)| Reverse(part.len()));
        let symmetry = position.symmetry.after(split.guess);
        let plans = later.solve_parts(&parts, &symmetry, limit - total, share).ok_or(limit)?;
        let mut plan = Plan::opening(split.guess, split.wins(), secrets);
        split
            .open_parts()
            .filter(|part| part.len() <= 2)
            .for_each(|part| plan.attach_in_turn(part));
        plans.iter().for_each(|part| plan.attach(part));
        plan.under(limit)
    }

    /// Solves all `parts`, unless together they are `slack` or more above their lower bounds.
    fn solve_parts(
        self,
        parts: &[Part],
        symmetry: &Symmetry,
        slack: u64,
        mut share: ProgressShare,
    ) -> Option<Vec<Plan>> {
        let used = AtomicU64::new(0);
        let solve = |((secrets, lower_bound), share): (Part, ProgressShare)| {
            let slack = slack.checked_sub(used.load(Relaxed)).filter(|&slack| slack > 0)?;
            let plan =
                self.solve(Position { secrets, symmetry }, lower_bound + slack, share).ok()?;
            used.fetch_add(plan.total - lower_bound, Relaxed);
            Some(plan)
        };
        let mut left: usize = parts.iter().map(|(part, _)| part.len()).sum();
        if left < SHARED_SECRETS {
            return parts.iter().map(|&part| solve((part, share.take(0, 1)))).collect();
        }
        let parts = parts.iter().map(|&part| {
            left -= part.0.len();
            (part, share.take(part.0.len(), left + part.0.len()))
        });
        parts.collect::<Vec<_>>().into_par_iter().with_max_len(1).map(solve).collect()
    }
}
