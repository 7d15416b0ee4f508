//! The `robots` line program, through its real binary: its boards, its prompt and its messages.

use std::fs;

use proptest::prelude::*;
use tempfile::TempDir;

use crate::common::{Run, program, run, seeded, shipped};

/// The request for a name.
const PROMPT: &str = "Enter the name of the input file: ";
/// The answer to a name that can't be read.
const UNOPENED: &str = "ERROR: Input file not opened correctly.\n";
/// The words of a valid input file.
const VALID: [&str; 8] = ["20", "21", "3", "1", "4259", "15", "4", "out.txt"];
/// The subject of each integer, its range as printed, and the values just outside its true range.
const FIELDS: [(&str, &str, [&str; 2]); 7] = [
    ("The number of rows", "50 to 300", ["19", "301"]),
    ("The number of columns", "50 to 300", ["19", "301"]),
    ("The number of robots", "1 to 10", ["0", "11"]),
    ("The initTypeValue", "1 to 3", ["0", "4"]),
    ("The initSeed", "10 to 32767", ["9", "32768"]),
    ("The number of turns", "10 to 5000", ["9", "5001"]),
    ("The printing interval", "1 to 15", ["0", "16"]),
];

/// A folder that holds `in.txt`, and an `out.txt` from an earlier run.
struct Workspace(TempDir);

impl Workspace {
    /// Makes the folder, with `input` as its input file.
    fn with(input: impl AsRef<[u8]>) -> Self {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("in.txt"), input).unwrap();
        fs::write(folder.path().join("out.txt"), "earlier").unwrap();
        Self(folder)
    }

    /// Runs the program there.
    fn run(&self, arguments: &[&str], typed: impl Into<Vec<u8>>) -> Run {
        run(program("robots").args(arguments).current_dir(&self.0).write_stdin(typed))
    }

    /// Reads one of the files.
    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    /// Counts the files.
    fn files(&self) -> usize {
        fs::read_dir(&self.0).unwrap().count()
    }
}

/// The valid input file, a word to a line, with `word` in `place`.
fn input_with(place: usize, word: &str) -> String {
    let mut words = VALID;
    words[place] = word;
    words.join("\n")
}

/// Checks that `input` gets the one error `message`, and gives what `out.txt` then holds.
fn refused(input: &str, message: &str) -> String {
    let workspace = Workspace::with(input);
    let ran = workspace.run(&["in.txt"], "");
    assert_eq!(ran.stderr, format!("ERROR: {message}\n"), "{input:?}");
    assert_eq!((ran.status, ran.stdout.as_str(), workspace.files()), (Some(1), "", 2), "{input:?}");
    workspace.read("out.txt")
}

/// The boards that the valid input file gives.
fn clean_boards() -> String {
    Workspace::with(VALID.join("\n")).run(&["in.txt"], "").stdout
}

// The expected files were written by a C program on glibc, not by this one.
#[test]
fn the_samples_match_byte_for_byte_in_the_file_and_on_standard_output() {
    for (sample, expected, arguments) in [
        ("random", "random", &["in.txt"][..]),
        ("checkerboard", "checkerboard", &["in.txt"]),
        ("white", "white", &["in.txt"]),
        ("white", "white.paint-start", &["--paint-start", "in.txt"]),
    ] {
        let read = |name| fs::read_to_string(shipped(&format!("samples/robots/{name}"))).unwrap();
        let workspace = Workspace::with(read(format!("{sample}.txt")));
        let ran = workspace.run(arguments, "");
        assert_eq!((ran.status, ran.stderr.as_str()), (Some(0), ""));
        assert_eq!(ran.stdout, read(format!("{expected}.expected.txt")), "{expected}");
        assert_eq!(workspace.read("boards.txt"), ran.stdout);
    }
}

#[test]
fn the_last_turn_is_printed_once_whether_or_not_it_is_a_multiple_of_the_interval() {
    let boards = |interval| -> Vec<String> {
        let printed = Workspace::with(input_with(6, interval)).run(&["in.txt"], "").stdout;
        printed.split_inclusive("\n\n\n").map(str::to_owned).collect()
    };
    let every = boards("1");
    assert_eq!(every.len(), 15);
    for (interval, turns) in [("7", &[0, 7, 14][..]), ("4", &[0, 4, 8, 12, 14]), ("15", &[0, 14])] {
        let expected: Vec<String> = turns.iter().map(|&turn| every[turn].clone()).collect();
        assert_eq!(boards(interval), expected, "interval {interval}");
    }
}

