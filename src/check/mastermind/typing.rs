//! Typing a guess in some way, and telling whether the program has read it.

use super::player::{Habits, any_seed, has_won, secret_of, wrong_guess};
use super::reading::Reading;
use super::reference;
use crate::check::finding::{Finding, Shortfall};
use crate::check::run::Reply;
use crate::check::script::{Script, Transcript};
use crate::check::trial::Trial;
use crate::mastermind::Code;

/// A way of typing a guess: the lines, of which the last completes it.
pub(super) type Typing<'a> = &'a dyn Fn(&Habits, &[u8]) -> Vec<String>;

/// Starts a finding on the last reply of `run`, beside Parlour's.
pub(super) fn against_parlour(run: &Transcript, summary: impl AsRef<str>) -> Finding {
    run.blame(summary).exhibit("Parlour prints", reference::last_reply(&run.script.typed))
}

/// Types a guess by `typing`, and another plainly. Both must be read, and neither too soon. Gives the
/// replies to the lines before the first is complete.
pub(super) fn reads(
    trial: &Trial,
    name: &str,
    typing: Typing,
    (summary, cause): (&str, &str),
) -> Result<Transcript, Shortfall> {
    let habits = Habits::of(trial)?;
    let mut draw = trial.draw(name);
    let seed = any_seed(&mut draw);
    let (first, second) = (wrong_guess(&mut draw, seed), wrong_guess(&mut draw, seed));
    if !habits.shows_guesses {
        trial.needs("seed.secret")?;
    }
    let guess = if habits.shows_guesses { first } else { secret_of(seed) };
    let lines = typing(habits, guess.digits());
    let mut run = trial.program.run(&Script::typing([seed.to_string()]));
    for (place, line) in lines.iter().enumerate() {
        run.enter(line);
        let is_complete = place + 1 == lines.len();
        let is_right = if is_complete {
            has_read(habits, run.last(), guess)
        } else {
            !has_guessed(run.last())
        };
        if !is_right || run.state().is_mishap() {
            return against_parlour(&run, summary).cause(cause).fail();
        }
    }
    let before = run.up_to(lines.len());
    if habits.shows_guesses && run.is_waiting() && first != second {
        let rows = Reading::of(run.last()).rows.len();
        let remarks = habits.remarks(run.last());
        run.enter(habits.spell(second));
        let is_alike = remarks.len() <= habits.remarks(run.last()).len();
        if !is_alike || Reading::of(run.last()).rows.len() < rows {
            return against_parlour(&run.up_to(lines.len() + 1), summary).cause(cause).fail();
        } else if !has_read(habits, run.last(), second) {
            return against_parlour(&run, "The guess after this one is misread.")
                .cause(cause)
                .fail();
        }
    }
    Ok(before)
}

/// Tells whether `reply` shows that `guess` has just been read.
fn has_read(habits: &Habits, reply: &Reply, guess: Code) -> bool {
    if habits.shows_guesses { Reading::of(reply).row_of(guess).is_some() } else { has_won(reply) }
}

/// Tells whether `reply` shows that some guess has been taken.
fn has_guessed(reply: &Reply) -> bool {
    let reading = Reading::of(reply);
    has_won(reply) || !reading.rows.is_empty() || reading.loose_counts().is_some()
}
