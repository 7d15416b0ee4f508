//! Telling a wait for input from a pause, where the system shows neither.
//!
//! A silence means a wait only once it has lasted for the whole time limit, as a pause may be that
//! long. The text before it is then known for a prompt, and a moment's silence after it is enough.

use std::collections::HashSet;
use std::sync::{Mutex, PoisonError};

/// How many bytes at the end of a reply are looked at.
const TAIL: usize = 256;

/// The prompts of one program.
#[derive(Debug, Default)]
pub(in crate::check) struct Prompts(Mutex<HashSet<Prompt>>);

/// What comes before a silence, with every digit made the same.
#[derive(Debug, PartialEq, Eq, Hash)]
pub(super) enum Prompt {
    /// The last line that the program printed.
    Printed(Vec<u8>),
    /// The input to which it printed nothing.
    Unanswered(Vec<u8>),
}

impl Prompt {
    /// The prompt of a program that has answered `input` with `output`.
    pub(super) fn of(input: &[u8], output: &[u8]) -> Self {
        let masked = |bytes: &[u8]| {
            bytes.iter().map(|&byte| if byte.is_ascii_digit() { b'0' } else { byte }).collect()
        };
        let tail = &output[output.len().saturating_sub(TAIL)..];
        let words = tail.trim_ascii_end().len();
        let line = tail[..words].iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1);
        if words == 0 {
            Self::Unanswered(masked(input))
        } else {
            Self::Printed(masked(&tail[line..]))
        }
    }
}

impl Prompts {
    /// Tells whether the program has waited after `prompt` before.
    pub(super) fn knows(&self, prompt: &Prompt) -> bool {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).contains(prompt)
    }

    /// Notes that it has now.
    pub(super) fn learn(&self, prompt: Prompt) {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).insert(prompt);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_prompt_is_known_whatever_its_numbers_and_the_lines_before_it() {
        let prompts = Prompts::default();
        prompts.learn(Prompt::of(b"12\n", b"Enter 4 more\n"));
        assert!(prompts.knows(&Prompt::of(b"x\n", b"Wrong.\nEnter 6 more\n")));
        assert!(!prompts.knows(&Prompt::of(b"12\n", b"Enter 4 more\nThinking")));
        assert!(!prompts.knows(&Prompt::of(b"12\n", b"")));
    }
}
