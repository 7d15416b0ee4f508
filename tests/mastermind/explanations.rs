//! The coach's facts, beside a plain list of every code.

use parlour::Progress;
use parlour::mastermind::{
    Clue, Code, ExplainError, Explanation, Feedback, History, Rules, Size, Solver, Symbols,
    Technique,
};
use proptest::collection::vec;
use proptest::prelude::*;
use serde_json::json;

use crate::commands::{answer, mastermind};
use crate::common::seeded;

/// The sizes that are tried.
const SIZES: [&str; 6] = ["1x4", "2x3", "3x10", "4x6", "4x4", "5x5"];

/// Explains `history` in digits.
fn explained(history: &History) -> Result<Explanation, ExplainError> {
    Explanation::new(history, &Symbols::digits(history.size()), &Progress::new())
}

/// The codes that the rules of `history` allow, and that fit those of its rows that are `kept`.
pub fn fitting(history: &History, kept: impl Fn(usize) -> bool) -> Vec<Code> {
    let start = history.truncated(0);
    let rows = || history.clues().iter().enumerate().filter(|(index, _)| kept(*index));
    let fits = |&code: &Code| start.allows(code) && rows().all(|(_, row)| row.allows(code));
    Code::all(history.size()).filter(fits).collect()
}

/// A game whose secret and guesses are each picked, by one of `picks`, from those that the rules allow.
/// The rows may have `gaps`.
fn played(size: Size, rules: Rules, picks: &[usize], gaps: bool) -> History {
    let mut history = History::with_rules(size, rules).unwrap();
    let pick = |history: &History, pick: usize| {
        let codes = fitting(history, |_| rules.is_hard());
        codes[pick % codes.len()]
    };
    let secret = pick(&history, picks[0]);
    for &number in &picks[1..] {
        let guess = pick(&history, number);
        match gaps {
            true => history.push_clue(with_gaps(guess, secret, size, number.reverse_bits())),
            false => history.push(guess, Feedback::score(guess, secret)),
        }
        .unwrap();
    }
    history
}

/// The answer of `secret` to `guess`, with the empty holes and any untold partial matches that `pick` picks.
fn with_gaps(guess: Code, secret: Code, size: Size, pick: usize) -> Clue {
    let peg = |(place, &digit): (usize, &u8)| (pick >> (2 * place + 2) & 3 > 0).then_some(digit);
    let pegs: Vec<_> = guess.digits().iter().enumerate().map(peg).collect();
    let counts = (0..=size.pegs()).flat_map(|exact| (0..=size.pegs()).map(move |it| (exact, it)));
    let mut clues = counts.filter_map(|(exact, partial)| {
        Clue::new(&pegs, exact, (pick & 3 > 0).then_some(partial), size).ok()
    });
    clues.find(|clue| clue.allows(secret)).unwrap()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn each_fact_follows_from_its_rows_and_needs_them_all(
        size in 0..SIZES.len(), no_repeats: bool, hard: bool, no_zero: bool, gaps: bool,
        picks in vec(any::<usize>(), 1..7),
    ) {
        let rules = Rules::USUAL.with_no_repeats(no_repeats).with_hard(hard).with_no_leading_zero(no_zero);
        let history = played(SIZES[size].parse().unwrap(), rules, &picks, gaps);
        let explanation = explained(&history).unwrap();
        for fact in explanation.facts() {
            let follows_without = |dropped: Option<usize>| {
                let codes = fitting(&history, |row| fact.rows().contains(&row) && Some(row) != dropped);
                codes.into_iter().all(|code| fact.claim().holds(code))
            };
            prop_assert!(follows_without(None), "{:?} in {:?}", fact, history);
            prop_assert!(!fact.rows().iter().any(|&row| follows_without(Some(row))), "{:?}", fact);
        }
        let secrets = fitting(&history, |_| true);
        for (place, digits) in explanation.places().iter().enumerate() {
            let all = || 0..history.size().digits() as u8;
            let held = all().filter(|&it| secrets.iter().any(|code| code.digits()[place] == it));
            let is_left =
                |&it: &u8| !explanation.facts().iter().any(|fact| fact.claim().rules_out(place, it));
            prop_assert_eq!(digits, &Vec::from_iter(held));
            prop_assert_eq!(digits, &Vec::from_iter(all().filter(is_left)));
        }
    }
}

/// How many facts fall back on a search, and how many there are, after each row of so many `games`. The
/// player guesses any secret that fits.
fn fallbacks(size: Size, games: u32) -> (usize, usize) {
    let mut techniques = Vec::new();
    for seed in 0..games {
        let (secret, mut history) = (Code::from_seed(seed, size), History::new(size));
        while history.rows().last().is_none_or(|row| !row.is_win()) {
            techniques.extend(explained(&history).unwrap().facts().iter().map(|it| it.technique()));
            let solver = Solver::new(&history, &Progress::new()).unwrap();
            let guess =
                solver.secrets().nth(7919 * (seed as usize + 1) % solver.secrets().len()).unwrap();
            history.push(guess, Feedback::score(guess, secret)).unwrap();
        }
    }
    (techniques.iter().filter(|&&it| it == Technique::Search).count(), techniques.len())
}

#[test]
fn few_facts_lack_a_reason() {
    for size in ["4x6", "5x8"] {
        let (unexplained, all) = fallbacks(size.parse().unwrap(), 200);
        println!("{size}: {unexplained} of {all} facts fall back on a search");
        assert!(all > 2000 && 20 * unexplained < all);
    }
}

#[test]
fn hint_adds_the_facts_and_the_places_only_when_asked() {
    let rows = "hint --size 4x6 0011=0,0 2334=0,2";
    let hint = answer(&format!("{rows} --explain"));
    assert_eq!(hint["places"], json!(["345", "245", "245", "235"]));
    let text = "Row 1 scored nothing, so there is no 0.";
    let first = json!({
        "kind": "count", "digit": "0", "least": 0, "most": 0, "rows": [1], "technique": "one-row",
        "text": text,
    });
    assert_eq!(hint["facts"][0], first);
    let second_place =
        hint["facts"].as_array().unwrap().iter().find(|it| it["place"] == 2).unwrap();
    assert_eq!(json!([second_place["digits"], second_place["rows"]]), json!(["01245", [2]]));
    assert!(answer(rows).get("facts").is_none());
}

#[test]
fn the_well_known_riddle_is_explained_without_a_search() {
    let printed = mastermind("hint --size 3x10 682=1,0 614=0,1 206=0,2 738=0,0 780=0,1 --explain");
    let text = printed.stdout;
    assert!(text.ends_with("Place 1 is 0.\nPlace 2 is 4.\nPlace 3 is 2.\n"), "{text}");
    assert!(text.contains("Row 4 scored nothing") && !text.contains("Only this fits"), "{text}");
}

#[test]
fn rows_that_clash_or_are_too_many_are_refused() {
    let (size, mut history) = (Size::CLASSIC, History::new(Size::CLASSIC));
    let mut push = |exact| {
        history.push(Code::from_seed(1, size), Feedback::new(exact, 0, size).unwrap()).unwrap();
        explained(&history).map(drop)
    };
    assert_eq!([push(0), push(1)], [Ok(()), Err(ExplainError::NoSecretFits)]);
    assert_eq!((3..=129).map(|_| push(0)).last(), Some(Err(ExplainError::TooManyRows(129))));
}
