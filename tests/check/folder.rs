//! The folder of `--out`: resuming, the marker's own points, and losing nothing.

use std::process::{Child, Stdio};
use std::time::Duration;
use std::{fs, thread};

use rustix::process::{Pid, Signal, kill_process};

use crate::common::shipped;
use crate::workspace::{HELLO, QUICK, Workspace, printing};

/// The command that the marker repeats.
const COMMAND: &str = "class --out marks";

/// A workspace with the quick assignment and a class of two, of whom the second is late.
fn workspace() -> Workspace {
    let workspace = Workspace::new();
    workspace.write("parlour.toml", QUICK);
    hand_in(&workspace, "class/a_4101", "a + b");
    hand_in(&workspace, "class/b_LATE_4102", "a * b");
    workspace
}

/// Hands in both problems under a Canvas `prefix`, with `expression` for the sum.
fn hand_in(workspace: &Workspace, prefix: &str, expression: &str) {
    workspace.write(&format!("{prefix}_9001_sum.c"), printing(expression));
    workspace.write(&format!("{prefix}_9002_hello.c"), HELLO);
}

/// The rows of `marks.csv`.
fn rows(workspace: &Workspace) -> Vec<String> {
    workspace.read("marks/marks.csv").lines().skip(1).map(String::from).collect()
}

/// Runs `arguments`, and gives the last line on the class.
fn closing(workspace: &Workspace, arguments: &str) -> String {
    let run = workspace.mark(arguments);
    run.stderr
        .lines()
        .find(|line| line.contains("passed, with"))
        .unwrap_or_else(|| panic!("{run:?}"))
        .to_owned()
}

#[test]
fn a_second_run_keeps_the_seed_and_marks_only_what_is_new_or_changed() {
    let workspace = workspace();
    let first = closing(&workspace, COMMAND);
    assert_eq!(rows(&workspace), ["4101,a,no,6,4,10,10,passed", "4102,b,yes,3,4,6,10,failed"]);
    // With nothing to mark, it needs no compiler.
    let mut without_compiler = workspace.assignment_command(COMMAND);
    assert_eq!(without_compiler.env("PATH", "").output().unwrap().status.code(), Some(1));
    hand_in(&workspace, "class/c_4103", "a - b");
    let second = closing(&workspace, COMMAND);
    let seed = first.rsplit(' ').next().unwrap();
    assert!(
        second.ends_with(&format!(
            "--seed {seed}. Marked now: 1. Unchanged since an earlier run: 2."
        )),
        "{second}"
    );
    hand_in(&workspace, "class/c_4103", "b + a");
    workspace.write("parlour.toml", QUICK.replace("points = 6", "points = 16"));
    assert!(closing(&workspace, COMMAND).contains("Marked now: 1."));
    assert_eq!(
        rows(&workspace)[1..],
        ["4102,b,yes,8,4,10,20,failed", "4103,c,no,16,4,20,20,passed"]
    );
    assert_eq!(workspace.read("marks/sources/4103/sum.c"), printing("b + a"));
    workspace.write("parlour.toml", QUICK.replace("expected = 'hello'", "expected = 'hi'"));
    assert!(closing(&workspace, COMMAND).starts_with("0 of 3 students passed"));
}

#[test]
fn a_late_download_of_its_own_adds_to_the_class_and_a_withdrawn_student_leaves_it() {
    let workspace = workspace();
    workspace.mark(COMMAND);
    hand_in(&workspace, "late/c_LATE_4103", "a + b");
    workspace.mark("late --out marks");
    assert_eq!(rows(&workspace).len(), 3);
    workspace.shell("rm class/b_*");
    workspace.mark(COMMAND);
    assert_eq!(rows(&workspace), ["4101,a,no,6,4,10,10,passed", "4103,c,yes,6,4,9,10,passed"]);
    // A download of only the latest hand-ins may have the first one's name.
    workspace.shell("rm class/*");
    hand_in(&workspace, "class/d_4104", "a + b");
    workspace.mark(COMMAND);
    assert_eq!(rows(&workspace).len(), 3);
}

