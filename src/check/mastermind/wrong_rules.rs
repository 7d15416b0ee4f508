//! The usual wrong ways of drawing a secret and of scoring a guess. One that gives a program's
//! output exactly is its likely cause.

use super::checks::Check;
use super::reading::{Counts, PEGS};
use crate::mastermind::{Code, Feedback};
use crate::support::glibc::GlibcRand;

/// A secret as far as guesses can find it. A place is empty where no digit matches.
pub(super) type Found = [Option<u8>; PEGS];

/// A wrong way of scoring.
#[derive(Debug)]
pub(super) struct Scoring {
    /// The check that it breaks.
    pub(super) check: Check,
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
    Scoring { check: Check::ScoreExact, cause: "The two counts are printed the wrong way round.",
        score: |guess, secret| { let (exact, partial) = right(guess, secret); (partial, exact) } },
    Scoring { check: Check::ScorePartial, cause: "Exact matches are counted again as partial ones.",
        score: |guess, secret| { let (exact, partial) = right(guess, secret); (exact, exact + partial) } },
    Scoring { check: Check::ScorePairing, cause: "Repeated digits are counted twice: a digit of the guess counts if it is anywhere in the secret, even where that one is already paired.",
        score: |guess, secret| searched(guess, secret, Skips { exact_in_secret: false, partial_in_secret: false, after_first: true }) },
    Scoring { check: Check::ScorePairing, cause: "Repeated digits are counted twice: a digit of the secret counts if it is anywhere in the guess, even where that one is already paired.",
        score: |guess, secret| searched(secret, guess, Skips { exact_in_secret: false, partial_in_secret: false, after_first: true }) },
    Scoring { check: Check::ScorePairing, cause: "Repeated digits are counted twice: a digit of the secret isn't marked as paired after a partial match.",
        score: |guess, secret| searched(guess, secret, Skips { exact_in_secret: true, partial_in_secret: false, after_first: true }) },
    Scoring { check: Check::ScorePairing, cause: "Repeated digits are counted twice: the search goes on after a digit of the guess has found its partner. A break is missing.",
        score: |guess, secret| searched(guess, secret, Skips { exact_in_secret: true, partial_in_secret: true, after_first: false }) },
    Scoring { check: Check::ScorePairing, cause: "Repeated digits are counted twice: a digit of the secret isn't marked as paired after an exact match.",
        score: |guess, secret| searched(guess, secret, Skips { exact_in_secret: false, partial_in_secret: true, after_first: true }) },
    Scoring { check: Check::ScorePairing, cause: "Repeated digits are counted twice: every two equal digits count as a pair.",
        score: |guess, secret| searched(guess, secret, Skips { exact_in_secret: true, partial_in_secret: false, after_first: false }) },
    Scoring { check: Check::ScorePairing, cause: "Repeated digits are counted twice: every two equal digits count as a pair, and none is marked as used.",
        score: |guess, secret| searched(guess, secret, Skips { exact_in_secret: false, partial_in_secret: false, after_first: false }) },
    Scoring { check: Check::ScorePairing, cause: "Both kinds of match are found in one pass, so a partial match takes a digit that a later exact match needs. Find all the exact matches first.",
        score: |guess, secret| in_one_pass(guess, secret, true) },
    Scoring { check: Check::ScorePairing, cause: "Each digit takes the first equal one that is free, even where it has an exact match. Find all the exact matches first.",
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

/// The usual mistakes in drawing a secret: the values that each gives for a seed, and its cause.
#[rustfmt::skip]
const DRAWINGS: [(Drawing, &str); 12] = [
    (|_| drawn(1, 10), "srand isn't called with the seed before the digits are drawn."),
    (|seed| drawn(seed, 9), "The digits are rand() % 9, which never gives a 9. It takes rand() % 10."),
    (|seed| drawn(seed, 9).iter().map(|digit| digit + 1).collect(), "The digits are rand() % 9 + 1, which never gives a 0. It takes rand() % 10."),
    (|seed| drawn(seed, 10).iter().map(|digit| digit + 1).collect(), "The digits are rand() % 10 + 1, from 1 to 10. It takes rand() % 10."),
    (|seed| drawn(seed, 11), "The digits are rand() % 11, from 0 to 10. It takes rand() % 10."),
    (|seed| drawn(seed, 6), "The digits are rand() % 6: that is how many there are. It takes rand() % 10."),
    (|seed| drawn(seed, 10).split_off(1), "rand is called once too often before the digits are drawn."),
    (|seed| drawn(seed & 0xffff, 10), "The seed is kept in a type that is too small for it."),
    (|seed| drawn(seed.wrapping_add(1), 10), "srand gets the seed plus one."),
    (|seed| drawn(seed, 10)[..PEGS].iter().rev().copied().collect(), "The digits are stored in reverse order."),
    (|seed| vec![drawn(seed, 10)[0]; PEGS], "srand is called before each digit, so all six are the same."),
    (unrepeated, "Repeated digits are drawn again, but the brief allows them."),
];

/// A way of drawing digits from a seed. The first six are the secret.
type Drawing = fn(u32) -> Vec<u32>;

/// More values of `rand() % bound` after `srand(seed)` than any way of drawing needs.
fn drawn(seed: u32, bound: u32) -> Vec<u32> {
    let mut generator = GlibcRand::new(seed);
    (0..10 * PEGS).map(|_| generator.below(bound)).collect()
}

/// The digits that `seed` gives, without any that has come before.
fn unrepeated(seed: u32) -> Vec<u32> {
    let digits = drawn(seed, 10);
    let firsts =
        digits.iter().enumerate().filter(|(place, digit)| !digits[..*place].contains(digit));
    firsts.map(|(_, digit)| *digit).collect()
}

/// Explains why a program's secret for `seed` is the one that was `found`.
pub(super) fn of_secret(seed: u32, found: Found) -> Option<&'static str> {
    let gives_it = |draw: &Drawing| {
        draw(seed).into_iter().take(PEGS).map(|digit| (digit < 10).then_some(digit as u8)).eq(found)
    };
    let fallback = "The secret doesn't come from the seed alone, as after srand(time(NULL)), or its \
                    digits aren't rand() % 10.";
    let known = DRAWINGS.iter().find(|(draw, _)| gives_it(draw)).map(|(_, cause)| *cause);
    known.or(found.iter().any(Option::is_some).then_some(fallback))
}
