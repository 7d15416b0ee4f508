//! The Mastermind solver as its users meet it: `hint`, `evaluate` and the library.

use std::collections::HashMap;
use std::fs;

use parlour::mastermind::{Code, Feedback, History, Size, SolveError, Solver, Strategy};
use parlour::{Cancelled, Progress};
use serde_json::{Value, json};

use crate::commands::{STRATEGIES, answer, assert_refused, mastermind};
use crate::common::{program, run};

/// A solver before any guess.
fn opening(size: &str) -> Solver {
    Solver::new(&History::new(size.parse().unwrap()), &Progress::new()).unwrap()
}

#[test]
fn the_classic_game_takes_the_published_totals() {
    let knuth = answer("evaluate --size 4x6 --strategy knuth");
    let expected = json!({
        "first": "0011",
        "total": 5801,
        "mean": 5801.0 / 1296.0,
        "worst": 5,
        "histogram": [1, 6, 62, 533, 694],
    });
    assert_eq!(knuth, expected);
    for (strategy, total) in [("most-parts", 5668), ("expected-size", 5696), ("optimal", 5625)] {
        assert_eq!(answer(&format!("evaluate --size 4x6 --strategy {strategy}"))["total"], total);
    }
}

#[test]
fn five_pegs_and_eight_digits_take_a_plain_solvers_totals() {
    for (strategy, total) in [("knuth", 183_966), ("expected-size", 180_287), ("entropy", 179_863)]
    {
        assert_eq!(answer(&format!("evaluate --size 5x8 --strategy {strategy}"))["total"], total);
    }
}

#[test]
fn optimal_play_takes_the_published_totals_of_larger_games() {
    for (size, total) in [("3x9", 3596), ("4x7", 11_228)] {
        assert_eq!(answer(&format!("evaluate --strategy optimal --size {size}"))["total"], total);
    }
}

#[test]
fn the_classic_game_takes_one_guess_more_in_all_to_end_within_five() {
    let found = answer("evaluate --size 4x6 --strategy optimal --max-guesses 5");
    assert_eq!([&found["total"], &found["worst"]], [5626, 5]);
}

#[test]
fn a_limit_of_guesses_that_cannot_be_met_is_named() {
    let game = "--size 4x6 --strategy optimal --max-guesses";
    for (arguments, cause) in [
        (format!("evaluate {game} 4"), "no play finds every secret within 4 guesses"),
        (format!("evaluate {game} 5 --first 0000"), "after opening with 0000, no play"),
        (format!("hint {game} 2 0011=2,2"), "after 1 row, no play"),
    ] {
        let run = mastermind(&arguments);
        assert!(run.status == Some(1) && run.stderr.contains(cause), "{run:?}");
    }
    assert_eq!(answer(&format!("hint {game} 2 0011=0,4"))["best"], "1100");
    assert_eq!(answer(&format!("hint {game} 1 0011=4,0"))["best"], "0011");
}

#[test]
fn a_broad_lookahead_reaches_the_optimal_total() {
    let total =
        |strategy| answer(&format!("evaluate --size 4x5 --strategy {strategy}"))["total"].take();
    assert!(total("lookahead --breadth 1").as_u64() > total("optimal").as_u64());
    assert_eq!(total("lookahead --breadth 100"), total("optimal"));
}

#[test]
fn a_written_tree_replays_to_the_printed_total() {
    let (folder, size) = (tempfile::tempdir().unwrap(), Size::new(4, 5).unwrap());
    let path = folder.path().join("tree.txt");
    for strategy in STRATEGIES {
        let arguments =
            format!("mastermind evaluate --size 4x5 --json --strategy {strategy} --tree");
        let printed = run(program("parlour").args(arguments.split(' ')).arg(&path)).json();
        let tree = fs::read_to_string(&path).unwrap();
        assert_eq!(tree.lines().count(), size.code_count());
        // A strategy can't see the secret, so the same answers must lead to the same guess.
        let mut guess_after = HashMap::new();
        for (line, secret) in tree.lines().zip(Code::all(size)) {
            let game: Vec<_> = line.split(' ').map(|g| Code::parse(g, size).unwrap()).collect();
            assert_eq!(game.iter().position(|&guess| guess == secret), Some(game.len() - 1));
            let mut answers = Vec::new();
            for guess in game {
                assert_eq!(*guess_after.entry(answers.clone()).or_insert(guess), guess);
                answers.push(Feedback::score(guess, secret));
            }
        }
        assert_eq!(printed["total"], tree.split_whitespace().count());
        assert_eq!(printed["first"], tree[..4]);
    }
}

