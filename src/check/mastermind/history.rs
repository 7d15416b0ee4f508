//! The checks on a whole game: its history, its length and its end.

use super::guesses::{LONG_LINE, lines_of};
use super::player::{
    Habits, SIZE, absent, any_seed, has_won, joined, says_won, secret_of, seed_with, wrong_guess,
};
use super::reading::{PEGS, Reading, Row};
use super::reference;
use super::seeds::BAD_SEEDS;
use super::typing::against_parlour;
use crate::check::finding::{Shortfall, Verdict};
use crate::check::program::Run;
use crate::check::script::{Script, Transcript};
use crate::check::trial::Trial;
use crate::mastermind::{Code, Feedback};
use crate::support::text::counted;

/// The guesses in an ordinary game.
const FEW_GUESSES: usize = 4;
/// The most guesses that a program has to take.
const MANY_GUESSES: usize = 60;
/// More guesses than the hundred that programs often stop at.
const GUESSES_BEYOND: usize = 102;
/// A longer line than a program has to take.
const LINE_BEYOND: usize = 1500;

/// Draws a seed, and `count` different wrong guesses.
fn wrong_guesses(trial: &Trial, name: &str, count: usize) -> (u32, Vec<Code>) {
    let mut draw = trial.draw(name);
    let seed = any_seed(&mut draw);
    let mut guesses: Vec<Code> = Vec::new();
    while guesses.len() < count {
        let guess = wrong_guess(&mut draw, seed);
        // Neighbours get different feedback, so that it shows when one's is given for the other.
        let score = |guess: &Code| Feedback::score(*guess, secret_of(seed));
        let is_new = !guesses.contains(&guess)
            && guesses.last().is_none_or(|last| {
                score(last).exact() != score(&guess).exact()
                    && score(last).partial() != score(&guess).partial()
            });
        if is_new || guesses.len() >= FEW_GUESSES && !guesses.contains(&guess) {
            guesses.push(guess);
        }
    }
    (seed, guesses)
}

/// Plays wrong `guesses`, and fails at the first that the program doesn't survive, or after which, if
/// `judges_rows`, the history isn't the one before with this guess added.
fn play_wrongly<'a>(
    trial: &Trial<'a>,
    seed: u32,
    guesses: &[Code],
    judges_rows: bool,
) -> Result<Run<'a>, Shortfall> {
    let habits = Habits::of(trial)?;
    let mut run = trial.program.run(&Script::typing([seed.to_string()]));
    let mut earlier: Vec<Row> = Vec::new();
    for (turn, guess) in guesses.iter().enumerate() {
        run.enter(habits.spell(*guess));
        run.goes_on(&format!("go on after wrong guess {}", turn + 1))?;
        if judges_rows {
            let rows = Reading::of(run.last()).rows;
            if let Some(summary) = fault_in(&rows, &earlier, *guess) {
                return against_parlour(&run, summary).fail();
            }
            earlier = rows;
        }
    }
    Ok(run)
}

/// Says what is wrong with `rows`, which should be the `earlier` ones and then one for `guess`.
fn fault_in(rows: &[Row], earlier: &[Row], guess: Code) -> Option<String> {
    let turn = earlier.len() + 1;
    let guesses = |rows: &[Row]| rows.iter().map(|row| row.guess.clone()).collect::<Vec<_>>();
    if rows.len() != turn {
        Some(format!(
            "After guess {turn}, the history has {}.",
            counted(rows.len(), "line", "lines")
        ))
    } else if guesses(rows) != [guesses(earlier), vec![guess.to_string()]].concat() {
        Some(format!(
            "After guess {turn}, the history doesn't have the guesses as they were typed, in order."
        ))
    } else if rows.iter().any(|row| row.counts.is_none()) {
        Some("A line of the history lacks its two counts.".to_owned())
    } else {
        let changed =
            earlier.iter().zip(rows).position(|(before, now)| before.counts != now.counts)?;
        Some(format!(
            "After guess {turn}, the history shows other feedback for guess {} than it did before.",
            changed + 1
        ))
    }
}

/// The history grows by a line with each guess, even a repeated one, and keeps the others.
pub(super) fn shown(trial: &Trial) -> Verdict {
    let (seed, mut guesses) = wrong_guesses(trial, "history.shown", FEW_GUESSES);
    guesses.extend_from_within(FEW_GUESSES - 1..);
    play_wrongly(trial, seed, &guesses, true).map(drop)
}

