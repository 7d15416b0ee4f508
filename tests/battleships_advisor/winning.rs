//! Playing to win with a fixed list of missiles, against plain expectimax and known figures.

use parlour::Progress;
use parlour::battleships::{
    Board, Cell, Fleet, Game, History, LayoutError, Missile, Missiles, Outlook, Size, Status,
};
use parlour::internal::battleships::aims_at_each_level;
use proptest::collection::vec;
use proptest::prelude::*;

use crate::expectimax::Expectimax;
use crate::play::{branches, every_game};
use crate::rules::{played, small_game, turns};
use crate::{BRIEFS_SIX, common, fleet, missiles, odds, size};

/// The most layouts times lines of play that a random case gives the oracle.
const ORACLE_WORK: usize = 4_000_000;

/// Plays for a win.
fn outlook(history: &History, left: &Missiles) -> Outlook {
    Outlook::new(history, left, &Progress::new()).unwrap()
}

/// An untouched board.
fn opening(board: &str, ships: &str) -> History {
    History::new(size(board), ships.parse().unwrap())
}

/// Checks the chance, the target and the choice among equals against the oracle.
fn check(oracle: &Expectimax, history: &History, left: &[Missile]) {
    let outlook = outlook(history, &Missiles::new(left.iter().copied()).unwrap());
    let wins = oracle.wins_by_target(left);
    let most = *wins.values().max().unwrap();
    assert!(outlook.is_proven(), "{left:?}");
    let chance = most as f64 / oracle.layouts() as f64;
    assert!((outlook.win_chance().unwrap() - chance).abs() < 1e-12, "{outlook:?}, not {chance}");
    let usual = outlook.odds().targets(left[0]);
    assert_eq!(outlook.best().is_some(), usual.best().is_some());
    if let Some(best) = outlook.best() {
        let equals = wins.iter().filter(|&(_, &wins)| wins == most);
        let top_score = equals.map(|(&target, _)| usual.score(target)).fold(0.0, f64::max);
        assert_eq!((wins[&best], usual.score(best)), (most, top_score), "{best}");
        assert!(!left[0].footprint(best, history.size()).is_subset(history.shot()), "{best}");
    }
}

/// Checks a position with as many of the missiles `left` as the oracle has time for.
fn check_quickly(history: &History, left: &[Missile]) {
    let oracle = Expectimax::new(history);
    let work = |count| oracle.layouts() * history.size().cells().len().pow(count as u32);
    let count = (2..=left.len()).take_while(|&count| work(count) <= ORACLE_WORK).last();
    if oracle.layouts() > 0 {
        check(&oracle, history, &left[..count.unwrap_or(1)]);
    }
}

/// Up to five missiles.
fn some_missiles() -> impl Strategy<Value = Vec<Missile>> {
    vec(prop::sample::select(Missile::all()), 1..=5)
}

proptest! {
    #![proptest_config(common::seeded(300))]

    #[test]
    fn the_chance_and_the_target_equal_plain_expectimax(
        (size, fleet, rules) in small_game(), seed: u64, turns in turns(4), left in some_missiles(),
    ) {
        check_quickly(&played(size, &fleet, rules, seed, &turns), &left);
    }

    #[test]
    fn so_they_do_when_hits_name_their_ships(
        (size, fleet, rules) in small_game(), seed: u64,
        shots in vec(0..30usize, 0..4), left in some_missiles(),
    ) {
        let Ok(board) = Board::random_with_rules(size, &fleet, rules, seed) else { return Ok(()) };
        let game = Game::endless(board, missiles("single h-line splash"));
        let mut game = game.under(rules.with_named_hits(true)).unwrap();
        let cells: Vec<Cell> = size.cells().iter().collect();
        shots.iter().map_while(|shot| game.fire(cells[shot % cells.len()]).ok()).for_each(drop);
        check_quickly(game.history(), &left);
    }
}

#[test]
fn the_small_boards_have_their_known_chances() {
    let cases = [
        ("5x4", "3,3,2", BRIEFS_SIX, 1.0),
        ("5x4", "3,3,2", "splash v-line single h-line", 3810.0 / 5306.0),
        ("6x5", "4,3", "splash v-line h-line single", 409.0 / 726.0),
        ("5x5", "4", "single single v-line single", 7.0 / 20.0),
    ];
    for (board, ships, left, chance) in cases {
        let outlook = outlook(&opening(board, ships), &missiles(left));
        assert_eq!((outlook.win_chance(), outlook.is_proven()), (Some(chance), true), "{left}");
    }
}

