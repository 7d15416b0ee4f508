//! The fixed amount of work that one count or search may take, shared by its threads.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use crate::support::memory::OutOfMemory;
use crate::{Cancelled, Progress};

/// Why a count or a search ended without an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stop {
    OverBudget,
    OutOfMemory,
    Cancelled,
}

impl From<OutOfMemory> for Stop {
    fn from(_: OutOfMemory) -> Self {
        Self::OutOfMemory
    }
}

/// Turns running out of a budget, or of memory, into having no result.
pub(super) fn within_budget<T>(result: Result<T, Stop>) -> Result<Option<T>, Cancelled> {
    match result {
        Ok(value) => Ok(Some(value)),
        Err(Stop::OverBudget | Stop::OutOfMemory) => Ok(None),
        Err(Stop::Cancelled) => Err(Cancelled),
    }
}

/// The work done so far, in steps: a step lays one ship in the innermost loop. The work of a count
/// doesn't depend on the order in which threads do it, so neither does running out.
#[derive(Debug)]
pub(super) struct Budget<'a> {
    steps: u64,
    spent: AtomicU64,
    progress: &'a Progress,
}

impl<'a> Budget<'a> {
    /// The most steps that a count may take. No tally can overflow within them: a step stands for
    /// under 2^22 layouts.
    pub(super) const STEPS: u64 = 30_000_000;

    /// Allows so many `steps`, with none spent.
    pub(super) fn new(steps: u64, progress: &'a Progress) -> Self {
        Self { steps, spent: AtomicU64::new(0), progress }
    }

    /// The steps that have been paid for.
    pub(super) fn spent(&self) -> u64 {
        self.spent.load(Relaxed)
    }

    /// Opens one thread's account.
    pub(super) fn meter(&self) -> Meter<'_> {
        Meter { budget: self, unpaid: 0 }
    }
}

/// One thread's steps, which go to the shared budget in batches.
#[derive(Debug)]
pub(super) struct Meter<'a> {
    budget: &'a Budget<'a>,
    unpaid: u64,
}

impl Meter<'_> {
    /// The steps in a batch.
    const BATCH: u64 = 1 << 14;

    /// Counts some steps, and now and then finds out whether to stop.
    #[inline(always)]
    pub(super) fn spend(&mut self, steps: u64) -> Result<(), Stop> {
        self.unpaid += steps;
        if self.unpaid < Self::BATCH { Ok(()) } else { self.settle() }
    }

    /// Stops if some work that is forecast to take so many `steps` is more than the whole budget.
    pub(super) fn check_forecast(&self, steps: u64) -> Result<(), Stop> {
        if steps <= self.budget.steps { Ok(()) } else { Err(Stop::OverBudget) }
    }

    /// Pays for the steps so far. Every piece of work ends with this.
    pub(super) fn settle(&mut self) -> Result<(), Stop> {
        self.budget.progress.check().map_err(|Cancelled| Stop::Cancelled)?;
        let steps = std::mem::take(&mut self.unpaid);
        let spent = self.budget.spent.fetch_add(steps, Relaxed) + steps;
        if spent <= self.budget.steps { Ok(()) } else { Err(Stop::OverBudget) }
    }
}
