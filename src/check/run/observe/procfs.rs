//! Reading Linux's `/proc`.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::Read;
use std::os::unix::fs::MetadataExt;
use std::time::Duration;

use super::snapshot::Snapshot;
use crate::check::run::disk::BLOCK;

/// How many threads and processes of one program are looked at, which is more than any may have.
const MAX_TASKS: usize = 512;
/// How many bytes of a file are read, which is room for the ids of that many.
const MAX_FILE: usize = 4096;
/// Where `/proc/PID/stat` has the times spent computing, counting from the state.
const TIME_FIELDS: std::ops::Range<usize> = 11..15;
/// Where it has the number of threads.
const THREADS_FIELD: usize = 17;
/// Where it has the pages in memory.
const RESIDENT_FIELD: usize = 21;
/// The calls that wait for any of several files.
#[cfg(target_os = "linux")]
const POLLS: &[libc::c_long] = &[
    libc::SYS_ppoll,
    libc::SYS_pselect6,
    libc::SYS_epoll_pwait,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_poll,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_select,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_epoll_wait,
];
/// No other system shows which call a thread is in.
#[cfg(not(target_os = "linux"))]
const POLLS: &[std::ffi::c_long] = &[];

/// A line of `/proc/PID/stat`.
struct Stat {
    is_busy: bool,
    computed: Duration,
    threads: u64,
    resident: u64,
}

impl Stat {
    /// Reads the line of the process or thread at `/proc/{task}`.
    fn of(task: &str) -> Option<Self> {
        let line = read(task, "stat");
        // The program's name comes first, in brackets, and may hold anything.
        let fields: Vec<&str> = line.rsplit_once(')')?.1.split_whitespace().collect();
        let number = |place: usize| fields.get(place)?.parse::<u64>().ok();
        let ticks: u64 = TIME_FIELDS.filter_map(number).sum();
        Some(Self {
            is_busy: fields.first()?.starts_with(['R', 'D']),
            computed: Duration::from_millis(ticks * 1000 / rustix::param::clock_ticks_per_second()),
            threads: number(THREADS_FIELD)?,
            resident: number(RESIDENT_FIELD)? * rustix::param::page_size() as u64,
        })
    }
}

/// Tells whether `/proc` is there, and lists a thread's children.
pub(super) fn is_complete() -> bool {
    let own = std::process::id();
    Stat::of(&own.to_string()).is_some()
        && File::open(format!("/proc/{own}/task/{own}/children")).is_ok()
}

/// Looks at the process `pid` and its descendants.
pub(super) fn snapshot(pid: u32) -> Snapshot {
    let (mut snapshot, mut processes) = (Snapshot::default(), vec![pid.to_string()]);
    while let Some(process) = processes.pop().filter(|_| snapshot.folders.len() < MAX_TASKS) {
        let Some(stat) = Stat::of(&process) else { continue };
        snapshot.computed += stat.computed;
        snapshot.resident += stat.resident;
        snapshot.tasks += stat.threads.max(1);
        for (task, is_busy) in threads(&process, &stat) {
            snapshot.is_busy |= is_busy;
            processes.extend(read(&task, "children").split_whitespace().map(String::from));
            snapshot.folders.push(task);
        }
    }
    snapshot
}

/// Lists the threads of `process`, each with whether it is busy.
fn threads(process: &str, stat: &Stat) -> Vec<(String, bool)> {
    if stat.threads <= 1 {
        return vec![(format!("{process}/task/{process}"), stat.is_busy)];
    }
    let entries = fs::read_dir(format!("/proc/{process}/task")).into_iter().flatten().flatten();
    let tasks = entries.map(|entry| format!("{process}/task/{}", entry.file_name().display()));
    tasks.take(MAX_TASKS).filter_map(|task| Stat::of(&task).map(|it| (task, it.is_busy))).collect()
}

/// Tells whether a thread waits for any of several files. With none, such a call is only a pause.
pub(super) fn is_polling(task: &str) -> bool {
    let call = read(task, "syscall");
    let mut words = call.split_whitespace();
    let number = words.next().and_then(|word| word.parse().ok());
    number.is_some_and(|number| POLLS.contains(&number)) && words.next() != Some("0x0")
}

/// The bytes in the files that `tasks` have open, and that have no name any more.
pub(super) fn unlinked_bytes(tasks: &[String]) -> u64 {
    let open = tasks.iter().flat_map(|task| fs::read_dir(format!("/proc/{task}/fd")));
    let files = open.flatten().flatten().flat_map(|entry| fs::metadata(entry.path()));
    let unlinked = files.filter(|file| file.is_file() && file.nlink() == 0);
    unlinked
        .map(|file| (file.ino(), file.blocks() * BLOCK))
        .collect::<HashMap<_, _>>()
        .values()
        .sum()
}

/// Reads one of a task's files, in one call. A task that has gone has nothing in them.
fn read(task: &str, file: &str) -> String {
    let mut bytes = [0; MAX_FILE];
    let count = File::open(format!("/proc/{task}/{file}")).and_then(|mut it| it.read(&mut bytes));
    String::from_utf8_lossy(&bytes[..count.unwrap_or(0)]).into_owned()
}
