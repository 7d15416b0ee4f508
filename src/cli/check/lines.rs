//! The lines on a class, each printed as soon as those before it are.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use crate::check::Mark;
use crate::check::report::Table;
use crate::cli::failure::Failure;
use crate::cli::print::Stream;

/// The lines that are being printed.
pub(super) struct Lines {
    table: Table,
    stream: Stream,
    queue: Mutex<Queue>,
}

/// The lines that wait for an earlier one.
#[derive(Default)]
struct Queue {
    /// The place of the next line.
    next: usize,
    waiting: BTreeMap<usize, String>,
    /// The first failure to print. The marking goes on, as its files are still wanted.
    failure: Option<Failure>,
}

impl Lines {
    /// Prepares to print a line for each of `paths` on `stream`.
    pub(super) fn new(paths: &[PathBuf], stream: Stream) -> Self {
        Self { table: Table::new(paths), stream, queue: Mutex::default() }
    }

    /// Takes the mark at `place`, and prints whatever is due.
    pub(super) fn add(&self, place: usize, mark: &Mark) {
        let queue = &mut *self.queue.lock().unwrap_or_else(PoisonError::into_inner);
        queue.waiting.insert(place, self.table.line(mark));
        while let Some(line) = queue.waiting.remove(&queue.next) {
            queue.next += 1;
            queue.failure = queue.failure.take().or_else(|| self.stream.text(line).err());
        }
    }

    /// Prints the lines that wait for a mark that never came.
    pub(super) fn finish(self) -> Result<(), Failure> {
        let queue = self.queue.into_inner().unwrap_or_else(PoisonError::into_inner);
        let rest = || self.stream.text(queue.waiting.into_values().collect::<String>());
        queue.failure.map_or_else(rest, Err)
    }
}
