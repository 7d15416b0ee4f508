//! The least that a class of secrets can cost, given its mean number of exact matches.
//!
//! A class splits evenly only if half its matches are exact, and most guesses place far fewer.
//! The secrets then crowd into the parts with few exact matches, by an amount that has a closed
//! form. These lower bounds only ever rule guesses out, so floating point can't change a result.

use crate::mastermind::solver::bit_code::MAX_PEGS;
use crate::mastermind::solver::cost::logarithm::FRACTION_BITS;
use crate::mastermind::solver::cost::measure::{
    BITS_PER_GUESS, ESTIMATE_BASE, ESTIMATED_GUESS, Formula,
};

/// The number of steps from no exact matches to half of all matches, where the split can be even.
pub const LEVELS: usize = 255;
/// How many fine levels make a level. Twice the highest level, which is all matches exact, then
/// fits 16 bits with room for rounding.
const FINE: u16 = 128;
/// Takes a lower bound down by far more than any rounding can have put it up.
const SAFETY: f64 = 1.0 - 1e-7;
/// Does the same near zero, where a share of the lower bound is too little.
const MARGIN: f64 = 0.01;
/// How often the range is halved in the search for a ratio. Any ratio gives a true lower bound.
const HALVINGS: usize = 10;
/// How many levels share a line.
const LINE_LEVELS: usize = 8;

/// The fine level of each class from 1 up.
pub type FineLevels = [u16; MAX_PEGS];
/// For each peg and each distinct digit of a multiset there, what it adds to the levels.
pub type Steps = [[FineLevels; MAX_PEGS]; MAX_PEGS];
/// How uneven a split must be at each level, in the terms of one formula.
type Unevenness = [f64; LEVELS + 1];
/// For each [`LINE_LEVELS`] levels, a line that comes close there.
type Lines = [Line; (LEVELS + 1) / LINE_LEVELS];

/// A straight line over the fine levels.
#[derive(Clone, Copy, Debug)]
pub struct Line {
    /// Its height at no exact matches.
    pub start: f64,
    /// How far it falls with each fine level.
    pub fall: f64,
}

impl Line {
    /// The highest line under `curve` that falls as it does from the level `first` on.
    fn under(curve: &Unevenness, first: usize) -> Self {
        let last = first + LINE_LEVELS - 1;
        let fall = ((curve[first] - curve[last]) / (last - first) as f64).max(0.0);
        // A level stands for all the fine levels down to the one before.
        let starts = (-1..).zip(curve).map(|(before, height)| height + fall * f64::from(before));
        Self { start: starts.fold(f64::MAX, f64::min), fall: fall / f64::from(FINE) }
    }
}

/// For one formula, the unevenness of each class.
#[derive(Debug)]
pub struct MeanBounds {
    formula: Formula,
    classes: Vec<Unevenness>,
    /// For each class, lines under its unevenness.
    lines: Vec<Lines>,
}

/// The lower bound on the cost of one class, as a function of its level.
#[derive(Clone, Copy, Debug)]
pub struct MeanBound<'a> {
    /// How many digits the class has in common with the guess.
    pub common: usize,
    secrets: f64,
    base: f64,
    weight: f64,
    unevenness: &'a Unevenness,
    lines: &'a Lines,
}

impl MeanBounds {
    /// Tabulates the classes of a game with this many pegs.
    pub fn new(formula: Formula, pegs: usize) -> Self {
        let unevenness = match formula {
            Formula::Largest => least_largest_share,
            Formula::Pairs => least_sum_of_squares,
            Formula::Entropy | Formula::Estimate => |common, mean| -most_entropy(common, mean),
            Formula::Parts | Formula::WholeEntropy | Formula::LowerBound => |_, _| 0.0,
        };
        let class = |common| {
            std::array::from_fn(|level| unevenness(common, level as f64 / levels_per_match(common)))
        };
        let classes: Vec<_> = (0..=pegs).map(class).collect();
        let lines = |curve| std::array::from_fn(|line| Line::under(curve, line * LINE_LEVELS));
        Self { formula, lines: classes.iter().map(lines).collect(), classes }
    }

    /// The lower bound for this many `secrets` that have `common` digits in common with the guess.
    pub fn lower_bound(&self, common: usize, secrets: usize) -> MeanBound<'_> {
        let n = secrets as f64;
        // Each formula is written in the parts' shares of `n`. The estimate is first lowered, by
        // leaving its knee out of the logarithm.
        let (base, weight, unit) = match self.formula {
            Formula::Largest => (-1.0, n, 1),
            Formula::Pairs => (-n / 2.0, n * n / 2.0, 1),
            Formula::Entropy => (n * n.max(1.0).log2(), n, 1 << FRACTION_BITS),
            Formula::Estimate => {
                let weight = n / BITS_PER_GUESS as f64;
                let doublings = (n.max(1.0) / ESTIMATE_BASE as f64).log2();
                (n - (common + 1) as f64 + weight * doublings, weight, ESTIMATED_GUESS)
            }
            Formula::Parts | Formula::WholeEntropy | Formula::LowerBound => (0.0, 0.0, 1),
        };
        let unit = unit as f64;
        let (base, weight) = ((base - MARGIN) * unit * SAFETY, weight * unit * SAFETY);
        let (unevenness, lines) = (&self.classes[common], &self.lines[common]);
        MeanBound { common, secrets: n, base, weight, unevenness, lines }
    }
}

