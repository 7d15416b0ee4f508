//! The solver: which secrets remain, what to guess next, and how a strategy fares.
//!
//! From the bottom up, as in the manual:
//!
//! - A [`position`] holds the secrets, each a [`bit_code`], and knows which guesses are alike.
//! - Every strategy but the optimal one goes by the [`cost`] of a guess's split.
//! - Guesses are taken by their [`multisets`] of digits, and [`lower_bounds`] rule most of them out.
//! - [`cheapest`] has the vector [`kernel`] weigh the rest, and the last few get an exact
//!   [`ranking`].
//! - [`search`] plays the best of them against every secret.
//! - A [`large`] game gets only hints, within a fixed amount of work.
//! - [`plain`] plays with none of the shortcuts, as the tests' oracle.

mod bit_code;
mod cheapest;
mod cost;
mod error;
mod evaluation;
mod kernel;
mod large;
mod lower_bounds;
mod multisets;
pub(crate) mod plain;
mod position;
mod ranking;
mod rating;
mod search;
mod strategy;
#[cfg(test)]
mod tests;

use std::fmt;

use fearless_simd::Level;

pub use error::SolveError;
pub use evaluation::Evaluation;
pub use rating::Rating;
pub(crate) use strategy::MAX_CODES;
pub use strategy::Strategy;

use self::bit_code::{BitCode, Layout, code_of, digits_with_holes};
use self::cheapest::scan::Scanner;
use self::cost::measure::{Formula, Measure};
use self::kernel::Kernel;
use self::large::choice::{Chooser, SCAN_BUDGET};
use self::large::halves::Halves;
use self::position::secrets::{self, Position};
use self::position::split;
use self::position::symmetry::Symmetry;
use self::ranking::budget::Budget;
use self::search::branch_and_bound::{Method, Search};
use self::search::depth::Depth;
use self::search::lookahead::Lookahead;
use self::search::optimal::prover::Prover;
use super::{Code, History, Size};
use crate::Progress;
use crate::support::memory::{check_room, reserved};

/// About the most memory that a search takes for each secret, in its splits and its plans.
const BYTES_PER_SECRET: usize = 80;
/// The same for a hint in a large game.
const LARGE_HINT_BYTES_PER_SECRET: usize = 32;

/// The secrets that a history leaves, of which there is at least one, and advice on finding them.
///
/// Long work runs on the threads of the current `rayon` pool, with the same result on any number.
///
/// ```
/// use parlour::Progress;
/// use parlour::mastermind::{Code, Game, Size, Solver, Strategy};
///
/// let mut game = Game::from_seed(Size::CLASSIC, 7);
/// while !game.is_won() {
///     let progress = Progress::new();
///     let solver = Solver::new(game.history(), &progress)?;
///     game.guess(solver.best_guess(Strategy::Knuth, &progress)?.guess())?;
/// }
/// assert!(game.history().rows().len() <= 5);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Solver {
    history: History,
    kernel: Kernel,
    /// The secrets, or none if they are too many to list.
    secrets: Vec<BitCode>,
    /// The secrets, if they are too many to list.
    unlisted: Option<Halves>,
    /// How many there are, which takes some work if they aren't listed.
    count: usize,
    symmetry: Symmetry,
}

impl Solver {
    /// Finds the secrets that fit `history`, whose rules all the advice follows.
    ///
    /// It fails with [`SolveError::NoSecretFits`] if there are none.
    pub fn new(history: &History, progress: &Progress) -> Result<Self, SolveError> {
        Self::with_level(history, Level::new(), progress)
    }

    /// Does as [`Solver::new`], for one instruction set.
    pub(crate) fn with_level(
        history: &History,
        level: Level,
        progress: &Progress,
    ) -> Result<Self, SolveError> {
        let layout = Layout::new(history.size(), history.rules());
        let (kernel, constraints) = (Kernel { layout, level }, secrets::constraints(history));
        let (rows, is_large) = (history.clues(), layout.codes() > MAX_CODES);
        let all_halves = || Halves::new(history.size(), history.rules());
        let halves = is_large.then(|| all_halves().fitting(rows, progress)).transpose()?;
        let counted = halves.as_ref().map(Halves::count);
        let (secrets, unlisted) = match halves {
            None => (secrets::fitting(kernel, &constraints, progress)?, None),
            Some(halves) if counted > Some(MAX_CODES) => (Vec::new(), Some(halves)),
            Some(halves) => {
                let mut secrets = reserved(counted.unwrap_or(0))?;
                secrets.extend(halves.codes().map(|digits| layout.encode(&digits)));
                (secrets, None)
            }
        };
        let count = counted.unwrap_or(secrets.len());
        if count == 0 {
            let suspects = match is_large {
                false => secrets::suspects(kernel, &constraints, progress)?,
                true => all_halves().suspects(rows, progress)?,
            };
            return Err(SolveError::NoSecretFits { suspects });
        }
        let guesses = rows.iter().map(|&clue| digits_with_holes(clue));
        let symmetry = guesses.fold(Symmetry::new(layout), |left, guess| left.after_digits(guess));
        Ok(Self { history: history.clone(), kernel, secrets, unlisted, count, symmetry })
    }

