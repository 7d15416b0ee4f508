//! The full-screen app as a player meets it: the real binary on a pseudo-terminal.

#![cfg(unix)]

mod common;

use std::fs;

use common::parlour;
use common::terminal::{Terminal, at_home};
use tempfile::{TempDir, tempdir};

/// What the terminal sends for Esc.
const ESC: &str = "\x1b";

/// Starts `parlour` with arguments that are separated by spaces, and waits for its first frame.
fn app(home: &TempDir, arguments: &str) -> Terminal {
    Terminal::app(home.path(), arguments, 80, 24)
}

/// What the terminal sends for a click, with places counted from 0.
fn click(x: usize, y: usize) -> String {
    format!("\x1b[<0;{0};{1}M\x1b[<0;{0};{1}m", x + 1, y + 1)
}

/// The results in the statistics file.
fn results(home: &TempDir) -> Vec<serde_json::Value> {
    let text = fs::read_to_string(home.path().join("statistics-1.json")).unwrap();
    serde_json::from_str::<serde_json::Value>(&text).unwrap()["results"].as_array().unwrap().clone()
}

#[test]
fn mastermind_is_won_reviewed_and_counted() {
    let home = tempdir().unwrap();
    let mut game = app(&home, "mastermind --seed 144");
    game.keys("357694\r128794\rc").sees("2,315 secrets left.");
    game.keys("t").sees("Look at row 2.").keys("tt").sees("Hint: 021135");
    game.keys("\r022776\r").sees("Cracked in 4 guesses!").sees("--seed 144");
    game.keys("r").sees("4 guesses: skill").keys(ESC).sees("Cracked").keys(ESC).sees("Statistics");
    game.keys("8").sees("100%");
    assert!(game.keys("q").ends().success() && game.is_restored());
}

#[test]
fn symbols_choose_the_pegs_of_a_new_a_resumed_and_a_daily_game() {
    let home = tempdir().unwrap();
    let start = |flags| app(&home, &format!("mastermind --size 4x6 {flags}"));
    start("--symbols 123456").sees("1-6 type").keys("1126\r").sees("Guess 2").keys("q").ends();
    start("--symbols rgbyop").sees("Resumed").sees("R   R   G   O").keys("q").ends();
    start("--daily --symbols ABCDEF").sees("A-F type").keys("q").ends();
    start("--seed 1").sees("A-F type");
}

#[test]
fn the_computer_breaks_a_code_of_one_peg() {
    let home = tempdir().unwrap();
    let mut game = app(&home, "");
    game.keys("3\t1x3\r").sees("3 secrets fit").keys("0\r").sees("2 secrets fit").keys("0\r");
    game.sees("Only one secret fits").keys("1\r").sees("code is 2.");
}

#[test]
fn a_raid_on_two_files_is_won_by_keys_and_mouse() {
    let home = tempdir().unwrap();
    let [board, missiles] = ["board", "missiles"].map(|name| home.path().join(name));
    fs::write(&board, "5,4\nA1 W 2 Tern\nE4 N 1 Otter\n").unwrap();
    fs::write(&missiles, "h-line\nsingle\n").unwrap();
    let mut game = app(&home, &format!("battleships {} {}", board.display(), missiles.display()));
    game.keys("\x1b[A\r").sees("C1 sank Tern!").keys(&click(16, 6)).sees("Fleet sunk");
    game.keys("r").sees("Move 1 of 2 · mean skill");
}

#[test]
fn a_duel_is_played_to_its_end() {
    let home = tempdir().unwrap();
    let mut game = app(&home, "");
    game.keys("5\tll\t3x3\t3,2\r").sees("0 of 2 placed").keys("\rj\r\r").sees("Enemy waters");
    game.keys(&"\rl\rl\rj".repeat(3)).sees("r review").keys("q").ends();
    assert_eq!(results(&home)[0]["variant"], "3x3 hard");
}

#[test]
fn a_game_on_the_table_is_marked_to_its_end() {
    let home = tempdir().unwrap();
    let mut game = app(&home, "");
    game.keys("6\t4x4\t2\r").sees("fit: 24").keys("x").sees("fit: 4").keys("l2");
    game.sees("The whole fleet is sunk!");
}

#[test]
fn robots_run_by_themselves_and_jump_to_any_turn() {
    let home = tempdir().unwrap();
    let mut view = app(&home, "robots --rows 31 --columns 26 --floor checkerboard --seed 11381");
    view.sees("Turn 1").sees("Repeats every 6,954,168 turns");
    view.resize(100, 24).sees("Repeats every 6,954,168 turns, from turn 138,414");
    view.keys("g1e18\r").sees("Turn 1,000,000,000,000,000,000 · paused");
}

#[test]
fn keys_are_answered_during_endless_work() {
    let home = tempdir().unwrap();
    let mut view = app(&home, "robots --rule RL --rows 500 --columns 500");
    view.sees("turns a second").keys("g1e18\r").sees("Going to turn").keys("?").sees("wraps round");
    assert!(view.keys("q").ends().success());
}