#[test]
fn the_late_positions_of_a_full_size_game_equal_plain_expectimax() {
    for seed in 0..2 {
        let board = Board::random(Size::STANDARD, &fleet(&[5, 3], 1), seed).unwrap();
        let mut game = Game::endless(board, missiles(BRIEFS_SIX));
        while let Some(loaded) = game.loaded() {
            let odds = odds(game.history()).unwrap();
            if odds.layouts().unwrap() < 50 {
                let left: Vec<Missile> = game.missiles().cycle().take(3).collect();
                check(&Expectimax::new(game.history()), game.history(), &left);
                break;
            }
            game.fire(odds.targets(loaded).best().unwrap()).unwrap();
        }
    }
}

/// Follows the advice in games that have one history, and counts the wins.
fn wins(games: Vec<Game>) -> usize {
    let Ok(left) = Missiles::new(games[0].missiles()) else {
        return games.iter().filter(|game| game.status() == Status::Won).count();
    };
    let Some(target) = outlook(games[0].history(), &left).best() else { return games.len() };
    branches(games, target).map(wins).sum()
}

#[test]
fn following_the_advice_wins_just_the_share_of_layouts_that_it_promises() {
    for (left, won) in [(BRIEFS_SIX, 5306), ("splash v-line single h-line", 3810)] {
        let start = |board| Game::new(board, missiles(left));
        assert_eq!(wins(every_game(size("5x4"), &fleet(&[3, 3, 2], 1), start)), won);
    }
}

#[test]
fn too_few_missiles_or_a_great_many_settle_even_a_full_size_game() {
    let history = History::new(Size::STANDARD, Fleet::standard());
    let answer = |left: &str| {
        let outlook = outlook(&history, &missiles(left));
        (outlook.win_chance(), outlook.is_proven(), outlook.best())
    };
    let usual = |missile: &str| odds(&history).unwrap().targets(missile.parse().unwrap()).best();
    assert_eq!(answer(&"single ".repeat(16)), (Some(0.0), true, usual("single")));
    assert_eq!(answer(&"single ".repeat(10_000)), (Some(1.0), true, usual("single")));
    assert_eq!(answer(&"v-line ".repeat(10)), (Some(1.0), true, usual("v-line")));
}

#[test]
fn a_win_that_is_certain_from_the_first_shot_stays_certain_when_the_advice_is_followed() {
    // These are the missiles of the apps' usual raid, which can just cover the board.
    let supply = Missiles::new(missiles(BRIEFS_SIX).iter().cycle().take(22)).unwrap();
    for seed in [0, 3, 14, 58] {
        let board = Board::random(Size::STANDARD, &Fleet::standard(), seed).unwrap();
        let mut game = Game::new(board, supply.clone());
        while game.loaded().is_some() {
            let outlook = outlook(game.history(), &Missiles::new(game.missiles()).unwrap());
            let turn = game.history().reports().len();
            assert_eq!(
                (outlook.win_chance(), outlook.is_proven()),
                (Some(1.0), true),
                "{seed}, {turn}"
            );
            game.fire(outlook.best().unwrap()).unwrap();
        }
        assert_eq!(game.status(), Status::Won);
    }
}

#[test]
fn past_the_budget_the_chance_is_an_estimate_or_nothing() {
    let left = missiles(&[BRIEFS_SIX; 2].join(" "));
    let estimated = outlook(&opening("8x8", "4,3,2"), &left);
    assert!(!estimated.is_proven() && (0.5..1.0).contains(&estimated.win_chance().unwrap()));
    assert!(estimated.win_error().is_some_and(|error| error <= 0.015), "{estimated:?}");
    let sampled = outlook(&opening("10x10", "4,4,3,3,3,2,2,2"), &left);
    assert!(!sampled.is_proven() && sampled.win_chance().is_none() && sampled.best().is_some());
}

#[test]
fn every_instruction_set_takes_the_same_aim() {
    let history = opening("6x5", "4,3");
    let aims = aims_at_each_level(&history, &missiles("splash single v-line h-line")).unwrap();
    assert!(aims[0].1.is_some_and(|chance| chance > 0.0));
    assert!(aims.iter().all(|aim| *aim == aims[0]), "{aims:?}");
}

#[test]
fn a_search_can_be_cancelled() {
    let progress = Progress::new();
    progress.cancel();
    let outlook = Outlook::new(&opening("6x6", "4,3,2"), &missiles(BRIEFS_SIX), &progress);
    assert_eq!(outlook.unwrap_err(), LayoutError::Cancelled(parlour::Cancelled));
}
