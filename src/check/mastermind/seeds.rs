//! The checks on reading the seed.

use super::checks::Check;
use super::dialect::Dialect;
use super::digits::Digits;
use super::pattern::Counts;
use super::problem::{size, version};
use super::reading::Reading;
use super::reference;
use super::typing::against_parlour;
use super::wrong_rules::right;
use crate::check::ansi::plain;
use crate::check::checker::Checker;
use crate::check::delivery::Delivery;
use crate::check::finding::{Verdict, worst};
use crate::check::program::Run;
use crate::check::script::{Script, Transcript};
use crate::classic::mastermind::{Message, Values};
use crate::mastermind::Code;
use crate::support::glibc::seed_of;

/// The highest digit in a line that is both a seed and a guess. Nearly every program takes 1 to 5.
const SAFE_DIGIT: usize = 5;
/// The bad seed of the brief's second game, and another.
pub(super) const BAD_SEEDS: [&str; 2] = ["a2435wt23", "seed"];

/// What comes of a line for the seed, and then a guess.
#[derive(Debug, PartialEq, Eq)]
enum Outcome {
    /// The game starts, and the guess gets these counts.
    Scored(Counts),
    /// The guess is taken for another try at the seed.
    Refused,
    Exited,
    /// The program crashes, or is stopped.
    Broken,
}

impl Outcome {
    /// Reads it off `run`.
    fn of(dialect: &Dialect, run: &Transcript, guess: Code) -> Self {
        match dialect.counts_for(run, 1, guess) {
            _ if run.state().is_abnormal() => Self::Broken,
            _ if run.replies.len() < 2 => Self::Exited,
            _ if dialect.is_all_right(run, guess) => Self::Scored(right(guess, guess)),
            counts => counts.map_or(Self::Refused, Self::Scored),
        }
    }
}

/// The run that shows that the program takes its first line for a guess, if it does.
fn seedless<'t>(checker: &'t Checker) -> Option<&'t Transcript> {
    /// That run.
    struct Seedless(Option<Transcript>);
    let find = || {
        let (version, size) = (version(checker), size(checker));
        let line = Code::from_fn(size, |peg| (1 + peg % SAFE_DIGIT.min(size.digits() - 1)) as u8);
        let run = checker.plain.run(&Script::typing([line.to_string()])).finish();
        let reading =
            run.replies.first().map(|reply| Reading::of(version, reply)).unwrap_or_default();
        Seedless((reading.row_of(line).is_some() || reading.feedback.is_some()).then_some(run))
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
    run.enter(Digits::all(size(checker)).seed(&mut checker.rng("seed.read")).to_string());
    run.goes_on("wait for a guess")
}

/// One bad seed, and two in a row, are each refused.
pub(super) fn retry(checker: &Checker) -> Verdict {
    checker.needs(Check::SeedRead)?;
    let dialect = Dialect::of(checker)?;
    let seed = dialect.digits.seed(&mut checker.rng("seed.retry"));
    let usual = checker.program().run(&Script::typing([seed.to_string()])).finish();
    let instructions = dialect.version.template(Message::Instructions);
    let instructions = instructions.filled(Values::default()).to_string();
    for count in 1..=BAD_SEEDS.len() {
        let mut run = checker.program().run(&Script::default());
        for bad in &BAD_SEEDS[..count] {
            run.enter(bad);
            run.goes_on("ask for the seed again")?;
            let (said, started) =
                (dialect.read(run.last()).others, dialect.read(usual.last()).others);
            let has_started = started.first().is_some_and(|line| said.contains(line))
                || said.iter().any(|line| instructions.starts_with(line.as_str()));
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

/// Seeds that the brief doesn't show are read as a reference solution reads them, or else as Parlour does.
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
        let (line, seed) =
            (form.replace("{}", &number.to_string()), seed_of(number).unwrap_or_default());
        let guess = telling_guess(checker, dialect, seed);
        let script = Script::typing([line.clone(), dialect.spell(guess)]);
        let parlours = Outcome::Scored(right(guess, dialect.digits.secret_of(seed)));
        match reference::run(checker, &script) {
            Some(model) if Outcome::of(dialect, &model, guess) != parlours => {
                is_like_the_reference(checker, dialect, &model, guess)
            }
            model => {
                let like = if model.is_some() { "the reference" } else { "Parlour" };
                let summary = format!("It doesn't take this seed as {like} does.");
                let run = checker.program().run(&Script::typing([line]));
                plays_seed(checker, dialect, run, seed, &summary)
            }
        }
    }))
}

/// Types what was typed in `model`, the reference's run: a seed that it doesn't read as Parlour does,
/// and `guess`.
fn is_like_the_reference(
    checker: &Checker,
    dialect: &Dialect,
    model: &Transcript,
    guess: Code,
) -> Verdict {
    let run = checker.program().run(&model.script);
    let scores_rightly = || {
        let checks =
            [Check::SeedSecret, Check::ScoreExact, Check::ScorePartial, Check::ScorePairing];
        checks.into_iter().all(|check| checker.holds(check))
    };
    let is_at_fault = match (Outcome::of(dialect, model, guess), Outcome::of(dialect, &run, guess))
    {
        (expected, found) if expected == found => false,
        (Outcome::Broken, _) => false,
        (Outcome::Scored(_), Outcome::Scored(_)) => scores_rightly(),
        (Outcome::Refused, _) => checker.holds(Check::SeedRetry),
        _ => true,
    };
    if !is_at_fault {
        return Ok(());
    }
    let finding = run.start_finding("It doesn't take this seed as the reference does.");
    finding.section(reference::TITLE, plain(&model.last().both())).fail()
}

/// The first guess that best shows whether the game is that of `seed`: its secret, if that is known.
fn telling_guess(checker: &Checker, dialect: &Dialect, seed: u32) -> Code {
    let secret = dialect.digits.secret_of(seed);
    match checker.holds(Check::SeedSecret) && dialect.digits.cover(secret) {
        true => secret,
        false => dialect.digits.wrong_guess(&mut checker.rng("seed"), seed),
    }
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
    let guess = telling_guess(checker, dialect, seed);
    let is_known = guess == dialect.digits.secret_of(seed);
    run.enter(dialect.spell(guess));
    let is_read = !dialect.shows_guesses || dialect.read(run.last()).row_of(guess).is_some();
    // Where even a plain seed doesn't lead to a win, all that can be asked is that the guess is read.
    let is_played = is_known && dialect.is_all_right(&run, guess)
        || is_read && !(is_known && wins_at_once(checker, dialect, seed));
    if is_played {
        return Ok(());
    }
    against_parlour(checker, &run, summary).fail()
}

/// Tells whether Parlour's secret for `seed` is taken for the secret as the first guess.
fn wins_at_once(checker: &Checker, dialect: &Dialect, seed: u32) -> bool {
    let secret = dialect.digits.secret_of(seed);
    dialect.is_all_right(&dialect.first_guess(checker, seed, secret), secret)
}
