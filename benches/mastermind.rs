//! The Mastermind solver's benchmarks. Each whole game checks its total, so that a speed-up is
//! known not to change the answer.

use divan::Bencher;
use parlour::Progress;
use parlour::internal::mastermind::{instruction_sets, plain_total, solver_with};
use parlour::mastermind::{
    Code, Explanation, Feedback, Game, History, Rules, Size, Solver, Strategy, Symbols,
};

/// Runs the benchmarks.
fn main() {
    divan::main();
}

/// How many games [`hints_of_whole_games`] plays.
const GAMES: u32 = 5;
/// Positions at 6x10: the opening, a slow one after one row, a usual and a slow one after two, and one
/// near the end.
const HINTED_6X10: [&str; 5] = [
    "",
    "000112=0,1",
    "357694=0,2 128794=2,0",
    "174653=0,3 104283=0,3",
    "357694=0,2 128794=2,0 021135=2,0 826688=1,1",
];

/// The size and the rules of a game such as `6x10` or `4x10 no-repeats hard`.
fn setup(game: &str) -> (Size, Rules) {
    let rules = Rules::USUAL.with_no_repeats(game.contains("no-repeats"));
    (game.split(' ').next().unwrap().parse().unwrap(), rules.with_hard(game.contains("hard")))
}

/// Makes a history of `game` from rows such as `001123=0,2`.
fn history(game: &str, rows: &str) -> History {
    let (size, rules) = setup(game);
    let mut history = History::with_rules(size, rules).unwrap();
    for (guess, feedback) in rows.split_whitespace().map(|row| row.split_once('=').unwrap()) {
        let feedback = Feedback::parse(feedback, size).unwrap();
        history.push(Code::parse(guess, size).unwrap(), feedback).unwrap();
    }
    history
}

/// A solver before any guess.
fn opening(game: &str) -> Solver {
    Solver::new(&history(game, ""), &Progress::new()).unwrap()
}

/// Times `strategy` against every secret on some threads, and checks that it takes `total`.
fn play(bencher: Bencher, solver: &Solver, strategy: Strategy, threads: usize, total: u64) {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
    let evaluate = || solver.evaluate(strategy, None, &Progress::new()).unwrap();
    bencher.bench_local(|| assert_eq!(pool.install(evaluate).total(), total));
}

/// The tuned solver beside the plain one, on one thread.
#[divan::bench_group(sample_count = 10)]
mod knuth_4x6 {
    use super::*;

    /// Scores every code against every secret.
    #[divan::bench]
    fn plain() {
        assert_eq!(plain_total(Strategy::Knuth, Size::CLASSIC), 5801);
    }

    /// Takes every shortcut.
    #[divan::bench]
    fn tuned(bencher: Bencher) {
        play(bencher, &opening("4x6"), Strategy::Knuth, 1, 5801);
    }
}

/// Knuth's strategy on one thread, with each instruction set.
#[divan::bench(args = instruction_sets(), sample_count = 5)]
fn knuth_5x8(bencher: Bencher, instruction_set: &str) {
    let solver = solver_with(instruction_set, &history("5x8", "")).unwrap();
    play(bencher, &solver, Strategy::Knuth, 1, 183_966);
}

/// The default strategy, on one thread and on two.
#[divan::bench(args = [1, 2], sample_count = 10)]
fn entropy_5x8(bencher: Bencher, threads: usize) {
    play(bencher, &opening("5x8"), Strategy::Entropy, threads, 179_863);
}

/// The brief's game by the default strategy, on one thread and on two.
#[divan::bench(args = [1, 2], sample_count = 1)]
fn entropy_6x10(bencher: Bencher, threads: usize) {
    play(bencher, &opening("6x10"), Strategy::Entropy, threads, 6_605_386);
}

/// A broad search, on two threads.
#[divan::bench(sample_count = 3)]
fn lookahead_5x8(bencher: Bencher) {
    play(bencher, &opening("5x8"), Strategy::Lookahead { breadth: 10 }, 2, 178_385);
}

/// The proof of the best strategy, on one thread and on two.
#[divan::bench(args = [1, 2], sample_count = 3)]
fn optimal_4x7(bencher: Bencher, threads: usize) {
    play(bencher, &opening("4x7"), Strategy::Optimal, threads, 11_228);
}

/// The proof of the best strategy under each rule, on one thread.
#[divan::bench(args = [("4x6 hard", 5660), ("3x10 no-repeats", 3575), ("4x8 no-repeats", 7817)], sample_count = 3)]
fn optimal_by_rules(bencher: Bencher, (game, total): (&str, u64)) {
    play(bencher, &opening(game), Strategy::Optimal, 1, total);
}

/// The largest proofs, on two threads. They take minutes, and run only with `--ignored`.
#[divan::bench(args = [("4x10", 55_632), ("5x8 hard", 179_929)], sample_count = 1, ignore)]
fn optimal_records(bencher: Bencher, (game, total): (&str, u64)) {
    play(bencher, &opening(game), Strategy::Optimal, 2, total);
}

/// Every hint of a few games, on all cores, by hints a second. Each rule stands beside the usual
/// ones at about as many codes.
#[divan::bench(
    args = [
        "6x7", "6x10 no-repeats", "6x9", "7x10 no-repeats", "6x10", "6x10 hard",
        "8x6", "8x10 no-repeats", "8x10 no-repeats hard",
    ],
    sample_count = 3,
)]
fn hints_of_whole_games(bencher: Bencher, game: &str) {
    let ((size, rules), progress) = (setup(game), &Progress::new());
    let hints = |seed| {
        let mut game = Game::from_seed_with_rules(size, rules, seed).unwrap();
        while !game.is_won() {
            let solver = Solver::new(game.history(), progress).unwrap();
            game.guess(solver.best_guess(Strategy::Entropy, progress).unwrap().guess()).unwrap();
        }
        game.history().rows().len()
    };
    let play_all = || (1..=GAMES).map(hints).sum::<usize>();
    bencher.counter(play_all()).bench(play_all);
}

/// A hint from the bare history, on all cores.
#[divan::bench(args = HINTED_6X10, sample_count = 20)]
fn hint_6x10(bencher: Bencher, rows: &str) {
    let (history, progress) = (history("6x10", rows), Progress::new());
    bencher.bench(|| Solver::new(&history, &progress)?.best_guess(Strategy::Entropy, &progress));
}

/// The same hints, each with the explanation that `--explain` adds.
#[divan::bench(args = HINTED_6X10, sample_count = 20)]
fn hint_6x10_explained(bencher: Bencher, rows: &str) {
    let (history, progress) = (history("6x10", rows), Progress::new());
    let symbols = Symbols::digits(history.size());
    bencher.bench(|| {
        let solver = Solver::new(&history, &progress).unwrap();
        (
            solver.best_guess(Strategy::Entropy, &progress),
            Explanation::new(&history, &symbols, &progress),
        )
    });
}
