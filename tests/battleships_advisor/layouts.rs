//! `evaluate --layouts` and `--remember`, and the boards of `generate --hide`.

use std::fs;

use parlour::battleships::{Board, Fleet, Rules, Size};
use serde_json::{Value, json};

use crate::commands::{assert_refused, battleships, logged};
use crate::common::Run;
use crate::{APART, size};

/// A small game, and one of its layouts.
const SETUP: &str = "--size 5x5 --ships 3,2";
const LAYOUT: &str = r#"{"ships":[["A1","B1","C1"],["E4","E5"]]}"#;

/// Runs `evaluate` on a file of layouts.
fn evaluate(contents: impl AsRef<[u8]>, flags: &str) -> Run {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, contents).unwrap();
    battleships(&format!("evaluate {SETUP} --layouts {} {flags}", file.path().display()))
}

#[test]
fn a_log_is_played_again_in_its_order() {
    let (summary, games) = logged(&format!("{SETUP} --games 6 --seed 2"));
    let log = tempfile::NamedTempFile::new().unwrap();
    fs::write(&log, Vec::from_iter(games.iter().map(Value::to_string)).join("\n")).unwrap();
    let (again, replayed) = logged(&format!("{SETUP} --layouts {}", log.path().display()));
    assert_eq!((&again["mean"], &again["seed"], replayed), (&summary["mean"], &Value::Null, games));
}

#[test]
fn remember_carries_a_fleet_over_on_any_number_of_threads() {
    let file = [LAYOUT; 4].join("\n");
    let [once, one, three] =
        ["--opponent person", "--remember --threads 1", "--remember --threads 3"]
            .map(|flags| evaluate(&file, &format!("{flags} --json")).json());
    assert!(one["mean"].as_f64() < once["mean"].as_f64(), "{one} and {once}");
    assert_eq!((&one["games"], &one["mean"]), (&json!(4), &three["mean"]));
}

#[test]
fn a_file_as_people_save_it_gives_the_same() {
    let clean = evaluate(LAYOUT, "--json").json()["mean"].take();
    let utf16 =
        Vec::from_iter(format!("\u{feff}{LAYOUT}\r\n").encode_utf16().flat_map(u16::to_le_bytes));
    let reordered = r#"{"ships": [["e5", "e4"], ["C-1", "A1", "B1"]], "by": "Ann"}"#;
    for file in [format!("\u{feff}\r\n{LAYOUT}\r\n\r\n").into_bytes(), utf16, reordered.into()] {
        assert_eq!(evaluate(file, "--json").json()["mean"], clean);
    }
}

#[test]
fn a_faulty_layout_is_refused_by_its_line() {
    let faults = [
        (r#"{"ships":[["A1","B1","C1"]"#, "ends too soon"),
        ("A1 W 3 Tern", "isn't JSON"),
        (r#"{"targets":[]}"#, "no list of ships"),
        (r#"{"ships":[["A1","B1","C1"],["E5","E6"]]}"#, "off the 5x5 board"),
        (r#"{"ships":[["A1","B1","C1"],["C1","C2"]]}"#, "ship 1"),
        (r#"{"ships":[["A1","B1","D1"],["E4","E5"]]}"#, "ship 1"),
        (r#"{"ships":[["A1","A1","B1"],["E4","E5"]]}"#, "A1"),
        (r#"{"ships":[["A1","B1","C1"],[]]}"#, "ship 2"),
        (r#"{"ships":[["A1","B1","C1"]]}"#, "3,2"),
    ];
    for (line, cause) in faults {
        let run = evaluate(format!("{LAYOUT}\n\n{line}\n"), "");
        let is_named = run.stderr.contains(":3: ") && run.stderr.contains(cause);
        assert!(run.status == Some(1) && is_named, "{line}: {run:?}");
    }
    let touching = evaluate(r#"{"ships":[["A1","B1","C1"],["D2","D3"]]}"#, "--no-touching");
    assert!(touching.stderr.contains(":1: ") && touching.stderr.contains("touch"), "{touching:?}");
    assert_eq!(evaluate("\n", "").status, Some(1));
    assert_refused(&[
        ("evaluate --layouts absent.jsonl", 1, "absent.jsonl"),
        ("evaluate --remember --opponent random", 2, "--remember"),
    ]);
}

#[test]
fn a_hidden_board_keeps_its_fleet_and_its_rules() {
    for (board, ships, rules) in [
        ("10x10", "5,4,3,3,2", APART),
        ("4x4", "4,4,4,4", Rules::USUAL),
        ("5x1", "1,2", APART),
        ("10x10", "4,3,3,2,2,2,1,1,1,1", APART),
    ] {
        for seed in 0..20 {
            let ships: Fleet = ships.parse().unwrap();
            let hidden = Board::hidden(size(board), &ships, rules, seed).unwrap();
            assert!(hidden.fleet() == ships && hidden.check(rules).is_ok(), "{hidden}");
        }
    }
}

#[test]
fn every_recorded_seed_keeps_its_hidden_board() {
    for line in include_str!("../fixtures/seeded-hidden-boards.txt").lines().skip(1) {
        let (flags, recorded) = line.split_once(" = ").unwrap();
        let board = battleships(&format!("generate --hide {flags}")).stdout;
        assert_eq!(Vec::from_iter(board.lines().skip(1)).join("; "), recorded);
    }
}

#[test]
fn hidden_boards_differ_and_take_longer_to_sink() {
    let hidden =
        |seed| Board::hidden(Size::STANDARD, &Fleet::standard(), Rules::USUAL, seed).unwrap();
    let boards = Vec::from_iter((0..150).map(hidden));
    let covered = boards.iter().flat_map(|board| board.occupied().iter()).collect();
    assert_eq!(Size::STANDARD.cells(), covered);
    let line = |board: &Board| {
        let ships = board
            .ships()
            .iter()
            .map(|ship| Value::from_iter(ship.cells().iter().map(|it| it.to_string())));
        format!("{}\n", json!({ "ships": Value::from_iter(ships) }))
    };
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, String::from_iter(boards.iter().map(line))).unwrap();
    let summary =
        battleships(&format!("evaluate --layouts {} --json", file.path().display())).json();
    assert!(summary["mean"].as_f64().unwrap() > 46.5, "{summary}");
}
