//! The rules of the games, and all else that a browser shares, do no I/O and read no clock.

use crate::module::{Module, assert_none, is_within};

/// The top-level modules that are held to this.
const SEALED: [&str; 7] =
    ["support", "mastermind", "battleships", "robots", "play", "saves", "app"];
/// The one file among them whose job is I/O.
const DOOR: &str = "src/saves/folder.rs";
/// What they may not use. Seeds and the date come in as arguments.
const OUTSIDE_WORLD: [&str; 12] = [
    "std::env",
    "std::fs",
    "std::io",
    "std::net",
    "std::os",
    "std::process",
    "std::time",
    "chrono::Local",
    "chrono::Utc",
    "getrandom",
    "crate::files",
    "crate::system",
];
/// Plain values that live among those.
const HARMLESS: [&str; 4] =
    ["std::io::Error", "std::io::ErrorKind", "std::io::Result", "std::time::Duration"];
/// The macros that print.
const PRINTING: [&str; 5] = ["print!", "println!", "eprint!", "eprintln!", "dbg!"];

/// The paths by which `module` reaches the outside world, if it may not.
fn leaks(module: &Module) -> Vec<&str> {
    let is_sealed = SEALED.iter().any(|name| is_within(&module.name, &format!("crate::{name}")));
    if !is_sealed || module.file == DOOR || module.is_for_tests {
        return Vec::new();
    }
    module.paths().filter(|path| reaches_out(path)).collect()
}

/// Tells whether `path` leads to the outside world.
fn reaches_out(path: &str) -> bool {
    let is_among = |list: &[&str]| list.iter().any(|outer| is_within(path, outer));
    PRINTING.contains(&path.trim_start_matches("std::"))
        || (is_among(&OUTSIDE_WORLD) && !is_among(&HARMLESS))
}

#[test]
fn the_games_do_no_io() {
    assert_none(leaks);
}

#[test]
fn io_is_found_only_where_it_is_barred() {
    let text = "use std::{fmt, fs, time::{Duration, Instant}}; fn f() { eprintln!(); }";
    assert_eq!(
        leaks(&Module::new("src/play/a.rs", text)),
        ["std::fs", "std::time::Instant", "eprintln!"]
    );
    for path in [DOOR, "src/saves/tests.rs", "src/cli/a.rs"] {
        assert!(leaks(&Module::new(path, text)).is_empty(), "{path}");
    }
}
