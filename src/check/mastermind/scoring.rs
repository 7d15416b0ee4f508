//! The checks on the feedback to a guess.

use super::checks::Check;
use super::dialect::Dialect;
use super::digits::times;
use super::pattern::Counts;
use super::problem::asks_for;
use super::secret::{Secrets, start_game};
use super::wrong_rules::{SCORINGS, right};
use crate::check::checker::Checker;
use crate::check::finding::{Finding, Shortfall, Verdict};
use crate::check::script::Transcript;
use crate::mastermind::{Code, Size};
use crate::support::rng::SeededRng;

/// How many guesses one game gets, so that a limit on guesses costs only its own check.
const BATCH: usize = 7;
/// How many random guesses are made from a secret's own digits.
const MIXED_GUESSES: usize = 10;
/// Where each digit of a guess with both kinds of match comes from in the secret.
const MIXED_PLACES: [Option<usize>; Size::MAX_PEGS] =
    [Some(0), Some(2), Some(1), None, Some(4), None, Some(6), None];

/// The guesses that try one check, made for any size, any secret and a digit that it lacks.
type Probes = fn(Size, Code, u8, &mut SeededRng) -> Vec<Code>;

/// Each check, how many of its secret's digits are repeats, and its guesses.
const SETS: [(Check, usize, Probes); 5] = [
    (Check::ScoreExact, 0, in_place),
    (Check::ScorePartial, 0, misplaced),
    (Check::ScorePairing, 0, repeated),
    (Check::ScorePairing, 2, repeated),
    (Check::ScorePairing, 3, repeated),
];

/// The feedback that a program gave to one guess.
#[derive(Debug)]
pub(super) struct Score {
    check: Check,
    guess: Code,
    secret: Code,
    found: Counts,
    /// Whether other guesses came before it in its game.
    is_later: bool,
    /// The shortest run that shows it, if it is wrong.
    run: Option<Transcript>,
    /// A longer game in which it is wrong, though it is right as a first guess.
    carried_over: Option<Transcript>,
}

/// Guesses with one place right, or all but one, or none, and with nothing misplaced.
fn in_place(size: Size, secret: Code, absent: u8, _: &mut SeededRng) -> Vec<Code> {
    let keeping = |keeps: &dyn Fn(usize) -> bool| {
        Code::from_fn(size, |peg| if keeps(peg) { secret.digits()[peg] } else { absent })
    };
    let ones = (0..size.pegs()).map(|place| keeping(&|peg| peg == place));
    ones.chain([keeping(&|_| false), keeping(&|peg| peg % 2 == 0), keeping(&|peg| peg > 1)])
        .collect()
}

/// Guesses that bring each unrepeated digit to each other place, with and without exact matches.
fn misplaced(size: Size, secret: Code, absent: u8, _: &mut SeededRng) -> Vec<Code> {
    let digits = secret.digits();
    let is_single = |digit: &u8| times(secret, *digit) == 1;
    let from = |source: &dyn Fn(usize) -> Option<usize>| {
        Code::from_fn(size, |peg| {
            source(peg).map(|place| digits[place]).filter(is_single).unwrap_or(absent)
        })
    };
    let mut guesses =
        vec![from(&|peg| (peg == 0).then_some(1)), from(&|peg| (peg == 0).then_some(0))];
    guesses.push(from(&|peg| MIXED_PLACES[peg]));
    for shift in 1..size.pegs() {
        guesses.extend(
            [0, 1]
                .map(|half| from(&|peg| (peg % 2 == half).then_some((peg + shift) % size.pegs()))),
        );
    }
    guesses
}

/// Guesses that have one of the secret's digits once or twice, and mixtures of all its digits.
fn repeated(size: Size, secret: Code, absent: u8, rng: &mut SeededRng) -> Vec<Code> {
    let digits = secret.digits();
    let place = (1..size.pegs() - 1).max_by_key(|&place| times(secret, digits[place])).unwrap_or(1);
    let at = |places: &[usize]| {
        Code::from_fn(size, |peg| if places.contains(&peg) { digits[place] } else { absent })
    };
    let others: Vec<usize> = (0..size.pegs()).filter(|&peg| digits[peg] != digits[place]).collect();
    let mut guesses =
        vec![at(&[place]), at(&others[..others.len().min(1)]), at(&others[..others.len().min(2)])];
    guesses.extend([
        at(&[0, place]),
        at(&[place, size.pegs() - 1]),
        at(&others),
        Code::from_fn(size, |_| digits[place]),
    ]);
    guesses.extend(
        (0..MIXED_GUESSES)
            .map(|_| Code::from_fn(size, |_| digits[rng.within(0..=size.pegs() - 1)])),
    );
    guesses
}

/// Plays the guesses of one set from number `first` on, `count` at most, in one game.
fn play(
    checker: &Checker,
    set: usize,
    first: usize,
    count: usize,
) -> Result<Vec<Score>, Shortfall> {
    let (check, repeats, probes) = SETS[set];
    let dialect = Dialect::of(checker)?;
    let mut rng = checker.rng(&format!("score {set}"));
    let (mut run, secret) = start_game(checker, || dialect.digits.seed_with(&mut rng, repeats))?;
    let absent = dialect.digits.absent(secret);
    let mut guesses = probes(dialect.digits.size, secret, absent, &mut rng);
    guesses.retain(|guess| *guess != secret);
    let start = run.replies.len();
    let guesses: Vec<Code> = guesses.into_iter().skip(first).take(count).collect();
    // A history may lag by one guess.
    let last = Code::from_fn(dialect.digits.size, |_| absent);
    guesses.iter().chain([&last]).for_each(|guess| run.enter(dialect.spell(*guess)));
    let played = (start..run.replies.len()).zip(guesses);
    let score = |(line, guess): (usize, Code)| {
        let shown = || run.up_to(line + 1);
        let Some(found) = dialect.counts_for(&run, line, guess) else {
            if asks_for(checker, Check::HistoryShown) {
                checker.needs(Check::HistoryShown)?;
            }
            return shown().start_finding("It gives no feedback to this guess.").fail();
        };
        let run = (found != right(guess, secret)).then(shown);
        Ok(Score { check, guess, secret, found, is_later: line > 1, run, carried_over: None })
    };
    played.map(score).collect()
}

