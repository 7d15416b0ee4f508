//! Choosing how to confine programs, by trying to get out of each method that the system may have.

use std::path::Path;
use std::time::Duration;
use std::{fs, io};

use rayon::prelude::*;

use super::MachineFault;
use crate::check::run::{
    Attempt, ESCAPES, Host, Launch, Limit, Limits, Method, REFUSED, Reply, ReplyLimits, Session,
    State, WAITING,
};
use crate::files::console::reason;
use crate::support::text::enumerated;

/// The limits that the attempts run under. Each lowers the one that it tries, so as to be quick.
const LIMITS: Limits = Limits {
    seconds: 10,
    processes: 2,
    memory: u64::MAX,
    reserved_memory: u64::MAX,
    file_size: u64::MAX,
    disk: u64::MAX,
};
/// What an attempt may spend, unless it is stopped sooner.
const REPLY_LIMITS: ReplyLimits = ReplyLimits { time: Duration::from_secs(2), output: 4096 };
/// How long a terminal gets to show its reader.
const TO_SHOW_A_READER: ReplyLimits =
    ReplyLimits { time: Duration::from_millis(500), ..REPLY_LIMITS };
/// The memory that a run may hold, where that is tried. It is more than `parlour` starts with.
const MEMORY: u64 = 12 << 20;
/// The size of the files that it may write, where that is tried.
const DISK: u64 = 64 << 10;
/// Each limit on a whole run: the words for going past it, and an attempt to.
const EXCESSES: [(&str, Limit, Attempt, Limits); 3] = [
    ("use up the processes", Limit::Processes, Attempt::Processes(LIMITS.processes + 1), LIMITS),
    (
        "use up the memory",
        Limit::Memory,
        Attempt::Memory(MEMORY as usize),
        Limits { memory: MEMORY, ..LIMITS },
    ),
    (
        "fill the disk",
        Limit::Disk,
        Attempt::Disk(2 * DISK),
        Limits { disk: DISK, file_size: DISK, ..LIMITS },
    ),
];

/// Gives `host` the first method that lets nothing through, or else the one that lets least, and then
/// says why and what that is.
pub(super) fn choose(host: &mut Host) -> Result<Option<String>, MachineFault> {
    let (mut obstacles, mut leaky) = (Vec::new(), Vec::new());
    for method in Method::candidates() {
        host.method = method;
        match gaps(host) {
            Ok(gaps) if gaps.is_empty() => return Ok(None),
            Ok(gaps) => leaky.push((method, host.shows_readers, gaps)),
            Err(blocker) if obstacles.contains(&blocker) => {}
            Err(blocker) => obstacles.push(blocker),
        }
    }
    let Some((method, shows_readers, gaps)) = leaky.into_iter().min_by_key(|(.., gaps)| gaps.len())
    else {
        return Err(MachineFault::NoRun(obstacles.pop().unwrap_or_default()));
    };
    (host.method, host.shows_readers) = (method, shows_readers);
    obstacles.push(format!("a program could {}", enumerated(&gaps, "and")));
    Ok(Some(obstacles.join("; ")))
}

/// What a program can still do under the host's method, or why it can't be run under it.
fn gaps(host: &mut Host) -> Result<Vec<&'static str>, String> {
    let printed = escapes(host)?;
    let words = ESCAPES.iter().map(|(words, _)| *words);
    let escaped: Vec<&str> = words.filter(|words| printed.contains(words)).collect();
    let host = &*host;
    let is_held = |&(_, limit, excess, limits): &(&str, Limit, Attempt, Limits)| {
        let reply = attempt(host, excess, &host.parlour, limits, REPLY_LIMITS)?;
        match reply.state {
            State::Exited(_) if !reply.out.contains(REFUSED) => {
                Err("a confined program can't start another, or write a file".to_owned())
            }
            state => Ok(state == State::Stopped(limit) || state.has_exited()),
        }
    };
    let held = EXCESSES.par_iter().map(is_held).collect::<Result<Vec<bool>, String>>()?;
    let exceeded = EXCESSES.iter().zip(held).filter(|(_, is_held)| !is_held);
    Ok(escaped.into_iter().chain(exceeded.map(|((words, ..), _)| *words)).collect())
}

/// Tries every escape on a file of its own, and gives what that prints. The wait for input that
/// follows tells the host whether its terminals show a reader.
fn escapes(host: &mut Host) -> Result<String, String> {
    let mut last = None;
    for (shows_readers, reply_limits) in [(true, TO_SHOW_A_READER), (false, REPLY_LIMITS)] {
        host.shows_readers = shows_readers;
        let users = host.folder().map_err(|error| reason(&error))?;
        let file = users.path().join("marks");
        fs::write(&file, "private").map_err(|error| reason(&error))?;
        let reply = attempt(host, Attempt::Escapes, &file, LIMITS, reply_limits)?;
        if reply.out.contains(WAITING) {
            host.shows_readers &= reply.state == State::Waiting;
            return Ok(reply.out);
        }
        last = Some(format!(
            "a confined program {}. {}",
            reply.state,
            reply.err.lines().next().unwrap_or("")
        ));
    }
    Err(last.unwrap_or_default().trim_end_matches(['.', ' ']).to_owned())
}

/// Runs one attempt as a hand-in would be run. Fails if it can't be started.
fn attempt(
    host: &Host,
    attempt: Attempt,
    path: &Path,
    limits: Limits,
    reply_limits: ReplyLimits,
) -> Result<Reply, String> {
    let run = || -> io::Result<Reply> {
        let folder = host.folder()?;
        let launch = Launch {
            command: [host.parlour.clone().into()]
                .into_iter()
                .chain(attempt.arguments(path))
                .collect(),
            current_folder: folder.path(),
            environment: Vec::new(),
            method: host.method,
            limits,
            writable: folder.path(),
            readable: vec![host.parlour.clone()],
            input: None,
            prompts: None,
        };
        Ok(Session::start(host, launch)?.exchange(&[], reply_limits))
    };
    match run().map_err(|error| reason(&error))? {
        Reply { state: State::Lost(why), .. } => Err(why),
        reply => Ok(reply),
    }
}
