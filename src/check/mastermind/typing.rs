//! Typing a guess in some way, and telling whether the program has read it.

use super::checks::Check;
use super::digits::secret_of;
use super::habits::{Habits, has_won};
use super::reading::{PEGS, Reading};
use super::reference;
use crate::check::finding::{Finding, Shortfall};
use crate::check::run::Reply;
use crate::check::script::{Script, Transcript};
use crate::check::trial::Trial;
use crate::mastermind::Code;

/// A way of typing a guess: the lines, of which the last completes it.
pub(super) type Typing<'a> = &'a dyn Fn(&Habits, &[u8]) -> Vec<String>;

/// What is said of a program that misreads it, and the cause if that is known.
pub(super) type Fault<'a> = (&'a str, Option<&'a str>);

/// Starts a finding on the last reply of `run`, beside Parlour's.
pub(super) fn against_parlour(run: &Transcript, summary: impl AsRef<str>) -> Finding {
    run.blame(summary).exhibit("Parlour prints", reference::last_reply(&run.script.typed))
}

/// Types a guess by `typing`, and another plainly. Both must be read, and neither too soon. Gives the
/// replies to the lines before the first is complete.
pub(super) fn reads(
    trial: &Trial,
    check: Check,
    typing: Typing,
    (summary, cause): Fault,
) -> Result<Transcript, Shortfall> {
    let habits = Habits::of(trial)?;
    let mut draw = trial.draw(&format!("{check:?}"));
    let seed = habits.digits.seed(&mut draw);
    let [first, second] = [(); 2].map(|()| habits.digits.wrong_guess(&mut draw, seed));
    if !habits.shows_guesses {
        trial.needs(Check::SeedSecret)?;
    }
    let guess = if habits.shows_guesses { first } else { secret_of(seed) };
    let lines = typing(habits, guess.digits());
    let mut run = trial.program().run(&Script::typing([seed.to_string()]));
    for (place, line) in lines.iter().enumerate() {
        run.enter(line);
        let is_complete = place + 1 == lines.len();
        let is_right = if is_complete {
            has_read(habits, run.last(), guess)
        } else {
            !has_guessed(run.last())
        };
        if !is_right || run.state().is_mishap() {
            return against_parlour(&run, summary).cause_if(cause).fail();
        }
    }
    let before = run.up_to(lines.len());
    if habits.shows_guesses && run.is_waiting() && first != second {
        let rows = Reading::of(run.last()).rows.len();
        let remarks = habits.remarks(run.last());
        run.enter(habits.spell(second));
        let is_alike = remarks.len() <= habits.remarks(run.last()).len();
        if !is_alike || Reading::of(run.last()).rows.len() < rows {
            return against_parlour(&run.up_to(lines.len() + 1), summary).cause_if(cause).fail();
        } else if !has_read(habits, run.last(), second) {
            return against_parlour(&run, "The guess after this one is misread.")
                .cause_if(cause)
                .fail();
        }
    }
    Ok(before)
}

/// Tells whether `reply` shows that `guess` has just been read.
fn has_read(habits: &Habits, reply: &Reply, guess: Code) -> bool {
    let reading = Reading::of(reply);
    let is_all_exact = reading.loose_counts().is_some_and(|(exact, _)| exact == PEGS as i64);
    if habits.shows_guesses {
        reading.row_of(guess).is_some()
    } else {
        is_all_exact || has_won(reply)
    }
}

/// Tells whether `reply` shows that some guess has been taken.
fn has_guessed(reply: &Reply) -> bool {
    has_won(reply) || Reading::of(reply).has_feedback()
}
