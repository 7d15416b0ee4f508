//! The riddles that seeds give: one answer each, no row to spare, the level that was asked for.

use std::fs;

use parlour::mastermind::{Explanation, Riddle, Rules, Symbols};
use parlour::{Level, Progress};
use serde_json::json;

use crate::commands::{answer, assert_refused, mastermind};
use crate::common::shipped;
use crate::explanations::fitting;

/// Checks the riddles of the first so many `seeds` at each level.
fn check_seeds(size: &str, rules: Rules, seeds: u64) {
    let (size, progress) = (size.parse().unwrap(), Progress::new());
    for (level, seed) in
        Level::ALL.into_iter().flat_map(|it| (0..seeds).map(move |seed| (it, seed)))
    {
        let riddle = Riddle::generate(size, rules, level, seed, &progress).unwrap();
        let history = riddle.history();
        assert_eq!(fitting(history, |_| true), [riddle.secret()], "{riddle:?}");
        for (index, row) in history.rows().iter().enumerate() {
            assert!(!row.is_win() && history.truncated(index).check_guess(row.guess()).is_ok());
            assert!(fitting(history, |other| other != index).len() > 1, "{riddle:?}");
        }
        assert_eq!(Riddle::level_of(history), Some(level));
        let explanation = Explanation::new(history, &Symbols::digits(size), &progress).unwrap();
        let levels = explanation.facts().iter().map(|it| it.technique().level().expect("no guess"));
        assert_eq!(levels.max(), Some(level), "{riddle:?}");
    }
}

#[test]
fn each_riddle_has_one_answer_and_needs_every_row_and_its_level() {
    check_seeds("3x10", Rules::USUAL, 30);
    check_seeds("4x6", Rules::USUAL, 10);
    check_seeds("4x10", Rules::USUAL.with_no_repeats(true), 3);
    check_seeds("4x6", Rules::USUAL.with_hard(true), 3);
    check_seeds("3x10", Rules::USUAL.with_no_leading_zero(true), 5);
}

#[test]
#[ignore = "it takes a while"]
fn so_do_a_thousand_of_each_level() {
    check_seeds("3x10", Rules::USUAL, 1000);
    check_seeds("4x6", Rules::USUAL, 1000);
}

#[test]
fn a_seed_gives_the_same_riddle_in_every_release() {
    let fixture = fs::read_to_string(shipped("tests/fixtures/seeded-riddles.txt")).unwrap();
    assert_eq!(fixture.lines().count(), 13);
    for (flags, rows) in fixture.lines().map(|line| line.split_once(": ").unwrap()) {
        let riddle = answer(&format!("riddle {flags}"));
        let made = riddle["rows"].as_array().unwrap().iter().map(|row| {
            format!("{}={},{}", row["guess"].as_str().unwrap(), row["exact"], row["partial"])
        });
        assert_eq!(Vec::from_iter(made).join(" "), rows, "{flags}");
    }
}

#[test]
fn the_text_words_the_clues_and_hides_the_answer() {
    let command = "riddle --size 3x10 --level medium --seed 7";
    let riddle = answer(command);
    assert_eq!(json!([riddle["level"], riddle["seed"]]), json!(["medium", 7]));
    let (secret, text) = (riddle["secret"].as_str().unwrap(), mastermind(command).stdout);
    assert!(text.contains("right, but in") && !text.contains(secret), "{text}");
    assert!(mastermind(&format!("{command} --answer")).stdout.contains(secret));
}

#[test]
fn a_size_with_no_riddle_is_refused() {
    let refused = mastermind("riddle --size 1x2 --level hard");
    assert!(refused.status == Some(1) && refused.stderr.contains("No hard riddle"), "{refused:?}");
    assert_refused("riddle --size 5x4 --no-repeats", &["5", "4"]);
}
