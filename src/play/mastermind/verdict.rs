//! Setting one guess beside the best that could have been made.

use crate::Progress;
use crate::mastermind::{Code, History, Rating, Row, SolveError, Solver};

/// A guess and the solver's best, as each was rated beforehand.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(any(test, target_family = "wasm"), derive(serde::Serialize, serde::Deserialize))]
pub struct GuessVerdict {
    pub played: Rating,
    pub best: Rating,
}

impl GuessVerdict {
    /// Judges `guess` as a reply to the history `before` it.
    pub fn new(before: &History, guess: Code, progress: &Progress) -> Result<Self, SolveError> {
        let solver = Solver::new(before, progress)?;
        let played = solver.rate(guess)?;
        Ok(Self { played, best: solver.hint(progress)? })
    }

    /// How the guess compares with the best, from 0 to 1: by the bits that each reveals on average,
    /// and its chance of winning outright.
    pub fn skill(&self) -> f64 {
        let merit = |rating: &Rating| {
            rating.entropy() + f64::from(u8::from(rating.can_win())) / rating.secrets() as f64
        };
        (merit(&self.played) / merit(&self.best)).min(1.0)
    }
}

/// The mean skill of the guesses of `history` as a percentage, if it has any and they can be judged.
pub fn mean_skill(history: &History, progress: &Progress) -> Option<u8> {
    let skill = |(place, row): (usize, &Row)| {
        GuessVerdict::new(&history.truncated(place), row.guess(), progress)
            .ok()
            .map(|it| it.skill())
    };
    let sum: f64 = history.rows().iter().enumerate().map(skill).sum::<Option<_>>()?;
    (!history.rows().is_empty()).then(|| (100.0 * sum / history.rows().len() as f64).round() as u8)
}
