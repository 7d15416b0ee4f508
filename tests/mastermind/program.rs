//! The `mastermind` line program, through its real binary.

use std::fs;
use std::io::{Read, Write};
use std::process::{Command, Stdio};

use proptest::prelude::*;

use crate::common::{Run, program, program_path, run, seeded, shipped};

/// The first prompt.
const START: &str = "Enter the integer value of the seed for the game: ";
/// The answer to a bad seed.
const BAD_SEED: &str = "Try again you made an error\n";
/// The prompt for a guess.
const ASK: &str = "\nEnter your guess, 6 digits\n";
/// The answer to a guess with a bad character.
const BAD_CHARACTER: &str = "ERROR: A character in your guess was not a digit or a white space\n";
/// The end of the game with seed 144, won at the first guess.
const WON: &str = "YOU DID IT!!\nGuess 1: 0 2 2 7 7 6 - 6 correct, 0 partially correct\n";

/// Runs the program on `typed`.
fn play(typed: impl Into<Vec<u8>>) -> Run {
    run(program("mastermind").write_stdin(typed))
}

/// What the program prints after its first request for a guess, in the game with seed 144.
fn after_seed(typed: &[u8]) -> String {
    play([b"144\n", typed].concat()).stdout.split_once(ASK).unwrap().1.to_owned()
}

/// The request for `count` more digits.
fn need(count: usize) -> String {
    format!("You need to enter {count} more digits to complete your guess\n")
}

#[test]
fn the_briefs_two_games_match_byte_for_byte() {
    for game in ["game1", "game2"] {
        let read =
            |ending| fs::read_to_string(shipped(&format!("samples/mastermind/{game}{ending}")));
        let typed = read(".txt").unwrap();
        for typed in
            [format!("\u{feff}{}", typed.replace('\n', "\r\n")), typed.trim().into(), typed]
        {
            let played = play(typed);
            assert_eq!(played.stdout, read(".expected.txt").unwrap());
            assert_eq!((played.status, played.stderr.as_str()), (Some(0), ""));
        }
    }
}

#[test]
fn a_seed_is_the_integer_that_starts_its_line() {
    let seeds = [
        ("\n \t\n +144abc 7", "022776"),
        ("000000000000000000000000144", "022776"),
        ("0", "367535"),
        ("1", "367535"),
        ("-5", "519821"),
        ("4294967291", "519821"),
    ];
    for (seed, secret) in seeds {
        let played = play(format!("{seed}\n{secret}\n"));
        assert!(played.status == Some(0) && !played.stdout.contains(BAD_SEED), "{played:?}");
    }
    for seed in ["-2147483648", "4294967295"] {
        assert!(!play(seed).stdout.contains(BAD_SEED), "{seed}");
    }
}

#[test]
fn a_bad_seed_costs_its_line_and_no_more() {
    for seed in ["x 144", "-", "+ 1", "--1", ".5", "-2147483649", "4294967296", &"9".repeat(99)] {
        let played = play(format!("{seed}\n144\n022776\n"));
        assert_eq!(played.stdout.matches(BAD_SEED).count(), 1, "{seed}");
        assert!(played.stdout.ends_with(WON), "{seed}");
    }
}

#[test]
fn a_guess_may_take_several_lines_and_ignores_what_follows_it() {
    assert_eq!(
        after_seed(b"\n0\t2 2\r\n77\n6\xff!9\n"),
        [&need(6), &need(3), &need(1), WON].concat()
    );
}

#[test]
fn a_bad_character_drops_the_guess_and_costs_no_turn() {
    for bad in [&b"x"[..], b"\xff", b"\0", b"-", "é".as_bytes(), b"\x0c"] {
        let typed = [b"02\n2", bad, b"776\n022776\n"].concat();
        assert_eq!(after_seed(&typed), [&need(4), BAD_CHARACTER, ASK, WON].concat());
    }
}

#[test]
fn the_end_of_input_is_one_line_and_status_one() {
    for typed in ["", " \n", "x", "144", "144\n12", "144\n123456\n", "144\nx"] {
        let played = play(typed);
        assert_eq!((played.status, played.stderr.lines().count()), (Some(1), 1), "{typed:?}");
    }
    assert_eq!(after_seed(b"12"), need(4));
    assert_eq!(after_seed(b"12\n"), need(4));
}

#[test]
fn a_prompt_comes_before_the_wait_even_in_a_pipe() {
    let mut command = Command::new(program_path("mastermind"));
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut prompt = [0; START.len()];
    child.stdout.as_mut().unwrap().read_exact(&mut prompt).unwrap();
    assert_eq!(prompt, START.as_bytes());
    child.stdin.as_mut().unwrap().write_all(b"144\n022776\n").unwrap();
    assert!(child.wait_with_output().unwrap().status.success());
}

#[cfg(target_os = "linux")]
#[test]
fn a_line_longer_than_memory_is_read() {
    let typed = "echo 144; head -c 100000000 /dev/zero; echo; echo 022776";
    let played = run(&mut crate::common::shell(
        "mastermind",
        &format!("({typed}) | (ulimit -v 60000; \"$0\")"),
    ));
    assert!(played.stdout.ends_with(&[BAD_CHARACTER, ASK, WON].concat()), "{played:?}");
}

#[cfg(target_os = "linux")]
#[test]
fn a_closed_pipe_is_quiet_and_any_other_failure_is_one_line() {
    let closed = run(&mut crate::common::shell("mastermind", "\"$0\" < <(yes 123456) | head -c 1"));
    assert_eq!((closed.status, closed.stderr.as_str()), (Some(0), ""));
    for script in ["\"$0\" > /dev/full", "\"$0\" < /"] {
        let failed = run(&mut crate::common::shell("mastermind", script));
        assert_eq!((failed.status, failed.stderr.lines().count()), (Some(1), 1), "{failed:?}");
    }
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn any_bytes_end_the_program_in_good_order(
        typed in prop::collection::vec(prop_oneof![any::<u8>(), b'0'..=b'9', Just(b'\n')], 0..300),
    ) {
        prop_assert_eq!(play(typed).status, Some(1));
    }
}
