//! Tests of finding each problem's program in a submission.

use std::fs;
use std::io::{Cursor, Write};
use std::sync::atomic::AtomicBool;

use tempfile::{TempDir, tempdir};

use super::{Handin, Unreadable, Wanted};

/// A program with Mastermind's words.
const GUESS: &[u8] = b"int main() { puts(\"Enter your guess, 6 digits\"); }";
/// A program with the words of Robots.
const PAINT: &[u8] = b"int main() { puts(\"robots paint\"); }";
/// A program with no game's words.
const PLAIN: &[u8] = b"int main() { return 0; }";

/// A folder of `files`, each a name and its bytes.
fn folder(files: &[(&str, &[u8])]) -> TempDir {
    let top = tempdir().unwrap();
    for (name, bytes) in files {
        fs::create_dir_all(top.path().join(name).parent().unwrap()).unwrap();
        fs::write(top.path().join(name), bytes).unwrap();
    }
    top
}

/// A zip file of one entry.
fn zipped(name: &str, bytes: &[u8]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
    zip.write_all(bytes).unwrap();
    zip.finish().unwrap().into_inner()
}

/// The problem of a built-in game, of a file's name, or of a project if `name` is empty.
fn problem(name: &'static str) -> Wanted {
    match name {
        "" => Wanted { game: None, file: None, reference: None },
        _ if name.ends_with(".c") => {
            Wanted { game: None, file: Some(name.to_owned()), reference: None }
        }
        _ => Wanted::built_in(name),
    }
}

/// What each of `problems` gets from `path` among `files`: its units, `missing` or `person`.
fn shares(problems: &[&'static str], files: &[(&str, &[u8])], path: &str) -> Vec<String> {
    let top = folder(files);
    let share = |index| {
        let mut others = Vec::from_iter(problems.iter().copied().map(problem));
        let (wanted, root) = (others.remove(index), tempdir().unwrap());
        let path = if path.is_empty() { top.path().to_owned() } else { top.path().join(path) };
        match Handin::open(&path, &wanted, &others, root.path(), &AtomicBool::new(false)) {
            Ok(Handin::Sources(sources)) => {
                Vec::from_iter(sources.units.iter().map(|it| it.to_str().unwrap())).join(" ")
            }
            Err(Unreadable::Missing(_)) => "missing".to_owned(),
            Err(Unreadable::Because(_)) => "person".to_owned(),
            other => panic!("{other:?}"),
        }
    };
    (0..problems.len()).map(share).collect()
}

#[test]
fn each_game_gets_its_own_program_and_never_the_others() {
    let both = |files: &[(&str, &[u8])]| shares(&["mastermind", "robots"], files, "");
    assert_eq!(both(&[("b.c", GUESS), ("a.c", PAINT)]), ["b.c", "a.c"]);
    assert_eq!(both(&[("Mastermind.c", PLAIN)]), ["Mastermind.c", "missing"]);
    assert_eq!(both(&[("a1.c", PAINT)]), ["missing", "a1.c"]);
    assert_eq!(both(&[("a1.c", PLAIN), ("robots.c", PLAIN)]), ["a1.c", "robots.c"]);
    assert_eq!(both(&[("a1.c", PLAIN)]), ["person", "person"]);
    assert_eq!(both(&[("a1.pdf", b"")]), ["person", "person"]);
    assert_eq!(both(&[("Mastermind.c", PAINT), ("robots.c", PAINT)]), ["person", "robots.c"]);
    assert_eq!(both(&[("a.c", GUESS), ("robots.cpp", PAINT)]), ["a.c", "person"]);
    let with_header = b"#include \"a.h\"\nint main() {}";
    assert_eq!(both(&[("a.c", with_header), ("a.h", b"// robots paint")]), ["missing", "a.c"]);
}

#[test]
fn a_lone_file_answers_one_problem_and_an_executable_none() {
    let lone = |name, bytes| shares(&["mastermind", "robots"], &[(name, bytes)], name);
    assert_eq!(lone("Mastermind.c", PLAIN), ["Mastermind.c", "missing"]);
    assert_eq!(lone("a1.c", PAINT), ["missing", "a1.c"]);
    assert_eq!(lone("a1.c", PLAIN), ["person", "person"]);
    assert_eq!(lone("robots", b"#!/bin/sh\n"), ["person", "person"]);
}

#[test]
fn a_problem_is_found_in_an_archive_or_a_text_file_beside_another() {
    let with = |name, bytes: &[u8]| {
        shares(&["mastermind", "robots"], &[("Mastermind.c", GUESS), (name, bytes)], "")
    };
    assert_eq!(with("r.zip", &zipped("robots.c", PAINT)), ["Mastermind.c", "r.zip/robots.c"]);
    assert_eq!(with("old.zip", &zipped("Mastermind.c", GUESS)), ["Mastermind.c", "missing"]);
    assert_eq!(with("robots.c.txt", PAINT), ["Mastermind.c", "robots.c"]);
    assert_eq!(with("docs/r.rar", b"Rar!"), ["Mastermind.c", "person"]);
}

#[test]
fn other_programs_are_found_by_name_and_projects_by_their_helpers() {
    let files = [("x/SORT.C", GUESS), ("mergesort2.c", PLAIN)];
    let problems = ["sort.c", "mergesort.c", "mastermind"];
    assert_eq!(shares(&problems, &files, ""), ["x/SORT.C", "mergesort2.c", "missing"]);
    assert_eq!(shares(&["sort.c"], &[("Mastermind.c", GUESS)], ""), ["Mastermind.c"]);
    let files: [(_, &[u8]); 4] = [
        ("main.c", b"#include \"game.h\"\nint main() {}"),
        ("game.h", b""),
        ("game.c", b"// ship missile"),
        ("a1.c", PLAIN),
    ];
    assert_eq!(shares(&["battleships", "robots"], &files, ""), ["game.c main.c", "a1.c"]);
    assert_eq!(shares(&["", "a1.c"], &files, ""), ["game.c main.c", "a1.c"]);
    assert_eq!(shares(&["battleships", "robots"], &files[..3], ""), ["game.c main.c", "missing"]);
}

#[test]
fn the_problems_that_a_submission_answers_are_told() {
    let packed = zipped("a.c", PAINT);
    let top = folder(&[("Mastermind.c", PLAIN), ("r.zip", &packed), ("run", b"#!ship missile")]);
    let answers = |path: &str| {
        let (games, root) =
            (["mastermind", "robots", "battleships"].map(problem), tempdir().unwrap());
        Handin::answers(&top.path().join(path), &games, root.path(), &AtomicBool::new(false))
    };
    assert_eq!(answers(""), [true, true, false]);
    assert_eq!(answers("Mastermind.c"), [true, false, false]);
    assert_eq!(answers("run"), [false, false, true]);
    assert_eq!(answers("absent"), [false; 3]);
}
