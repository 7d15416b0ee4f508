//! Tests of what the app says of a shot, a turn, a review and a long jump.

use pollster::FutureExt;
use serde_json::{Value, json};

use super::tab::Tab;
use crate::app::{Answer, Intent, Query, Question, Reply, Request};
use crate::play::battleships::options::with_board;

/// Opens a game of a `mode` on a `board`, with further `options`.
fn on_board(mode: &str, board: &str, options: &[(&str, &str)]) -> Tab {
    let query = with_board(Query::default(), &board.parse().unwrap());
    let query = options.iter().fold(query, |query, (key, value)| query.with(key, value));
    let mut tab = Tab::new();
    tab.ask(Request::new(mode, query, Intent::Resume));
    tab
}

/// The inputs that fire at each of some tiles.
fn shots(places: &[usize]) -> Value {
    places.iter().map(|place| json!({ "attack": { "fire": place } })).collect()
}

/// Opens the review of the tab's game, and has it judged.
fn review(tab: &mut Tab) -> &mut Tab {
    tab.session = Some(tab.game().review().unwrap());
    tab.settle()
}

#[test]
fn a_splash_over_an_old_hit_alone_is_a_miss_everywhere() {
    let mut tab = on_board("raid", "5,4\nA1 W 3 Tern", &[("missiles", "single,splash")]);
    assert_eq!(tab.send(shots(&[2, 8])).body()["waters"]["lastTurn"]["text"], "D2 missed.");
    assert!(tab.game().share().unwrap().text.ends_with("\n🟧🟦\n"));
    assert_eq!(review(&mut tab).body()["moves"][1]["sentence"], "Splash at D2: a miss");
}

#[test]
fn several_sinkings_are_listed_as_a_sentence_lists_them() {
    let board = "3,3\nA1 W 1 Auk\nB2 W 1 Booby\nC3 W 1 Crake";
    let body = on_board("raid", board, &[("missiles", "splash")]).send(shots(&[4])).body();
    assert_eq!(body["waters"]["lastTurn"]["text"], "B2 sank Auk, Booby and Crake!");
}

#[test]
fn a_turn_of_several_shots_is_reported_whole() {
    let board = "4,4\nA1 W 2 Auk\nA3 W 3 Booby";
    let mut tab = on_board("duel", board, &[("opponent", "friend"), ("turns", "again")]);
    let fleet = with_board(Query::default(), &board.parse().unwrap());
    tab.send(json!(["pass", "takeSeat", { "load": fleet }])).go_on().send(json!(["takeSeat"]));
    let body = tab.send(shots(&[0, 1, 8, 15])).send(json!(["pass", "takeSeat"])).body();
    let told = "Player 1: A1, B1 and A3 hit, and sank Auk. D4 missed.";
    assert_eq!(body["own"]["lastTurn"]["text"], told);
}

#[test]
fn a_review_opens_on_the_weakest_move_and_gives_its_luck_in_hits() {
    let mut tab = Tab::new();
    tab.visit("raid?seed=3").send(shots(&[44, 0, 55])).send(json!([{ "attack": "giveUp" }]));
    let view = review(&mut tab).view();
    assert_eq!(view["heading"]["notes"][0], "Move 2 of 3, the weakest");
    assert!(view["body"]["view"]["luck"].as_str().unwrap().ends_with(" hits"));
    assert_eq!(tab.send(json!([0])).view()["heading"]["notes"][0], "Move 1 of 3");
}

#[test]
fn a_friends_fleet_is_called_that() {
    let title = |options| on_board("raid", "5,4\nA1 W 3 Tern", options).view()["heading"].take();
    assert_eq!(title(&[])["title"], "A friend's fleet 5x4");
    assert_eq!(title(&[("missiles", "splash")])["title"], "Custom raid 5x4");
}

#[test]
fn a_jump_that_no_cycle_shortens_has_an_estimate() {
    let mut tab = Tab::new();
    let questions = tab.visit("robots?rule=RL&turn=0").game().questions();
    let question = questions.into_iter().find(|it| matches!(it, Question::FindCycle(_))).unwrap();
    tab.game().accept(Answer { question, reply: Reply::FindCycle(Ok(None)) }).block_on();
    let mut estimate = |turn: &str| {
        tab.try_send(json!({ "goTo": turn })).unwrap();
        tab.body()["estimate"].take()
    };
    assert_eq!(
        estimate("1e18"),
        "Unless it repeats, that takes roughly 200 years. Pause stops it."
    );
    assert_eq!(
        estimate("1e11"),
        "Unless it repeats, that takes roughly 8 minutes. Pause stops it."
    );
    assert_eq!(estimate("1e6"), Value::Null);
}

#[test]
fn a_damaged_import_is_told_of_without_the_parsers_words() {
    let (tab, whole) = (Tab::new(), Tab::new().visit("daily").guess("000000").export());
    let accounts = [&whole[..whole.len() / 2], "", "Dear diary", "[1]"].map(|it| tab.import(it));
    let causes = ["it is cut short", "it is empty", "line 1 isn't as", "wrong by line 1"];
    for (account, cause) in accounts.iter().zip(causes) {
        assert!(account.contains(cause) && !account.contains("column"), "{account}");
    }
}
