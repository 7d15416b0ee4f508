//! One running program: typing at it, and collecting its reply until it waits, ends or is stopped.

use std::ffi::OsString;
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStderr, Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{Pid, Signal, WaitId, WaitIdOptions, kill_process_group, waitid};

use super::activity::{Activity, Glance};
use super::confine::{NOT_STARTED, NOT_STARTED_STATUS};
use super::terminal::Terminal;
use super::{Allowance, Bounds, Limit, Reply, State};
use crate::files::console::reason;

/// The first pause between two looks at a quiet program. Each is twice the one before.
const SHORTEST_PAUSE: Duration = Duration::from_micros(250);
/// How long output is left to gather once it has begun. Waking for each line costs more than the line.
const GATHERING: Duration = Duration::from_micros(60);
/// The longest pause.
const LONGEST_PAUSE: Duration = Duration::from_millis(4);
/// The most idle time that one look counts. A longer gap is this thread's own wait for a processor.
const LONGEST_GAP: Duration = Duration::from_millis(10);
/// The silence after some output that is taken for a wait, where the system doesn't show one.
const SILENCE_AFTER_OUTPUT: Duration = Duration::from_millis(40);
/// The same, for a program that has printed nothing yet.
const SILENCE_ALONE: Duration = Duration::from_millis(500);
/// What stops a program that is neither computing nor idle, as on a disk that doesn't answer.
const LAST_RESORT: Duration = Duration::from_secs(600);
/// How many bytes are read at once.
const CHUNK: usize = 16 * 1024;
/// Where a program looks for others, such as `clear`.
const SYSTEM_PATH: &str = "/usr/local/bin:/usr/bin:/bin";

/// What every program of one marking shares.
#[derive(Debug)]
pub(in crate::check) struct Host<'a> {
    /// The `parlour` executable, which has the hidden command.
    pub(in crate::check) parlour: PathBuf,
    /// Raised by Ctrl-C, which the programs don't get, as they have terminals of their own.
    pub(in crate::check) is_interrupted: &'a AtomicBool,
}

/// How to start a program.
#[derive(Debug)]
pub(in crate::check) struct Launch<'a> {
    /// The program and its arguments.
    pub(in crate::check) command: Vec<OsString>,
    pub(in crate::check) current_folder: &'a Path,
    pub(in crate::check) environment: Vec<(&'static str, OsString)>,
    pub(in crate::check) bounds: Bounds,
    /// The most memory that it and its children may hold, in bytes.
    pub(in crate::check) memory: u64,
    /// Whether a silence may mean that it waits for input. A compiler's doesn't.
    pub(in crate::check) is_interactive: bool,
}

/// A running program. Dropping this ends it, with all that it started.
#[derive(Debug)]
pub(in crate::check) struct Session<'a> {
    child: Child,
    terminal: Terminal,
    /// Standard error, until it is closed.
    errors: Option<ChildStderr>,
    is_interrupted: &'a AtomicBool,
    memory: u64,
    is_interactive: bool,
    computed: Duration,
    /// The time that the last reply took.
    pub(in crate::check) took: Duration,
}

/// A reply in the making.
#[derive(Debug, Default)]
struct Watch {
    out: Vec<u8>,
    err: Vec<u8>,
    idle: Duration,
    /// How long the program has been silent, with all its input read.
    quiet: Duration,
    /// Whether the last look found it reading.
    was_reading: bool,
}

impl<'a> Session<'a> {
    /// Starts a program, with nothing of this process's environment.
    pub(in crate::check) fn start(host: &Host<'a>, launch: Launch) -> io::Result<Self> {
        let terminal = Terminal::open()?;
        let own = &launch.bounds.writable;
        let mut child = Command::new(&host.parlour)
            .args(launch.bounds.arguments())
            .args(launch.command)
            .current_dir(launch.current_folder)
            .env_clear()
            .envs([("PATH", SYSTEM_PATH), ("TERM", "xterm")])
            .envs([("HOME", own), ("TMPDIR", own)])
            .envs(launch.environment)
            .stdin(terminal.slave.try_clone()?)
            .stdout(terminal.slave.try_clone()?)
            .stderr(Stdio::piped())
            .spawn()?;
        let session = Self {
            errors: child.stderr.take(),
            child,
            terminal,
            is_interrupted: host.is_interrupted,
            memory: launch.memory,
            is_interactive: launch.is_interactive,
            computed: Duration::ZERO,
            took: Duration::ZERO,
        };
        session.errors.iter().try_for_each(|errors| rustix::io::ioctl_fionbio(errors, true))?;
        Ok(session)
    }

