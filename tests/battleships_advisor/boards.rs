//! Random boards: their evenness, and what their seeds mean.

use std::collections::HashMap;

use parlour::battleships::{Board, Fleet, LayoutError, Rules, Ship, Size};

use crate::brute_force::{Layout, each_layout};
use crate::{APART, fleet, size};

/// Checks that each layout that `rules` allow is drawn about equally often, and no other.
fn check_evenness(size: Size, fleet: Fleet, rules: Rules) {
    const DRAWS_EACH: u64 = 40;
    let mut drawn: HashMap<Layout, u64> = HashMap::new();
    each_layout(size, &fleet, rules, |layout| _ = drawn.insert(layout.clone(), 0));
    let layouts = drawn.len() as f64;
    for seed in 0..DRAWS_EACH * drawn.len() as u64 {
        let board = Board::random_with_rules(size, &fleet, rules, seed).unwrap();
        *drawn.get_mut(&board.ships().iter().map(Ship::cells).collect::<Layout>()).unwrap() += 1;
    }
    let surprise = |&times: &u64| times.abs_diff(DRAWS_EACH).pow(2) as f64 / DRAWS_EACH as f64;
    let chi_squared: f64 = drawn.values().map(surprise).sum();
    assert!((chi_squared - layouts).abs() < 4.0 * (2.0 * layouts).sqrt(), "{chi_squared}");
}

#[test]
fn every_layout_is_drawn_equally_often() {
    check_evenness(size("4x3"), fleet(&[2, 3, 1, 3], 1), Rules::USUAL);
    check_evenness(size("5x4"), fleet(&[2, 3, 1, 1], 1), APART);
}

#[test]
fn a_seed_keeps_its_board_without_touching() {
    // The first comes from rejection sampling, the second is drawn from its count, and the third is
    // sampled.
    let cases = [
        ("10x10", Fleet::standard()),
        ("9x9", fleet(&[3, 2, 2, 1], 3)),
        ("12x12", fleet(&[4, 3, 2, 1], 5)),
    ];
    let first_ships = cases.map(|(board, fleet)| {
        let board = Board::random_with_rules(size(board), &fleet, APART, 1).unwrap();
        assert_eq!((board.check(APART), board.fleet()), (Ok(()), fleet));
        board.to_string().lines().skip(1).take(2).collect::<Vec<_>>().join(", ")
    });
    assert_eq!(
        first_ships,
        [
            "I10 E 5 Walrus, H6 E 4 Gannet",
            "A5 N 3 Dunlin, C5 W 2 Tern",
            "E12 E 4 Walrus, A6 S 3 Sandpiper"
        ]
    );
}

#[test]
fn a_fleet_that_fits_only_by_touching_gets_the_cause() {
    let cases = [
        ("5x5", Fleet::standard()),
        ("10x10", fleet(&[1], 26)),
        ("12x12", fleet(&[12], 7)),
        ("6x6", fleet(&[3], 6)),
    ];
    for (size, fleet) in cases.map(|(board, fleet)| (size(board), fleet)) {
        assert!(Board::random(size, &fleet, 1).is_ok());
        let board = Board::random_with_rules(size, &fleet, APART, 1);
        assert_eq!(board, Err(LayoutError::FleetDoesNotFitApart { size }));
    }
}

#[test]
fn a_seed_keeps_its_board() {
    let board = Board::random(Size::STANDARD, &Fleet::standard(), 1).unwrap();
    let ships = "C10 W 5 Tern\nE7 S 4 Gannet\nF8 E 3 Fulmar\nB4 S 3 Merlin\nI8 E 2 Albatross\n";
    assert_eq!(board.to_string(), format!("10,10\n{ships}"));
}

#[test]
fn a_seed_keeps_its_board_when_the_fleet_is_crowded() {
    let first_ships = |fleet| {
        let board = Board::random(size("12x12"), &fleet, 1).unwrap();
        assert_eq!(board.to_string().parse(), Ok(board.clone()));
        assert_eq!(board.fleet(), fleet);
        board.to_string().lines().skip(1).take(3).collect::<Vec<_>>().join(", ")
    };
    assert_eq!(first_ships(fleet(&[12], 12)), "A1 W 12 Whimbrel, A6 W 12 Tern, L3 E 12 Jackdaw");
    assert_eq!(first_ships(fleet(&[2], 60)), "B5 E 2 Cormorant, B1 E 2 Fulmar, H8 S 2 Petrel");
    assert_eq!(first_ships(fleet(&[1], 144)), "C6 E 1 Eider, G8 E 1 Cormorant, J12 W 1 Gannet");
}

#[test]
fn every_recorded_seed_keeps_its_board() {
    for line in include_str!("../fixtures/seeded-boards.txt").lines().skip(1) {
        let (request, recorded) = line.split_once(" = ").unwrap();
        let [board, ships, rules, seed] = Vec::from_iter(request.split(' ')).try_into().unwrap();
        let rules = Rules::USUAL.with_no_touching(rules == "apart");
        let (ships, seed) = (ships.parse().unwrap(), seed.parse().unwrap());
        let drawn = match Board::random_with_rules(size(board), &ships, rules, seed) {
            Ok(board) => Vec::from_iter(board.to_string().lines().skip(1)).join("; "),
            Err(error) => error.to_string(),
        };
        assert_eq!(drawn, recorded, "{request}");
    }
}

#[test]
fn a_fleet_that_does_not_fit_gets_the_cause() {
    let (largest, usual) = (size("12x12"), Size::STANDARD);
    let cases = [
        (largest, fleet(&[5], 29), LayoutError::FleetTooBig { tiles: 145, size: largest }),
        (usual, fleet(&[2, 11], 1), LayoutError::ShipTooLong { length: 11, size: usual }),
        (largest, fleet(&[9, 8, 7], 6), LayoutError::FleetDoesNotFit { size: largest }),
        (usual, fleet(&[4], 25), LayoutError::FleetDoesNotFit { size: usual }),
    ];
    for (size, fleet, cause) in cases {
        assert_eq!(Board::random(size, &fleet, 1), Err(cause));
    }
}
