//! Tests of the Battleships modes.

use crate::battleships::{Board, Cell, Size};
use crate::play::battleships::attack::Command::{self, Fire, GiveUp};
use crate::play::battleships::duel::Duel;
use crate::play::battleships::opponent::Difficulty;
use crate::play::battleships::placing::{self, Placing};
use crate::play::battleships::raid::{self, Raid};
use crate::play::battleships::table::{self, Finding, Table};
use crate::play::presets::DuelMissiles;
use crate::play::testing::settle;
use crate::play::{Category, Mode, Resumable};

/// A random board of 6x6.
fn board(ships: &str) -> Board {
    Board::random(Size::square(6), &ships.parse().unwrap(), 1).unwrap()
}

/// A duel against the hard computer.
fn duel(missiles: DuelMissiles, seed: u32) -> Duel {
    let mut placing = Placing::new(board("3,2"), missiles, Difficulty::Hard);
    assert!(placing.duel(seed).is_err());
    placing.apply(placing::Command::Scatter(1)).unwrap();
    settle(&mut placing);
    placing.duel(seed).unwrap()
}

/// The category that a raid is counted in.
fn category(mut raid: Raid) -> Category {
    raid.apply(raid::Command::Attack(GiveUp)).unwrap();
    raid.outcome().unwrap().category
}

#[test]
fn the_player_can_not_fire_in_the_computers_turn() {
    let mut duel = duel(DuelMissiles::Singles, 1);
    duel.apply(Fire(Cell::at(0, 0))).unwrap();
    let refusal = duel.apply(Fire(Cell::at(1, 0))).unwrap_err();
    assert_eq!(refusal.to_string(), "It is the computer's turn.");
    settle(&mut duel);
    assert_eq!(duel.view().own.history.reports().len(), 1);
    duel.apply(Fire(Cell::at(1, 0))).unwrap();
}

#[test]
fn leaving_a_duel_does_not_change_the_computers_shot() {
    let replies = |seed| {
        let mut duel = duel(DuelMissiles::Singles, seed);
        duel.apply(Fire(Cell::at(0, 0))).unwrap();
        [Duel::from_facts(duel.facts()).unwrap(), duel].map(|mut duel| {
            settle(&mut duel);
            duel.facts().own.targets[0]
        })
    };
    let replies: Vec<_> = (0..8).map(replies).collect();
    assert!(replies.iter().all(|[resumed, played_on]| resumed == played_on));
    assert!(replies.iter().any(|reply| *reply != replies[0]));
}

#[test]
fn the_heat_map_and_the_best_target_are_help_and_show_only_when_asked() {
    for command in [Command::HeatMap, Command::BestTarget] {
        let mut raid = Raid::random(board("3,2"), 1);
        settle(&mut raid);
        let unasked = raid.view().turn.unwrap();
        assert!(unasked.heat.is_none() && unasked.advice.is_none() && !raid.view().helped);
        raid.apply(raid::Command::Attack(command)).unwrap();
        assert!(raid.view().turn.unwrap().best().is_some() && raid.view().helped);
    }
}

#[test]
fn another_fleet_or_list_of_missiles_is_another_category() {
    let random = |ships| category(Raid::random(board(ships), 1));
    assert_eq!(random("3,2"), random("2,3"));
    assert_ne!(random("3,2"), random("3,3"));
    let listed =
        |missiles: &str| category(Raid::from_files(board("3,2"), missiles.parse().unwrap()));
    let lists =
        ["single", "single\nsingle", "single\nsplash", "splash\nsingle", "single\nsplash\nsingle"];
    assert_eq!(std::collections::BTreeSet::from(lists.map(listed)).len(), lists.len());
    let [singles, mixed] = DuelMissiles::PRESETS.map(|(missiles, _)| {
        let mut duel = duel(missiles, 1);
        duel.apply(GiveUp).unwrap();
        duel.outcome().unwrap().category
    });
    assert_ne!(singles, mixed);
}

#[test]
fn a_board_from_a_file_is_played_again_only_while_its_survivors_are_hidden() {
    let mut raid = Raid::from_files(board("3,2"), "single".parse().unwrap());
    assert!(raid.apply(raid::Command::Reveal).is_err() && raid.again().is_err());
    raid.apply(raid::Command::Attack(GiveUp)).unwrap();
    assert!(raid.view().waters.ships.is_empty() && raid.again().is_ok());
    raid.apply(raid::Command::Reveal).unwrap();
    assert!(raid.view().waters.ships.len() == 5 && raid.again().is_err());
}

#[test]
fn a_correction_keeps_its_turn_and_a_new_sinking_comes_last() {
    let (mut table, [a, b]) = (Table::new(&board("3,2")), [0, 1].map(|x| Cell::at(x, 0)));
    let mut mark = |cell, finding| {
        table.apply(table::Command::Mark(cell, Some(finding))).unwrap();
        table.facts().marks
    };
    mark(a, Finding::Miss);
    mark(b, Finding::Hit);
    assert_eq!(mark(a, Finding::Hit), [(a, Finding::Hit), (b, Finding::Hit)]);
    assert_eq!(mark(a, Finding::Sunk(2)), [(b, Finding::Hit), (a, Finding::Sunk(2))]);
}
