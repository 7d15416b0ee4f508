//! No repeats, no leading zero and hard mode, through `hint`, `evaluate` and the library.

use std::fs;

use parlour::Progress;
use parlour::mastermind::{
    Code, Error, Feedback, Game, History, Rules, Size, SolveError, Solver, Strategy,
};
use serde_json::json;

use crate::commands::{STRATEGIES, answer, assert_refused, mastermind};
use crate::common::{program, run};

/// Some combinations of the rules, each with its flags.
const RULES: [(&str, Rules); 5] = [
    ("--hard", Rules::USUAL.with_hard(true)),
    ("--no-repeats", Rules::USUAL.with_no_repeats(true)),
    ("--no-repeats --hard", Rules::USUAL.with_no_repeats(true).with_hard(true)),
    ("--no-leading-zero", Rules::USUAL.with_no_leading_zero(true)),
    (
        "--no-leading-zero --no-repeats",
        Rules::USUAL.with_no_leading_zero(true).with_no_repeats(true),
    ),
];

#[test]
fn optimal_play_takes_the_published_totals() {
    for (game, total) in [
        ("3x5 --hard", 455),
        ("4x6 --hard", 5660),
        ("3x10 --no-repeats", 3575),
        ("4x6 --no-repeats", 1446),
        ("4x8 --no-repeats", 7817),
        ("4x10 --no-repeats", 26_274),
        ("4x10 --no-repeats --hard", 26_688),
    ] {
        assert_eq!(answer(&format!("evaluate --strategy optimal --size {game}"))["total"], total);
    }
}

#[test]
#[ignore = "it takes minutes"]
fn optimal_play_takes_the_published_total_of_five_pegs_in_hard_mode() {
    assert_eq!(answer("evaluate --size 5x8 --hard --strategy optimal")["total"], 179_929);
}

#[test]
fn without_a_leading_zero_no_secret_and_no_advice_starts_with_one() {
    let game = "hint --size 4x10 --no-repeats --no-leading-zero";
    let hint = answer(&format!("{game} 1230=0,3 4567=0,1 2104=0,2 3012=0,3"));
    assert_eq!(hint["secrets"], json!(["5321", "6321", "7321"]));
    let opening = answer(&format!("{game} --rate 0123"));
    assert_eq!(opening["candidates"], 9 * 9 * 8 * 7);
    assert!(!opening["best"].as_str().unwrap().starts_with('0'), "{opening}");
    assert_eq!(opening["rated"]["refusal"], "it starts with 0, against --no-leading-zero");
}

#[test]
fn bulls_and_cows_has_the_published_counts_and_totals() {
    let game = "--size 4x10 --no-repeats";
    for (rows, secrets) in [("", 5040), ("4089=0,0", 360), ("0,1,2,3=1B1C", 720)] {
        assert_eq!(answer(&format!("hint {game} {rows}"))["candidates"], secrets);
    }
    for (strategy, total) in [("expected-size", 26_551), ("most-parts", 26_751)] {
        assert_eq!(answer(&format!("evaluate {game} --strategy {strategy}"))["total"], total);
    }
}

#[test]
fn every_game_of_a_written_tree_keeps_the_rules() {
    let (folder, size) = (tempfile::tempdir().unwrap(), Size::new(4, 5).unwrap());
    let path = folder.path().join("tree.txt");
    for ((flags, rules), strategy) in RULES.iter().flat_map(|it| STRATEGIES.map(|name| (it, name)))
    {
        let arguments =
            format!("mastermind evaluate --size 4x5 {flags} --strategy {strategy} --json --tree");
        let printed = run(program("parlour").args(arguments.split(' ')).arg(&path)).json();
        let tree = fs::read_to_string(&path).unwrap();
        assert_eq!(tree.lines().count(), rules.code_count(size));
        assert_eq!(printed["total"], tree.split_whitespace().count());
        let start = History::with_rules(size, *rules).unwrap();
        for (line, secret) in tree.lines().zip(Code::all(size).filter(|&it| start.allows(it))) {
            let mut game = Game::with_rules(size, *rules, secret).unwrap();
            for guess in line.split(' ') {
                game.guess(Code::parse(guess, size).unwrap()).unwrap();
            }
            assert!(game.is_won(), "{arguments}: {line}");
        }
    }
}

