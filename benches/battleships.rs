//! The Battleships benchmarks: the odds of the costliest positions, and whole games.

#[path = "../tests/battleships_advisor/brute_force.rs"]
#[allow(dead_code, reason = "the benchmarks only list layouts")]
mod brute_force;

use divan::Bencher;
use divan::counter::ItemsCount;
use parlour::Progress;
use parlour::battleships::{
    Board, Cell, CellSet, Fleet, Game, History, Missile, Odds, OpponentModel, Outlook, Report,
    Rules, Size,
};
use parlour::internal::battleships::{missiles_fired, portable_odds, shots_at_a_person};

/// Positions of the usual fleet: a size, then the hits. Lone hits far from the edges cost the most.
const POSITIONS: [&str; 7] =
    ["6x6", "10x10", "12x12", "12x12 F6", "12x12 E5 H8", "12x12 F10 C7 G4", "12x12 D4 G9 J6 F4"];
/// The rules under which ships may not touch.
const APART: Rules = Rules::USUAL.with_no_touching(true);
/// Boards for those rules: a size, then the fleet.
const SETUPS_APART: [&str; 4] =
    ["8x8 4,3,3,2,2,2,1,1", "10x10 5,4,3,3,2", "12x12 5,4,3,3,2", "10x10 4,3,3,2,2,2,1,1,1,1"];
/// The fleet of Sea Battle.
const SEA_BATTLE: &str = "4,3,3,2,2,2,1,1,1,1";
/// Games with a fixed list: a size, the fleet, then the missiles.
const OPENINGS: [&str; 4] = [
    "5x4 3,3,2 single,splash,single,v-line,h-line,single",
    "6x5 4,3 splash,v-line,h-line,single",
    "6x6 4,3,2 splash,v-line,h-line,single",
    "8x8 2,2 splash,splash,splash,splash",
];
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

/// Exact odds on an empty board of ships that may not touch.
#[divan::bench(args = SETUPS_APART, sample_count = 5)]
fn count_without_touching(bencher: Bencher, text: &str) {
    let (size, fleet) = text.split_once(' ').unwrap();
    let history = History::with_rules(size.parse().unwrap(), fleet.parse().unwrap(), APART);
    bencher.bench(|| Odds::new(&history, &Progress::new()).unwrap());
}

/// Exact odds for eight ships that may touch on 8x8, after a miss that spoils the symmetry.
#[divan::bench(args = ["4,4,3,3,3,2,2,2", "5,5,4,4,3,3,2,2", "6,6,5,5,4,3,2,2"], sample_count = 3)]
fn count_eight_ships(bencher: Bencher, fleet: &str) {
    let mut history = History::new("8x8".parse().unwrap(), fleet.parse().unwrap());
    history.push(Report::new(CellSet::EMPTY, Cell::new(1, 0).unwrap().into(), &[])).unwrap();
    bencher.bench(|| Odds::new(&history, &Progress::new()).unwrap());
}

/// Exact odds after three hits in a row sank a ship whose length wasn't told.
#[divan::bench(sample_count = 20)]
fn count_an_untold_sinking(bencher: Bencher) {
    let mut history = position("10x10 E5 E6");
    let last = Report::new(Cell::parse("E7", history.size()).unwrap().into(), CellSet::EMPTY, &[]);
    history.push(last.with_untold_sinkings(1)).unwrap();
    bencher.bench(|| Odds::new(&history, &Progress::new()).unwrap());
}

/// Choosing a salvo of five on the empty board, once the odds are known.
#[divan::bench]
fn choose_a_salvo(bencher: Bencher) {
    let odds = Odds::new(&position("10x10"), &Progress::new()).unwrap();
    bencher.bench(|| odds.salvo(5));
}

/// Rating every target on the empty board, once the odds are known.
#[divan::bench(args = Missile::all())]
fn rate_targets(bencher: Bencher, missile: &Missile) {
    let odds = Odds::new(&position("10x10"), &Progress::new()).unwrap();
    bencher.bench(|| odds.targets(*missile));
}

/// Playing for a win from an untouched board.
#[divan::bench(args = OPENINGS, sample_count = 3)]
fn play_for_a_win(bencher: Bencher, text: &str) {
    let [size, fleet, left] = text.split(' ').collect::<Vec<_>>()[..] else { return };
    let history = History::new(size.parse().unwrap(), fleet.parse().unwrap());
    let left = left.replace(',', "\n").parse().unwrap();
    bencher.bench(|| Outlook::new(&history, &left, &Progress::new()).unwrap());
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

/// The same games as if a person hid the fleets, without and with a memory of the earlier ones.
#[divan::bench(args = [false, true], sample_count = 1, counter = ItemsCount::new(GAMES))]
fn play_a_person(remembers: bool) -> usize {
    shots_at_a_person(GAMES, 1, remembers).unwrap()
}

/// Every shot of twenty games with no advice shared, as the apps work each one out.
#[divan::bench(args = ["random", "person"], sample_count = 3)]
fn shots_against(bencher: Bencher, opponent: &str) {
    let (size, fleet, progress) = (Size::STANDARD, Fleet::standard(), Progress::new());
    let model = OpponentModel::new(size, &fleet, Rules::USUAL);
    let shots = |seed| {
        let mut game =
            Game::endless(Board::random(size, &fleet, seed).unwrap(), Missile::SINGLE.into());
        while let Some(missile) = game.loaded() {
            let odds = match opponent {
                "person" => Odds::against(game.history(), &model, &progress),
                _ => Odds::new(game.history(), &progress),
            };
            game.fire(odds.unwrap().targets(missile).best().unwrap()).unwrap();
        }
        game.shots().len()
    };
    let all = || (0..20).map(shots).sum::<usize>();
    bencher.counter(ItemsCount::new(all())).bench(all);
}

/// One whole game of Sea Battle, with no advice shared.
#[divan::bench(sample_count = 3)]
fn play_sea_battle() -> usize {
    let board = Board::random_with_rules(Size::STANDARD, &SEA_BATTLE.parse().unwrap(), APART, 1);
    let mut game = Game::endless(board.unwrap(), Missile::SINGLE.into()).under(APART).unwrap();
    while let Some(missile) = game.loaded() {
        let odds = Odds::new(game.history(), &Progress::new()).unwrap();
        game.fire(odds.targets(missile).best().unwrap()).unwrap();
    }
    game.shots().len()
}
