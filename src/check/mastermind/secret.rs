//! What a program's secret really is, and the check that it is Parlour's.

use super::checks::Check;
use super::digits::{SIZE, secret_of};
use super::habits::{Habits, last_counts};
use super::reading::PEGS;
use super::wrong_rules::{self, Found};
use crate::check::finding::{Finding, Shortfall, Verdict};
use crate::check::program::Run;
use crate::check::script::{Script, Transcript};
use crate::check::trial::Trial;
use crate::mastermind::Code;

/// The seeds of the brief's two games.
const BRIEFS_SEEDS: [u32; 2] = [144, 333_333];
/// How many drawn seeds are tried besides.
const DRAWN_SEEDS: usize = 2;
/// How many seeds are tried for a secret that can be typed, where the program draws its own.
const TRIES: usize = 16;

/// What runs show of a program's secrets.
#[derive(Debug)]
pub(super) enum Secrets {
    Parlours,
    Other(Finding),
    /// Nothing, as no guess wins or gets an exact match. This run tries every digit in every place.
    Unseen(Transcript),
}

impl Secrets {
    /// Tries the brief's seeds and some others, once.
    pub(super) fn of<'t>(trial: &'t Trial, habits: &Habits) -> &'t Self {
        trial.once(|| {
            let mut draw = trial.draw("secrets");
            let briefs =
                BRIEFS_SEEDS.into_iter().filter(|&seed| habits.digits.cover(secret_of(seed)));
            let drawn = [(); DRAWN_SEEDS].map(|()| habits.digits.seed_with(&mut draw, PEGS));
            briefs
                .chain(drawn)
                .find_map(|seed| Self::unless_parlours(trial, habits, seed))
                .unwrap_or(Self::Parlours)
        })
    }

    /// Tries one seed.
    fn unless_parlours(trial: &Trial, habits: &Habits, seed: u32) -> Option<Self> {
        let expected = secret_of(seed);
        let guessed = habits.first_guess(trial, seed, expected).finish();
        if habits.is_all_right(&guessed, expected) {
            return None;
        }
        let mut run = trial.program().run(&Script::typing([seed.to_string()]));
        let (found, has_matches) = discover(habits, &mut run);
        let agrees = found
            .iter()
            .zip(expected.digits())
            .filter(|(found, digit)| **found == Some(**digit))
            .count();
        // A place at which no digit matches, among others that are right, is a fault of the scoring.
        if agrees >= PEGS - 1 && agrees == found.iter().flatten().count() {
            return None;
        } else if !has_matches && run.is_waiting() {
            return Some(Self::Unseen(run.finish()));
        }
        let finding = guessed.blame(format!("With seed {seed} the secret isn't {expected}."));
        let title = "The secret, as further guesses show it";
        let finding = finding.difference_at(title, &expected.to_string(), &spelled(found));
        Some(Self::Other(finding.cause_if(wrong_rules::of_secret(seed, found))))
    }
}

/// The secret is Parlour's.
pub(super) fn is_parlours(trial: &Trial) -> Verdict {
    trial.needs(Check::SeedRead)?;
    match Secrets::of(trial, Habits::of(trial)?) {
        Secrets::Parlours => Ok(()),
        Secrets::Other(finding) => finding.clone().fail(),
        Secrets::Unseen(_) => trial.skip_for(Check::ScoreExact),
    }
}

/// Starts a game whose secret is known, from the first of `seeds` that gives one. Where secrets can't
/// be seen, they are taken for Parlour's.
pub(super) fn start_game<'a>(
    trial: &Trial<'a>,
    mut seeds: impl FnMut() -> u32,
) -> Result<(Run<'a>, Code), Shortfall> {
    let habits = Habits::of(trial)?;
    for _ in 0..TRIES {
        let seed = seeds();
        let mut run = trial.program().run(&Script::typing([seed.to_string()]));
        if !matches!(Secrets::of(trial, habits), Secrets::Other(_)) {
            return Ok((run, secret_of(seed)));
        }
        let digits: Vec<u8> = discover(habits, &mut run).0.into_iter().flatten().collect();
        if let Ok(secret) = Code::new(&digits, SIZE)
            && habits.digits.cover(secret)
            && run.is_waiting()
        {
            return Ok((run, secret));
        }
    }
    trial.skip_for(Check::SeedSecret)
}

/// Finds the secret of a game from its exact matches, without ever guessing it. Also tells whether
/// there was any such match.
fn discover(habits: &Habits, run: &mut Run) -> (Found, bool) {
    let mut exact = |guess: Code| {
        run.enter(habits.spell(guess));
        last_counts(run, guess).map_or(0, |(exact, _)| exact)
    };
    let digits = habits.digits.0.iter();
    let mut times: Vec<(u8, i64)> =
        digits.map(|&digit| (digit, exact(Code::from_fn(SIZE, |_| digit)))).collect();
    let has_matches = times.iter().any(|&(_, count)| count != 0);
    let absent = times.iter().find(|&&(_, count)| count == 0).map(|&(digit, _)| digit);
    let found = std::array::from_fn(|place| {
        let absent = absent?;
        let alone =
            |digit: u8| Code::from_fn(SIZE, |peg| if peg == place { digit } else { absent });
        let (digit, count) =
            times.iter_mut().find(|(digit, count)| *count > 0 && exact(alone(*digit)) == 1)?;
        *count -= 1;
        Some(*digit)
    });
    (found, has_matches)
}

/// Writes a secret, with `?` where no digit matches.
fn spelled(found: Found) -> String {
    found.iter().map(|digit| digit.map_or('?', |digit| char::from(b'0' + digit))).collect()
}
