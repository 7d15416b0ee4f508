//! What only the machine can supply: real randomness, the date, and threads.

use std::error::Error;
use std::time::Duration;

use chrono::{Days, NaiveDate, NaiveTime};
use rayon::ThreadPoolBuilder;

/// The address space that a limit must have for each thread. glibc reserves 128 MiB for a thread's
/// arena, and without one it maps a page for every allocation. The rest is left for the work.
#[cfg(target_os = "linux")]
const THREAD_BYTES: u64 = 256 << 20;

/// Picks a seed at random. It has 32 bits, so that it is short to share and exact in JSON.
pub(crate) fn fresh_seed() -> u32 {
    random_bits() as u32
}

/// Draws 64 bits from the operating system.
pub(crate) fn random_bits() -> u64 {
    getrandom::u64().expect("every supported system has a source of randomness")
}

/// The local date.
pub(crate) fn today() -> NaiveDate {
    chrono::Local::now().date_naive()
}

/// The time until the local date changes. Where the clocks skip midnight, they do so at that moment.
pub(crate) fn rest_of_day() -> Duration {
    let now = chrono::Local::now();
    let midnight = (now.date_naive() + Days::new(1)).and_time(NaiveTime::MIN);
    let exact = midnight.and_local_timezone(chrono::Local).earliest().map(|it| it - now);
    exact.unwrap_or(midnight - now.naive_local()).to_std().unwrap_or_default()
}

/// The milliseconds since 1970 began.
pub(crate) fn now() -> i64 {
    chrono::Utc::now().timestamp_millis()
}

/// Starts the threads that the solvers share, and tells whether they are there. Left to itself,
/// `rayon` would start them on first use, and panic if it can't.
pub(crate) fn start_shared_threads() -> bool {
    // Only the system's refusal has a source; the other error is that they have started already.
    ThreadPoolBuilder::new().build_global().err().is_none_or(|error| error.source().is_none())
}

/// The most threads that are worth starting, if `ulimit -v` sets a limit.
pub(crate) fn affordable_threads() -> Option<usize> {
    #[cfg(target_os = "linux")]
    if let Some(bytes) = rustix::process::getrlimit(rustix::process::Resource::As).current {
        return (bytes / THREAD_BYTES).try_into().ok();
    }
    None
}

/// Runs `work` so that the solvers use no thread but this one.
pub(crate) fn alone<T>(work: impl FnOnce() -> T) -> T {
    // This fails only if the thread is in a pool already, which serves as well.
    let _pool = ThreadPoolBuilder::new().num_threads(1).use_current_thread().build();
    work()
}
