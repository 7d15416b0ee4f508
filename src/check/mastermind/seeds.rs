//! The checks on reading the seed.

use super::checks::Check;
use super::dialect::Dialect;
use super::digits::{Digits, secret_of};
use super::reading::Reading;
use super::reference;
use crate::check::checker::Checker;
use crate::check::delivery::Delivery;
use crate::check::finding::{Verdict, worst};
use crate::check::program::Run;
use crate::check::script::{Script, Transcript};
use crate::classic::mastermind::INSTRUCTIONS;
use crate::support::glibc::seed_of;

/// A line that is both a seed and a guess.
const SEED_OR_GUESS: &str = "123451";
/// The bad seed of the brief's second game, and another.
pub(super) const BAD_SEEDS: [&str; 2] = ["a2435wt23", "seed"];

/// The run that shows that the program takes its first line for a guess, if it does.
fn seedless<'t>(checker: &'t Checker) -> Option<&'t Transcript> {
    /// That run.
    struct Seedless(Option<Transcript>);
    let find = || {
        let run = checker.plain.run(&Script::typing([SEED_OR_GUESS])).finish();
        let rows = run.replies.first().map(Reading::of).unwrap_or_default().rows;
        Seedless(rows.iter().any(|row| row.guess == SEED_OR_GUESS).then_some(run))
    };
    checker.once(find).0.as_ref()
}

/// Keeps the seed from a program that asks for none.
pub(super) fn delivery(checker: &Checker) -> Delivery {
    Delivery { unasked_lines: seedless(checker).map_or(0, |_| 1), ..Delivery::default() }
}

/// Skips the calling check unless the program comes to wait for a guess.
pub(super) fn starts(checker: &Checker) -> Verdict {
    if seedless(checker).is_some() { Ok(()) } else { checker.needs(Check::SeedRead) }
}

/// It starts, and takes a seed.
pub(super) fn is_read(checker: &Checker) -> Verdict {
    if let Some(run) = seedless(checker) {
        return run
            .start_finding("It asks for no seed, and takes the first line for a guess.")
            .fail();
    }
    let mut run = checker.plain.run(&Script::default());
    run.goes_on("ask for a seed")?;
    run.enter(Digits::all().seed(&mut checker.rng("seed.read")).to_string());
    run.goes_on("wait for a guess")
}

/// One bad seed, and two in a row, are each refused.
pub(super) fn retry(checker: &Checker) -> Verdict {
    checker.needs(Check::SeedRead)?;
    let dialect = Dialect::of(checker)?;
    let seed = dialect.digits.seed(&mut checker.rng("seed.retry"));
    let usual = checker.program().run(&Script::typing([seed.to_string()])).finish();
    for count in 1..=BAD_SEEDS.len() {
        let mut run = checker.program().run(&Script::default());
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
                let cause = "The result of scanf isn't tested in a loop: it is 1 only when an integer was read.";
                return run
                    .start_finding(summary)
                    .cause_if(checker.if_source_has(&["scanf"], cause).filter(|_| has_started))
                    .fail();
            }
        }
        run.enter(seed.to_string());
        plays_seed(checker, dialect, run, seed, "After a bad seed, it doesn't play the good one.")?;
    }
    Ok(())
}

/// Seeds that the brief doesn't show are read as Parlour reads them.
pub(super) fn forms(checker: &Checker) -> Verdict {
    checker.needs(Check::SeedRead)?;
    let dialect = Dialect::of(checker)?;
    let number = i64::from(dialect.digits.seed(&mut checker.rng("seed.forms")));
    let forms = [
        (number, "  {}  "),
        (number, "{}abc"),
        (-number, "{}"),
        (0, "{}"),
        (i64::from(u32::MAX) - number, "{}"),
    ];
    worst(forms.into_iter().map(|(number, form)| {
        let run = checker.program().run(&Script::typing([form.replace("{}", &number.to_string())]));
        plays_seed(
            checker,
            dialect,
            run,
            seed_of(number).unwrap_or_default(),
            "It doesn't take this seed as Parlour does.",
        )
    }))
}

/// Fails with `summary` unless the lines of `run` have started the game of `seed`.
fn plays_seed(
    checker: &Checker,
    dialect: &Dialect,
    mut run: Run,
    seed: u32,
    summary: &str,
) -> Verdict {
    run.goes_on("wait for a guess")?;
    let is_known = checker.holds(Check::SeedSecret) && dialect.digits.cover(secret_of(seed));
    let guess = if is_known {
        secret_of(seed)
    } else {
        dialect.digits.wrong_guess(&mut checker.rng("seed"), seed)
    };
    run.enter(dialect.spell(guess));
    let is_read = !dialect.shows_guesses || Reading::of(run.last()).row_of(guess).is_some();
    // Where even a plain seed doesn't lead to a win, all that can be asked is that the guess is read.
    let is_played = is_known && dialect.is_all_right(&run, guess)
        || is_read && !(is_known && wins_at_once(checker, dialect, seed));
    if is_played {
        return Ok(());
    }
    run.start_finding(summary)
        .section("Parlour prints", reference::last_reply(&run.script.typed))
        .fail()
}

/// Tells whether Parlour's secret for `seed` is taken for the secret as the first guess.
fn wins_at_once(checker: &Checker, dialect: &Dialect, seed: u32) -> bool {
    let secret = secret_of(seed);
    dialect.is_all_right(&dialect.first_guess(checker, seed, secret), secret)
}
