//! Running `parlour mastermind`, for the tests of its commands.

use serde_json::Value;

use crate::common::{Run, parlour};

/// The six strategies, as `--strategy` names them.
pub const STRATEGIES: [&str; 6] =
    ["knuth", "most-parts", "expected-size", "entropy", "lookahead", "optimal"];

/// Runs a `parlour mastermind` command.
pub fn mastermind(arguments: &str) -> Run {
    parlour(&format!("mastermind {arguments}"))
}

/// The JSON of a command that must succeed.
pub fn answer(arguments: &str) -> Value {
    let run = mastermind(&format!("{arguments} --json"));
    assert_eq!((run.status, run.stderr.as_str()), (Some(0), ""), "{arguments}");
    run.json()
}

/// Checks that a command is refused for an argument, with a message that has all these `words`.
pub fn assert_refused(arguments: &str, words: &[&str]) {
    let run = mastermind(arguments);
    assert_eq!((run.status, run.stdout.as_str()), (Some(2), ""), "{arguments}");
    assert!(words.iter().all(|word| run.stderr.contains(word)), "{run:?}");
}