    /// The possible secrets, ascending. Their number is at hand as the iterator's `len`.
    pub fn secrets(&self) -> impl ExactSizeIterator<Item = Code> + '_ {
        let mut unlisted = self.unlisted.iter().flat_map(Halves::codes);
        (0..self.count()).map(move |index| match unlisted.next() {
            Some(digits) => Code::from_fn(self.size(), |peg| digits[peg]),
            None => code_of(self.secrets[index].places, self.size()),
        })
    }

    /// How many secrets are possible.
    pub(crate) fn count(&self) -> usize {
        self.count
    }

    /// The guess that `strategy` makes next, and what to expect from it.
    ///
    /// In a game of over 2,097,152 codes, it is the best that a fixed amount of work finds, and
    /// may not be [proven](Rating::is_proven). [`Strategy::check_hint`] tells what is refused.
    ///
    /// ```
    /// use parlour::Progress;
    /// use parlour::mastermind::{History, Solver, Strategy};
    ///
    /// let progress = Progress::new();
    /// let solver = Solver::new(&History::new("8x10".parse()?), &progress)?;
    /// let hint = solver.best_guess(Strategy::Entropy, &progress)?;
    /// assert_eq!((hint.secrets(), hint.is_estimate()), (100_000_000, true));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn best_guess(
        &self,
        strategy: Strategy,
        progress: &Progress,
    ) -> Result<Rating, SolveError> {
        strategy.check_hint(self.size(), self.history.rules())?;
        if let Some(formula) = strategy.formula().filter(|_| !strategy.looks_ahead()) {
            return self.cheapest(formula, progress);
        }
        let places = self.search(strategy, progress, |search, start| search.best_guess(start))?;
        self.rate(code_of(places, self.size()))
    }

    /// The guess that the default strategy makes next.
    pub(crate) fn hint(&self, progress: &Progress) -> Result<Rating, SolveError> {
        self.cheapest(Formula::Entropy, progress)
    }

    /// The guess that `formula` likes best.
    fn cheapest(&self, formula: Formula, progress: &Progress) -> Result<Rating, SolveError> {
        if self.kernel.layout.codes() > MAX_CODES {
            return self.best_found(formula, SCAN_BUDGET, progress);
        }
        let scan =
            || Scanner::new(self.kernel, formula).cheapest(self.position(), 1, u64::MAX, progress);
        let guesses = if self.symmetry.is_complete() { vec![self.secrets[0]] } else { scan()? };
        progress.check()?;
        self.rate(code_of(guesses[0].places, self.size()))
    }

    /// The guess of a large game that `formula` likes best, of those that `budget` reaches.
    fn best_found(
        &self,
        formula: Formula,
        budget: u64,
        progress: &Progress,
    ) -> Result<Rating, SolveError> {
        check_room(self.secrets.len() * LARGE_HINT_BYTES_PER_SECRET)?;
        let (history, kernel, budget) =
            (&self.history, self.kernel, &Budget::new(budget, progress));
        let chooser =
            Chooser { history, kernel, scanner: &Scanner::new(kernel, formula), progress };
        let guess = match &self.unlisted {
            Some(halves) => chooser.by_sample(halves)?,
            None => code_of(chooser.by_scan(self.position(), budget)?.places, self.size()),
        };
        Ok(self.rate(guess)?.proven_if(self.unlisted.is_none() && !budget.is_exhausted()))
    }

    /// What to expect from any guess that fits the size, even one that breaks a rule.
    pub fn rate(&self, guess: Code) -> Result<Rating, SolveError> {
        let bits = self.encode(guess)?;
        let sizes = match &self.unlisted {
            Some(halves) => halves.sizes(guess),
            None => split::sizes(self.kernel, bits, &self.secrets),
        };
        Ok(Rating::new(guess, &sizes, self.size()))
    }

    /// Plays `strategy` against every possible secret, opening with `first` if that is given and
    /// the rules allow it. The history's own guesses aren't counted.
    /// [`Strategy::check_with_rules`] tells which games are refused.
    pub fn evaluate(
        &self,
        strategy: Strategy,
        first: Option<Code>,
        progress: &Progress,
    ) -> Result<Evaluation, SolveError> {
        first.map(|guess| self.history.check_guess(guess)).transpose()?;
        let first = first.map(|guess| self.encode(guess)).transpose()?;
        let plan = self.search(strategy, progress, |search, start| search.plan(start, first))?;
        Ok(Evaluation::new(plan, self.size()))
    }

    /// The size of the game.
    fn size(&self) -> Size {
        self.history.size()
    }

    /// Where the game stands, if its secrets are listed.
    fn position(&self) -> Position<'_> {
        Position { secrets: &self.secrets, symmetry: &self.symmetry }
    }

    /// The bits of `guess`, if it fits the size.
    fn encode(&self, guess: Code) -> Result<BitCode, SolveError> {
        Ok(self.kernel.layout.encode(guess.fitting(self.size())?.digits()))
    }

    /// Makes the tables for `strategy`, and lends `work` a search and the position to start from.
    fn search<T>(
        &self,
        strategy: Strategy,
        progress: &Progress,
        work: impl FnOnce(Search, Position) -> Option<T>,
    ) -> Result<T, SolveError> {
        strategy.check_with_rules(self.size(), self.history.rules())?;
        let (kernel, lower_bound) =
            (self.kernel, &Measure::new(Formula::LowerBound, self.kernel.layout));
        let method: &dyn Method = match strategy.formula() {
            Some(formula) => {
                &Lookahead { scanner: &Scanner::new(kernel, formula), breadth: strategy.breadth() }
            }
            None => &Prover::new(kernel, &self.secrets, progress)?,
        };
        check_room(self.count * BYTES_PER_SECRET)?;
        let depth = Depth::new(strategy.most_guesses());
        let found = work(Search { kernel, method, lower_bound, depth, progress }, self.position());
        progress.check()?;
        found.ok_or(SolveError::OutOfGuesses { guesses: strategy.most_guesses().unwrap_or(0) })
    }
}

impl fmt::Debug for Solver {
    /// Writes the number of secrets, and not all of them.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let secrets = self.count();
        f.debug_struct("Solver")
            .field("size", &self.size())
            .field("rules", &self.history.rules())
            .field("secrets", &secrets)
            .finish()
    }
}
