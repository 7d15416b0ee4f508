//! The solitaire benchmarks: the solver beside a plain count, and the making of puzzles.
//!
//! The puzzles are generated, unless `PUZZLES` names a file of others. That has a JSON object on each
//! line, with the text of a `puzzle` and perhaps its number of `solutions_without_clues`.

#[path = "../tests/solitaire/plain_count.rs"]
mod plain_count;

use std::{env, fs};

use divan::Bencher;
use parlour::battleships::solitaire::{Puzzle, Size};
use parlour::{Level, Progress};
use serde_json::Value;

/// How many puzzles are generated.
const SEEDS: u64 = 100;

/// A puzzle, with its number of solutions if that is known.
type Case = (Puzzle, Option<u64>);

/// Runs the benchmarks.
fn main() {
    divan::main();
}

/// The 10x10 puzzle of a `level` and a `seed`.
fn generated(level: Level, seed: u64) -> Puzzle {
    let fleet = Size::STANDARD.usual_fleet().unwrap();
    Puzzle::generate(Size::STANDARD, &fleet, level, seed, &Progress::new()).unwrap().0
}

/// The puzzles, either with their `clues` or with their totals alone.
fn cases(clues: bool) -> Vec<Case> {
    let listed = |line: &str| {
        let entry: Value = line.parse().unwrap();
        let count = entry["solutions_without_clues"].as_u64();
        (entry["puzzle"].as_str().unwrap().to_owned(), count)
    };
    let texts: Vec<_> = match env::var("PUZZLES") {
        Ok(path) => fs::read_to_string(path).unwrap().lines().map(listed).collect(),
        Err(_) => (0..SEEDS).map(|seed| (generated(Level::Hard, seed).to_string(), None)).collect(),
    };
    let case = |(text, count): (String, Option<u64>)| match clues {
        true => (text.parse().unwrap(), count.map(|_| 1)),
        false => {
            (text.replace(['~', 'o', '<', '>', '^', 'v', '+', '#'], ".").parse().unwrap(), count)
        }
    };
    texts.into_iter().map(case).collect()
}

/// Counts the solutions of a `case` in one way, and checks the count if it is known.
fn check((puzzle, expected): &Case, count: fn(&Puzzle) -> u64) {
    let found = count(puzzle);
    assert_eq!(found, expected.unwrap_or(found), "{puzzle}");
}

/// The solver's count.
fn solved(puzzle: &Puzzle) -> u64 {
    puzzle.solve(&Progress::new()).unwrap().count()
}

/// Every puzzle, with its clues and without.
#[divan::bench_group(sample_count = 1)]
mod count_all {
    use super::*;

    /// By plain backtracking.
    #[divan::bench(args = [true, false])]
    fn plain(bencher: Bencher, clues: bool) {
        let cases = cases(clues);
        bencher.bench(|| cases.iter().for_each(|case| check(case, plain_count::count)));
    }

    /// By the solver.
    #[divan::bench(args = [true, false])]
    fn solver(bencher: Bencher, clues: bool) {
        let cases = cases(clues);
        bencher.bench(|| cases.iter().for_each(|case| check(case, solved)));
    }
}

/// One puzzle to a sample, so that the slowest shows.
#[divan::bench(sample_count = SEEDS as u32, sample_size = 1)]
fn solve_one(bencher: Bencher) {
    let mut cases = cases(true).into_iter().cycle();
    bencher.with_inputs(|| cases.next().unwrap()).bench_local_refs(|case| check(case, solved));
}

/// Making a 10x10 puzzle, with a new seed for each sample.
#[divan::bench(args = Level::ALL, sample_count = SEEDS as u32, sample_size = 1)]
fn generate(bencher: Bencher, level: Level) {
    let mut seeds = 0..;
    bencher.bench_local(|| generated(level, seeds.next().unwrap()));
}
