//! Tests of the daily puzzle and its archive. Today is the last day of January 2027.

use super::player::{Player, command};
use crate::mastermind::{Code, Size};

/// The keys that win the puzzle of one day in January.
fn winning(day: u32) -> String {
    format!("{}\n", Code::from_seed(20_270_100 + day, Size::BRIEF))
}

#[test]
fn the_daily_puzzle_takes_its_seed_from_the_date_and_reopens_on_its_result() {
    let mut player = Player::new();
    player.keys("2").sees("Daily Expert 2027-01-31").keys("123456\n").keys(&winning(31));
    let result = player.sees("The secret was 201231.").looks_like("daily_won").screen();
    player.keys("⎋").sees("played").keys("2").sees(&result).keys("s").sees("Copied");
    let grid = player.app.take_copy().unwrap();
    assert!(grid.starts_with("Parlour daily 2027-01-31: 2/16\n") && !grid.contains("123456"));
}

#[test]
fn yesterdays_daily_puzzle_waits_among_the_games() {
    let start = command("daily?date=2027-01-30");
    let mut player = Player::new().restarted(start);
    player
        .keys("123456\n⎋2")
        .sees("2027-01-31")
        .keys("⎋9\n")
        .sees("Daily Expert 2027-01-30")
        .sees("›  2 [_]");
}

#[test]
fn the_archive_offers_past_days_and_they_make_no_streak() {
    let mut player = Player::new();
    player.keys("a→↓+").sees("2027-01-31, today").keys("←\n").keys(&winning(30));
    player.sees("Streak 0 ·").keys("⎋←\ngy⎋←\n123456\n⎋→→→\n").keys(&winning(31));
    player.sees("Streak 1 ·").keys("a←").looks_like("archive");
    player.keys("-").sees("December 2026").click(" 9 ").click("[ 9").sees("Expert 2026-12-09");
}

#[test]
fn a_size_does_not_resume_the_daily_and_its_seed_spoils_it() {
    let mut player = Player::new();
    player.keys("2123456\n");
    player.restarted(command("mastermind?size=6x10")).sees("Mastermind: Expert").sees_no("Resumed");
    let mut player = Player::new().restarted(command("mastermind?seed=20270131"));
    player.keys("gy⎋2").sees("counts as helped").keys(&winning(31)).sees("Streak 0 ·");
}

#[test]
fn a_daily_of_format_1_gives_its_result_alone() {
    let mut player = Player::new().with_fixtures().restarted(command("daily?date=2026-12-24"));
    player.sees("Won in 10 guesses. Only that result is kept.");
}

#[test]
fn the_boxed_game_and_bulls_and_cows_have_their_own_dailies() {
    let mut player = Player::new();
    player.keys("←←\n").sees("Daily Classic 2027-01-31").keys("gy").sees("The secret was 1101.");
    player
        .sees("--size 4x6 --daily 2027-01-31")
        .keys("⎋")
        .sees("played")
        .keys("→")
        .sees_no("played");
    player.click("Bulls and Cows").keys("1234\ngy").sees("You gave up").sees_no("helped");
    player.keys("a").sees("Lost after 1 guess").keys("\t").sees("Not played yet");
    player.restarted(None).sees("[Bulls and Cows]");
}
