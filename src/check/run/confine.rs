//! The hidden command in which `parlour` confines itself and then becomes the program. Doing that
//! between a fork and an exec would take `unsafe` code.

use std::ffi::{OsStr, OsString};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::{env, fs, io, thread};

use rustix::process::{self, Resource, Rlimit};

#[cfg(target_os = "linux")]
use super::linux::restrict;
use crate::files::console;

/// The first argument of the hidden command.
const COMMAND: &str = "--confine-and-run";
/// The argument between the bounds and the program.
const END_OF_BOUNDS: &str = "--";
/// What starts the message of a program that couldn't be started.
pub(super) const NOT_STARTED: &str = "parlour couldn't start it: ";
/// The exit status that goes with that message.
pub(super) const NOT_STARTED_STATUS: u8 = 127;
/// The first file descriptor after the standard streams.
const FIRST_OTHER_FILE: i32 = 3;
/// The folders beside `bin` that an installed program needs.
const INSTALLED: [&str; 5] = ["bin", "lib", "lib64", "libexec", "include"];

/// What the system itself holds a program to.
#[derive(Clone, Debug)]
pub(in crate::check) struct Bounds {
    /// Processor time for each process.
    pub(in crate::check) seconds: u64,
    /// Writable memory for each process, in bytes.
    pub(in crate::check) data: u64,
    /// The size of each file, in bytes.
    pub(in crate::check) file_size: u64,
    /// The one folder that it may write.
    pub(in crate::check) writable: PathBuf,
    /// What it may read besides that and the system.
    pub(in crate::check) readable: Vec<PathBuf>,
}

impl Bounds {
    /// The arguments of the hidden command, up to the program.
    pub(super) fn arguments(&self) -> Vec<OsString> {
        let numbers = [self.seconds, self.data, self.file_size].map(|n| n.to_string().into());
        let paths = [&self.writable].into_iter().chain(&self.readable).map(OsString::from);
        [COMMAND.into()]
            .into_iter()
            .chain(numbers)
            .chain(paths)
            .chain([END_OF_BOUNDS.into()])
            .collect()
    }

    /// Reads those arguments back, from the one after the command.
    fn parse(arguments: &mut impl Iterator<Item = OsString>) -> Option<Self> {
        let mut number = || arguments.next()?.to_str()?.parse().ok();
        let (seconds, data, file_size) = (number()?, number()?, number()?);
        let writable = arguments.next()?.into();
        let readable = arguments.take_while(|word| word != END_OF_BOUNDS).map(PathBuf::from);
        Some(Self { seconds, data, file_size, writable, readable: readable.collect() })
    }

    /// Puts this process in a session of its own, and under the bounds.
    fn enter(&self) -> io::Result<()> {
        // A file that the marker's shell left open would be a way round the confinement.
        close_fds::set_fds_cloexec(FIRST_OTHER_FILE, &[]);
        process::setsid()?;
        process::ioctl_tiocsctty(io::stdin())?;
        #[cfg(target_os = "linux")]
        process::set_parent_process_death_signal(Some(process::Signal::KILL))?;
        // With the hard limit a second later, the signal that comes first names the cause.
        lower(Resource::Cpu, self.seconds, self.seconds.saturating_add(1));
        lower(Resource::Data, self.data, self.data);
        lower(Resource::Fsize, self.file_size, self.file_size);
        lower(Resource::Core, 0, 0);
        restrict(&self.writable, &self.readable);
        Ok(())
    }
}

/// Sets a limit. That fails only where the user's own is already lower.
fn lower(resource: Resource, soft: u64, hard: u64) {
    if soft < u64::MAX {
        let _ = process::setrlimit(resource, Rlimit { current: Some(soft), maximum: Some(hard) });
    }
}

/// Runs the hidden command, if that is what the process's arguments are. It returns only on failure.
pub(crate) fn confine_if_asked() -> Option<ExitCode> {
    let mut arguments = env::args_os().skip(1);
    arguments.next().filter(|first| first == COMMAND)?;
    let (bounds, program) = (Bounds::parse(&mut arguments)?, arguments.next()?);
    let error =
        bounds.enter().err().unwrap_or_else(|| Command::new(program).args(arguments).exec());
    console::complain(format_args!("{NOT_STARTED}{}", console::reason(&error)));
    Some(ExitCode::from(NOT_STARTED_STATUS))
}

/// Says why programs can't be wholly confined here, if they can't. It tries on a spare thread.
pub(in crate::check) fn confinement_gap(folder: &Path) -> Option<String> {
    let folder = folder.to_owned();
    let trial = thread::Builder::new().spawn(move || restrict(&folder, &[]));
    trial.ok().and_then(|trial| trial.join().ok()).unwrap_or(Some("a thread failed".to_owned()))
}

/// Only Linux can confine a program.
#[cfg(not(target_os = "linux"))]
fn restrict(_: &Path, _: &[PathBuf]) -> Option<String> {
    Some("only Linux can confine them".to_owned())
}

/// What a compiler or an interpreter at `program` needs to read: itself, and if it lies in a `bin`,
/// the rest of its installation.
pub(in crate::check) fn installation(program: &Path) -> Vec<PathBuf> {
    let mut paths = Vec::new();
    for file in [program.to_owned()].into_iter().chain(fs::canonicalize(program)) {
        let bin = file.parent().filter(|folder| folder.file_name() == Some(OsStr::new("bin")));
        paths
            .extend(bin.into_iter().flat_map(|bin| INSTALLED.map(|name| bin.with_file_name(name))));
        paths.push(file);
    }
    paths
}
