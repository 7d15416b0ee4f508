//! The Battleships advisor, through the library and through `parlour battleships`.

#[path = "../common/mod.rs"]
mod common;

mod boards;
mod brute_force;
mod commands;
mod exact;
mod expectimax;
mod layouts;
mod person;
mod play;
mod rules;
mod sampled;
mod spellings;
mod winning;

use parlour::Progress;
use parlour::battleships::{
    Board, Cell, CellSet, Fleet, Game, History, LayoutError, Missile, Missiles, Odds, Report,
    Rules, Size,
};

/// The rules under which ships may not touch.
const APART: Rules = Rules::USUAL.with_no_touching(true);
/// The missiles of the brief's example.
const BRIEFS_SIX: &str = "single splash single v-line h-line single";

/// Works out the odds of a history.
fn odds(history: &History) -> Result<Odds, LayoutError> {
    Odds::new(history, &Progress::new())
}

/// Makes a fleet of `times` copies of some lengths.
fn fleet(lengths: &[usize], times: usize) -> Fleet {
    Fleet::new(&lengths.repeat(times)).unwrap()
}

/// Reads a size.
fn size(text: &str) -> Size {
    text.parse().unwrap()
}

/// Reads missiles that are separated by spaces.
fn missiles(names: &str) -> Missiles {
    names.replace(' ', "\n").parse().unwrap()
}

/// Makes a history of singles that all hit and sink nothing.
fn with_hits(size: Size, fleet: Fleet, hits: &[&str]) -> History {
    let mut history = History::new(size, fleet);
    for hit in hits {
        let cell = Cell::parse(hit, size).unwrap();
        history.push(Report::new(cell.into(), CellSet::EMPTY, &[])).unwrap();
    }
    history
}

/// Fires at a board until the shots or the ships run out, and gives what was seen. A shot is a
/// kind of missile and a cell, each as a number that wraps round.
fn fired_at(board: Board, shots: &[(usize, usize)]) -> History {
    let kind = |&(kind, _): &(usize, usize)| Missile::all().get(kind).copied();
    let missiles = shots.iter().map(|shot| kind(shot).unwrap_or(Missile::SINGLE));
    let cells: Vec<Cell> = board.size().cells().iter().collect();
    let mut game = Game::new(board, Missiles::new(missiles.chain([Missile::SINGLE])).unwrap());
    shots.iter().map_while(|(_, cell)| game.fire(cells[cell % cells.len()]).ok()).for_each(drop);
    game.history().clone()
}

/// The largest difference between two sets of odds in any cell.
fn distance(size: Size, a: &Odds, b: &Odds) -> f64 {
    size.cells().iter().map(|cell| (a.chance(cell) - b.chance(cell)).abs()).fold(0.0, f64::max)
}