#[test]
fn following_the_hints_plays_the_games_of_the_evaluation() {
    let (size, progress) = (Size::new(4, 5).unwrap(), &Progress::new());
    for strategy in [Strategy::Entropy, Strategy::Lookahead { breadth: 3 }, Strategy::Optimal] {
        let evaluation = opening("4x5").evaluate(strategy, None, progress).unwrap();
        for game in evaluation.games().step_by(89) {
            let (mut history, secret) = (History::new(size), game[game.len() - 1]);
            for guess in game {
                let hint = Solver::new(&history, progress).unwrap().best_guess(strategy, progress);
                assert_eq!(hint.unwrap().guess(), guess, "{strategy:?} after {history:?}");
                history.push(guess, Feedback::score(guess, secret)).unwrap();
            }
        }
    }
}

#[test]
fn the_number_of_threads_changes_nothing() {
    for game in ["5x6 --strategy lookahead", "4x6 --strategy optimal", "6x6 --strategy most-parts"]
    {
        let on = |threads| answer(&format!("evaluate --size {game} --threads {threads}"));
        assert_eq!(on(1), on(5), "{game}");
    }
}

#[test]
fn a_first_guess_is_kept_however_poor() {
    let found = answer("evaluate --size 4x6 --symbols RGBYOP --first pppp --strategy knuth");
    assert_eq!(found["first"], "PPPP");
    assert!(found["total"].as_u64() > Some(5801));
}

#[test]
fn the_smallest_and_largest_sizes_get_answers() {
    for strategy in STRATEGIES {
        assert_eq!(answer(&format!("evaluate --size 1x2 --strategy {strategy}"))["total"], 3);
        assert_eq!(answer(&format!("evaluate --size 1x10 --strategy {strategy}"))["total"], 55);
    }
    assert_eq!(answer("hint")["best"], "001234");
    assert_eq!(answer("hint --size 7x8")["candidates"], 2_097_152);
    assert_eq!(answer("hint --size 8x6 --strategy expected-size")["candidates"], 1_679_616);
}

#[test]
fn a_hint_counts_the_secrets_and_lists_them_when_few() {
    let many = answer("hint 357694=0,2 128794=2,0");
    assert_eq!([&many["candidates"], &many["best"]], [&json!(2315), &json!("021135")]);
    assert_eq!(many["secrets"], Value::Null);
    let few = answer("hint --size 4x6 --symbols 123456 1122=2,2");
    assert_eq!(few["secrets"], json!(["1212", "1221", "2112", "2121"]));
    assert_eq!(mastermind("hint --size 4x6 0011=0,4").stdout, "1 secret remains: 1100\n");
}

#[test]
fn a_dead_end_names_the_suspect_rows() {
    let run = mastermind("hint --size 4x6 --json 0011=0,0 0000=1,0 0123=0,0");
    assert_eq!(run.status, Some(1));
    assert_eq!([&run.json()["candidates"], &run.json()["suspects"]], [&json!(0), &json!([2])]);
    assert!(run.stderr.contains("row 2: 0000=1,0"), "{run:?}");
    let run = mastermind("hint --size 4x6 --json 0000=1,0 0000=2,0 0000=3,0");
    assert_eq!(run.json()["suspects"], json!([]));
    assert!(run.stderr.contains("more than one row"), "{run:?}");
}

#[test]
fn a_bad_argument_is_named_with_what_is_allowed() {
    for (arguments, words) in [
        ("hint 12345=0,0", ["row 1", "6 pegs"]),
        ("hint --size 4x6 0011=0,0 0016=0,0", ["row 2", "012345"]),
        ("hint 123456=5,1", ["123456=5,1", "no guess gets"]),
        ("hint 123456=4,3", ["123456=4,3", "more than the pegs"]),
        ("hint 123456", ["123456", "GUESS=EXACT,PARTIAL"]),
        ("hint 123456=-1,0", ["row 1", "GUESS=EXACT,PARTIAL"]),
        ("hint 123456=0,99999999999999999999", ["row 1", "from 0 to 6"]),
        ("hint --symbols RGBYOP", ["--symbols", "--size is 6x10"]),
        ("hint --strategy lookahead --breadth -1", ["--breadth", "from 1 to 4,096"]),
        ("evaluate --size 7x9", ["--size", "2,097,152"]),
        ("hint --size 7x9 --strategy lookahead", ["lookahead", "2,097,152"]),
        ("hint --size 9x2", ["--size", "1 to 8 pegs"]),
        ("hint --strategy optimal", ["optimal", "16,807"]),
        ("hint --size 4x6 --symbols RGB", ["--symbols", "6 different"]),
        ("evaluate --first 0011", ["--first", "6 pegs"]),
        ("evaluate --breadth 2", ["--breadth", "lookahead"]),
        ("evaluate --size 4x6 --max-guesses 5", ["--max-guesses", "--strategy optimal"]),
        ("evaluate --size 4x6 --strategy optimal --max-guesses 0", ["--max-guesses", "1.."]),
        ("evaluate --strategy lookahead --breadth 0", ["--breadth", "from 1 to"]),
    ] {
        assert_refused(arguments, &words);
    }
}

