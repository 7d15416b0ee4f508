//! One running program: typing at it, and collecting its reply until it waits, ends or is stopped.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStderr, Command, Stdio};
use std::sync::atomic::Ordering;
use std::thread;
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{Pid, Signal, WaitId, WaitIdOptions, kill_process_group, waitid};

use super::launcher::{COMMAND, NOT_STARTED, NOT_STARTED_STATUS};
use super::observe::Snapshot;
use super::prompts::Prompt;
use super::sandbox::Sandbox;
use super::terminal::Terminal;
use super::{Host, Limit, Limits, Method, Prompts, Reply, ReplyLimits, State, disk};
use crate::files::console::reason;

/// The first pause between two looks at a quiet program. Each is twice the one before.
const SHORTEST_PAUSE: Duration = Duration::from_micros(250);
/// How long output is left to gather once it has begun. Waking for each line costs more than the line.
const OUTPUT_BATCH_DELAY: Duration = Duration::from_micros(60);
/// The longest pause.
const LONGEST_PAUSE: Duration = Duration::from_millis(4);
/// How often a program's files are measured.
const DISK_INTERVAL: Duration = Duration::from_millis(10);
/// The silence after a known prompt that is taken for a wait, where the system doesn't show one.
const SILENCE_AFTER_PROMPT: Duration = Duration::from_millis(10);
/// What stops a program that is neither computing nor idle, as on a disk that doesn't answer.
const WALL_CLOCK_LIMIT: Duration = Duration::from_secs(600);
/// How many bytes are read at once.
const CHUNK: usize = 16 * 1024;
/// One run may take one part in this many of the free space, so that it can't fill a small disk.
const SHARES_OF_ROOM: u64 = 3;
/// Why a program that was stopped short of its limits on files has no mark.
const TOO_LITTLE_ROOM: &str = "it writes more than the temporary folder has room for";
/// Where a program looks for others, such as `clear`.
const SYSTEM_PATH: &str = "/usr/local/bin:/usr/bin:/bin";

/// How to start a program.
#[derive(Debug)]
pub(in crate::check) struct Launch<'a, 'f> {
    pub(in crate::check) command: Vec<OsString>,
    pub(in crate::check) current_folder: &'f Path,
    pub(in crate::check) environment: Vec<(&'static str, OsString)>,
    pub(in crate::check) method: Method,
    pub(in crate::check) limits: Limits,
    /// The one folder that it may write.
    pub(in crate::check) writable: &'f Path,
    /// What it may read besides that and the system.
    pub(in crate::check) readable: Vec<PathBuf>,
    /// Its standard input, if that isn't its terminal.
    pub(in crate::check) input: Option<File>,
    /// Its known prompts, if a silence may mean that it waits for input. A compiler's doesn't.
    pub(in crate::check) prompts: Option<&'a Prompts>,
}

/// A running program. Dropping this ends it, with all that it started.
#[derive(Debug)]
pub(in crate::check) struct Session<'a> {
    host: &'a Host<'a>,
    child: Child,
    terminal: Terminal,
    /// Standard error, until it is closed.
    errors: Option<ChildStderr>,
    sandbox: Sandbox,
    /// The limits that were asked for. Those in force are lower if the disk is short of room.
    asked: Limits,
    prompts: Option<&'a Prompts>,
    computed: Duration,
    /// When its files were last measured.
    measured: Instant,
    /// Whether it had several processes or threads at the last look.
    has_several_tasks: bool,
    /// The time that the last reply took.
    pub(in crate::check) took: Duration,
}

/// A reply that is still being collected.
#[derive(Debug, Default)]
struct PendingReply<'i> {
    input: &'i [u8],
    out: Vec<u8>,
    err: Vec<u8>,
    idle: Duration,
    /// How long the program has been silent while it might be waiting for input.
    quiet: Duration,
    was_reading: bool,
}

impl PendingReply<'_> {
    /// What the program's present silence follows.
    fn prompt(&self) -> Prompt {
        Prompt::of(self.input, if self.out.is_empty() { &self.err } else { &self.out })
    }
}

