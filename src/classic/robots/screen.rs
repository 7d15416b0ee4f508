//! Standard output for `robots`, whose failure must not stop the output file.

use std::io::{self, BufWriter, StdoutLock, Write};

use crate::picture::{ColourMode, write_digits};
use crate::robots::Board;

/// How many bytes are gathered before each write to the system.
const BUFFER_SIZE: usize = 64 * 1024;

/// Standard output. After its first error it takes nothing more, and keeps the error for the end.
pub(super) struct Screen {
    out: io::Result<BufWriter<StdoutLock<'static>>>,
    colour_mode: ColourMode,
}

impl Screen {
    /// Takes hold of standard output.
    pub(super) fn new() -> Self {
        let colour_mode = ColourMode::of_standard_output();
        Self { out: Ok(BufWriter::with_capacity(BUFFER_SIZE, io::stdout().lock())), colour_mode }
    }

    /// Shows a prompt at once.
    pub(super) fn prompt(&mut self, prompt: &str) {
        self.write(|out| out.write_all(prompt.as_bytes()).and_then(|()| out.flush()));
    }

    /// Shows `board`, which is already spelled without colour as `digits`.
    pub(super) fn show(&mut self, board: &Board, digits: &[u8]) {
        match self.colour_mode {
            ColourMode::Plain => self.write(|out| out.write_all(digits)),
            ColourMode::Coloured => {
                self.write(|out| write_digits(board, ColourMode::Coloured, out))
            }
        }
    }

    /// Shows what is left, and gives the first error there was.
    pub(super) fn finish(self) -> io::Result<()> {
        self.out?.flush()
    }

    /// Calls `write` unless there has been an error.
    fn write(&mut self, write: impl FnOnce(&mut BufWriter<StdoutLock>) -> io::Result<()>) {
        if let Ok(Err(error)) = self.out.as_mut().map(write) {
            self.out = Err(error);
        }
    }
}
