//! Finds the fewest guesses that a set of secrets can take, by branch and bound on totals alone.
//!
//! Nearly all the work is showing that a guess reaches a *limit*. That needs no part's exact total,
//! only lower bounds that add up to the limit. So the lower bounds are raised in steps, the
//! cheapest first, and each part is searched just far enough to make up its share of what is
//! lacking.
//!
//! Threads race to tighten limits and to fill the transposition table. That changes the work, but
//! no total.

use std::cmp::Reverse;
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;

use super::candidates::{CandidateGuess, Lister, Order};
use super::codes::{Codes, Column, Row};
use super::own_scores::OwnScores;
use super::part::{OUT_OF_REACH, Part};
use super::table::Table;
use super::transposition::{Bound, TranspositionTable};
use crate::Progress;
use crate::mastermind::solver::bit_code::MAX_PARTS;
use crate::mastermind::solver::cost::measure::ESTIMATED_GUESS;
use crate::mastermind::solver::position::symmetry::Symmetry;
use crate::mastermind::solver::search::depth::Depth;
use crate::mastermind::solver::search::progress_share::ProgressShare;
use crate::support::parallel::*;

/// From this many secrets on, the guesses go to different threads and show progress.
const SHARED_SECRETS: usize = 128;
/// The first of many guesses has no limit to cut it short, and takes about a third of the time.
const FIRST_GUESS_SHARE: usize = 3;
/// Gaps count in sixteenths of a guess.
const GAP_UNITS: u64 = 16;

/// What all the searches of one game share.
#[derive(Debug)]
pub struct Proof<'a> {
    pub codes: Codes,
    /// There is none in hard mode.
    pub table: Option<Table>,
    pub own_scores: OwnScores,
    pub lister: Lister,
    pub transpositions: TranspositionTable,
    pub progress: &'a Progress,
}

/// A set of secrets, and what the guesses that led to it have left alike.
#[derive(Clone, Copy, Debug)]
pub struct Node<'a> {
    pub set: &'a [Row],
    pub symmetry: &'a Symmetry,
    pub depth: Depth,
}

