//! Spares a small set of secrets nearly every multiset, by counting collisions instead of weighing.
//!
//! A *collision* is a secret that shares its part with an earlier one. Costs are convex, so each
//! collision adds at least the cost of a part of two. Among few secrets the best guesses make
//! hardly any larger part, and that lower bound is nearly their cost.

use crate::mastermind::solver::bit_code::{BitCode, Digits};
use crate::mastermind::solver::kernel::LANES;
use crate::mastermind::solver::kernel::collisions::{
    CountCollisions, MAX_COLLISIONS, NO_DIGIT, SLICED_BATCHES,
};
use crate::mastermind::solver::multisets::list::{Arrangements, Multiset};
use crate::mastermind::solver::ranking::ranker::Ranker;
use crate::mastermind::solver::ranking::shortlist::{Rank, Shortlist};

/// Up to this many secrets, counting collisions saves more than it takes.
const COUNTED_SECRETS: usize = 24;

/// Rules out arrangements for a few secrets, which have had their turn as guesses.
#[derive(Clone, Debug)]
pub struct CollisionBound<'a> {
    ranker: Ranker<'a>,
    /// The copies and the digits of each secret.
    secrets: Vec<(u64, Digits)>,
    /// Whether an arrangement is offered as it is, and not renamed to a lower code.
    keeps_order: bool,
    /// What the allowances were worked out for.
    threshold: Option<Rank>,
    /// The digits of the guess at the threshold, as a number that compares as they do.
    threshold_code: u64,
    /// How many collisions put a guess out if it is below the threshold's code, and if it isn't.
    limits: [usize; 2],
}

impl<'a> CollisionBound<'a> {
    /// Prepares for the secrets of `ranker`, if that pays. A scan with a budget does without, so
    /// that where it runs out doesn't depend on this shortcut.
    pub fn new(ranker: Ranker<'a>, keeps_order: bool) -> Option<Self> {
        if ranker.budget.is_some() || ranker.secrets.len() > COUNTED_SECRETS {
            return None;
        }
        let describe =
            |secret: &BitCode| (secret.copies, ranker.kernel.layout.digits_of(secret.places));
        let mut secrets: Vec<_> = ranker.secrets.iter().map(describe).collect();
        // A peg on which all agree tells none apart, and would only raise their exact matches.
        for (peg, digit) in secrets[0].1.into_iter().enumerate() {
            if secrets.iter().all(|(_, digits)| digits[peg] == digit) {
                secrets.iter_mut().for_each(|(_, digits)| digits[peg] = NO_DIGIT);
            }
        }
        Some(Self {
            ranker,
            secrets,
            keeps_order,
            threshold: None,
            threshold_code: 0,
            limits: [0; 2],
        })
    }

    /// A bit for each batch of `orders` of `multiset` that may hold a guess for `list`.
    #[inline(always)]
    pub fn batches(&mut self, multiset: &Multiset, orders: &Arrangements, list: &Shortlist) -> u64 {
        if self.threshold != Some(list.threshold()) {
            self.follow(list);
        }
        let ([low_limit, high_limit], mut alive) = (self.limits, 0);
        if low_limit > MAX_COLLISIONS + 1 {
            return u64::MAX;
        }
        let is_low =
            |index| u64::from_be_bytes(orders.digits(multiset, index)) < self.threshold_code;
        for (first, slices) in (0..).step_by(SLICED_BATCHES).zip(orders.bit_slices()) {
            let limit = if is_low(first * LANES) { low_limit } else { high_limit };
            let Some(most) = limit.checked_sub(1) else { break };
            let (copies, slots, secrets) = (multiset.lowest.copies, &multiset.slots, &self.secrets);
            let [within, under] =
                self.ranker.kernel.run(CountCollisions { slices, copies, slots, secrets, most });
            for (batch, (within, under)) in (first..).zip(within.into_iter().zip(under)) {
                let lowest = batch * LANES + within.trailing_zeros() as usize;
                if within != 0 && (under != 0 || limit == high_limit || is_low(lowest)) {
                    alive |= 1 << batch;
                }
            }
        }
        alive
    }

    /// Works out how many collisions keep a guess off `list`.
    fn follow(&mut self, list: &Shortlist) {
        let (threshold, measure) = (list.threshold(), self.ranker.scale.measure);
        let limit = |lowest| match self.ranker.cost_limit(list, true, lowest) {
            // Where only the largest part counts, further collisions may be free.
            2.. if measure.takes_largest() => usize::MAX,
            cost_limit => {
                usize::try_from(cost_limit.div_ceil(measure.of_part(2))).unwrap_or(usize::MAX)
            }
        };
        let high = if self.keeps_order { threshold.guess } else { BitCode::default() };
        self.limits = [limit(BitCode::default()), limit(high)];
        self.threshold_code =
            u64::from_be_bytes(self.ranker.kernel.layout.digits_of(threshold.guess.places));
        self.threshold = Some(threshold);
    }
}
