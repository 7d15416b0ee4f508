//! The rows given to `hint`: reading them, and saying which to check when no secret fits.

use super::spelling::Spelling;
use crate::cli::failure::Failure;
use crate::mastermind::{Clue, Code, Error, History, Size};
use crate::support::text::{counted, quoted};

/// How a row is written.
const FORM: &str = "GUESS=EXACT,PARTIAL";

/// Adds all the rows to `history`, naming the first that is faulty.
pub(super) fn read(
    mut history: History,
    rows: &[String],
    spelling: &Spelling,
) -> Result<History, Failure> {
    for (number, row) in (1..).zip(rows) {
        let usage_error = |fault| Failure::usage(format!("row {number}, {}: {fault}", quoted(row)));
        let clue = read_row(row, spelling, history.size()).map_err(usage_error)?;
        history.push_clue(clue).map_err(|error| usage_error(error.to_string()))?;
    }
    Ok(history)
}

/// The guesses of the `rows`, as they were typed.
pub(super) fn guesses(rows: &[String]) -> impl Iterator<Item = &str> {
    rows.iter().filter_map(|row| Some(row.split_once('=')?.0))
}

/// Reads a guess, an equals sign and feedback.
fn read_row(row: &str, spelling: &Spelling, size: Size) -> Result<Clue, String> {
    let Some((guess, feedback)) = row.split_once('=') else {
        let example = spelling.spell(Code::from_fn(size, |peg| (peg % size.digits()) as u8));
        return Err(format!("give {FORM}, as in {example}=1,0, and quote a row that has spaces"));
    };
    Clue::parse(guess, feedback, spelling.symbols()).map_err(|error| match error {
        Error::Length { .. } | Error::Digit { .. } => spelling.misreading(guess, &error),
        Error::Unreadable { .. } => format!("{error} (a row is {FORM})"),
        _ => error.to_string(),
    })
}

/// Says that no secret fits, and which rows to check.
pub(super) fn dead_end(history: &History, suspects: &[usize], spelling: &Spelling) -> Failure {
    let mut message = String::from(match (history.clues().len(), suspects.len()) {
        (1, _) => "No secret gives that feedback to that guess. Check it:",
        (_, 0) => "No secret fits every row, and more than one row must be wrong.",
        (_, 1) => "No secret fits every row. The rest fit without this one, so check it:",
        _ => "No secret fits every row. The rest fit without any one of these, so check them:",
    });
    for &index in suspects {
        let row = history.clues()[index].spelled(spelling.symbols());
        message += &format!("\n  row {}: {row}", index + 1);
    }
    let numbers: Vec<_> = suspects.iter().map(|index| index + 1).collect();
    let failure = Failure::no_answer(message).with("candidates", 0).with("suspects", numbers);
    too_few_matches(history).into_iter().fold(failure, Failure::noted)
}

/// Words the first row that has fewer matches than any two codes share under the rules.
fn too_few_matches(history: &History) -> Option<String> {
    let (size, rules) = (history.size(), history.rules());
    let fewest = rules.fewest_matches(size);
    let has_too_few = |clue: &Clue| {
        let is_allowed = clue.row(size).is_some_and(|row| rules.check_code(row.guess()).is_ok());
        is_allowed && clue.matches() < Some(fewest)
    };
    let number = history.clues().iter().position(has_too_few)? + 1;
    let fewest = counted(fewest, "digit", "digits");
    Some(format!(
        "without repeats, two codes of size {size} share at least {fewest}, and row {number} says \
         fewer"
    ))
}
