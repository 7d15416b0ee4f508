//! What a running program is doing, as Linux shows it in `/proc`.

use std::fs;
use std::time::Duration;

/// How many threads and processes of one program are looked at.
const MAX_TASKS: usize = 256;
/// Where `/proc/PID/stat` has the times spent computing, counting from the state.
const TIME_FIELDS: std::ops::Range<usize> = 11..15;
/// Where it has the number of threads.
const THREADS_FIELD: usize = 17;
/// Where it has the pages in memory.
const RESIDENT_FIELD: usize = 21;

/// What a thread is doing. A program is doing the last of these that any of its threads is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Activity {
    /// It sleeps, or waits for something other than input.
    Idle,
    /// It may be waiting for input: only a silence can tell.
    #[default]
    Unknown,
    /// It is blocked in reading its terminal.
    Reading,
    /// It computes, or would if it had a processor.
    Busy,
}

/// A look at a program and at all that it has started.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Glance {
    pub(super) activity: Activity,
    pub(super) computed: Duration,
    /// In bytes.
    pub(super) resident: u64,
    /// How many threads there are. Several can't be seen at the same instant.
    pub(super) tasks: usize,
}

/// A line of `/proc/PID/stat`.
struct Stat {
    state: char,
    computed: Duration,
    threads: u64,
    resident: u64,
}

impl Glance {
    /// Looks at the process `pid`. Without `/proc`, its activity is unknown.
    pub(super) fn at(pid: u32) -> Self {
        let mut glance = Self { activity: Activity::Idle, ..Self::default() };
        let mut processes = vec![pid.to_string()];
        while let Some(process) = processes.pop().filter(|_| glance.tasks < MAX_TASKS) {
            let Some(stat) = Stat::of(&process) else { continue };
            glance.computed += stat.computed;
            glance.resident += stat.resident;
            for (task, state) in threads(&process, &stat) {
                let activity = activity(&task, state);
                glance.activity = glance.activity.max(activity);
                glance.tasks += 1;
                if activity < Activity::Reading {
                    processes.extend(read(&task, "children").split_whitespace().map(String::from));
                }
            }
        }
        if glance.tasks == 0 { Self::default() } else { glance }
    }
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
            state: fields.first()?.chars().next()?,
            computed: Duration::from_millis(ticks * 1000 / rustix::param::clock_ticks_per_second()),
            threads: number(THREADS_FIELD)?,
            resident: number(RESIDENT_FIELD)? * rustix::param::page_size() as u64,
        })
    }
}

/// Lists the threads of `process`, each with its state.
fn threads(process: &str, stat: &Stat) -> Vec<(String, char)> {
    if stat.threads <= 1 {
        return vec![(format!("{process}/task/{process}"), stat.state)];
    }
    let entries = fs::read_dir(format!("/proc/{process}/task")).into_iter().flatten().flatten();
    let tasks = entries.map(|entry| format!("{process}/task/{}", entry.file_name().display()));
    tasks
        .take(MAX_TASKS)
        .filter_map(|task| Stat::of(&task).map(|stat| (task, stat.state)))
        .collect()
}

/// Finds what a thread is doing, given the `state` that it had a moment ago.
fn activity(task: &str, state: char) -> Activity {
    match state {
        'R' | 'D' => Activity::Busy,
        'S' => blocked_on(task, &read(task, "syscall")),
        _ => Activity::Idle,
    }
}

/// Reads a line of `/proc/PID/syscall`: the call's number, then its arguments.
#[cfg(target_os = "linux")]
fn blocked_on(task: &str, call: &str) -> Activity {
    use super::linux::{POLLS, READS};

    let mut words = call.split_whitespace();
    let Some(first) = words.next() else { return Activity::Unknown };
    let Ok(number) = first.parse() else { return Activity::Busy };
    let argument = words.next().and_then(|word| word.strip_prefix("0x"));
    let argument = argument.and_then(|digits| u64::from_str_radix(digits, 16).ok()).unwrap_or(0);
    let is_terminal = || {
        let file = fs::read_link(format!("/proc/{task}/fd/{argument}"));
        file.is_ok_and(|file| file.starts_with("/dev/pts") || file.as_os_str() == "/dev/tty")
    };
    if READS.contains(&number) && is_terminal() {
        Activity::Reading
    } else if POLLS.contains(&number) && argument != 0 {
        Activity::Unknown
    } else {
        Activity::Idle
    }
}

/// Only Linux tells which call a thread is blocked in.
#[cfg(not(target_os = "linux"))]
fn blocked_on(_: &str, _: &str) -> Activity {
    Activity::Unknown
}

/// Reads one of a task's files. A task that has gone has nothing in them.
fn read(task: &str, file: &str) -> String {
    let bytes = fs::read(format!("/proc/{task}/{file}")).unwrap_or_default();
    String::from_utf8_lossy(&bytes).into_owned()
}
