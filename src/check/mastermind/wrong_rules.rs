//! The usual wrong ways of drawing a secret and of scoring a guess. One that gives a program's
//! output exactly is its likely cause.

use super::player::Found;
use super::reading::{Counts, PEGS};
use crate::mastermind::{Code, Feedback};
use crate::support::glibc::GlibcRand;

/// A wrong way of scoring.
#[derive(Debug)]
pub(super) struct Scoring {
    /// The check that it breaks.
    pub(super) check: &'static str,
    pub(super) cause: &'static str,
    pub(super) score: fn(Code, Code) -> Counts,
}

/// Which digits a search for partial matches passes over, once they are paired.
#[derive(Clone, Copy, Debug)]
struct Skips {
    exact_in_secret: bool,
    partial_in_secret: bool,
    /// Whether a digit of the guess stops at its first partner.
    after_first: bool,
}

/// The usual mistakes in scoring.
#[rustfmt::skip]
pub(super) const SCORINGS: [Scoring; 11] = [
    Scoring { check: "score.exact", cause: "The two counts are printed the wrong way round.",
        score: |guess, secret| { let (exact, partial) = right(guess, secret); (partial, exact) } },
    Scoring { check: "score.partial", cause: "Exact matches are counted again as partial ones.",
        score: |guess, secret| { let (exact, partial) = right(guess, secret); (exact, exact + partial) } },
    Scoring { check: "score.pairing", cause: "Repeated digits are counted twice: a digit of the guess counts if it is anywhere in the secret, even where that one is already paired.",
        score: |guess, secret| searched(guess, secret, Skips { exact_in_secret: false, partial_in_secret: false, after_first: true }) },
    Scoring { check: "score.pairing", cause: "Repeated digits are counted twice: a digit of the secret counts if it is anywhere in the guess, even where that one is already paired.",
        score: |guess, secret| searched(secret, guess, Skips { exact_in_secret: false, partial_in_secret: false, after_first: true }) },
    Scoring { check: "score.pairing", cause: "Repeated digits are counted twice: a digit of the secret isn't marked as paired after a partial match.",
        score: |guess, secret| searched(guess, secret, Skips { exact_in_secret: true, partial_in_secret: false, after_first: true }) },
    Scoring { check: "score.pairing", cause: "Repeated digits are counted twice: the search goes on after a digit of the guess has found its partner. A break is missing.",
        score: |guess, secret| searched(guess, secret, Skips { exact_in_secret: true, partial_in_secret: true, after_first: false }) },
    Scoring { check: "score.pairing", cause: "Repeated digits are counted twice: a digit of the secret isn't marked as paired after an exact match.",
        score: |guess, secret| searched(guess, secret, Skips { exact_in_secret: false, partial_in_secret: true, after_first: true }) },
    Scoring { check: "score.pairing", cause: "Repeated digits are counted twice: every two equal digits count as a pair.",
        score: |guess, secret| searched(guess, secret, Skips { exact_in_secret: true, partial_in_secret: false, after_first: false }) },
    Scoring { check: "score.pairing", cause: "Repeated digits are counted twice: every two equal digits count as a pair, and none is marked as used.",
        score: |guess, secret| searched(guess, secret, Skips { exact_in_secret: false, partial_in_secret: false, after_first: false }) },
    Scoring { check: "score.pairing", cause: "Both kinds of match are found in one pass, so a partial match takes a digit that a later exact match needs. Find all the exact matches first.",
        score: |guess, secret| in_one_pass(guess, secret, true) },
    Scoring { check: "score.pairing", cause: "Each digit takes the first equal one that is free, even where it has an exact match. Find all the exact matches first.",
        score: |guess, secret| in_one_pass(guess, secret, false) },
];

/// Parlour's own scoring.
pub(super) fn right(guess: Code, secret: Code) -> Counts {
    let feedback = Feedback::score(guess, secret);
    (feedback.exact() as i64, feedback.partial() as i64)
}

