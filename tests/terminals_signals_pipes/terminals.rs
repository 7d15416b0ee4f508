//! The app among terminals: hang-ups, stops, pastes and colours.

use std::fs::{self, File};
use std::io::{Read, Write};
use std::time::{Duration, SystemTime};

use portable_pty::{ExitStatus, PtySize, native_pty_system};
use tempfile::{TempDir, tempdir};

use crate::common::terminal::{Terminal, at_home};

/// The command line of a puzzle whose secret is 022776.
const PUZZLE: &str = "\"$PARLOUR\" mastermind --seed 144";
/// How often a job is stopped and continued, so that a race between the app's threads shows.
const STOPS: usize = 50;

/// Starts `parlour` with arguments that are separated by spaces, and waits for its first frame.
fn app(home: &TempDir, arguments: &str) -> Terminal {
    Terminal::app(home.path(), arguments, 80, 24)
}

/// Starts a `bash` script, which has no job control.
fn script(home: &TempDir, text: &str) -> Terminal {
    Terminal::start(at_home(home.path(), &["bash", "-c", text]), 80, 24)
}

/// Starts a shell that has job control.
fn interactive_shell(home: &TempDir) -> Terminal {
    let words = ["bash", "--norc", "--noprofile", "--noediting", "+o", "history", "-i"];
    Terminal::start(at_home(home.path(), &words), 80, 24)
}

/// What a terminal sends for a paste.
fn paste(text: &str) -> String {
    format!("\x1b[200~{text}\x1b[201~")
}

/// Runs a script, types `keys` at its app, and closes the terminal once `text` has been written.
fn close_on(home: &TempDir, script: &str, keys: &str, text: &str) -> ExitStatus {
    let pty = native_pty_system().openpty(PtySize::default()).unwrap();
    let mut child = pty.slave.spawn_command(at_home(home.path(), &["bash", "-c", script])).unwrap();
    drop(pty.slave);
    let (mut reader, mut writer) =
        (pty.master.try_clone_reader().unwrap(), pty.master.take_writer().unwrap());
    let mut screen = vt100::Parser::default();
    for (awaited, typed) in [("q quit", keys), (text, "")] {
        while !screen.screen().contents().contains(awaited) {
            let mut bytes = [0; 4096];
            let count = reader.read(&mut bytes).unwrap();
            assert_ne!(count, 0, "{}", screen.screen().contents());
            screen.process(&bytes[..count]);
        }
        writer.write_all(typed.as_bytes()).unwrap();
    }
    drop((reader, writer, pty.master));
    child.wait().unwrap()
}

#[test]
fn the_terminal_is_restored_however_it_is_stopped() {
    let home = tempdir().unwrap();
    let mut game = app(&home, "");
    assert!(!game.shows_as_usual());
    assert!(game.keys("\x03").ends().success() && game.is_restored());
    for signal in ["TERM", "INT", "HUP"] {
        let mut game = app(&home, "robots");
        assert!(game.signal(signal).ends().signal().is_some() && game.is_restored(), "{signal}");
    }
}

#[test]
fn ctrl_z_gives_the_shell_back_until_fg() {
    let home = tempdir().unwrap();
    let mut shell = interactive_shell(&home);
    shell.keys("\"$PARLOUR\" mastermind --seed 144\r").sees("Guess 1").keys("0227\x1a");
    assert!(shell.sees("Stopped").shows_as_usual());
    shell.keys("fg\r").sees("Guess 1").keys("76\r").sees("Cracked");
}

#[test]
fn closing_the_terminal_saves_and_ends_quietly_with_or_without_a_signal() {
    for trap in ["", "trap '' HUP;", "trap : HUP;"] {
        let home = tempdir().unwrap();
        let run = format!("{trap} {PUZZLE} 2> \"$PARLOUR_HOME/errors\"");
        let status = close_on(&home, &run, "357694\r", "Guess 2");
        assert!(
            status.success() || (trap.is_empty() && status.signal().is_some()),
            "{trap} {status}"
        );
        assert_eq!(fs::read_to_string(home.path().join("errors")).unwrap(), "");
        app(&home, "mastermind").sees("Resumed").keys("022776\r").sees("Cracked in 2 guesses!");
    }
}

#[test]
fn closing_the_terminal_in_the_middle_of_a_frame_is_as_quiet() {
    let home = tempdir().unwrap();
    assert!(
        close_on(&home, "trap '' HUP; \"$PARLOUR\" robots", &"+".repeat(12), "flat out").success()
    );
}

