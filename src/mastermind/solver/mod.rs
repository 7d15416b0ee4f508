//! The solver: which secrets remain, what to guess next, and how a strategy fares.
//!
//! From the top down:
//!
//! - [`search`] plays a strategy against every secret. In each position it tries the few guesses
//!   of [`lookahead`], or all that [`prover`] gives a chance.
//! - [`scan`] finds the cheapest guesses by some [`measure`]. It drops whole multisets of digits by
//!   their [`floors`], then arrangements in the [`sieve`], and holds a [`contest`] of the rest.
//!   In hard mode it keeps to the [`roster`] of possible secrets.
//! - [`symmetry`] shows which guesses are alike, the vector [`kernel`] weighs guesses roughly, and
//!   the [`judge`] scores the last few exactly.
//! - [`plain`] plays with none of the shortcuts, as the tests' oracle.

mod byte_table;
mod classes;
mod contest;
mod error;
mod evaluation;
mod floors;
mod groups;
mod guesses;
mod judge;
mod kernel;
mod logarithm;
mod lookahead;
mod marks;
mod measure;
pub(crate) mod plain;
mod plan;
mod position;
mod prover;
mod rating;
mod roster;
mod scan;
mod search;
mod share;
mod shortlist;
mod sieve;
mod skew;
mod split;
mod spread;
mod strategy;
mod sums;
mod symmetry;
#[cfg(test)]
mod tests;
mod unroll;

use std::fmt;

use fearless_simd::Level;

pub use error::SolveError;
pub use evaluation::Evaluation;
pub use rating::Rating;
pub use strategy::Strategy;

use self::kernel::Kernel;
use self::lookahead::Lookahead;
use self::marks::{Layout, Marks, code_of};
use self::measure::{Formula, Measure};
use self::position::Position;
use self::prover::Prover;
use self::scan::Scanner;
use self::search::{Method, Search};
use self::symmetry::Symmetry;
use super::{Code, History, Size};
use crate::{Cancelled, Progress};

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
    secrets: Vec<Marks>,
    symmetry: Symmetry,
}

impl Solver {
    /// Finds the secrets that fit `history`, whose rules all the advice follows.
    ///
    /// It fails with [`SolveError::NoSecretFits`] if there are none, and with
    /// [`SolveError::TooLarge`] for a game that [`Strategy::check_with_rules`] refuses for every
    /// strategy.
    pub fn new(history: &History, progress: &Progress) -> Result<Self, SolveError> {
        Self::with_level(history, Level::new(), progress)
    }

    /// Does as [`Solver::new`], for one instruction set.
    pub(crate) fn with_level(
        history: &History,
        level: Level,
        progress: &Progress,
    ) -> Result<Self, SolveError> {
        let (size, rules) = (history.size(), history.rules());
        Strategy::default().check_with_rules(size, rules)?;
        let kernel = Kernel { layout: Layout::new(size, rules), level };
        let clues = position::clues(history);
        let secrets = position::secrets(kernel, &clues, progress)?;
        if secrets.is_empty() {
            let suspects = position::suspects(kernel, &clues, progress)?;
            return Err(SolveError::NoSecretFits { suspects });
        }
        let start = Symmetry::new(kernel.layout);
        let symmetry = clues.iter().fold(start, |symmetry, clue| symmetry.after(clue.guess));
        Ok(Self { history: history.clone(), kernel, secrets, symmetry })
    }

    /// The possible secrets, ascending. Their number is at hand as the iterator's `len`.
    pub fn secrets(&self) -> impl ExactSizeIterator<Item = Code> + '_ {
        self.secrets.iter().map(|secret| code_of(secret.places, self.size()))
    }

    /// The guess that `strategy` makes next, and what to expect from it.
    pub fn best_guess(
        &self,
        strategy: Strategy,
        progress: &Progress,
    ) -> Result<Rating, SolveError> {
        let places = self.search(strategy, progress, |search, start| search.best_guess(start))?;
        self.rate(code_of(places, self.size()))
    }

    /// What to expect from any guess that fits the size, even one that breaks a rule.
    pub fn rate(&self, guess: Code) -> Result<Rating, SolveError> {
        let sizes = split::sizes(self.kernel, self.marks(guess)?, &self.secrets);
        Ok(Rating::new(guess, &sizes, self.size()))
    }

    /// Plays `strategy` against every possible secret, opening with `first` if that is given and
    /// the rules allow it. The history's own guesses aren't counted.
    pub fn evaluate(
        &self,
        strategy: Strategy,
        first: Option<Code>,
        progress: &Progress,
    ) -> Result<Evaluation, SolveError> {
        first.map(|guess| self.history.check_guess(guess)).transpose()?;
        let first = first.map(|guess| self.marks(guess)).transpose()?;
        let plan = self.search(strategy, progress, |search, start| search.plan(start, first))?;
        Ok(Evaluation::new(plan, self.size()))
    }

    /// The size of the game.
    fn size(&self) -> Size {
        self.history.size()
    }

    /// The marks of `guess`, if it fits the size.
    fn marks(&self, guess: Code) -> Result<Marks, SolveError> {
        Ok(self.kernel.layout.marks(guess.fitting(self.size())?.digits()))
    }

    /// Makes the tables for `strategy`, and lends `work` a search and the position to start from.
    fn search<T>(
        &self,
        strategy: Strategy,
        progress: &Progress,
        work: impl FnOnce(Search, Position) -> Result<T, Cancelled>,
    ) -> Result<T, SolveError> {
        strategy.check_with_rules(self.size(), self.history.rules())?;
        let (kernel, floor) = (self.kernel, &Measure::new(Formula::Floor, self.kernel.layout));
        let method: &dyn Method = match strategy.formula() {
            Some(formula) => {
                &Lookahead { scanner: &Scanner::new(kernel, formula), breadth: strategy.breadth() }
            }
            None => &Prover::new(kernel, position::secrets(kernel, &[], progress)?),
        };
        let start = Position { secrets: &self.secrets, symmetry: &self.symmetry };
        Ok(work(Search { kernel, method, floor, progress }, start)?)
    }
}

impl fmt::Debug for Solver {
    /// Writes the number of secrets, and not all of them.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let secrets = self.secrets.len();
        f.debug_struct("Solver")
            .field("size", &self.size())
            .field("rules", &self.history.rules())
            .field("secrets", &secrets)
            .finish()
    }
}
