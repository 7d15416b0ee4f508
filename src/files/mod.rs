//! The door to the file system and the standard streams: bounded reads, whole-or-absent writes,
//! and what a failed write means.

pub(crate) mod console;
mod load;
mod output;
mod read;
mod signal_cleanup;

pub(crate) use load::{LoadError, load_board, load_missiles};
pub(crate) use output::{Output, WriteError};
pub(crate) use read::{TEXT_LIMIT, read_text, read_within};
pub(crate) use signal_cleanup::SignalCleanup;
