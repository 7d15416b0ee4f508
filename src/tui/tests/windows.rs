//! Tests of windows larger than the smallest, which the screens grow to use.

use super::player::Player;
use crate::play::presets::WORLDS;
use crate::tui::kit::{Depth, Gesture};

/// Opens the home screen without colour, where a snapshot shows every shape, in a window of 120x40.
fn large() -> Player {
    let mut player = Player::at(None, Depth::Mono);
    player.resize(120, 40);
    player
}

#[test]
fn boards_grow_with_the_window() {
    large().keys("5\n\n↓\nr↓\n→\n→\n\nA1\nm").looks_like("large_duel");
    let mut player = Player::new();
    player.resize(120, 40).keys("1\n357694\n12").looks_like("large_puzzle");
}

#[test]
fn a_click_finds_a_large_tile_and_a_large_peg() {
    let mut player = large();
    player.keys("6\nC7x←").click("X").sees("0 marks · the cursor is at C7");
    let mut player = large();
    player.keys("1\n357694\n");
    player.click("○ ○").keys("\n").sees("You tried that in row 1.");
}

#[test]
fn every_screen_keeps_its_status_and_its_last_row_at_every_size() {
    for (keys, texts) in [
        ("4↓12x12\nm", ["12", "Best target", "Fleet"]),
        ("5↓↓12x12\na\n\n", ["12", "You: ", "Computer: "]),
        ("1↓8x10\n", ["the secret", "Guess 1 of", "Coach"]),
        ("3\n", ["[_]", "The secret has", "Answer"]),
    ] {
        let mut player = Player::new();
        player.keys(keys);
        for (width, height) in (80..240).step_by(23).flat_map(|x| (24..70).map(move |y| (x, y))) {
            player.resize(width, height).mouse(Gesture::WheelUp, 0, 1);
            texts.iter().for_each(|text| _ = player.sees(text));
        }
    }
}

#[test]
fn every_robots_preset_opens_whole_and_well_under_way() {
    for (place, (world, _)) in WORLDS.iter().enumerate() {
        let mut player = Player::new();
        let opened = player.keys(&format!("7p{}\n ", "→".repeat(place))).screen();
        assert_eq!(player.keys("f").screen(), opened, "{}", world.name);
        let turn = opened.split("Turn ").nth(1).unwrap().split(' ').next().unwrap();
        assert!(
            turn.replace(',', "").parse::<u64>().unwrap() >= world.turn.max(100),
            "{}",
            world.name
        );
    }
}
