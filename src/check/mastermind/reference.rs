//! What Parlour's own `mastermind` answers to some typed lines, run in this process.

use std::cell::RefCell;
use std::io::{self, BufReader, Read, Write};

use crate::classic::mastermind::{
    ASK_GUESS, ASK_MORE, ASK_SEED, ASK_SEED_AGAIN, BAD_CHARACTER, INSTRUCTIONS, WON,
    play_in_process,
};

/// One of the things that the program says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Message {
    Seed,
    BadSeed,
    Instructions,
    Prompt,
    Short,
    Invalid,
    Row,
    Win,
}

/// A user at the keyboard, who starts a new reply with each line that they type.
struct ScriptedInput<'a> {
    lines: std::slice::Iter<'a, String>,
    replies: &'a RefCell<Vec<String>>,
}

/// The screen, which adds to the latest reply.
struct Screen<'a>(&'a RefCell<Vec<String>>);

impl Message {
    /// Tells which message one of Parlour's own lines belongs to.
    pub(super) fn of(line: &str) -> Self {
        let fixed = [
            (ASK_SEED, Self::Seed),
            (ASK_SEED_AGAIN, Self::BadSeed),
            (INSTRUCTIONS, Self::Instructions),
            (ASK_GUESS, Self::Prompt),
            (BAD_CHARACTER, Self::Invalid),
            (WON, Self::Win),
        ];
        let varying = if line.starts_with(ASK_MORE) { Self::Short } else { Self::Row };
        fixed
            .into_iter()
            .find(|(text, _)| text.contains(line))
            .map_or(varying, |(_, message)| message)
    }

    /// Tells whether its numbers depend on the game. Other checks judge those.
    pub(super) fn has_values(self) -> bool {
        matches!(self, Self::Short | Self::Row)
    }
}

/// What Parlour prints at the start, and then after each of `lines` until the game is won.
pub(super) fn replies(lines: &[String]) -> Vec<String> {
    let replies = RefCell::new(vec![String::new()]);
    play_in_process(
        BufReader::new(ScriptedInput { lines: lines.iter(), replies: &replies }),
        Screen(&replies),
    );
    replies.into_inner()
}

/// What Parlour prints after the last of `lines`.
pub(super) fn last_reply(lines: &[String]) -> String {
    replies(lines).pop().unwrap_or_default()
}

impl Read for ScriptedInput<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let Some(line) = self.lines.next() else { return Ok(0) };
        self.replies.borrow_mut().push(String::new());
        format!("{line}\n").as_bytes().read(buffer)
    }
}

impl Write for Screen<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if let Some(reply) = self.0.borrow_mut().last_mut() {
            reply.push_str(&String::from_utf8_lossy(bytes));
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_line_gets_its_own_reply() {
        let replies = replies(&["", "144", "02", "2776", "unread"].map(String::from));
        let first_messages = replies.iter().map(|reply| reply.lines().next().map(Message::of));
        let expected = [
            Some(Message::Seed),
            None,
            Some(Message::Instructions),
            Some(Message::Short),
            Some(Message::Win),
        ];
        assert!(first_messages.eq(expected), "{replies:?}");
    }
}
