//! The errors of `robots`: one line each, and on a terminal a note after those of the brief.

use std::fmt::Display;
use std::io::{self, IsTerminal};
use std::path::PathBuf;

use crate::briefs::robots::ERRORS_IN_FILE;
use crate::briefs::robots::messages::PREFIX;
use crate::files::{Output, SignalCleanup, console};
use crate::robots::SettingsError;

/// Something that went wrong, worded for the user.
#[derive(Debug)]
pub(super) struct Fault {
    line: String,
    /// What a person needs to know that a message of the brief's doesn't say.
    note: Option<String>,
    /// The output file, if the message is to replace it.
    copy: Option<PathBuf>,
}

impl Fault {
    /// Makes a fault whose message says all there is to say.
    pub(super) fn new(message: impl Display) -> Self {
        Self { line: format!("{PREFIX}{message}"), note: None, copy: None }
    }

    /// Makes a fault with a message of the brief's and a note to explain it.
    pub(super) fn noted(message: impl Display, note: impl Display) -> Self {
        Self { note: Some(note.to_string()), ..Self::new(message) }
    }

    /// Has [`Fault::record`] write the message to the file at `copy`, if there is one.
    pub(super) fn copied_to(self, copy: Option<PathBuf>) -> Self {
        Self { copy: copy.filter(|_| ERRORS_IN_FILE), ..self }
    }

    /// Writes the error to standard error. Only a terminal gets the note, so that a comparison with
    /// another program's output never sees it.
    pub(super) fn tell(&self) {
        console::complain(&self.line);
        if let Some(note) = self.note.as_ref().filter(|_| io::stderr().is_terminal()) {
            console::complain(format_args!("note: {note}"));
        }
    }

    /// Replaces the output file with the error, as the brief asks, if it has been given one.
    pub(super) fn record(&self, cleanup: &SignalCleanup) {
        if let Some(path) = &self.copy {
            // The user has been told of the fault itself, and a second error would only hide it.
            let _ = Output::save(path, format!("{}\n", self.line).as_bytes(), cleanup);
        }
    }
}

impl From<SettingsError> for Fault {
    fn from(error: SettingsError) -> Self {
        Self::noted(&error, error.note())
    }
}
