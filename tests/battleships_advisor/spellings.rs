//! The optional rules and the ways to write a shot, through the real binary.

use parlour::battleships::{Board, Cell, Fleet, History, Size};
use serde_json::{Value, json};

use crate::commands::battleships;
use crate::{APART, odds, with_hits};

/// What `odds` answers as JSON.
fn answer(arguments: &str) -> Value {
    let run = battleships(&format!("odds {arguments} --json"));
    assert_eq!(run.status, Some(0), "{arguments}: {run:?}");
    run.json()
}

/// The chance that an answer gives a tile.
fn chance(answer: &Value, tile: &str) -> f64 {
    let cell = Cell::parse(tile, Size::STANDARD).unwrap();
    answer["odds"][cell.row()][cell.column()].as_f64().unwrap()
}

#[test]
fn each_spelling_means_what_the_plain_one_does() {
    let pairs = [
        ("D-4=miss d-10=HIT", "D4=miss D10=hit"),
        ("E5=hit E6=sunk=2", "E5=hit E6=hit,sunk=2"),
        ("E5=hit E6=Sunk", "E5=hit E6=hit,sunk=2"),
        ("E4=hit E5=hit E6=sunk", "E4=hit E5=hit E6=hit,sunk"),
        ("E5=hit A1=sunk=2,E6=hit", "E5=hit sunk=2,A1=hit,E6=hit"),
        (
            "A1=sunk,A2=sunk,B1=hit,B2=hit,C1=hit",
            "A1=hit,A2=hit,B1=hit,B2=hit,C1=hit,sunk=2,sunk=3",
        ),
        ("D4=hit:5a", "D4=hit:5"),
        ("C2=hit:3A C3=hit C4=hit:3a,sunk", "C2=hit:3a C3=hit C4=hit:3a,sunk=3"),
    ];
    for (written, plain) in pairs {
        assert_eq!(answer(written), answer(plain), "{written}");
    }
}

#[test]
fn no_ship_lies_beside_a_sunk_one_of_sea_battle() {
    let answer = answer("--ships 4,3,3,2,2,2,1,1,1,1 --no-touching D9=hit E9=hit F9=hit G9=sunk");
    for tile in "C8 D8 E8 F8 G8 H8 C9 H9 C10 D10 E10 F10 G10 H10".split(' ') {
        assert_eq!(chance(&answer, tile), 0.0, "{tile}");
    }
    assert!(chance(&answer, "I8") > 0.0 && chance(&answer, answer["best"].as_str().unwrap()) > 0.0);
    assert_eq!(
        (&answer["exact"], &answer["sunk"]),
        (&json!(true), &json!(["D9", "E9", "F9", "G9"]))
    );
}

#[test]
fn the_names_of_a_hit_share_out_its_layouts_and_its_odds() {
    let named = ["5", "4", "3a", "3b", "2"].map(|name| answer(&format!("D-4=hit:{name}")));
    let layouts = |answer: &Value| answer["layouts"].as_f64().unwrap();
    let plain = odds(&with_hits(Size::STANDARD, Fleet::standard(), &["D4"])).unwrap();
    let all = plain.layouts().unwrap() as f64;
    assert_eq!(named.iter().map(layouts).sum::<f64>(), all);
    assert_eq!(layouts(&answer("D4=hit:3")), layouts(&named[2]) + layouts(&named[3]));
    for cell in Size::STANDARD.cells().iter() {
        let share = |answer| chance(answer, &cell.to_string()) * layouts(answer) / all;
        assert!((named.iter().map(share).sum::<f64>() - plain.chance(cell)).abs() < 1e-12);
    }
    assert!(chance(&named[0], "F4") > 0.3 && chance(&named[4], "F4") < 0.2);
}

#[test]
fn a_salvo_is_given_only_when_asked_for_and_as_the_library_gives_it() {
    let salvo = odds(&History::new(Size::STANDARD, Fleet::standard())).unwrap().salvo(5);
    let tiles: Vec<String> = salvo.iter().map(Cell::to_string).collect();
    assert_eq!(answer("--salvo 5")["salvo"], json!(tiles));
    assert_eq!(answer("").get("salvo"), None);
    let text = battleships("odds --salvo 5").stdout;
    assert!(text.contains(&format!("Best salvo of 5: {},", tiles.join(" "))), "{text}");
    assert_eq!(text.matches('[').count(), tiles.len() + 1);
    assert_eq!(answer("--size 3x1 --ships 2 A1=hit --salvo 9")["salvo"], json!(["B1", "C1"]));
    assert_eq!(answer("--size 3x1 --ships 1 A1=sunk --salvo 2")["salvo"], json!([]));
}

#[test]
fn generate_keeps_ships_apart_when_asked() {
    let board = |flag| {
        let run = battleships(&format!("generate --ships 4,3,3,2,2,2,1,1,1,1 --seed 1 {flag}"));
        run.stdout.parse::<Board>().unwrap()
    };
    assert!(board("--no-touching").check(APART).is_ok() && board("").check(APART).is_err());
}

#[test]
fn evaluate_plays_by_the_rules_that_it_is_given() {
    let mean = |flags| {
        let setup = "--size 7x7 --ships 3,3,2,2 --games 200 --seed 1 --json";
        let missiles = "--missile-file samples/battleships/missiles.txt";
        battleships(&format!("evaluate {setup} {missiles} {flags}")).json()["mean"]
            .as_f64()
            .unwrap()
    };
    let usual = mean("");
    assert!(mean("--named-hits") < usual && mean("--no-touching --named-hits") < usual);
}
