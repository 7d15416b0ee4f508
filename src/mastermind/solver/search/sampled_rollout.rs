//! Estimates the total of a rollout over very many secrets, by playing out a sample of its endgames.
//!
//! The first guesses are played in full, until a part is small enough to count as an *endgame*. Nearly
//! all the work of a rollout goes into those. Each counts at the estimate from its size, and the ones
//! that are played out show how far off such estimates are.

use std::iter::Sum;

use super::branch_and_bound::{NO_LIMIT, Search};
use super::progress_share::ProgressShare;
use crate::mastermind::solver::bit_code::BitCode;
use crate::mastermind::solver::cost::measure::{ESTIMATED_GUESS, Measure};
use crate::mastermind::solver::position::secrets::Position;
use crate::mastermind::solver::position::split::Split;
use crate::support::parallel::*;
use crate::support::rng::SeededRng;

/// Up to this many secrets, a part is an endgame.
const ENDGAME_SECRETS: usize = 256;
/// One endgame in this many is played out.
const SAMPLING: u64 = 8;

/// What some branches of a rollout add up to. Guesses are in the fixed point of [`ESTIMATED_GUESS`].
#[derive(Clone, Copy, Debug, Default)]
struct Tally {
    /// The guesses, with every endgame at its estimate.
    estimate: i64,
    /// The secrets of all the endgames.
    secrets: i64,
    /// The secrets of those that were played out,
    played: i64,
    /// and how many more guesses than their estimates these took.
    excess: i64,
}

impl Sum for Tally {
    /// Adds up each field.
    fn sum<I: Iterator<Item = Self>>(tallies: I) -> Self {
        tallies.fold(Self::default(), |a, b| Self {
            estimate: a.estimate + b.estimate,
            secrets: a.secrets + b.secrets,
            played: a.played + b.played,
            excess: a.excess + b.excess,
        })
    }
}

/// Rolls out guesses by one search.
#[derive(Clone, Copy)]
pub struct SampledRollout<'a> {
    /// The search, at a breadth of one.
    pub search: Search<'a>,
    /// The estimate of a part's guesses from its size alone.
    pub by_size: &'a Measure,
}

impl SampledRollout<'_> {
    /// The estimated total of opening `position` with `guess`. It means nothing once cancelled.
    pub fn total(self, guess: BitCode, position: Position, share: ProgressShare) -> i64 {
        let Tally { estimate, secrets, played, excess } = self.of_guess(guess, position, share);
        estimate + excess / played.max(1) * secrets
    }

    /// The tally for `guess` and all that follows it.
    fn of_guess(self, guess: BitCode, position: Position, mut share: ProgressShare) -> Tally {
        let split = Split::new(self.search.kernel, guess, position.secrets);
        let (symmetry, mut left) = (&position.symmetry.after(guess), position.secrets.len());
        let parts = split.open_parts().map(|secrets| {
            left -= secrets.len();
            (Position { secrets, symmetry }, share.take(secrets.len(), left + secrets.len()))
        });
        let parts = parts.collect::<Vec<_>>().into_par_iter().with_max_len(1);
        let later: Tally = parts.map(|(part, share)| self.of_part(part, share)).sum();
        Tally { estimate: later.estimate + fixed(position.secrets.len() as u64), ..later }
    }

    /// The tally for one `part`.
    fn of_part(self, part: Position, share: ProgressShare) -> Tally {
        let (search, len) = (self.search, part.secrets.len());
        if len > ENDGAME_SECRETS {
            let layout = search.kernel.layout;
            let guess =
                search.method.shortcut(search, part).map(|it| layout.encode(&layout.digits_of(it)));
            return guess.map(|guess| self.of_guess(guess, part, share)).unwrap_or_default();
        }
        let (estimate, secrets) =
            (fixed(len as u64) + self.by_size.of_part(len) as i64, len as i64);
        let is_sampled = SeededRng::new(part.secrets[0].places).below(SAMPLING) == 0;
        match is_sampled.then(|| search.solve(part, NO_LIMIT, share).ok()).flatten() {
            Some(plan) => {
                Tally { estimate, secrets, played: secrets, excess: fixed(plan.total) - estimate }
            }
            None => Tally { estimate, secrets, ..Tally::default() },
        }
    }
}

/// So many `guesses` in fixed point.
fn fixed(guesses: u64) -> i64 {
    (guesses * ESTIMATED_GUESS) as i64
}