#[test]
fn following_the_hints_wins_the_largest_games_within_the_rules() {
    let progress = &Progress::new();
    for (size, (_, rules)) in [("6x10", RULES[0]), ("7x10", RULES[1]), ("8x10", RULES[2])] {
        let mut game = Game::from_seed_with_rules(size.parse().unwrap(), rules, 144).unwrap();
        while !game.is_won() {
            let solver = Solver::new(game.history(), progress).unwrap();
            game.guess(solver.best_guess(Strategy::Entropy, progress).unwrap().guess()).unwrap();
        }
        assert!(game.history().rows().len() <= 12, "{game:?}");
    }
}

#[test]
fn the_number_of_threads_changes_nothing_under_any_rule() {
    for game in ["6x6 --hard", "7x8 --no-repeats", "4x7 --no-repeats --strategy optimal"] {
        let on = |threads| answer(&format!("evaluate --size {game} --threads {threads}"));
        assert_eq!(on(1), on(5), "{game}");
    }
}

#[test]
fn the_limits_count_the_codes_that_the_rules_allow() {
    // Every opening is like every other, so not even a search has any work to do.
    let opening = answer("hint --size 8x10 --no-repeats --strategy lookahead --breadth 4096");
    assert_eq!([&opening["candidates"], &opening["best"]], [&json!(1_814_400), &json!("01234567")]);
    assert_eq!(answer("hint --size 7x10 --no-repeats --hard")["candidates"], 604_800);
    assert_eq!(answer("hint --size 5x8 --no-repeats --strategy optimal 01234=5A")["best"], "01234");
    assert_refused("evaluate --size 7x10 --hard", &["10,000,000", "2,097,152"]);
    assert_refused("hint --size 5x10 --no-repeats --strategy optimal", &["30,240", "16,807"]);
    assert_refused("hint --size 6x6 --hard --strategy optimal", &["46,656", "32,768"]);
}

#[test]
fn played_rows_may_break_the_rules_but_the_advice_does_not() {
    let repeats = answer("hint --size 4x6 --no-repeats 0011=2,0 0011=2,0");
    assert_eq!(repeats["candidates"], 48);
    let size = Size::CLASSIC;
    let best = Code::parse(repeats["best"].as_str().unwrap(), size).unwrap();
    assert_eq!(History::with_rules(size, RULES[1].1).unwrap().check_guess(best), Ok(()));
    let rows = "--size 4x6 0011=2,2 0000=2,0";
    let (usual, hard) = (answer(&format!("hint {rows}")), answer(&format!("hint --hard {rows}")));
    assert_eq!(usual["secrets"], hard["secrets"]);
    assert_eq!([&usual["can_win"], &hard["can_win"]], [false, true]);
}

#[test]
fn a_clash_or_a_first_guess_that_breaks_a_rule_is_refused_with_its_cause() {
    for command in ["hint", "evaluate"] {
        let clash = format!("{command} --size 5x4 --no-repeats");
        assert_refused(&clash, &["--no-repeats", "--size", "5 pegs", "only 4"]);
        let game = format!("{command} --no-leading-zero --size");
        assert_refused(&format!("{game} 1x2"), &["--no-leading-zero and --size clash"]);
        assert_refused(
            &format!("{game} 4x6 --symbols 123456"),
            &["--no-leading-zero and --symbols clash"],
        );
    }
    assert_refused("evaluate --no-leading-zero --first 001123", &["--first", "starts with 0"]);
    let game = "evaluate --size 4x6 --no-repeats --symbols RGBYOP";
    assert_refused(&format!("{game} --first RGBG"), &["--first", "G comes more than once"]);
    assert_eq!(answer(&format!("{game} --hard --first p-o-y-b"))["first"], "POYB");
}

