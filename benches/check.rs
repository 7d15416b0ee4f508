//! The benchmarks of `check`: a right program beside the compiling of its builds, and a whole class.
//! Compare the rows of one run.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use divan::Bencher;
use tempfile::TempDir;

/// The games, by their names on the command line.
const GAMES: [&str; 3] = ["mastermind", "robots", "battleships"];
/// The flags of the plain build and of the one with sanitizers, and then of Battleships' other two.
const BUILDS: [&[&str]; 4] =
    [&[], &["-g", "-fsanitize=address,undefined"], &["-DMONO"], &["-DDEBUG"]];
/// What the programs that loop or flood do instead of playing.
const RUNAWAYS: [&str; 2] = ["for (;;);", "for (;;) puts(\"again\");"];
/// One student in this many hands in such a program.
const RUNAWAY_EVERY: usize = 50;
/// Each file of the first brief, with the faults that the students take in turn.
const FAULTS: [(&str, [&str; 4]); 2] = [
    ("Mastermind.c", ["none", "score.pairing", "text.prompt", "memory.leaks"]),
    ("robots.c", ["none", "move.wrap", "error.wording", "output.last"]),
];
/// The sizes of the classes.
const CLASS_SIZES: [usize; 2] = [20, 200];
/// How often the memory of a marking is looked at.
const POLL: Duration = Duration::from_millis(20);

/// Runs the benchmarks. The classes are left out if a filter is given that isn't `class`.
fn main() {
    divan::main();
    let is_bench = env::args().any(|word| word == "--bench");
    if is_bench && env::args().skip(1).all(|word| word.starts_with('-') || word == "class") {
        classes();
    }
}

/// The folder of the tests' programs.
fn submissions() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/check/submissions")
}

/// Copies the tests' right program for `game` into `folder`, and gives its C files.
fn hand_in(game: &str, folder: &Path) -> Vec<PathBuf> {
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
        fs::copy(submissions().join(name), &target).expect("the file can be copied");
        target
    };
    let files: Vec<PathBuf> = names.iter().chain(&["fault.h"]).map(copy).collect();
    files.into_iter().filter(|file| file.extension().is_some_and(|kind| kind == "c")).collect()
}

/// Marks the hand-in at `path`, and tells whether it passed.
fn mark(game: &str, path: &Path) -> bool {
    let mut parlour = Command::new(env!("CARGO_BIN_EXE_parlour"));
    parlour.args([game, "check", "--seed=1"]).arg(path).stdout(Stdio::null()).stderr(Stdio::null());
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
    bencher.bench(|| assert!(mark(game, folder.path())));
}

/// Writes `download.zip` in `folder`: a Canvas download of `count` students with both problems of the
/// first brief. Three in four have a planted fault in each, and one in fifty loops or floods.
fn download(folder: &Path, count: usize) {
    let read = |name| fs::read_to_string(submissions().join(name)).expect("the file can be read");
    fs::create_dir_all(folder.join("download")).expect("the folder can be made");
    for student in 0..count {
        for (problem, (name, faults)) in FAULTS.into_iter().enumerate() {
            let header =
                format!("#define FAULT {:?}\n{}", faults[student % faults.len()], read("fault.h"));
            let mut text = read(name).replace("#include \"fault.h\"", &header);
            if student % RUNAWAY_EVERY == RUNAWAY_EVERY - 1 && name == FAULTS[0].0 {
                let body = RUNAWAYS[student / RUNAWAY_EVERY % RUNAWAYS.len()];
                text = format!("#include <stdio.h>\nint main(void) {{ {body} }}\n");
            }
            let path = folder.join(format!(
                "download/student_{}_{}_{name}",
                4000 + student,
                90_000 + 2 * student + problem
            ));
            fs::write(path, text).expect("the file can be written");
        }
    }
    let mut zip = Command::new("python3");
    zip.args(["-m", "zipfile", "-c", "download.zip", "download"]).current_dir(folder);
    assert!(zip.status().expect("python3 starts").success());
}

/// Marks the download of `count` students in `folder`. Gives the most memory that `parlour` itself was seen to hold, where
/// the system shows that.
fn mark_download(folder: &Path, count: usize) -> Option<String> {
    let mut parlour = Command::new(env!("CARGO_BIN_EXE_parlour"));
    parlour.args(["check", "download.zip", "--out=marks", "--seed=1"]).current_dir(folder);
    let mut child =
        parlour.stdout(Stdio::null()).stderr(Stdio::null()).spawn().expect("parlour starts");
    let mut peak = None;
    while child.try_wait().expect("parlour can be waited for").is_none() {
        let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
        peak = status
            .lines()
            .find_map(|it| Some(it.strip_prefix("VmHWM:")?.trim().to_owned()))
            .or(peak);
        thread::sleep(POLL);
    }
    let marks = fs::read_to_string(folder.join("marks/marks.csv")).expect("there are marks");
    assert_eq!(marks.lines().count(), count + 1);
    peak
}

/// A class of each size, and then the same command with one more student. Each takes minutes and the
/// second needs the first's results, so they are timed once, here.
fn classes() {
    for count in CLASS_SIZES {
        let folder = TempDir::new().expect("a folder can be made");
        for (count, what) in [(count, "students"), (count + 1, "students, of whom one is new")] {
            download(folder.path(), count);
            let started = Instant::now();
            let peak = mark_download(folder.path(), count).unwrap_or_else(|| "?".to_owned());
            println!("{count} {what}: {:.1?}, at most {peak} of memory", started.elapsed());
        }
    }
}
