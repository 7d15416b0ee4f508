//! Watching and cancelling long work from another thread.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

/// About how often a watcher is called during one piece of work.
const WATCHED_STEPS: u64 = 100;

/// How far a piece of long work has got, and whether it should stop.
///
/// Pass a reference to the work, and share another with the thread that watches it. Use a new one
/// for each piece of work.
///
/// ```
/// let progress = parlour::Progress::new();
/// assert!(!progress.is_cancelled());
/// progress.cancel();
/// assert!(progress.is_cancelled());
/// ```
#[derive(Debug, Default)]
pub struct Progress {
    cancelled: AtomicBool,
    done: AtomicU64,
    total: AtomicU64,
    watcher: Option<fn(f64)>,
}

/// The error of work that stopped because [`Progress::cancel`] was called.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(any(test, target_family = "wasm"), derive(serde::Serialize, serde::Deserialize))]
#[error("the work was cancelled")]
pub struct Cancelled;

impl Progress {
    /// Makes a handle for work that has not started.
    pub fn new() -> Self {
        Self::default()
    }

    /// Asks the work to stop soon.
    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    /// Tells whether the work was asked to stop.
    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Relaxed)
    }

    /// The share of the work that is done, from 0 to 1, once its amount is known.
    pub fn fraction(&self) -> Option<f64> {
        let (done, total) = (self.done.load(Relaxed), self.total.load(Relaxed));
        (total > 0).then(|| done.min(total) as f64 / total as f64)
    }

    /// Makes a handle that tells `watcher` of each hundredth that is done, where no other thread can
    /// look.
    #[cfg(any(test, target_family = "wasm"))]
    pub(crate) fn watched(watcher: fn(f64)) -> Self {
        Self { watcher: Some(watcher), ..Self::default() }
    }

    /// Announces `total` units of work, none of them done.
    pub(crate) fn start(&self, total: u64) {
        self.done.store(0, Relaxed);
        self.total.store(total, Relaxed);
    }

    /// Counts `units` more as done.
    pub(crate) fn advance(&self, units: u64) {
        let before = self.done.fetch_add(units, Relaxed);
        if let Some(watcher) = self.watcher {
            let step = (self.total.load(Relaxed) / WATCHED_STEPS).max(1);
            let has_stepped = before / step != before.saturating_add(units) / step;
            self.fraction().filter(|_| has_stepped).into_iter().for_each(watcher);
        }
    }

    /// Fails once the work is cancelled, so that `?` ends it.
    pub(crate) fn check(&self) -> Result<(), Cancelled> {
        if self.is_cancelled() { Err(Cancelled) } else { Ok(()) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_fraction_is_unknown_then_grows_to_one() {
        let progress = Progress::new();
        assert_eq!(progress.fraction(), None);
        progress.start(4);
        progress.advance(1);
        assert_eq!(progress.fraction(), Some(0.25));
        progress.advance(9);
        assert_eq!(progress.fraction(), Some(1.0));
    }

    #[test]
    fn a_watcher_hears_of_each_hundredth() {
        /// Stops the work with the share that it hears of.
        fn report(share: f64) {
            std::panic::resume_unwind(Box::new(share));
        }
        let progress = Progress::watched(report);
        progress.start(1000);
        let heard = |_| std::panic::catch_unwind(|| progress.advance(1)).err()?.downcast().ok();
        let shares: Vec<f64> = (0..1000).filter_map(heard).map(|share| *share).collect();
        assert_eq!((shares.len(), shares[0], shares[99]), (100, 0.01, 1.0));
    }
}
