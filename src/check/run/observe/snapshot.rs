//! What one look at a running program shows.

use std::time::Duration;

/// A look at a program and at all that it has started.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(in crate::check::run) struct Snapshot {
    /// Whether any of them computes, or would if it had a processor.
    pub(in crate::check::run) is_busy: bool,
    pub(in crate::check::run) computed: Duration,
    /// In bytes.
    pub(in crate::check::run) resident: u64,
    /// How many processes and threads there are.
    pub(in crate::check::run) tasks: u64,
    /// Their folders under `/proc`, where there is one.
    pub(super) folders: Vec<String>,
}
