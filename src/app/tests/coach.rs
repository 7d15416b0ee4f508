//! The coach's steps, the review's lessons, practice, skill, and Mastermind's "Advise me".

use pollster::FutureExt;
use serde_json::{Value, json};

use super::tab::Tab;

/// A puzzle whose secret is 022776.
const PUZZLE: &str = "mastermind?size=6x10&seed=144";

/// The texts of some remarks, as one.
pub(super) fn said(remarks: &Value) -> String {
    let texts = remarks.as_array().unwrap().iter().map(|it| it["text"].as_str().unwrap());
    Vec::from_iter(texts).join(" ")
}

/// Asks for the next step of a hint, and gives the view of the coach.
fn hint(tab: &mut Tab) -> Value {
    tab.send(json!([{ "ask": "hint" }])).body()["coach"].take()
}

/// Opens the review of a game that a tab has finished.
fn review(tab: &mut Tab) -> &mut Tab {
    tab.session = Some(tab.game().review().unwrap());
    tab.settle()
}

/// Enters rows in "Advise me", each a guess and its two counts.
fn enter<'a>(tab: &'a mut Tab, rows: &str) -> &'a mut Tab {
    for row in rows.split(' ') {
        let digits = Vec::from_iter(row.bytes().filter(u8::is_ascii_digit).map(|it| it - b'0'));
        let [pegs @ .., exact, partial] = &digits[..] else { panic!("{row}") };
        tab.send(json!([{ "edit": { "copy": pegs } }, { "exact": exact }, { "partial": partial }]));
    }
    tab
}

#[test]
fn a_hint_gives_the_rows_and_then_the_fact_and_then_the_guess() {
    let mut tab = Tab::new();
    let first = hint(tab.visit(PUZZLE).guess("113344"));
    assert!(said(&first["lesson"]).starts_with("Look at row 1."));
    assert_eq!(json!([first["hintedRows"], first["remarks"]]), json!([[0], []]));
    let second = hint(tab.reload());
    assert!(said(&second["lesson"]).starts_with("Row 1 scored nothing, so there is no 1, 3 or 4."));
    assert_eq!(second["remarks"], json!([]));
    assert!(said(&hint(&mut tab)["remarks"]).starts_with("Hint: "));
    assert_eq!(tab.send(json!(["guess"])).body()["coach"]["lesson"], json!([]));
}

#[test]
fn the_grid_and_the_list_show_what_is_left() {
    let mut tab = Tab::new();
    enter(tab.visit("advise-code?size=4x6&pegs=digits"), "0011=0,0 2334=0,2");
    let coach = tab.send(json!([{ "ask": "grid" }])).body()["coach"].take();
    assert_eq!(coach["grid"], json!([[3, 4, 5], [2, 4, 5], [2, 4, 5], [2, 3, 5]]));
    let listed = coach["left"]["listed"].as_array().unwrap();
    assert_eq!(coach["left"]["text"], format!("{} secrets left.", listed.len()));
    assert!(listed.contains(&json!([3, 2, 5, 5])));
}

#[test]
fn warn_does_not_scold_a_hint_that_can_not_be_the_secret() {
    let mut tab = Tab::new();
    enter(tab.visit("advise-code?size=4x6&pegs=digits"), "0011=2,0 0022=2,0 0033=2,0");
    enter(&mut tab, "0011=2,0").send(json!([{ "remove": 2 }, { "remove": 2 }, { "ask": "warn" }]));
    assert!(said(&tab.body()["coach"]["remarks"]).starts_with("Not the secret"));
    let remarks = (0..3).map(|_| said(&hint(&mut tab)["remarks"])).last().unwrap();
    assert!(remarks.ends_with("It can't be the secret, but it should tell you most."), "{remarks}");
}

#[test]
fn a_mistyped_row_is_pointed_out_and_can_be_taken_back() {
    let mut tab = Tab::new();
    tab.visit("advise-code?size=3x10&pegs=digits");
    let coach = enter(&mut tab, "682=1,0 614=0,1 206=0,2 738=0,0 780=0,2").body()["coach"].take();
    assert!(said(&coach["remarks"]).starts_with("No secret fits."));
    assert!(coach["faultyRows"].as_array().unwrap().contains(&json!(4)));
    tab.send(json!([{ "remove": 4 }, { "exact": 0 }])).reload().send(json!([{ "partial": 1 }]));
    assert_eq!(tab.body()["coach"]["left"]["listed"], json!([[0, 4, 2]]));
}

#[test]
fn the_review_says_what_a_guess_ignored_and_showed() {
    let mut tab = Tab::new();
    let body = review(tab.visit(PUZZLE).guess("113344").guess("115599").win(144)).body();
    let lessons = &body["verdicts"][1]["lessons"];
    let ignored = "Row 1 scored nothing, so there is no 1, 3 or 4.";
    assert_eq!(lessons[0], json!(["Known, and ignored", ignored]));
    assert_eq!(
        lessons[1],
        json!(["What it showed", "Row 2 scored nothing, so there is no 5 or 9."])
    );
    assert!(lessons[2][1].as_str().unwrap().starts_with("Yours splits the 117,649 secrets"));
}

#[test]
fn a_position_is_tried_again_with_another_secret_and_is_not_counted() {
    let mut tab = Tab::new();
    review(tab.visit(PUZZLE).guess("113344").guess("115599").win(144)).send(json!([1])).go_on();
    assert_eq!(tab.reload().body()["rows"].as_array().unwrap().len(), 1);
    assert!(tab.win(144).body()["ending"].is_null());
    assert!(tab.send(json!(["giveUp"])).body()["ending"].is_object());
    assert_eq!(tab.helped(), [false]);
}

#[test]
fn the_statistics_have_the_skill_of_each_game() {
    let mut tab = Tab::new();
    tab.visit("mastermind?size=6x10&seed=1").guess("000000").guess("111111").win(1);
    tab.visit(PUZZLE).guess("357694").guess("128794").win(144).reload();
    let statistics = tab.app.statistics().block_on().unwrap();
    let skills = &statistics.rows[0].tallies[0].skill.as_ref().unwrap().games;
    assert!(matches!(skills[..], [poor, better] if poor < better && better <= 100), "{skills:?}");
}