/// The rows are numbered as Parlour's are, also after an invalid and a short line.
pub(super) fn numbers(trial: &Trial) -> Verdict {
    let habits = Habits::of(trial)?;
    let (seed, guesses) = wrong_guesses(trial, "history.numbers", 3);
    let mut lines = vec![seed.to_string(), habits.spell(guesses[0])];
    lines.extend(trial.holds("guess.invalid").then(|| "x".to_owned()));
    lines.push(habits.spell(guesses[1]));
    let parts =
        guesses[2].digits().chunks(if trial.holds("guess.short") { PEGS / 2 } else { PEGS });
    lines.extend(parts.map(|part| habits.spell_part(part)));
    let run = trial.program.run(&Script::typing(lines.clone()));
    let mut has_rows = false;
    for (count, (reply, expected)) in (0..).zip(run.all().zip(reference::replies(&lines))) {
        let expected = Reading::of_text(&expected).rows;
        for row in Reading::of(reply).rows {
            let Some(right) = expected.iter().find(|right| right.guess == row.guess) else {
                continue;
            };
            has_rows = true;
            if row.number != right.number {
                let summary = format!(
                    "The guess {} isn't shown as number {}.",
                    row.guess,
                    right.number.unwrap_or(0)
                );
                let cause = if count <= 2 {
                    "The index into the array is printed, without adding 1."
                } else {
                    "The count of guesses goes up for a line that isn't a whole, valid guess."
                };
                return against_parlour(&run.up_to(count), summary).cause(cause).fail();
            }
        }
    }
    if has_rows { Ok(()) } else { trial.needs("history.shown") }
}

/// Plays a wrong guess and then the right one. Gives the run and the secret.
pub(super) fn won_game(trial: &Trial) -> Result<(Transcript, Code), Shortfall> {
    let habits = Habits::of(trial)?;
    let mut draw = trial.draw("won game");
    let seed = any_seed(&mut draw.clone());
    let (mut run, secret) = habits.sit(trial, || any_seed(&mut draw))?;
    // Scoring that changes the secret leaves it alone when nothing matches.
    let wrong = if trial.holds("score.afresh") {
        wrong_guess(&mut draw, seed)
    } else {
        Code::from_fn(SIZE, |_| absent(secret))
    };
    [wrong, secret].iter().for_each(|guess| run.enter(habits.spell(*guess)));
    Ok((run.finish(), secret))
}

/// The reply to the right guess has a row for it, and as many others as a wrong guess would get.
pub(super) fn after_the_win(trial: &Trial) -> Verdict {
    let (run, secret) = won_game(trial)?;
    let reading = Reading::of(run.last());
    let is_whole = reading.rows.len() >= 2 && reading.row_of(secret).is_some();
    if is_whole || !trial.holds("history.shown") && !reading.rows.is_empty() {
        return Ok(());
    }
    trial.needs("history.shown")?;
    against_parlour(&run, "The whole history isn't printed after the right guess.")
        .cause(
            "The game ends before the winning guess is stored, or before the history is printed.",
        )
        .fail()
}

/// The secret ends the game, as a first guess and a later one. Its near misses don't.
pub(super) fn win(trial: &Trial) -> Verdict {
    let habits = Habits::of(trial)?;
    let ends = |run: &Transcript| match run.state().has_exited() {
        true => Ok(()),
        false if says_won(run.last()) => {
            run.blame("It announces the win, but doesn't exit.").fail()
        }
        false => trial
            .needs("score.exact")
            .and(run.blame("The right guess doesn't end the game.").fail()),
    };
    let mut draw = trial.draw("game.win");
    let (mut run, secret) = habits.sit(trial, || seed_with(&mut draw, PEGS))?;
    run.enter(habits.spell(secret));
    ends(&run)?;
    ends(&won_game(trial)?.0)?;
    let (mut run, secret) = habits.sit(trial, || seed_with(&mut draw, PEGS))?;
    for place in 0..=PEGS {
        let digits = secret.digits();
        let changed = |peg: usize| (digits[peg] + u8::from(peg == place)) % SIZE.digits() as u8;
        let near = Code::from_fn(SIZE, |peg| {
            if place == PEGS { digits[(peg + 1) % PEGS] } else { changed(peg) }
        });
        run.enter(habits.spell(near));
        if near != secret && has_won(run.last()) {
            let summary = format!("The guess {near} ends the game, though the secret is {secret}.");
            return run
                .blame(summary)
                .cause("A win takes six exact matches: no fewer, and no partial ones.")
                .fail();
        }
    }
    Ok(())
}

