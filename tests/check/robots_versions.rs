//! Versions of Robots that an assignment file describes are judged as fairly as the built-in one.

use std::fs;

use crate::common::shipped;
use crate::workspace::{Edits, Mark, Workspace, with_status};

/// The ranges of a later term's brief.
const RANGES: &str = "ranges = { rows = [12, 100], columns = [12, 100], turns = [5, 2000] }";
/// What makes the test submission right for them.
const IN_RANGES: Edits = &[
    ("{20, 20, 1, 1, 10, 10, 1}", "{12, 12, 1, 1, 10, 5, 1}"),
    ("{300, 300, 10, 3, 32767, 5000, 0}", "{100, 100, 10, 3, 32767, 2000, 0}"),
    ("? 50 : LEAST[field]", "? 12 : LEAST[field]"),
];
/// Messages without the word "error", of which some are parts of others.
const MESSAGES: &str = r#"[problem.messages]
prompt = "File"
prefix = ""
not-opened = "File {file} isn't there."
out-of-tries = "{tries} tries.\nGoodbye."
missing = "Bad {name}"
corrupt = "Bad {name} text"
out-of-range = "Bad {name}: at most {most}"
allocation = "Out of memory"
rows = "rows"
columns = "columns"
robots = "robots to allocate"
floor = "floor"
seed = "种子"
turns = "turns"
interval = "step"
output = "name""#;
/// The checks that a reference settles. The test submission makes the other choice as its fault.
const SETTLED: [&str; 7] = [
    "output.layout",
    "robots.start",
    "robots.directions",
    "move.wrap-right",
    "move.meet",
    "error.sides",
    "error.inferred",
];
/// The groups of checks that need no build of their own.
const QUICK: &str = "--only=file,output,floor,robots,move,range,error";

/// Writes the assignment file `a.toml`, which is Robots with these `settings`.
fn assign(workspace: &Workspace, settings: &str) {
    workspace.write("a.toml", format!("[[problem]]\ngame = \"robots\"\n{settings}\n"));
}

/// Marks with that file and these `arguments`.
fn marks(workspace: &Workspace, arguments: &[&str]) -> Vec<Mark> {
    workspace.marks("robots", &[arguments, &["--assignment", "a.toml"]].concat())
}

/// Asserts that the checks which a submission fails are `failed`, and that all the others pass.
#[track_caller]
fn assert_fails(mark: &Mark, failed: &[&str]) {
    let lost = [with_status(mark, "fail"), with_status(mark, "skip"), with_status(mark, "note")];
    assert!(lost.concat() == failed && with_status(mark, "fail") == failed, "{mark}");
}

#[test]
fn other_ranges_are_required_and_named() {
    let workspace = Workspace::new();
    assign(&workspace, RANGES);
    workspace.hand_in_edited("robots", "right", "none", IN_RANGES);
    let right = &marks(&workspace, &["right"])[0];
    assert_fails(right, &[]);
    assert!(right["score"] == 50.0 && !right.0.to_string().contains("error.sides"), "{right}");
    assert_eq!(right.check("range.rows")["requirement"], "Rows outside 12 to 100 get their error.");
    workspace.hand_in("robots", "old", "none");
    let old = &marks(&workspace, &["old", "--only=move,range,memory.allocation"])[0];
    assert_fails(old, &["range.ends", "range.rows", "range.columns", "range.turns"]);
    // Its boards for a value past a range are no flood, and hide no other check.
    assert!(old.check("range.rows")["summary"].as_str().unwrap().ends_with("its boards instead."));
}

#[test]
fn ranges_without_the_usual_scenarios_are_judged_within_themselves() {
    let workspace = Workspace::new();
    assign(
        &workspace,
        "[problem.ranges]\nrows = [1, 50]\ncolumns = [2, 64]\nrobots = [2, 8]\n\
         seed = [0, 2000000000]\nturns = [20, 30]",
    );
    let edits = [
        (IN_RANGES[0].0, "{1, 2, 2, 1, 0, 20, 1}"),
        (IN_RANGES[1].0, "{50, 64, 8, 3, 2000000000, 30, 0}"),
        (IN_RANGES[2].0, "? LEAST[field] : LEAST[field]"),
    ];
    workspace.hand_in_edited("robots", "right", "none", &edits);
    workspace.hand_in_edited("robots", "stuck", "move.wrap", &edits);
    assert_fails(&marks(&workspace, &["right"])[0], &[]);
    let stuck = &marks(&workspace, &["stuck", "--only=move"])[0];
    assert_eq!(with_status(stuck, "fail"), ["move.wrap"], "{stuck}");
}

#[test]
fn the_built_in_file_keeps_the_briefs_own_message_for_sides() {
    let workspace = Workspace::new();
    workspace.write("a.toml", fs::read(shipped("src/briefs/robots.toml")).unwrap());
    workspace.executables("robots", &["right"]);
    let mark = &marks(&workspace, &["right", "--only=error"])[0];
    assert_fails(mark, &[]);
    assert_eq!(mark.check("error.sides")["status"], "pass");
}

