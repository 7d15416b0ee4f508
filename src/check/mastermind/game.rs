//! The checks on how long a game may be, and on how it ends.

use super::checks::Check;
use super::dialect::Dialect;
use super::digits::joined;
use super::guesses::lines_of;
use super::history::{play_wrongly, won_game, wrong_guesses};
use super::numbers::reworded;
use super::problem::{asks_for, size};
use super::reading::says_won;
use super::reference;
use super::secret::start_game;
use super::seeds;
use crate::check::checker::Checker;
use crate::check::finding::{Shortfall, Verdict, worst};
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
    let (size, pegs) = (size(checker), size(checker).pegs());
    let ends = |run: &Transcript| match run.state().has_exited() {
        true => Ok(()),
        false if says_won(&dialect.version, &run.last().out) => {
            run.start_finding("It announces the win, but doesn't exit.").fail()
        }
        false => checker.excused_by(
            Check::ScoreExact,
            run.start_finding("The right guess doesn't end the game.").fail(),
        ),
    };
    let mut rng = checker.rng("game.win");
    let (mut run, secret) = start_game(checker, || dialect.digits.seed_with(&mut rng, 0))?;
    run.enter(dialect.spell(secret));
    ends(&run)?;
    ends(&won_game(checker)?.0)?;
    let (mut run, secret) = start_game(checker, || dialect.digits.seed_with(&mut rng, 0))?;
    for place in 0..=pegs {
        let digits = secret.digits();
        let changed =
            |peg: usize| if peg == place { dialect.digits.after(digits[peg]) } else { digits[peg] };
        let near = Code::from_fn(size, |peg| {
            if place == pegs { digits[(peg + 1) % pegs] } else { changed(peg) }
        });
        run.enter(dialect.spell(near));
        if near != secret && dialect.has_won(run.last()) {
            let summary = format!("The guess {near} ends the game, though the secret is {secret}.");
            let cause =
                reworded(size, "A win takes six exact matches: no fewer, and no partial ones.");
            return run.start_finding(summary).cause_if(dialect.plays_on.then_some(cause)).fail();
        }
    }
    Ok(())
}

/// Plays `count` guesses, of which the last is right if the secret is known.
fn lasts(checker: &Checker, count: usize) -> Verdict {
    let limit = "The history's arrays have a fixed size, or the game stops after a fixed number of guesses. The brief sets no limit.";
    let (seed, guesses) = wrong_guesses(checker, "long game", count - 1);
    let has_history = asks_for(checker, Check::HistoryShown) && checker.holds(Check::HistoryShown);
    let played = play_wrongly(checker, seed, &guesses, has_history);
    let mut run = played.map_err(|shortfall| shortfall.caused_by(limit))?;
    if checker.holds(Check::SeedSecret)
        && checker.holds(Check::GameWin)
        && checker.holds(Check::ScoreAfresh)
    {
        run.enter(Dialect::of(checker)?.spell(Code::from_seed(seed, size(checker))));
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

/// It ends when its input does. That is required wherever a reference solution does so.
pub(super) fn input_ends(checker: &Checker) -> Verdict {
    seeds::starts(checker)?;
    worst(cut_short(checker).iter().map(|script| {
        let is_required =
            || reference::run(checker, script).is_some_and(|run| run.state().has_exited());
        match checker.program().run(script).stops_at_the_end() {
            Err(Shortfall::Note(finding)) if is_required() => Err(Shortfall::Fail(finding)),
            verdict => verdict,
        }
    }))
}
