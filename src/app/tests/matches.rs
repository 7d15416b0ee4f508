//! Tests of matches by link, between devices that share nothing else.

use serde_json::{Value, json};

use super::tab::Tab;
use crate::app::testing::request;
use crate::app::{Intent, Request};
use crate::battleships::{Board, Fleet, Size};
use crate::play::Query;
use crate::play::battleships::options::with_board;

/// A small match, and two boards for it. The tiles are numbered 0 to 5.
const SMALL: &str = "match?size=3x2&ships=2";
const TOP: &str = "3,2\nA1 W 2 Tern";
const BOTTOM: &str = "3,2\nB2 W 2 Tern";

/// Each step reloads, so nothing outlasts it that isn't stored.
impl Tab {
    /// Gives the player a name.
    fn call(&mut self, name: &str) -> &mut Self {
        self.send(json!([{ "name": name }])).reload()
    }

    /// Goes from the lobby to placing, and hides a `board`.
    fn hide(&mut self, board: &str) -> &mut Self {
        let file = with_board(Query::default(), &board.parse().unwrap());
        self.go_on().reload().send(json!([{ "load": file }])).reload().go_on().reload()
    }

    /// Goes from the lobby to hiding, and hides a code of digits.
    fn hide_code(&mut self, code: &[u8]) -> &mut Self {
        self.go_on().reload().send(json!([{ "copy": code }])).reload().go_on().reload()
    }

    /// Fires at each of some `tiles`.
    fn fire(&mut self, tiles: &[usize]) -> &mut Self {
        for tile in tiles {
            self.send(json!([{ "attack": { "fire": tile } }])).reload();
        }
        self
    }

    /// The message that the lobby offers, with its link.
    fn message(&mut self) -> String {
        let share = self.game().share().unwrap();
        share.text + &share.command.unwrap()
    }

    /// Opens the link in a `message`, and gives what is said of it.
    #[track_caller]
    fn receive(&mut self, message: &str) -> String {
        self.ask(Request::from_link(message).unwrap());
        let notices = json!(self.app.take_notices()).to_string();
        self.reload();
        notices
    }

    /// The lobby's status, and the rounds that the player and the friend have won.
    fn standing(&mut self) -> Value {
        let body = self.body();
        json!([body["status"]["text"], body["score"][0][1], body["score"][1][1]])
    }
}

/// Has Ann invite Bob, who answers with an attack of three shots. Gives them, and both messages.
fn opened() -> (Tab, Tab, [String; 2]) {
    let (mut ann, mut bob) = (Tab::new(), Tab::new());
    let invitation = ann.choose(SMALL).call("Ann").hide(TOP).message();
    bob.receive(&invitation);
    let reply = bob.call("Bob").hide(BOTTOM).fire(&[5, 0, 1]).go_on().reload().message();
    (ann, bob, [invitation, reply])
}

/// The same once Ann has won the round and hidden her next fleet, with that message too.
fn after_a_round() -> (Tab, Tab, [String; 3]) {
    let (mut ann, bob, [invitation, reply]) = opened();
    ann.receive(&reply);
    let result = ann.go_on().fire(&[4, 5]).go_on().hide(BOTTOM).message();
    (ann, bob, [invitation, reply, result])
}

#[test]
fn the_friends_shots_fall_in_turn_and_whoever_finishes_first_wins() {
    let (mut ann, bob, [_, reply]) = opened();
    assert_eq!(ann.listed(), ["Match by link: Battleships 3x2: your friend's move, 0–0"]);
    assert_eq!(bob.listed(), ["Match with Ann: Battleships 3x2: Ann's move, 0–0"]);
    ann.receive(&reply);
    assert_eq!(ann.listed(), ["Match with Bob: Battleships 3x2: your move, 0–0"]);
    let first = ann.go_on().fire(&[0]).body().to_string();
    assert!(first.contains("Bob: C2 missed.") && !first.contains("A1 is a hit"), "{first}");
    assert_eq!(ann.fire(&[1, 4]).go_on().standing(), json!(["Bob won round 1", 0, 1]));
}

