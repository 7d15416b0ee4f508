//! Programs that invite a wrong verdict or a wrong cause, and mistakes that must not hide the other
//! work.

use crate::workspace::{Edits, Mark, Workspace, assert_status, with_status};

/// The least percentage that a program with one fault keeps.
pub const KEPT: f64 = 75.0;

/// Gives the report on `game` with `edits`, for the checks in `only`, with its paragraphs unwrapped.
fn report(game: &str, edits: Edits, only: &str) -> String {
    let workspace = Workspace::new();
    workspace.hand_in_edited(game, "edited", "none", edits);
    workspace
        .check(game, &["edited", "--seed=3", "--verbose", "--only", only])
        .stdout
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
}

/// Asserts that `text` has each of `wanted`, and none of `unwanted`.
#[track_caller]
fn assert_says(text: &str, wanted: &[&str], unwanted: &[&str]) {
    assert!(
        wanted.iter().all(|words| text.contains(words))
            && !unwanted.iter().any(|words| text.contains(words)),
        "{text}"
    );
}

/// Marks `game` with `edits`, for the checks in `only`.
fn mark(game: &str, edits: Edits, only: &str) -> Mark {
    let workspace = Workspace::new();
    workspace.hand_in_edited(game, "edited", "none", edits);
    workspace.marks(game, &["edited", "--only", only]).remove(0)
}

#[test]
fn a_mended_form_of_the_damaged_message_is_a_note() {
    for (words, status) in [
        ("array of pointers for 2-D array could not be allocated", "pass"),
        ("array of pointers could not be allocated", "note"),
        ("Array of pointers for could not be allocated", "note"),
        ("no room for the pointers", "FAIL"),
    ] {
        let text = report(
            "robots",
            &[("Array storage could not be allocated", words)],
            "memory.allocation",
        );
        assert_says(&text, &[&format!("{status} memory.allocation")], &["storage"]);
    }
}

#[test]
fn an_earlier_memory_error_does_not_hide_the_message_for_an_allocation() {
    let overflow = [(
        "    fclose(input);",
        "    fclose(input); { volatile char *one = malloc(1); one[count] = 0; free((char *)one); }",
    )];
    let mark = mark("robots", &overflow, "memory.allocation,memory.errors");
    assert!(
        with_status(&mark, "pass") == ["memory.allocation"]
            && with_status(&mark, "fail") == ["memory.errors"],
        "{mark}"
    );
}

#[test]
fn an_error_for_each_of_several_bad_values_is_no_stop() {
    let all = "{ int at; char more[WORD]; for (at = field + 1; at < 3 && at < count; at++) if (!read_value(at, words[at], values, more)) fputs(more, stderr); }";
    let edits = [("    if (count > FIELDS) {", &format!("{all} if (count > FIELDS) {{")[..])];
    assert_status(
        &mark("robots", &edits, "error.stops"),
        "failed",
        "3 faulty values gets an error for more than the first",
    );
}

#[test]
fn a_complaint_of_every_file_is_no_refusal() {
    let mark = mark(
        "robots",
        &[("(file = fopen(name, \"r\")) != NULL", "(file = NULL) != NULL")],
        "range,error",
    );
    assert!(with_status(&mark, "pass").is_empty(), "{mark}");
    let mark = self::mark(
        "battleships",
        &[("game->ships > 0 ||", "game->ships == 1 ||")],
        "files.size,files.name,files.stop",
    );
    assert!(with_status(&mark, "pass").is_empty(), "{mark}");
}

#[test]
fn a_head_in_a_row_of_two_digits_must_be_taken() {
    let edits = [("length < 1 - ", "row > 9 || length < 1 - "), ("IS(\"target.two-digits\")", "1")];
    assert_status(&mark("battleships", &edits, "ship.long"), "failed", "head is in row 10");
}

#[test]
fn an_error_after_which_the_game_is_played_is_no_refusal() {
    let mark = mark(
        "battleships",
        &[("if (!add_ship(game, line)) {", "if (!add_ship(game, line) && 0) {")],
        "files",
    );
    assert_status(&mark, "failed", "the game is played all the same");
    let unseen = ["files.location", "files.direction", "files.length", "files.fit", "files.name"];
    assert!(
        with_status(&mark, "fail") == ["files.stop"] && with_status(&mark, "skip") == unseen,
        "{mark}"
    );
}

