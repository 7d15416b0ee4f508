//! Tests of the home screen, the statistics, and what surrounds every screen.

use std::fs;

use ratatui::style::{Color, Modifier};

use super::player::Player;
use crate::app::testing::HOST;
use crate::mastermind::{Code, Size};
use crate::tui::kit::Depth;

/// Keys that pass through each game with as much colour showing as it has.
const TOUR: &str = "1\n357694\ncwt⎋4↓←\n\nm⎋5\na\n\n⎋7 ⎋9⎋a";

#[test]
fn home_lists_every_way_to_play_and_explains_itself() {
    Player::new().looks_like("home").keys("?").looks_like("rules").keys("⎋").sees_no("three games");
}

#[test]
fn arrows_letters_digits_and_the_mouse_all_open_an_entry() {
    for keys in ["↓↓↓↓↓↓↓\n", "jjjjjjjjk\n", "4"] {
        Player::new().keys(keys).sees("New raid");
    }
    Player::new().click("Raid").sees("New raid").click("Esc back").sees_no("New raid");
}

#[test]
fn q_quits_from_any_screen_and_esc_only_goes_back() {
    assert!(!Player::new().keys("1\nq").app.is_running());
    assert!(Player::new().keys("1\n⎋⎋⎋").sees("Daily puzzle").app.is_running());
}

#[test]
fn a_small_window_says_what_it_needs_and_ignores_moves() {
    let mut player = Player::new();
    player.keys("1\n123456").resize(40, 10).looks_like("too_small").keys("\n");
    player.resize(120, 40).sees("Guess 1 of 16");
}

#[test]
fn an_idle_screen_asks_for_no_frames() {
    let until_midnight = (HOST.rest_of_day)();
    assert_eq!(Player::new().app.wake_after(), Some(until_midnight));
    for keys in ["1\nct", "3\n", "4\nm", "5\na\n\n", "6\n", "7 ", "8", "9", "a"] {
        assert_eq!(Player::new().keys(keys).app.wake_after(), None, "{keys:?}");
    }
}

#[test]
fn no_screen_uses_more_colours_than_the_terminal_has() {
    let is_allowed = |depth, colour| match colour {
        Color::Reset => true,
        Color::Rgb(..) => false,
        Color::Indexed(_) => depth == Depth::Indexed,
        _ => depth == Depth::Basic,
    };
    for depth in [Depth::Mono, Depth::Basic, Depth::Indexed] {
        let mut player = Player::at(None, depth);
        for key in TOUR.chars() {
            let cells = &player.keys(&key.to_string()).window.content;
            let mut colours = cells.iter().flat_map(|cell| [cell.fg, cell.bg]);
            assert_eq!(colours.find(|&colour| !is_allowed(depth, colour)), None, "{depth:?}");
        }
    }
}

#[test]
fn among_16_colours_no_coloured_text_is_bold() {
    let mut player = Player::at(None, Depth::Basic);
    let mut cells = player.keys("1\n357694\n").window.content.iter();
    assert!(cells.all(|cell| cell.fg == Color::Reset || !cell.modifier.contains(Modifier::BOLD)));
}

#[test]
fn statistics_keep_helped_games_apart() {
    let mut player = Player::new();
    player.keys("8").looks_like("statistics_empty").keys("⎋1");
    // Each game has a seed of its own, as a secret that is seen again is help.
    for (seed, keys) in (1..).zip(["*", "111111\n*", "gy", "222222\n*", "c*"]) {
        let secret = format!("{}\n", Code::from_seed(seed, Size::BRIEF));
        player.keys(&format!("↑{seed}\n{}n", keys.replace('*', &secret)));
    }
    player.keys("⎋⎋4\ngy⎋8");
    player.looks_like("statistics").keys("↓").sees("0%");
}

#[test]
fn a_damaged_file_is_reported_and_kept() {
    let player = Player::new();
    let path = player.folder().join("duel-1.json");
    fs::write(&path, "{\"version\": 1").unwrap();
    let mut player = player.restarted(None);
    player.sees("duel-1.json is damaged").keys("5\na\n\n").sees("Your fleet");
    assert_eq!(fs::read_to_string(path).unwrap(), "{\"version\": 1");
}

#[test]
fn a_field_is_edited_at_its_caret() {
    Player::new().keys("1↑1245←←3⌫9").sees(" 129_45").keys("\ngy").sees("--seed 12945");
}
