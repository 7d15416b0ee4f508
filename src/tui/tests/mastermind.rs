//! Tests of the Mastermind screens.

use super::player::{Player, command};
use crate::mastermind::{Code, Feedback};
use crate::tui::kit::Gesture;

/// Opens a puzzle of 6x10 whose secret is 022776.
fn puzzle() -> Player {
    let mut player = Player::new();
    player.keys("1\n");
    player
}

#[test]
fn a_game_with_the_coach_ends_in_a_review() {
    let mut player = Player::new();
    player.keys("1").looks_like("mastermind_new").keys("\n").looks_like("mastermind_start");
    player.keys("357694\n128794\ncwttt").looks_like("mastermind_coach");
    player.keys("\n022776\n").looks_like("mastermind_won");
    player.keys("r").looks_like("mastermind_review");
}

#[test]
fn a_guess_that_can_not_be_submitted_says_why() {
    puzzle().keys("12\n").sees("The code needs 4 more pegs.");
    puzzle().keys("1234567").sees("That was the last peg.");
    puzzle().keys("123456\np\n").sees("You tried that in row 1.");
    Player::new().keys("1↓4x6\n7").sees("7 isn't in play: the digits are 0 to 5.");
}

#[test]
fn a_guess_is_copied_and_edited_by_key_or_by_mouse() {
    puzzle().keys("022786\np←←↓\n").sees("Cracked in 2 guesses!");
    puzzle().keys("022p776\n").sees("Cracked in 1 guess!");
    puzzle().keys("022786\nphhhl7\n").sees("Cracked in 2 guesses!");
    let mut player = puzzle();
    for digit in [0, 2, 2, 7, 7, 6] {
        player.mouse(Gesture::Click, 56 + digit % 5 * 4, 2 + digit / 5 * 2);
    }
    player.click("[ Guess ]").sees("Cracked in 1 guess!");
}

#[test]
fn a_double_click_places_two_pegs_but_goes_back_one_screen() {
    let mut player = puzzle();
    player.keys("0").double_click(64, 2).keys("776\nr").sees("Review");
    // Both clicks are on "Esc back".
    player.double_click(65, 0).sees("Cracked in 1 guess!");
}

#[test]
fn losing_or_giving_up_reveals_the_secret() {
    let mut player = puzzle();
    player.keys("g").looks_like("confirm").keys("n").sees_no("022776").keys("gy");
    player.sees("You gave up").sees("The secret was 022776.");
    let mut player = puzzle();
    (0..16).for_each(|guess| _ = player.keys(&format!("{guess:06}\n")));
    player.looks_like("mastermind_lost");
}

#[test]
fn the_limit_can_be_lifted() {
    let mut player = puzzle();
    player.keys("999999\nu").sees("helped");
    (0..30).for_each(|guess| _ = player.keys(&format!("{guess:06}\n")));
    player.sees("Guess 32, with no limit").keys("022776\n").sees("Cracked in 32 guesses!");
}

#[test]
fn the_largest_size_has_a_coach_and_a_review_which_own_up_to_their_estimates() {
    let mut player = Player::new();
    player.keys("1↓8x10\n").keys("99999999\ncttt").looks_like("mastermind_largest");
    player.keys("\ngyr").looks_like("mastermind_largest_review");
    Player::new().keys("3↓8x10\n").sees("100,000,000 secrets fit.");
}

#[test]
fn a_game_resumes_only_for_a_command_that_it_fits() {
    let mut player = puzzle();
    player.keys("357694\n");
    for (start, resumes) in [
        ("size=6x10&seed=1", false),
        ("size=4x6&seed=1", false),
        ("size=6x10", true),
        ("size=6x10&seed=144", true),
    ] {
        player = player.restarted(command(&format!("mastermind?{start}")));
        player.sees(if resumes { "Resumed" } else { "Guess 1 of" });
    }
}

/// Answers the computer's latest guess at 4x6 as `secret` would.
fn answer(player: &mut Player, secret: &str) {
    let size = "4x6".parse().unwrap();
    let screen = player.screen();
    let (_, row) = screen.split_once('›').unwrap();
    let guess: String = row.split_whitespace().skip(1).take(4).collect();
    let [guess, secret] = [&guess, secret].map(|code| Code::parse(code, size).unwrap());
    let feedback = Feedback::score(guess, secret);
    player.keys(&format!("{}{}\n", feedback.exact(), feedback.partial()));
}

