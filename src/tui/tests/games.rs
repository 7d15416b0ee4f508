//! Tests of the list of games.

use std::fs;

use super::player::Player;

#[test]
fn any_unfinished_game_is_resumed_or_deleted() {
    let mut player = Player::new();
    player.keys("9").sees("Nothing here yet").keys("⎋1↑1\n111111\nn↑2\n222222\n333333\n⎋9");
    player.keys("↓\n").sees("›  2 [_]").keys("⎋dn").sees("1 guess").keys("dy").sees_no("1 guess");
    player.sees("2 guesses").keys("dy").sees("Nothing here yet").keys("⎋").sees_no("resume");
}

#[test]
fn a_finished_game_opens_in_its_review() {
    let mut player = Player::new();
    player.keys("1\n357694\n022776\n⎋4\n\ngy⎋5\na\n\n⎋6\no⎋9").looks_like("games");
    player.keys("↓↓\n").sees("Move 1 of 1").keys("⎋↓\n").sees("2 guesses: skill");
    player.keys("⎋v").sees("Cracked in 2 guesses!");
}

#[test]
fn every_game_of_format_1_is_listed_and_opens() {
    let mut player = Player::new().with_fixtures();
    player.keys("9");
    for _ in 0..6 {
        player.keys("\n").sees_no("Unfinished").keys("⎋dy");
    }
    player.sees("Nothing here yet");
}

#[test]
fn every_unusable_file_is_named_at_the_start_and_explained_in_the_list() {
    let player = Player::new();
    let names = ["codebreak-1", "duel-1", "raid-2", "robots-1", "settings-1", "table-3"];
    for name in names {
        fs::write(player.folder().join(format!("{name}.json")), "{\"version\": 99}").unwrap();
    }
    let mut player = player.restarted(None);
    names.iter().for_each(|name| _ = player.sees(name));
    player.keys("9");
    for name in names {
        player.sees(&format!("{name}.json is from a newer")).sees_no("delete").keys("↓");
    }
}
