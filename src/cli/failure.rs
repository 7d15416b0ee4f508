//! How a command fails: its message, its exit status, and its JSON.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use serde_json::{Map, Value};

use crate::Cancelled;
use crate::files::{LoadError, WriteError, console};

/// The exit status for an argument that is malformed, past a limit, or clashes with another.
const BAD_ARGUMENT: u8 = 2;
/// The JSON key of a note.
const NOTE_KEY: &str = "note";

/// Why a command didn't finish.
#[derive(Debug)]
pub(super) enum Failure {
    /// An argument is at fault: status 2.
    Usage(String),
    /// No answer exists, or a file is faulty or unwritable: status 1.
    NoAnswer { message: String, facts: Map<String, Value> },
    /// Standard output can't be written.
    Output(io::Error),
    /// The command has printed its result, and that is a bad one: status 1.
    #[cfg(unix)]
    Reported,
}

impl Failure {
    /// Blames an argument. The message names it and says what is allowed.
    pub(super) fn usage(message: impl Display) -> Self {
        Self::Usage(message.to_string())
    }

    /// Says that there is no answer, or that a file is at fault. The message is printed as it is.
    pub(super) fn no_answer(message: impl Display) -> Self {
        Self::NoAnswer { message: message.to_string(), facts: Map::new() }
    }

    /// Adds a key that the failure's JSON has beside `"error"`.
    pub(super) fn with(mut self, key: &str, value: impl Into<Value>) -> Self {
        if let Self::NoAnswer { facts, .. } = &mut self {
            facts.insert(key.to_owned(), value.into());
        }
        self
    }

    /// Adds a note, which follows the message on a line of its own and has its own key in the JSON.
    pub(super) fn noted(self, note: impl Display) -> Self {
        self.with(NOTE_KEY, note.to_string())
    }

    /// Tells the user, and `json` too if that is asked for. Gives the exit status.
    pub(super) fn report(self, json: Option<impl Write>) -> ExitCode {
        match self {
            Self::Usage(message) => {
                console::complain(format_args!("error: {message}"));
                ExitCode::from(BAD_ARGUMENT)
            }
            Self::NoAnswer { message, mut facts } => {
                console::complain(&message);
                if let Some(Value::String(note)) = facts.get(NOTE_KEY) {
                    console::complain(format_args!("note: {note}"));
                }
                if let Some(mut json) = json {
                    facts.insert("error".to_owned(), message.into());
                    // The status already says that the command failed, whether or not this does.
                    let _ = writeln!(json, "{}", Value::Object(facts));
                }
                ExitCode::FAILURE
            }
            Self::Output(error) => console::output_failed(&error),
            #[cfg(unix)]
            Self::Reported => ExitCode::FAILURE,
        }
    }
}

impl From<LoadError> for Failure {
    /// A faulty input file has status 1.
    fn from(error: LoadError) -> Self {
        Self::no_answer(error)
    }
}

impl From<WriteError> for Failure {
    /// A pipe's reader may leave at any time, as that of standard output may.
    fn from(error: WriteError) -> Self {
        match error.is_closed_pipe() {
            true => Self::Output(io::ErrorKind::BrokenPipe.into()),
            false => Self::no_answer(error),
        }
    }
}

impl From<Cancelled> for Failure {
    fn from(error: Cancelled) -> Self {
        Self::no_answer(error)
    }
}
