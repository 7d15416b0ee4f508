//! Reading `manual.csv` as markers leave it, and adding to it.

use proptest::prelude::*;

use super::*;
use crate::check::Points;
use crate::check::sheets::ProblemColumns;
use crate::check::sheets::testing::{seeded, styles};

/// The header of a new file.
const HEADER: &str = "id,name,late,robots (45),robots.style (5),score (50),comment";

/// One problem of 45 points, with 5 more for style.
fn layout() -> Layout {
    let items = vec![("style".to_owned(), Points(500))];
    Layout { problems: vec![ProblemColumns { name: "robots".into(), points: Points(4500), items }] }
}

/// Reads a file that has no fault.
fn read(file: impl AsRef<[u8]>) -> Manual {
    Manual::read(file.as_ref(), &layout()).unwrap()
}

/// The file that `manual` becomes with `students`.
fn extended(manual: &Manual, students: &[(&str, &str)]) -> String {
    String::from_utf8(manual.extended(students).unwrap()).unwrap()
}

#[test]
fn a_new_file_has_a_byte_order_mark_and_needs_nothing_more() {
    let students = [("007", "Élève, 7"), ("-x", "=A1"), ("202600004101", "")];
    let file = extended(&Manual::empty(&layout()), &students);
    let rows = "007,\"Élève, 7\",,,,,\n'-x,'=A1,,,,,\n'202600004101,,,,,,\n";
    assert_eq!(file, format!("\u{feff}{HEADER}\n{rows}"));
    assert_eq!(read(&file).extended(&students), None);
    assert_eq!(read(&file).entry("007"), Entry::blank(&layout()));
}

#[test]
fn columns_are_found_in_any_order_among_the_markers_own() {
    let manual = read(
        "Comment;mine;Robots.Style (4);ID;late;score;robots\n\
         \"a\r\nb\";x;2,5;7;TRUE;40;0\n;sum;99\n",
    );
    let problems = vec![ProblemEntry { points: Some(Points(0)), items: vec![Some(Points(250))] }];
    let entry =
        Entry { is_late: Some(true), problems, score: Some(Points(4000)), comment: "a\nb".into() };
    assert_eq!(manual.entry("007"), entry);
    assert_eq!(manual.entry("8"), Entry::blank(&layout()));
}

#[test]
fn an_id_matches_with_its_guard_or_without() {
    for cell in ["'-x", "-x"] {
        assert_eq!(read(format!("id,late\n{cell},no")).entry("-x").is_late, Some(false));
    }
}

#[test]
fn ids_that_differ_only_in_zeros_get_a_row_each() {
    let students = [("7", ""), ("007", "")];
    let file = extended(&read(format!("{HEADER}\n7,,yes\n")), &students);
    assert_eq!(file, format!("{HEADER}\n7,,yes\n'007,,,,,,\n"));
    assert_eq!(students.map(|(id, _)| read(&file).entry(id).is_late), [Some(true), None]);
    assert_eq!(read(&file).extended(&students), None);
}

#[test]
fn new_columns_and_rows_follow_the_files_own_style() {
    let manual = read("name;id;late;robots;score;comment\r\nA;1\r\nB;2;;;;ok");
    assert_eq!(
        extended(&manual, &[("1", "A"), ("3", "C;c")]),
        "name;id;late;robots;score;comment;robots.style (5)\r\n\
         A;1;;;;;\r\nB;2;;;;ok;\r\n\"C;c\";3;;;;;"
    );
}

#[test]
fn a_fault_is_named_with_its_line_and_column() {
    let faults = [
        ("1,,,abc", "\"abc\" on line 2, column D, which isn't a number"),
        ("1,,,,-1", "\"-1\" on line 2, column E, but points can't be negative"),
        ("\n1,,,,5.01", "\"5.01\" on line 3, column E, which is above the maximum of 5"),
        ("1,,,,,51", "column F, which is above the maximum of 50"),
        ("1,,maybe", "\"maybe\" on line 2, column C, which is neither yes nor no"),
        ("07\n7", "\"7\" on line 3, column A, and the same student on line 2"),
        ("1,,,,3,5,,", "\"5\" on line 2, column F, in a row with more cells than the header"),
        ("1,,,,,,Good, but", "\"but\" on line 2, column H, in a row with more cells"),
    ];
    let error = |file: &str| Manual::read(file.as_bytes(), &layout()).unwrap_err().to_string();
    for (rows, expected) in faults {
        let message = error(&format!("{HEADER}\n{rows}"));
        assert!(message.contains(expected), "{message}");
    }
    assert_eq!(
        error("\nname,score"),
        "has no `id` column in its header, on line 2. Nothing may stand above the header"
    );
    assert!(error("id,score,Score (50)").contains("line 1, column C, which repeats"));
}

#[test]
fn a_comma_that_could_mark_thousands_is_refused() {
    let mut large = layout();
    large.problems[0].points = Points::rounded(2000.0);
    let file = b"id;robots\n1;1,250";
    assert!(matches!(Manual::read(file, &large), Err(ManualError::AmbiguousComma(_))));
    assert_eq!(read(file).entry("1").problems[0].points, Some(Points(125)));
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn extending_keeps_every_typed_byte_and_is_done_once(
        style in styles(),
        comment in "[a-zé,;\"\n]{0,12}",
        id in "[-=0'a é船\u{1b}\u{a0}]{0,4}z",
        name in "[-=a é船ł😀,;\"\n]{0,8}",
    ) {
        let before = style.saved(&[
            &["id", "name", "score", "comment"][..],
            &["1", "Élève", "2,5", &comment],
            &["2"],
        ]);
        let students = [("1", "Élève"), (id.as_str(), name.as_str())];
        let after = read(&before).extended(&students).unwrap();
        let mut rest = after.iter();
        prop_assert!(before.iter().all(|byte| rest.any(|it| it == byte)));
        prop_assert_eq!(read(&after).entry("1"), read(&before).entry("1"));
        prop_assert_eq!(read(&after).students.len(), 3);
        prop_assert_eq!(read(&after).extended(&students), None);
    }
}
