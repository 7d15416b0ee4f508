//! The puzzles that seeds give: one solution each, the level that was asked for, and no change.

use std::fs;

use parlour::battleships::Fleet;
use parlour::battleships::solitaire::{Puzzle, SolveError, Step};
use parlour::{Level, Progress};

use crate::common::shipped;
use crate::{generated, plain_count};

/// Checks the puzzles of the first so many `seeds` at each level.
fn check_seeds(size: &str, seeds: u64) {
    for (level, seed) in
        Level::ALL.into_iter().flat_map(|it| (0..seeds).map(move |seed| (it, seed)))
    {
        let (puzzle, grid) = generated(size, level, seed);
        assert_eq!((plain_count::count(&puzzle), puzzle.level()), (1, Some(level)), "{puzzle}");
        assert_eq!(puzzle.solve(&Progress::new()).unwrap().grid(), grid);
        let steps = puzzle.explain(&Progress::new()).unwrap();
        let levels = steps.iter().map(|step| step.technique().level().expect("it needs no guess"));
        assert_eq!(levels.max().unwrap_or(Level::Easy), level, "{puzzle}");
        let hidden = puzzle.size().tiles().filter(|&tile| puzzle.sign(tile).to_char() == '.');
        let (ship, water): (Vec<_>, Vec<_>) = hidden.partition(|&tile| grid.sign(tile).is_ship());
        let sorted = |mut tiles: Vec<_>| (tiles.sort(), tiles).1;
        assert_eq!(sorted(steps.iter().flat_map(Step::ship).collect()), ship, "{puzzle}");
        assert_eq!(sorted(steps.iter().flat_map(Step::water).collect()), water, "{puzzle}");
    }
}

#[test]
fn each_puzzle_has_one_solution_which_the_steps_of_its_level_find() {
    check_seeds("6x6", 15);
    check_seeds("8x8", 6);
    check_seeds("10x10", 3);
}

#[test]
#[ignore = "it takes minutes"]
fn so_do_a_thousand_of_each_level() {
    check_seeds("10x10", 1000);
}

#[test]
fn a_seed_gives_the_same_puzzle_in_every_release() {
    let fixture = fs::read_to_string(shipped("tests/fixtures/seeded-solitaires.txt")).unwrap();
    assert_eq!(fixture.split("\n\n").count(), 10);
    for entry in fixture.split("\n\n") {
        let (name, text) = entry.split_once('\n').unwrap();
        let [size, level, seed] = name.split(' ').collect::<Vec<_>>()[..] else { panic!("{name}") };
        let level = Level::ALL.into_iter().find(|it| it.to_string() == level).unwrap();
        assert_eq!(
            generated(size, level, seed.parse().unwrap()).0,
            text.parse().unwrap(),
            "{name}"
        );
    }
}

#[test]
fn a_setup_with_no_puzzle_is_refused() {
    let make = |size: &str, ships: &str, level| {
        let fleet: Fleet = ships.parse().unwrap();
        Puzzle::generate(size.parse().unwrap(), &fleet, level, 1, &Progress::new()).unwrap_err()
    };
    assert!(matches!(make("3x3", "1", Level::Hard), SolveError::NoSuchLevel { .. }));
    assert!(matches!(make("4x4", "3,3,3", Level::Easy), SolveError::Crowded { .. }));
    assert!(matches!(make("4x4", "5", Level::Easy), SolveError::Crowded { .. }));
}
