//! Tests of matches by link between two terminals, and of the screens of a series.

use super::player::{Player, command};
use crate::app::Request;
use crate::tui::kit::Depth;

/// Opens the app for the first time at a `link`.
fn at(link: &str) -> Player {
    Player::at(command(link), Depth::Indexed)
}

/// Has the lobby copy its message, and closes the screen that shows it.
fn send(player: &mut Player) -> String {
    player.keys("s").sees("Send this to your friend").keys("\n").app.take_copy().unwrap()
}

/// Kills the app, and has `parlour open` start it at the link in a `message`.
fn open(player: Player, message: &str) -> Player {
    player.restarted(Some(Request::from_link(message).unwrap()))
}

#[test]
fn two_friends_play_battleships_and_restart_at_every_step() {
    let (mut ann, mut bob) = (at("match?size=3x2&ships=2"), Player::new());
    ann.looks_like("match_start").keys("\nAnn\n").sees("Round 1").keys("A1\n");
    ann = ann.restarted(command("match?size=3x2&ships=2"));
    let invitation = send(ann.keys("\n").sees("Your friend's move"));

    bob.paste(&invitation[..invitation.len() - 6]).sees("cut short or altered");
    bob = open(bob, &invitation);
    bob.sees("Ann challenges you!").keys("\nBob\nB2\n\n");
    for keys in ["C2\n", "A1\n", "B1\n"] {
        bob = open(bob, &invitation);
        bob.keys(keys);
    }
    let reply = send(bob.sees("Fleet sunk in 3 shots!").keys("\n"));

    ann.paste(&reply).sees("Bob has attacked your fleet").keys("\nB2\n").looks_like("match_race");
    ann = open(ann, &reply);
    ann.keys("C2\n").sees("You win in 2 shots!").keys("\n").looks_like("match_won");
    let result = send(ann.keys("\nA1\n\n"));

    bob = open(bob, &result);
    bob.sees("Ann won round 1").paste(&invitation).sees("nothing new").sees("0 – 1");
    bob.keys("↓r").sees("Review of Ann's round 1");
    bob.restarted(command("games")).sees("Match with Ann").sees("your move, 0–1");
}

#[test]
fn two_friends_race_to_a_code_and_a_reply_leads_to_the_site_of_the_link() {
    let (mut ann, mut bob) = (at("code-match?size=2x4&pegs=digits"), Player::new());
    let invitation = send(ann.keys("\nAnn\n12\n")).replace("'#/", "https://example.org/#/");
    bob.keys("o").paste(&invitation).sees("Ann challenges you!");
    let reply = send(bob.keys("\nBob\n30\n21\n12\n\n"));
    assert!(reply.contains("\nhttps://example.org/#/friend?match=1."), "{reply}");
    ann = open(ann, &reply);
    ann.keys("\n00\n").sees("Bob tried 21 on yours").keys("30\n\n").sees("Round 1 was a draw");
    open(bob, &send(&mut ann)).sees("Round 1 was a draw");
}

#[test]
fn a_series_has_a_score_and_the_computer_shows_what_it_knows_and_forgets() {
    let mut player = at("duel?size=1x1&ships=1&opponent=skilled");
    player.keys("\n\n\n").sees("That was close!").keys("a\n\n").looks_like("duel_series");
    player.keys("w").sees("It goes by your last 2 fleets.").looks_like("computer_knowledge");
    player.keys("fy").sees("Nothing yet.");
}
