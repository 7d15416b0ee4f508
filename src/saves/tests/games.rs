//! Tests of saving, resuming, counting, listing and deleting games.

use pollster::FutureExt;

use super::{begun, games, helped, in_memory, open, opened, resumed, unfinished, unusable, win};
use crate::battleships::{Board, Missile, Missiles};
use crate::play::battleships::attack::Command::HeatMap;
use crate::play::battleships::raid;
use crate::play::mastermind::draft::Edit;
use crate::play::mastermind::hiding::Hiding;
use crate::play::mastermind::options::GameOptions;
use crate::play::testing::{listed_raid, usual_puzzle};
use crate::play::{Mode, Resumable};
use crate::saves::Unavailable;

#[test]
fn a_game_resumes_and_is_counted_once() {
    let (saves, _) = in_memory();
    let left = begun(&saves, 1).game().facts();
    let mut puzzle = resumed(&saves).unwrap();
    assert_eq!(puzzle.game().facts(), left);
    win(&saves, &mut puzzle);
    puzzle.change(&saves, |_| ()).block_on();
    puzzle.flush(&saves).block_on();
    assert_eq!((helped(&saves), unfinished(&saves).len()), (vec![false], 0));
    assert!(saves.take_notices().is_empty());
}

#[test]
fn a_game_whose_file_outlives_its_result_is_not_counted_again() {
    let (saves, memory) = in_memory();
    let mut puzzle = begun(&saves, 1);
    let before_the_end = memory.get("mastermind-1").unwrap();
    win(&saves, &mut puzzle);
    memory.put("mastermind-1", &before_the_end);
    win(&saves, &mut resumed(&saves).unwrap());
    assert_eq!(helped(&saves), [false]);
}

#[test]
fn two_copies_keep_their_own_games() {
    let (first, memory) = in_memory();
    let (second, _playing) = (open(memory), begun(&first, 1));
    let listing = &unfinished(&second)[0];
    assert_eq!(opened(&second, listing).err(), Some(Unavailable::Elsewhere));
    assert_eq!(second.delete(listing).block_on(), Err(Unavailable::Elsewhere));
    let _also_playing = begun(&second, 2);
    assert_eq!(unfinished(&first).len(), 2);
}

#[test]
fn a_stale_list_deletes_no_later_game_of_the_same_name() {
    let (saves, _) = in_memory();
    let mut first = begun(&saves, 1);
    let stale = unfinished(&saves);
    win(&saves, &mut first);
    drop(begun(&saves, 2));
    assert_eq!(saves.delete(&stale[0]).block_on(), Err(Unavailable::Gone));
    assert_eq!(resumed(&saves).unwrap().game().facts().seed, Some(2));
}

#[test]
fn a_damaged_or_newer_file_is_reported_once_and_never_overwritten() {
    for (text, words) in [("{\"version\": 1, \"gue", "is damaged"), ("{\"version\": 5}", "newer")] {
        let (saves, memory) = in_memory();
        let names = ["mastermind-1", "statistics-1"];
        names.iter().for_each(|name| memory.put(name, text));
        drop(begun(&saves, 1));
        win(&saves, &mut resumed(&saves).unwrap());
        assert!(resumed(&saves).is_none());
        assert_eq!(helped(&saves).len(), 1);
        let notices = saves.take_notices();
        assert!(notices.len() == 2 && notices.iter().all(|it| it.contains(words)), "{notices:?}");
        assert!(names.iter().all(|name| memory.get(name).unwrap() == text));
    }
}

#[test]
fn each_kind_has_its_own_version_and_every_unusable_file_is_reported() {
    let (saves, memory) = in_memory();
    let names =
        ["codebreak-1", "finished-raid-4", "robots-2", "settings-1", "statistics-7", "typing-1"];
    names.iter().for_each(|name| memory.put(name, "{\"version\": 4}"));
    let unusable = unusable(&saves);
    let is_newer = unusable.iter().map(|(_, why)| why.contains("newer")).collect::<Vec<_>>();
    assert_eq!(is_newer, [true, false, true, false, true, true]);
    let notices = saves.take_notices().concat();
    assert!(names.iter().all(|name| notices.contains(name)), "{notices}");
}

#[test]
fn a_full_disk_at_the_end_of_a_game_loses_nothing() {
    for refused in ["statistics", "finished"] {
        let (saves, memory) = in_memory();
        memory.refuse(Some(refused));
        win(&saves, &mut begun(&saves, 1));
        assert!(saves.take_notices()[0].starts_with("Not saved"));
        memory.refuse(None);
        assert!(resumed(&saves).unwrap().game().outcome().is_some());
        let games = games(&saves);
        assert!(helped(&saves) == [false] && games.len() == 1 && games[0].name.is_finished);
    }
}

#[test]
fn a_move_that_could_not_be_saved_is_saved_on_leaving() {
    let (saves, memory) = in_memory();
    memory.refuse(Some(""));
    let mut puzzle = begun(&saves, 1);
    memory.refuse(None);
    puzzle.flush(&saves).block_on();
    assert_eq!(unfinished(&saves)[0].summary.state, "1 guess");
}

#[test]
fn a_game_too_large_to_load_is_not_written() {
    let (saves, memory) = in_memory();
    let board: Board = format!("1,1\nA1 N 1 {}", "x".repeat(17 << 20)).parse().unwrap();
    let mut raid =
        saves.start(Box::new(listed_raid(board, Missiles::from(Missile::SINGLE))), None).block_on();
    raid.change(&saves, |raid| raid.apply(raid::Command::Attack(HeatMap))).block_on().unwrap();
    assert!(memory.get("raid-1").is_none() && saves.take_notices()[0].contains("16 MiB"));
}

#[test]
fn only_the_latest_few_untouched_games_are_kept() {
    let (saves, _) = in_memory();
    drop(begun(&saves, 100));
    for seed in 1..=30 {
        drop(
            saves
                .start(Box::new(usual_puzzle(crate::mastermind::Size::BRIEF, seed)), None)
                .block_on(),
        );
    }
    let seed = |listing| opened(&saves, listing).unwrap().game().facts().seed.unwrap();
    let kept = Vec::from_iter(unfinished(&saves).iter().map(seed));
    assert_eq!(kept, Vec::from_iter((20..=30).rev().chain([100])));
}

#[test]
fn a_game_of_two_players_is_kept_for_its_review_and_not_counted() {
    let ((saves, _), mut hiding) = (in_memory(), Hiding::new(GameOptions::PRESETS[3].2, 0));
    (0..6).for_each(|digit| hiding.apply(Edit::Type(digit)).unwrap());
    drop(saves.start(Box::new(hiding.puzzle().unwrap()), None).block_on());
    win(&saves, &mut resumed(&saves).unwrap());
    let games = games(&saves);
    assert!(games.len() == 1 && games[0].name.is_finished && helped(&saves).is_empty());
}
