//! Tests that all that a player has entered is there after a reload.

use serde_json::{Value, json};

use super::tab::Tab;

/// Sends inputs, of which each has to change the view, and checks after each that a
/// reload shows the same.
#[track_caller]
fn is_kept(tab: &mut Tab, inputs: Value) {
    for input in inputs.as_array().unwrap() {
        let before = tab.view();
        let after = tab.send(json!([input])).view();
        assert_ne!(after, before, "{input}");
        // The fleet of one of two friends comes back behind a curtain.
        if tab.reload().body()["curtain"] != after["body"]["view"]["curtain"] {
            tab.send(json!(["takeSeat"]));
        }
        assert_eq!(tab.view(), after, "{input}");
    }
}

#[test]
fn a_half_typed_guess_and_the_coach_are_kept() {
    let inputs = json!([{ "edit": { "type": 3 } }, { "edit": { "point": 3 } }, { "ask": "count" }, { "ask": "warn" }, { "ask": "grid" }, { "edit": "nextLook" }]);
    is_kept(Tab::new().visit("mastermind?size=4x6"), inputs);
}

#[test]
fn a_half_hidden_code_and_a_half_given_answer_are_kept() {
    is_kept(Tab::new().visit("hide"), json!([{ "type": 3 }, { "type": 1 }, "erase"]));
    let inputs = json!([{ "give": [0, 1, null] }, { "give": [0, 1, 1] }, { "choose": 0 }, { "set": [0, 2] }]);
    is_kept(Tab::new().visit("codebreak?size=4x6"), inputs);
}

#[test]
fn both_fleets_are_kept_while_they_are_placed() {
    let one = json!([{ "place": 0 }, { "place": 8 }, { "slide": [1, 13] }, { "turn": 0 }, "pass", "takeSeat"]);
    let mut tab = Tab::new();
    is_kept(tab.visit("duel?size=4x4&ships=3,2&opponent=friend"), one);
    is_kept(&mut tab, json!([{ "place": 4 }, "shuffle"]));
    let own = tab.go_on().send(json!(["takeSeat"])).body()["own"]["chart"]["hulls"].take();
    assert_eq!([&own[0]["liesAcross"], &own[1]["row"]], [&json!(false), &json!(3)]);
    assert_eq!(tab.listed().len(), 1, "the duel takes the place of the placing");
}

#[test]
fn a_picked_volley_and_the_heat_map_are_kept() {
    let mut tab = Tab::new();
    tab.visit("duel?size=5x5&ships=3,2,2&turns=salvo").send(json!(["shuffle"])).go_on();
    is_kept(
        &mut tab,
        json!([{ "attack": { "fire": 3 } }, { "attack": { "fire": 7 } }, { "attack": "heatMap" }]),
    );
}

#[test]
fn the_last_sinking_is_kept_and_can_be_undone() {
    let mut tab = Tab::new();
    is_kept(
        tab.visit("advise?size=3x1&ships=2"),
        json!([{ "hit": [0, null] }, { "sunk": [1, "2"] }]),
    );
    assert_eq!(tab.body()["isAllSunk"], true);
    assert_eq!(tab.send(json!(["undo"])).body()["isAllSunk"], false);
}

#[test]
fn a_world_goes_on_to_the_turn_that_it_was_going_to() {
    let mut tab = Tab::new();
    let link = crate::app::testing::request("robots?rule=RL&turn=300000", Default::default());
    assert_eq!(tab.try_ask(link), Ok(None));
    assert_eq!(tab.body()["turn"], Value::Null);
    assert_eq!(tab.reload().body()["turn"], "300,000");
    tab.try_send(json!({ "goTo": "1e6" })).unwrap();
    assert_eq!(tab.reload().body()["turn"], "1,000,000");
}
