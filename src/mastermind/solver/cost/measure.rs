//! What a split costs. Every strategy is a table from the size of a part to its cost.
//!
//! Each table is zero for sizes 0 and 1, and convex. So a split into single secrets costs nothing,
//! and no way of sharing secrets among some parts costs less than the even one.

use super::byte_table::ByteTable;
use super::logarithm::{FRACTION_BITS, Logarithms};
use crate::mastermind::solver::bit_code::{Layout, part};

/// The largest part whose cost is tabulated. Larger ones are rare enough to work out each time.
const LAST_TABULATED: usize = 1 << 14;

/// One guess, in the fixed point of [`Formula::Estimate`].
pub const ESTIMATED_GUESS: u64 = 1 << 20;
/// About the size of part from which the estimate grows with the logarithm.
const ESTIMATE_KNEE: usize = 10;
/// Where the logarithm starts, so that a part of two costs exactly one guess.
pub const ESTIMATE_BASE: usize = 2 + ESTIMATE_KNEE;
/// How much the estimate expects a guess to reveal.
pub const BITS_PER_GUESS: u64 = 3;

/// Up to this many secrets, [`Formula::WholeEntropy`] orders splits just as entropy does.
pub const WHOLE_ENTROPY_SECRETS: usize = 13;
/// Its units to a bit. In these, the logarithms of the small primes are all nearly whole.
const UNITS_PER_BIT: u64 = 53;

/// How a part's size becomes its cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Formula {
    /// n - 1, of the largest part alone.
    Largest,
    /// n - 1, which sums to the number of secrets less the number of parts.
    Parts,
    /// The number of pairs, which orders splits as the sum of squares does.
    Pairs,
    /// n log n, which falls as the entropy rises.
    Entropy,
    /// The same for a few secrets, in whole rough units, so that the vector code sees its ties.
    WholeEntropy,
    /// About how many guesses good play spends on the part, beyond one for each secret.
    Estimate,
    /// The fewest guesses that any play could spend on it, beyond one for each secret.
    LowerBound,
}

impl Formula {
    /// Whether it takes logarithms, so that a split costs less as its entropy rises.
    pub fn goes_by_entropy(self) -> bool {
        matches!(self, Self::Entropy | Self::WholeEntropy | Self::Estimate)
    }
}

/// The least cost of sharing each number of secrets among some parts.
#[derive(Debug)]
pub struct Curve {
    /// How many parts share the secrets.
    ways: usize,
    /// How many of the secrets go elsewhere, at no cost.
    spared: usize,
    /// The costs of the smaller numbers.
    table: Vec<u64>,
    /// The costs up to 255 in rough units, for the vector code.
    pub rough: ByteTable,
}

/// A formula made ready for one size of game.
#[derive(Debug)]
pub struct Measure {
    pub formula: Formula,
    /// The most parts, the winning one aside, that a guess can make.
    branches: usize,
    logs: Logarithms,
    /// A rough unit is two to this power. In such units 255 secrets cost under 2^16.
    pub rough_shift: u32,
    /// What it costs that a guess can't win at once.
    pub penalty: u64,
    /// The cost of one part.
    pub part: Curve,
    /// For each number of digits in common with a guess, the least that such secrets can cost.
    pub classes: Vec<Curve>,
}

impl Measure {
    /// Tabulates `formula` for a game of this layout.
    pub fn new(formula: Formula, layout: Layout) -> Self {
        let most = if formula == Formula::WholeEntropy { 0 } else { layout.codes() };
        let last = most.clamp(ByteTable::LAST, LAST_TABULATED);
        let (rough_shift, penalty) = match formula {
            Formula::Largest | Formula::Parts | Formula::Pairs | Formula::WholeEntropy => (0, 0),
            Formula::Entropy => (FRACTION_BITS - 5, 0),
            Formula::Estimate => (ESTIMATED_GUESS.ilog2() - 5, ESTIMATED_GUESS),
            Formula::LowerBound => (0, 1),
        };
        let mut measure = Self {
            formula,
            // All pegs but one exact and the last one partial is the feedback that never comes.
            branches: (layout.winning_part() - 1 - part(layout.fewest_common.into(), 0)).max(1),
            logs: Logarithms::up_to(if formula.goes_by_entropy() { last } else { 0 }),
            rough_shift,
            penalty,
            part: Curve { ways: 1, spared: 0, table: Vec::new(), rough: ByteTable::default() },
            classes: Vec::new(),
        };
        measure.part = measure.curve(1, 0, last);
        // Secrets with `common` matches have from 0 to `common` exact ones. Of those with every
        // digit in common, one may be the guess, and none has just one peg out of place.
        let shares = (0..layout.pegs).map(|common| (common + 1, 0));
        let shares = shares.chain([((layout.pegs - 1).max(1), 1)]);
        measure.classes =
            shares.map(|(ways, spared)| measure.curve(ways, spared, last.min(4096))).collect();
        measure
    }

    /// Tabulates a curve up to `last` secrets.
    fn curve(&self, ways: usize, spared: usize, last: usize) -> Curve {
        let mut curve = Curve { ways, spared, table: Vec::new(), rough: ByteTable::default() };
        curve.table = (0..=last).map(|secrets| self.work_out(&curve, secrets)).collect();
        curve.rough = ByteTable::new(|secrets| curve.table[secrets] >> self.rough_shift);
        curve
    }

