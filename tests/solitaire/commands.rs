//! `solitaire solve` and `solitaire new`.

use serde_json::json;

use crate::common::{Run, parlour, program, run};

/// Solves a puzzle that is given on standard input.
fn solve(puzzle: &str, flags: &str) -> Run {
    let arguments = format!("battleships solitaire solve - {flags}");
    run(program("parlour").args(arguments.split_whitespace()).write_stdin(puzzle))
}

#[test]
fn solve_finds_the_grid_that_new_has_hidden() {
    let new = "battleships solitaire new --size 7x5 --ships 1,3,2,1 --level medium --seed 7";
    let (made, text) = (parlour(&format!("{new} --json")).json(), parlour(new).stdout);
    assert_eq!(json!([made["puzzle"], made["level"], made["seed"]]), json!([text, "medium", 7]));
    assert!(text.starts_with("ships 3,2,1,1\n") && !text.contains('?'), "{text}");
    let expected =
        json!({ "solutions": 1, "exact": true, "grid": made["grid"], "level": "medium" });
    assert_eq!(solve(&text, "--json").json(), expected);
    let steps = solve(&text, "--json --explain").json()["steps"].take();
    let first = steps[0]["text"].as_str().unwrap().split(',').next().unwrap();
    assert!(solve(&text, "--explain").stdout.contains(first));
}

#[test]
fn several_solutions_are_counted() {
    let twofold = "ships 1,1\n... 1\n... 0\n... 1\n1 0 1";
    let (printed, found) = (solve(twofold, ""), solve(twofold, "--json").json());
    assert!(printed.status == Some(0) && printed.stdout.contains("has 2 solutions"), "{printed:?}");
    assert_eq!(json!([found["solutions"], found["exact"], found["level"]]), json!([2, true, null]));
}

#[test]
fn no_solution_names_the_clue_to_blame() {
    let spoilt = "ships 2,1\n.... 2\n.... 0\n...~ 1\n1 1 0 1";
    let (printed, found) = (solve(spoilt, ""), solve(spoilt, "--json"));
    assert_eq!((printed.status, found.status), (Some(1), Some(1)));
    assert!(printed.stderr.contains("no solution") && printed.stderr.contains("the sign at D3"));
    assert_eq!(json!([found.json()["solutions"], found.json()["suspects"]]), json!([0, ["D3"]]));
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    let spoilt = solve("ships 1\n.x 1\n1 0", "");
    assert!(spoilt.stderr.contains(":2: \"x\" is not a sign"), "{spoilt:?}");
    for (flags, status, words) in [
        ("--size 16x16", 2, "each 1 to 15"),
        ("--size 5x7", 2, "--ships"),
        ("--size 3x3 --ships 1 --level hard", 1, "No hard puzzle"),
    ] {
        let refused = parlour(&format!("battleships solitaire new {flags}"));
        assert!(refused.status == Some(status) && refused.stderr.contains(words), "{refused:?}");
    }
}
