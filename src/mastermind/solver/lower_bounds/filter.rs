//! Spares a large set of secrets most arrangements of a multiset, without visiting a secret.
//!
//! The exact matches of a whole class are a sum over the pegs: how many of its secrets hold the
//! guess's digit there. From that, each arrangement gets a [`MeanBound`]. That takes the mean as
//! a *level*: a byte that runs from no exact matches to enough for an even split. Its
//! [`Shortfalls`] spare most arrangements even that, and where it can, a [`PairBound`] bounds the
//! few that are left more tightly.

use fearless_simd::{dispatch, prelude::*, u16x8};
use rustc_hash::FxHashSet;

use super::by_line::Shortfalls;
use super::by_mean::{FineLevels, MeanBound, MeanBounds, Steps, fine_levels_per_match};
use super::by_pairs::PairBound;
use crate::mastermind::solver::bit_code::{Digits, MAX_PEGS, ones};
use crate::mastermind::solver::cost::measure::Measure;
use crate::mastermind::solver::kernel::{Kernel, LANES};
use crate::mastermind::solver::multisets::classes::ClassSizes;
use crate::mastermind::solver::multisets::groups::{ClassTallies, Groups, mark};
use crate::mastermind::solver::multisets::list::{Arrangements, Multiset};
use crate::mastermind::solver::position::symmetry::Equivalence;
use crate::mastermind::solver::ranking::ranker::Ranker;
use crate::support::parallel::join;

/// How often the range is halved in the search for where to draw a line. Any line is a lower bound.
const CROSSING_HALVINGS: u32 = 5;

/// For each number of digits in common, a lower bound on the cost of that class.
pub type ClassBounds = [u64; MAX_PEGS + 1];

/// What is left of a multiset's arrangements after filtering.
pub struct Filtered {
    pub orders: Arrangements,
    pub sizes: ClassSizes,
    /// Lower bounds that hold for all of `orders`.
    pub lower_bounds: ClassBounds,
}

/// Thins out arrangements for one set of secrets.
#[derive(Debug)]
pub struct Filter<'a> {
    kernel: Kernel,
    measure: &'a Measure,
    mean_bounds: &'a MeanBounds,
    pair_bound: Option<PairBound<'a>>,
    equivalence: Equivalence<'a>,
    pub groups: Groups,
}

