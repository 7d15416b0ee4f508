//! What Parlour's own dialogue answers to some typed lines, run in this process.

use std::cell::RefCell;
use std::fmt;
use std::io::{self, BufReader, Read};

use crate::classic::mastermind::{Message, Version, play_in_process};

/// The title of such a reply in a finding.
pub(super) const TITLE: &str = "Parlour prints";

/// One of Parlour's replies: its messages in order, each as it is printed.
#[derive(Clone, Debug, Default)]
pub(super) struct Expected(pub(super) Vec<(Message, String)>);

/// A user at the keyboard, who starts a new reply with each line that they type.
struct ScriptedInput<'a> {
    lines: std::slice::Iter<'a, String>,
    replies: &'a RefCell<Vec<Expected>>,
}

/// What Parlour prints at the start, and then after each of `lines` until the game is won.
pub(super) fn replies(version: &Version, lines: &[String]) -> Vec<Expected> {
    let replies = RefCell::new(vec![Expected::default()]);
    let input = BufReader::new(ScriptedInput { lines: lines.iter(), replies: &replies });
    play_in_process(version, input, &mut |message, text| {
        if let Some(reply) = replies.borrow_mut().last_mut().filter(|_| version.has(message)) {
            reply.0.push((message, text.to_string()));
        }
    });
    replies.into_inner()
}

/// What Parlour prints after the last of `lines`.
pub(super) fn last_reply(version: &Version, lines: &[String]) -> Expected {
    replies(version, lines).pop().unwrap_or_default()
}

impl fmt::Display for Expected {
    /// Writes the reply as it is on the screen.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|(_, text)| f.write_str(text))
    }
}

impl Read for ScriptedInput<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let Some(line) = self.lines.next() else { return Ok(0) };
        self.replies.borrow_mut().push(Expected::default());
        format!("{line}\n").as_bytes().read(buffer)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_line_gets_its_own_reply() {
        let lines = ["", "144", "02", "2776", "unread"].map(String::from);
        let replies = replies(&Version::default(), &lines);
        let first_messages = replies.iter().map(|reply| reply.0.first().map(|said| said.0));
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
