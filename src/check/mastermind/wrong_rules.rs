//! The usual wrong ways of drawing a secret and of scoring a guess. One that gives a program's
//! output exactly is its likely cause.

use super::checks::Check;
use super::numbers::reworded;
use super::pattern::Counts;
use crate::mastermind::{Code, Feedback, Size};
use crate::support::glibc::GlibcRand;

/// A secret as far as guesses can find it. A place is empty where no digit matches.
pub(super) type Found = Vec<Option<u8>>;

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
    let pegs = hidden.len();
    let mut is_taken = Vec::from_iter(
        (0..pegs).map(|place| skips.exact_in_secret && guessed[place] == hidden[place]),
    );
    let mut partial = 0;
    for place in (0..pegs).filter(|&place| guessed[place] != hidden[place]) {
        let partners: Vec<usize> = (0..pegs)
            .filter(|&other| !is_taken[other] && hidden[other] == guessed[place])
            .collect();
        for other in partners.into_iter().take(if skips.after_first { 1 } else { pegs }) {
            is_taken[other] = skips.partial_in_secret;
            partial += 1;
        }
    }
    (right(guess, secret).0, partial)
}

/// Pairs each digit of the guess in turn, looking first at its own place if `own_place_first`.
fn in_one_pass(guess: Code, secret: Code, own_place_first: bool) -> Counts {
    let (mut is_taken, mut counts) = ([false; Size::MAX_PEGS], (0, 0));
    for (place, digit) in guess.digits().iter().enumerate() {
        let own = (own_place_first && secret.digits()[place] == *digit).then_some(place);
        if let Some(other) = own.or_else(|| {
            (0..secret.digits().len())
                .find(|&other| !is_taken[other] && secret.digits()[other] == *digit)
        }) {
            is_taken[other] = true;
            *(if other == place { &mut counts.0 } else { &mut counts.1 }) += 1;
        }
    }
    counts
}

/// The usual mistakes in drawing a secret: the values that each gives for a seed, and its cause. In a
/// cause, `{more}` is one more than the digits, `{pegs}` the pegs, and `{most}` the most digits.
#[rustfmt::skip]
const DRAWINGS: [(Drawing, &str); 13] = [
    (|_, _, digits| drawn(1, digits), "srand isn't called with the seed before the digits are drawn."),
    (|seed, _, digits| drawn(seed, digits - 1), "The digits are rand() % 9, which never gives a 9. It takes rand() % 10."),
    (|seed, _, digits| drawn(seed, digits - 1).iter().map(|digit| digit + 1).collect(), "The digits are rand() % 9 + 1, which never gives a 0. It takes rand() % 10."),
    (|seed, _, digits| drawn(seed, digits).iter().map(|digit| digit + 1).collect(), "The digits are rand() % 10 + 1, from 1 to 10. It takes rand() % 10."),
    (|seed, _, digits| drawn(seed, digits + 1), "The digits are rand() % {more}, from 0 to 10. It takes rand() % 10."),
    (|seed, pegs, _| drawn(seed, pegs), "The digits are rand() % {pegs}: that is how many there are. It takes rand() % 10."),
    (|seed, _, _| drawn(seed, Size::MAX_DIGITS), "The digits are rand() % {most}, but none may be past 9. It takes rand() % 10."),
    (|seed, _, digits| drawn(seed, digits).split_off(1), "rand is called once too often before the digits are drawn."),
    (|seed, _, digits| drawn(seed & 0xffff, digits), "The seed is kept in a type that is too small for it."),
    (|seed, _, digits| drawn(seed.wrapping_add(1), digits), "srand gets the seed plus one."),
    (|seed, pegs, digits| drawn(seed, digits)[..pegs].iter().rev().copied().collect(), "The digits are stored in reverse order."),
    (|seed, pegs, digits| vec![drawn(seed, digits)[0]; pegs], "srand is called before each digit, so all six are the same."),
    (unrepeated, "Repeated digits are drawn again, but the brief allows them."),
];
/// More values than any way of drawing needs.
const DRAWN_VALUES: usize = 60;

/// A way of drawing digits from a seed, for so many pegs and digits. The secret is the first of them.
pub(super) type Drawing = fn(u32, usize, usize) -> Vec<u8>;

/// Values of `rand() % bound` after `srand(seed)`.
fn drawn(seed: u32, bound: usize) -> Vec<u8> {
    let mut generator = GlibcRand::new(seed);
    (0..DRAWN_VALUES).map(|_| generator.below(bound as u32) as u8).collect()
}

/// The digits that `seed` gives, without any that has come before.
fn unrepeated(seed: u32, _: usize, digits: usize) -> Vec<u8> {
    let digits = drawn(seed, digits);
    let firsts =
        digits.iter().enumerate().filter(|(place, digit)| !digits[..*place].contains(digit));
    firsts.map(|(_, digit)| *digit).collect()
}

/// What guesses would find of the secret that `draw` gives for `seed`.
pub(super) fn secret_by(draw: Drawing, seed: u32, size: Size) -> Found {
    let digits = draw(seed, size.pegs(), size.digits()).into_iter().take(size.pegs());
    digits.map(|digit| (usize::from(digit) < size.digits()).then_some(digit)).collect()
}

/// Explains why a program's secrets are those that were `found` for some seeds. Gives its way of
/// drawing them, if that is a known one, and the cause.
pub(super) fn of_secrets(size: Size, found: &[(u32, Found)]) -> (Option<Drawing>, Option<String>) {
    let gives_them = |draw| found.iter().all(|(seed, own)| secret_by(draw, *seed, size) == *own);
    let fallback = "The secret doesn't come from the seed alone, as after srand(time(NULL)), or its \
                    digits aren't rand() % 10.";
    let (draw, cause) = DRAWINGS.into_iter().find(|(draw, _)| gives_them(*draw)).unzip();
    let has_a_digit = found.iter().any(|(_, own)| own.iter().any(Option::is_some));
    let cause = cause.or(has_a_digit.then_some(fallback)).map(|cause| {
        reworded(size, cause)
            .replace("{more}", &(size.digits() + 1).to_string())
            .replace("{pegs}", &size.pegs().to_string())
            .replace("{most}", &Size::MAX_DIGITS.to_string())
    });
    (draw, cause)
}