/// Counts the exact matches, and then searches the secret for each other digit of the guess.
fn searched(guess: Code, secret: Code, skips: Skips) -> Counts {
    let (guessed, hidden) = (guess.digits(), secret.digits());
    let mut is_taken: [bool; PEGS] =
        std::array::from_fn(|place| skips.exact_in_secret && guessed[place] == hidden[place]);
    let mut partial = 0;
    for place in (0..PEGS).filter(|&place| guessed[place] != hidden[place]) {
        let partners: Vec<usize> = (0..PEGS)
            .filter(|&other| !is_taken[other] && hidden[other] == guessed[place])
            .collect();
        for other in partners.into_iter().take(if skips.after_first { 1 } else { PEGS }) {
            is_taken[other] = skips.partial_in_secret;
            partial += 1;
        }
    }
    (right(guess, secret).0, partial)
}

/// Pairs each digit of the guess in turn, looking first at its own place if `own_place_first`.
fn in_one_pass(guess: Code, secret: Code, own_place_first: bool) -> Counts {
    let (mut is_taken, mut counts) = ([false; PEGS], (0, 0));
    for (place, digit) in guess.digits().iter().enumerate() {
        let own = (own_place_first && secret.digits()[place] == *digit).then_some(place);
        if let Some(other) = own.or_else(|| {
            (0..PEGS).find(|&other| !is_taken[other] && secret.digits()[other] == *digit)
        }) {
            is_taken[other] = true;
            *(if other == place { &mut counts.0 } else { &mut counts.1 }) += 1;
        }
    }
    counts
}

/// Explains why a program's secret for `seed` is the one that was `found`.
pub(super) fn of_secret(seed: u32, found: Found) -> Option<&'static str> {
    let drawn = |seed: u32, skipped: usize, digit: fn(u32) -> u32| {
        let mut generator = GlibcRand::new(seed);
        std::iter::repeat_with(|| digit(generator.rand()))
            .skip(skipped)
            .take(PEGS)
            .collect::<Vec<_>>()
    };
    let usual = drawn(seed, 0, |value| value % 10);
    let mut generator = GlibcRand::new(seed);
    let mut unrepeated = Vec::new();
    while unrepeated.len() < PEGS {
        unrepeated.extend(Some(generator.below(10)).filter(|digit| !unrepeated.contains(digit)));
    }
    let ways = [
        (
            drawn(1, 0, |value| value % 10),
            "srand isn't called with the seed before the digits are drawn.",
        ),
        (
            drawn(seed, 0, |value| value % 9),
            "The digits are rand() % 9, which never gives a 9. It takes rand() % 10.",
        ),
        (
            drawn(seed, 0, |value| value % 9 + 1),
            "The digits are rand() % 9 + 1, which never gives a 0. It takes rand() % 10.",
        ),
        (
            drawn(seed, 0, |value| value % 10 + 1),
            "The digits are rand() % 10 + 1, from 1 to 10. It takes rand() % 10.",
        ),
        (
            drawn(seed, 0, |value| value % 11),
            "The digits are rand() % 11, from 0 to 10. It takes rand() % 10.",
        ),
        (
            drawn(seed, 0, |value| value % 6),
            "The digits are rand() % 6: that is how many there are. It takes rand() % 10.",
        ),
        (
            drawn(seed, 1, |value| value % 10),
            "rand is called once too often before the digits are drawn.",
        ),
        (
            drawn(seed & 0xffff, 0, |value| value % 10),
            "The seed is kept in a type that is too small for it.",
        ),
        (drawn(seed.wrapping_add(1), 0, |value| value % 10), "srand gets the seed plus one."),
        (usual.iter().rev().copied().collect(), "The digits are stored in reverse order."),
        (vec![usual[0]; PEGS], "srand is called before each digit, so all six are the same."),
        (unrepeated, "Repeated digits are drawn again, but the brief allows them."),
    ];
    let is_found = |digits: &Vec<u32>| {
        digits.iter().map(|&digit| (digit < 10).then_some(digit as u8)).eq(found)
    };
    let fallback = "The secret doesn't come from the seed alone, as after srand(time(NULL)), or its digits aren't rand() % 10.";
    ways.into_iter()
        .find(|(digits, _)| is_found(digits))
        .map(|(_, cause)| cause)
        .or(found.iter().any(Option::is_some).then_some(fallback))
}
