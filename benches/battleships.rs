//! The Battleships benchmarks: the odds of the costliest positions, and whole games.

#[path = "../tests/battleships_advisor/brute_force.rs"]
#[allow(dead_code, reason = "the benchmarks only list layouts")]
mod brute_force;

use divan::Bencher;
use divan::counter::ItemsCount;
use parlour::Progress;
use parlour::battleships::{Board, Cell, CellSet, Fleet, History, Missile, Odds, Report, Size};
use parlour::internal::battleships::{missiles_fired, portable_odds};

/// Positions of the usual fleet: a size, then the hits. Lone hits far from the edges cost the most.
const POSITIONS: [&str; 7] =
    ["6x6", "10x10", "12x12", "12x12 F6", "12x12 E5 H8", "12x12 F10 C7 G4", "12x12 D4 G9 J6 F4"];
/// How many games a benchmark plays.
const GAMES: u64 = 2000;

/// Runs the benchmarks.
fn main() {
    divan::main();
}

/// Reads one of the [`POSITIONS`].
fn position(text: &str) -> History {
    let mut words = text.split(' ');
    let size: Size = words.next().unwrap().parse().unwrap();
    let mut history = History::new(size, Fleet::standard());
    for hit in words.map(|word| Cell::parse(word, size).unwrap()) {
        history.push(Report::new(hit.into(), CellSet::EMPTY, &[])).unwrap();
    }
    history
}

/// The baseline for the first position: listing its layouts one by one.
#[divan::bench(sample_count = 3)]
fn list_every_layout_of_6x6() -> u64 {
    let (history, mut layouts) = (position(POSITIONS[0]), 0);
    brute_force::each_layout(history.size(), history.fleet(), history.rules(), |_| layouts += 1);
    layouts
}

/// Exact odds, with the best vector instructions that the processor has.
#[divan::bench(args = POSITIONS, sample_count = 20)]
fn count(bencher: Bencher, text: &str) {
    let history = position(text);
    bencher.bench(|| Odds::new(&history, &Progress::new()).unwrap());
}

/// Exact odds, with only the instructions that every processor has.
#[divan::bench(args = POSITIONS, sample_count = 20)]
fn count_portably(bencher: Bencher, text: &str) {
    let history = position(text);
    bencher.bench(|| portable_odds(&history).unwrap());
}

/// Estimated odds on 12x12, for so many copies of the usual fleet.
#[divan::bench(args = [2, 5, 8], sample_count = 3)]
fn sample(bencher: Bencher, copies: usize) {
    let fleet = Fleet::new(&Fleet::standard().lengths().repeat(copies)).unwrap();
    let history = History::new("12x12".parse().unwrap(), fleet);
    bencher.bench(|| Odds::new(&history, &Progress::new()).unwrap());
}

/// Exact odds for fourteen ships of length 10 on 12x12, which are counted tile by tile.
#[divan::bench]
fn count_a_packed_board(bencher: Bencher) {
    let history = History::new("12x12".parse().unwrap(), Fleet::new(&[10; 14]).unwrap());
    bencher.bench(|| Odds::new(&history, &Progress::new()).unwrap());
}

/// Rating every target on the empty board, once the odds are known.
#[divan::bench(args = Missile::all())]
fn rate_targets(bencher: Bencher, missile: &Missile) {
    let odds = Odds::new(&position("10x10"), &Progress::new()).unwrap();
    bencher.bench(|| odds.targets(*missile));
}

/// Drawing a board of the usual size and fleet.
#[divan::bench]
fn draw() -> Board {
    Board::random(Size::STANDARD, &Fleet::standard(), divan::black_box(1)).unwrap()
}

/// Whole games with singles.
#[divan::bench(sample_count = 1, counter = ItemsCount::new(GAMES))]
fn play() -> usize {
    missiles_fired(Missile::SINGLE.into(), GAMES, 1).unwrap()
}