#[test]
fn every_message_may_be_reworded_even_so_that_one_holds_another() {
    let workspace = Workspace::new();
    assign(&workspace, MESSAGES);
    let edits = [
        ("Enter the name of the input file: ", "File "),
        (
            "fputs(\"ERROR: Input file not opened correctly.\\n\", stderr)",
            "fprintf(stderr, \"File %s isn't there.\\n\", name)",
        ),
        (
            "ERROR: Failed to open the input file 5 times. Terminating the program.",
            "5 tries.\\nGoodbye.",
        ),
        ("ERROR: The %s was not in the input file (reached %s)", "Bad %s%.0s"),
        ("ERROR: The %s could not be read due to corrupt data in the file", "Bad %s text"),
        (
            "ERROR: The %s was outside the specified range (%d to %d inclusive)",
            "Bad %1$s: at most %3$d%2$.0d",
        ),
        ("(field == ROWS || field == COLUMNS) && !IS(\"error.sides\") ? 50 : LEAST[field]", "0"),
        ("ERROR: Array storage could not be allocated", "Out of memory"),
        ("ERROR: Output file name was not in the input file (reached eof)", "Bad name"),
        ("number of robots", "robots to allocate"),
        ("number of ", ""),
        ("initTypeValue", "floor"),
        ("initSeed", "种子"),
        ("printing interval", "step"),
    ];
    workspace.hand_in_edited("robots", "right", "none", &edits);
    assert_fails(&marks(&workspace, &["right"])[0], &[]);
    for fault in ["error.stderr", "error.inferred"] {
        workspace.hand_in_edited("robots", fault, fault, &edits);
        assert_fails(&marks(&workspace, &[fault, "--only=range,error"])[0], &[fault]);
    }
    workspace.executables("robots", &["old"]);
    let old = &marks(&workspace, &["old", "--only=file.wording,range,error.wording"])[0];
    assert_fails(old, &["file.wording", "error.wording"]);
}

#[test]
fn the_revised_brief_keeps_errors_out_of_the_file_and_a_skip_accepts_both() {
    let workspace = Workspace::new();
    let sample = fs::read(shipped("samples/assignments/robots-revised.toml")).unwrap();
    workspace.write("a.toml", sample);
    workspace.executables("robots", &["original", "error.file"]);
    let arguments = ["original", "error.file", "--only=range,error"];
    let both = marks(&workspace, &arguments);
    assert_fails(&both[0], &["error.file"]);
    assert_fails(&both[1], &[]);
    assign(&workspace, "skip = [\"error.file\"]");
    marks(&workspace, &arguments).iter().for_each(|mark| assert_fails(mark, &[]));
}

#[test]
fn a_reference_settles_each_open_choice_apart_from_the_others() {
    let workspace = Workspace::new();
    assign(&workspace, "reference = \"reference/robots.c\"");
    // This program makes every other choice, but for the one that it is named after.
    let swaps = SETTLED.map(|id| (format!("IS(\"{id}\")"), format!("(!IS(\"{id}\"))")));
    let edits = Vec::from_iter(swaps.iter().map(|(old, new)| (old.as_str(), new.as_str())));
    workspace.hand_in_edited("robots", "reference", "none", &edits);
    workspace.shell(&format!(
        "sed '/^#define FAULT \"/d' reference/robots.c > any.c; cc any.c -o same
         for id in {} error.wording; do ln same $id; done",
        SETTLED.join(" ")
    ));
    let only = "--only=output.layout,robots,move,error.wording,error.sides,error.inferred";
    let names = [&SETTLED[..], &["error.wording"]].concat();
    let all = marks(&workspace, &[&names[..], &["same", only]].concat());
    names.iter().zip(&all).for_each(|(id, mark)| assert_fails(mark, &[id]));
    assert_fails(&all[names.len()], &[]);
}

#[test]
fn a_setting_that_cannot_be_checked_is_refused_with_its_line() {
    let workspace = Workspace::new();
    workspace.hand_in("robots", "right", "none");
    for (setting, words) in [
        ("ranges.rows = [100, 12]", "reversed"),
        ("ranges.rows = [0, 100]", "from 1 to 100"),
        ("ranges.columns = [20, 5000]", "past 4096"),
        ("ranges.columns = [20, 25]", "must reach 38"),
        ("ranges = { rows = [10, 40], columns = [60, 90] }", "in common"),
        ("ranges.robots = [1, 2]", "must reach 5"),
        ("ranges.seed = [7, 7]", "too narrow"),
        ("ranges.turns = [1, 10]", "must reach 19"),
        ("ranges = { rows = [1, 20], columns = [1, 20], seed = [1, 99] }", "keep apart"),
        ("ranges.floor = [1, 4]", "rows, columns, robots, seed, turns"),
        ("messages.greeting = \"Hello\"", "prompt, prefix, not-opened"),
        ("messages.corrupt = \"{most}\"", "It may have {name}"),
        ("messages.prompt = \" \"", "is empty"),
    ] {
        assign(&workspace, setting);
        let said = workspace.check("robots", &["right", "--assignment", "a.toml"]).stderr;
        assert!(said.contains("a.toml:3") && said.contains(words), "{setting}: {said}");
    }
}

#[test]
fn a_report_shows_a_window_and_no_whole_row() {
    let workspace = Workspace::new();
    let on_screen = (
        "fprintf(out, \"\\033[4%cm  \\033[0m\", \"07124\"[tiles[place]]);",
        "fprintf(out, \"%d\", tiles[place]);",
    );
    let others = ("IS(\"output.screen\")", "1");
    let unstopped = ("IS(\"range.negative\")", "1");
    workspace.hand_in_edited("robots", "digits", "robots.place", &[on_screen, others, unstopped]);
    let report = workspace.check("robots", &["digits", QUICK, "--seed=7"]).stdout;
    let is_row = |line: &str| {
        line.chars().filter(|tile| ('1'..='4').contains(tile)).count() >= 20
            && !line.contains(char::is_alphabetic)
    };
    assert!(!report.lines().any(is_row), "{report}");
    assert_eq!(report.matches("(rows of a board)").count(), 2, "{report}");
    let window: Vec<&str> = report.lines().filter(|line| line.trim().starts_with("row ")).collect();
    assert!(window.len() == 5 && window[2].contains("<- column"), "{report}");
}
