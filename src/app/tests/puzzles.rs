//! Riddles and solitaires as modes: hints, checks, undo, the clock, links and dailies.

use pollster::FutureExt;
use serde_json::{Value, json};

use super::coach::said;
use super::tab::Tab;
use crate::Level;
use crate::app::testing::request;
use crate::app::views::Share;
use crate::app::{Intent, Request};

/// A solitaire as a file has it. Its ships are at A1 to B1, and at D3.
const TINY: &str = "ships 2,1\n<... 2\n.... 0\n.... 1\n1 1 0 1";

/// Uses one of the controls, and gives the view of the attempt.
fn control(tab: &mut Tab, control: &str) -> Value {
    tab.send(json!([{ "control": control }])).body()["attempt"].take()
}

/// Takes hints until the puzzle is solved.
fn solve_by_hints(tab: &mut Tab) {
    while tab.body()["attempt"]["verdict"].is_null() {
        assert!(said(&control(tab, "hint")["remarks"]).ends_with(" Ask again for the reason."));
        assert!(said(&control(tab, "hint")["remarks"]).contains(". Ask again to mark it."));
        control(tab, "hint");
        if tab.body()["answer"].as_array().is_some_and(|it| !it.contains(&Value::Null)) {
            tab.send(json!(["answer"]));
        }
    }
    assert!(said(&json!([tab.body()["attempt"]["verdict"]])).starts_with("Solved in"));
}

/// Types [`TINY`] in, and starts to play it.
fn tiny() -> Tab {
    let mut tab = Tab::new();
    tab.visit("type-in").send(json!([{ "paste": TINY }])).go_on();
    tab
}

/// The sign on each tile.
fn signs(tab: &mut Tab) -> String {
    let tiles = tab.body()["sheet"]["tiles"].take();
    tiles.as_array().unwrap().iter().map(|tile| tile["sign"].as_str().unwrap()).collect()
}

#[test]
fn hints_alone_solve_every_level_of_either_puzzle() {
    let mut tab = Tab::new();
    for (level, seed) in Level::ALL.into_iter().flat_map(|level| [(level, 1), (level, 2)]) {
        solve_by_hints(tab.visit(&format!("riddle?level={level}&seed={seed}")));
        solve_by_hints(tab.visit(&format!("solitaire?size=6x6&level={level}&seed={seed}")));
    }
    assert_eq!(tab.helped(), [true; 12]);
}

#[test]
fn a_drag_is_one_move_and_passes_over_other_marks() {
    let mut tab = tiny();
    tab.send(json!([{ "paint": ["maybe", 6] }, { "paint": ["no", 4] }]));
    tab.send(json!([{ "drag": 5 }, { "drag": 6 }, { "control": "tick" }, { "drag": 7 }]));
    assert_eq!(signs(tab.reload()), "<...~~?~....");
    control(&mut tab, "undo");
    assert_eq!(signs(&mut tab), "<.....?.....");
}

#[test]
fn a_ship_takes_its_shape_and_is_ticked_off_once_it_is_closed_in() {
    let mut tab = tiny();
    assert_eq!(signs(tab.send(json!([{ "paint": ["yes", 1] }]))), "<#..........");
    assert_eq!(signs(tab.send(json!([{ "fill": 0 }]))), "<>~~........");
    assert_eq!(tab.body()["sheet"]["fleet"], json!([[2, true], [1, false]]));
    assert_eq!(signs(tab.send(json!([{ "paint": ["yes", 11] }]))), "<>~~~~~~~~~o");
    assert_eq!(tab.helped(), [false]);
}

#[test]
fn a_check_shows_the_mistakes_and_a_hint_does_not_build_on_one() {
    let mut tab = tiny();
    assert_eq!(said(&control(&mut tab, "check")["remarks"]), "No mistakes so far.");
    tab.send(json!([{ "paint": ["no", 11] }, { "paint": ["maybe", 5] }]));
    assert_eq!(said(&control(&mut tab, "hint")["remarks"]), "1 mark is wrong.");
    assert_eq!(tab.body()["sheet"]["tiles"][11]["isWrong"], true);
}

#[test]
fn the_time_outlasts_a_reload_and_is_the_result() {
    let mut tab = tiny();
    (0..65).for_each(|_| _ = control(&mut tab, "tick"));
    tab.send(json!([{ "paint": ["yes", 1] }])).reload().send(json!([{ "paint": ["yes", 11] }]));
    assert_eq!(control(&mut tab, "tick")["verdict"]["text"], "Solved in 1:05!");
    assert_eq!(tab.app.saves.results().block_on().unwrap()[0].outcome.moves, 65);
}

#[test]
fn a_link_gives_a_friend_the_same_puzzle() {
    let mut tab = tiny();
    for link in [None, Some("solitaire?size=7x7&level=hard"), Some("riddle?size=4x6&hard=yes")] {
        link.into_iter().for_each(|link| _ = tab.visit(link));
        let Share { mode, options, .. } = tab.game().share().unwrap();
        let opened = Tab::new().ask(Request::new(mode, options, Intent::Resume)).body();
        assert_eq!(opened, tab.body());
    }
}

#[test]
fn only_a_puzzle_with_one_solution_can_be_played() {
    let mut tab = Tab::new();
    for (text, words) in [
        ("ships 1,1\n... 1\n... 0\n... 1\n1 0 1", "more than one solution"),
        ("ships 2,1\n.... 2\n.... 0\n...~ 1\n1 1 0 1", "the sign at D3"),
        ("ships 2,1\n.... 2\n.... 1\n.... 1\n1 1 0 1", "add up to 4"),
    ] {
        let remark = tab.visit("type-in").send(json!([{ "paste": text }])).body()["remark"].take();
        assert!(said(&json!([remark])).contains(words) && tab.game().sequel().block_on().is_err());
    }
}

#[test]
fn a_level_that_a_size_lacks_is_refused() {
    for link in ["riddle?size=1x2&level=hard", "solitaire?size=3x3&ships=1&level=hard"] {
        let refusal = Tab::new().try_ask(request(link, Intent::New)).unwrap_err().to_string();
        assert!(refusal.starts_with("No hard"), "{refusal}");
    }
}

#[test]
fn each_has_a_daily_that_is_counted_once() {
    let mut tab = Tab::new();
    for series in ["riddle", "solitaire"] {
        let link = format!("daily?series={series}");
        assert_eq!(Tab::new().visit(&link).body(), tab.visit(&link).body());
        solve_by_hints(&mut tab);
        assert!(tab.visit(&link).body()["attempt"]["verdict"].is_object());
    }
    assert_eq!(tab.helped(), [true; 2]);
}
