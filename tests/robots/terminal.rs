//! What only a terminal gets from Robots: colours, notes, a progress bar and Ctrl-C.

#![cfg(unix)]

use std::fs;
use std::path::Path;

use vt100::Color;

use crate::common::shipped;
use crate::common::terminal::{Terminal, on_terminal};

/// The terminal's height and width, which hold all that a test prints.
const SIDE: u16 = 120;

/// Starts one of the programs on a terminal in `folder`.
fn start(folder: &Path, words: &[&str]) -> Terminal {
    let mut command = on_terminal(words);
    command.cwd(folder);
    Terminal::start(command, SIDE, SIDE)
}

/// Runs `robots` on `input` in `folder`, and gives the screen once it ends.
fn last_screen(folder: &Path, input: &str) -> vt100::Screen {
    let mut terminal = start(folder, &["robots", input]);
    terminal.ends();
    terminal.screen().clone()
}

#[test]
fn each_digit_is_in_its_colour_and_the_file_is_plain() {
    let folder = tempfile::tempdir().unwrap();
    let sample = shipped("samples/robots/random.txt");
    let screen = last_screen(folder.path(), sample.to_str().unwrap());
    let expected = fs::read_to_string(shipped("samples/robots/random.expected.txt")).unwrap();
    assert_eq!(screen.contents().trim_end(), expected.trim_end());
    assert_eq!(fs::read_to_string(folder.path().join("boards.txt")).unwrap(), expected);
    let colours = [Color::Default, Color::Idx(1), Color::Idx(2), Color::Idx(4)];
    for (row, line) in (0..).zip(expected.lines()) {
        for (column, digit) in (0..).zip(line.bytes()) {
            let colour = screen.cell(row, column).unwrap().fgcolor();
            assert_eq!(colour, colours[usize::from(digit - b'1')]);
        }
    }
}

#[test]
fn a_note_follows_each_message_of_the_brief_but_stays_out_of_the_file() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("in"), "28\n19\n9\n3\n4259\n15\n1\nout").unwrap();
    let shown = |name| last_screen(folder.path(), name).contents();
    let message =
        "ERROR: The number of columns was outside the specified range (50 to 300 inclusive)\n";
    let note = "note: line 2 has \"19\", and the range accepted is 20 to 300.";
    assert_eq!(shown("in"), format!("{message}{note}"));
    assert_eq!(fs::read_to_string(folder.path().join("out")).unwrap(), message);
    let unopened = "ERROR: Input file not opened correctly.\n";
    let note = "note: \"gone\" can't be read: No such file or directory.";
    assert_eq!(shown("gone"), format!("{unopened}{note}"));
}

#[test]
fn a_world_that_does_not_repeat_shows_the_time_left_and_stops_on_ctrl_c() {
    let folder = tempfile::tempdir().unwrap();
    let words = "parlour robots render --rule RL --turn 1e18 --output far.png";
    let mut terminal = start(folder.path(), &words.split(' ').collect::<Vec<_>>());
    assert!(!terminal.sees("years left").keys("\x03").ends().success());
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}
