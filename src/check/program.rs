//! One build of a student's program, and a run of it in a fresh folder.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io;
use std::ops::Deref;
use std::path::PathBuf;
use std::sync::{Mutex, OnceLock, PoisonError};
use std::time::Duration;

use super::delivery::Delivery;
use super::run::{
    Folder, Host, Launch, Limit, Limits, Prompts, Reply, ReplyLimits, Session, State,
};
use super::script::{Script, Transcript};
use crate::files::console::reason;

/// The most bytes in one reply, unless a script says otherwise.
const OUTPUT_LIMIT: usize = 256 << 10;
/// The largest file that a program may write.
const FILE_SIZE: u64 = 16 << 20;
/// The most that all its files may take.
const DISK: u64 = 256 << 20;
/// The most memory that it and its children may hold.
const MEMORY: u64 = 512 << 20;
/// The most processes and threads that it may have.
const PROCESSES: u64 = 64;
/// The time that a reply gets after the program's first hang, its second, and any later one.
const TIMEOUTS_AFTER_HANGS: [Duration; 3] =
    [Duration::from_millis(500), Duration::from_millis(200), Duration::from_millis(80)];
/// How many tests may hang before the later ones get less time.
const PATIENCE_IN_TESTS: usize = 5;
/// How many times longer the sanitizers may take than that.
const SANITIZER_SLOWDOWN: u32 = 8;
/// What a program may spend once input has ended. Most that don't stop then spin or flood.
const AFTER_THE_END: ReplyLimits =
    ReplyLimits { time: Duration::from_millis(40), output: 32 << 10 };
/// How often input is ended before a program counts as asking for ever.
const ENDS_OF_INPUT: usize = 6;
/// What ends input on a terminal.
const CONTROL_D: &[u8] = b"\x04";

/// What all the builds of one submission have shown about running it.
#[derive(Debug, Default)]
pub(super) struct RunStats {
    /// The longest that a reply has taken, and how many have taken too long.
    timings: Mutex<(Duration, usize)>,
    prompts: Prompts,
    /// Why a run failed through no fault of the program's, which voids the mark.
    pub(super) machine_fault: OnceLock<String>,
}

/// An executable, and how to run it.
#[derive(Clone, Debug)]
pub(super) struct Program<'a> {
    host: &'a Host<'a>,
    timeout: Duration,
    pub(super) stats: &'a RunStats,
    path: PathBuf,
    readable: Vec<PathBuf>,
    delivery: Delivery,
    /// The sanitizers' settings. Only their build has any.
    environment: Vec<(&'static str, OsString)>,
}

/// A program that is running, or has ended and left its files.
#[derive(Debug)]
pub(super) struct Run<'a> {
    // The program ends before its folder goes.
    session: Option<Session<'a>>,
    folder: Option<Folder>,
    program: Program<'a>,
    transcript: Transcript,
}

impl RunStats {
    /// How long the next reply may take. After one hang, the next is plain much sooner. An
    /// instructor's test may be slow by design, so there the first few hangs don't count.
    fn reply_timeout(&self, timeout: Duration, slowdown: u32, is_test: bool) -> Duration {
        let (longest, hangs) = *self.timings.lock().unwrap_or_else(PoisonError::into_inner);
        let hangs = if is_test { usize::from(hangs >= PATIENCE_IN_TESTS) } else { hangs };
        let short = TIMEOUTS_AFTER_HANGS.iter().take(hangs).next_back();
        short.map_or(timeout, |&short| timeout.min(short.max(longest * 2) * slowdown))
    }

    /// Notes how long a reply took, and how it ended.
    fn note(&self, took: Duration, state: &State) {
        let mut timings = self.timings.lock().unwrap_or_else(PoisonError::into_inner);
        match state {
            State::Stopped(Limit::Spin | Limit::Hang) => timings.1 += 1,
            State::Waiting | State::Exited(_) => timings.0 = timings.0.max(took),
            State::Lost(why) => drop(self.machine_fault.set(why.clone())),
            _ => {}
        }
    }
}

