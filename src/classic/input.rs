//! Standard input for the line programs: byte by byte or an answer at a time, in constant memory
//! however long a line is.

use std::collections::VecDeque;
use std::io::{self, BufRead, ErrorKind};
use std::path::PathBuf;

use crate::files::console::reason;
use crate::support::encoding::decode_line;
use crate::support::text::plain_spaces;

/// The longest answer, in bytes and without its line end.
pub(super) const MAX_ANSWER: usize = 4096;
/// The byte-order mark of UTF-8, which Windows puts before text that it pipes.
const BYTE_ORDER_MARK: [u8; 3] = [0xef, 0xbb, 0xbf];

/// What came in reply to a prompt.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Answer {
    /// A line, which may be the last and have no newline.
    Line(Line),
    /// A line of more than [`MAX_ANSWER`] bytes, which has been dropped.
    TooLong,
    End,
}

/// A line as it was typed.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Line(Vec<u8>);

impl Line {
    /// The line as text, without the white space around it.
    pub(super) fn text(&self) -> String {
        plain_spaces(&decode_line(&self.0)).trim().to_owned()
    }

    /// The line as a file's name, without the white space around it. On Unix a name is any bytes.
    pub(super) fn path(&self) -> PathBuf {
        match str::from_utf8(&self.0) {
            Ok(text) => text.trim().into(),
            #[cfg(unix)]
            Err(_) => {
                use std::os::unix::ffi::OsStrExt;
                std::ffi::OsStr::from_bytes(self.0.trim_ascii()).into()
            }
            #[cfg(not(unix))]
            Err(_) => self.text().into(),
        }
    }
}

/// A reader of what the user types. It never reads before it is asked to, so a prompt comes first.
#[derive(Debug)]
pub(super) struct Input<R> {
    reader: R,
    /// Bytes that were taken for the start of a byte-order mark and proved not to be one.
    pending: VecDeque<u8>,
    has_started: bool,
    /// A terminal can be read past Ctrl-D, so its end has to be remembered.
    has_ended: bool,
}

impl<R: BufRead> Input<R> {
    /// Wraps a reader from which nothing has been read.
    pub(super) fn new(reader: R) -> Self {
        Self { reader, pending: VecDeque::new(), has_started: false, has_ended: false }
    }

    /// Reads the next byte, unless input has ended.
    pub(super) fn byte(&mut self) -> io::Result<Option<u8>> {
        if !self.has_started {
            self.has_started = true;
            self.skip_byte_order_mark()?;
        }
        match self.pending.pop_front() {
            Some(byte) => Ok(Some(byte)),
            None => self.fresh_byte(),
        }
    }

    /// Drops the rest of the line, with its newline.
    pub(super) fn skip_line(&mut self) -> io::Result<()> {
        while self.byte()?.is_some_and(|byte| byte != b'\n') {}
        Ok(())
    }

    /// Reads one line as an answer.
    pub(super) fn answer(&mut self) -> io::Result<Answer> {
        let mut line = Vec::new();
        loop {
            match self.byte()? {
                None if line.is_empty() => return Ok(Answer::End),
                None | Some(b'\n') => return Ok(Answer::Line(Line(line))),
                Some(b'\r') if line.len() == MAX_ANSWER => line.push(b'\r'),
                Some(_) if line.len() >= MAX_ANSWER => {
                    return self.skip_line().map(|()| Answer::TooLong);
                }
                Some(byte) => line.push(byte),
            }
        }
    }

    /// Drops a byte-order mark, reading no further than it takes to know that there is none.
    fn skip_byte_order_mark(&mut self) -> io::Result<()> {
        for expected in BYTE_ORDER_MARK {
            let byte = self.fresh_byte()?;
            self.pending.extend(byte);
            if byte != Some(expected) {
                return Ok(());
            }
        }
        self.pending.clear();
        Ok(())
    }

    /// Takes a byte from the reader itself.
    fn fresh_byte(&mut self) -> io::Result<Option<u8>> {
        while !self.has_ended {
            match self.reader.fill_buf() {
                Ok(&[byte, ..]) => {
                    self.reader.consume(1);
                    return Ok(Some(byte));
                }
                Ok(_) => self.has_ended = true,
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        Ok(None)
    }
}

/// Words a failure to read standard input.
pub(super) fn unreadable(error: &io::Error) -> String {
    format!("Standard input could not be read: {}", reason(error))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Reads every answer in `bytes`, giving nothing for one that is too long.
    fn answers(bytes: &[u8]) -> Vec<Option<String>> {
        let mut input = Input::new(bytes);
        std::iter::from_fn(|| match input.answer().unwrap() {
            Answer::Line(line) => Some(Some(line.text())),
            Answer::TooLong => Some(None),
            Answer::End => None,
        })
        .collect()
    }

    #[test]
    fn only_a_whole_byte_order_mark_at_the_start_is_dropped() {
        assert_eq!(answers(b"\xef\xbb\xbfa\r\nb"), [Some("a".into()), Some("b".into())]);
        assert_eq!(answers(b"\xef\xbb\nb\n"), [Some("ï»".into()), Some("b".into())]);
    }

    #[test]
    fn the_limit_on_an_answer_is_exact_whatever_the_line_end() {
        let longest = "x".repeat(MAX_ANSWER);
        let typed = format!("{longest}\r\n{longest}x\nnext\n");
        assert_eq!(answers(typed.as_bytes()), [Some(longest), None, Some("next".into())]);
    }
}
