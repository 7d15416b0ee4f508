//! Other terms' versions of Mastermind, each set by an assignment file.

use std::fs;

use crate::common::shipped;
use crate::workspace::{Edits, Mark, Workspace, with_status};

/// The assignment file in each workspace.
const FILE: &str = "term.toml";
/// What makes the test submission the version of 2023.
const OF_2023: Edits = &[
    ("Please enter an integer to be", "Enter the integer value of"),
    ("IS(\"history.shown\") ? count - 1 : 0", "count - 1"),
    ("printf(\"Guess %d:\", rows[turn].number);", "puts(\"Your guess was\");"),
    ("printf(\" %d\", rows", "printf(place ? \" %d\" : \"%d\", rows"),
    (" - %d correct, %d partially correct", "\\nMy response was\\n%d matches %d partial matches"),
];
/// What makes it the version of 2025.
const OF_2025: Edits = &[
    ("digit <= 9", "digit <= 5"),
    ("? 9 : 10", "? 10 : 6"),
    ("\"Guess %d:", "\"Previous guess %d:"),
    ("%d correct, %d partially correct", "%d matches %d partial matches"),
];
/// What makes it crash on any digit past 5, once it has its seed.
const NO_LARGE_DIGIT: (&str, &str) =
    ("= getchar();", "= getchar(); if (character > '5' && character <= '9') abort();");
