//! Tests of the Battleships screens.

use super::player::Player;
use crate::app::{read_file, request_for};
use crate::files::load_board;
use crate::tui::kit::{Depth, Gesture};

/// A board with a ship on A1 and B1, and one on E4.
const BOARD: &str = "5,4\nA1 W 2 Tern\nE4 N 1 Otter\n";

/// Opens a raid as from two files.
fn raid_from_files(board: &str, missiles: &str) -> Player {
    let files = [board, missiles].map(|text| read_file("file", text, None).unwrap());
    Player::at(request_for(files.into()).ok(), Depth::Mono)
}

/// Fires at the advisor's target until the game is over.
fn follow_advice(player: &mut Player) {
    while player.screen().contains("t best target") {
        player.keys("t\n").sees_no("shot already");
    }
}

#[test]
fn a_raid_shows_its_footprint_its_odds_and_a_review() {
    let mut player = Player::new();
    player.keys("4").looks_like("raid_new").keys("\n\n→→").looks_like("raid");
    player.keys("\nm").looks_like("raid_heat_map").keys("gy").looks_like("raid_given_up");
    player.keys("r↓").looks_like("battleships_review");
}

#[test]
fn the_coach_gives_the_chance_of_a_win_and_the_review_the_shot_that_lost_it() {
    let board = include_str!("../../../samples/battleships/board.txt");
    let mut player = raid_from_files(board, "splash\nv-line\nsingle\nh-line\n");
    player.sees_no("Chance").keys("t").sees("Chance of a win: 72%.");
    player.keys("m").looks_like("raid_chance").keys("A1\nA1\n").sees("Chance of a win: 1%.");
    player.keys("E4\n").sees("no longer possible").keys("A3\nr").looks_like("raid_review_lost");
}

#[test]
fn a_double_click_spends_one_missile() {
    let mut player = raid_from_files(BOARD, "single\nsplash\n");
    player.double_click(16, 6).sees("E4 sank Otter!").sees_no("Out of missiles");
    player.mouse(Gesture::Click, 16, 6).sees("Out of missiles");
}

#[test]
fn a_raid_is_won_with_the_mouse() {
    let mut player = raid_from_files(BOARD, "single\nh-line\n");
    player.mouse(Gesture::Click, 16, 6).sees("E4 sank Otter!");
    player.mouse(Gesture::Hover, 10, 3).sees("(·)(·)[·](·)(·)").mouse(Gesture::Click, 10, 3);
    player.sees("Fleet sunk with 2 missiles!");
}

#[test]
fn survivors_from_a_file_stay_hidden_until_asked_for() {
    let mut player = raid_from_files(BOARD, "single\n");
    player.keys("\n").looks_like("raid_lost").keys("a").sees("1 left").keys("\n");
    player.sees_no("■══■").keys("v").sees("◄■══■►");
}

#[test]
fn a_shot_that_shows_nothing_new_costs_no_missile() {
    raid_from_files(BOARD, "single\nsingle\n").keys("\n\n").sees("shot already").sees("1 left");
}

#[test]
fn a_ships_name_stays_text() {
    let mut player = raid_from_files("1,1\nA1 N 1 Red\u{1b}[31m 船\n", "single\n");
    player.keys("\n").sees("[31m 船").sees_no("\u{1b}");
}

#[test]
fn a_fleet_that_can_not_fit_is_refused_in_the_form() {
    Player::new().keys("4↓3x3\n").sees("New raid").sees("3x3 board");
}

#[test]
fn a_fleet_is_placed_by_hand_and_saved_as_a_board_file() {
    let mut player = Player::new();
    player.keys("5").looks_like("duel_new").keys("\n\nr").sees("not cross").keys("\n").sees("1 of");
    player.keys("↓\n→").looks_like("duel_placing").keys("\n→\n→\nu→\ns").looks_like("save_as");
    player.keys("\n").sees("Saved").keys("s\n").sees("That file exists.");
    let board = load_board(&player.folder().join("fleet.txt")).unwrap();
    let heads: Vec<String> = board.ships().iter().map(|ship| ship.head().to_string()).collect();
    assert_eq!(heads, ["A1", "A2", "B2", "C2", "E2"]);
}

