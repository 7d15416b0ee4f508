//! A limit on the work of one scan, for games with too many guesses to be sure of ending soon.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use crate::Progress;

/// Work that may be done, in units of about half of what it takes to score a guess against a secret.
///
/// What is charged must depend on the position alone, never on the threads or the processor.
#[derive(Debug)]
pub struct Budget<'a> {
    units: u64,
    spent: AtomicU64,
    progress: &'a Progress,
}

impl<'a> Budget<'a> {
    /// The units for scoring one guess against one secret.
    pub const SCORING: u64 = 2;

    /// A budget of so many `units`, whose spending shows as `progress`.
    pub fn new(units: u64, progress: &'a Progress) -> Self {
        progress.start(units);
        Self { units, spent: AtomicU64::new(0), progress }
    }

    /// Charges `units` for some work, and tells whether it can be afforded.
    pub fn spend(&self, units: u64) -> bool {
        self.spent.fetch_add(units, Relaxed);
        self.progress.advance(units);
        !self.is_exhausted()
    }

    /// Whether some work couldn't be afforded, and so may have been left undone.
    pub fn is_exhausted(&self) -> bool {
        self.spent.load(Relaxed) > self.units
    }
}
