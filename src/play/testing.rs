//! What the tests of `play` and of `saves` have in common.

use chrono::NaiveDate;

use super::mastermind::draft::Edit;
use super::mastermind::puzzle::{Command, Puzzle};
use super::{Mode, Question, Refusal};
use crate::Progress;
use crate::mastermind::Code;

/// A day in January 2027.
pub(crate) fn january(day: u32) -> NaiveDate {
    NaiveDate::from_ymd_opt(2027, 1, day).unwrap()
}

/// Makes a guess.
pub(crate) fn guess(puzzle: &mut Puzzle, code: &str) -> Result<(), Refusal> {
    let code = Code::parse(code, puzzle.view().history.size()).unwrap();
    puzzle.apply(Command::Edit(Edit::Copy(code)))?;
    puzzle.apply(Command::Guess)
}

/// Answers a mode's questions until it has none. The search for a cycle is long, and is left.
pub(crate) fn settle(mode: &mut impl Mode) {
    let is_quick = |question: &Question| !matches!(question, Question::FindCycle(_));
    while let Some(question) = mode.questions().into_iter().find(is_quick) {
        mode.accept(question.answer(&Progress::new()).unwrap());
    }
}