impl<'a> Session<'a> {
    /// Starts a program, with nothing of this process's environment.
    pub(in crate::check) fn start(host: &'a Host<'a>, launch: Launch<'a, '_>) -> io::Result<Self> {
        let Launch { method, limits: asked, writable, prompts, .. } = launch;
        let disk = asked.disk.min(host.room() / SHARES_OF_ROOM);
        let limits = Limits { disk, file_size: asked.file_size.min(disk), ..asked };
        let readable = [&host.system[..], &launch.readable].concat();
        let sandbox = Sandbox { method, limits, writable: writable.to_owned(), readable };
        let terminal = Terminal::open()?;
        let input =
            launch.input.map_or_else(|| terminal.slave.try_clone(), |file| Ok(file.into()))?;
        let mut child = Command::new(&host.parlour)
            .arg(COMMAND)
            .args(sandbox.arguments())
            .args(launch.command)
            .current_dir(launch.current_folder)
            .env_clear()
            .envs([("PATH", SYSTEM_PATH), ("TERM", "xterm")])
            .envs([("HOME", writable), ("TMPDIR", writable)])
            .envs(launch.environment)
            .stdin(input)
            .stdout(terminal.slave.try_clone()?)
            .stderr(Stdio::piped())
            .spawn()?;
        let session = Self {
            host,
            errors: child.stderr.take(),
            child,
            terminal,
            sandbox,
            asked,
            prompts,
            computed: Duration::ZERO,
            measured: Instant::now(),
            has_several_tasks: false,
            took: Duration::ZERO,
        };
        session.errors.iter().try_for_each(|errors| rustix::io::ioctl_fionbio(errors, true))?;
        Ok(session)
    }

    /// Types `input`, and collects the reply.
    pub(in crate::check) fn exchange(&mut self, input: &[u8], reply_limits: ReplyLimits) -> Reply {
        if self.has_several_tasks {
            self.signal(Signal::CONT);
        }
        let mut watch = PendingReply { input, ..PendingReply::default() };
        let typed = self.terminal.master.write_all(input);
        let state = typed.and_then(|()| self.watch(&mut watch, reply_limits));
        // Nothing watches the limits until the next exchange, so no other process may go on.
        if self.has_several_tasks {
            self.signal(Signal::STOP);
        }
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        let (out, err) = (text(&watch.out), text(&watch.err));
        let state = match (state, err.strip_prefix(NOT_STARTED)) {
            (Ok(State::Exited(status)), Some(why)) if status == i32::from(NOT_STARTED_STATUS) => {
                State::Lost(why.trim().to_owned())
            }
            (Ok(State::Stopped(limit)), _) if self.was_lowered(limit) => {
                State::Lost(TOO_LITTLE_ROOM.to_owned())
            }
            (state, _) => state.unwrap_or_else(|error| State::Lost(reason(&error))),
        };
        Reply { out, err, state }
    }

    /// The processor time of the whole run so far.
    pub(in crate::check) fn computed(&self) -> Duration {
        self.computed
    }

    /// Tells whether `limit` is lower than was asked for.
    fn was_lowered(&self, limit: Limit) -> bool {
        let Limits { file_size, disk, .. } = self.sandbox.limits;
        limit == Limit::FileSize && file_size < self.asked.file_size
            || limit == Limit::Disk && disk < self.asked.disk
    }

    /// Follows the program until it waits, ends, or goes past the limits on a reply.
    fn watch(&mut self, watch: &mut PendingReply, reply_limits: ReplyLimits) -> io::Result<State> {
        let (started, computed_before) = (Instant::now(), self.computed);
        let (mut pause, mut looked, mut has_spoken) = (SHORTEST_PAUSE, started, false);
        while !self.host.is_interrupted.load(Ordering::Relaxed) {
            if has_spoken {
                thread::sleep(OUTPUT_BATCH_DELAY);
            } else {
                self.await_output(pause)?;
            }
            has_spoken = self.collect(watch, reply_limits.output)?;
            pause = if has_spoken { SHORTEST_PAUSE } else { LONGEST_PAUSE.min(pause * 2) };
            let gap = std::mem::replace(&mut looked, Instant::now()).elapsed();
            let state = self.look(watch, gap.min(self.host.observer.longest_gap()))?;
            if state.is_some() {
                self.collect(watch, reply_limits.output)?;
            }
            let computed = self.computed - computed_before;
            self.took = computed + watch.idle;
            if watch.out.len() + watch.err.len() > reply_limits.output {
                return Ok(State::Stopped(Limit::Output));
            } else if let Some(state) = state {
                return Ok(state);
            } else if self.took > reply_limits.time
                || started.elapsed() > reply_limits.time + WALL_CLOCK_LIMIT
            {
                return Ok(self.out_of_time(watch, computed));
            }
        }
        Err(ErrorKind::Interrupted.into())
    }

    /// The state of a program whose time is up, having `computed` for part of it.
    fn out_of_time(&mut self, watch: &PendingReply, computed: Duration) -> State {
        match self.prompts {
            _ if computed > watch.idle => State::Stopped(Limit::Spin),
            Some(prompts) if !watch.quiet.is_zero() => {
                prompts.learn(watch.prompt());
                self.took = self.took.saturating_sub(watch.quiet);
                State::Waiting
            }
            _ => State::Stopped(Limit::Hang),
        }
    }

