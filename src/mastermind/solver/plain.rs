//! The one-step strategies as they are defined, with the plain scorer and no shortcut: the tests'
//! oracle and the benchmarks' baseline.

use std::collections::BTreeMap;

use super::Strategy;
use crate::mastermind::{Code, Feedback, Rules, Size};

/// Costs closer than this differ only by rounding.
const TIE: f64 = 1e-7;

/// The secrets that give each feedback to `guess`.
pub(crate) fn parts(guess: Code, secrets: &[Code]) -> BTreeMap<Feedback, Vec<Code>> {
    let mut parts = BTreeMap::<_, Vec<_>>::new();
    for &secret in secrets {
        parts.entry(Feedback::score(guess, secret)).or_default().push(secret);
    }
    parts
}

/// What `strategy` dislikes about `guess`. The strategies that search count as entropy.
fn cost(strategy: Strategy, guess: Code, secrets: &[Code]) -> f64 {
    let mut sizes = [[0_u32; Size::MAX_PEGS + 1]; Size::MAX_PEGS + 1];
    for &secret in secrets {
        let feedback = Feedback::score(guess, secret);
        sizes[feedback.exact()][feedback.partial()] += 1;
    }
    let sizes = sizes.as_flattened().iter().filter(|&&size| size > 0).map(|&size| f64::from(size));
    match strategy {
        Strategy::Knuth => sizes.fold(0.0, f64::max),
        Strategy::MostParts => -(sizes.count() as f64),
        Strategy::ExpectedSize => sizes.map(|size| size * size).sum(),
        _ => sizes.map(|size| size * size.log2()).sum(),
    }
}

/// The codes that `rules` allow, ascending.
pub(crate) fn codes(size: Size, rules: Rules) -> Vec<Code> {
    let mut codes = vec![Code::from_fn(size, |_| 0)];
    for peg in 0..size.pegs() {
        let longer = |start: Code| {
            let is_allowed = move |&digit: &u8| rules.allows_next(&start.digits()[..peg], digit);
            let digits = (0..size.digits() as u8).filter(is_allowed);
            digits.map(move |digit| {
                Code::from_fn(size, |at| if at == peg { digit } else { start.digits()[at] })
            })
        };
        codes = codes.into_iter().flat_map(longer).collect();
    }
    codes
}

/// The guesses that `rules` allow when `secrets` remain, out of the game's [`codes`].
pub(crate) fn guesses<'a>(rules: Rules, codes: &'a [Code], secrets: &'a [Code]) -> &'a [Code] {
    if rules.is_hard() { secrets } else { codes }
}

/// The one of `guesses` that `strategy` makes when `secrets` remain, which are ascending and not
/// none.
pub(crate) fn best_guess(strategy: Strategy, guesses: &[Code], secrets: &[Code]) -> Code {
    let mut best = (f64::INFINITY, secrets[0]);
    // A tie goes to the earlier guess: a possible secret, and then the lowest code.
    for &guess in secrets.iter().chain(guesses) {
        let cost = cost(strategy, guess, secrets);
        if cost < best.0 - TIE {
            best = (cost, guess);
        }
    }
    best.1
}

/// The number of guesses that `strategy` takes to find each of `secrets`, summed.
pub(crate) fn total(strategy: Strategy, rules: Rules, codes: &[Code], secrets: &[Code]) -> u64 {
    if secrets.len() == 1 {
        return 1;
    }
    let guess = best_guess(strategy, guesses(rules, codes, secrets), secrets);
    let open_parts = parts(guess, secrets).into_values().filter(|part| *part != [guess]);
    secrets.len() as u64 + open_parts.map(|part| total(strategy, rules, codes, &part)).sum::<u64>()
}
