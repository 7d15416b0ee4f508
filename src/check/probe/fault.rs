//! The faults of a marker's machine, each with its remedy.

use std::env;
use std::io::{self, ErrorKind};

use crate::check::build::NoCompiler;
use crate::files::console::reason;
use crate::support::text::visible_path;

/// Why marking can't start, or can't go on.
#[derive(Debug, thiserror::Error)]
pub(crate) enum MachineFault {
    #[error("{} can't be used: {}. Set TMPDIR to a folder that you can write.", temporary(), reason(.0))]
    Temporary(io::Error),
    #[error("{} is full. Free some space there, or set TMPDIR to another folder.", temporary())]
    Full,
    #[error(
        "a program that is built in {} can't be run: {}. If that folder is mounted noexec, set TMPDIR to one that isn't.",
        temporary(), .0
    )]
    NoExec(String),
    #[error("no program can be run on this machine: {0}.")]
    NoRun(String),
    #[error(
        "nothing was run, as programs can't be confined on this machine: {0}. Mark on another, or for \
         your own code or in a throwaway container, add --unconfined."
    )]
    Unconfined(String),
    #[error(transparent)]
    NoCompiler(#[from] NoCompiler),
}

impl MachineFault {
    /// Blames `error` on the temporary folder.
    pub(super) fn of_temporary(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Self::Full,
            _ => Self::Temporary(error),
        }
    }
}

/// Names the temporary folder.
fn temporary() -> String {
    format!("the temporary folder {}", visible_path(&env::temp_dir()))
}