#[test]
fn a_match_goes_on_for_rounds_and_both_sides_agree_and_review_both_attacks() {
    let (mut ann, mut bob, [.., mut message]) = after_a_round();
    for round in 1..4 {
        bob.receive(&message);
        let reply = bob.hide(TOP).fire(&[4, 5]).go_on().message();
        ann.receive(&reply);
        ann.go_on().fire(&[0]);
        // Bob opens every second round, and so finishes first in those.
        message =
            if round % 2 == 0 { ann.fire(&[1]) } else { &mut ann }.go_on().hide(BOTTOM).message();
    }
    bob.receive(&message);
    assert_eq!(bob.standing(), json!(["You won round 4", 2, 2]));
    assert_eq!(ann.standing(), json!(["Bob's move", 2, 2]));
    for (side, title, moves) in
        [(0, "Review of Ann's round 1", "of 2"), (1, "Review of your round 1", "of 3")]
    {
        let review = bob.reload().send(json!([{ "choose": [0, side] }])).game().review();
        bob.session = Some(review.unwrap());
        let heading = bob.settle().view()["heading"].take();
        assert!(
            heading["title"] == title && heading["notes"].to_string().contains(moves),
            "{heading}"
        );
        bob.receive(&message);
    }
}

#[test]
fn any_link_opened_again_or_late_changes_nothing() {
    let (mut ann, mut bob, messages) = after_a_round();
    bob.receive(&messages[2]);
    for (tab, own) in [(&mut ann, [true, false, true]), (&mut bob, [false, true, false])] {
        let before = (tab.body(), tab.listed());
        for place in [2, 0, 1, 1, 0, 2] {
            let said = tab.receive(&messages[place]);
            assert!(said.contains(if own[place] { "your own" } else { "nothing new" }), "{said}");
            assert_eq!((tab.body(), tab.listed()), before);
        }
    }
}

#[test]
fn a_link_opened_again_in_the_middle_of_an_attack_keeps_its_shots() {
    let (mut ann, _, [_, reply]) = opened();
    ann.receive(&reply);
    let before = ann.go_on().fire(&[0]).body();
    ann.receive(&reply);
    assert_eq!(ann.body(), before);
}

#[test]
fn the_latest_link_or_an_export_takes_the_match_to_another_device() {
    let (_, mut bob, [.., result]) = after_a_round();
    let (mut by_link, mut by_export) = (Tab::new(), Tab::new());
    by_export.import(&bob.export());
    for tab in [&mut bob, &mut by_link, &mut by_export] {
        tab.receive(&result);
        assert_eq!((tab.standing(), tab.listed().len()), (json!(["Ann won round 1", 0, 1]), 1));
    }
}

#[test]
fn two_friends_who_answer_one_invitation_get_a_match_each() {
    let ((mut ann, mut bob, [invitation, reply]), mut eve) = (opened(), Tab::new());
    eve.receive(&invitation);
    let other = eve.call("Eve").hide(TOP).fire(&[0, 1]).go_on().message();
    ann.receive(&reply);
    ann.receive(&other);
    assert_eq!(ann.listed().len(), 2);
    let refusal = bob.try_ask(Request::from_link(&other).unwrap()).unwrap_err();
    assert!(refusal.to_string().contains("someone else"));
}

#[test]
fn a_second_try_at_a_round_does_not_replace_the_first() {
    let ((mut ann, mut bob), mut again) = ((Tab::new(), Tab::new()), Tab::new());
    bob.receive(&ann.choose(SMALL).hide(TOP).message());
    again.import(&bob.hide(BOTTOM).export());
    again.ask(bob.address());
    ann.receive(&bob.fire(&[5, 4, 0, 1]).go_on().message());
    let before = ann.body();
    assert!(ann.receive(&again.fire(&[0, 1]).go_on().message()).contains("play a round again"));
    assert_eq!(ann.body(), before);
}

