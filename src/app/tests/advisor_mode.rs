//! Tests of "Advise me" where a hit is marked late, or a sinking is never told.

use serde_json::{Value, json};

use super::tab::Tab;

/// The place of a tile on 10x10.
fn at(name: &str) -> usize {
    usize::from(name.as_bytes()[0] - b'A') + 10 * (name[1..].parse::<usize>().unwrap() - 1)
}

/// The input that marks a hit.
fn hit(name: &str) -> Value {
    json!({ "hit": [at(name), null] })
}

/// The input that marks a sinking, with the length of its ship if that is told.
fn sunk(name: &str, length: Option<&str>) -> Value {
    json!({ "sunk": [at(name), length] })
}

/// Checks that the marks fit, and that each of some tiles is known to be on a sunk ship.
#[track_caller]
fn assert_wreck(tab: &mut Tab, names: &[&str]) {
    let body = tab.body();
    assert_eq!(body["misfit"], json!([]));
    names.iter().for_each(|name| assert_eq!(body["chart"]["tiles"][at(name)]["state"], "sunk"));
}

#[test]
fn a_forgotten_hit_mends_the_sinking_that_lacks_it() {
    let mut tab = Tab::new();
    tab.visit("advise").send(json!([hit("E5"), sunk("G5", Some("3")), { "miss": at("A1") }]));
    assert_eq!(tab.body()["misfit"], json!([at("G5")]));
    assert_wreck(tab.send(json!([hit("F5")])), &["E5", "F5", "G5"]);
    assert_wreck(tab.reload(), &["E5", "F5", "G5"]);
}

#[test]
fn it_does_so_before_the_advisor_has_counted_and_in_place_of_a_miss() {
    let mut tab = Tab::new();
    tab.visit("advise");
    for mark in [hit("E5"), sunk("G5", Some("3")), json!({ "miss": at("F5") }), hit("F5")] {
        tab.try_send(mark).unwrap();
    }
    assert_wreck(tab.settle(), &["E5", "F5", "G5"]);
}

#[test]
fn it_does_so_for_a_length_that_is_untold_or_read_off_the_hits() {
    for link in ["advise?ships=3,3", "advise?ships=3,1&no-touching=yes"] {
        let mut tab = Tab::new();
        tab.visit(link).send(json!([hit("E5"), sunk("G5", None), hit("F5")]));
        assert_wreck(&mut tab, &["E5", "F5", "G5"]);
    }
}

#[test]
fn in_a_salvo_it_joins_the_volley_that_lacks_it() {
    let mut tab = Tab::new();
    tab.visit("advise?ships=3,2&turns=salvo").send(json!([hit("E5"), sunk("G5", Some("3"))]));
    assert_ne!(tab.body()["misfit"], json!([]));
    assert_wreck(tab.send(json!([hit("F5")])), &["E5", "F5", "G5"]);
}

#[test]
fn a_hit_beside_a_sinking_that_fits_stays_after_it() {
    let mut tab = Tab::new();
    tab.visit("advise").send(json!([hit("E5"), hit("F5"), sunk("G5", Some("3")), hit("H5")]));
    assert_wreck(&mut tab, &["E5", "F5", "G5"]);
    assert_eq!(tab.body()["chart"]["tiles"][at("H5")]["state"], "hit");
}

#[test]
fn a_dead_end_points_to_silent_sinkings_under_which_the_same_marks_fit() {
    let miss = |name| json!({ "miss": at(name) });
    let marks = json!([hit("A1"), hit("B1"), miss("C1"), miss("A2"), miss("B2")]);
    let mut tab = Tab::new();
    let stuck = tab.visit("advise?ships=3,2").send(marks.clone()).body();
    assert!(stuck["advice"]["remark"].to_string().contains("silent sinkings"), "{stuck}");
    let silent = tab.choose("advise?ships=3,2&silent-sinkings=yes").send(marks).reload().body();
    assert_eq!([&silent["misfit"], &silent["tellsSinkings"]], [&json!([]), &json!(false)]);
    assert!(
        tab.try_send(sunk("E5", None)).unwrap_err().to_string().contains("are silent in this game")
    );
}
