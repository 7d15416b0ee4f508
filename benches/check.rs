//! The benchmarks of `check`: a right program beside the compiling of its builds, and a whole class.
//! Compare the rows of one run.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use divan::Bencher;
use tempfile::TempDir;

/// The games, by their names on the command line.
const GAMES: [&str; 3] = ["mastermind", "robots", "battleships"];
/// The flags of the plain build and of the one with sanitizers, and then of Battleships' other two.
const BUILDS: [&[&str]; 4] =
    [&[], &["-g", "-fsanitize=address,undefined"], &["-DMONO"], &["-DDEBUG"]];
/// What the programs that loop or flood do instead of playing.
const RUNAWAYS: [&str; 2] = ["for (;;);", "for (;;) puts(\"again\");"];

/// Runs the benchmarks.
fn main() {
    divan::main();
}

/// Copies the tests' right program for `game` into `folder`, and gives its C files.
fn hand_in(game: &str, folder: &Path) -> Vec<PathBuf> {
    let submissions = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/check/submissions");
    let names: &[&str] = match game {
        "mastermind" => &["Mastermind.c"],
        "robots" => &["robots.c"],
        _ => &[
            "battleships/main.c",
            "battleships/files.c",
            "battleships/game.c",
            "battleships/screen.c",
            "battleships/battleships.h",
        ],
    };
    fs::create_dir_all(folder).expect("the folder can be made");
    let copy = |name: &&str| {
        let target = folder.join(name.rsplit('/').next().unwrap_or(name));
        fs::copy(submissions.join(name), &target).expect("the file can be copied");
        target
    };
    let files: Vec<PathBuf> = names.iter().chain(&["fault.h"]).map(copy).collect();
    files.into_iter().filter(|file| file.extension().is_some_and(|kind| kind == "c")).collect()
}

/// Marks `paths`, and tells whether all of them passed.
fn mark(game: &str, paths: &[PathBuf]) -> bool {
    let mut parlour = Command::new(env!("CARGO_BIN_EXE_parlour"));
    parlour
        .args([game, "check", "--seed=1"])
        .args(paths)
        .stdout(Stdio::null())
        .stderr(Stdio::null());
    parlour.status().expect("parlour starts").success()
}

/// Compiling each build that `check` makes, one after another.
#[divan::bench(args = GAMES, sample_count = 10, sample_size = 1)]
fn compiling(bencher: Bencher, game: &str) {
    let folder = TempDir::new().expect("a folder can be made");
    let files = hand_in(game, folder.path());
    bencher.bench(|| {
        for flags in &BUILDS[..if game == "battleships" { 4 } else { 2 }] {
            let mut compiler = Command::new("cc");
            compiler.args(*flags).args(&files).arg("-o").arg(folder.path().join("program"));
            assert!(compiler.status().expect("cc starts").success());
        }
    });
}

/// The whole of `check` on the same program.
#[divan::bench(args = GAMES, sample_count = 10, sample_size = 1)]
fn checking(bencher: Bencher, game: &str) {
    let folder = TempDir::new().expect("a folder can be made");
    hand_in(game, folder.path());
    bencher.bench(|| assert!(mark(game, &[folder.path().to_owned()])));
}

/// A Mastermind class of 100, of which every tenth loops or floods.
#[divan::bench(sample_count = 1, sample_size = 1)]
fn class(bencher: Bencher) {
    let folder = TempDir::new().expect("a folder can be made");
    let student = |number: usize| {
        let own = folder.path().join(number.to_string());
        let files = hand_in("mastermind", &own);
        if number.is_multiple_of(10) {
            let body = RUNAWAYS[number / 10 % RUNAWAYS.len()];
            fs::write(&files[0], format!("#include <stdio.h>\nint main(void) {{ {body} }}\n"))
                .expect("the file can be written");
        }
        own
    };
    let paths: Vec<PathBuf> = (0..100).map(student).collect();
    bencher.bench(|| assert!(!mark("mastermind", &paths)));
}
