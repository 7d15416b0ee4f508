//! The error of a submission that can't be marked.

use std::io;

use crate::files::console::reason;

/// Why a submission can't be marked, as a sentence.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub(in crate::check) struct Unreadable(pub(super) String);

impl From<io::Error> for Unreadable {
    fn from(error: io::Error) -> Self {
        Self(format!("It can't be read: {}.", reason(&error)))
    }
}