#[test]
fn the_prompt_skips_empty_lines_and_trims_the_name() {
    let workspace = Workspace::with(VALID.join(" "));
    for typed in ["in.txt", "\n \t\r\n  in.txt \r\nignored\n", "\u{feff}in.txt\n"] {
        let ran = workspace.run(&[], typed);
        assert_eq!(ran.stdout, format!("{PROMPT}{}", clean_boards()), "{typed:?}");
        assert_eq!((ran.status, ran.stderr.as_str()), (Some(0), ""));
    }
}

#[test]
fn a_name_is_asked_for_five_times() {
    let workspace = Workspace::with(VALID.join(" "));
    fs::write(workspace.0.path().join("huge.txt"), vec![b' '; (1 << 20) + 1]).unwrap();
    let four_failures = format!("missing\n.\nhuge.txt\n{}\n", "x".repeat(5000));
    let saved = workspace.run(&[], format!("{four_failures}in.txt\n"));
    assert_eq!((saved.status, saved.stderr), (Some(0), UNOPENED.repeat(4)));
    assert_eq!(saved.stdout, PROMPT.repeat(5) + &clean_boards());
    let lost = workspace.run(&[], format!("{four_failures}missing\nin.txt\n"));
    let last = "ERROR: Failed to open the input file 5 times. Terminating the program.\n";
    assert_eq!((lost.status, lost.stdout), (Some(1), PROMPT.repeat(5)));
    assert_eq!(lost.stderr, UNOPENED.repeat(5) + last);
}

#[test]
fn a_file_given_as_an_argument_gets_one_try_and_no_prompt() {
    let ran = Workspace::with(VALID.join(" ")).run(&["missing"], "in.txt\n");
    assert_eq!((ran.status, ran.stdout.as_str(), ran.stderr.as_str()), (Some(1), "", UNOPENED));
}

#[test]
fn the_end_of_input_at_the_prompt_is_an_error() {
    let ended = "ERROR: Standard input ended before an input file was named\n";
    for (typed, failures) in [("", 0), ("\n\n", 0), ("missing", 1)] {
        let ran = Workspace::with("").run(&[], typed);
        assert_eq!((ran.status, ran.stdout), (Some(1), PROMPT.repeat(failures + 1)));
        assert_eq!(ran.stderr, UNOPENED.repeat(failures) + ended);
    }
}

#[test]
fn wrong_arguments_get_the_usage_and_help_ends_with_an_example() {
    let workspace = Workspace::with("");
    for arguments in [&["a", "b"][..], &["--fast"]] {
        let ran = workspace.run(arguments, "");
        assert!(ran.status == Some(2) && ran.stderr.contains("Usage: robots"), "{ran:?}");
    }
    assert!(workspace.run(&["--help"], "").stdout.ends_with("  robots input.txt\n"));
    let version = format!("robots {}\n", env!("CARGO_PKG_VERSION"));
    assert_eq!(workspace.run(&["--version"], "").stdout, version);
}

#[test]
fn a_value_out_of_range_is_reported_in_both_places() {
    for (place, (subject, range, outside)) in FIELDS.into_iter().enumerate() {
        let message = format!("{subject} was outside the specified range ({range} inclusive)");
        for word in outside.into_iter().chain(["-20", "18446744073709551646"]) {
            assert_eq!(refused(&input_with(place, word), &message), format!("ERROR: {message}\n"));
        }
    }
}

#[test]
fn a_corrupt_value_is_reported_in_both_places() {
    for (place, (subject, ..)) in FIELDS.into_iter().enumerate() {
        let message = format!("{subject} could not be read due to corrupt data in the file");
        for word in ["12abc", "28.5", "28,", "-", "+-1"] {
            assert_eq!(refused(&input_with(place, word), &message), format!("ERROR: {message}\n"));
        }
    }
}

