//! Tests of the saves as a whole, and what they have in common.

mod dailies;
mod folder;
mod games;
mod random_play;
mod records;
mod transfer;

use pollster::FutureExt;

use super::memory::Memory;
use super::storage::Storage;
use super::{OpenGame, Saves};
use crate::mastermind::Size;
use crate::play::Resumable;
use crate::play::mastermind::puzzle::Puzzle;
use crate::play::testing::{guess, january, usual_puzzle};

/// Opens a storage on the last day of January, as one copy of the app would.
fn open<S: Storage>(storage: S) -> Saves<S> {
    Saves::new(storage, || january(31), crate::system::random_bits)
}

/// Opens an empty storage in memory, and gives another way to its files.
fn in_memory() -> (Saves<Memory>, Memory) {
    let memory = Memory::default();
    (open(memory.clone()), memory)
}

/// Makes a guess.
fn play<S: Storage>(saves: &Saves<S>, puzzle: &mut OpenGame<Puzzle, S>, code: &str) {
    puzzle.change(saves, |puzzle| guess(puzzle, code)).block_on().unwrap();
}

/// Starts the puzzle of `seed`, and makes one wrong guess.
fn begun<S: Storage>(saves: &Saves<S>, seed: u32) -> OpenGame<Puzzle, S> {
    let mut puzzle = saves.start(usual_puzzle(Size::BRIEF, seed)).block_on();
    play(saves, &mut puzzle, "000000");
    puzzle
}

/// Guesses the secret.
fn win<S: Storage>(saves: &Saves<S>, puzzle: &mut OpenGame<Puzzle, S>) {
    let secret = puzzle.game().facts().secret.to_string();
    play(saves, puzzle, &secret);
}

/// Takes up the latest puzzle.
fn resumed<S: Storage>(saves: &Saves<S>) -> Option<OpenGame<Puzzle, S>> {
    saves.resume(|_| true).block_on()
}

/// Whether each result, oldest first, is helped.
fn helped<S: Storage>(saves: &Saves<S>) -> Vec<bool> {
    saves.results().block_on().iter().map(|result| result.outcome.helped).collect()
}