#[test]
fn a_crash_in_another_checks_run_is_a_memory_error() {
    let crash = "if (strcmp(line, \"hxyz\") == 0 || strcmp(line, \"a1\") == 0) { int **unset = malloc(64); *unset[5] = 1; }\nif (strcmp(line, \"help\") == 0)";
    let mark = mark("battleships", &[("if (strcmp(line, \"help\") == 0)", crash)], "memory.errors");
    assert_status(&mark, "failed", "game.c:");
}

#[test]
fn the_cause_of_an_unanswered_empty_line_is_what_the_run_shows() {
    let afresh =
        [("if (!(IS(\"guess.empty\") && length == 1)) {", "if (count == 0) return 0; else {")];
    assert_says(
        &report("mastermind", &afresh, "guess.empty"),
        &["FAIL", "a whole new guess"],
        &["isspace"],
    );
    assert_says(
        &report("mastermind", &[("IS(\"guess.empty\")", "1")], "guess.empty"),
        &["FAIL"],
        &["Likely cause"],
    );
}

#[test]
fn a_program_without_help_is_told_that_it_has_none() {
    let mark = mark("battleships", &[("strcmp(line, \"help\") == 0", "0")], "help");
    assert_status(&mark, "failed", "It has no help");
    assert_eq!(with_status(&mark, "skip"), ["help.free"]);
}

#[test]
fn the_turns_that_are_listed_are_those_that_were_printed() {
    let edits = [
        ("turn < values[TURNS]; turn++", "turn <= values[TURNS]; turn++"),
        ("IS(\"output.last\")", "1"),
        (
            "if (IS(\"robots.start\")) {",
            "robot->direction = (robot->direction + tiles[robot->y * columns + robot->x]) % 4; if (1) {",
        ),
    ];
    assert_status(
        &mark("robots", &edits, "output.last"),
        "failed",
        "It prints turns 0, 4, 8, 12, 16,",
    );
}

#[test]
fn what_is_expected_after_a_win_is_from_the_same_game() {
    let text =
        report("mastermind", &[("\"YOU DID IT!!\\n\"", "\"YOU DID IT!!\\n\\n\"")], "text.layout");
    let typed: Vec<&str> = text.split(' ').filter_map(|word| word.strip_suffix('⏎')).collect();
    let guess: String = typed[1].chars().flat_map(|digit| ['·', digit]).collect();
    assert_says(
        &text,
        &["note text.layout", &format!("expected YOU·DID·IT!!⏎Guess·1:{guess}")],
        &[],
    );
}

#[test]
fn what_is_windows_only_is_built_leniently_and_named() {
    let headers = [(
        "#include <stdlib.h>",
        "#include <stdlib.h>\n#include <conio.h>\n# include <Windows.h> /* colour */",
    )];
    let wanted = [
        "FAIL build.compiles",
        "pass seed.secret",
        "<conio.h>, which is Windows only",
        "<windows.h>",
    ];
    assert_says(
        &report("mastermind", &headers, "build.compiles,seed.secret"),
        &wanted,
        &["handed in"],
    );
    let calls = [(
        "scanf(IS(\"file.names\") ? \"%40s\" : IS(\"file.forms\") ? \"%99s\" : \"%255s\", name)",
        "scanf_s(\"%s\", name, (unsigned)sizeof name)",
    )];
    let wanted =
        ["FAIL build.compiles", "pass file.names", "pass memory.errors", "Windows only: scanf_s"];
    assert_says(
        &report("robots", &calls, "build.compiles,file.names,memory.errors"),
        &wanted,
        &["handed in"],
    );
}

#[test]
fn a_long_input_is_shown_whole() {
    let workspace = Workspace::new();
    workspace.hand_in("mastermind", "long", "guess.long");
    let text = workspace.check("mastermind", &["long", "--only=guess.long"]).stdout;
    let is_whole = |line: &str| {
        line.trim().strip_suffix('⏎').is_some_and(|typed| typed.chars().count() == 200)
    };
    assert!(text.lines().any(is_whole) && !text.contains('…'), "{text}");
}

/// Asserts that each of `mistakes` in `game` fails only the check that goes with it, and keeps its
/// marks.
fn each_fails_alone(game: &str, mistakes: &[(Edits, &str)]) {
    let (workspace, names) =
        (Workspace::new(), Vec::from_iter((0..mistakes.len()).map(|place| place.to_string())));
    names
        .iter()
        .zip(mistakes)
        .for_each(|(name, (edits, _))| workspace.hand_in_edited(game, name, "none", edits));
    let marks = workspace.marks(game, &Vec::from_iter(names.iter().map(String::as_str)));
    let is_astray = |((_, id), mark): &(&(Edits, &str), Mark)| {
        with_status(mark, "fail") != [*id] || mark.percentage() < KEPT
    };
    let astray: String = mistakes
        .iter()
        .zip(marks)
        .filter(is_astray)
        .map(|((_, id), mark)| format!("{id}: {mark}"))
        .collect();
    assert!(astray.is_empty(), "{astray}");
}