#[test]
fn the_computer_breaks_a_code() {
    let mut player = Player::new();
    player.keys("3↓4x6").looks_like("codebreak_new").keys("\n");
    answer(&mut player, "5412");
    player.looks_like("codebreak");
    while !player.screen().contains("Got it") {
        answer(player.sees_no("No secret"), "5412");
    }
    player.looks_like("codebreak_done");
}

#[test]
fn a_contradiction_points_at_a_row_that_can_be_corrected() {
    let mut player = Player::new();
    player.keys("3↓4x6\n31\n").sees("3 exact").keys("00\n00\n");
    player.looks_like("codebreak_contradiction");
    player.keys("30\n").sees("2 secrets fit.");
}

#[test]
fn a_preset_sets_the_form_and_any_change_makes_it_custom() {
    let mut player = Player::new();
    player.keys("1").sees("Expert").keys("→→").sees("Bulls and Cows").sees("4x10").sees("none");
    player.keys("↓↓↓↓→").sees("Custom").keys("←").sees("Bulls and Cows").keys("→↑↑↑5x4\n");
    player.sees("5 pegs need at least as many digits").keys("⌫9\n").sees("no repeats · hard mode");
    player
        .keys("⎋1")
        .sees("Custom")
        .sees("5x9")
        .keys("\ngy")
        .sees("--size 5x9 --no-repeats --hard");
}

#[test]
fn a_guess_against_the_rules_says_why_and_is_not_charged() {
    let mut player = Player::new();
    player.keys("1→→↓↓↓↓→\n1231\n").sees("1 is there more than once").keys("⌫4\n5678\n");
    player.sees("row 1 would have got").keys("←").sees("Guess 2 of 14");
}

#[test]
fn the_form_forbids_a_leading_zero() {
    let mut player = Player::new();
    player
        .keys("1→→↓↓↓→\n")
        .sees("no leading zero")
        .keys("0123\n")
        .sees("No code may start with 0.");
}

#[test]
fn colours_are_typed_by_their_letters_and_commands_by_digits() {
    let mut player = Player::new();
    player.keys("1→\nrGbw").sees("White isn't in play: the colours are RGBYPO.").keys("g\n25");
    player.keys("⎋2y5").looks_like("mastermind_colours").keys("\t").sees("A   B   C   B");
    player.keys("7y").sees("The secret was ").keys("n").sees("letters");
}

#[test]
fn digits_from_one_are_typed_as_shown_and_hide_the_same_secret() {
    let mut player = puzzle();
    player.keys("\t\t").sees("Tab 1, 2, 3").keys("\t").sees("1-9,0 type");
    player.keys("000000\nc").sees("531,441 secrets left.");
    let mut player = player.restarted(command("mastermind?seed=144"));
    player.sees("0   0   0").keys("133887\n").sees("The secret was 133887.");
    player.sees("parlour mastermind --size 6x10 --seed 144");
}

#[test]
fn a_form_offers_digits_from_one() {
    let mut player = Player::new();
    player.keys("1→↓↓↓↓↓→→").sees("digits from 1").keys("\n").sees("1-6 type");
    player.keys("0").sees("0 isn't in play: the digits are 1 to 6.");
    player.keys("?").sees("4 digits from 1 to 6");
}

#[test]
fn notes_are_made_by_key_or_by_mouse_and_come_back() {
    let mut player = puzzle();
    player.keys("357694\nx3x5x9x9").mouse(Gesture::RightClick, 72, 2).keys("02 ");
    player.mouse(Gesture::RightClick, 18, 4).looks_like("mastermind_notes");
    let mut player = player.restarted(None);
    player.keys("1").sees("-3- -5-  7").click("6?").keys("02↓↓↓↓↓↓↓↓↓").sees_no("6?").sees("2?");
}

#[test]
fn a_code_is_set_for_a_friend_and_the_game_is_not_counted() {
    let mut player = Player::new();
    player.keys("c\n98765").looks_like("mastermind_hiding");
    player.keys("4\n").sees("A friend's code: Expert").sees_no("9   8   7").keys("987654\n");
    player
        .sees("Cracked in 1 guess!")
        .keys("⎋8")
        .sees("Nothing here yet")
        .keys("⎋9\n")
        .sees("1 guess: skill");
}

#[test]
fn the_computer_breaks_a_code_in_colours_or_without_repeats() {
    Player::new().keys("3→\n").sees("4 colours from RGBYPO").keys("40\n").sees("code is RGBY");
    Player::new().keys("3→→\n").sees("5,040 secrets fit").keys("00\n").sees("360 secrets fit");
}
