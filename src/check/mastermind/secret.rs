//! What a program's secret really is, and the check that it is Parlour's.

use super::checks::Check;
use super::dialect::Dialect;
use super::wrong_rules::{self, Drawing, Found};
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
/// How many are drawn for each try, where its way of drawing is known.
const SEEDS_A_TRY: usize = 2000;

/// What runs show of a program's secrets.
#[derive(Debug)]
pub(super) enum Secrets {
    Parlours,
    /// Others, with the way in which they are drawn if that is a known mistake.
    Other(Finding, Option<Drawing>),
    /// Nothing, as no guess wins or gets an exact match. This run tries every digit in every place.
    Unseen(Transcript),
}

/// One game in which Parlour's secret doesn't win.
#[derive(Debug)]
struct Miss {
    seed: u32,
    /// The run in which it is guessed.
    guessed: Transcript,
    found: Found,
    /// The run that looks for the real secret, if no guess in it gets an exact match.
    unmatched: Option<Transcript>,
}

impl Secrets {
    /// Tries the brief's seeds and some others, once.
    pub(super) fn of<'t>(checker: &'t Checker, dialect: &Dialect) -> &'t Self {
        checker.once(|| {
            let (digits, mut rng) = (&dialect.digits, checker.rng("secrets"));
            let briefs =
                BRIEFS_SEEDS.into_iter().filter(|&seed| digits.cover(digits.secret_of(seed)));
            let drawn = [(); DRAWN_SEEDS].map(|()| digits.seed_with(&mut rng, 0));
            let misses = briefs.chain(drawn).filter_map(|seed| Miss::at(checker, dialect, seed));
            let misses = Vec::from_iter(misses);
            // A secret whose digits are all too large matches nothing, as if nothing were scored.
            let Some(miss) = misses.iter().find(|miss| miss.unmatched.is_none()) else {
                let unmatched = misses.into_iter().find_map(|miss| miss.unmatched);
                return unmatched.map_or(Self::Parlours, Self::Unseen);
            };
            let (seed, expected) = (miss.seed, digits.secret_of(miss.seed).to_string());
            let summary = format!("With seed {seed} the secret isn't {expected}.");
            let title = "The secret, as further guesses show it";
            let finding = miss.guessed.start_finding(summary);
            let finding = finding.difference_at(title, &expected, &spelled(&miss.found));
            // In a small game, several mistakes may give the same secret for one seed.
            let found = Vec::from_iter(misses.iter().map(|miss| (miss.seed, miss.found.clone())));
            let (drawing, cause) = match wrong_rules::of_secrets(digits.size, &found) {
                (None, _) => wrong_rules::of_secrets(digits.size, &[(seed, miss.found.clone())]),
                known => known,
            };
            Self::Other(finding.cause_if(cause), drawing)
        })
    }
}

impl Miss {
    /// Tries one seed.
    fn at(checker: &Checker, dialect: &Dialect, seed: u32) -> Option<Self> {
        let expected = dialect.digits.secret_of(seed);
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
        if agrees + 1 >= found.len() && agrees == found.iter().flatten().count() {
            return None;
        }
        let unmatched = (!has_matches && run.is_waiting()).then(|| run.finish());
        Some(Self { seed, guessed, found, unmatched })
    }
}

/// The secret is Parlour's.
pub(super) fn is_parlours(checker: &Checker) -> Verdict {
    checker.needs(Check::SeedRead)?;
    match Secrets::of(checker, Dialect::of(checker)?) {
        Secrets::Parlours => Ok(()),
        Secrets::Other(finding, _) => finding.clone().fail(),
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
    let (digits, secrets) = (&dialect.digits, Secrets::of(checker, dialect));
    let typable = |found: Found| {
        let secret = Code::new(&Vec::from_iter(found.into_iter().flatten()), digits.size).ok();
        secret.filter(|secret| digits.cover(*secret))
    };
    let is_likely = |seed: u32| match secrets {
        Secrets::Other(_, Some(draw)) => {
            typable(wrong_rules::secret_by(*draw, seed, digits.size)).is_some()
        }
        _ => true,
    };
    for _ in 0..TRIES {
        let Some(seed) = (0..SEEDS_A_TRY).map(|_| seeds()).find(|&seed| is_likely(seed)) else {
            break;
        };
        let mut run = checker.program().run(&Script::typing([seed.to_string()]));
        if !matches!(secrets, Secrets::Other(..)) {
            return Ok((run, digits.secret_of(seed)));
        }
        if let Some(secret) = typable(discover(dialect, &mut run).0)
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
    let size = dialect.digits.size;
    let mut exact = |guess: Code| {
        run.enter(dialect.spell(guess));
        dialect.last_counts(run, guess).map_or(0, |(exact, _)| exact)
    };
    let digits = dialect.digits.usable.iter();
    let mut times: Vec<(u8, i64)> =
        digits.map(|&digit| (digit, exact(Code::from_fn(size, |_| digit)))).collect();
    let has_matches = times.iter().any(|&(_, count)| count != 0);
    let absent = times.iter().find(|&&(_, count)| count == 0).map(|&(digit, _)| digit);
    let found = (0..size.pegs()).map(|place| {
        let absent = absent?;
        let alone =
            |digit: u8| Code::from_fn(size, |peg| if peg == place { digit } else { absent });
        let (digit, count) =
            times.iter_mut().find(|(digit, count)| *count > 0 && exact(alone(*digit)) == 1)?;
        *count -= 1;
        Some(*digit)
    });
    (found.collect(), has_matches)
}

/// Writes a secret, with `?` where no digit matches.
fn spelled(found: &[Option<u8>]) -> String {
    found.iter().map(|digit| digit.map_or('?', |digit| char::from(b'0' + digit))).collect()
}
