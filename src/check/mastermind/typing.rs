//! Typing a guess in some way, and telling whether the program has read it.

use super::checks::Check;
use super::dialect::Dialect;
use super::expected;
use super::numbers::reworded;
use super::problem::{size, version};
use crate::check::checker::Checker;
use crate::check::finding::{Finding, Shortfall};
use crate::check::run::Reply;
use crate::check::script::{Script, Transcript};
use crate::mastermind::Code;

/// A way of typing a guess: the lines, of which the last completes it.
pub(super) type Typing<'a> = &'a dyn Fn(&Dialect, &[u8]) -> Vec<String>;

/// What is said of a program that misreads it, and the cause if that is known. Both are written for
/// the built-in size.
pub(super) type Fault<'a> = (&'a str, Option<&'a str>);

/// Starts a finding on the last reply of `run`, beside Parlour's.
pub(super) fn against_parlour(
    checker: &Checker,
    run: &Transcript,
    summary: impl AsRef<str>,
) -> Finding {
    let expected = expected::last_reply(version(checker), &run.script.typed);
    run.start_finding(summary).section(expected::TITLE, expected.to_string())
}

/// Types a guess by `typing`, and another plainly. Both must be read, and neither too soon. Gives the
/// replies to the lines before the first is complete.
pub(super) fn reads(
    checker: &Checker,
    check: Check,
    typing: Typing,
    (summary, cause): Fault,
) -> Result<Transcript, Shortfall> {
    let dialect = Dialect::of(checker)?;
    let fitted = |sentence| reworded(size(checker), sentence);
    let (summary, cause) = (fitted(summary), cause.map(fitted));
    let mut rng = checker.rng(&format!("{check:?}"));
    let seed = dialect.digits.seed(&mut rng);
    let [first, second] = [(); 2].map(|()| dialect.digits.wrong_guess(&mut rng, seed));
    if !dialect.shows_guesses {
        checker.needs(Check::SeedSecret)?;
    }
    let guess = if dialect.shows_guesses { first } else { dialect.digits.secret_of(seed) };
    let lines = typing(dialect, guess.digits());
    let mut run = checker.program().run(&Script::typing([seed.to_string()]));
    for (place, line) in lines.iter().enumerate() {
        run.enter(line);
        let is_complete = place + 1 == lines.len();
        let is_right = if is_complete {
            has_read(dialect, run.last(), guess)
        } else {
            !has_guessed(dialect, run.last())
        };
        if !is_right || run.state().is_abnormal() {
            return against_parlour(checker, &run, summary).cause_if(cause).fail();
        }
    }
    let before = run.up_to(lines.len());
    if dialect.shows_guesses && run.is_waiting() && first != second {
        let rows = dialect.read(run.last()).rows.len();
        let remarks = dialect.remarks(run.last());
        run.enter(dialect.spell(second));
        let is_alike = remarks.len() <= dialect.remarks(run.last()).len();
        if !is_alike || dialect.read(run.last()).rows.len() < rows {
            return against_parlour(checker, &run.up_to(lines.len() + 1), summary)
                .cause_if(cause)
                .fail();
        } else if !has_read(dialect, run.last(), second) {
            return against_parlour(checker, &run, "The guess after this one is misread.")
                .cause_if(cause)
                .fail();
        }
    }
    Ok(before)
}

/// Tells whether `reply` shows that `guess` has just been read.
fn has_read(dialect: &Dialect, reply: &Reply, guess: Code) -> bool {
    let reading = dialect.read(reply);
    let is_all_exact =
        reading.loose_counts.is_some_and(|(exact, _)| exact == guess.digits().len() as i64);
    if dialect.shows_guesses {
        reading.row_of(guess).is_some()
    } else {
        is_all_exact || dialect.has_won(reply)
    }
}

/// Tells whether `reply` shows that some guess has been taken.
fn has_guessed(dialect: &Dialect, reply: &Reply) -> bool {
    dialect.has_won(reply) || dialect.read(reply).has_feedback()
}
