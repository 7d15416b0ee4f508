//! A system that refuses threads or memory.

use crate::common::terminal::{Terminal, at_home};
use crate::common::{parlour, program, run, shell};

/// The variable, and a size of stack, with which no thread can start.
const NO_THREADS: (&str, &str) = ("RUST_MIN_STACK", "1000000000000000");
/// The flags of the largest world, whose floor takes 16 MiB.
const LARGEST: &str = "--rows 4096 --columns 4096 --floor white";

/// The least address space that is tried, which the test build of the program needs just to load.
const LEAST_MIB: u32 = 30;

#[test]
fn every_command_gives_the_same_answer_when_no_thread_can_start() {
    for arguments in [
        "mastermind hint 357694=0,2",
        "mastermind evaluate --size 4x6 --strategy lookahead --threads 2",
        "battleships odds A1=miss C4=hit",
        "battleships evaluate --size 5x5 --ships 3,2 --games 20 --seed 1",
        "battleships generate --seed 1",
        "battleships generate --size 6x6 --ships 6,6,5,5,4,4,3,3 --seed 1",
        "robots at 1e18 --rows 20 --columns 20",
        "mastermind check samples/check/Mastermind.c --only seed --seed 1",
    ] {
        let alone = run(program("parlour").envs([NO_THREADS]).args(arguments.split(' ')));
        let usual = parlour(arguments);
        assert_eq!((alone.status, alone.stdout), (usual.status, usual.stdout), "{arguments}");
    }
}

#[test]
fn the_app_says_that_its_threads_can_not_start() {
    let home = tempfile::tempdir().unwrap();
    let mut command = at_home(home.path(), &["parlour", "battleships"]);
    command.env(NO_THREADS.0, NO_THREADS.1);
    let mut app = Terminal::start(command, 80, 24);
    assert_eq!(app.sees("The app's threads can't start").ends().exit_code(), 1);
    assert!(app.is_restored());
}

#[test]
fn a_world_too_large_for_memory_gets_a_message_whichever_copy_does_not_fit() {
    for command in
        ["at 3e6 --json", "cycle --max-turns 1000", "render --turn 3e6 --output - --frames 2"]
    {
        let mut refusals = 0;
        for mib in (LEAST_MIB..).step_by(8) {
            let script =
                format!(r#"ulimit -v {}; "$0" robots {command} {LARGEST} > /dev/null"#, mib << 10);
            let ran = run(&mut shell("parlour", &script));
            if !ran.stderr.contains("there isn't enough memory") {
                assert!(
                    ran.status == Some(0) || ran.stderr.starts_with("Found no cycle"),
                    "{ran:?}"
                );
                break;
            }
            assert_eq!(ran.status, Some(1));
            refusals += 1;
        }
        assert!(refusals >= 2, "{command}");
    }
}

#[test]
fn a_solver_that_is_short_of_memory_answers_or_says_so() {
    for (command, status, words) in [
        ("mastermind evaluate --size 7x8", 1, "enough memory"),
        ("mastermind evaluate --size 5x7 --strategy optimal", 1, "enough memory"),
        ("mastermind hint --size 8x10 45417044=0,5", 1, "enough memory"),
        ("battleships evaluate --size 3x3 --ships 2 --games 30000", 0, "Played 30,000 games"),
        ("battleships odds --no-touching --ships 5,4,4,3,3,2,2,1,1", 0, "An estimate"),
    ] {
        let ran = run(&mut shell("parlour", &format!(r#"ulimit -v 80000; "$0" {command}"#)));
        assert_eq!(ran.status, Some(status), "{command}: {ran:?}");
        assert!(ran.stdout.contains(words) || ran.stderr.contains(words), "{ran:?}");
    }
}

#[test]
fn a_gif_is_written_with_the_least_memory_that_is_not_refused() {
    const STEP_KIB: u32 = 64;
    let (least, most) = (LEAST_MIB << 10, 64 << 10);
    let (mut refused, mut enough) = (least, most);
    while enough - refused > STEP_KIB {
        let kib = u32::midpoint(refused, enough);
        let command = "robots render --turn 1000 --output - --frames 1 --rows 2048 --columns 2048";
        let script = format!(r#"ulimit -v {kib}; "$0" {command} --floor white > /dev/null"#);
        let ran = run(&mut shell("parlour", &script));
        let is_refused = ran.stderr.contains("there isn't enough memory");
        assert_eq!(ran.status, Some(is_refused.into()), "{ran:?}");
        if is_refused { refused = kib } else { enough = kib }
    }
    assert!(least < refused && enough < most, "{refused} KiB to {enough} KiB");
}