#[test]
fn a_link_that_is_cut_short_altered_or_newer_gets_a_message() {
    let (.., [_, reply]) = opened();
    let link = reply.rsplit(' ').next().unwrap().trim_matches('\'');
    let refusal = |text: &str| Request::from_link(text).unwrap_err().to_string();
    for end in "#/friend?match=1.".len()..link.len() {
        let other = if link[end..].starts_with('A') { "g" } else { "A" };
        for damaged in [link[..end].to_owned(), [&link[..end], other, &link[end + 1..]].concat()] {
            assert!(refusal(&damaged).contains("cut short or altered"), "{damaged}");
        }
    }
    assert!(refusal(&link.replace("=1.", "=2.")).contains("newer version"));
    assert!(refusal("hello").contains("no Parlour link"));
    let wrapped = format!("See <https://example.org/p/{}\r\n{}>.", &link[..40], &link[40..]);
    let request = Request::from_link(&wrapped).unwrap();
    assert_eq!(request.options, Request::from_link(link).unwrap().options);
    assert_eq!(request.site.as_deref(), Some("https://example.org/p/"));
}

#[test]
fn a_link_says_when_its_sender_had_help_and_a_name_stays_text() {
    let (mut ann, mut bob) = (Tab::new(), Tab::new());
    bob.receive(&ann.choose(SMALL).hide(TOP).message());
    bob.call("\u{1b}[2J\u{202e}Bob").hide(BOTTOM).send(json!([{ "attack": "bestTarget" }]));
    let reply = bob.fire(&[0, 1]).go_on().message();
    ann.receive(&reply);
    let lobby = ann.go_on().fire(&[4, 5]).go_on().body();
    let sentence = lobby["rounds"][0]["attacks"][1]["sentence"].as_str().unwrap();
    for text in [sentence, reply.lines().next().unwrap()] {
        assert!(text.contains("with help") && !text.contains(['\u{1b}', '\u{202e}']), "{text:?}");
    }
}

#[test]
fn a_hit_keeps_the_turn_if_the_rules_say_so_and_a_salvo_is_refused() {
    let (mut ann, mut bob) = (Tab::new(), Tab::new());
    bob.receive(&ann.choose(&format!("{SMALL}&turns=again")).hide(TOP).message());
    ann.receive(&bob.hide(BOTTOM).fire(&[0, 1]).go_on().message());
    assert_eq!(
        ann.go_on().fire(&[4, 0]).go_on().standing(),
        json!(["Your friend won round 1", 0, 1])
    );
    let refusal = ann.try_ask(request("match?turns=salvo", Intent::Chosen)).unwrap_err();
    assert!(refusal.to_string().contains("depend on what the other side has sunk"));
}

#[test]
fn the_fewer_guesses_win_a_round_of_mastermind() {
    let (mut ann, mut bob) = (Tab::new(), Tab::new());
    bob.receive(&ann.choose("code-match?size=2x4&pegs=digits").hide_code(&[1, 2]).message());
    ann.receive(&bob.hide_code(&[3, 0]).guess("21").reload().guess("12").go_on().message());
    let rival = ann.go_on().guess("00").reload().body()["rival"]["text"].take();
    assert_eq!(rival, "Your friend tried 21 on yours, and got 0● 2○.");
    bob.receive(&ann.guess("11").guess("30").go_on().message());
    assert_eq!(bob.standing(), json!(["You won round 1", 1, 0]));
}

#[test]
fn the_longest_link_of_the_usual_game_fits_in_a_chat_message() {
    let (mut ann, mut bob) = (Tab::new(), Tab::new());
    let board = Board::random(Size::STANDARD, &Fleet::standard(), 1).unwrap();
    let mut tiles = Vec::from_iter(Size::STANDARD.cells().iter().enumerate());
    tiles.sort_by_key(|&(_, cell)| board.occupied().contains(cell));
    let (board, name) = (board.to_string(), "n".repeat(20));
    let shots = Value::from_iter(tiles.iter().map(|it| json!({ "attack": { "fire": it.0 } })));
    bob.receive(&ann.choose("match").call(&name).hide(&board).message());
    ann.receive(&bob.call(&name).hide(&board).send(shots.clone()).go_on().message());
    let message = ann.go_on().send(shots).go_on().hide(&board).message();
    let link = Request::from_link(&message).unwrap().options;
    assert!(link.text("match").unwrap().len() < 460, "{message}");
}

#[test]
fn links_of_format_1_open_the_same_matches() {
    for line in include_str!("../../../tests/fixtures/match-links-v1.txt").lines().skip(1) {
        let ((status, link), mut tab) = (line.split_once(" = ").unwrap(), Tab::new());
        assert_eq!(tab.visit(&format!("friend?match={link}")).standing()[0], status);
    }
}
