//! Printing a command's result, for people or as JSON.

use std::fmt::Display;
use std::io::{self, BufWriter, Write};

use serde::Serialize;

use super::failure::Failure;

/// The columns that an explanation is wrapped to.
const TEXT_WIDTH: usize = 100;

/// Writes some `steps` as a numbered list.
pub(super) fn write_steps<'a>(
    out: &mut dyn Write,
    steps: impl Iterator<Item = &'a str>,
) -> io::Result<()> {
    (1..).zip(steps).try_for_each(|(number, step)| {
        let first = format!("{number:>3}. ");
        let layout =
            textwrap::Options::new(TEXT_WIDTH).initial_indent(&first).subsequent_indent("     ");
        writeln!(
            out,
            "{}",
            textwrap::fill(step, layout.word_splitter(textwrap::WordSplitter::NoHyphenation))
        )
    })
}

/// One of the standard streams. A result goes to standard output, unless a file has taken that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stream {
    Out,
    Error,
}

impl Stream {
    /// Prints `result` as it is: it brings its own last newline.
    pub(super) fn text(self, result: impl Display) -> Result<(), Failure> {
        self.with(|out| write!(out, "{result}"))
    }

    /// Prints `result` as JSON on one line.
    pub(super) fn json(self, result: &impl Serialize) -> Result<(), Failure> {
        self.with(|out| {
            serde_json::to_writer(&mut *out, result)?;
            writeln!(out)
        })
    }

    /// Lends `write` the stream with a buffer, and flushes that afterwards.
    pub(super) fn with(
        self,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<(), Failure> {
        let mut out = BufWriter::new(self.writer());
        write(&mut out).and_then(|()| out.flush()).map_err(Failure::Output)
    }

    /// Locks the stream.
    pub(super) fn writer(self) -> Box<dyn Write> {
        match self {
            Self::Out => Box::new(io::stdout().lock()),
            Self::Error => Box::new(io::stderr().lock()),
        }
    }
}