#[test]
fn the_largest_duel_fits_and_resumes() {
    let mut player = Player::new();
    let screen = player.keys("5↓↓→\na\n\n→\n→\n←←").looks_like("duel_largest").screen();
    player.restarted(None).keys("5→←").sees(&screen);
}

#[test]
fn a_duel_is_played_to_its_end_at_each_level() {
    for (level, keys) in [("easy", "←"), ("medium", ""), ("skilled", "→"), ("hard", "→→")] {
        let mut player = Player::new();
        follow_advice(player.keys(&format!("5↓{keys}↓6x6↓4,3,2↓↓↓↓→\na\n")).sees(level));
        assert!(["You win", "The computer wins"].iter().any(|end| player.screen().contains(end)));
        player.keys("⎋8").sees(&format!("Duel 6x6 {level}"));
    }
}

#[test]
fn a_duel_reveals_the_survivors() {
    Player::new().keys("5\na\n\ngy").looks_like("duel_given_up");
}

#[test]
fn the_advisor_follows_the_marks_of_a_game_on_the_table() {
    let mut player = Player::new();
    player.keys("6").looks_like("advisor_new").keys("↑→\n").sees("30,093,975,536");
    player.keys("o→x→x").looks_like("advisor").keys("→s").looks_like("advisor_sunk");
    player.keys("3\n").sees("Sunk: 3").keys("u").sees("Sunk: none");
    player.keys("5").looks_like("advisor_contradiction").keys("uuuu").sees("30,093,975,536");
}

#[test]
fn the_advisor_expects_a_person_and_names_the_habit_that_it_suspects() {
    let mut player = Player::new();
    player.keys("6\n").sees("By a model of how people place ships");
    player.keys("A1xB1s\nJ4xJ5xJ63").looks_like("advisor_person").sees("suspects ships near");
}

#[test]
fn a_capital_starts_a_coordinate_on_every_board() {
    Player::new().keys("4\nB4\n").sees("B4 ").keys("J10\n").sees("J10 ").keys("G1\n").sees("G1 ");
    Player::new()
        .keys("5\nC7\n")
        .sees(" 7  ·  · [■](■)(■)(■)═■►")
        .keys("a\nH10\n")
        .sees("You: H10");
    let mut player = Player::new();
    player.keys("6\nB4").sees("0 marks · the cursor is at B4").keys("xB52").sees("Sunk: 2");
    player.keys("C10o").sees("3 marks · the cursor is at C10").keys("l").sees("at D10");
}

#[test]
fn a_coordinate_off_the_board_is_named_and_nothing_is_done_there() {
    let mut player = Player::new();
    player.keys("4\nB11").sees("B11").keys("\n").sees("22 left").keys("M").sees("no column M");
    player.keys("5\n").sees("22 left").sees_no("helped").keys("\n").sees("21 left");
    Player::new().keys("6\nK4xB12oB0x").sees("\"B0\" is off").keys("l").sees("0 marks");
    assert!(!Player::new().keys("6\nQ").app.is_running());
}

#[test]
fn the_duel_form_remembers_its_missiles() {
    Player::new().keys("5↑↑→\n").sees("Place your fleet").keys("⎋5").sees("mixed");
}

#[test]
fn every_preset_is_played_to_its_end_reviewed_and_counted_apart() {
    let presets = [("←", "mixed"), ("→", "named hits"), ("→→", "salvo"), ("→→→", "no touching")];
    for (keys, rule) in presets {
        let mut player = Player::new();
        player.keys(&format!("5{keys}↓→→↓6x6↓3,2,2\na\n"));
        follow_advice(&mut player);
        player.sees(" win").keys("r").sees("mean skill").keys("⎋⎋8").sees("Duel 6x6 hard");
        player.sees(if rule == "mixed" { "splash" } else { rule });
    }
}

#[test]
fn each_house_rule_shows_on_the_board() {
    let mut player = Player::new();
    player.keys("5→→\na\nA1\nB2\nC3\nD4\nE5\nF6\nG7\nt").looks_like("duel_salvo");
    player.keys("gyr").looks_like("salvo_review");
    for (keys, name) in [("→", "duel_named_hits"), ("→→→", "duel_sea_battle")] {
        let mut player = Player::new();
        player.keys(&format!("5{keys}\na\n{}", "t\n".repeat(14))).looks_like(name);
    }
}

