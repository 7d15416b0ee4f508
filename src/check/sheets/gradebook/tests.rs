//! Filling each system's export.

use proptest::prelude::*;

use super::*;
use crate::check::sheets::testing::{seeded, styles};

/// An export from Canvas.
const CANVAS: &str = "\
Student,ID,SIS User ID,SIS Login ID,Section,Notes,Lab 1 (71),Lab 10 (72),Current Score (2026)
,,,,,,Manual Posting,,
    Points Possible,,,,,,50.00,\"1,000.00\",(read only)
\"4101, Student\",11,004101,s4101@example.edu,A,,,3.00,9.00
\"4102, Student\",12,004102,s4102@example.edu,A,,7.00,,9.00
\"4103, Student\",13,004103,s4103@example.edu,A,,EX,,9.00
\"Student, Test\",19,,5f3a,A,,,,
";
/// A score with decimals.
const SCORE: Option<Points> = Some(Points(1250));

/// Reads Canvas's export for its first lab.
fn canvas(ids: &[&str]) -> Result<Gradebook, GradebookError> {
    Gradebook::read(CANVAS.as_bytes(), None, Some("Lab 1"), ids)
}

/// Checks that a score for `id` fills the `_` of `export`, and gives what was read.
fn assert_fills(export: &str, id: &str, cell: &str) -> Gradebook {
    let book = Gradebook::read(export.replace('_', "").as_bytes(), None, None, &[id]).unwrap();
    assert_eq!(String::from_utf8(book.filled(&[(id, SCORE)])).unwrap(), export.replace('_', cell));
    book
}

#[test]
fn canvas_is_filled_and_its_own_rows_are_not_students() {
    let book = canvas(&["11", "12", "99"]).unwrap();
    assert_eq!((book.column(), book.points_possible()), ("Lab 1 (71)", Some(Points(5000))));
    assert_eq!(book.name_of("11").unwrap(), "4101, Student");
    let unmatched = book.compare(&["11", "12", "99"]);
    assert_eq!(unmatched.only_in_download, ["99"]);
    assert_eq!(unmatched.only_in_gradebook, ["13 (4103, Student)"]);
    let filled = book.filled(&[("11", SCORE), ("12", None), ("99", SCORE)]);
    assert_eq!(filled, CANVAS.replace("A,,,3.00", "A,,12.5,3.00").as_bytes());
}

#[test]
fn earlier_marks_that_stay_or_go_are_listed() {
    let book = canvas(&["11", "12", "13"]).unwrap();
    assert_eq!(book.kept_marks(&[("11", None), ("12", None)]), ["12 (4102, Student): 7.00"]);
    let scores = [("11", SCORE), ("12", Some(Points(700))), ("13", SCORE)];
    assert_eq!(book.replaced_marks(&scores), ["13 (4103, Student): EX"]);
}

#[test]
fn a_column_is_chosen_by_its_name_or_the_title_and_never_guessed() {
    let chosen = |column, title| {
        let book = Gradebook::read(CANVAS.as_bytes(), column, title, &["11"]);
        book.map_or_else(|error| error.to_string(), |book| book.column().to_owned())
    };
    for name in ["Lab 1 (71)", "lab 1", "(71)"] {
        assert_eq!(chosen(Some(name), Some("Lab 10")), "Lab 1 (71)");
    }
    assert_eq!(chosen(None, Some("Lab 10: Robots")), "Lab 10 (72)");
    let unclear = [
        (None, None),
        (None, Some("Lab")),
        (Some("lab"), None),
        (Some("ID"), None),
        (Some("Current Score (2026)"), None),
    ];
    for (column, title) in unclear {
        assert!(chosen(column, title).ends_with("--column:\n  Lab 1 (71)\n  Lab 10 (72)"));
    }
}

#[test]
fn canvas_totals_are_known_without_the_row_of_points() {
    let export = "LastName,FirstName,ID,Section,A1 (7),Final Score (2026)\n1,Student,11,A,_,\n";
    assert_eq!(assert_fills(export, "11", "12.5").points_possible(), None);
}

#[test]
fn blackboard_is_matched_on_the_username_and_keeps_its_quotes() {
    let export = "\"Last Name\"\t\"First Name\"\t\"Username\"\t\
        \"Total [Total Pts: up to 2,000 Score] |1\"\t\
                  \"A1 [x] [Total Pts: 1,000 Score] |2\"\r\n\
                      \"1\"\t\"Student\"\t\"s1\"\t\"1,500\"\t\"_\"\r\n";
    let book = assert_fills(export, "s1", "12.5");
    assert_eq!(book.points_possible(), Some(Points::rounded(1000.0)));
    assert_eq!(book.name_of("s1").unwrap(), "Student 1");
}

