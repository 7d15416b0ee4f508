//! Weighs the arrangements of one multiset, a class of secrets at a time.
//!
//! The largest class goes first. The classes still to come count at their lower bounds, so most
//! arrangements are out before the second.

use std::hint::select_unpredictable;
use std::mem;
use std::ops::Range;

use crate::mastermind::solver::bit_code::{BitCode, WORD, ones};
use crate::mastermind::solver::kernel::jobs::WeighClass;
use crate::mastermind::solver::kernel::{Blocks, Costs, LANES};
use crate::mastermind::solver::lower_bounds::by_collisions::CollisionBound;
use crate::mastermind::solver::lower_bounds::filter::{ClassBounds, Filter};
use crate::mastermind::solver::multisets::classes::{ClassSizes, Classes};
use crate::mastermind::solver::multisets::list::{Arrangements, Multiset};
use crate::mastermind::solver::position::symmetry::Equivalence;
use crate::mastermind::solver::ranking::ranker::Ranker;
use crate::mastermind::solver::ranking::shortlist::Shortlist;

/// What a budget is charged for tallying a group of secrets,
const GROUP_UNITS: u64 = 30;
/// for filtering an arrangement,
const ORDER_UNITS: u64 = 10;
/// and for weighing a batch against a secret.
const BATCH_UNITS: u64 = 2;
/// Weighing a class takes as long as if it had this many more secrets.
const CLASS_OVERHEAD: usize = 16;

/// What sorts the secrets into classes.
#[derive(Clone, Debug)]
pub enum Sorter<'a> {
    /// Sorts them one by one.
    Few(Classes<'a>),
    /// Sorts them in groups, and thins out the arrangements too.
    Many(&'a Filter<'a>),
}

/// Tries one multiset after another against a set of secrets, in the same buffers.
#[derive(Clone, Debug)]
pub struct Weigher<'a> {
    ranker: Ranker<'a>,
    equivalence: Equivalence<'a>,
    /// Whether the secrets have had their turn as guesses.
    secrets_went_first: bool,
    sorter: Sorter<'a>,
    /// What thins out the arrangements, if the secrets are very few.
    collision_bound: Option<CollisionBound<'a>>,
    /// The class being weighed.
    blocks: Blocks,
    /// For each batch of arrangements, the rough cost of the classes weighed so far.
    costs: Vec<Costs>,
    /// The lanes of one batch that are in to the end.
    lanes: Vec<usize>,
}

/// What is known once every class is weighed.
#[derive(Clone, Copy)]
struct Finish<'a> {
    multiset: &'a Multiset,
    orders: &'a Arrangements,
    /// A bit for each batch in which some arrangement is still in.
    alive: u64,
    /// Whether these arrangements rank as guesses that can't be the secret.
    impossible: bool,
    /// The cost of the classes that are the same for every arrangement.
    rest: u64,
}

impl<'a> Weigher<'a> {
    /// Prepares for the secrets of `ranker`.
    pub fn new(
        ranker: Ranker<'a>,
        equivalence: Equivalence<'a>,
        sorter: Sorter<'a>,
        secrets_went_first: bool,
    ) -> Self {
        let (blocks, costs, lanes) = Default::default();
        let collision_bound = CollisionBound::new(ranker, equivalence.keeps_order());
        Self {
            ranker,
            equivalence,
            secrets_went_first,
            sorter,
            collision_bound,
            blocks,
            costs,
            lanes,
        }
    }

    /// Offers `list` each of these `orders` of `multiset` that could stay on it.
    #[inline(always)]
    pub fn try_orders(&mut self, multiset: &Multiset, orders: &Arrangements, list: &mut Shortlist) {
        let candidates = match &mut self.collision_bound {
            Some(lower_bound) => lower_bound.batches(multiset, orders, list),
            None => u64::MAX,
        };
        if candidates == 0 {
            return;
        }
        let filtered;
        let (orders, sizes, lower_bounds) = match &mut self.sorter {
            Sorter::Few(classes) => (orders, classes.sort(multiset), ClassBounds::default()),
            Sorter::Many(filter) => {
                if !(self.ranker.affords(filter.groups.len(), GROUP_UNITS)
                    && self.ranker.affords(orders.len, ORDER_UNITS))
                {
                    return;
                }
                let cost_limit = self.ranker.cost_limit(list, false, multiset.lowest);
                let Some(some) = filter.apply(multiset, orders, cost_limit) else { return };
                filtered = some;
                (&filtered.orders, filtered.sizes, filtered.lower_bounds)
            }
        };
        self.weigh(multiset, orders, candidates, sizes, lower_bounds, list);
    }

