//! Chooses a guess in a large game, within a fixed amount of work.

use std::iter;

use super::genetic::{GeneticSearch, SAMPLE};
use super::halves::Halves;
use crate::mastermind::solver::bit_code::BitCode;
use crate::mastermind::solver::cheapest::scan::Scanner;
use crate::mastermind::solver::kernel::Kernel;
use crate::mastermind::solver::position::secrets::Position;
use crate::mastermind::solver::ranking::budget::Budget;
use crate::mastermind::{Code, History};
use crate::support::rng::SeededRng;
use crate::{Cancelled, Progress};

/// The budget of a scan, which one core spends in about a second at most.
pub const SCAN_BUDGET: u64 = 400_000_000;
/// The seed of every sample, so that a position always gets the same hint.
const SEED: u64 = 0;

/// What it takes to choose a guess after one history.
pub struct Chooser<'a> {
    pub history: &'a History,
    pub kernel: Kernel,
    pub scanner: &'a Scanner,
    pub progress: &'a Progress,
}

impl Chooser<'_> {
    /// A good guess for the secrets of `halves`. They are too many to list, and so a fiftieth of
    /// all the codes or more, which makes drawing any code a quick way to find one.
    pub fn by_sample(&self, halves: &Halves) -> Result<Code, Cancelled> {
        let rng = &mut SeededRng::new(SEED);
        let drawn = iter::repeat_with(|| halves.try_draw(rng)).flatten().take(SAMPLE);
        let sample: Vec<_> = drawn.map(|digits| self.kernel.layout.encode(&digits)).collect();
        let rank = |&guess: &Code| {
            let cost = self.scanner.measure.of_large_split(&halves.sizes(guess));
            (cost, !self.history.allows(guess), guess)
        };
        self.genetic_search(&sample, rng)?
            .iter()
            .map(rank)
            .min()
            .map(|rank| rank.2)
            .ok_or(Cancelled)
    }

    /// The best guess for `position` that is found within `budget`. It is the best of all unless
    /// that runs out.
    pub fn by_scan(&self, position: Position, budget: &Budget) -> Result<BitCode, Cancelled> {
        let (layout, secrets, rng) =
            (self.kernel.layout, position.secrets, &mut SeededRng::new(SEED));
        let mut sample = secrets.to_vec();
        rng.shuffle(&mut sample);
        sample.truncate(SAMPLE);
        let mut rivals = self.genetic_search(&sample, rng)?;
        // The kernel may misjudge one lopsided code against another, so they are scored exactly.
        if secrets.iter().any(|secret| secret.is_lopsided(layout)) {
            let lopsided = self.lopsided_guesses();
            if budget.spend(Budget::SCORING * lopsided.len() as u64 * secrets.len() as u64) {
                rivals.extend(lopsided);
            }
        }
        let rivals: Vec<_> = rivals.iter().map(|guess| layout.encode(guess.digits())).collect();
        self.scanner.cheapest_within(position, &rivals, budget, self.progress)
    }

    /// A few guesses that do well on `sample`.
    fn genetic_search(
        &self,
        sample: &[BitCode],
        rng: &mut SeededRng,
    ) -> Result<Vec<Code>, Cancelled> {
        let Self { history, kernel, scanner, progress } = *self;
        GeneticSearch { history, kernel, measure: &scanner.measure, sample }.run(rng, progress)
    }

    /// The [lopsided](BitCode::is_lopsided) guesses that the rules allow. Some come more than once.
    fn lopsided_guesses(&self) -> Vec<Code> {
        let (size, mut guesses) = (self.history.size(), Vec::new());
        for pair in 0..size.digits().pow(2) {
            let [usual, odd] = [pair / size.digits(), pair % size.digits()].map(|it| it as u8);
            for odd_peg in 0..size.pegs() {
                let guess = Code::from_fn(size, |peg| if peg == odd_peg { odd } else { usual });
                let layout = self.kernel.layout;
                if layout.encode(guess.digits()).is_lopsided(layout)
                    && self.history.check_guess(guess).is_ok()
                {
                    guesses.push(guess);
                }
            }
        }
        guesses
    }
}
