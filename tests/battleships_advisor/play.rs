//! The choice of targets, over whole games.

use std::collections::HashMap;

use parlour::battleships::{
    Board, BoardBuilder, Cell, Direction, Fleet, Game, History, Missile, Missiles, Report, Rules,
    Size, Status,
};
use parlour::internal::battleships::missiles_fired;
use proptest::collection::vec;
use proptest::prelude::*;

use crate::brute_force::each_layout;
use crate::{common, fleet, odds, size};

proptest! {
    #![proptest_config(common::seeded(150))]

    #[test]
    fn the_advisor_always_finishes_and_wastes_no_missile(
        (width, height) in (1..=8usize, 1..=8usize),
        lengths in vec(1..=5usize, 1..=5),
        kinds in vec(0..Missile::all().len(), 1..4),
        seed: u64,
    ) {
        let size = Size::new(width, height).unwrap();
        let Ok(board) = Board::random(size, &fleet(&lengths, 1), seed) else { return Ok(()) };
        let missiles = Missiles::new(kinds.iter().map(|&kind| Missile::all()[kind])).unwrap();
        let mut game = Game::endless(board, missiles);
        while let Some(missile) = game.loaded() {
            let odds = odds(game.history()).unwrap();
            let (targets, shot) = (odds.targets(missile), game.history().shot());
            for cell in size.cells().iter() {
                let fresh = missile.footprint(cell, size) - shot;
                let can_hit = fresh.iter().any(|cell| odds.chance(cell) > 0.0);
                prop_assert!((0.0..=1.0).contains(&targets.score(cell)));
                prop_assert_eq!(targets.score(cell) > 0.0, can_hit);
            }
            let best = targets.best().unwrap();
            prop_assert_eq!(targets.score(best), 1.0);
            game.fire(best).unwrap();
        }
        prop_assert_eq!(game.status(), Status::Won);
        prop_assert_eq!(odds(game.history()).unwrap().targets(Missile::SINGLE).best(), None);
    }
}

/// Starts a game of singles for every layout of a fleet.
fn every_game(size: Size, fleet: &Fleet) -> Vec<Game> {
    let mut games = Vec::new();
    each_layout(size, fleet, Rules::USUAL, |layout| {
        let mut builder = BoardBuilder::new(size);
        for ship in layout {
            let head = ship.iter().next().unwrap();
            let is_level = ship.iter().all(|tile| tile.row() == head.row());
            let facing = if is_level { Direction::West } else { Direction::North };
            builder.place(head, facing, ship.len(), "Otter").unwrap();
        }
        games.push(Game::endless(builder.build().unwrap(), Missile::SINGLE.into()));
    });
    games
}

/// Plays games that have one history to their ends, and gives the shots that they take in all.
fn shots_to_win(games: Vec<Game>, choose: fn(&History) -> Cell) -> usize {
    if games[0].loaded().is_none() {
        return 0;
    }
    let (target, shots) = (choose(games[0].history()), games.len());
    let mut branches: HashMap<Report, Vec<Game>> = HashMap::new();
    for mut game in games {
        branches.entry(game.fire(target).unwrap()).or_default().push(game);
    }
    shots + branches.into_values().map(|games| shots_to_win(games, choose)).sum::<usize>()
}

#[test]
fn the_best_target_beats_the_likeliest_cell_over_every_layout() {
    let games = every_game(size("7x7"), &fleet(&[3, 2], 1));
    let advised = shots_to_win(games.clone(), |history| {
        odds(history).unwrap().targets(Missile::SINGLE).best().unwrap()
    });
    let greedy = shots_to_win(games, |history| {
        let (odds, unshot) = (odds(history).unwrap(), history.size().cells() - history.shot());
        unshot.iter().max_by(|&a, &b| odds.chance(a).total_cmp(&odds.chance(b))).unwrap()
    });
    assert!(advised < greedy, "{advised} against {greedy}");
}

#[test]
fn a_seed_keeps_its_total_so_that_tuning_for_speed_changes_no_advice() {
    let six = "single\nsplash\nsingle\nv-line\nh-line\nsingle".parse().unwrap();
    assert_eq!(missiles_fired(Missile::SINGLE.into(), 10, 1), Ok(475));
    assert_eq!(missiles_fired(six, 10, 1), Ok(141));
}