#[test]
fn the_library_refuses_to_open_with_a_guess_that_breaks_a_rule() {
    let (size, progress) = (Size::CLASSIC, &Progress::new());
    let code = |text| Code::parse(text, size).unwrap();
    let mut game = Game::with_rules(size, RULES[2].1, code("0123")).unwrap();
    game.guess(code("0145")).unwrap();
    let solver = Solver::new(game.history(), progress).unwrap();
    let refusal = |text| solver.evaluate(Strategy::Knuth, Some(code(text)), progress).err();
    assert!(matches!(refusal("0122"), Some(SolveError::Guess(Error::Repeat { digit: 2, .. }))));
    assert!(matches!(refusal("1023"), Some(SolveError::Guess(Error::Misfit { row: 0, .. }))));
    assert_eq!(refusal("0132"), None);
}

#[test]
fn feedback_that_only_repeats_could_give_is_a_dead_end_with_its_cause() {
    let run = mastermind("hint --size 4x6 --no-repeats --json 0011=0,0 0123=1,0");
    assert_eq!((run.status, &run.json()["suspects"]), (Some(1), &json!([2])));
    assert!(run.stderr.contains("share at least 2 digits, and row 2"), "{run:?}");
}

#[test]
fn a_rated_guess_gets_the_same_figures_as_the_best_one() {
    let rows = "hint --size 4x6 0011=1,1";
    let mut plain = answer(rows);
    let best = plain["best"].take();
    let mut rated = answer(&format!("{rows} --rate {}", best.as_str().unwrap()))["rated"].take();
    assert_eq!([rated["guess"].take(), rated["refusal"].take()], [best, json!(null)]);
    for key in ["can_win", "expected_left", "most_left", "entropy", "parts"] {
        assert!(!plain[key].is_null() && rated[key] == plain[key], "{key}");
    }
    assert_eq!(plain.get("rated"), None);
    assert_eq!(answer(&format!("{rows} --rate 0011"))["rated"]["most_left"], 208);
    assert_refused(&format!("{rows} --rate 001"), &["--rate", "4 pegs"]);
}

#[test]
fn a_rated_guess_that_breaks_a_rule_is_rated_and_told_why() {
    let hard = mastermind("hint --size 4x6 --hard 0011=0,4 --rate 0011").stdout;
    assert!(hard.starts_with("1 secret remains: 1100\nYour guess: 0011, which can't be"), "{hard}");
    assert!(hard.contains("It isn't allowed: the guess doesn't fit row 1"), "{hard}");
    let rated = answer("hint --size 4x6 --no-repeats --rate 5555")["rated"].take();
    assert_eq!(rated["most_left"], 240);
    assert!(rated["refusal"].as_str().unwrap().starts_with("5 comes more than once"));
}

#[test]
fn all_lists_every_secret_however_many() {
    let arguments = "hint --size 4x10 --no-repeats 4089=0,0 --all";
    let mut history = History::with_rules("4x10".parse().unwrap(), RULES[1].1).unwrap();
    let size = history.size();
    let none = Feedback::new(0, 0, size).unwrap();
    history.push(Code::parse("4089", size).unwrap(), none).unwrap();
    let secrets: Vec<_> =
        Code::all(size).filter(|&it| history.allows(it)).map(|it| it.to_string()).collect();
    assert_eq!(answer(arguments)["secrets"], json!(secrets));
    let text = mastermind(arguments).stdout;
    let listed = text.lines().filter(|line| line.starts_with(' ')).flat_map(str::split_whitespace);
    assert_eq!(listed.collect::<Vec<_>>(), secrets);
}
