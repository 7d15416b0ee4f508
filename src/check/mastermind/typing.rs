//! Typing a guess in some way, and telling whether the program has read it.

use super::checks::Check;
use super::dialect::{Dialect, has_won};
use super::digits::secret_of;
use super::reading::{PEGS, Reading};
use super::reference;
use crate::check::checker::Checker;
use crate::check::finding::{Finding, Shortfall};
use crate::check::run::Reply;
use crate::check::script::{Script, Transcript};
use crate::mastermind::Code;

/// A way of typing a guess: the lines, of which the last completes it.
pub(super) type Typing<'a> = &'a dyn Fn(&Dialect, &[u8]) -> Vec<String>;

/// What is said of a program that misreads it, and the cause if that is known.
pub(super) type Fault<'a> = (&'a str, Option<&'a str>);

/// Starts a finding on the last reply of `run`, beside Parlour's.
pub(super) fn against_parlour(run: &Transcript, summary: impl AsRef<str>) -> Finding {
    run.start_finding(summary).section("Parlour prints", reference::last_reply(&run.script.typed))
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
    let mut rng = checker.rng(&format!("{check:?}"));
    let seed = dialect.digits.seed(&mut rng);
    let [first, second] = [(); 2].map(|()| dialect.digits.wrong_guess(&mut rng, seed));
    if !dialect.shows_guesses {
        checker.needs(Check::SeedSecret)?;
    }
    let guess = if dialect.shows_guesses { first } else { secret_of(seed) };
    let lines = typing(dialect, guess.digits());
    let mut run = checker.program().run(&Script::typing([seed.to_string()]));
    for (place, line) in lines.iter().enumerate() {
        run.enter(line);
        let is_complete = place + 1 == lines.len();
        let is_right = if is_complete {
            has_read(dialect, run.last(), guess)
        } else {
            !has_guessed(run.last())
        };
        if !is_right || run.state().is_abnormal() {
            return against_parlour(&run, summary).cause_if(cause).fail();
        }
    }
    let before = run.up_to(lines.len());
    if dialect.shows_guesses && run.is_waiting() && first != second {
        let rows = Reading::of(run.last()).rows.len();
        let remarks = dialect.remarks(run.last());
        run.enter(dialect.spell(second));
        let is_alike = remarks.len() <= dialect.remarks(run.last()).len();
        if !is_alike || Reading::of(run.last()).rows.len() < rows {
            return against_parlour(&run.up_to(lines.len() + 1), summary).cause_if(cause).fail();
        } else if !has_read(dialect, run.last(), second) {
            return against_parlour(&run, "The guess after this one is misread.")
                .cause_if(cause)
                .fail();
        }
    }
    Ok(before)
}

/// Tells whether `reply` shows that `guess` has just been read.
fn has_read(dialect: &Dialect, reply: &Reply, guess: Code) -> bool {
    let reading = Reading::of(reply);
    let is_all_exact = reading.loose_counts().is_some_and(|(exact, _)| exact == PEGS as i64);
    if dialect.shows_guesses {
        reading.row_of(guess).is_some()
    } else {
        is_all_exact || has_won(reply)
    }
}

/// Tells whether `reply` shows that some guess has been taken.
fn has_guessed(reply: &Reply) -> bool {
    has_won(reply) || Reading::of(reply).has_feedback()
}
