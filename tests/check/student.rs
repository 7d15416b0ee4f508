//! What a student sees: no arguments needed, failures first, places in the source, and `--watch`.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use serde_json::json;

use crate::workspace::{HELLO, QUICK, Workspace, printing, source};

#[test]
fn without_arguments_it_marks_this_folder_on_the_brief_that_it_answers() {
    let workspace = Workspace::new();
    let run = workspace.mark("");
    assert!(run.status == Some(2) && run.stderr.contains("no parlour.toml here"), "{run:?}");
    workspace.write("problem1/Mastermind.c", source("Mastermind.c", "none"));
    let problems = |arguments: &str| {
        let run = workspace.mark(&format!("{arguments} --only build.compiles --json"));
        let problems = run.json()["students"][0]["problems"].as_array().unwrap().clone();
        json!([run.status, Vec::from_iter(problems.iter().map(|it| [&it["name"], &it["status"]]))])
    };
    assert_eq!(problems(""), json!([1, [["mastermind", "passed"], ["robots", "missing"]]]));
    assert_eq!(problems("problem1/Mastermind.c"), json!([0, [["mastermind", "passed"]]]));
    workspace.write("problem2/robots.c", source("robots.c", "none"));
    assert_eq!(problems(""), json!([0, [["mastermind", "passed"], ["robots", "passed"]]]));
}

#[test]
fn an_assignment_file_is_never_taken_from_a_hand_in_that_is_named() {
    let workspace = Workspace::new();
    workspace.write("Mastermind.c", source("Mastermind.c", "none"));
    workspace.write("parlour.toml", "[[problem]]\ngame = 'mastermind'\npoints = 1000\n");
    let full = |arguments: &str| {
        let json = workspace.mark(&format!("{arguments} --only build.compiles --json")).json();
        json["students"][0]["problems"][0]["max_score"].as_f64().unwrap()
    };
    assert_eq!([full(""), full("."), full(". --assignment parlour.toml")], [30.0, 1.5, 30.0]);
}

#[test]
fn failures_come_first_with_their_place_and_passes_are_counted() {
    let workspace = Workspace::new();
    let text = source("Mastermind.c", "none").replace("YOU DID IT!!", "YOU DID IT!");
    workspace.write("work/Mastermind.c", &text);
    let (line, code) =
        (1..).zip(text.lines()).find(|(_, code)| code.contains("YOU DID IT!")).unwrap();
    let column = code.find("\"YOU DID").unwrap() + 1;
    let arguments = ["work", "--only=seed,text", "--seed=7"];
    let report = workspace.check("mastermind", &arguments).stdout;
    let failure = format!("\n\nFAIL text.win\nwork/Mastermind.c:{line}:{column}: error: ");
    let at = |words: &str| report.find(words).unwrap_or_else(|| panic!("{words}\n{report}"));
    assert!(at(&failure) < at("pass  seed") && !report.contains("seed.read"), "{report}");
    assert!(
        workspace
            .check("mastermind", &[&arguments[..], &["--verbose"]].concat())
            .stdout
            .contains("pass  seed.read")
    );
    let mark = &workspace.marks("mastermind", &arguments[..2])[0];
    let check = mark.check("text.win");
    assert_eq!(
        check["location"],
        json!({"file": "work/Mastermind.c", "line": line, "column": column})
    );
    assert!(check["input"]["stdin"].as_str().unwrap().lines().count() >= 2, "{check}");
}

#[test]
fn a_compilers_error_and_a_crash_have_their_places() {
    let workspace = Workspace::new();
    workspace.write("parlour.toml", QUICK);
    workspace.write("src/sum.c", printing("*(int *)(long)(a - 2)"));
    workspace.write("hello.c", "int main(void) {\n  oops;\n}\n");
    let report = workspace.mark("").stdout;
    for place in [
        "\nsrc/sum.c:4:5: error: It crashes",
        "\nhello.c:2:3: error: It doesn't build the course's way: ",
    ] {
        assert!(report.contains(place), "{report}");
    }
}

#[test]
fn watch_marks_again_on_each_save() {
    let workspace = Workspace::new();
    workspace.write("parlour.toml", QUICK);
    workspace.write("hello.c", HELLO);
    workspace.write("sum.c", printing("a * b"));
    let mut command = workspace.assignment_command("--watch --json");
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    let mut next =
        || serde_json::from_str::<serde_json::Value>(&lines.next().unwrap().unwrap()).unwrap();
    let first = next();
    workspace.write(".sum.c.tmp", printing("a + b"));
    workspace.shell("mv .sum.c.tmp sum.c");
    let second = next();
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!([&first["students"][0]["score"], &second["students"][0]["score"]], [7.0, 10.0]);
    assert_eq!(first["seed"], second["seed"]);
}
