//! A line program's conversation over a reader and a writer, and the ways in which it can break off.

use std::fmt::Display;
use std::io::{self, BufRead, BufWriter, StdinLock, StdoutLock, Write};
use std::process::ExitCode;

use super::input::{Answer, Input, unreadable};
use crate::files::console;

/// A standard stream that failed.
#[derive(Debug)]
pub(super) enum StreamError {
    Input(io::Error),
    Output(io::Error),
}

impl StreamError {
    /// Tells the user, unless the reader has merely gone, and gives the exit status.
    pub(super) fn report(self) -> ExitCode {
        match self {
            Self::Output(error) => console::output_failed(&error),
            Self::Input(error) => {
                console::complain(format_args!("ERROR: {}", unreadable(&error)));
                ExitCode::FAILURE
            }
        }
    }
}

/// Input and output, tied so that whatever was said is on the screen before any wait.
#[derive(Debug)]
pub(super) struct Dialogue<R = StdinLock<'static>, W: Write = StdoutLock<'static>> {
    input: Input<R>,
    output: BufWriter<W>,
    has_unshown: bool,
}

impl Dialogue {
    /// Takes over the standard streams.
    pub(super) fn standard() -> Self {
        Self::new(io::stdin().lock(), io::stdout().lock())
    }
}

impl<R: BufRead, W: Write> Dialogue<R, W> {
    /// Starts a conversation in which `reader` has the user's answers.
    pub(super) fn new(reader: R, writer: W) -> Self {
        Self { input: Input::new(reader), output: BufWriter::new(writer), has_unshown: false }
    }

    /// Prints `text` as it is.
    pub(super) fn say(&mut self, text: impl Display) -> Result<(), StreamError> {
        self.has_unshown = true;
        write!(self.output, "{text}").map_err(StreamError::Output)
    }

    /// Prints `text` and a newline.
    pub(super) fn say_line(&mut self, text: impl Display) -> Result<(), StreamError> {
        self.say(format_args!("{text}\n"))
    }

    /// Puts whatever has been said on the screen.
    pub(super) fn show(&mut self) -> Result<(), StreamError> {
        if std::mem::take(&mut self.has_unshown) {
            self.output.flush().map_err(StreamError::Output)?;
        }
        Ok(())
    }

    /// Reads the next byte, unless input has ended.
    pub(super) fn byte(&mut self) -> Result<Option<u8>, StreamError> {
        self.show()?;
        self.input.byte().map_err(StreamError::Input)
    }

    /// Drops the rest of the line.
    pub(super) fn skip_line(&mut self) -> Result<(), StreamError> {
        self.input.skip_line().map_err(StreamError::Input)
    }

    /// Reads one line.
    pub(super) fn answer(&mut self) -> Result<Answer, StreamError> {
        self.show()?;
        self.input.answer().map_err(StreamError::Input)
    }
}