/// What gives such a digit an error of its own.
const REFUSES_LARGE_DIGITS: (&str, &str) = (
    "} else if (character >= '0'",
    "} else if (character > '5' && character <= '9' && !IS(\"guess.too-large\")) {
        say(\"text.too-large\", \"Too large\\n\", \"Too big\\n\"); skip_line(); return 0;
    } else if (character >= '0'",
);

/// A workspace with `text` as its assignment file.
fn workspace_with(text: &str) -> Workspace {
    let workspace = Workspace::new();
    workspace.write(FILE, text);
    workspace
}

/// The text of the sample file for `year`.
fn sample(year: u32) -> String {
    fs::read_to_string(shipped(&format!("samples/assignments/mastermind-{year}.toml"))).unwrap()
}

/// Builds the test submission once with `edits`, and puts it in `folder` under the name of each fault.
fn build(workspace: &Workspace, folder: &str, edits: Edits, faults: &[&str]) -> Vec<String> {
    let edits = [edits, &[("#define FAULT \"none\"", "")]].concat();
    workspace.hand_in_edited("mastermind", folder, "none", &edits);
    workspace.shell(&format!("cd {folder}; cc Mastermind.c -o built"));
    let paths = Vec::from_iter(faults.iter().map(|fault| format!("{folder}/{fault}")));
    let built = workspace.path(folder).join("built");
    paths.iter().for_each(|path| fs::hard_link(&built, workspace.path(path)).unwrap());
    paths
}

/// Marks `paths` against the assignment file.
fn marks(workspace: &Workspace, seed: u64, paths: &[impl AsRef<str>]) -> Vec<Mark> {
    let arguments = Vec::from_iter(paths.iter().map(AsRef::as_ref).chain(["--assignment", FILE]));
    let marks = workspace.marks_at("mastermind", seed, &arguments);
    assert_eq!(marks.len(), paths.len());
    marks
}

/// Asserts that each of `paths` gets full marks, with no note.
fn assert_right(workspace: &Workspace, seed: u64, paths: &[impl AsRef<str>]) {
    for mark in marks(workspace, seed, paths) {
        let is_full = mark["status"] == "passed" && mark.percentage() == 100.0;
        assert!(is_full && with_status(&mark, "note").is_empty(), "at seed {seed}: {mark}");
    }
}

/// Asserts that the program with `edits` and each of `faults` fails that fault's check alone.
fn assert_each_fails_alone(workspace: &Workspace, edits: Edits, faults: &[&str]) {
    let paths = build(workspace, "faulty", edits, faults);
    for (fault, mark) in faults.iter().zip(marks(workspace, 7, &paths)) {
        assert!(with_status(&mark, "fail") == [*fault] && mark.percentage() >= 75.0, "{mark}");
    }
}

/// The checks that the right program for the built-in version fails.
fn failed_by_the_built_in_version(workspace: &Workspace) -> String {
    let paths = build(workspace, "built-in", &[], &["none"]);
    with_status(&marks(workspace, 7, &paths)[0], "fail").join(" ")
}

#[test]
fn the_version_of_2023_has_feedback_and_no_history() {
    let workspace = workspace_with(&sample(2023));
    let paths = build(&workspace, "right", OF_2023, &["history.final"]);
    assert_right(&workspace, 1, &paths);
    assert_right(&workspace, 3, &["right/Mastermind.c"]);
    assert!(failed_by_the_built_in_version(&workspace).starts_with("text.bad-seed text.feedback"));
    let faults = ["guess.rest", "score.pairing"];
    assert_each_fails_alone(&workspace, OF_2023, &faults);
}

#[test]
fn a_fault_in_the_feedback_or_in_a_repeated_prompt_costs_one_check() {
    let workspace = workspace_with(&sample(2023));
    for (name, edit, failed) in [
        ("words", ("Your guess was", "You typed"), "text.feedback"),
        ("echo", ("rows[turn].digits[place]", "rows[turn].digits[5 - place]"), "text.feedback"),
        ("prompt", ("the integer value of the seed", "the value of the seed"), "text.seed"),
    ] {
        let paths = build(&workspace, name, &[OF_2023, &[edit]].concat(), &["none"]);
        let mark = &marks(&workspace, 7, &paths)[0];
        assert!(with_status(mark, "fail") == [failed] && mark.percentage() > 95.0, "{mark}");
    }
}

#[test]
fn a_history_that_is_skipped_need_not_be_printed() {
    let skipped = sample(2023).replace("[[problem]]", "[[problem]]\nskip = ['history']");
    let workspace = workspace_with(&skipped);
    let paths = build(&workspace, "right", OF_2023, &["none"]);
    assert_right(&workspace, 4, &paths);
    workspace.write(FILE, skipped.replace("history = \"\"", ""));
    assert_right(&workspace, 5, &paths);
}

#[test]
fn the_version_of_2025_has_six_digits_and_may_end_with_the_history() {
    let workspace = workspace_with(&sample(2025));
    let edits = [OF_2025, &[NO_LARGE_DIGIT]].concat();
    let paths = build(&workspace, "right", &edits, &["history.final"]);
    assert_right(&workspace, 1, &paths);
    assert_right(&workspace, 3, &["right/Mastermind.c"]);
    let first = ("if (is_won) {", "if (is_won) { print_rows(rows, count - 1); puts(\"\");");
    let paths =
        build(&workspace, "history-first", &[OF_2025, &[first]].concat(), &["history.final"]);
    assert_right(&workspace, 4, &paths);
    let failed = failed_by_the_built_in_version(&workspace);
    assert_eq!(failed, "seed.secret text.instructions text.history");
    let faults = ["seed.secret", "text.history"];
    assert_each_fails_alone(&workspace, OF_2025, &faults);
    let arguments = ["faulty/seed.secret", "--assignment", FILE, "--only", "seed.secret"];
    let report = workspace.check("mastermind", &arguments).stdout.replace("\n    ", " ");
    assert!(
        report.contains("rand() % 10, but none may be past 5. It takes rand() % 6."),
        "{report}"
    );
}

#[test]
fn a_digit_past_the_size_is_checked_where_it_has_a_message() {
    let workspace = workspace_with(&(sample(2025) + "too-large = 'Too large'"));
    let edits = [OF_2025, &[REFUSES_LARGE_DIGITS]].concat();
    assert_right(&workspace, 1, &build(&workspace, "right", &edits, &["none"]));
    assert_each_fails_alone(&workspace, &edits, &["guess.too-large", "text.too-large"]);
}

#[test]
fn a_size_alone_changes_the_messages_and_the_checks() {
    for (pegs, digits) in [(3, 3), (4, 6), (8, 10)] {
        let file = format!("[[problem]]\ngame = 'mastermind'\nsize = '{pegs}x{digits}'");
        let workspace = workspace_with(&file);
        let texts = [
            ("PEGS 6", format!("PEGS {pegs}")),
            ("6 digits", format!("{pegs} digits")),
            ("digit <= 9", format!("digit <= {}", digits - 1)),
            ("? 9 : 10", format!("? 9 : {digits}")),
            ("character <= '9'", format!("character < '0' + {digits}")),
        ];
        let edits = texts.each_ref().map(|(old, new)| (*old, new.as_str()));
        assert_right(&workspace, pegs, &build(&workspace, "right", &edits, &["none"]));
    }
}

#[test]
fn a_reference_makes_checks_of_the_notes() {
    let workspace =
        workspace_with("[[problem]]\ngame = 'mastermind'\nreference = 'own/Mastermind.c'");
    workspace.hand_in("mastermind", "own", "none");
    let faults = ["seed.forms", "game.input-ends", "text.prompt"];
    assert_each_fails_alone(&workspace, &[], &faults);
}

#[test]
fn a_reference_that_differs_from_parlour_is_the_one_to_match() {
    let workspace =
        workspace_with("[[problem]]\ngame = 'mastermind'\nreference = 'own/Mastermind.c'");
    // Here each of these faults is what Parlour itself does.
    let edits = [
        ("IS(\"seed.forms\")", "!IS(\"seed.forms\")"),
        ("IS(\"guess.restart\")", "!IS(\"guess.restart\")"),
        ("say(\"text.layout\", \"\\n\", \"\");", "say(\"text.layout\", \"\", \"\\n\");"),
        (
            "fputs(\"\\nEnter your",
            "fputs(IS(\"text.layout\") ? \"\\n\" : \"\", stdout); fputs(\"Enter your",
        ),
    ];
    workspace.hand_in_edited("mastermind", "own", "none", &edits);
    assert_right(&workspace, 1, &build(&workspace, "right", &edits, &["none"]));
    assert_each_fails_alone(&workspace, &edits, &["seed.forms", "guess.restart", "text.layout"]);
}
