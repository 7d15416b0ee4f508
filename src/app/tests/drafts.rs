//! Tests that a peg or an answer stays where the player put it, and of a newcomer's first puzzle.

use serde_json::json;

use super::tab::Tab;

#[test]
fn a_slow_hint_leaves_the_pegs_that_were_entered_meanwhile() {
    let mut tab = Tab::new();
    tab.visit("mastermind?size=4x6").try_send(json!({ "ask": "hint" })).unwrap();
    let body = tab.send(json!([{ "edit": { "type": 5 } }])).body();
    assert_eq!(body["draft"]["pegs"], json!([5, null, null, null]));
    assert!(
        body["coach"]["remarks"][0]["text"].as_str().unwrap().starts_with("Hint: 0123"),
        "{body}"
    );
    assert_eq!(tab.send(json!([{ "ask": "hint" }])).body()["draft"]["pegs"], json!([0, 1, 2, 3]));
}

#[test]
fn erasing_takes_pegs_from_the_right_however_they_came() {
    let (erase, first) = (json!({ "edit": "erase" }), json!({ "edit": { "point": 0 } }));
    for filling in [json!({ "ask": "hint" }), json!({ "edit": { "copy": [0, 1, 2, 3] } })] {
        let mut tab = Tab::new();
        let body = tab.visit("mastermind?size=4x6").send(json!([filling, erase, erase])).body();
        assert_eq!(body["draft"]["pegs"], json!([0, 1, null, null]));
        let body = tab.send(json!([first, erase, erase])).body();
        assert_eq!(body["draft"]["pegs"], json!([null, null, null, null]));
    }
}

#[test]
fn an_answer_never_lands_on_another_guess_than_its_own() {
    let (mut tab, answer) = (Tab::new(), json!({ "give": [0, 1, 1] }));
    let once = tab.visit("codebreak?size=4x6").send(json!([answer])).body();
    assert_eq!(tab.send(json!([answer])).body(), once);
    assert!(tab.try_send(json!({ "give": [2, 0, 0] })).is_err());
}

#[test]
fn the_worked_example_shows_until_the_first_guess_of_all() {
    let shows = |tab: &mut Tab| tab.view()["showsExample"] == true;
    let mut tab = Tab::new();
    assert!(!shows(tab.visit("raid?seed=1")));
    assert!(shows(tab.visit("daily")) && shows(tab.visit("mastermind?seed=1").reload()));
    assert!(!shows(tab.guess("000000")) && !shows(tab.visit("daily")));
    assert!(!shows(tab.visit("mastermind?seed=1").win(1).visit("daily")));
}

#[test]
fn digits_from_one_travel_in_an_export() {
    let (mut phone, mut desk) = (Tab::new(), Tab::new());
    let played = phone.visit("mastermind?size=4x6&pegs=digits-from-1&seed=7").guess("0123").body();
    desk.import(&phone.export());
    assert_eq!(desk.visit("mastermind?size=4x6&seed=7").body(), played);
    assert_eq!(played["set"]["signs"], json!(["1", "2", "3", "4", "5", "6"]));
}