impl<'a> Filter<'a> {
    /// Groups the secrets of `ranker`, and meanwhile makes any `pair_bound`.
    pub fn new(
        ranker: Ranker<'a>,
        mean_bounds: &'a MeanBounds,
        pair_bound: &(dyn Fn() -> Option<PairBound<'a>> + Sync),
        equivalence: Equivalence<'a>,
    ) -> Self {
        let group = || Groups::new(ranker.kernel, ranker.secrets);
        let (groups, pair_bound) = match ranker.is_worth_sharing() {
            true => join(group, pair_bound),
            false => (group(), pair_bound()),
        };
        Self {
            kernel: ranker.kernel,
            measure: ranker.scale.measure,
            mean_bounds,
            pair_bound,
            equivalence,
            groups,
        }
    }

    /// Those of `orders` that may cost less than `cost_limit` and aren't like a lower guess, if any.
    /// Inlined, it would slow the weighing of the small sets, which are far more.
    #[inline(never)]
    pub fn apply(
        &self,
        multiset: &Multiset,
        orders: &Arrangements,
        cost_limit: u64,
    ) -> Option<Filtered> {
        dispatch!(self.kernel.level, simd => self.survivors(simd, multiset, orders, cost_limit))
    }

    /// Does the work of [`Self::apply`].
    #[inline(always)]
    fn survivors<S: Simd>(
        &self,
        simd: S,
        multiset: &Multiset,
        orders: &Arrangements,
        cost_limit: u64,
    ) -> Option<Filtered> {
        let (pegs, (sizes, tallies)) = (self.kernel.layout.pegs, self.groups.tally(multiset));
        let classes = (1..=pegs).filter(|&common| sizes[common] > 1);
        let by_mean: Vec<_> =
            classes.map(|common| self.mean_bounds.lower_bound(common, sizes[common])).collect();
        let cost_limit =
            self.measure.limit_beside(cost_limit, self.measure.of_part(sizes[0])) as f64;
        let steps = &self.steps(multiset, &sizes, &tallies);
        let shortfalls = self.shortfalls(&by_mean, &peak(simd, steps), steps, cost_limit)?;
        let (mut kept, mut highest) = (Arrangements::default(), u16x8::splat(simd, 0));
        let mut seen = FxHashSet::default();
        for (first, batch) in (0..).step_by(LANES).zip(&orders.batches) {
            let real = u64::MAX >> (first + LANES).saturating_sub(orders.len);
            for lane in ones(shortfalls.candidates(simd, batch) & real) {
                let slots = orders.slots(first + lane);
                let (levels, digits) = (&levels(simd, slots, steps), multiset.arranged(slots));
                if self.rules_out(&by_mean, levels, digits, cost_limit) {
                    continue;
                }
                // Swapping fresh digits turns one arrangement into another with the same renaming.
                let guess = self.equivalence.renamed(digits);
                if self.equivalence.is_lowest(&guess[..pegs])
                    && (self.equivalence.keeps_order() || seen.insert(guess))
                {
                    kept.push(slots);
                    highest = highest.max(u16x8::from_slice(simd, levels));
                }
            }
        }
        let mut lower_bounds = ClassBounds::default();
        by_mean
            .iter()
            .for_each(|class| lower_bounds[class.common] = class.at(&highest.into()) as u64);
        (kept.len > 0).then_some(Filtered { orders: kept, sizes, lower_bounds })
    }

    /// A line under the cost of `classes`, unless they reach `cost_limit` even at their `peak`.
    #[inline(always)]
    fn shortfalls(
        &self,
        mut classes: &[MeanBound],
        peak: &FineLevels,
        steps: &Steps,
        cost_limit: f64,
    ) -> Option<Shortfalls> {
        if self.lower_bound(classes, peak) >= cost_limit {
            return None;
        }
        // Where the classes' costs don't add up, only one of them can have a line.
        if self.measure.takes_largest() {
            classes = classes.chunks(1).max_by_key(|class| class[0].at(peak) as u64).unwrap_or(&[]);
        }
        Shortfalls::new(classes, &self.crossing(classes, peak, cost_limit), steps, cost_limit)
    }

    /// About the levels, on the way up to `peak`, at which `classes` fall below `cost_limit`. A line
    /// that is drawn there lets the fewest guesses through.
    #[inline(always)]
    fn crossing(&self, classes: &[MeanBound], peak: &FineLevels, cost_limit: f64) -> FineLevels {
        let mut levels = FineLevels::default();
        for halvings in 1..=CROSSING_HALVINGS {
            let higher = std::array::from_fn(|class| levels[class] + (peak[class] >> halvings));
            if self.lower_bound(classes, &higher) >= cost_limit {
                levels = higher;
            }
        }
        levels
    }

    /// Whether `classes` must cost `cost_limit` or more, when `guess` puts them at these `levels`.
    #[inline(always)]
    fn rules_out(
        &self,
        classes: &[MeanBound],
        levels: &FineLevels,
        guess: Digits,
        cost_limit: f64,
    ) -> bool {
        // The line has stopped most of the guesses that the mean rules out, so the pairs go first.
        matches!(&self.pair_bound, Some(pairs) if pairs.lower_bound(classes, levels, guess) >= cost_limit)
            || self.lower_bound(classes, levels) >= cost_limit
    }

    /// A lower bound on the cost of these `classes` together, at these `levels`.
    #[inline(always)]
    fn lower_bound(&self, classes: &[MeanBound], levels: &FineLevels) -> f64 {
        let lower_bounds = classes.iter().map(|class| class.at(levels));
        if self.measure.takes_largest() {
            lower_bounds.fold(0.0, f64::max)
        } else {
            lower_bounds.sum()
        }
    }

    /// What each digit of `multiset` adds to the levels on each peg, rounded up.
    #[inline(always)]
    fn steps(&self, multiset: &Multiset, sizes: &ClassSizes, tallies: &ClassTallies) -> Steps {
        let (layout, mut steps) = (self.kernel.layout, Steps::default());
        for common in (1..=layout.pegs).filter(|&common| sizes[common] > 1) {
            let per_secret = fine_levels_per_match(common) / sizes[common] as f64;
            for (peg, steps) in steps[..layout.pegs].iter_mut().enumerate() {
                let slots = steps[..multiset.distinct()].iter_mut().zip(multiset.digits);
                for (slot, (step, digit)) in slots.enumerate() {
                    let holders = tallies[common][mark(layout, peg, slot, digit)];
                    step[common - 1] = (f64::from(holders) * per_secret) as u16 + 1;
                }
            }
        }
        steps
    }
}

/// The levels of the arrangement that has these `slots`.
#[inline(always)]
fn levels<S: Simd>(simd: S, slots: Digits, steps: &Steps) -> FineLevels {
    let mut sum = u16x8::splat(simd, 0);
    for peg in 0..MAX_PEGS {
        sum += u16x8::from_slice(simd, &steps[peg][usize::from(slots[peg]) % MAX_PEGS]);
    }
    sum.into()
}

/// The level of each class if every peg held the digit that suits that class best.
#[inline(always)]
fn peak<S: Simd>(simd: S, steps: &Steps) -> FineLevels {
    let mut peak = u16x8::splat(simd, 0);
    for steps in steps {
        let mut best = u16x8::splat(simd, 0);
        for step in steps {
            best = best.max(u16x8::from_slice(simd, step));
        }
        peak = peak.saturating_add(best);
    }
    peak.into()
}
