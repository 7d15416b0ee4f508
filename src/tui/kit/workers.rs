//! Running slow work on other threads, and cancelling it when nobody waits for it any more.

use std::cell::Cell;
use std::sync::Arc;
use std::sync::mpsc::Sender;
use std::thread;
use std::time::Duration;

use crate::{Progress, system};

/// How long new work is waited for, so that a quick answer shows in the same frame as its cause.
pub(super) const GRACE: Duration = Duration::from_millis(4);

/// The means to run work on another thread, and to wake the app when it is done.
#[derive(Clone)]
pub(crate) struct Workers {
    wake: Arc<dyn Fn() + Send + Sync>,
    /// Whether the solvers have threads to share their work with.
    has_helpers: bool,
    /// Whether a thread has failed to start since that was last asked.
    has_failed: Cell<bool>,
}

impl Workers {
    /// Makes workers that call `wake` as each finishes.
    pub(crate) fn new(wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self {
            wake: Arc::new(wake),
            has_helpers: system::start_shared_threads(),
            has_failed: Cell::new(false),
        }
    }

    /// Starts `work`, whose result goes to `results`, unless no thread can start.
    pub(super) fn start<T: Send + 'static>(
        &self,
        results: Sender<T>,
        work: impl FnOnce(&Progress) -> T + Send + 'static,
    ) -> Option<Task> {
        let progress = Arc::new(Progress::new());
        let (shared, wake, has_helpers) =
            (Arc::clone(&progress), Arc::clone(&self.wake), self.has_helpers);
        let started = thread::Builder::new().spawn(move || {
            let result = if has_helpers { work(&shared) } else { system::alone(|| work(&shared)) };
            if results.send(result).is_ok() {
                wake();
            }
        });
        started.inspect_err(|_| self.has_failed.set(true)).ok().map(|_| Task(progress))
    }

    /// Tells whether a thread has failed to start since this was last asked.
    pub(super) fn take_failure(&self) -> bool {
        self.has_failed.take()
    }

    /// How many other handles there are: one for each piece of work that is running, and any clones.
    #[cfg(test)]
    pub(crate) fn others(&self) -> usize {
        Arc::strong_count(&self.wake) - 1
    }
}

/// Work in progress, which is cancelled when this is dropped.
pub(super) struct Task(Arc<Progress>);

impl Task {
    /// The share of the work that is done, if that is known.
    pub(super) fn fraction(&self) -> Option<f64> {
        self.0.fraction()
    }
}

impl Drop for Task {
    fn drop(&mut self) {
        self.0.cancel();
    }
}
