//! The checks on how long a game may be, and on how it ends.

use super::checks::Check;
use super::digits::{SIZE, joined, secret_of};
use super::guesses::lines_of;
use super::habits::{Habits, has_won, says_won};
use super::history::{play_wrongly, won_game, wrong_guesses};
use super::reading::PEGS;
use super::secret::start_game;
use super::seeds;
use crate::check::finding::Verdict;
use crate::check::script::{Script, Transcript};
use crate::check::trial::Trial;
use crate::mastermind::Code;

/// The most guesses that a program has to take.
pub(super) const MANY_GUESSES: usize = 60;
/// More guesses than the hundred that programs often stop at.
const GUESSES_BEYOND: usize = 102;
/// A longer line than a program has to take.
const LINE_BEYOND: usize = 1500;

/// The secret ends the game, as a first guess and a later one. Its near misses don't.
pub(super) fn win(trial: &Trial) -> Verdict {
    let habits = Habits::of(trial)?;
    let ends = |run: &Transcript| match run.state().has_exited() {
        true => Ok(()),
        false if says_won(run.last()) => {
            run.blame("It announces the win, but doesn't exit.").fail()
        }
        false => trial.excused_by(
            Check::ScoreExact,
            run.blame("The right guess doesn't end the game.").fail(),
        ),
    };
    let mut draw = trial.draw("game.win");
    let (mut run, secret) = start_game(trial, || habits.digits.seed_with(&mut draw, PEGS))?;
    run.enter(habits.spell(secret));
    ends(&run)?;
    ends(&won_game(trial)?.0)?;
    let (mut run, secret) = start_game(trial, || habits.digits.seed_with(&mut draw, PEGS))?;
    for place in 0..=PEGS {
        let digits = secret.digits();
        let changed =
            |peg: usize| if peg == place { habits.digits.after(digits[peg]) } else { digits[peg] };
        let near = Code::from_fn(SIZE, |peg| {
            if place == PEGS { digits[(peg + 1) % PEGS] } else { changed(peg) }
        });
        run.enter(habits.spell(near));
        if near != secret && has_won(run.last()) {
            let summary = format!("The guess {near} ends the game, though the secret is {secret}.");
            let cause = "A win takes six exact matches: no fewer, and no partial ones.";
            return run.blame(summary).cause_if(habits.plays_on.then_some(cause)).fail();
        }
    }
    Ok(())
}

/// Plays `count` guesses, of which the last is right if the secret is known.
fn lasts(trial: &Trial, count: usize) -> Verdict {
    let limit = "The history's arrays have a fixed size, or the game stops after a fixed number of guesses. The brief sets no limit.";
    let (seed, guesses) = wrong_guesses(trial, "long game", count - 1);
    let played = play_wrongly(trial, seed, &guesses, trial.holds(Check::HistoryShown));
    let mut run = played.map_err(|shortfall| shortfall.caused_by(limit))?;
    if trial.holds(Check::SeedSecret)
        && trial.holds(Check::GameWin)
        && trial.holds(Check::ScoreAfresh)
    {
        run.enter(Habits::of(trial)?.spell(secret_of(seed)));
        if !run.state().has_exited() {
            return run
                .blame(format!("The right guess doesn't end a game of {count} guesses."))
                .cause(limit)
                .fail();
        }
    }
    Ok(())
}

/// The longest fair game.
pub(super) fn long(trial: &Trial) -> Verdict {
    lasts(trial, MANY_GUESSES)
}

/// A game and a line past the fair sizes.
pub(super) fn endless(trial: &Trial) -> Verdict {
    trial.needs(Check::GuessLong).and_then(|()| lines_of(trial, LINE_BEYOND))?;
    trial.needs(Check::GameLong).and_then(|()| lasts(trial, GUESSES_BEYOND))
}

/// The runs in which input ends: at the seed, and at a guess.
pub(super) fn cut_short(trial: &Trial) -> [Script; 2] {
    let (seed, guesses) = wrong_guesses(trial, "cut short", 1);
    let typed = vec![seed.to_string(), joined(guesses[0].digits(), " ")];
    [Vec::new(), typed].map(|typed| Script { typed, ends_input: true, ..Script::default() })
}

/// It ends when its input does.
pub(super) fn input_ends(trial: &Trial) -> Verdict {
    seeds::starts(trial)?;
    cut_short(trial).iter().try_for_each(|script| trial.program().run(script).stops_at_the_end())
}
