//! Trying the compiler and its sanitizers, on a tiny program that is built and run as a hand-in is.

use std::sync::OnceLock;
use std::time::Duration;
use std::{fs, io, thread};

use super::{MachineFault, or_full};
use crate::check::build::{Build, Builder, Compiled, Compiler, Flavour, Standard, watcher};
use crate::check::handin::Sources;
use crate::check::program::{Program, RunStats};
use crate::check::run::{Folder, Host, State};
use crate::check::sanitizer::{Sanitizers, inspect};
use crate::check::script::{Script, Transcript};
use crate::files::console::reason;
use crate::support::text::{shortened, visible};

/// The program's file, and its text.
const PROBE: (&str, &str) = ("probe.c", include_str!("probe.c"));
/// What it prints before it reads, and after.
const MESSAGES: [&str; 2] = ["ready: ", "done"];
/// How long it may take.
const TIMEOUT: Duration = Duration::from_secs(2);
/// How many columns of a tool's complaint are repeated.
const COMPLAINT_WIDTH: usize = 160;
/// What to do about sanitizers that don't work.
const REMEDY: &str = "Lift any `ulimit -v`, install the compiler's sanitizer runtime, or name another compiler with --cc.";

/// A compiler whose programs are known to run here.
#[derive(Debug)]
pub(in crate::check) struct Toolchain<'a> {
    host: &'a Host<'a>,
    pub(in crate::check) compiler: Compiler<'a>,
    sources: Sources,
    /// The sanitizers, or why they don't work. They are tried when they are first wanted.
    sanitizers: OnceLock<Result<Sanitizers, String>>,
    /// Where the program's source is.
    _folder: Folder,
}

impl<'a> Toolchain<'a> {
    /// Finds the compiler `name`, and tries it with `flags`. If `needs_sanitizers`, they are tried too.
    pub(in crate::check) fn probe(
        host: &'a Host<'a>,
        name: &str,
        flags: &'a [String],
        needs_sanitizers: bool,
    ) -> Result<Self, MachineFault> {
        let probe = || {
            let compiler = Compiler::find(host, name, flags)?;
            let folder = host.folder().map_err(MachineFault::of_temporary)?;
            fs::write(folder.path().join(PROBE.0), PROBE.1).map_err(MachineFault::of_temporary)?;
            let sources = Sources::lone(folder.path(), PROBE.0.into());
            let toolchain =
                Self { host, compiler, sources, sanitizers: OnceLock::new(), _folder: folder };
            thread::scope(|scope| {
                if needs_sanitizers {
                    let _ = thread::Builder::new().spawn_scoped(scope, || toolchain.sanitizers());
                }
                toolchain.try_plain()
            })?;
            Ok(toolchain)
        };
        probe().map_err(|fault| or_full(host, fault))
    }

    /// The sanitizers that work here, or why none do.
    pub(in crate::check) fn sanitizers(&self) -> Result<&Sanitizers, &String> {
        let find = || {
            let mut found = Err("this compiler's C library has none".to_owned());
            for flags in self.compiler.sanitizer_flags() {
                found = found.or_else(|_| self.try_sanitized(flags));
            }
            found
        };
        self.sanitizers.get_or_init(find).as_ref()
    }

    /// Says which points can't be checked here, if any can't.
    pub(in crate::check) fn warning(&self) -> Option<String> {
        match self.sanitizers() {
            Ok(Sanitizers { finds_leaks: true, .. }) => None,
            Ok(_) => Some(
                "the leak sanitizer doesn't work on this machine, so the points that need it are withheld as \
                 unchecked. It needs Linux with glibc, and no debugger attached."
                    .to_owned(),
            ),
            Err(why) => Some(format!(
                "the sanitizers don't work on this machine, so the points for memory are withheld as \
                 unchecked: {}. {REMEDY}",
                why.trim_end_matches('.')
            )),
        }
    }

    /// Builds the program plainly, and sees it wait for input and end.
    fn try_plain(&self) -> Result<(), MachineFault> {
        let build = self.build(Flavour::Plain).map_err(|why| self.compiler.broken(&why))?;
        let record = RunStats::default();
        let run = self.program(&build, &record).run(&Script::typing(["0"])).finish();
        match run.state() {
            State::Lost(why) => Err(MachineFault::NoExec(why.clone())),
            _ => completes(&run).map_err(|why| MachineFault::NoRun(format!("a trivial one {why}"))),
        }
    }

    /// Builds it with the sanitizers' `flags`, and sees them find its faults.
    fn try_sanitized(&self, flags: Vec<&'static str>) -> Result<Sanitizers, String> {
        let compile = || or_complaint(watcher(&self.compiler, &flags));
        let watcher = cfg!(target_os = "linux").then(compile).transpose()?;
        let build = self.build(Flavour::Sanitized(&flags, watcher.as_deref()))?;
        let record = RunStats::default();
        let inspection = inspect(&self.program(&build, &record), &Script::typing(["1"]), false);
        completes(&inspection.transcript).map_err(|why| format!("a trivial program {why}"))?;
        inspection.error.ok_or("they miss a write past the end of a block")?;
        Ok(Sanitizers {
            flags,
            watcher,
            finds_leaks: inspection.finds_leaks && !inspection.leaks.is_empty(),
        })
    }

    /// Builds the program, or gives the compiler's complaint.
    fn build(&self, flavour: Flavour) -> Result<Build, String> {
        or_complaint(Builder::new(&self.compiler, &self.sources, Standard::C89).build(flavour))
    }

    /// The program of `build`.
    fn program<'r>(&'r self, build: &Build, record: &'r RunStats) -> Program<'r> {
        Program::new(self.host, TIMEOUT, record, build.program(), build.readable())
    }
}

/// What the compiler has `made`, or its complaint or the machine's.
fn or_complaint<T>(made: io::Result<Result<T, Compiled>>) -> Result<T, String> {
    let made = made.map_err(|error| reason(&error))?;
    made.map_err(|compiled| shortened(&visible(compiled.first_error()), COMPLAINT_WIDTH))
}

/// Fails, with the rest of a sentence, unless the program has prompted, waited and come to its end.
fn completes(run: &Transcript) -> Result<(), String> {
    let has_said = run.all().zip(MESSAGES).filter(|(reply, message)| reply.out.contains(message));
    if has_said.count() == MESSAGES.len() && run.state().has_exited() {
        return Ok(());
    }
    let complaint = run.last().err.lines().find(|line| line.contains(char::is_alphabetic));
    let complaint =
        complaint.map(|line| format!(" ({})", shortened(&visible(line), COMPLAINT_WIDTH)));
    Err(format!("{} before its end{}", run.state(), complaint.unwrap_or_default()))
}
