//! Battleships solitaire, through the library and through `parlour battleships solitaire`.

#[path = "../common/mod.rs"]
mod common;

mod commands;
mod generator;
mod plain_count;
mod solver;
mod text;

use parlour::battleships::solitaire::{Grid, Puzzle, Size};
use parlour::{Level, Progress};

/// Makes a puzzle with the usual fleet, and its solution.
fn generated(size: &str, level: Level, seed: u64) -> (Puzzle, Grid) {
    let size: Size = size.parse().unwrap();
    Puzzle::generate(size, &size.usual_fleet().unwrap(), level, seed, &Progress::new()).unwrap()
}
