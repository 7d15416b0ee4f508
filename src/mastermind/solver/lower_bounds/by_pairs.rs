//! A tighter lower bound on the costs that go by entropy, from how widely the exact matches spread.
//!
//! A [`MeanBound`] knows only a class's mean of exact matches, and so must allow for a long
//! tail that real splits don't have. The number of *pairs* of exact matches, over all the secrets,
//! gives the tail away. It too is a sum that visits no secret: over each two pegs, how many secrets
//! hold both of the guess's digits there.
//!
//! By Gibbs' inequality, a class's entropy is at most its cross-entropy with any other shares.
//! Where those fall by some ratio for each match and by [`PAIR_BITS`] for each pair, that depends
//! on the mean and the pairs alone.

use std::array;

use super::by_mean::{FineLevels, LEVELS, MeanBound, fine_levels_per_match, levels_per_match};
use crate::mastermind::Size;
use crate::mastermind::solver::bit_code::{BitCode, Digits, Layout, MAX_PEGS};

/// How many bits less likely each pair of exact matches makes a part. Any figure gives a true
/// lower bound, and this one fits the near-Poisson shares of real splits.
const PAIR_BITS: f64 = 0.7;
/// The most bits by which each exact match makes a part more or less likely.
const STEEPEST: f64 = 8.0;
/// How often the range is halved in the search for a slope. Any slope gives a true lower bound.
const HALVINGS: usize = 8;
/// The most by which a fine level is too high, as each peg rounds it up, and one over for the
/// rounding of floating point.
const FINE_ERROR: f64 = MAX_PEGS as f64 + 1.0;

/// How many pegs the secrets of a run have alike. Every game with this lower bound has more.
const START_PEGS: usize = 3;

/// For one peg, how many secrets hold each digit there.
type Tally = [u32; Size::MAX_DIGITS];
/// For two pegs, how many secrets hold each two digits there.
type Holders = [Tally; Size::MAX_DIGITS];

/// A bound on a class's entropy, before its pairs are added, that is tight near one level.
#[derive(Clone, Copy, Debug)]
struct Tangent {
    /// The bits at no exact matches.
    bits: f64,
    /// The bits for each fine level.
    slope: f64,
}

impl Tangent {
    /// The tangent at this `mean`, for the class with `common` matches.
    fn new(common: usize, mean: f64) -> Self {
        let pair_ratio = (-PAIR_BITS).exp2();
        let moments = |slope: f64| {
            let (mut sum, mut moment, mut share, mut ratio) = (0.0, 0.0, 1.0, (-slope).exp2());
            for exact in 0..=common {
                (sum, moment) = (sum + share, moment + share * exact as f64);
                (share, ratio) = (share * ratio, ratio * pair_ratio);
            }
            (sum, moment)
        };
        let (mut low, mut high) = (-STEEPEST, STEEPEST);
        for _ in 0..HALVINGS {
            let slope = f64::midpoint(low, high);
            let (sum, moment) = moments(slope);
            *(if moment > mean * sum { &mut low } else { &mut high }) = slope;
        }
        let slope = f64::midpoint(low, high);
        let fine_slope = slope / fine_levels_per_match(common);
        Self { bits: moments(slope).0.log2() + fine_slope.abs() * FINE_ERROR, slope: fine_slope }
    }
}

/// For each class, its tangent at each level.
#[derive(Debug)]
pub struct Tangents(Vec<[Tangent; LEVELS + 1]>);

impl Tangents {
    /// Tabulates the classes of a game with this many pegs.
    pub fn new(pegs: usize) -> Self {
        let class = |common| {
            array::from_fn(|level| Tangent::new(common, level as f64 / levels_per_match(common)))
        };
        Self((0..=pegs).map(class).collect())
    }
}

/// The pairs of digits that one set of secrets holds.
#[derive(Debug)]
pub struct PairBound<'a> {
    tangents: &'a Tangents,
    pegs: usize,
    /// The holders for each two pegs, by the number of their [`pair`].
    holders: Vec<Holders>,
}

impl<'a> PairBound<'a> {
    /// Counts the pairs of `secrets`. They are ascending, so they come in runs that start alike, and the
    /// pairs with a peg of that start are counted once for a run.
    pub fn new(tangents: &'a Tangents, layout: Layout, secrets: &[BitCode]) -> Self {
        let pegs = layout.pegs;
        let mut holders = vec![Holders::default(); pegs * (pegs - 1) / 2];
        let mut codes = secrets.iter().map(|secret| layout.digits_of(secret.places)).peekable();
        while let Some(&first) = codes.peek() {
            let mut tallies = [[0; Size::MAX_DIGITS]; MAX_PEGS];
            while let Some(digits) = codes.next_if(|it| it[..START_PEGS] == first[..START_PEGS]) {
                for last in (START_PEGS..MAX_PEGS).filter(|&last| last < pegs) {
                    tallies[last][usize::from(digits[last])] += 1;
                    for peg in START_PEGS..last {
                        holders[pair(peg, last)][usize::from(digits[peg])]
                            [usize::from(digits[last])] += 1;
                    }
                }
            }
            add_run(&mut holders, first, pegs, tallies);
        }
        Self { tangents, pegs, holders }
    }

