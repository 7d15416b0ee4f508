//! Exact counts and odds, against brute force and against known figures.

use parlour::battleships::{Board, Cell, Fleet, History, LayoutError, Missile, Report, Size};
use parlour::internal::battleships::odds_at_each_level;
use parlour::{Cancelled, Progress};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::brute_force::truth;
use crate::{common, distance, fired_at, fleet, odds, size, with_hits};

/// A small board and a fleet whose layouts can be listed. The fleet may not fit.
pub fn small_setup() -> impl Strategy<Value = (Size, Fleet)> {
    let setup = |(width, height, lengths): (usize, usize, Vec<usize>)| {
        (Size::new(width, height).unwrap(), fleet(&lengths, 1))
    };
    let roomy = (1..=6usize, 1..=5usize, vec(1..=4usize, 1..=3));
    let crowded = (3..=4usize, 3..=4usize, vec(1..=3usize, 4..=5));
    let long = (4..=5usize, 4..=4usize, vec(3..=4usize, 4..=6));
    prop_oneof![roomy, crowded, long].prop_map(setup)
}

/// Shots for [`fired_at`]: mostly singles, and often at the same cell twice.
fn shots() -> impl Strategy<Value = Vec<(usize, usize)>> {
    vec((0..10usize, 0..30usize), 0..9)
}

/// Checks everything that the advisor says of a history against brute force.
pub fn check(history: &History) {
    let (truth, answer) = (truth(history), odds(history));
    let Some(agreement) = truth.longest_agreement else {
        let message = answer.unwrap_err().to_string();
        return assert!(message.contains("doesn't fit"), "{message}");
    };
    if truth.layouts == 0 {
        return assert_eq!(answer.unwrap_err(), LayoutError::Contradiction { report: agreement });
    }
    let odds = answer.unwrap();
    assert_eq!((odds.is_exact(), odds.layouts()), (true, Some(truth.layouts)));
    assert_eq!(odds.sunk(), history.hits() - truth.afloat);
    for (cell, &covering) in history.size().cells().iter().zip(&truth.covering) {
        let chance = covering as f64 / truth.layouts as f64;
        assert!((odds.chance(cell) - chance).abs() < 1e-12, "{cell}");
    }
}

proptest! {
    #![proptest_config(common::seeded(400))]

    #[test]
    fn the_odds_of_a_real_game_equal_brute_force(
        (size, fleet) in small_setup(), seed: u64, shots in shots(),
    ) {
        match Board::random(size, &fleet, seed) {
            Ok(board) => check(&fired_at(board, &shots)),
            Err(_) => {
                let empty = History::new(size, fleet);
                prop_assert_eq!(truth(&empty).layouts, 0);
                check(&empty);
            }
        }
    }

    #[test]
    fn reports_from_two_boards_are_judged_as_brute_force_judges_them(
        (size, fleet) in small_setup(), seeds: [u64; 2], shots in shots(), choices: u16,
    ) {
        let boards = seeds.map(|seed| Board::random(size, &fleet, seed));
        let [Ok(first), Ok(second)] = boards else { return Ok(()) };
        let (first, second) = (fired_at(first, &shots), fired_at(second, &shots));
        let mut mixed = History::new(size, fleet);
        for (number, (a, b)) in first.reports().iter().zip(second.reports()).enumerate() {
            let tiles = if choices >> number & 1 == 1 { a } else { b };
            // A report that plainly clashes never gets into a history.
            let _ = mixed.push(Report::new(tiles.hits(), tiles.misses(), a.sunk()));
        }
        check(&mixed);
    }
}

#[test]
fn two_touching_ships_sunk_at_once_are_judged_as_brute_force_judges_them() {
    let board: Board = "4,4\nA1 W 2 Otter\nA2 W 2 Heron\nD1 N 3 Tern\nC3 N 1 Vole".parse().unwrap();
    let (single, splash) = (0, 1);
    let history = fired_at(board, &[(single, 0), (single, 0), (splash, 0), (splash, 1)]);
    assert_eq!(history.reports()[2].sunk(), [2, 2]);
    check(&history);
}

#[test]
fn the_usual_fleet_has_the_known_numbers_of_layouts() {
    let known = [("10x10", 30_093_975_536), ("11x11", 108_166_477_824), ("12x12", 332_291_498_192)];
    for (board, layouts) in known {
        let odds = odds(&History::new(size(board), Fleet::standard())).unwrap();
        assert_eq!(odds.layouts(), Some(layouts));
    }
    let empty = odds(&History::new(Size::STANDARD, Fleet::standard())).unwrap();
    for (name, layouts) in [("A1", 2_407_483_864u64), ("E5", 6_428_054_040)] {
        let chance = empty.chance(Cell::parse(name, Size::STANDARD).unwrap());
        assert_eq!(chance, layouts as f64 / 30_093_975_536.0);
        let hit = odds(&with_hits(Size::STANDARD, Fleet::standard(), &[name])).unwrap();
        assert_eq!(hit.layouts(), Some(layouts));
    }
}

#[test]
fn packed_boards_have_the_known_numbers_of_tilings() {
    // Dominoes tile 4x4 in 36 ways, and bars that span the board lie all one way or all the other.
    let tilings = [("4x4", 2, 8, 36), ("12x12", 12, 12, 2), ("1x1", 1, 1, 1), ("3x4", 1, 12, 1)];
    for (board, length, ships, tilings) in tilings {
        let odds = odds(&History::new(size(board), fleet(&[length], ships))).unwrap();
        assert_eq!(odds.layouts(), Some(tilings * (1..=ships as u64).product::<u64>()));
    }
}

#[test]
fn many_ships_with_little_room_are_counted() {
    // Dominoes tile 8x4 in 2,245 ways.
    let odds = odds(&History::new(size("4x8"), fleet(&[2], 16))).unwrap();
    assert_eq!(odds.layouts(), Some(2245 * (1..=16).product::<u64>()));
}

#[test]
fn the_costliest_positions_of_the_usual_fleet_are_counted() {
    let hits = ["E6", "G5", "H7", "F8", "I4"];
    for count in 1..=hits.len() {
        let history = with_hits(size("12x12"), Fleet::standard(), &hits[..count]);
        assert!(odds(&history).unwrap().is_exact(), "{count}");
    }
}

#[test]
fn every_processor_and_any_number_of_threads_give_the_same_answer() {
    for (board, fleet) in [("9x8", Fleet::standard()), ("8x8", fleet(&[3, 2], 4))] {
        let history = with_hits(size(board), fleet, &["C3"]);
        let pool = rayon::ThreadPoolBuilder::new().num_threads(3).build().unwrap();
        let expected = pool.install(|| odds(&history)).unwrap();
        for odds in odds_at_each_level(&history).into_iter().map(Result::unwrap) {
            assert_eq!(distance(history.size(), &odds, &expected), 0.0);
            for &missile in Missile::all() {
                assert_eq!(odds.targets(missile), expected.targets(missile));
            }
        }
    }
}

#[test]
fn cancelled_work_says_so() {
    let progress = Progress::new();
    progress.cancel();
    for fleet in [Fleet::standard(), fleet(&[2], 40)] {
        let answer =
            parlour::battleships::Odds::new(&History::new(Size::STANDARD, fleet), &progress);
        assert_eq!(answer.unwrap_err(), LayoutError::Cancelled(Cancelled));
    }
}
