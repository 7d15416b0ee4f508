//! Seeing what a running program and its children do, and what they hold.

mod procfs;
mod ps;
mod snapshot;

use std::time::Duration;

pub(super) use self::snapshot::Snapshot;

/// Where the facts about processes come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Observer {
    Procfs,
    /// The `ps` command, which is slower, and is all that macOS has without `unsafe` code.
    Ps,
}

impl Observer {
    /// The best that this system has.
    pub(super) fn available() -> Self {
        if procfs::is_complete() { Self::Procfs } else { Self::Ps }
    }

    /// Looks at the process `pid`, which leads its session and its group.
    pub(super) fn snapshot(self, pid: u32) -> Snapshot {
        match self {
            Self::Procfs => procfs::snapshot(pid),
            Self::Ps => ps::snapshot(pid),
        }
    }

    /// The longest that one look should take. A longer gap is this thread's own wait for a processor.
    pub(super) fn longest_gap(self) -> Duration {
        Duration::from_millis(if self == Self::Procfs { 10 } else { 100 })
    }
}

impl Snapshot {
    /// Tells whether a thread is seen to wait for any of several files, of which input may be one.
    pub(super) fn is_polling(&self) -> bool {
        self.folders.iter().any(|task| procfs::is_polling(task))
    }

    /// The bytes in the files that are open and have no name, which no folder shows.
    pub(super) fn unlinked_bytes(&self) -> u64 {
        procfs::unlinked_bytes(&self.folders)
    }
}
