//! What can keep a marking folder from being used.

use std::fmt::Display;
use std::path::Path;

use crate::files::WriteError;
use crate::support::text::visible_path;

/// Why a marking folder can't be used or brought up to date.
#[derive(Debug, thiserror::Error)]
pub(crate) enum FolderError {
    /// The folder, or a file that the marker gave, is at fault.
    #[error("{0}")]
    Faulty(String),
    #[error(transparent)]
    Unwritable(#[from] WriteError),
}

impl FolderError {
    /// Blames the file at `path`, with `what` as the rest of the sentence.
    pub(super) fn about(path: &Path, what: impl Display) -> Self {
        Self::Faulty(format!("{} {what}", visible_path(path)))
    }
}
