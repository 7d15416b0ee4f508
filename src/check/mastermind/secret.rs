//! What a program's secret really is, and the check that it is Parlour's.

use super::checks::Check;
use super::dialect::{Dialect, last_counts};
use super::digits::{SIZE, secret_of};
use super::reading::PEGS;
use super::wrong_rules::{self, Found};
use crate::check::checker::Checker;
use crate::check::finding::{Finding, Shortfall, Verdict};
use crate::check::program::Run;
use crate::check::script::{Script, Transcript};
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
    pub(super) fn of<'t>(checker: &'t Checker, dialect: &Dialect) -> &'t Self {
        checker.once(|| {
            let mut rng = checker.rng("secrets");
            let briefs =
                BRIEFS_SEEDS.into_iter().filter(|&seed| dialect.digits.cover(secret_of(seed)));
            let drawn = [(); DRAWN_SEEDS].map(|()| dialect.digits.seed_with(&mut rng, PEGS));
            briefs
                .chain(drawn)
                .find_map(|seed| Self::unless_parlours(checker, dialect, seed))
                .unwrap_or(Self::Parlours)
        })
    }

    /// Tries one seed.
    fn unless_parlours(checker: &Checker, dialect: &Dialect, seed: u32) -> Option<Self> {
        let expected = secret_of(seed);
        let guessed = dialect.first_guess(checker, seed, expected).finish();
        if dialect.is_all_right(&guessed, expected) {
            return None;
        }
        let mut run = checker.program().run(&Script::typing([seed.to_string()]));
        let (found, has_matches) = discover(dialect, &mut run);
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
        let finding =
            guessed.start_finding(format!("With seed {seed} the secret isn't {expected}."));
        let title = "The secret, as further guesses show it";
        let finding = finding.difference_at(title, &expected.to_string(), &spelled(found));
        Some(Self::Other(finding.cause_if(wrong_rules::of_secret(seed, found))))
    }
}

/// The secret is Parlour's.
pub(super) fn is_parlours(checker: &Checker) -> Verdict {
    checker.needs(Check::SeedRead)?;
    match Secrets::of(checker, Dialect::of(checker)?) {
        Secrets::Parlours => Ok(()),
        Secrets::Other(finding) => finding.clone().fail(),
        Secrets::Unseen(_) => checker.skip_for(Check::ScoreExact),
    }
}

/// Starts a game whose secret is known, from the first of `seeds` that gives one. Where secrets can't
/// be seen, they are taken for Parlour's.
pub(super) fn start_game<'a>(
    checker: &Checker<'a>,
    mut seeds: impl FnMut() -> u32,
) -> Result<(Run<'a>, Code), Shortfall> {
    let dialect = Dialect::of(checker)?;
    for _ in 0..TRIES {
        let seed = seeds();
        let mut run = checker.program().run(&Script::typing([seed.to_string()]));
        if !matches!(Secrets::of(checker, dialect), Secrets::Other(_)) {
            return Ok((run, secret_of(seed)));
        }
        let digits: Vec<u8> = discover(dialect, &mut run).0.into_iter().flatten().collect();
        if let Ok(secret) = Code::new(&digits, SIZE)
            && dialect.digits.cover(secret)
            && run.is_waiting()
        {
            return Ok((run, secret));
        }
    }
    checker.skip_for(Check::SeedSecret)
}

/// Finds the secret of a game from its exact matches, without ever guessing it. Also tells whether
/// there was any such match.
fn discover(dialect: &Dialect, run: &mut Run) -> (Found, bool) {
    let mut exact = |guess: Code| {
        run.enter(dialect.spell(guess));
        last_counts(run, guess).map_or(0, |(exact, _)| exact)
    };
    let digits = dialect.digits.0.iter();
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
