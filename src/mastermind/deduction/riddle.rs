//! Code riddles: a few rows that leave exactly one secret.
//!
//! A seed gives the same riddle in every release. That rests on the draws here and on what each level's
//! techniques can find, but not on the order or the wording of any explanation.

use super::knowledge::Knowledge;
use super::oracle::Oracle;
use super::reasoner::Reasoner;
use super::row_set::RowSet;
use crate::mastermind::{Code, Error, Feedback, History, Row, Rules, Size};
use crate::support::rng::SeededRng;
use crate::support::text::{capitalised, number_word};
use crate::{Cancelled, Level, Progress};

/// How many secrets are tried before a level is taken to have no riddle.
const MOST_ATTEMPTS: usize = 1500;
/// How many guesses are tried out for a row, for each peg, unless the riddle is to be hard.
const TRIALS_PER_PEG: usize = 2;
/// The most rows that are drawn for one secret.
const MOST_ROWS: usize = 16;

/// Why no riddle can be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(any(test, target_family = "wasm"), derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum RiddleError {
    /// None of this level was found within a fixed amount of work.
    #[error(
        "No {level} riddle of size {size} was found under these rules. Try another size or level."
    )]
    #[non_exhaustive]
    NoSuchLevel { size: Size, level: Level },
    /// The rules don't go with the size.
    #[error(transparent)]
    Rules(#[from] Error),
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

/// Rows that leave exactly one secret. None of them is the secret, and none can be left out.
///
/// ```
/// use parlour::mastermind::{Riddle, Rules, Solver};
/// use parlour::{Level, Progress};
///
/// let progress = Progress::new();
/// let riddle = Riddle::generate("3x10".parse()?, Rules::USUAL, Level::Medium, 7, &progress)?;
/// let solver = Solver::new(riddle.history(), &progress)?;
/// assert!(solver.secrets().eq([riddle.secret()]));
/// assert_eq!(Riddle::level_of(riddle.history()), Some(Level::Medium));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(any(test, target_family = "wasm"), derive(serde::Serialize, serde::Deserialize))]
pub struct Riddle {
    history: History,
    secret: Code,
}

impl Riddle {
    /// Makes the riddle of one `level` that `seed` names. The `rules` hold for its secret and its rows.
    pub fn generate(
        size: Size,
        rules: Rules,
        level: Level,
        seed: u64,
        progress: &Progress,
    ) -> Result<Self, RiddleError> {
        let start = History::with_rules(size, rules)?;
        let mut generator = Generator { start, level, rng: SeededRng::new(seed), progress };
        for _ in 0..MOST_ATTEMPTS {
            if let Some(riddle) = generator.attempt()? {
                return Ok(riddle);
            }
        }
        Err(RiddleError::NoSuchLevel { size, level })
    }

    /// The level of the hardest technique that finding the secret of `history` takes. There is none if
    /// it is harder than [`Level::Hard`], or the rows don't leave exactly one secret.
    pub fn level_of(history: &History) -> Option<Level> {
        let progress = Progress::new();
        let is_in_range = history.clues().len() <= RowSet::CAPACITY;
        let mut oracle = is_in_range.then(|| Oracle::new(history, &progress))?;
        oracle.allows(oracle.all_rows(), Knowledge::default()).ok().filter(|&fits| fits)?;
        Level::ALL.into_iter().find(|&level| is_solved(history, level))
    }

    /// The rows.
    pub fn history(&self) -> &History {
        &self.history
    }

    /// The answer.
    pub fn secret(&self) -> Code {
        self.secret
    }

    /// Words `feedback` as such riddles do, for pegs that each show a `noun` such as `digit`.
    pub fn clue(feedback: Feedback, noun: &str) -> String {
        let (exact, partial) = (feedback.exact(), feedback.partial());
        let right = match exact + partial {
            0 => return "Nothing is right.".to_owned(),
            1 => format!("one {noun} is right"),
            count => format!("{} {noun}s are right", number_word(count)),
        };
        capitalised(&match (exact, partial) {
            (1, 0) => format!("{right}, and in its place."),
            (_, 0) => format!("{right}, and in their places."),
            (0, 1) => format!("{right}, but in a wrong place."),
            (0, _) => format!("{right}, but in wrong places."),
            (1, _) => format!("{right}, but only one is in its place."),
            _ => format!("{right}, but only {} are in their places.", number_word(exact)),
        })
    }
}

/// The state of the search for one riddle.
struct Generator<'a> {
    /// The game with no rows.
    start: History,
    level: Level,
    rng: SeededRng,

    progress: &'a Progress,
}

