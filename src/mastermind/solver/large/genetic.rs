//! A genetic search for good guesses on a sample of the secrets, where trying every guess would
//! take too long.
//!
//! Each generation scores its guesses, keeps the best few as parents, and makes the rest anew by
//! small changes to those. The later generations are smaller and meet more of the sample, so the
//! early ones range widely and the last ones tell close rivals apart.

use crate::mastermind::solver::bit_code::{BitCode, code_of};
use crate::mastermind::solver::cost::measure::Measure;
use crate::mastermind::solver::kernel::Kernel;
use crate::mastermind::solver::position::split;
use crate::mastermind::{Code, History};
use crate::support::rng::SeededRng;
use crate::{Cancelled, Progress};

/// The most secrets in a sample.
pub const SAMPLE: usize = 1 << 16;
/// How many of them the first generation meets. The number doubles until it is all.
const FIRST_SAMPLE: usize = 1 << 13;
/// How many generations meet each number of secrets.
const GENERATIONS: usize = 5;
/// How many times a generation scores a guess against a secret, at most.
const SCORINGS: usize = 1 << 22;
/// One guess in this many lives on from each generation. Fewer would soon all be of one family.
const SURVIVAL: usize = 8;
/// How many changed guesses are drawn for each that is wanted, as the rules may refuse most.
const ATTEMPTS: usize = 16;

/// A genetic search, whose fitness is how well a guess splits a sample of the secrets.
pub struct GeneticSearch<'a> {
    pub history: &'a History,
    pub kernel: Kernel,
    pub measure: &'a Measure,
    /// Some of the secrets, in a random order. There is at least one.
    pub sample: &'a [BitCode],
}

impl GeneticSearch<'_> {
    /// A few guesses that the rules allow, and that split the sample well.
    pub fn run(&self, rng: &mut SeededRng, progress: &Progress) -> Result<Vec<Code>, Cancelled> {
        let first_generation = self.sample.iter().rev().take(SCORINGS / FIRST_SAMPLE);
        let first_generation =
            first_generation.map(|secret| code_of(secret.places, self.history.size()));
        let mut parents = self.fittest(first_generation.collect(), FIRST_SAMPLE);
        // A sample can't show the tiny parts by which a possible secret may still win.
        let possible = parents[0];
        for doublings in 0..=(SAMPLE / FIRST_SAMPLE).ilog2() {
            let secrets = FIRST_SAMPLE << doublings;
            for _ in 0..GENERATIONS {
                progress.check()?;
                let generation = self.with_children(parents, SCORINGS / secrets, rng);
                parents = self.fittest(generation, secrets);
            }
        }
        parents.push(possible);
        Ok(parents)
    }

    /// Adds changed copies of the `guesses`, until there are `count` or the attempts run out.
    fn with_children(
        &self,
        mut guesses: Vec<Code>,
        count: usize,
        rng: &mut SeededRng,
    ) -> Vec<Code> {
        let (size, parents) = (self.history.size(), guesses.len());
        for _ in 0..count * ATTEMPTS {
            let mut digits = guesses[rng.within(0..=parents - 1)].digits().to_vec();
            // Half the children get one change, a quarter two, and so on.
            for _ in 0..=rng.bits().trailing_ones() {
                let [peg, other] = [(); 2].map(|()| rng.within(0..=size.pegs() - 1));
                match rng.below(2) {
                    0 => digits.swap(peg, other),
                    _ => digits[peg] = rng.below(size.digits() as u64) as u8,
                }
            }
            let child = Code::from_fn(size, |peg| digits[peg]);
            if !guesses.contains(&child) && self.history.check_guess(child).is_ok() {
                guesses.push(child);
            }
            if guesses.len() >= count {
                break;
            }
        }
        guesses
    }

    /// The few of `guesses` that best split the first `secrets` of the sample, best first.
    fn fittest(&self, mut guesses: Vec<Code>, secrets: usize) -> Vec<Code> {
        let (kernel, secrets) = (self.kernel, &self.sample[..secrets.min(self.sample.len())]);
        let cost = |guess: &Code| {
            let sizes = split::sizes(kernel, kernel.layout.encode(guess.digits()), secrets);
            self.measure.of_split(&sizes)
        };
        guesses.sort_by_cached_key(cost);
        guesses.truncate(SURVIVAL.max(guesses.len() / SURVIVAL));
        guesses
    }
}
