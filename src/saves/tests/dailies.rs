//! Tests of daily puzzles, and of secrets that have been seen.

use pollster::FutureExt;

use super::records::with_fixtures;
use super::{begun, helped, in_memory, open, play, win};
use crate::play::mastermind::daily::{Daily, Series};
use crate::play::mastermind::puzzle::Puzzle;
use crate::play::testing::{january, todays};
use crate::play::{Mode, Resumable};
use crate::saves::memory::Memory;
use crate::saves::{DailyGame, OpenGame, Saves};

/// The seed of today's puzzle.
const TODAY: u32 = 20_270_131;

/// What a player does with a game that is begun.
type Fate = fn(&Saves<Memory>, OpenGame<Puzzle, Memory>);

/// Opens today's puzzle.
fn daily(saves: &Saves<Memory>) -> OpenGame<Puzzle, Memory> {
    match saves.open_daily(todays(Series::Brief)).block_on() {
        DailyGame::Open(game) | DailyGame::Resumed(game) => game,
        DailyGame::ResultAlone(result) => panic!("{result:?}"),
    }
}

#[test]
fn a_finished_daily_reopens_whole_even_once_it_has_left_the_list() {
    let (saves, _) = in_memory();
    play(&saves, &mut daily(&saves), "000000");
    win(&saves, &mut daily(&saves));
    saves.delete(&saves.catalogue().block_on().games[0]).block_on();
    let view = daily(&saves).game().view();
    assert!(view.ending.is_some() && view.history.rows().len() == 2);
    assert_eq!(helped(&saves), [false]);
}

#[test]
fn a_daily_of_format_1_reopens_on_its_result_and_its_secret_is_seen() {
    let (saves, _) = with_fixtures(1);
    let date = Daily::new(Series::Brief, "2026-12-24".parse().unwrap(), january(31)).unwrap();
    let game = saves.open_daily(date).block_on();
    assert!(matches!(game, DailyGame::ResultAlone(result) if result.outcome.moves == 10));
    assert!(begun(&saves, 20_261_224).game().view().helped);
}

#[test]
fn a_secret_seen_through_its_seed_is_help_whatever_became_of_that_game() {
    let fates: [Fate; 3] = [
        |_, _left| (),
        |saves, mut game| win(saves, &mut game),
        |saves, game| {
            drop(game);
            saves.delete(&saves.unfinished().block_on()[0]).block_on();
        },
    ];
    for fate in fates {
        let (saves, _) = in_memory();
        fate(&saves, begun(&saves, TODAY));
        let mut game = daily(&saves);
        assert!(saves.take_notices()[0].contains("counts as helped"));
        win(&saves, &mut game);
        assert_eq!(helped(&saves).last(), Some(&true));
    }
}

#[test]
fn of_two_open_copies_of_a_daily_only_the_first_to_end_is_unhelped() {
    let (first, memory) = in_memory();
    let second = open(memory);
    let (mut one, mut other) = (daily(&first), daily(&second));
    win(&first, &mut one);
    win(&second, &mut other);
    assert_eq!(helped(&first), [false, true]);
}

#[test]
fn a_second_copy_spoils_a_daily_only_if_it_is_played() {
    for is_played in [false, true] {
        let (first, memory) = in_memory();
        let second = open(memory);
        let mut one = daily(&first);
        play(&first, &mut one, "000000");
        let mut other = daily(&second);
        if is_played {
            play(&second, &mut other, "111111");
        }
        other.flush(&second).block_on();
        win(&first, &mut one);
        assert_eq!(helped(&first), [is_played]);
    }
}

#[test]
fn the_three_dailies_of_a_day_are_played_apart_and_spoil_nothing() {
    let (saves, _) = in_memory();
    for series in Series::ALL {
        let DailyGame::Open(mut game) = saves.open_daily(todays(series)).block_on() else {
            panic!()
        };
        assert!(!game.game().is_over() && game.game().facts().variant == series.variant());
        win(&saves, &mut game);
    }
    assert_eq!(helped(&saves), [false; 3]);
}