#[test]
fn an_unwritable_tree_is_refused_before_the_work() {
    // The work itself would take days.
    let run =
        mastermind("evaluate --size 7x8 --strategy lookahead --breadth 999 --tree no/such/file");
    assert_eq!(run.status, Some(1));
    assert!(run.stderr.contains("--tree no/such/file"), "{run:?}");
}

#[cfg(unix)]
#[test]
fn long_work_shows_a_bar_on_a_terminal_and_ctrl_c_leaves_no_file() {
    use crate::common::terminal::{Terminal, on_terminal};

    let folder = tempfile::tempdir().unwrap();
    let words = "parlour mastermind evaluate --strategy lookahead --threads 1 --tree tree.txt";
    let mut command = on_terminal(&words.split(' ').collect::<Vec<_>>());
    command.cwd(folder.path());
    assert!(!Terminal::start(command, 80, 24).sees("Playing [").keys("\x03").ends().success());
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}

#[test]
fn a_rating_describes_the_parts() {
    let size = Size::new(2, 3).unwrap();
    let rating = opening("2x3").rate(Code::parse("01", size).unwrap()).unwrap();
    let parts: Vec<_> =
        rating.parts().iter().map(|(f, secrets)| format!("{f}:{secrets}")).collect();
    assert_eq!(parts, ["0,0:1", "0,1:2", "0,2:1", "1,0:4", "2,0:1"]);
    assert_eq!((rating.secrets(), rating.most_left(), rating.can_win()), (9, 4, true));
    assert_eq!(rating.expected_left(), 23.0 / 9.0);
    assert!((rating.entropy() - (9_f64.log2() - 10.0 / 9.0)).abs() < 1e-12);
    let luck = |exact| rating.luck(Feedback::new(exact, 0, size).unwrap());
    assert_eq!([luck(1), luck(0), luck(2)], [2.0 / 9.0, 7.0 / 9.0, 8.5 / 9.0]);
    let stranger = Code::parse("0011", Size::CLASSIC).unwrap();
    assert!(matches!(opening("2x3").rate(stranger), Err(SolveError::Guess(_))));
}

#[test]
fn progress_ends_full() {
    for strategy in [Strategy::Knuth, Strategy::Lookahead { breadth: 2 }, Strategy::Optimal] {
        let progress = Progress::new();
        opening("4x5").evaluate(strategy, None, &progress).unwrap();
        assert_eq!(progress.fraction(), Some(1.0));
    }
}

#[test]
fn a_proof_stops_when_it_is_cancelled() {
    let (solver, progress) = (opening("5x6"), Progress::new());
    std::thread::scope(|scope| {
        let work = scope.spawn(|| solver.evaluate(Strategy::Optimal, None, &progress).err());
        while progress.fraction().is_none_or(|done| done == 0.0) {
            std::thread::yield_now();
        }
        progress.cancel();
        assert_eq!(work.join().unwrap(), Some(SolveError::Cancelled(Cancelled)));
    });
}

#[test]
fn work_stops_when_it_is_cancelled() {
    let (solver, progress) = (opening("6x8"), Progress::new());
    let days_of_work = Strategy::Lookahead { breadth: Strategy::MAX_BREADTH };
    let stopped = Some(SolveError::Cancelled(Cancelled));
    std::thread::scope(|scope| {
        let work = scope.spawn(|| solver.evaluate(days_of_work, None, &progress).err());
        while progress.fraction().is_none_or(|done| done == 0.0) {
            std::thread::yield_now();
        }
        progress.cancel();
        assert_eq!(work.join().unwrap(), stopped);
    });
    assert_eq!(solver.best_guess(Strategy::Entropy, &progress).err(), stopped);
    assert_eq!(Solver::new(&History::new(Size::BRIEF), &progress).err(), stopped);
}