#[test]
fn rules_that_clash_and_a_fleet_that_must_touch_are_refused_in_the_form() {
    Player::new().keys("5→→↑↑→\n").sees("New duel").sees("A salvo is of singles");
    Player::new().keys("4←↓6x6\n").sees("New raid").sees("without touching");
}

#[test]
fn two_friends_pass_the_screen_behind_a_curtain() {
    let mut player = Player::new();
    player.keys("5↓←←↓3x3↓2\n").sees("Player 1's fleet").keys("\n\n").sees("Player 2's fleet");
    player
        .sees_no("■")
        .keys("A3\n\n")
        .sees("Player 1's turn")
        .keys("1A3\n")
        .looks_like("duel_passing");
    player.keys("\n\n\n1").looks_like("duel_curtain").click("I am player 2").keys("C3\n\n");
    let mut player = player.restarted(None);
    player.keys("5").sees_no("■").keys("1B3\n").sees("Player 1 wins in 2 shots!");
    player.keys("\tr").sees("Move 1 of 1 · mean skill").keys("⎋⎋8").sees("Nothing here yet");
}

#[test]
fn a_saved_fleet_is_a_setting_and_can_be_opened_while_placing() {
    let mut player = Player::new();
    std::fs::write(player.folder().join("mine.txt"), BOARD).unwrap();
    player.keys("5↑none.txt\n").sees("none.txt: ").keys("⎋5↑mine.txt\n").sees("2 of 2 placed");
    player.keys("uuo\n").sees("2 of 2 placed").keys("n").sees("mine.txt").sees("5x4");
    player.keys("→\n").sees("That board is 5x4").keys("⎋n\n\n").sees("Tern");
}

#[test]
fn the_advisor_takes_names_volleys_and_sinkings_of_untold_length() {
    let mut player = Player::new();
    player.keys("6→↑→\nD4x3b\nE4x").sees("‹  3b").keys("\n").looks_like("advisor_named_hits");
    Player::new().keys("6↑→\nA1xB1s←\n").sees("Sunk: 1 of unknown length").sees("Layouts that fit");
    Player::new().keys("6←\nA1xB1s").sees("Sunk: 2").sees(" ~ ");
    let mut player = Player::new();
    player
        .keys("6→→↑→\ntotx")
        .looks_like("advisor_salvo")
        .keys("-toto")
        .sees("0 of 4 shots marked");
}

#[test]
fn silent_sinkings_are_neither_told_in_a_raid_nor_asked_for_by_the_advisor() {
    let mut player = Player::new();
    player.keys(&format!("4↓↓↓↓↓→\n{}", "t\n".repeat(8))).looks_like("raid_silent_sinkings");
    Player::new().keys("6↓↓↓↓↓→\nA1xB1x").sees("Tiles hit: 2 of 17").sees_no("s sunk");
}

#[test]
fn the_rules_of_every_game_fit_their_box() {
    for entry in ["1", "3", "4", "5", "6"] {
        for presets in 0..5 {
            let mut player = Player::new();
            player.keys(&format!("{entry}?⎋{}\n?", "→".repeat(presets))).sees("Enter close");
            if entry == "5" {
                player.keys("⎋a\n?").sees("The review is free.");
            }
        }
    }
}

#[test]
fn ships_that_touch_keep_their_own_outlines() {
    let board = "5,4\nA1 W 2 Tern\nC1 W 2 Vole\nE1 N 1 Dot\nA2 N 3 Otter\nB2 N 2 Pip\n";
    let mut player = raid_from_files(board, "single\n");
    player.keys("E4\nv").sees("◄■══■►◄■══■►◄■►").sees("╭■╮╭■╮").sees("│■│╰■╯");
}

#[test]
fn the_heat_map_has_no_sign_of_arithmetic() {
    let mut player = raid_from_files(BOARD, "splash\nsingle\n");
    let screen = player.keys("m").looks_like("raid_heat_map_splash").screen();
    assert!(!screen.contains(['+', '>', '*']), "{screen}");
}
