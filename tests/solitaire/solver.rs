//! The solver beside the plain count, on puzzles with clues left out or spoilt.

use parlour::battleships::solitaire::{Line, Puzzle, Size, SolveError, Technique};
use parlour::{Level, Progress};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::common::seeded;
use crate::plain_count;

/// The grids that are tried, each with its fleet.
const SETUPS: [(&str, &str); 5] = [
    ("6x6", "3,2,2,1,1,1"),
    ("7x4", "4,2,1"),
    ("3x9", "3,3,1"),
    ("15x2", "5,2,2"),
    ("1x8", "2,1,1"),
];

/// A puzzle of one of the [`SETUPS`]. Each of the `rolls` decides what becomes of one tile or one total.
fn altered(setup: usize, seed: u64, rolls: &[u8]) -> Puzzle {
    let (size, ships): (Size, _) = (SETUPS[setup].0.parse().unwrap(), SETUPS[setup].1);
    let (whole, grid) =
        Puzzle::generate(size, &ships.parse().unwrap(), Level::Easy, seed, &Progress::new())
            .unwrap();
    let (tile_rolls, total_rolls) = rolls.split_at(size.tiles().count());
    let signs = Vec::from_iter(size.tiles().zip(tile_rolls).map(|(tile, &roll)| match roll {
        0..12 => grid.sign(tile).to_char(),
        12..24 if grid.sign(tile).is_ship() => '#',
        255 => b"~o<>^v+#"[(seed % 8) as usize].into(),
        _ => '.',
    }));
    let total = |(line, &roll): (Line, &u8)| match roll {
        0..70 => "?".to_owned(),
        _ => whole.total(line).unwrap().to_string(),
    };
    let totals = Vec::from_iter(size.lines().zip(total_rolls).map(total));
    let row = |(signs, total)| format!("{} {total}\n", String::from_iter(signs));
    let rows = String::from_iter(signs.chunks(size.width()).zip(&totals).map(row));
    format!("ships {ships}\n{rows}{}", totals[size.height()..].join(" ")).parse().unwrap()
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn the_count_is_the_plain_one_and_every_step_holds(
        setup in 0..SETUPS.len(), seed in any::<u64>(), rolls in vec(any::<u8>(), 60),
    ) {
        let (puzzle, progress) = (altered(setup, seed, &rolls), Progress::new());
        let expected = plain_count::count(&puzzle);
        let Ok(solutions) = puzzle.solve(&progress) else {
            prop_assert_eq!((expected, puzzle.level()), (0, None), "{}", puzzle);
            return Ok(());
        };
        prop_assert_eq!((solutions.count(), solutions.is_exact()), (expected, true), "{}", puzzle);
        prop_assert!(expected == 1 || puzzle.level().is_none());
        let is_ship = |tile| solutions.grid().sign(tile).is_ship();
        for step in puzzle.explain(&progress).unwrap() {
            prop_assert!(step.ship().all(is_ship) && !step.water().any(is_ship), "{}", puzzle);
            prop_assert!(expected == 1 || step.technique() != Technique::Search);
        }
    }
}

#[test]
fn a_count_stops_at_its_budget_only_once_it_knows_that_there_are_several() {
    let open = format!("{}{}", ".......... ?\n".repeat(10), "? ".repeat(10));
    let solutions = open.parse::<Puzzle>().unwrap().solve(&Progress::new()).unwrap();
    assert!(solutions.count() > 1 && !solutions.is_exact());
}

#[test]
fn a_total_is_met_even_where_no_other_is_given() {
    let puzzle: Puzzle = "ships 1\n... ?\n... ?\n? 1 ?".parse().unwrap();
    assert_eq!(puzzle.solve(&Progress::new()).unwrap().count(), 2);
}

#[test]
fn a_cancelled_search_stops() {
    let progress = Progress::new();
    progress.cancel();
    let open = format!("{}{}", ".......... ?\n".repeat(10), "? ".repeat(10));
    let stopped = open.parse::<Puzzle>().unwrap().solve(&progress);
    assert!(matches!(stopped, Err(SolveError::Cancelled(_))));
}