#[test]
fn a_game_resumes_after_kill_9() {
    let home = tempdir().unwrap();
    app(&home, "mastermind --seed 144").keys("357694\r").sees("Guess 2").signal("KILL").ends();
    app(&home, "mastermind").sees("Resumed").keys("022776\r").sees("Cracked in 2 guesses!");
}

#[test]
fn it_follows_a_resize() {
    let home = tempdir().unwrap();
    let mut game = app(&home, "battleships --seed 1");
    game.sees("22 left").resize(50, 12).sees("Needs 80x24, but this window is 50x12.");
    game.resize(120, 40).sees("Enter fire").keys("\r").sees("21 left");
    assert!(game.screen().contents().lines().nth(38).unwrap().contains("Enter fire"));
}

#[test]
fn a_full_disk_loses_nothing_and_play_goes_on() {
    let home = tempdir().unwrap();
    app(&home, "mastermind --seed 144").keys("357694\rq").ends();
    let saved = fs::read(home.path().join("mastermind-1.json")).unwrap();
    let mut game = Terminal::start(
        at_home(home.path(), &["bash", "-c", "ulimit -f 0; exec \"$PARLOUR\" mastermind"]),
        80,
        24,
    );
    game.sees("Guess").keys("022776\r").sees("Cracked").sees("Not saved").keys("q").ends();
    assert_eq!(fs::read(home.path().join("mastermind-1.json")).unwrap(), saved);
}

#[test]
fn two_copies_at_once_lose_no_result_and_share_no_game() {
    let home = tempdir().unwrap();
    let mut copies = [144, 7].map(|seed| app(&home, &format!("mastermind --seed {seed}")));
    app(&home, "mastermind --seed 144").sees("That game is open in another copy").keys("q").ends();
    copies.iter_mut().for_each(|copy| _ = copy.keys("357694\rgyq"));
    assert!(copies.iter_mut().all(|copy| copy.ends().success()));
    assert_eq!(results(&home).len(), 2);
    assert!(results(&home).iter().all(|result| result["helped"] == false));
}

#[test]
fn a_past_daily_is_played_once_and_its_grid_is_printed_on_quitting() {
    let home = tempdir().unwrap();
    let arguments = "mastermind --daily 2024-02-29";
    app(&home, arguments).keys("123456\rgy").sees("You gave up").keys("q").ends();
    let mut again = app(&home, arguments);
    again.sees("You gave up").keys("sq").sees("Parlour daily 2024-02-29: X/16").ends();
    assert_eq!(results(&home).len(), 1);
    app(&home, "mastermind play --daily").sees("Daily Expert 2").sees("Guess 1 of 16");
}

#[test]
fn a_daily_that_is_to_come_or_is_no_date_is_refused() {
    for (arguments, cause) in [
        ("9999-01-01", "isn't out yet"),
        ("2026-02-30", "as in 2026-01-31"),
        ("31/01/2026", "as in 2026-01-31"),
        ("--seed 1", "cannot be used with"),
        ("--size 5x8", "one for --size 6x10, for --size 4x6, and for --size 4x10 --no-repeats"),
        ("--hard", "no daily puzzle for --size 6x10 --hard"),
        ("--size 5x4 --no-repeats", "clash"),
    ] {
        let run = parlour(&format!("mastermind --daily {arguments}"));
        assert!(run.status == Some(2) && run.stderr.contains(cause), "{run:?}");
    }
}

#[test]
fn the_flags_open_a_game_under_their_rules() {
    let home = tempdir().unwrap();
    let mut game = app(&home, "mastermind --size 4x10 --no-repeats --daily 2024-02-29");
    game.keys("gy").sees("Daily Bulls and Cows 2024-02-29");
    app(&home, "mastermind --hard --seed 144")
        .keys("357694\r357699\r")
        .sees("row 1 would have got");
    app(&home, "mastermind --no-repeats").sees("Guess 1 of 16 · no repeats");
    app(&home, "battleships --no-touching --named-hits").sees("no touching · named hits");
}

#[test]
fn a_board_whose_ships_touch_is_refused_where_they_may_not() {
    let home = tempdir().unwrap();
    let [board, missiles] = ["board", "missiles"].map(|name| home.path().join(name));
    fs::write(&board, "5,4\nA1 W 2 Tern\nC2 N 1 Otter\n").unwrap();
    fs::write(&missiles, "single\n").unwrap();
    let run =
        parlour(&format!("battleships --no-touching {} {}", board.display(), missiles.display()));
    let cause = format!("{}: \"Otter\" touches \"Tern\"", board.display());
    assert!(run.status == Some(1) && run.stderr.contains(&cause), "{run:?}");
}

#[test]
fn without_a_terminal_it_names_the_line_programs() {
    for arguments in ["", "mastermind", "battleships play", "robots"] {
        let run = parlour(arguments);
        assert_eq!((run.status, run.stdout.as_str()), (Some(1), ""));
        assert!(run.stderr.contains("mastermind, robots and battleships"), "{run:?}");
    }
}
