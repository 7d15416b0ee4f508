//! Texts on a class, each printed as soon as those before it are.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use crate::cli::failure::Failure;
use crate::cli::print::Stream;

/// The texts that are being printed.
pub(super) struct Ordered {
    stream: Stream,
    queue: Mutex<Queue>,
}

/// The texts that wait for an earlier one.
#[derive(Default)]
struct Queue {
    /// The place of the next text.
    next: usize,
    waiting: BTreeMap<usize, String>,
    /// The first failure to print. The marking goes on, as its files are still wanted.
    failure: Option<Failure>,
}

impl Ordered {
    /// Prepares to print on `stream`.
    pub(super) fn new(stream: Stream) -> Self {
        Self { stream, queue: Mutex::default() }
    }

    /// Takes the text at `place`, and prints whatever is due.
    pub(super) fn add(&self, place: usize, text: String) {
        let queue = &mut *self.queue.lock().unwrap_or_else(PoisonError::into_inner);
        queue.waiting.insert(place, text);
        while let Some(text) = queue.waiting.remove(&queue.next) {
            queue.next += 1;
            queue.failure = queue.failure.take().or_else(|| self.stream.text(text).err());
        }
    }

    /// Prints `end`, or gives the first failure to print.
    pub(super) fn finish(self, end: &str) -> Result<(), Failure> {
        let queue = self.queue.into_inner().unwrap_or_else(PoisonError::into_inner);
        queue.failure.map_or_else(|| self.stream.text(end), Err)
    }
}
