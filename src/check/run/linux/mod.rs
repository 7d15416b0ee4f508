//! Confinement on Linux, in three layers: a user, a view of the files, and a filter on system calls.

mod filter;
mod landlock;
mod private_root;
mod user;

use std::ffi::OsString;
use std::fmt::Display;
use std::io;
use std::process::Command;

use rustix::process::{self, Signal};

use super::sandbox::{Files, Method, Sandbox};
use crate::files::console::reason;

/// What every program may write, besides its folder.
const DEVICES: [&str; 3] = ["/dev/null", "/dev/zero", "/dev/tty"];

/// Confines this process, and gives the command that runs `program` in its place.
pub(super) fn confine(sandbox: &Sandbox, program: OsString) -> io::Result<Command> {
    let Method { files, user } = sandbox.method;
    user::enter_any_namespace(user).map_err(failed("a user namespace can't be made"))?;
    let has_whole_landlock = match files {
        Files::Landlock => landlock::restrict(sandbox, &DEVICES)?,
        Files::PrivateRoot => private_root::enter(sandbox, &DEVICES)
            .map(|()| false)
            .map_err(failed("a mount namespace can't be made"))?,
        Files::Seatbelt | Files::Open => false,
    };
    user::drop_privileges(user).map_err(failed("root can't switch to another user"))?;
    user::limit_processes(user, sandbox.limits.processes);
    // A process whose parent has ended stays among the descendants, where it is counted.
    let _ = process::set_child_subreaper(Some(process::getpid()));
    // A change of user clears this, so it comes afterwards.
    process::set_parent_process_death_signal(Some(Signal::KILL))?;
    match filter::apply(has_whole_landlock) {
        Err(error) if files != Files::Open => Err(worded("system calls can't be filtered", error)),
        _ => Ok(Command::new(program)),
    }
}

/// Gives a function that says of an error which `step` it stopped.
fn failed(step: &str) -> impl Fn(io::Error) -> io::Error {
    move |error| worded(step, reason(&error))
}

/// The error of a `step` that failed for this `cause`.
fn worded(step: &str, cause: impl Display) -> io::Error {
    io::Error::other(format!("{step} ({cause})"))
}