#[test]
fn a_file_that_ends_early_names_what_is_missing() {
    let subjects = FIELDS.map(|(subject, ..)| subject).into_iter().chain(["Output file name"]);
    for (place, subject) in subjects.enumerate() {
        let message = format!("{subject} was not in the input file (reached eof)");
        assert_eq!(refused(&(VALID[..place].join("\n") + "\n"), &message), "earlier");
    }
}

#[test]
fn only_the_first_fault_is_reported() {
    let message = "The number of columns was outside the specified range (50 to 300 inclusive)";
    refused("20 5 x 9 4259 15 4 out.txt", message);
}

#[test]
fn a_name_that_cannot_be_trusted_is_left_alone() {
    let corrupt = |subject| format!("{subject} could not be read due to corrupt data in the file");
    for (input, subject) in [
        ("Robots\n20 21 3 1 4259 15 4 out.txt", "The number of rows"),
        ("Keep the 2 results of 3 runs\nout.txt", "The number of rows"),
        ("20 21 3 1 4259 15 my out.txt", "The printing interval"),
    ] {
        assert_eq!(refused(input, &corrupt(subject)), "earlier");
    }
}

#[test]
fn a_message_that_cannot_be_recorded_adds_no_second_error() {
    let message = "The number of robots was outside the specified range (1 to 10 inclusive)";
    refused("20 21 0 1 4259 15 4 no/such/folder.txt", message);
}

#[test]
fn an_output_file_that_cannot_be_created_is_named_with_the_reason() {
    let ran = Workspace::with(input_with(7, "no/\u{1b}out.txt")).run(&["in.txt"], "");
    let start = "ERROR: Output file \"no/\\x1bout.txt\" could not be written: ";
    assert!(ran.stderr.starts_with(start) && ran.stderr.len() > start.len() + 1, "{ran:?}");
    assert_eq!((ran.status, ran.stdout.as_str(), ran.stderr.lines().count()), (Some(1), "", 1));
}

#[test]
fn the_input_file_is_never_written() {
    for name in ["in.txt", "./in.txt", "twin.txt"] {
        let same = format!("Output file \"{name}\" could not be written: it is the input file");
        for (rows, message) in [("20", same.as_str()), ("x", "The number of rows could not")] {
            let input = format!("{rows} 21 3 1 4259 15 4 {name}");
            let workspace = Workspace::with(&input);
            fs::hard_link(workspace.0.path().join("in.txt"), workspace.0.path().join("twin.txt"))
                .unwrap();
            let ran = workspace.run(&["in.txt"], "");
            assert!(ran.status == Some(1) && ran.stderr.contains(message), "{ran:?}");
            assert_eq!([workspace.read("in.txt"), workspace.read(name)], [input.as_str(); 2]);
        }
    }
}

#[test]
fn every_way_of_saving_the_file_gives_the_clean_result() {
    let text = input_with(7, "Résumé des robots.txt \t").replace('\n', " \r\n\r\n");
    let utf16 = |bytes: fn(u16) -> [u8; 2]| -> Vec<u8> {
        format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect()
    };
    let expected = clean_boards();
    for saved in [
        format!("\u{feff}{text}\r\n\u{1a}").into_bytes(),
        text.replace("\r\n", "\r").replace(" \r", "\u{a0}\r").into_bytes(),
        text.chars().map(|latin| latin as u8).collect(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
    ] {
        let workspace = Workspace::with(&saved);
        assert_eq!(workspace.run(&["in.txt"], "").stdout, expected, "{saved:?}");
        assert_eq!(workspace.read("Résumé des robots.txt"), expected);
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn arbitrary_bytes_in_the_file_or_at_the_prompt_get_an_error(bytes: Vec<u8>) {
        // Without slashes, a random name stays in the folder.
        let bytes: Vec<u8> = bytes.into_iter().filter(|byte| !b"/\\".contains(byte)).collect();
        let workspace = Workspace::with(&bytes);
        for ran in [workspace.run(&["in.txt"], ""), workspace.run(&[], bytes.clone())] {
            prop_assert_eq!(ran.status, Some(1));
            prop_assert!(ran.stderr.starts_with("ERROR: "));
        }
        prop_assert_eq!((workspace.read("out.txt"), workspace.files()), ("earlier".to_owned(), 2));
    }
}
