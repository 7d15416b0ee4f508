//! Tests of a series of duels, and of what the computer learns from it.

use pollster::FutureExt;
use serde_json::{Value, json};

use super::tab::Tab;
use crate::play::Query;
use crate::play::battleships::options::with_board;

/// A fleet that no shooter would find at once.
const FLEET: &str = "6,6\nB5 W 3 Tern\nE2 N 2 Otter";

/// Starts a duel against an `opponent` with the [`FLEET`].
fn start(tab: &mut Tab, opponent: &str) {
    tab.choose(&format!("duel?size=6x6&ships=3,2&opponent={opponent}"));
    tab.send(json!([{ "load": with_board(Query::default(), &FLEET.parse().unwrap()) }])).go_on();
}

/// Gives a duel up.
fn give_up(tab: &mut Tab) {
    tab.send(json!([{ "attack": "giveUp" }]));
}

/// Starts the first of the duels that the end of one offers.
fn play_on(tab: &mut Tab) -> &mut Tab {
    let request = tab.body()["ending"]["sequels"][0][1].take();
    tab.ask(serde_json::from_value(request).unwrap())
}

/// What the computer says that it knows.
fn known(tab: &Tab) -> Vec<String> {
    let setups = tab.app.knowledge().block_on().unwrap().setups;
    setups.into_iter().map(|setup| setup.sentences[..2].join(" ")).collect()
}

#[test]
fn the_computer_is_shown_a_fleet_once_and_only_when_its_duel_ends() {
    let mut tab = Tab::new();
    start(&mut tab, "easy");
    tab.send(json!([{ "attack": { "fire": 0 } }]));
    assert_eq!(known(&tab), [""; 0]);
    give_up(&mut tab);
    assert!(known(tab.reload())[0].starts_with("It goes by your last fleet."));
}

#[test]
fn the_hard_computer_sinks_a_fleet_that_it_knows_without_a_miss_until_it_forgets() {
    let (mut tab, mut other) = (Tab::new(), Tab::new());
    for _ in 0..2 {
        start(&mut tab, "easy");
        tab.send(json!([{ "attack": { "fire": 0 } }]));
        give_up(&mut tab);
    }
    (0..2).for_each(|_| _ = other.import(&tab.export()));
    assert_eq!(known(&other), known(&tab));

    assert!(
        known(&other)[0]
            .starts_with("It goes by your last 2 fleets. It expects an earlier fleet again")
    );
    tab.app.forget().block_on().unwrap();
    assert_eq!(known(&tab), [""; 0]);
    for (tab, loses) in [(&mut other, true), (&mut tab, false)] {
        start(tab, "hard");
        (0..5).for_each(|tile| _ = tab.send(json!([{ "attack": { "fire": 7 * tile } }])).reload());
        assert_eq!(tab.body()["ending"].is_object(), loses);
    }
}

#[test]
fn playing_again_offers_the_same_fleet() {
    let mut tab = Tab::new();
    start(&mut tab, "medium");
    let hulls = tab.body()["own"]["chart"].take();
    give_up(&mut tab);
    assert!(hulls.is_object());
    assert_eq!(play_on(&mut tab).reload().go_on().body()["own"]["chart"], hulls);
}

#[test]
fn a_series_keeps_its_score_and_two_wins_bring_a_harder_opponent() {
    let mut tab = Tab::new();
    let win = |tab: &mut Tab| -> Value {
        tab.go_on().send(json!([{ "attack": { "fire": 0 } }])).reload().body()["ending"].take()
    };
    let first = win(tab.choose("duel?size=1x1&ships=1&opponent=medium").send(json!(["shuffle"])));
    assert_eq!(first["margin"], "That was close! The computer had 1 tile left to hit, on 1 ship.");
    assert_eq!((&first["series"], &first["sequels"][0][0]), (&Value::Null, &json!("Play again")));
    let second = win(play_on(&mut tab));
    assert_eq!(second["series"], "Series: you 2, the computer 0.");
    assert_eq!(second["sequels"][0][0], "Take on the skilled computer");
    assert!(play_on(&mut tab).go_on().view()["heading"].to_string().contains("skilled"));
}