    /// A lower bound on the cost of `classes` together, when `guess` puts them at these `levels`.
    #[inline(always)]
    pub fn lower_bound(&self, classes: &[MeanBound], levels: &FineLevels, guess: Digits) -> f64 {
        let mut pairs = 0;
        for_each_pair(guess, self.pegs, |pair, a, b| pairs += self.holders[pair][a][b]);
        let lower_bound = |class: &MeanBound| {
            let Tangent { bits, slope } = self.tangents.0[class.common][class.level(levels)];
            class.with(-(bits + slope * f64::from(levels[class.common - 1])))
        };
        // A bit costs the same in every class, so it doesn't matter whose the pairs are.
        let bit = classes.first().map_or(0.0, MeanBound::weight_per_secret);
        classes.iter().map(lower_bound).sum::<f64>() - bit * PAIR_BITS * f64::from(pairs)
    }
}

/// Adds the pairs with a peg of the start, for a run that starts as `first` does, and whose later pegs
/// hold each digit as often as the `tallies` say.
fn add_run(holders: &mut [Holders], first: Digits, pegs: usize, mut tallies: [Tally; MAX_PEGS]) {
    let len = tallies[START_PEGS].iter().sum();
    for last in 1..pegs {
        if last < START_PEGS {
            tallies[last][usize::from(first[last])] = len;
        }
        for peg in 0..last.min(START_PEGS) {
            let sums = &mut holders[pair(peg, last)][usize::from(first[peg])];
            sums.iter_mut().zip(tallies[last]).for_each(|(sum, tally)| *sum += tally);
        }
    }
}

/// The number of the pair of these pegs, of which `last` is the later.
#[inline(always)]
fn pair(first: usize, last: usize) -> usize {
    last * (last - 1) / 2 + first
}

/// Calls `visit` with the number of each pair of pegs, and the `digits` on them.
#[inline(always)]
fn for_each_pair(digits: Digits, pegs: usize, mut visit: impl FnMut(usize, usize, usize)) {
    // Both loops have fixed lengths, so that they unroll.
    for last in (1..MAX_PEGS).filter(|&last| last < pegs) {
        for first in 0..last {
            visit(pair(first, last), digits[first].into(), digits[last].into());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mastermind::solver::cost::measure::{Formula, Measure};
    use crate::mastermind::solver::lower_bounds::by_mean::MeanBounds;
    use crate::mastermind::solver::tests::random_code;
    use crate::mastermind::{Code, Feedback, Rules};
    use crate::support::rng::SeededRng;

    /// The levels at which `guess` puts the classes of `secrets`, raised by up to the error that
    /// they may have, and the sizes of each class's parts.
    fn plain_split(
        guess: Code,
        secrets: &[Code],
        rng: &mut SeededRng,
    ) -> (FineLevels, [[u32; 9]; 9]) {
        let mut sizes = [[0; 9]; 9];
        for feedback in secrets.iter().map(|&secret| Feedback::score(guess, secret)) {
            sizes[feedback.exact() + feedback.partial()][feedback.exact()] += 1;
        }
        let levels = array::from_fn(|class| {
            let parts = &sizes[class + 1];
            let matches: u32 = (0..).zip(parts).map(|(exact, size)| exact * size).sum();
            let mean = f64::from(matches) / f64::from(parts.iter().sum::<u32>().max(1));
            (mean * fine_levels_per_match(class + 1)) as u16 + 1 + rng.below(8) as u16
        });
        (levels, sizes)
    }

    #[test]
    fn no_guess_costs_less_than_its_lower_bound_and_some_come_within_a_hundredth_of_a_bit() {
        let (rng, mut closest) = (&mut SeededRng::new(11), f64::MAX);
        for (size, no_repeats) in [("8x10", true), ("7x8", true), ("8x3", false), ("7x8", false)] {
            let (size, rules) = (size.parse().unwrap(), Rules::USUAL.with_no_repeats(no_repeats));
            let (layout, constraint) = (Layout::new(size, rules), random_code(size, rules, rng));
            let tangents = Tangents::new(layout.pegs);
            // More exact matches with the earlier guess crowd the secrets, and skew their splits.
            for exact in 0..5 {
                let codes = (0..20_000).map(|_| random_code(size, rules, rng));
                let secrets: Vec<_> =
                    codes.filter(|&it| Feedback::score(constraint, it).exact() == exact).collect();
                let marks: Vec<_> = secrets.iter().map(|it| layout.encode(it.digits())).collect();
                let pair_bound = PairBound::new(&tangents, layout, &marks);
                for formula in [Formula::Entropy, Formula::Estimate] {
                    let (measure, mean_bounds) =
                        (Measure::new(formula, layout), MeanBounds::new(formula, layout.pegs));
                    for &guess in secrets.iter().take(20).chain([&constraint]) {
                        let (levels, sizes) = plain_split(guess, &secrets, rng);
                        let class =
                            |common: usize| (common, sizes[common].iter().sum::<u32>() as usize);
                        let classes = (1..=layout.pegs).map(class).filter(|class| class.1 > 1);
                        let classes: Vec<_> = classes
                            .map(|(common, size)| mean_bounds.lower_bound(common, size))
                            .collect();
                        let lower_bound = pair_bound.lower_bound(
                            &classes,
                            &levels,
                            layout.digits_of(layout.encode(guess.digits()).places),
                        );
                        let gap = measure.of_split(sizes[1..].as_flattened()) as f64 - lower_bound;
                        assert!(
                            gap >= 0.0,
                            "{formula:?}: {guess} after {constraint} with {exact} exact"
                        );
                        if formula == Formula::Entropy && secrets.len() > 1000 {
                            closest = closest
                                .min(gap / classes[0].weight_per_secret() / secrets.len() as f64);
                        }
                    }
                }
            }
        }
        assert!(closest < 0.01, "{closest}");
    }
}