    /// Weighs the `candidates` among the batches of `orders` against classes that have these
    /// `sizes`, and cost `lower_bounds` or more.
    #[inline(always)]
    fn weigh(
        &mut self,
        multiset: &Multiset,
        orders: &Arrangements,
        candidates: u64,
        mut sizes: ClassSizes,
        mut lower_bounds: ClassBounds,
        list: &mut Shortlist,
    ) {
        let Ranker { kernel, scale, .. } = self.ranker;
        let (layout, measure, batches) = (kernel.layout, scale.measure, orders.batches.len());
        let impossible = self.secrets_went_first || sizes[layout.pegs] == 0;
        let cost_limit = self.ranker.cost_limit(list, impossible, multiset.lowest);
        let mut rest = 0;
        for ((curve, size), lower_bound) in measure.classes.iter().zip(sizes).zip(&mut lower_bounds)
        {
            *lower_bound = measure.at(curve, size).max(*lower_bound);
            rest = measure.join(rest, *lower_bound);
        }
        if self.costs.len() < batches {
            self.costs.resize(batches, Costs::ZERO);
        }
        let starters = match self.threshold_to_tie(list, impossible, rest) {
            Some(threshold) => orders.batches_below(multiset, layout.digits_of(threshold.places)),
            None => batches,
        };
        let (mut alive, mut is_first) =
            (candidates & u64::MAX.unbounded_shr((WORD - starters) as u32), true);
        while let Some((common, size)) = take_largest(&mut sizes) {
            rest = measure.without(rest, lower_bounds[common]);
            if !self
                .ranker
                .affords(size + CLASS_OVERHEAD, BATCH_UNITS * u64::from(alive.count_ones() + 1))
            {
                return;
            }
            match &self.sorter {
                Sorter::Few(classes) => classes.slice(kernel, common, multiset, &mut self.blocks),
                Sorter::Many(filter) => filter.groups.slice(common, multiset, &mut self.blocks),
            }
            alive = kernel.run(WeighClass {
                scale,
                arrangements: &orders.batches,
                len: orders.len,
                common,
                secrets: &self.blocks,
                alive,
                costs: &mut self.costs,
                is_first: mem::take(&mut is_first),
                gate: scale.gate(measure.limit_beside(cost_limit, rest)),
            });
            if alive == 0 {
                return;
            }
        }
        if is_first {
            self.costs.fill(Costs::ZERO);
        }
        self.offer_survivors(Finish { multiset, orders, alive, impossible, rest }, list);
    }

    /// The guess at the threshold, if those that cost `lower_bound` or more can only beat it by
    /// being lower.
    #[inline(always)]
    fn threshold_to_tie(
        &self,
        list: &Shortlist,
        impossible: bool,
        lower_bound: u64,
    ) -> Option<BitCode> {
        let threshold = list.threshold().guess;
        (self.equivalence.keeps_order()
            && lower_bound >= self.ranker.cost_limit(list, impossible, threshold))
        .then_some(threshold)
    }

    /// Offers the arrangements that are still in. The cheapest go first, so that few others need
    /// exact scoring.
    #[inline(always)]
    fn offer_survivors(&mut self, finish: Finish, list: &mut Shortlist) {
        Costs::close_after(&mut self.costs, finish.orders.len);
        let least_of = |batch| self.ranker.kernel.least(&self.costs[batch..=batch]);
        if let Some(least) = ones(finish.alive).map(least_of).min() {
            self.offer_within(least..least + 1, finish, list);
            self.offer_within(least + 1..u32::MAX, finish, list);
        }
    }

    /// Offers the arrangements whose rough costs lie in `range`, ascending.
    fn offer_within(&mut self, range: Range<u32>, finish: Finish, list: &mut Shortlist) {
        let Finish { multiset, orders, alive, impossible, rest } = finish;
        let (ranker, scale) = (self.ranker, self.ranker.scale);
        let gate_from = |list: &_, lowest| {
            let cost_limit =
                scale.measure.limit_beside(ranker.cost_limit(list, impossible, lowest), rest);
            scale.gate(cost_limit).min(range.end)
        };
        let mut gate = gate_from(list, multiset.lowest);
        for batch in ones(alive) {
            if gate <= range.start {
                return;
            }
            ranker.kernel.select(&self.costs[batch..=batch], range.start..gate, &mut self.lanes);
            for &lane in &self.lanes {
                let rough = self.costs[batch].0[lane];
                if rough >= gate {
                    continue;
                }
                let digits =
                    self.equivalence.renamed(orders.digits(multiset, batch * LANES + lane));
                let guess = ranker.kernel.layout.encode(&digits);
                ranker.consider(guess, scale.measure.join(scale.cost(rough), rest), list);
                // The later arrangements are higher codes, which can't win a tie that this can't.
                let lowest = if self.equivalence.keeps_order() { guess } else { multiset.lowest };
                gate = gate_from(list, lowest);
            }
        }
    }
}

/// Strikes out and gives the largest class whose cost depends on the arrangement, and its size.
/// A lone secret costs nothing, and those with no digit in common always stay together.
#[inline(always)]
fn take_largest(sizes: &mut ClassSizes) -> Option<(usize, usize)> {
    let (mut common, mut size) = (0, 1);
    for (rival, &rival_size) in sizes.iter().enumerate().skip(1) {
        (common, size) =
            select_unpredictable(rival_size > size, (rival, rival_size), (common, size));
    }
    sizes[common] = 0;
    (common > 0).then_some((common, size))
}