impl<'a> Program<'a> {
    /// The executable at `path`, which needs to read `readable`.
    pub(super) fn new(
        host: &'a Host<'a>,
        timeout: Duration,
        stats: &'a RunStats,
        path: PathBuf,
        readable: Vec<PathBuf>,
    ) -> Self {
        let (delivery, environment) = Default::default();
        Self { host, timeout, stats, path, readable, delivery, environment }
    }

    /// Another build of the same program.
    pub(super) fn rebuilt(&self, path: PathBuf, readable: Vec<PathBuf>) -> Self {
        Self { path, readable, ..self.clone() }
    }

    /// The same program, with its input given by `delivery`.
    pub(super) fn delivered(&self, delivery: Delivery) -> Self {
        Self { delivery, ..self.clone() }
    }

    /// The same program, with the sanitizers' settings.
    pub(super) fn with_settings(&self, environment: Vec<(&'static str, OsString)>) -> Self {
        Self { environment, ..self.clone() }
    }

    /// Starts the program, and gives it `script` for as long as it waits for input.
    pub(super) fn run(&self, script: &Script) -> Run<'a> {
        let given = Script { typed: Vec::new(), ends_input: false, ..script.clone() };
        let given = self.delivery.applied(given);
        let opening = Reply::silent(State::Waiting);
        let transcript = Transcript { script: given, opening, replies: Vec::new() };
        let mut run = Run { session: None, folder: None, program: self.clone(), transcript };
        run.transcript.opening = match self.start(&run.script) {
            Ok((folder, session)) => {
                (run.folder, run.session) = (Some(folder), Some(session));
                run.exchange(&[], run.reply_limits())
            }
            Err(error) => Reply::silent(State::Lost(reason(&error))),
        };
        run.settle();
        script.typed.iter().for_each(|line| run.enter(line));
        if script.ends_input {
            run.end_input();
        }
        run
    }

    /// Lays out a fresh folder, and starts the program in it.
    fn start(&self, script: &Script) -> io::Result<(Folder, Session<'a>)> {
        // The mark is void, so no more time is spent on it.
        self.stats.machine_fault.get().map_or(Ok(()), |why| Err(io::Error::other(why.clone())))?;
        let folder = self.host.folder()?;
        for (name, text) in &script.files {
            let path = folder.path().join(name);
            path.parent().filter(|_| name.contains('/')).map_or(Ok(()), fs::create_dir_all)?;
            fs::write(path, text)?;
        }
        let arguments = script.arguments.iter().map(OsString::from);
        let refusal = script.refused_allocation.map(|n| ("PARLOUR_REFUSE", n.to_string().into()));
        let launch = Launch {
            command: [self.path.clone().into()].into_iter().chain(arguments).collect(),
            current_folder: folder.path(),
            environment: self.environment.iter().cloned().chain(refusal).collect(),
            method: self.host.method,
            limits: self.limits(),
            writable: folder.path(),
            readable: self.readable.clone(),
            input: script.redirected.as_deref().map(|text| self.input_file(text)).transpose()?,
            prompts: script.redirected.is_none().then_some(&self.stats.prompts),
        };
        let session = Session::start(self.host, launch)?;
        Ok((folder, session))
    }

    /// Opens a file that holds `text`, for reading only. It has no name once this returns.
    fn input_file(&self, text: &str) -> io::Result<File> {
        let folder = self.host.folder()?;
        let path = folder.path().join("input");
        fs::write(&path, text).and_then(|()| File::open(&path))
    }

    /// The limits on a run.
    fn limits(&self) -> Limits {
        Limits {
            seconds: self.timeout.as_secs() + 2,
            processes: PROCESSES,
            memory: MEMORY,
            // The address sanitizer reserves terabytes, and has a limit of its own.
            reserved_memory: if self.is_sanitized() { u64::MAX } else { 4 * MEMORY },
            file_size: FILE_SIZE,
            disk: DISK,
        }
    }

