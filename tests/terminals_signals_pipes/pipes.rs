//! Files that go to standard output, and numbers that go to readers of JSON.

use std::fs;

use crate::common::terminal::{Terminal, on_terminal};
use crate::common::{parlour, program, run, shell, shipped};

/// The commands that write much to the file that follows them.
const WRITERS: [&str; 3] = [
    "mastermind evaluate --size 5x7 --tree",
    "battleships evaluate --size 4x4 --ships 3,2 --games 3000 --seed 1 --log",
    "robots render --rows 1000 --columns 1000 --turn 1 --output",
];
/// The start of a quick marking of the sample, from its folder.
const CHECK: &str = "mastermind check Mastermind.c --only build --seed 1";

/// Runs `parlour` in a new folder that holds the sample submission. Gives its standard output, its
/// standard error, and the file called `name`, if it made one.
fn writing(arguments: &str, name: &str) -> (Vec<u8>, Vec<u8>, Option<Vec<u8>>) {
    let folder = tempfile::tempdir().unwrap();
    fs::copy(shipped("samples/check/Mastermind.c"), folder.path().join("Mastermind.c")).unwrap();
    let output =
        program("parlour").args(arguments.split(' ')).current_dir(&folder).output().unwrap();
    assert!(output.status.success() && !folder.path().join("-").exists(), "{output:?}");
    (output.stdout, output.stderr, fs::read(folder.path().join(name)).ok())
}

#[test]
fn a_dash_sends_the_file_to_standard_output_and_the_summary_to_standard_error() {
    let film = "robots render --turn 9 --frames 3 --output".to_owned();
    let json = WRITERS[1].replace("--log", "--json --log");
    let marks = ["--csv", "--json --gradescope"].map(|flag| format!("{CHECK} {flag}"));
    for command in WRITERS.map(String::from).into_iter().chain([film, json]).chain(marks) {
        let name = if command.contains("--frames") { "out.gif" } else { "out.png" };
        let (summary, _, file) = writing(&format!("{command} {name}"), name);
        let (stdout, stderr, _) = writing(&format!("{command} -"), name);
        assert!(Some(stdout) == file && stderr.ends_with(&summary), "{command}");
    }
}

#[test]
fn the_systems_names_for_standard_output_mean_the_same_as_a_dash() {
    let folder = tempfile::tempdir().unwrap();
    let link = folder.path().join("link");
    std::os::unix::fs::symlink("/dev/stdout", &link).unwrap();
    for command in [
        "mastermind evaluate --size 1x3 --tree",
        "mastermind evaluate --size 1x3 --json --tree",
        "battleships evaluate --size 3x3 --ships 2 --games 2 --seed 1 --log",
        "robots render --rows 2 --columns 2 --turn 1 --output",
    ] {
        let dash = writing(&format!("{command} -"), "");
        for name in ["/dev/stdout", "/dev/fd/1", link.to_str().unwrap()] {
            assert!(writing(&format!("{command} {name}"), "") == dash, "{command} {name}");
        }
    }
    assert_eq!(parlour("mastermind check a.c --csv - --gradescope /dev/stdout").status, Some(2));
}

#[test]
fn a_dash_for_a_folder_prints_its_files() {
    let (_, _, report) = writing(&format!("{CHECK} --reports all"), "all/Mastermind.c.txt");
    assert_eq!(Some(writing(&format!("{CHECK} --reports -"), "").0), report);
    let (_, _, page) = writing("man all", "all/parlour.1");
    assert!(writing("man -", "").0.starts_with(&page.unwrap()));
}

#[test]
fn a_closed_pipe_is_a_quiet_end() {
    let [tree, log, picture] = WRITERS;
    for (command, name) in
        [(tree, "-"), (tree, "/dev/fd/1"), (log, "-"), (log, "/dev/stdout"), (picture, "-")]
    {
        let script = format!(r#""$0" {command} {name} | head -c 1 > /dev/null"#);
        let ran = run(&mut shell("parlour", &script));
        assert!(ran.status == Some(0) && !ran.stderr.contains("pipe"), "{script}: {ran:?}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_failure_stays_out_of_the_file_on_standard_output() {
    let full = run(&mut shell("parlour", &format!(r#""$0" {} - > /dev/full"#, WRITERS[1])));
    assert!(full.status == Some(1) && full.stderr.contains("No space left"), "{full:?}");
    let ran = parlour("battleships evaluate --size 2x2 --json --log -");
    assert!(ran.status == Some(1) && ran.stdout.is_empty() && ran.stderr.contains("\"error\""));
}

#[test]
fn two_files_on_standard_output_and_a_picture_on_a_terminal_are_refused() {
    assert_eq!(parlour("mastermind check a.c --csv - --gradescope -").status, Some(2));
    let words = ["parlour", "robots", "render", "--turn", "1", "--output", "-"];
    let mut render = Terminal::start(on_terminal(&words), 80, 24);
    assert_eq!(render.sees("needs a pipe").ends().exit_code(), 2);
}

#[test]
fn a_number_past_two_to_the_53_is_given_as_text_too() {
    let large = u64::MAX - 2;
    for (command, key) in [
        ("robots at --rows 2 --columns 2", "turn"),
        ("battleships evaluate --size 2x2 --ships 2 --games 1 --seed", "seed"),
        ("mastermind check samples/check/Mastermind.c --only build --seed", "seed"),
    ] {
        let answer = parlour(&format!("{command} {large} --json")).json();
        assert_eq!(
            (&answer[key], &answer[format!("{key}_text")]),
            (&large.into(), &large.to_string().into())
        );
    }
}
