//! Tests of the saves as a whole, and what they have in common.

mod folder;
mod games;
mod random_play;
mod random_puzzles;
mod records;
mod transfer;

use pollster::FutureExt;

use super::memory::{HOST, Memory};
use super::storage::Storage;
use super::{Host, Listing, OpenGame, Saves, Unavailable, decode};
use crate::mastermind::Size;
use crate::play::Resumable;
use crate::play::mastermind::puzzle::Puzzle;
use crate::play::testing::{guess, usual_puzzle};

/// Opens a storage on the last day of January, as one copy of the app would.
fn open(storage: impl Storage + 'static) -> Saves {
    Saves::new(storage, Host { random: crate::system::random_bits, ..HOST })
}

/// Opens an empty storage in memory, and gives another way to its files.
fn in_memory() -> (Saves, Memory) {
    let memory = Memory::default();
    (open(memory.clone()), memory)
}

/// Makes a guess.
fn play(saves: &Saves, puzzle: &mut OpenGame<Puzzle>, code: &str) {
    puzzle.change(saves, |puzzle| guess(puzzle, code)).block_on().unwrap();
}

/// Starts the puzzle of `seed`, and makes one wrong guess.
fn begun(saves: &Saves, seed: u32) -> OpenGame<Puzzle> {
    let mut puzzle = saves.start(Box::new(usual_puzzle(Size::BRIEF, seed)), None).block_on();
    play(saves, &mut puzzle, "000000");
    puzzle
}

/// Guesses the secret.
fn win(saves: &Saves, puzzle: &mut OpenGame<Puzzle>) {
    let secret = puzzle.game().facts().secret.to_string();
    play(saves, puzzle, &secret);
}

/// Takes up the latest puzzle.
fn resumed(saves: &Saves) -> Option<OpenGame<Puzzle>> {
    let mut puzzles = unfinished(saves).into_iter().filter(|it| it.kind() == "mastermind");
    puzzles.find_map(|listing| opened(saves, &listing).ok())
}

/// Opens a listed puzzle.
fn opened(saves: &Saves, listing: &Listing) -> Result<OpenGame<Puzzle>, Unavailable> {
    saves.open(listing, |text| decode(text).map(Box::new)).block_on()
}

/// Lists the games that aren't counted yet.
fn unfinished(saves: &Saves) -> Vec<Listing> {
    saves.unfinished().block_on().unwrap()
}

/// Lists every game.
fn games(saves: &Saves) -> Vec<Listing> {
    saves.games().block_on().unwrap()
}

/// Reads every file, and gives the name of each that can't be used, with a sentence on why.
fn unusable(saves: &Saves) -> Vec<(String, String)> {
    let _read = (games(saves), helped(saves), saves.settings().block_on());
    saves.unusable()
}

/// Whether each result, oldest first, is helped.
fn helped(saves: &Saves) -> Vec<bool> {
    saves.results().block_on().unwrap().iter().map(|result| result.outcome.helped).collect()
}
