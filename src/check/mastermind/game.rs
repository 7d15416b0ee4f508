//! The checks on how long a game may be, and on how it ends.

use super::checks::Check;
use super::dialect::{Dialect, has_won, says_won};
use super::digits::{SIZE, joined, secret_of};
use super::guesses::lines_of;
use super::history::{play_wrongly, won_game, wrong_guesses};
use super::reading::PEGS;
use super::secret::start_game;
use super::seeds;
use crate::check::checker::Checker;
use crate::check::finding::Verdict;
use crate::check::script::{Script, Transcript};
use crate::mastermind::Code;

/// The most guesses that a program has to take.
pub(super) const MANY_GUESSES: usize = 60;
/// More guesses than the hundred that programs often stop at.
const GUESSES_BEYOND: usize = 102;
/// A longer line than a program has to take.
const LINE_BEYOND: usize = 1500;

/// The secret ends the game, as a first guess and a later one. Its near misses don't.
pub(super) fn win(checker: &Checker) -> Verdict {
    let dialect = Dialect::of(checker)?;
    let ends = |run: &Transcript| match run.state().has_exited() {
        true => Ok(()),
        false if says_won(run.last()) => {
            run.start_finding("It announces the win, but doesn't exit.").fail()
        }
        false => checker.excused_by(
            Check::ScoreExact,
            run.start_finding("The right guess doesn't end the game.").fail(),
        ),
    };
    let mut rng = checker.rng("game.win");
    let (mut run, secret) = start_game(checker, || dialect.digits.seed_with(&mut rng, PEGS))?;
    run.enter(dialect.spell(secret));
    ends(&run)?;
    ends(&won_game(checker)?.0)?;
    let (mut run, secret) = start_game(checker, || dialect.digits.seed_with(&mut rng, PEGS))?;
    for place in 0..=PEGS {
        let digits = secret.digits();
        let changed =
            |peg: usize| if peg == place { dialect.digits.after(digits[peg]) } else { digits[peg] };
        let near = Code::from_fn(SIZE, |peg| {
            if place == PEGS { digits[(peg + 1) % PEGS] } else { changed(peg) }
        });
        run.enter(dialect.spell(near));
        if near != secret && has_won(run.last()) {
            let summary = format!("The guess {near} ends the game, though the secret is {secret}.");
            let cause = "A win takes six exact matches: no fewer, and no partial ones.";
            return run.start_finding(summary).cause_if(dialect.plays_on.then_some(cause)).fail();
        }
    }
    Ok(())
}

/// Plays `count` guesses, of which the last is right if the secret is known.
fn lasts(checker: &Checker, count: usize) -> Verdict {
    let limit = "The history's arrays have a fixed size, or the game stops after a fixed number of guesses. The brief sets no limit.";
    let (seed, guesses) = wrong_guesses(checker, "long game", count - 1);
    let played = play_wrongly(checker, seed, &guesses, checker.holds(Check::HistoryShown));
    let mut run = played.map_err(|shortfall| shortfall.caused_by(limit))?;
    if checker.holds(Check::SeedSecret)
        && checker.holds(Check::GameWin)
        && checker.holds(Check::ScoreAfresh)
    {
        run.enter(Dialect::of(checker)?.spell(secret_of(seed)));
        if !run.state().has_exited() {
            return run
                .start_finding(format!("The right guess doesn't end a game of {count} guesses."))
                .cause(limit)
                .fail();
        }
    }
    Ok(())
}

/// The longest fair game.
pub(super) fn long(checker: &Checker) -> Verdict {
    lasts(checker, MANY_GUESSES)
}

/// A game and a line past the fair sizes.
pub(super) fn endless(checker: &Checker) -> Verdict {
    checker.needs(Check::GuessLong).and_then(|()| lines_of(checker, LINE_BEYOND))?;
    checker.needs(Check::GameLong).and_then(|()| lasts(checker, GUESSES_BEYOND))
}

/// The runs in which input ends: at the seed, and at a guess.
pub(super) fn cut_short(checker: &Checker) -> [Script; 2] {
    let (seed, guesses) = wrong_guesses(checker, "cut short", 1);
    let typed = vec![seed.to_string(), joined(guesses[0].digits(), " ")];
    [Vec::new(), typed].map(|typed| Script { typed, ends_input: true, ..Script::default() })
}

/// It ends when its input does.
pub(super) fn input_ends(checker: &Checker) -> Verdict {
    seeds::starts(checker)?;
    cut_short(checker)
        .iter()
        .try_for_each(|script| checker.program().run(script).stops_at_the_end())
}
