//! `parlour robots at` and `cycle`, through the real binary.

use std::fs;

use serde_json::json;

use crate::common::{parlour, program, run, shipped};

#[test]
fn at_prints_the_board_that_the_line_program_prints_for_that_turn() {
    for (world, expected, turns) in [
        ("random.txt", "random", &[0, 100, 199][..]),
        ("checkerboard.txt", "checkerboard", &[0, 50, 100]),
        ("white.txt --paint-start", "white.paint-start", &[0, 60, 120, 149]),
    ] {
        let at = |turn| parlour(&format!("robots at {turn} samples/robots/{world}")).stdout;
        let expected = shipped(&format!("samples/robots/{expected}.expected.txt"));
        assert_eq!(turns.iter().map(at).collect::<String>(), fs::read_to_string(expected).unwrap());
    }
}

#[test]
fn flags_describe_the_same_world_as_a_file() {
    let flags = "--rows 24 --columns 32 --robots 10 --floor checkerboard --seed 777";
    let from_flags = parlour(&format!("robots at 1e18 {flags} --json")).json();
    assert_eq!(from_flags, parlour("robots at 1e18 samples/robots/checkerboard.txt --json").json());
}

#[test]
fn a_count_may_be_written_as_the_help_writes_it() {
    let report = parlour("robots at 0 --rows 1 --columns 4,096 --robots 1_000 --json").json();
    assert_eq!(report["rows"][0].as_str().unwrap().len(), 4096);
    assert_eq!(report["robots"].as_array().unwrap().len(), 1000);
}

#[test]
fn the_defaults_differ_for_painters_and_ants() {
    for (short, long) in [
        ("", "--rows 100 --columns 100 --robots 10 --floor random --seed 10"),
        ("--rule rl", "--rule RL --rows 100 --columns 100 --robots 1 --floor white"),
    ] {
        let at = |flags| parlour(&format!("robots at 500 --json {flags}")).json();
        assert_eq!(at(short), at(long));
    }
}

#[test]
fn the_json_has_the_turn_the_rows_the_robots_and_the_counts() {
    // The ant goes up, turns to its left, goes west, and turns to its left again.
    let expected = json!({
        "turn": 2,
        "rows": ["1221", "1111", "1111"],
        "robots": [{"x": 1, "y": 0, "direction": "south"}],
        "counts": [10, 2, 0],
        "turn_text": "2",
    });
    assert_eq!(parlour("robots at 2 --rule LRN --rows 3 --columns 4 --json").json(), expected);
}

#[test]
fn langtons_ant_has_118_coloured_tiles_after_1000_turns() {
    assert_eq!(parlour("robots at 1_000 --rule RL --json").json()["counts"], json!([9882, 118]));
}

#[test]
fn colours_past_nine_print_as_letters() {
    let tile = "--rule NNNNNNNNNNNNNNNN --rows 1 --columns 1";
    for (turn, board) in [("8", "9\n\n\n"), ("9", "a\n\n\n"), ("18446744073709551615", "g\n\n\n")] {
        assert_eq!(parlour(&format!("robots at {turn} {tile}")).stdout, board);
    }
}

#[test]
fn a_cycle_is_found_only_if_it_ends_by_max_turns() {
    let cycle = |flags| parlour(&format!("robots cycle {flags}"));
    assert_eq!(
        cycle("").stdout,
        "From turn 13,558 the world repeats, with a period of 100 turns.\n"
    );
    assert_eq!(cycle("--json --max-turns 13658").json(), json!({"start": 13558, "period": 100}));
    let none = cycle("--json --max-turns 13657");
    assert!(none.stderr.starts_with("Found no cycle within 13,657 turns."), "{none:?}");
    assert_eq!((none.status, none.json()), (Some(1), json!({"error": none.stderr.trim_end()})));
}

#[test]
fn a_bad_argument_is_named_with_what_is_allowed() {
    for (arguments, name, allowed) in [
        ("at -1", "<TURN>", "whole number"),
        ("at 2e19", "<TURN>", "2^64 - 1"),
        ("cycle --max-turns 1.5", "--max-turns", "whole number"),
        ("at 1 --rows 0", "--rows", "1 to 4,096"),
        ("at 1 --columns 4097", "--columns", "1 to 4,096"),
        ("at 1 --robots -2", "--robots", "1 to 1,000"),
        ("at 1 --seed 4294967296", "--seed", "4294967295"),
        ("at 1 --floor blue", "--floor", "random, checkerboard, white"),
        ("at 1 --rule R", "--rule", "2 to 16 of L"),
        ("at 1 --rule RX", "--rule", "2 to 16 of L"),
        ("at 1 --rule RL --paint-start", "--paint-start", "cannot be used with"),
        ("at 1 samples/robots/white.txt --seed 11", "--seed", "cannot be used with"),
    ] {
        let ran = parlour(&format!("robots {arguments}"));
        assert!(ran.stderr.contains(name) && ran.stderr.contains(allowed), "{ran:?}");
        assert_eq!((ran.status, ran.stdout.as_str()), (Some(2), ""));
    }
}

#[test]
fn a_faulty_file_gets_the_line_programs_message_and_no_file_is_written() {
    let folder = tempfile::tempdir().unwrap();
    let message =
        "ERROR: The printing interval was outside the specified range (1 to 15 inclusive)";
    fs::write(folder.path().join("in"), "28 33 9 3 4259 15 16 out").unwrap();
    for command in ["at 1 --json", "cycle --json", "render --turn 1 --output a.png"] {
        let words = format!("robots {command} in");
        let ran = run(program("parlour").args(words.split(' ')).current_dir(&folder));
        assert_eq!((ran.status, ran.stderr.lines().next()), (Some(1), Some(message)));
        assert!(ran.stderr.contains("note: line 1 has \"16\""), "{ran:?}");
        if command.ends_with("--json") {
            let note = "line 1 has \"16\", and the range accepted is 1 to 15.";
            assert_eq!(ran.json(), json!({"error": message, "note": note}));
        }
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }
}

#[cfg(unix)]
#[test]
fn a_closed_standard_output_ends_the_command_quietly() {
    let script = r#""$0" robots at 1 --rows 1000 --columns 1000 | head -c 1"#;
    let ran = run(&mut crate::common::shell("parlour", script));
    assert_eq!((ran.status, ran.stderr.as_str()), (Some(0), ""));
}