impl MeanBound<'_> {
    /// The lower bound if the mean number of exact matches is at most this class's among `levels`.
    #[inline(always)]
    pub fn at(&self, levels: &FineLevels) -> f64 {
        let lower_bound = self.with(self.unevenness[self.level(levels)]);
        if lower_bound > 0.0 { lower_bound } else { 0.0 }
    }

    /// A line that is never above the lower bound, and comes close to it at `levels`.
    #[inline(always)]
    pub fn line(&self, levels: &FineLevels) -> Line {
        let Line { start, fall } = self.lines[self.level(levels) / LINE_LEVELS];
        Line { start: self.with(start), fall: self.weight * fall }
    }

    /// The lower bound if the split has at least this unevenness. It may be below zero.
    #[inline(always)]
    pub fn with(&self, unevenness: f64) -> f64 {
        self.base + self.weight * unevenness
    }

    /// This class's level among `levels`, rounded up.
    #[inline(always)]
    pub fn level(&self, levels: &FineLevels) -> usize {
        usize::from(levels[(self.common - 1) % MAX_PEGS]).div_ceil(FINE.into()).min(LEVELS)
    }

    /// What a unit of unevenness costs for each secret.
    pub fn weight_per_secret(&self) -> f64 {
        self.weight / self.secrets
    }
}

/// How many levels a mean of one exact match is, in the class with `common` matches.
pub fn levels_per_match(common: usize) -> f64 {
    2.0 * LEVELS as f64 / common.max(1) as f64
}

/// The same in fine levels.
pub fn fine_levels_per_match(common: usize) -> f64 {
    levels_per_match(common) * f64::from(FINE)
}

/// The least share of the largest part, when the parts from 0 to `common` have this `mean`.
///
/// If no share is over p, the secrets fall short of `k` exact matches by at most p (1 + ... + k)
/// on average, and they do fall short by `k - mean`.
fn least_largest_share(common: usize, mean: f64) -> f64 {
    let shares = (1..=common).map(|k| 2.0 * (k as f64 - mean) / (k * (k + 1)) as f64);
    shares.fold(1.0 / (common + 1) as f64, f64::max)
}

/// The least sum of squared shares. They fall in a straight line, to nothing after part `last`.
fn least_sum_of_squares(common: usize, mean: f64) -> f64 {
    if common == 0 {
        return 1.0;
    }
    let last = (3.0 * mean + 1.0).floor().min(common as f64);
    1.0 / (last + 1.0) + 12.0 * (last / 2.0 - mean).powi(2) / (last * (last + 1.0) * (last + 2.0))
}

/// At least the greatest entropy, in bits. The shares then fall by a fixed ratio, and by Gibbs'
/// inequality the cross-entropy with any such shares is no less.
fn most_entropy(common: usize, mean: f64) -> f64 {
    let moments = |ratio: f64| {
        let add = |(sum, moment), exact| (sum * ratio + 1.0, moment * ratio + exact as f64);
        (0..=common).rev().fold((0.0, 0.0), add)
    };
    let (mut low, mut high) = (0.0, 1.0);
    for _ in 0..HALVINGS {
        let ratio = f64::midpoint(low, high);
        let (sum, moment) = moments(ratio);
        *(if moment < mean * sum { &mut low } else { &mut high }) = ratio;
    }
    moments(high).0.log2() - mean * high.log2()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mastermind::solver::bit_code::Layout;
    use crate::mastermind::solver::cost::measure::Measure;
    use crate::mastermind::{Rules, Size};
    use crate::support::rng::SeededRng;

    #[test]
    fn no_split_costs_less_than_its_lower_bound_and_some_come_close() {
        let (rng, size) = (&mut SeededRng::new(8), Size::new(8, 6).unwrap());
        for formula in [Formula::Largest, Formula::Pairs, Formula::Entropy, Formula::Estimate] {
            let (measure, mean_bounds) = (
                Measure::new(formula, Layout::new(size, Rules::USUAL)),
                MeanBounds::new(formula, 8),
            );
            let mut closest = [0.0_f64; 9];
            for common in (1..=8).cycle().take(20_000) {
                // Each part is smaller than the one before by a random share, up to `steepest`.
                let (first, steepest) = (1 << rng.below(14), 1 + rng.below(100));
                let shrink = |&size: &u32| Some(size * (100 - rng.below(steepest) as u32) / 100);
                let sizes: Vec<_> =
                    std::iter::successors(Some(first), shrink).take(common + 1).collect();
                let secrets: u32 = sizes.iter().sum();
                let matches: u32 = (0..).zip(&sizes).map(|(exact, size)| exact * size).sum();
                let level = f64::from(matches) / f64::from(secrets) * fine_levels_per_match(common);
                let (class, level) =
                    (mean_bounds.lower_bound(common, secrets as usize), level.ceil());
                let lower_bound = class.at(&[level as u16; _]) as u64;
                let line = class.line(&[rng.below(1 << 15) as u16; _]);
                let cost = measure.of_split(&sizes);
                assert!(lower_bound <= cost, "{formula:?} {sizes:?}");
                assert!(line.start - line.fall * level <= cost as f64, "{formula:?} {sizes:?}");
                closest[common] = closest[common].max(lower_bound as f64 / cost.max(1) as f64);
            }
            assert!(closest[1..].iter().all(|&share| share > 0.99), "{formula:?} {closest:?}");
        }
    }
}