    /// Looks at the program, `gap` after the last look. Gives its state if the reply is complete.
    fn look(&mut self, watch: &mut PendingReply, gap: Duration) -> io::Result<Option<State>> {
        if let Some(end) = self.end()? {
            return Ok(Some(end));
        }
        // In this order: once the input has gone and the program has come to rest, any read that it
        // is in is a wait for more.
        let has_read_all = !self.terminal.has_unread_input();
        let snapshot = self.host.observer.snapshot(self.child.id());
        self.computed = self.computed.max(snapshot.computed);
        self.has_several_tasks = snapshot.tasks > 1;
        if let Some(limit) = self.exceeded(&snapshot) {
            return Ok(Some(State::Stopped(limit)));
        }
        let rests = has_read_all && !snapshot.is_busy;
        let is_reading = rests && self.host.shows_readers && self.terminal.has_reader();
        // Several tasks can't be seen at the same instant, so it takes two looks that agree.
        let was_reading = std::mem::replace(&mut watch.was_reading, is_reading);
        if is_reading && (was_reading || !self.has_several_tasks) {
            return Ok(Some(State::Waiting));
        }
        watch.idle += if snapshot.is_busy { Duration::ZERO } else { gap };
        let may_wait = rests && (!self.host.shows_readers || snapshot.is_polling());
        watch.quiet = if may_wait { watch.quiet + gap } else { Duration::ZERO };
        // Output may have come while the snapshot was taken.
        let is_at_prompt = watch.quiet > SILENCE_AFTER_PROMPT
            && self.prompts.is_some_and(|prompts| prompts.knows(&watch.prompt()))
            && !self.await_output(Duration::ZERO)?;
        Ok(is_at_prompt.then_some(State::Waiting))
    }

    /// The limit on a whole run that the program is past, if there is one.
    fn exceeded(&mut self, snapshot: &Snapshot) -> Option<Limit> {
        let Sandbox { limits, writable, .. } = &self.sandbox;
        if snapshot.tasks > limits.processes {
            return Some(Limit::Processes);
        } else if snapshot.resident > limits.memory {
            return Some(Limit::Memory);
        } else if self.measured.elapsed() < DISK_INTERVAL {
            return None;
        }
        let left = limits.disk.checked_sub(snapshot.unlinked_bytes());
        let is_past = left.is_none_or(|left| disk::exceeds(writable, left));
        self.measured = Instant::now();
        is_past.then_some(Limit::Disk)
    }

    /// Tells how the program ended, if it has. It isn't reaped, so its id stays its own.
    fn end(&self) -> io::Result<Option<State>> {
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        let status = waitid(WaitId::Pid(Pid::from_child(&self.child)), options)?;
        Ok(status.map(|status| match status.terminating_signal() {
            Some(signal) => State::signalled(signal),
            None => State::Exited(status.exit_status().unwrap_or_default()),
        }))
    }

    /// Signals the program and all that it has started.
    fn signal(&self, signal: Signal) {
        let _ = kill_process_group(Pid::from_child(&self.child), signal);
    }

    /// Sleeps until there is output, for `pause` at most. Tells whether there is.
    fn await_output(&self, pause: Duration) -> io::Result<bool> {
        let mut watched = vec![PollFd::new(&self.terminal.master, PollFlags::IN)];
        watched.extend(self.errors.iter().map(|errors| PollFd::new(errors, PollFlags::IN)));
        match poll(&mut watched, Timespec::try_from(pause).ok().as_ref()) {
            Ok(ready) => Ok(ready > 0),
            Err(rustix::io::Errno::INTR) => Ok(false),
            Err(error) => Err(error.into()),
        }
    }

    /// Takes what has been printed, up to a little past `limit`. Tells whether there was anything.
    fn collect(&mut self, watch: &mut PendingReply, limit: usize) -> io::Result<bool> {
        let before = watch.out.len() + watch.err.len();
        drain(&mut self.terminal.master, &mut watch.out, limit)?;
        let is_closed = self.errors.as_mut().map(|errors| drain(errors, &mut watch.err, limit));
        let has_closed = is_closed.transpose()? == Some(true);
        if has_closed {
            self.errors = None;
        }
        let has_spoken = has_closed || watch.out.len() + watch.err.len() > before;
        if has_spoken {
            watch.quiet = Duration::ZERO;
        }
        Ok(has_spoken)
    }
}

impl Drop for Session<'_> {
    fn drop(&mut self) {
        // The child comes first, as it may not have made its group yet.
        let _ = self.child.kill();
        self.signal(Signal::KILL);
        let _ = self.child.wait();
        self.host.note_any_shortage();
    }
}

/// Moves what is ready in `stream` to `bytes`, until they pass `limit`. Tells whether it has closed.
fn drain(stream: &mut impl Read, bytes: &mut Vec<u8>, limit: usize) -> io::Result<bool> {
    let mut chunk = [0; CHUNK];
    while bytes.len() <= limit {
        match stream.read(&mut chunk) {
            Ok(0) => return Ok(true),
            Ok(count) => bytes.extend(&chunk[..count]),
            Err(error) if error.kind() == ErrorKind::WouldBlock => break,
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
    }
    Ok(false)
}
