//! The hidden command in which `parlour` confines itself and then becomes the program. Doing that
//! between a fork and an exec would take `unsafe` code.

use std::ffi::OsString;
use std::os::unix::process::CommandExt;
use std::process::{Command, ExitCode};
use std::{env, io};

use rustix::process::{self, Resource, Rlimit};

#[cfg(target_os = "linux")]
use super::linux::confine;
#[cfg(not(target_os = "linux"))]
use super::macos::confine;
use super::sandbox::Sandbox;
use super::{Limits, escape};
use crate::files::console;

/// The first argument of the hidden command.
pub(super) const COMMAND: &str = "--confine-and-run";
/// What starts the message of a program that couldn't be started.
pub(super) const NOT_STARTED: &str = "parlour couldn't start it: ";
/// The exit status that goes with that message.
pub(super) const NOT_STARTED_STATUS: u8 = 127;
/// The first file descriptor after the standard streams.
const FIRST_OTHER_FILE: i32 = 3;
/// The usual size of a stack. The marker's own `ulimit -s` must not decide whether an array fits.
const STACK: u64 = 8 << 20;

/// Runs one of `check`'s hidden commands, if that is what the process's arguments are.
pub(crate) fn run_hidden_command() -> Option<ExitCode> {
    let mut arguments = env::args_os().skip(1);
    match arguments.next()?.to_str()? {
        escape::COMMAND => escape::run(arguments),
        COMMAND => {
            let (sandbox, program) = (Sandbox::parse(&mut arguments)?, arguments.next()?);
            let error = match enter(&sandbox, program) {
                Ok(mut command) => command.args(arguments).exec(),
                Err(error) => error,
            };
            console::complain(format_args!("{NOT_STARTED}{}", console::reason(&error)));
            Some(ExitCode::from(NOT_STARTED_STATUS))
        }
        _ => None,
    }
}

/// Puts this process in a session of its own and in `sandbox`, and gives the command for `program`.
fn enter(sandbox: &Sandbox, program: OsString) -> io::Result<Command> {
    // A file that the marker's shell left open would be a way round the confinement.
    close_fds::set_fds_cloexec(FIRST_OTHER_FILE, &[]);
    process::setsid()?;
    process::ioctl_tiocsctty(io::stdout())?;
    set_limits(&sandbox.limits);
    confine(sandbox, program)
}

/// Sets the limits that the system holds each process to.
fn set_limits(limits: &Limits) {
    // With the hard limit a second later, the signal that comes first names the cause.
    lower(Resource::Cpu, limits.seconds, limits.seconds.saturating_add(1));
    lower(Resource::Data, limits.reserved_memory, limits.reserved_memory);
    lower(Resource::Fsize, limits.file_size, limits.file_size);
    lower(Resource::Core, 0, 0);
    let stack = Rlimit { current: Some(STACK), ..process::getrlimit(Resource::Stack) };
    let _ = process::setrlimit(Resource::Stack, stack);
}

/// Sets a limit. That fails only where the user's own is already lower.
fn lower(resource: Resource, soft: u64, hard: u64) {
    if soft < u64::MAX {
        let _ = process::setrlimit(resource, Rlimit { current: Some(soft), maximum: Some(hard) });
    }
}
