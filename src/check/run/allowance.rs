//! How much a program may spend on one reply.

use std::time::Duration;

/// The most time and output between one line of input and the next wait or the end.
///
/// The time is what the program computes plus what it sleeps. Waiting for a processor doesn't count,
/// so a busy machine changes nothing.
#[derive(Clone, Copy, Debug)]
pub(in crate::check) struct Allowance {
    pub(in crate::check) time: Duration,
    /// In bytes, on both streams together.
    pub(in crate::check) output: usize,
}