impl Generator<'_> {
    /// Draws a secret and rows until the level's techniques solve it, and drops the rows that they can
    /// do without. Gives nothing if easier ones would do, or if a row still isn't needed.
    fn attempt(&mut self) -> Result<Option<Riddle>, Cancelled> {
        let secret = self.draw(self.start.rules().no_repeats());
        let mut rows = Vec::new();
        while !is_solved(&self.history(&rows), self.level) {
            self.progress.check()?;
            match self.next_row(&rows, secret)? {
                Some(row) if rows.len() < MOST_ROWS => rows.push(row),
                _ => return Ok(None),
            }
        }
        for place in (0..rows.len()).rev() {
            let row = rows.remove(place);
            if !is_solved(&self.history(&rows), self.level) {
                rows.insert(place, row);
            }
        }
        if !self.start.rules().is_hard() {
            self.rng.shuffle(&mut rows);
        }
        let history = self.history(&rows);
        let is_too_easy = self.level.below().is_some_and(|below| is_solved(&history, below));
        let is_good = !is_too_easy && needs_every_row(&history, secret, self.progress)?;
        Ok(is_good.then_some(Riddle { history, secret }))
    }

    /// Tries out some guesses after `rows`, and gives the row from which most follows plainly.
    fn next_row(&mut self, rows: &[Row], secret: Code) -> Result<Option<Row>, Cancelled> {
        let (before, mut best) = (self.history(rows), None);
        let mut oracle = before.rules().is_hard().then(|| Oracle::new(&before, self.progress));
        oracle.iter_mut().for_each(Oracle::keep_only_fitting);
        let trials =
            if self.level == Level::Hard { 1 } else { TRIALS_PER_PEG * before.size().pegs() };
        for _ in 0..trials {
            let guess = match &mut oracle {
                Some(oracle) => oracle.draw(&mut self.rng)?,
                None => {
                    let differ = self.start.rules().no_repeats() || self.rng.below(2) == 0;
                    self.draw(differ)
                }
            };
            let mut after = before.clone();
            if guess != secret && after.push(guess, Feedback::score(guess, secret)).is_ok() {
                let reasoner = Reasoner::new(&after);
                let shown =
                    reasoner.closure(reasoner.start, self.level.min(Level::Medium)).settled().len();
                best = best
                    .filter(|&(most, _)| most >= shown)
                    .or(Some((shown, after.rows()[rows.len()])));
            }
        }
        Ok(best.map(|(_, row)| row))
    }

    /// Draws any code, or one whose digits `differ` as far as there are enough of them. It starts with 0
    /// only if the rules allow that.
    fn draw(&mut self, differ: bool) -> Code {
        let (size, rules) = (self.start.size(), self.start.rules());
        let mut left = Vec::new();
        Code::from_fn(size, |peg| {
            if left.is_empty() || !differ {
                left = (0..size.digits() as u8).collect();
            }
            let skipped = usize::from(peg == 0 && rules.no_leading_zero());
            left.remove(skipped + self.rng.below((left.len() - skipped) as u64) as usize)
        })
    }

    /// The history that has these `rows`.
    fn history(&self, rows: &[Row]) -> History {
        self.start.with_rows(rows)
    }
}

/// Tells whether the techniques of `level` find the secret of `history`, which has one.
fn is_solved(history: &History, level: Level) -> bool {
    let reasoner = Reasoner::new(history);
    reasoner.is_solved(reasoner.closure(reasoner.start, level))
}

/// Tells whether leaving out any row of `history` lets another code than its `secret` fit.
fn needs_every_row(
    history: &History,
    secret: Code,
    progress: &Progress,
) -> Result<bool, Cancelled> {
    let mut oracle = Oracle::new(history, progress);
    let all = oracle.all_rows();
    all.iter()
        .try_fold(true, |needs, row| Ok(needs && oracle.allows_another(all.without(row), secret)?))
}