/// Plays every set, once. A wrong score is tried again as the first guess of a game.
fn scores<'t>(checker: &'t Checker) -> Result<&'t [Score], Shortfall> {
    let play_all = || {
        let mut scores = Vec::new();
        for set in 0..SETS.len() {
            let mut next = 0;
            while let batch = play(checker, set, next, BATCH)?
                && !batch.is_empty()
            {
                for (place, mut score) in batch.into_iter().enumerate() {
                    if place > 0
                        && score.run.is_some()
                        && let Some(alone) = play(checker, set, next, 1)?.pop()
                    {
                        let carried_over = score
                            .run
                            .filter(|_| alone.found != score.found && alone.guess == score.guess);
                        score = Score { carried_over, is_later: true, ..alone };
                    }
                    scores.push(score);
                    next += 1;
                }
            }
        }
        Ok(scores)
    };
    checker.try_once(play_all).map(Vec::as_slice)
}

impl Score {
    /// Starts a finding on `run`, in which this guess is scored wrongly.
    fn start_finding(&self, run: &Transcript, found: Counts) -> Finding {
        let Self { guess, secret, .. } = self;
        let words =
            |(exact, partial): Counts| format!("{exact} correct, {partial} partially correct");
        let (expected, found) = (words(right(*guess, *secret)), words(found));
        run.start_finding(format!(
            "Against {secret}, the guess {guess} gets {found}, and should get {expected}."
        ))
        .difference(&expected, &found)
    }
}

/// Judges `check`. Where a known wrong rule explains every score, only its own check fails.
fn judge(checker: &Checker, check: Check, is_wrong: impl Fn(Counts, Counts) -> bool) -> Verdict {
    let scores = scores(checker)?;
    let rule = SCORINGS
        .iter()
        .find(|rule| scores.iter().all(|one| (rule.score)(one.guess, one.secret) == one.found));
    let is_charged = |one: &&Score| match rule {
        Some(rule) => rule.check == check,
        None => one.check == check && is_wrong(right(one.guess, one.secret), one.found),
    };
    if let Some((score, run)) =
        scores.iter().filter(is_charged).find_map(|one| Some((one, one.run.as_ref()?)))
    {
        return score.start_finding(run, score.found).cause_if(rule.map(|rule| rule.cause)).fail();
    }
    // Where another check's fault spoils every score, none shows that this one is met.
    let shows_it = |one: &Score| {
        let expected = right(one.guess, one.secret);
        one.check == check && expected.1 > 0 && expected.1 == one.found.1
    };
    let is_shown = check == Check::ScoreExact || rule.is_some() || scores.iter().any(shows_it);
    if is_shown { Ok(()) } else { checker.skip_for(Check::ScoreExact) }
}

/// The first count.
pub(super) fn exact(checker: &Checker) -> Verdict {
    scores(checker)?;
    if let Secrets::Unseen(run) = Secrets::of(checker, Dialect::of(checker)?) {
        let summary = "No guess gets an exact match, though these have each digit in each place.";
        return run.start_finding(summary).fail();
    }
    judge(checker, Check::ScoreExact, |expected, found| expected.0 != found.0)
}

/// The second count, where no digit repeats. A missed exact match may change it too.
pub(super) fn partial(checker: &Checker) -> Verdict {
    let counts_exact = checker.holds(Check::ScoreExact);
    let is_wrong = |expected: Counts, found: Counts| {
        counts_exact || expected.0 == found.0 && expected.1 != found.1
    };
    let verdict = judge(checker, Check::ScorePartial, is_wrong);
    match Secrets::of(checker, Dialect::of(checker)?) {
        Secrets::Unseen(_) => checker.excused_by(Check::ScoreExact, verdict),
        _ => verdict,
    }
}

/// Both counts, where digits repeat.
pub(super) fn pairing(checker: &Checker) -> Verdict {
    let counts_exact = checker.holds(Check::ScoreExact);
    let is_wrong = |expected: Counts, found: Counts| counts_exact || expected.0 == found.0;
    checker.excused_by(Check::ScorePartial, judge(checker, Check::ScorePairing, is_wrong))
}

/// A guess that is scored rightly on its own is scored rightly after others.
pub(super) fn afresh(checker: &Checker) -> Verdict {
    let scores = scores(checker)?;
    let Some((score, run)) = scores.iter().find_map(|one| Some((one, one.carried_over.as_ref()?)))
    else {
        let mut later = scores.iter().filter(|one| one.is_later).map(|one| one.found);
        return match later.next() {
            Some(first) if later.any(|other| other != first) => Ok(()),
            Some(_) => Err(Shortfall::unseen("every guess gets the same feedback")),
            None => Err(Shortfall::unseen("a game has only one guess")),
        };
    };
    let found = Dialect::of(checker)?.last_counts(run, score.guess).unwrap_or(score.found);
    let cause = "As a first guess it gets another score. The counts or the marks for paired digits aren't set back for each guess, or scoring changes the secret itself.";
    score.start_finding(run, found).cause(cause).fail()
}