#[test]
fn a_mistake_in_mastermind_hides_no_other_work() {
    each_fails_alone(
        "mastermind",
        &[
            (
                &[
                    ("srand(seed);", "srand((unsigned)time(NULL));"),
                    ("#include <stdlib.h>", "#include <stdlib.h>\n#include <time.h>"),
                ],
                "seed.secret",
            ),
            (&[("IS(\"seed.secret\") ? 9", "1 ? 6")], "seed.secret"),
            (
                &[("rows[turn].exact, rows[turn].partial", "rows[turn].partial, rows[turn].exact")],
                "score.exact",
            ),
            (&[("rows[turn].number);", "turn);")], "history.numbers"),
            (&[("IS(\"game.long\") ? 50", "1 ? 10")], "game.long"),
        ],
    );
}

#[test]
fn a_mistake_in_robots_hides_no_other_work() {
    each_fails_alone(
        "robots",
        &[
            (
                &[(
                    "IS(\"file.asked\") ? fopen(\"in.txt\"",
                    "count > 0 ? fopen(count > 1 ? arguments[1] : \"\"",
                )],
                "file.asked",
            ),
            (&[("fopen(name, \"r\")", "fopen(\"data/input.txt\", \"r\")")], "file.asked"),
            (&[("fopen(name, \"r\")", "fopen(strcat(name, \"\\n\"), \"r\")")], "file.asked"),
            (
                &[(
                    "robot->x = rand() % columns;\n        robot->y = rand() % values[ROWS];",
                    "robot->y = rand() % values[ROWS]; robot->x = rand() % columns;",
                )],
                "robots.place",
            ),
            (
                &[(
                    "robot->paintColour = rand() % 4 + 1;",
                    "robot->paintColour = rand() % 4 + 1; rand();",
                )],
                "robots.place",
            ),
        ],
    );
}

#[test]
fn a_refused_end_or_a_wrong_side_hides_no_other_work() {
    each_fails_alone(
        "robots",
        &[
            (
                &[
                    ("{20, 20, 1, 1, 10, 10, 1}", "{20, 20, 2, 1, 10, 10, 1}"),
                    (
                        "(field == ROWS || field == COLUMNS) && !IS(\"error.sides\") ? 50 :",
                        "field < ROBOTS ? 50 : field == ROBOTS ? 1 :",
                    ),
                ],
                "range.ends",
            ),
            (&[("{20, 20, 1, 1, 10, 10, 1}", "{20, 20, 1, 1, 10, 10, 2}")], "range.ends"),
            (
                &[(
                    "values[field] > most +",
                    "(field == FLOOR && values[field] == 3) || values[field] > most +",
                )],
                "floor.white",
            ),
            (
                &[(
                    "values[field] > most +",
                    "(field == FLOOR && values[field] == 1) || values[field] > most +",
                )],
                "floor.random",
            ),
            (
                &[
                    ("robot->x + values[COLUMNS] +", "robot->x + values[ROWS] +"),
                    ("== 3)) % values[COLUMNS]", "== 3)) % values[ROWS] % values[COLUMNS]"),
                ],
                "move.wrap",
            ),
            (&[("{20, 20, 1, 1, 10, 10, 1}", "{50, 50, 1, 1, 10, 10, 1}")], "range.ends"),
        ],
    );
}

#[test]
fn a_mistake_in_battleships_hides_no_other_work() {
    each_fails_alone(
        "battleships",
        &[
            (
                &[(
                    "load(&game, arguments[1], arguments[2])",
                    "load(&game, arguments[2], arguments[1])",
                )],
                "files.valid",
            ),
            (&[("\"\\nRow %2d:\"), y + 1);", "\"\\nRow %2d:\"), y);")], "board.axes"),
            (&[("down = *row - 1;", "down = *row;")], "target.place"),
            (
                &[(
                    "return lay(game, letter, row - 1,",
                    "return lay(game, letter, row - (row + 2 > game->height),",
                )],
                "ship.location",
            ),
            (&[("!has_ship ? 'X'", "!has_ship ? '#'")], "board.symbols"),
        ],
    );
}
