//! The error of a submission that can't be marked.

use std::io::{self, ErrorKind};

use crate::files::console::reason;

/// Why a submission can't be marked.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Unreadable {
    /// Something about the submission, as a sentence.
    #[error("{0}")]
    Because(String),
    /// It holds only the programs of the assignment's other problems, as a sentence.
    #[error("{0}")]
    Missing(String),
    /// The marker's disk has no room for its copy.
    #[error(transparent)]
    NoRoom(io::Error),
}

impl From<io::Error> for Unreadable {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Self::NoRoom(error),
            _ => Self::Because(format!("It can't be read: {}.", reason(&error))),
        }
    }
}
