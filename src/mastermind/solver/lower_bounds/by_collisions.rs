//! Spares a small set of secrets nearly every multiset, by counting collisions instead of weighing.
//!
//! A *collision* is a secret that shares its part with an earlier one. Costs are convex, so each
//! collision adds at least the cost of a part of two. Among few secrets the best guesses make
//! hardly any larger part, and that lower bound is nearly their cost.

use crate::mastermind::solver::bit_code::{BitCode, Digits};
use crate::mastermind::solver::kernel::LANES;
use crate::mastermind::solver::kernel::collisions::{
    CountCollisions, Found, MAX_COLLISIONS, MAX_SECRETS, NO_DIGIT,
};
use crate::mastermind::solver::multisets::list::{Arrangements, Multiset};
use crate::mastermind::solver::ranking::ranker::Ranker;
use crate::mastermind::solver::ranking::shortlist::{Rank, Shortlist};

/// How many pairs of secrets that differ little are looked at.
const CLOSE_PAIRS: usize = 32;
/// Two secrets differ little if the pegs where they do hold no more than this many digits.
const CLOSE_DIGITS: u32 = 5;

/// Rules out arrangements for a few secrets, which have had their turn as guesses.
#[derive(Clone, Debug)]
pub struct CollisionBound<'a> {
    ranker: Ranker<'a>,
    /// The copies and the digits of each secret.
    secrets: Vec<(u64, Digits)>,
    /// For some pairs of secrets, a bit for each digit on the pegs where the two differ. A guess with
    /// none of those digits can't tell them apart. Spare entries have every bit.
    close_pairs: [u16; CLOSE_PAIRS],
    /// Whether an arrangement is offered as it is, and not renamed to a lower code.
    keeps_order: bool,
    /// What the allowances were worked out for.
    threshold: Option<Rank>,
    /// The digits of the guess at the threshold, as a number that compares as they do.
    threshold_code: u64,
    /// How many collisions put a guess out if it is below the threshold's code, and if it isn't.
    limits: [usize; 2],
    /// What the last count found.
    found: Vec<Found>,
}

impl<'a> CollisionBound<'a> {
    /// Prepares for the secrets of `ranker`, if that pays. A scan with a budget does without, so
    /// that where it runs out doesn't depend on this shortcut.
    pub fn new(ranker: Ranker<'a>, keeps_order: bool) -> Option<Self> {
        if ranker.budget.is_some() || ranker.secrets.len() > MAX_SECRETS {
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
            close_pairs: close_pairs(&secrets),
            secrets,
            keeps_order,
            threshold: None,
            threshold_code: 0,
            limits: [0; 2],
            found: Vec::new(),
        })
    }

    /// A bit for each batch of `orders` of `multiset` that may hold a guess for `list`.
    #[inline(always)]
    pub fn batches(&mut self, multiset: &Multiset, orders: &Arrangements, list: &Shortlist) -> u64 {
        if self.threshold != Some(list.threshold()) {
            self.follow(list);
        }
        if self.limits[0] > MAX_COLLISIONS + 1 {
            return u64::MAX;
        }
        if self.is_blind(multiset, list.threshold().guess) {
            return 0;
        }
        let Self { ranker, ref secrets, threshold_code: threshold, limits, ref mut found, .. } =
            *self;
        let (digits, slots, copies) = (multiset.digits, &multiset.slots, multiset.lowest.copies);
        let slices = orders.bit_slices();
        ranker.kernel.run(CountCollisions {
            slices,
            copies,
            digits,
            slots,
            secrets,
            threshold,
            limits,
            found,
        });
        let is_low = |index| u64::from_be_bytes(orders.digits(multiset, index)) < threshold;
        let mut alive = 0;
        for &Found { first, within, sure } in &*found {
            for (batch, (within, sure)) in (first..).zip(within.into_iter().zip(sure)) {
                let lowest = batch * LANES + within.trailing_zeros() as usize;
                alive |= u64::from(within != 0 && (sure != 0 || is_low(lowest))) << batch;
            }
        }
        alive
    }

    /// Whether `multiset` lacks the digits to tell so many pairs apart that no arrangement has a chance.
    #[inline(always)]
    fn is_blind(&self, multiset: &Multiset, threshold: BitCode) -> bool {
        let pairs = self
            .close_pairs
            .iter()
            .map(|pair| u16::from(pair & multiset.digit_set == 0))
            .sum::<u16>();
        let is_low = multiset.lowest.places < threshold.places;
        let limit = self.limits[usize::from(!is_low)];
        // One collision fewer than the limit puts at most this many pairs together, all in one part.
        usize::from(pairs) > limit * limit.saturating_sub(1) / 2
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

/// For the first pairs of `secrets` that differ little, the digits on the pegs where they do.
fn close_pairs(secrets: &[(u64, Digits)]) -> [u16; CLOSE_PAIRS] {
    // With sixteen bits to a peg and a bit for its digit, the pegs of a pair are compared at once.
    let mut codes = [0; MAX_SECRETS];
    for (code, (_, digits)) in codes.iter_mut().zip(secrets) {
        *code = digits
            .iter()
            .fold(0_u128, |code, digit| code << u16::BITS | u128::from(1_u16 << digit));
    }
    let pairs =
        (0..secrets.len()).flat_map(|last| (0..last).map(move |first| codes[first] ^ codes[last]));
    let differences =
        pairs.map(|pegs| [64, 32, 16].iter().fold(pegs, |pegs, half| pegs | pegs >> half) as u16);
    let mut close = differences.filter(|digits| digits.count_ones() <= CLOSE_DIGITS);
    std::array::from_fn(|_| close.next().unwrap_or(u16::MAX))
}