    /// Types `input`, and collects the reply.
    pub(in crate::check) fn exchange(&mut self, input: &[u8], allowance: Allowance) -> Reply {
        let mut watch = Watch::default();
        let typed = self.terminal.master.write_all(input);
        let state = typed.and_then(|()| self.watch(&mut watch, allowance));
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        let (out, err) = (text(&watch.out), text(&watch.err));
        let state = match (state, err.strip_prefix(NOT_STARTED)) {
            (Ok(State::Exited(status)), Some(why)) if status == i32::from(NOT_STARTED_STATUS) => {
                State::Lost(why.trim().to_owned())
            }
            (state, _) => state.unwrap_or_else(|error| State::Lost(reason(&error))),
        };
        Reply { out, err, state }
    }

    /// The processor time of the whole run so far.
    pub(in crate::check) fn computed(&self) -> Duration {
        self.computed
    }

    /// Follows the program until it waits, ends, or goes past its allowance.
    fn watch(&mut self, watch: &mut Watch, allowance: Allowance) -> io::Result<State> {
        let (started, computed_before) = (Instant::now(), self.computed);
        let (mut pause, mut looked, mut has_spoken) = (SHORTEST_PAUSE, started, false);
        while !self.is_interrupted.load(Ordering::Relaxed) {
            if has_spoken {
                thread::sleep(GATHERING);
            } else {
                self.await_output(pause)?;
            }
            has_spoken = self.collect(watch, allowance.output)?;
            pause = if has_spoken { SHORTEST_PAUSE } else { LONGEST_PAUSE.min(pause * 2) };
            let gap = std::mem::replace(&mut looked, Instant::now()).elapsed().min(LONGEST_GAP);
            let state = self.look(watch, gap)?;
            if state.is_some() {
                self.collect(watch, allowance.output)?;
            }
            let computed = self.computed - computed_before;
            self.took = computed + watch.idle;
            if watch.out.len() + watch.err.len() > allowance.output {
                return Ok(State::Stopped(Limit::Output));
            } else if let Some(state) = state {
                return Ok(state);
            } else if self.took > allowance.time || started.elapsed() > allowance.time + LAST_RESORT
            {
                return Ok(State::Stopped(if computed > watch.idle {
                    Limit::Spin
                } else {
                    Limit::Hang
                }));
            }
        }
        Err(ErrorKind::Interrupted.into())
    }

    /// Looks at the program, `gap` after the last look. Gives its state if the reply is complete.
    fn look(&mut self, watch: &mut Watch, gap: Duration) -> io::Result<Option<State>> {
        if let Some(end) = self.end()? {
            return Ok(Some(end));
        }
        // In this order: a read that is seen once the input has gone is a wait for more.
        let has_read_all = !self.terminal.has_unread_input();
        let glance = Glance::at(self.child.id());
        self.computed = self.computed.max(glance.computed);
        if glance.resident > self.memory {
            return Ok(Some(State::Stopped(Limit::Memory)));
        }
        if matches!(glance.activity, Activity::Idle | Activity::Unknown) {
            watch.idle += gap;
        }
        let may_wait = has_read_all && self.is_interactive && glance.activity == Activity::Unknown;
        watch.quiet = if may_wait { watch.quiet + gap } else { Duration::ZERO };
        let silence = if watch.out.is_empty() { SILENCE_ALONE } else { SILENCE_AFTER_OUTPUT };
        let is_reading = has_read_all && glance.activity == Activity::Reading;
        let was_reading = std::mem::replace(&mut watch.was_reading, is_reading);
        let is_waiting = is_reading && (glance.tasks == 1 || was_reading) || watch.quiet > silence;
        Ok(is_waiting.then_some(State::Waiting))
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

    /// Sleeps until there is output, for `pause` at most.
    fn await_output(&self, pause: Duration) -> io::Result<()> {
        let mut watched = vec![PollFd::new(&self.terminal.master, PollFlags::IN)];
        watched.extend(self.errors.iter().map(|errors| PollFd::new(errors, PollFlags::IN)));
        match poll(&mut watched, Timespec::try_from(pause).ok().as_ref()) {
            Ok(_) | Err(rustix::io::Errno::INTR) => Ok(()),
            Err(error) => Err(error.into()),
        }
    }

    /// Takes what has been printed, up to a little past `limit`. Tells whether there was anything.
    fn collect(&mut self, watch: &mut Watch, limit: usize) -> io::Result<bool> {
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
        let _ = kill_process_group(Pid::from_child(&self.child), Signal::KILL);
        let _ = self.child.wait();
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
