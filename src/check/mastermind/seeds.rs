//! The checks on the seed, and on the secret that it gives.

use super::player::{Found, Habits, any_seed, counts_for, has_won, secret_of, wrong_guess};
use super::reading::{PEGS, Reading};
use super::{reference, wrong_rules};
use crate::check::finding::{Verdict, worst};
use crate::check::program::Run;
use crate::check::script::{Script, Transcript};
use crate::check::trial::Trial;
use crate::classic::mastermind::INSTRUCTIONS;
use crate::mastermind::Code;
use crate::support::glibc::seed_of;

/// The seeds of the brief's two games.
const BRIEFS_SEEDS: [u32; 2] = [144, 333_333];
/// The bad seed of the brief's second game, and another.
pub(super) const BAD_SEEDS: [&str; 2] = ["a2435wt23", "seed"];

/// It starts, and takes a seed.
pub(super) fn is_read(trial: &Trial) -> Verdict {
    let mut run = trial.program.run(&Script::default());
    run.goes_on("ask for a seed")?;
    run.enter(any_seed(&mut trial.draw("seed.read")).to_string());
    run.goes_on("wait for a guess")
}

/// One bad seed, and two in a row, are each refused.
pub(super) fn retry(trial: &Trial) -> Verdict {
    let habits = Habits::of(trial)?;
    let seed = any_seed(&mut trial.draw("seed.retry"));
    let usual = trial.program.run(&Script::typing([seed.to_string()])).finish();
    for count in 1..=BAD_SEEDS.len() {
        let mut run = trial.program.run(&Script::default());
        for bad in &BAD_SEEDS[..count] {
            run.enter(bad);
            run.goes_on("ask for the seed again")?;
            let (said, started) =
                (Reading::of(run.last()).others, Reading::of(usual.last()).others);
            let has_started = started.first().is_some_and(|line| said.contains(line))
                || said.iter().any(|line| INSTRUCTIONS.starts_with(line.as_str()));
            if has_started || said.is_empty() {
                let summary = if has_started {
                    "It starts the game with a seed that isn't an integer."
                } else {
                    "It says nothing to a bad seed."
                };
                return run.blame(summary).cause("The result of scanf isn't tested in a loop: it is 1 only when an integer was read.").fail();
            }
        }
        run.enter(seed.to_string());
        plays_seed(trial, habits, run, seed, "After a bad seed, it doesn't play the good one.")?;
    }
    Ok(())
}

/// Seeds that the brief doesn't show are read as Parlour reads them.
pub(super) fn forms(trial: &Trial) -> Verdict {
    let habits = Habits::of(trial)?;
    let number = i64::from(any_seed(&mut trial.draw("seed.forms")));
    let forms = [
        (number, "  {}  "),
        (number, "{}abc"),
        (-number, "{}"),
        (0, "{}"),
        (i64::from(u32::MAX) - number, "{}"),
    ];
    worst(forms.into_iter().map(|(number, form)| {
        let run = trial.program.run(&Script::typing([form.replace("{}", &number.to_string())]));
        plays_seed(
            trial,
            habits,
            run,
            seed_of(number).unwrap_or_default(),
            "It doesn't take this seed as Parlour does.",
        )
    }))
}

/// Fails with `summary` unless the lines of `run` have started the game of `seed`.
fn plays_seed(trial: &Trial, habits: &Habits, mut run: Run, seed: u32, summary: &str) -> Verdict {
    run.goes_on("wait for a guess")?;
    let is_known = trial.holds("seed.secret");
    let guess = if is_known { secret_of(seed) } else { wrong_guess(&mut trial.draw("seed"), seed) };
    run.enter(habits.spell(guess));
    let is_read = !habits.shows_guesses || Reading::of(run.last()).row_of(guess).is_some();
    // Where even a plain seed doesn't lead to a win, all that can be asked is that the guess is read.
    let is_played = is_known && is_all_right(&run, guess)
        || is_read && !(is_known && wins_at_once(trial, habits, seed));
    if is_played {
        return Ok(());
    }
    run.blame(summary).exhibit("Parlour prints", reference::last_reply(&run.script.typed)).fail()
}

/// Tells whether the last line of `run`, which is `guess`, is taken for the secret.
fn is_all_right(run: &Transcript, guess: Code) -> bool {
    let counts = counts_for(run, run.replies.len().saturating_sub(1), guess);
    has_won(run.last()) || counts.is_some_and(|(exact, _)| exact == PEGS as i64)
}

/// Tells whether Parlour's secret for `seed` is taken for the secret as the first guess.
fn wins_at_once(trial: &Trial, habits: &Habits, seed: u32) -> bool {
    let secret = secret_of(seed);
    is_all_right(
        &trial.program.run(&Script::typing([seed.to_string(), habits.spell(secret)])),
        secret,
    )
}

/// The secret is Parlour's, for the brief's seeds and for others that between them give every digit.
pub(super) fn secret(trial: &Trial) -> Verdict {
    let habits = Habits::of(trial)?;
    let mut draw = trial.draw("seed.secret");
    let mut seeds = BRIEFS_SEEDS.to_vec();
    for digit in [1, 3] {
        seeds.extend(
            std::iter::repeat_with(|| any_seed(&mut draw))
                .find(|&seed| secret_of(seed).digits().contains(&digit)),
        );
    }
    for seed in seeds.into_iter().filter(|&seed| !wins_at_once(trial, habits, seed)) {
        let found = habits.discover(&mut trial.program.run(&Script::typing([seed.to_string()])));
        let expected = secret_of(seed);
        let agrees = found
            .iter()
            .zip(expected.digits())
            .filter(|(found, digit)| **found == Some(**digit))
            .count();
        // A place at which no digit matches, among others that are right, is a fault of the scoring.
        if agrees >= PEGS - 1 && agrees == found.iter().flatten().count() {
            continue;
        }
        let run = trial.program.run(&Script::typing([seed.to_string(), habits.spell(expected)]));
        let finding = run.blame(format!("With seed {seed} the secret isn't {expected}."));
        let finding = finding.difference_at(
            "The secret, as further guesses show it",
            &expected.to_string(),
            &spelled(found),
        );
        return finding.cause_if(wrong_rules::of_secret(seed, found)).fail();
    }
    Ok(())
}

/// Writes a secret, with `?` where no digit matches.
fn spelled(found: Found) -> String {
    found.iter().map(|digit| digit.map_or('?', |digit| char::from(b'0' + digit))).collect()
}