/// Plays `count` guesses, of which the last is right if the secret is known.
fn lasts(trial: &Trial, count: usize) -> Result<Transcript, Shortfall> {
    let limit = "The history's arrays have a fixed size, or the game stops after a fixed number of guesses. The brief sets no limit.";
    let (seed, guesses) = wrong_guesses(trial, "game.long", count - 1);
    let played = play_wrongly(trial, seed, &guesses, trial.holds("history.shown"));
    let mut run = played.map_err(|shortfall| shortfall.caused_by(limit))?;
    if trial.holds("seed.secret") && trial.holds("game.win") && trial.holds("score.afresh") {
        run.enter(Habits::of(trial)?.spell(secret_of(seed)));
        if !run.state().has_exited() {
            return run
                .blame(format!("The right guess doesn't end a game of {count} guesses."))
                .cause(limit)
                .fail();
        }
    }
    Ok(run.finish())
}

/// The longest fair game.
pub(super) fn long(trial: &Trial) -> Verdict {
    lasts(trial, MANY_GUESSES).map(drop)
}

/// A game and a line past the fair sizes.
pub(super) fn endless(trial: &Trial) -> Verdict {
    Habits::of(trial)?;
    if trial.holds("guess.long") {
        lines_of(trial, LINE_BEYOND)?;
    }
    if trial.holds("game.long") { lasts(trial, GUESSES_BEYOND).map(drop) } else { Ok(()) }
}

/// The runs in which input ends: at the seed, and at a guess.
fn cut_short(trial: &Trial) -> [Script; 2] {
    let (seed, guesses) = wrong_guesses(trial, "game.input-ends", 1);
    let typed = vec![seed.to_string(), joined(guesses[0].digits(), " ")];
    [Vec::new(), typed].map(|typed| Script { typed, ends_input: true, ..Script::default() })
}

/// It ends when its input does.
pub(super) fn input_ends(trial: &Trial) -> Verdict {
    trial.needs("seed.read")?;
    cut_short(trial).iter().try_for_each(|script| trial.program.run(script).stops_at_the_end())
}

/// The runs that the sanitizers repeat: an ordinary game, every kind of line, the longest game, and
/// the end of input where that is a way out.
pub(super) fn tours(trial: &Trial) -> Vec<Script> {
    let (seed, guesses) = wrong_guesses(trial, "tours", MANY_GUESSES - 1);
    let Ok(habits) = Habits::of(trial) else {
        return vec![Script::typing([seed.to_string(), guesses[0].to_string()])];
    };
    let (wrong, secret) =
        (guesses.iter().map(|guess| habits.spell(*guess)), habits.spell(secret_of(seed)));
    let game = |lines: Vec<String>| {
        Script::typing([vec![seed.to_string()], lines, vec![secret.clone()]].concat())
    };
    let mut tours = vec![game(wrong.clone().take(FEW_GUESSES).collect()), game(Vec::new())];
    let odd =
        ["9 8\t7", "", "654", "0123456789", "12x", "é", "001122abc", "999999"].map(String::from);
    let long = ["7".repeat(LONG_LINE), format!("{:>LONG_LINE$}", "123456"), "x".repeat(LONG_LINE)];
    tours.extend([game(odd.into()), game(long.into()), game(wrong.collect())]);
    if trial.holds("seed.retry") {
        let bad = BAD_SEEDS.map(String::from).into_iter().chain(["x".repeat(LONG_LINE)]);
        tours.push(Script::typing(bad.chain([seed.to_string(), secret.clone()])));
    }
    tours.extend(
        won_game(trial).ok().filter(|_| !trial.holds("seed.secret")).map(|(run, _)| run.script),
    );
    tours.extend(
        cut_short(trial)
            .into_iter()
            .filter(|script| trial.program.run(script).state().has_exited()),
    );
    tours
}