    /// Whether a split costs what its worst part does, and not the sum over its parts.
    pub fn takes_largest(&self) -> bool {
        self.formula == Formula::Largest
    }

    /// The cost of two lots of parts together.
    #[inline(always)]
    pub fn join(&self, a: u64, b: u64) -> u64 {
        if self.takes_largest() { a.max(b) } else { a + b }
    }

    /// What is left of the lower bound `all` once the parts that counted at `lower_bound` are taken
    /// out.
    pub fn without(&self, all: u64, lower_bound: u64) -> u64 {
        if self.takes_largest() { all } else { all - lower_bound }
    }

    /// The least cost that reaches `cost_limit` when it is joined with `rest`.
    pub fn limit_beside(&self, cost_limit: u64, rest: u64) -> u64 {
        if self.takes_largest() && rest < cost_limit {
            cost_limit
        } else {
            cost_limit.saturating_sub(rest)
        }
    }

    /// The value of `curve` for this many secrets.
    #[inline(always)]
    pub fn at(&self, curve: &Curve, secrets: usize) -> u64 {
        curve.table.get(secrets).copied().unwrap_or_else(|| self.work_out(curve, secrets))
    }

    /// Joins to each of `costs` the value of `curve` at its entry of `sizes`.
    #[inline(always)]
    pub fn join_each(&self, costs: &mut [u64], curve: &Curve, sizes: &[u32]) {
        let (pairs, table) = (costs.iter_mut().zip(sizes), curve.table.as_slice());
        let at = |size: u32| {
            table.get(size as usize).copied().unwrap_or_else(|| self.work_out(curve, size as usize))
        };
        match self.takes_largest() {
            true => pairs.for_each(|(cost, &size)| *cost = at(size).max(*cost)),
            false => pairs.for_each(|(cost, &size)| *cost += at(size)),
        }
    }

    /// The cost of one part of this size.
    #[inline(always)]
    pub fn of_part(&self, size: usize) -> u64 {
        self.at(&self.part, size)
    }

    /// A cost that is out of reach for a split of `secrets` that takes under `crowd` guesses more
    /// than a perfect one. Only an estimate of guesses says anything about that.
    pub fn cutoff(&self, crowd: usize, secrets: usize) -> u64 {
        let applies = self.formula == Formula::Estimate && crowd < secrets;
        if applies { self.of_part(crowd) + 1 } else { u64::MAX }
    }

    /// The most secrets that so many `guesses` can find: one with the first, and as many as it has
    /// other parts with each of those after it.
    pub fn most_secrets(&self, guesses: usize) -> usize {
        (0..guesses).fold(0, |later, _| self.branches.saturating_mul(later).saturating_add(1))
    }

    /// The cost of a split into parts of these sizes, without the penalty.
    pub fn of_split(&self, sizes: &[u32]) -> u64 {
        sizes.iter().fold(0, |cost, &size| self.join(cost, self.of_part(size as usize)))
    }

    /// The same for a large game, where the entropy of some millions of secrets passes 64 bits.
    pub fn of_large_split(&self, sizes: &[u32]) -> u128 {
        if self.formula != Formula::Entropy {
            return self.of_split(sizes).into();
        }
        sizes.iter().map(|&size| u128::from(size) * u128::from(self.logs.of(size as usize))).sum()
    }

    /// The value of `curve` without its table: the cost of the most even shares.
    #[cold]
    fn work_out(&self, curve: &Curve, secrets: usize) -> u64 {
        if curve.ways == 1 && curve.spared == 0 {
            return self.apply_formula(secrets);
        }
        let secrets = secrets.saturating_sub(curve.spared);
        let (share, larger) = (secrets / curve.ways, secrets % curve.ways);
        let cost = |size| self.of_part(size);
        if self.takes_largest() {
            return cost(secrets.div_ceil(curve.ways));
        }
        cost(share) * (curve.ways - larger) as u64 + cost(share + 1) * larger as u64
    }

    /// The formula for one part of this size.
    fn apply_formula(&self, size: usize) -> u64 {
        let n = size as u64;
        match self.formula {
            _ if size <= 1 => 0,
            Formula::Largest | Formula::Parts => n - 1,
            Formula::Pairs => n * (n - 1) / 2,
            Formula::Entropy => n * self.logs.of(size),
            Formula::WholeEntropy => {
                let half = 1 << (FRACTION_BITS - 1);
                n * ((self.logs.of(size) * UNITS_PER_BIT + half) >> FRACTION_BITS)
            }
            Formula::Estimate => self.estimate(size),
            Formula::LowerBound => self.lower_bound(size),
        }
    }

    /// At best one secret falls to the first guess, `branches` to the second, and so on.
    fn lower_bound(&self, size: usize) -> u64 {
        let (mut left, mut found, mut guesses) = (size, 1, 0);
        while left > found {
            left -= found;
            guesses += left as u64;
            found *= self.branches;
        }
        guesses
    }

    /// A fit to the totals of real play: two guesses a secret while the part is small, and one
    /// more each time that it grows eightfold.
    fn estimate(&self, size: usize) -> u64 {
        let n = size as u64;
        let doublings = self.logs.of(size + ESTIMATE_KNEE) - self.logs.of(ESTIMATE_BASE);
        let extra = (n * doublings / BITS_PER_GUESS) >> (FRACTION_BITS - ESTIMATED_GUESS.ilog2());
        (n - 1) * ESTIMATED_GUESS + extra
    }
}
