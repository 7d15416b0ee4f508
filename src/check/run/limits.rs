//! How much a program may spend: on a whole run, and on one reply.

use std::time::Duration;

use serde::{Deserialize, Serialize};

/// The limits on a run, with all the processes that it starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::check) struct Limits {
    /// Processor time for each process, in seconds.
    pub(in crate::check) seconds: u64,
    /// How many processes and threads there may be at once.
    pub(in crate::check) processes: u64,
    /// The memory that they may hold between them, in bytes.
    pub(in crate::check) memory: u64,
    /// The memory that one of them may reserve, used or not, in bytes.
    pub(in crate::check) reserved_memory: u64,
    /// The size of each file, in bytes.
    pub(in crate::check) file_size: u64,
    /// The size of all the files together, in bytes.
    pub(in crate::check) disk: u64,
}

/// The most time and output between one line of input and the next wait or the end.
///
/// The time is what the program computes plus what it sleeps. Waiting for a processor doesn't count,
/// so a busy machine changes nothing.
#[derive(Clone, Copy, Debug)]
pub(in crate::check) struct ReplyLimits {
    pub(in crate::check) time: Duration,
    /// In bytes, on both streams together.
    pub(in crate::check) output: usize,
}
