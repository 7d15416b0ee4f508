//! Tests of the screens of the riddle, the solitaire, and the two in which a puzzle is entered.

use super::player::{Player, command};
use crate::tui::kit::{Depth, Gesture};

/// Opens the game of a `link`.
fn at(link: &str) -> Player {
    Player::at(command(link), Depth::Indexed)
}

#[test]
fn the_coach_gives_a_hint_in_steps_and_lists_its_reasons() {
    let mut player = at("mastermind?size=4x6&pegs=digits&seed=7");
    player.keys("0011\n2334\ncet").sees("Look at row").keys("t").looks_like("mastermind_reason");
    player.keys("s").looks_like("mastermind_known").keys("⎋t").sees("Hint: ");
}

#[test]
fn a_review_leads_to_practice() {
    let mut player = at("mastermind?size=6x10&seed=144");
    player.keys("113344\n115599\n022776\nr↓").sees("Known, and ignored");
    player.keys("a").sees("Practice").sees("Guess 2");
}

#[test]
fn advise_me_solves_the_well_known_riddle() {
    let mut player = at("advise-code?size=3x10&pegs=digits");
    player.keys("682\n10614\n01206\n02738\n00780\n0").looks_like("advise_code_scoring");
    player.keys("2").sees("No secret fits.").keys("x\n\n01et").looks_like("advise_code");
    player.keys("tt").sees("Hint: it is 042.");
}

#[test]
fn a_riddle_is_noted_checked_hinted_and_solved() {
    let mut player = Player::new();
    player.keys("r").looks_like("riddle_new");
    let mut player = at("riddle?seed=7");
    player.keys("tt").looks_like("riddle_hint").keys("t999\n").sees("It isn't");
    player.keys("c").sees("wrong.").keys("gy").looks_like("riddle_given_up");
    at("riddle?size=8x10&level=hard&seed=1").keys("tt").looks_like("riddle_largest");
}

#[test]
fn a_solitaire_is_marked_by_key_and_by_mouse() {
    let mut player = at("solitaire?size=10x10&level=hard&seed=7");
    player.keys("ttttttm→↓stt").looks_like("solitaire");
    at("solitaire?size=15x15&level=easy&seed=1").keys("tt").looks_like("solitaire_largest");
    let mut player = at("type-in?size=4x3&ships=2,1");
    player.keys("2011101").looks_like("solitaire_typing").keys("\n").sees("typed in");
    let screen = player.keys("s→s").screen();
    let (y, line) = screen.lines().enumerate().find(|(_, it)| it.trim().starts_with("3 ")).unwrap();
    let x = line.chars().collect::<Vec<_>>().iter().rposition(|&it| it == '·').unwrap();
    player.mouse(Gesture::Click, x, y).sees("Solved in").looks_like("solitaire_solved");
}
