//! Reading a Unix terminal's input.
//!
//! The library's own reader takes an Esc as part of whatever follows it in the same read, and over a
//! slow link keys often arrive together. So the bytes are read here, and its parser is told which
//! Esc stands alone.

use std::io::{self, ErrorKind};
use std::os::fd::AsFd;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::{read, retry_on_intr};
use termina::Parser;

/// The byte of the Esc key, with which every other named key starts too.
const ESC: u8 = 0x1b;
/// The last bytes of the keys that are spelt with Esc and `O`: the arrows, Home, End and F1 to F4.
const AFTER_O: &[u8] = b"ABCDFHPQRS";
/// How long the rest of a key is waited for, once its start has come.
const PATIENCE: Timespec = Timespec { tv_sec: 0, tv_nsec: 25_000_000 };
/// The most bytes in one read.
const READ_SIZE: usize = 4096;

/// The input of a terminal.
pub(super) struct Keyboard<T> {
    terminal: T,
    parser: Parser,
}

impl<T: AsFd> Keyboard<T> {
    /// Starts to read `terminal`.
    pub(super) fn new(terminal: T) -> Self {
        Self { terminal, parser: Parser::default() }
    }

    /// Sleeps until there is an event. A terminal that has hung up gives an error.
    pub(super) fn next(&mut self) -> io::Result<termina::Event> {
        loop {
            if let Some(event) = self.parser.pop() {
                return Ok(event);
            }
            let bytes = self.burst()?;
            for (place, &byte) in bytes.iter().enumerate() {
                self.parser.parse(&[byte], byte != ESC || starts_a_key(&bytes[place + 1..]));
            }
        }
    }

    /// Sleeps until there are bytes, and reads on while they might end in half a key.
    fn burst(&self) -> io::Result<Vec<u8>> {
        let (mut bytes, mut buffer) = (Vec::new(), [0; READ_SIZE]);
        // A job in the background is stopped for reading, but not for waiting.
        while self.has_input((!bytes.is_empty()).then_some(&PATIENCE))? {
            match retry_on_intr(|| read(&self.terminal, &mut buffer))? {
                0 => return Err(ErrorKind::UnexpectedEof.into()),
                count => bytes.extend(&buffer[..count]),
            }
            if !matches!(bytes[..], [.., ESC] | [.., ESC, b'O']) {
                break;
            }
        }
        Ok(bytes)
    }

    /// Waits for something to read, for ever unless there is a `limit`.
    fn has_input(&self, limit: Option<&Timespec>) -> io::Result<bool> {
        let mut watched = [PollFd::new(&self.terminal, PollFlags::IN)];
        retry_on_intr(|| poll(&mut watched, limit))?;
        // Whatever else ends a wait without a limit, such as a hang-up, is for a read to tell.
        Ok(limit.is_none() || watched[0].revents().contains(PollFlags::IN))
    }
}

/// Tells whether the bytes `after` an Esc make it the start of a key, a mouse report or a paste.
fn starts_a_key(after: &[u8]) -> bool {
    match after {
        [b'[', ..] => true,
        [b'O', last, ..] => AFTER_O.contains(last),
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use super::*;
    use crate::tui::tty::event::from_input;

    /// Describes the events that `bytes` give when they arrive together, and end with Ctrl-C.
    fn events(bytes: &str) -> String {
        let (reader, mut writer) = io::pipe().unwrap();
        write!(writer, "{bytes}\x03").unwrap();
        drop(writer);
        let mut keyboard = Keyboard::new(reader);
        let events = std::iter::from_fn(|| keyboard.next().ok()).flat_map(from_input);
        let words: Vec<String> = events.map(|event| format!("{event:?}")).collect();
        words.join(" ").strip_suffix(" Quit").unwrap().replace("Key", "")
    }

    #[test]
    fn an_esc_stands_alone_before_any_other_key() {
        for (bytes, after_esc) in [
            ("\x1b", "(Esc)"),
            ("\x1b[A", "(Up)"),
            ("\x1bOB", "(Down)"),
            ("\r", "(Enter)"),
            ("q", "(Char('q'))"),
            ("P", "(Char('P'))"),
            ("]", "(Char(']'))"),
            ("O4", "(Char('O')) (Char('4'))"),
            ("é", "(Char('é'))"),
            ("\x1a", "Suspend"),
            ("\x1b[<35;10;5M", "Mouse(Mouse { gesture: Hover, x: 9, y: 4 })"),
        ] {
            assert_eq!(events(&format!("\x1b{bytes}")), format!("(Esc) {after_esc}"), "{bytes:?}");
        }
    }

    #[test]
    fn a_key_that_two_reads_share_is_one_key() {
        for start in 1..3 {
            let padding = "\0".repeat(READ_SIZE - start);
            assert_eq!(events(&format!("{padding}\x1b[A")), "(Up)");
            assert_eq!(events(&format!("{padding}\x1bOA")), "(Up)");
        }
    }

    #[test]
    fn nothing_in_a_paste_is_a_key() {
        assert_eq!(events("\x1b[200~q\x1b\r\x1b[A\x1b[201~"), r#"Paste("q\u{1b}\r\u{1b}[A")"#);
    }
}