impl Proof<'_> {
    /// The fewest guesses that `node` can take, or else a lower bound on them that reaches `limit`.
    pub fn fewest(&self, node: Node, limit: u32, share: ProgressShare) -> u32 {
        let mut whole = Part::new(node.set, node.depth, self.bound_by_size(node.set.len()));
        whole.score_near(&self.codes, &self.own_scores, self.table.as_ref());
        self.raise(&mut whole, node.symmetry, limit, share);
        whole.bound.lower_bound
    }

    /// The same, when the first guess is `guess`.
    pub fn play(&self, node: Node, guess: Column, limit: u32, share: ProgressShare) -> u32 {
        let (Self { codes, own_scores, transpositions, .. }, table) = (self, self.table.as_ref());
        let (secrets, depth) = (node.set.len(), node.depth.after_guess());
        let (part_of_each, mut sizes) = (codes.parts(guess, node.set), [0; MAX_PARTS]);
        part_of_each.iter().for_each(|&part| sizes[usize::from(part)] += 1);
        let open_sizes = &sizes[..codes.kernel.layout.winning_part()];
        let lower_bounds = open_sizes.iter().map(|&size| self.bound_by_size(size.into()));
        let mut total = secrets as u32 + lower_bounds.sum::<u32>();
        // A guess that tells nothing would be followed by the same search, without end.
        let most = depth.capacity(&self.lister.lower_bound).min(secrets - 1);
        if total >= limit || open_sizes.iter().any(|&size| usize::from(size) > most) {
            return total.max(limit);
        }
        let sorted = sorted_into_parts(node.set, sizes, &part_of_each);
        let mut parts = self.unsettled_parts(&sorted, open_sizes, depth);
        let steps: [&dyn Fn(&mut Part); 3] = [
            &|part| part.score_near(codes, own_scores, table),
            &|part| part.score_far(table),
            &|part| part.look_up(codes, transpositions),
        ];
        for step in steps {
            for part in parts.iter_mut().filter(|part| !part.bound.is_exact) {
                total += gain(part, step);
                if total >= limit {
                    return total;
                }
            }
        }
        let symmetry = &node.symmetry.after(codes.guess(guess));
        total + self.search_parts(parts, symmetry, limit - total, share)
    }

    /// The fewest guesses that any set of this many `secrets` can take.
    fn bound_by_size(&self, secrets: usize) -> u32 {
        (secrets as u64 + self.lister.lower_bound.of_part(secrets)) as u32
    }

    /// Cuts `sorted` into parts of these `sizes`, and gives those whose size isn't all there is to
    /// know. The largest come first, as their lower bounds rise most.
    fn unsettled_parts<'s>(
        &self,
        mut sorted: &'s [Row],
        sizes: &[u16],
        depth: Depth,
    ) -> Vec<Part<'s>> {
        let all = sizes.iter().filter_map(|&size| sorted.split_off(..usize::from(size)));
        let mut sets = Vec::with_capacity(sizes.len());
        sets.extend(all.filter(|set| set.len() > 2));
        sets.sort_unstable_by_key(|set| Reverse(set.len()));
        sets.into_iter().map(|set| Part::new(set, depth, self.bound_by_size(set.len()))).collect()
    }

    /// Raises the lower bounds of `parts` until together they have gained what is `lacking`, or all are
    /// exact, and gives what they have gained.
    ///
    /// The smallest go first, and the last is asked for all that is still lacking. So each round
    /// that falls short leaves a part exact.
    fn search_parts(
        &self,
        mut parts: Vec<Part>,
        symmetry: &Symmetry,
        lacking: u32,
        mut share: ProgressShare,
    ) -> u32 {
        let mut gained = 0;
        loop {
            parts.retain(|part| !part.bound.is_exact);
            if parts.is_empty() {
                return gained;
            }
            let mut gaps: u64 = parts.iter().map(|part| self.gap(part)).sum();
            for part in parts.iter_mut().rev() {
                let gap = self.gap(part);
                let asked = (u64::from(lacking - gained) * gap).div_ceil(gaps) as u32;
                let (target, share) =
                    (part.bound.lower_bound + asked, share.take(gap as usize, gaps as usize));
                gained += gain(part, |part| self.raise(part, symmetry, target, share));
                gaps -= gap;
                if gained >= lacking {
                    return gained;
                }
            }
        }
    }

    /// About how far the total of `part` is above its lower bound, in [units](GAP_UNITS). It is
    /// never 0.
    fn gap(&self, part: &Part) -> u64 {
        let secrets = part.set.len() as u64;
        let later = self.lister.estimate.of_part(part.set.len()) * GAP_UNITS / ESTIMATED_GUESS;
        let gap = (secrets * GAP_UNITS + later)
            .saturating_sub(u64::from(part.bound.lower_bound) * GAP_UNITS);
        gap.max(secrets.div_ceil(2))
    }

    /// Raises the lower bound of `part` until it reaches `target` or is exact.
    fn raise(&self, part: &mut Part, symmetry: &Symmetry, target: u32, share: ProgressShare) {
        let is_done = |part: &Part| part.bound.is_exact || part.bound.lower_bound >= target;
        if !is_done(part) {
            // A like set may have been searched just now.
            part.look_up(&self.codes, &self.transpositions);
        }
        if !is_done(part) {
            // No total within a depth is over that of every secret taking all the guesses.
            let secrets = part.set.len();
            let past_any = part.depth.binding(secrets).map(|it| u32::from(it) * secrets as u32 + 1);
            let limit = target.min(past_any.unwrap_or(OUT_OF_REACH));
            let node = Node { set: part.set, symmetry, depth: part.depth };
            let found = self.search(node, part.bound.lower_bound, limit, share);
            let lower_bound = if Some(found) == past_any { OUT_OF_REACH } else { found };
            let bound = Bound { lower_bound, is_exact: found < limit };
            part.learn(bound, &self.codes, &self.transpositions);
        }
    }

    /// The fewest guesses that `node` can take, which are `lower_bound` or more, or `limit` if that is
    /// less. Once the work is cancelled it means nothing.
    fn search(&self, node: Node, lower_bound: u32, limit: u32, mut share: ProgressShare) -> u32 {
        if self.progress.is_cancelled() {
            return limit;
        }
        let candidates = self.lister.list(
            &self.codes,
            self.table.as_ref(),
            node.set,
            node.symmetry,
            limit,
            Order::BestFirst,
        );
        let best = AtomicU32::new(limit);
        let try_one = |(candidate, share): (&CandidateGuess, ProgressShare)| {
            let limit = best.load(Relaxed);
            if lower_bound.max(candidate.lower_bound) < limit && !self.progress.is_cancelled() {
                let total = self.play(node, candidate.guess, limit, share);
                if total < limit {
                    best.fetch_min(total, Relaxed);
                }
            }
        };
        match candidates.split_first() {
            Some((first, others)) if node.set.len() >= SHARED_SECRETS => {
                try_one((first, share.take(1, candidates.len().min(FIRST_GUESS_SHARE))));
                let shares = (1..=others.len()).rev().map(|left| share.take(1, left));
                others.iter().zip(shares).collect::<Vec<_>>().into_par_iter().for_each(try_one);
            }
            _ => candidates.iter().for_each(|candidate| try_one((candidate, share.take(0, 1)))),
        }
        best.into_inner()
    }
}

/// How much `step` raises the lower bound of `part`.
fn gain<'a>(part: &mut Part<'a>, step: impl FnOnce(&mut Part<'a>)) -> u32 {
    let before = part.bound.lower_bound;
    step(part);
    part.bound.lower_bound - before
}

/// The secrets of `set` by their parts, which have these `sizes` and each stay ascending.
fn sorted_into_parts(set: &[Row], sizes: [u16; MAX_PARTS], part_of_each: &[u8]) -> Vec<Row> {
    let (mut sorted, mut end) = (set.to_vec(), 0);
    let mut next = sizes.map(|size| {
        end += size;
        end - size
    });
    for (&secret, &part) in set.iter().zip(part_of_each) {
        let place = &mut next[usize::from(part)];
        sorted[usize::from(*place)] = secret;
        *place += 1;
    }
    sorted
}