#[test]
fn moodle_is_read_in_any_language() {
    let english = "Identifier,\"Full name\",Status,Grade,\"Maximum Grade\",\
        \"Last modified (grade)\"\n\
                   \"Participant 123\",\"Student 1\",,_,50.00,-\n";
    let german = "ID,Vollständiger Name,E-Mail-Adresse,Bewertung,Bestwertung,\
        Zuletzt geändert (Bewertung)\n\
                  Teilnehmer/in123,Student 1,s1@example.edu,_,\"50,00\",-\n";
    for (export, cell) in [(english, "12.5"), (german, "\"12,5\"")] {
        let book = assert_fills(export, "123", cell);
        assert_eq!(book.points_possible(), Some(Points(5000)));
        assert_eq!(book.name_of("123").unwrap(), "Student 1");
    }
}

#[test]
fn coursys_and_a_markers_own_sheet_are_filled() {
    assert_fills(
        "Last name,First name,Userid,ID Number,Lab/Tutorial,A1\r\n1,Student,s1,301,D1,_\r\n",
        "s1",
        "12.5",
    );
    assert_fills(
        "ID Number,Userid,Student Name,A1,Group,Group ID\n301,s1,Student 1,_,g,g\n",
        "s1",
        "12.5",
    );
    assert_fills("username;mark\ns1;_\ns2;3,5", "S1", "12,5");
    assert_fills("group,id,mark\nGroup 1,2,\nGroup 2,1,_\n", "1", "12.5");
    assert_fills("id,name,mark\ns1_\n", "s1", ",,12.5");
}

#[test]
fn the_column_with_most_of_the_ids_is_matched() {
    for ids in [["s4101", "S4102", "13"], ["4101", "004102", "13"]] {
        assert_eq!(canvas(&ids).unwrap().compare(&ids).only_in_download, ["13"]);
    }
}

#[test]
fn a_loose_match_that_could_be_two_students_is_none() {
    let ids = ["a", "7", "07"];
    let export = b"email,mark\na@one.example,\na@two.example,\n7,\n007,\n";
    let book = Gradebook::read(export, None, None, &ids).unwrap();
    assert_eq!(book.compare(&ids).only_in_download, ["a", "07"]);
}

#[test]
fn an_export_that_cannot_be_filled_is_refused() {
    let error = |export: &str| Gradebook::read(export.as_bytes(), None, None, &["1"]).unwrap_err();
    assert_eq!(error("a,b\n1,2"), GradebookError::NoIdColumn);
    assert_eq!(error("id,mark\n"), GradebookError::NoStudents);
    assert_eq!(error("Student,ID,Section,Notes\na,1,A,"), GradebookError::NoColumn);
    let message = canvas(&["x"]).unwrap_err().to_string();
    assert!(message.contains("its column \"ID\" has ids such as \"11\""), "{message}");
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn filling_changes_only_the_scored_cells(
        style in styles(),
        students in prop::collection::vec(
            ("[a-zé ,;\"\n]{0,8}", prop::option::of(0..9999_u64)),
            1..5,
        ),
    ) {
        let row = |cells: [&str; 5]| cells.map(str::to_owned);
        let mut rows = vec![row(["Student", "ID", "Section", "Épreuve (7)", "Final Score"])];
        let ids: Vec<String> = (0..students.len()).map(|at| at.to_string()).collect();
        let named = students.iter().zip(&ids);
        rows.extend(named.map(|((name, _), id)| row([name, id, name, "1,50", ""])));
        let ids: Vec<&str> = ids.iter().map(String::as_str).collect();
        let book = Gradebook::read(&style.saved(&rows), None, None, &ids).unwrap();
        // Every score has decimals, so that its cell needs quotes where the earlier mark did.
        let scores = students.iter().map(|(_, score)| score.map(|it| Points(it | 1)));
        let scores: Vec<_> = ids.iter().copied().zip(scores).collect();
        for (row, (_, score)) in rows[1..].iter_mut().zip(&scores) {
            if let Some(score) = score {
                row[3] = score.to_string().replace('.', ",");
            }
        }
        prop_assert_eq!(book.filled(&scores), style.saved(&rows));
    }
}