    /// Tells whether this is the build with sanitizers.
    fn is_sanitized(&self) -> bool {
        !self.environment.is_empty()
    }
}

impl Run<'_> {
    /// Types a line and collects the reply, if the program waits for one.
    pub(super) fn enter(&mut self, line: impl AsRef<str>) {
        if self.is_waiting() {
            let line = line.as_ref();
            let reply = match self.replies.len() < self.script.unasked_lines {
                // What the program would say to this line, it has said already.
                true => self.last().clone(),
                false => self.exchange(format!("{line}\n").as_bytes(), self.reply_limits()),
            };
            self.transcript.script.typed.push(line.to_owned());
            self.transcript.replies.push(reply);
            self.settle();
        }
    }

    /// Ends the input, as often as the program asks for more.
    pub(super) fn end_input(&mut self) {
        if !self.is_waiting() {
            return;
        }
        let time =
            if self.program.is_sanitized() { self.reply_limits().time } else { AFTER_THE_END.time };
        let mut whole = Reply::silent(State::Waiting);
        for _ in 0..ENDS_OF_INPUT {
            let Reply { out, err, state } =
                self.exchange(CONTROL_D, ReplyLimits { time, ..AFTER_THE_END });
            whole = Reply { out: whole.out + &out, err: whole.err + &err, state };
            if whole.state != State::Waiting {
                break;
            }
        }
        self.transcript.script.ends_input = true;
        if let State::Lost(why) = &whole.state {
            let _ = self.program.stats.machine_fault.set(why.clone());
        }
        self.transcript.replies.push(whole);
        self.session = None;
    }

    /// Ends the program, and gives the plain files that it has made or changed, by name.
    pub(super) fn written(&mut self) -> Vec<(String, String)> {
        self.session = None;
        let entries =
            self.folder.iter().flat_map(|folder| fs::read_dir(folder.path())).flatten().flatten();
        let mut entries: Vec<_> =
            entries.filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_file())).collect();
        entries.sort_by_key(fs::DirEntry::file_name);
        let mut room = 2 * FILE_SIZE as usize;
        let files = entries.into_iter().filter_map(|entry| {
            let size = entry.metadata().ok()?.len() as usize;
            room = room.checked_sub(size)?;
            let text = String::from_utf8_lossy(&fs::read(entry.path()).ok()?).into_owned();
            Some((entry.file_name().to_string_lossy().into_owned(), text))
        });
        files.filter(|file| !self.transcript.script.files.contains(file)).collect()
    }

    /// Ends the program, and keeps the record.
    pub(super) fn finish(self) -> Transcript {
        self.transcript
    }

    /// What the next reply may spend. The time limit holds for the computing of the whole run, and
    /// for each pause apart, so a program that pauses for effect isn't cut short.
    fn reply_limits(&self) -> ReplyLimits {
        let Program { timeout, stats, .. } = self.program;
        let slowdown = if self.program.is_sanitized() { SANITIZER_SLOWDOWN } else { 1 };
        let computed = self.session.as_ref().map(Session::computed).unwrap_or_default();
        let time = stats
            .reply_timeout(timeout, slowdown, self.script.redirected.is_some())
            .min(timeout.saturating_sub(computed));
        ReplyLimits { time, output: self.script.output_limit.unwrap_or(OUTPUT_LIMIT) }
    }

    /// Sends `input`, and collects the reply.
    fn exchange(&mut self, input: &[u8], reply_limits: ReplyLimits) -> Reply {
        match &mut self.session {
            Some(session) => session.exchange(input, reply_limits),
            None => Reply::silent(State::Lost("it has been ended".to_owned())),
        }
    }

    /// Records the latest reply, and ends a program that doesn't wait.
    fn settle(&mut self) {
        let took = self.session.as_ref().map(|session| session.took).unwrap_or_default();
        self.program.stats.note(took, self.state());
        if !self.is_waiting() {
            self.session = None;
        }
    }
}

impl Deref for Run<'_> {
    type Target = Transcript;

    fn deref(&self) -> &Transcript {
        &self.transcript
    }
}
