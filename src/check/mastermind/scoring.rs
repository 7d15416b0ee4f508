//! The checks on the feedback to a guess.

use super::player::{Habits, SIZE, absent, counts_for, seed_with};
use super::reading::{Counts, PEGS};
use super::wrong_rules::{SCORINGS, right};
use crate::check::finding::{Finding, Shortfall, Verdict};
use crate::check::script::Transcript;
use crate::check::trial::Trial;
use crate::mastermind::Code;
use crate::support::draw::Draw;

/// How many guesses one game gets, so that a limit on guesses costs only its own check.
const BATCH: usize = 7;
/// How many random guesses are made from a secret's own digits.
const MIXED_GUESSES: usize = 10;

/// The guesses that try one check, made for any secret.
type Probes = fn(Code, &mut Draw) -> Vec<Code>;

/// Each check, how many different digits its secret has, and its guesses.
const SETS: [(&str, usize, Probes); 5] = [
    ("score.exact", PEGS, in_place),
    ("score.partial", PEGS, misplaced),
    ("score.pairing", PEGS, repeated),
    ("score.pairing", PEGS - 2, repeated),
    ("score.pairing", PEGS - 3, repeated),
];

/// The feedback that a program gave to one guess.
#[derive(Debug)]
pub(super) struct Score {
    check: &'static str,
    guess: Code,
    secret: Code,
    found: Counts,
    /// The shortest run that shows it, if it is wrong.
    run: Option<Transcript>,
    /// A longer game in which it is wrong, though it is right as a first guess.
    carried_over: Option<Transcript>,
}

/// Guesses with one place right, or all but one, or none, and with nothing misplaced.
fn in_place(secret: Code, _: &mut Draw) -> Vec<Code> {
    let keeping = |keeps: &dyn Fn(usize) -> bool| {
        Code::from_fn(SIZE, |peg| if keeps(peg) { secret.digits()[peg] } else { absent(secret) })
    };
    let ones = (0..PEGS).map(|place| keeping(&|peg| peg == place));
    ones.chain([keeping(&|_| false), keeping(&|peg| peg % 2 == 0), keeping(&|peg| peg > 1)])
        .collect()
}

/// Guesses that bring each unrepeated digit to each other place, with and without exact matches.
fn misplaced(secret: Code, _: &mut Draw) -> Vec<Code> {
    let digits = secret.digits();
    let is_single = |digit: &u8| digits.iter().filter(|other| *other == digit).count() == 1;
    let from = |source: &dyn Fn(usize) -> Option<usize>| {
        Code::from_fn(SIZE, |peg| {
            source(peg).map(|place| digits[place]).filter(is_single).unwrap_or(absent(secret))
        })
    };
    let mut guesses =
        vec![from(&|peg| (peg == 0).then_some(1)), from(&|peg| (peg == 0).then_some(0))];
    guesses.push(from(&|peg| [Some(0), Some(2), Some(1), None, Some(4), None][peg]));
    for shift in 1..PEGS {
        guesses.extend(
            [0, 1].map(|half| from(&|peg| (peg % 2 == half).then_some((peg + shift) % PEGS))),
        );
    }
    guesses
}

/// Guesses that have one of the secret's digits once or twice, and mixtures of all its digits.
fn repeated(secret: Code, draw: &mut Draw) -> Vec<Code> {
    let digits = secret.digits();
    let times = |place: &usize| digits.iter().filter(|digit| **digit == digits[*place]).count();
    let place = (1..PEGS - 1).max_by_key(times).unwrap_or(1);
    let at = |places: &[usize]| {
        Code::from_fn(
            SIZE,
            |peg| if places.contains(&peg) { digits[place] } else { absent(secret) },
        )
    };
    let others: Vec<usize> = (0..PEGS).filter(|&peg| digits[peg] != digits[place]).collect();
    let mut guesses =
        vec![at(&[place]), at(&others[..others.len().min(1)]), at(&others[..others.len().min(2)])];
    guesses.extend([
        at(&[0, place]),
        at(&[place, PEGS - 1]),
        at(&others),
        Code::from_fn(SIZE, |_| digits[place]),
    ]);
    guesses.extend(
        (0..MIXED_GUESSES).map(|_| Code::from_fn(SIZE, |_| digits[draw.within(0..=PEGS - 1)])),
    );
    guesses
}