#[cfg(target_os = "linux")]
#[test]
fn a_signal_that_was_ignored_at_the_start_does_not_end_the_app() {
    let home = tempdir().unwrap();
    let mut game = script(&home, &format!("trap '' HUP INT QUIT TERM; exec {PUZZLE}"));
    game.sees("Guess 1").signal("HUP").signal("INT").signal("QUIT").signal("TERM");
    assert!(game.keys("022776\r").sees("Cracked").keys("q").ends().success());
}

#[test]
fn ctrl_z_stops_a_script_with_the_app_that_it_runs() {
    let home = tempdir().unwrap();
    let mut shell = interactive_shell(&home);
    shell.keys(&format!("sh -c '{PUZZLE}; echo ended with $?'\r")).sees("Guess 1");
    for _ in 0..STOPS {
        assert!(shell.keys("\x1a").sees("Stopped").shows_as_usual());
        shell.keys("printf '\\033c'; fg\r").sees("Guess 1");
    }
    shell.keys("022776\rq").sees("ended with 0");
}

#[test]
fn ctrl_z_does_nothing_where_no_shell_could_continue_the_app() {
    app(&tempdir().unwrap(), "mastermind --seed 144").keys("0227\x1a76\r").sees("Cracked");
}

#[test]
fn a_stopped_app_can_be_ended_from_the_shell() {
    let home = tempdir().unwrap();
    let mut shell = interactive_shell(&home);
    shell.keys(&format!("{PUZZLE}\r")).sees("Guess 1").keys("\x1a").sees("Stopped");
    shell.keys("kill %1; while kill -0 %1 2> /dev/null; do sleep 0.01; done; echo gone$?\r");
    assert!(shell.sees("gone0").shows_as_usual());
}

#[test]
fn after_any_stop_the_modes_and_the_screen_come_back() {
    let home = tempdir().unwrap();
    let mut game = app(&home, "mastermind --seed 144");
    game.sees("Tab").signal("STOP").reset().signal("CONT").sees("Guess 1");
    assert!(game.screen().alternate_screen() && game.screen().bracketed_paste());
    // Without raw mode, a key would wait for Enter.
    assert!(game.keys("c").sees("secrets left").keys("q").ends().success() && game.is_restored());
}

#[test]
fn a_terminal_that_gets_its_size_late_is_waited_for() {
    let home = tempdir().unwrap();
    let mut game = script(&home, &format!("stty rows 0 columns 0; echo sizeless; exec {PUZZLE}"));
    game.sees("sizeless");
    std::thread::sleep(Duration::from_millis(100));
    game.resize(80, 24).sees("Guess 1");
}

#[test]
fn a_paste_fills_a_field_and_is_never_a_command() {
    let home = tempdir().unwrap();
    let mut game = app(&home, "mastermind --seed 144");
    assert!(game.screen().bracketed_paste());
    game.keys(&paste("t\rgyq\x03")).keys("357694\r").sees("Guess 2");
    assert!(!game.screen().contents().contains("· helped"));
    game.keys("n\x1b[A")
        .keys(&paste(" 1,234\n"))
        .keys("\r")
        .sees("Guess 1")
        .keys("gy")
        .sees("--seed 1234");
}

#[test]
fn keys_that_follow_an_esc_in_one_read_are_all_taken() {
    let home = tempdir().unwrap();
    let mut game = app(&home, "mastermind --seed 144");
    game.keys("?\x1b\x1b\x1b[B").sees("› 2");
}

#[test]
fn each_terminal_gets_the_colours_that_it_has() {
    let [named, indexed, exact] = [["[35m", ";44;"], ["38;5;", "48;5;"], ["38;2;", "48;2;"]];
    for (variables, expected) in [
        ("TERM=xterm", [true, false, false]),
        ("TERM=linux", [true, false, false]),
        ("TERM=xterm-256color", [false, true, false]),
        ("TERM=xterm-kitty", [false, true, true]),
        ("TERM=alacritty", [false, true, true]),
        ("COLORTERM=truecolor", [false, true, true]),
        ("CLICOLOR=0", [false; 3]),
        ("NO_COLOR=yes", [false; 3]),
    ] {
        let home = tempdir().unwrap();
        let mut view = script(&home, &format!("{variables} exec \"$PARLOUR\" robots"));
        let written = view.sees("· 1:1").sees("save PNG").written();
        let found =
            [named, indexed, exact].map(|codes| codes.iter().any(|it| written.contains(it)));
        assert_eq!(found, expected, "{variables}");
    }
}

#[test]
fn what_a_killed_copy_left_in_the_data_folder_is_swept_up() {
    let home = tempdir().unwrap();
    let left = home.path().join(".parlour-AbC123.tmp");
    File::create(&left)
        .unwrap()
        .set_modified(SystemTime::now() - Duration::from_secs(3600))
        .unwrap();
    app(&home, "");
    assert!(!left.exists());
}