#[test]
fn the_markers_points_are_taken_in_and_never_changed() {
    let workspace = workspace();
    workspace
        .write("parlour.toml", QUICK.replace("points = 6", "points = 6\nmanual = { style = 2 }"));
    workspace.mark(COMMAND);
    assert_eq!(rows(&workspace), ["4101,a,no,,4,,12,manual", "4102,b,yes,,4,,12,manual"]);
    let typed = "\u{feff}id;name;late;sum (6);sum.style (2);hello (4);score (12);comment\r\n\
                 4101;a;;;1,5;;;\"Good; tidy\"\r\n4102;b;no;5;2;;;\r\n";
    workspace.write("marks/manual.csv", typed);
    hand_in(&workspace, "class/c_4103", "a + b");
    workspace.mark(COMMAND);
    assert_eq!(
        rows(&workspace),
        [
            "4101,a,no,7.5,4,11.5,12,passed",
            "4102,b,no,7,4,11,12,settled",
            "4103,c,no,,4,,12,manual"
        ]
    );
    assert_eq!(workspace.read("marks/manual.csv"), format!("{typed}4103;c;;;;;;\r\n"));
    assert!(workspace.read("marks/feedback/4101.txt").contains("The marker says:\n  Good; tidy"));
    workspace.write("marks/manual.csv", typed.replace("4102", "4120"));
    assert!(
        workspace.mark(COMMAND).stderr.contains("line 3 of manual.csv is filled in, but its id")
    );
    workspace.write("marks/manual.csv", typed.replace("1,5", "3"));
    let run = workspace.mark(COMMAND);
    assert!(
        run.status == Some(2)
            && run.stderr.contains("line 2, column E, which is above the maximum of 2"),
        "{run:?}"
    );
}

#[test]
fn a_report_that_the_marker_has_written_in_is_never_lost() {
    let workspace = workspace();
    workspace.mark(COMMAND);
    workspace.write("marks/feedback/4102.txt", "See me.");
    workspace.mark(COMMAND);
    assert_eq!(workspace.read("marks/feedback/4102.txt"), "See me.");
    hand_in(&workspace, "class/b_LATE_4102", "a + b");
    workspace.mark(COMMAND);
    assert_eq!(workspace.read("marks/feedback/4102.edited.txt"), "See me.");
    assert!(workspace.read("marks/feedback/4102.txt").starts_with("4102 (b): passed, 9 of 10"));
}

/// Starts the command on a class whose third student never ends, and waits until two are marked.
fn start_stuck(workspace: &Workspace) -> Child {
    hand_in(workspace, "class/c_4103", "({ for (;;) pause(); 0; })");
    let mut command = workspace.assignment_command(&format!("{COMMAND} --threads 1 --timeout 300"));
    let mut child = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    while !workspace.path("marks/feedback/4102.txt").exists() {
        assert!(child.try_wait().unwrap().is_none());
        thread::sleep(Duration::from_millis(20));
    }
    child
}

#[test]
fn neither_ctrl_c_nor_a_kill_loses_a_finished_mark() {
    // SIGTERM is handled as Ctrl-C is, which a shell's background job ignores.
    for signal in [Signal::TERM, Signal::KILL] {
        let workspace = workspace();
        let typed = "id,comment\n4101,Typed before\n";
        workspace.write("marks/manual.csv", typed);
        let mut child = start_stuck(&workspace);
        let second = workspace.mark(COMMAND);
        assert!(second.status == Some(2) && second.stderr.contains("in use"), "{second:?}");
        kill_process(Pid::from_child(&child), signal).unwrap();
        child.wait().unwrap();
        if signal == Signal::TERM {
            assert_eq!(
                rows(&workspace)[1..],
                ["4102,b,yes,3,4,6,10,failed", "4103,c,no,,,,10,unchecked"]
            );
        }
        hand_in(&workspace, "class/c_4103", "a + b");
        let resumed = closing(&workspace, &format!("{COMMAND} --timeout 300"));
        assert!(
            resumed.ends_with("Marked now: 1. Unchanged since an earlier run: 2."),
            "{resumed}"
        );
        assert!(workspace.read("marks/feedback/4101.txt").contains("Typed before"));
    }
}

#[test]
fn a_folder_among_the_hand_ins_is_no_student() {
    let workspace = Workspace::new();
    workspace.write("parlour.toml", QUICK);
    ["4101", "4102"].iter().for_each(|id| workspace.write(&format!("{id}/hello.c"), HELLO));
    for arguments in ["--out marks", "--out marks", "4101 4102 marks --out marks"] {
        workspace.mark(arguments);
        assert_eq!(rows(&workspace), ["4101,,no,0,4,4,10,missing", "4102,,no,0,4,4,10,missing"]);
    }
}

#[test]
fn the_first_formats_of_an_assignment_and_its_folder_still_open() {
    let workspace = Workspace::new();
    workspace.shell(&format!("cp -R '{}'/. .", shipped("tests/fixtures/marks-v1").display()));
    let [marks, manual] = ["marks/marks.csv", "marks/manual.csv"].map(|name| workspace.read(name));
    fs::remove_file(workspace.path("marks/marks.csv")).unwrap();
    assert!(closing(&workspace, COMMAND).contains("--seed 41"));
    assert_eq!(
        [workspace.read("marks/marks.csv"), workspace.read("marks/manual.csv")],
        [marks, manual]
    );
    assert_eq!(workspace.mark("--list --assignment every-setting.toml").status, Some(0));
}