/// Plays the guesses of one set from number `first` on, `count` at most, in one game.
fn play(trial: &Trial, set: usize, first: usize, count: usize) -> Result<Vec<Score>, Shortfall> {
    let (check, different, probes) = SETS[set];
    let habits = Habits::of(trial)?;
    let mut draw = trial.draw(&format!("score {set}"));
    let (mut run, secret) = habits.sit(trial, || seed_with(&mut draw, different))?;
    let mut guesses = probes(secret, &mut draw);
    guesses.retain(|guess| *guess != secret);
    let start = run.replies.len();
    let guesses: Vec<Code> = guesses.into_iter().skip(first).take(count).collect();
    // A history may lag by one guess.
    let last = Code::from_fn(SIZE, |_| absent(secret));
    guesses.iter().chain([&last]).for_each(|guess| run.enter(habits.spell(*guess)));
    let played = (start..run.replies.len()).zip(guesses);
    let score = |(line, guess): (usize, Code)| {
        let shown = || run.up_to(line + 1);
        let Some(found) = counts_for(&run, line, guess) else {
            trial.needs("history.shown")?;
            return shown().blame("It gives no feedback to this guess.").fail();
        };
        let run = (found != right(guess, secret)).then(shown);
        Ok(Score { check, guess, secret, found, run, carried_over: None })
    };
    played.map(score).collect()
}

/// Plays every set, once. A wrong score is tried again as the first guess of a game.
fn scores<'t>(trial: &'t Trial) -> Result<&'t [Score], Shortfall> {
    let play_all = || {
        let mut scores = Vec::new();
        for set in 0..SETS.len() {
            let mut next = 0;
            while let batch = play(trial, set, next, BATCH)?
                && !batch.is_empty()
            {
                for (place, mut score) in batch.into_iter().enumerate() {
                    if place > 0
                        && score.run.is_some()
                        && let Some(alone) = play(trial, set, next, 1)?.pop()
                    {
                        let carried_over = score
                            .run
                            .filter(|_| alone.found != score.found && alone.guess == score.guess);
                        score = Score { carried_over, ..alone };
                    }
                    scores.push(score);
                    next += 1;
                }
            }
        }
        Ok(scores)
    };
    trial.try_once(play_all).map(Vec::as_slice)
}

impl Score {
    /// Starts a finding on `run`, in which this guess is scored wrongly.
    fn blame(&self, run: &Transcript, found: Counts) -> Finding {
        let Self { guess, secret, .. } = self;
        let words =
            |(exact, partial): Counts| format!("{exact} correct, {partial} partially correct");
        let (expected, found) = (words(right(*guess, *secret)), words(found));
        run.blame(format!(
            "Against {secret}, the guess {guess} gets {found}, and should get {expected}."
        ))
        .difference(&expected, &found)
    }
}

/// Judges the check `id`. Where a known wrong rule explains every score, only its own check fails.
fn judge(trial: &Trial, id: &str, is_wrong: impl Fn(Counts, Counts) -> bool) -> Verdict {
    let scores = scores(trial)?;
    let rule = SCORINGS
        .iter()
        .find(|rule| scores.iter().all(|one| (rule.score)(one.guess, one.secret) == one.found));
    let is_charged = |one: &&Score| match rule {
        Some(rule) => rule.check == id,
        None => one.check == id && is_wrong(right(one.guess, one.secret), one.found),
    };
    match scores.iter().filter(is_charged).find_map(|one| Some((one, one.run.as_ref()?))) {
        Some((score, run)) => {
            score.blame(run, score.found).cause_if(rule.map(|rule| rule.cause)).fail()
        }
        None => Ok(()),
    }
}

/// The first count.
pub(super) fn exact(trial: &Trial) -> Verdict {
    judge(trial, "score.exact", |expected, found| expected.0 != found.0)
}

/// The second count, where no digit repeats. A missed exact match may change it too.
pub(super) fn partial(trial: &Trial) -> Verdict {
    let counts_exact = trial.holds("score.exact");
    judge(trial, "score.partial", |expected, found| counts_exact || expected.0 == found.0)
}

/// Both counts, where digits repeat.
pub(super) fn pairing(trial: &Trial) -> Verdict {
    let (exact, partial) = (trial.holds("score.exact"), trial.holds("score.partial"));
    judge(trial, "score.pairing", |expected, found| exact || expected.0 == found.0)
        .or_else(|shortfall| if partial { Err(shortfall) } else { trial.needs("score.partial") })
}

/// A guess that is scored rightly on its own is scored rightly after others.
pub(super) fn afresh(trial: &Trial) -> Verdict {
    let Some((score, run)) =
        scores(trial)?.iter().find_map(|one| Some((one, one.carried_over.as_ref()?)))
    else {
        return Ok(());
    };
    let found =
        counts_for(run, run.replies.len().saturating_sub(1), score.guess).unwrap_or(score.found);
    let cause = "As a first guess it gets another score. The counts or the marks for paired digits aren't set back for each guess, or scoring changes the secret itself.";
    score.blame(run, found).cause(cause).fail()
}
