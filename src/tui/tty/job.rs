//! The app as a shell's job: stopping it, and knowing when the terminal is its own.
//!
//! SIGTSTP keeps its default effect, so that the system decides what a stop is: none happens where no
//! shell could continue the job. The signal is only blocked, until the terminal has been given back.

use std::io;

use nix::sys::signal::{SigSet, Signal};
use rustix::process::{self, getpgrp, getpid, kill_current_process_group, kill_process};
use rustix::termios::tcgetpgrp;

/// Blocks SIGTSTP in this thread, and in those that it goes on to start.
pub(super) fn defer_stops() -> io::Result<()> {
    Ok(SigSet::from(Signal::SIGTSTP).thread_block()?)
}

/// Sends this process SIGTSTP, as Ctrl-Z would outside raw mode.
pub(super) fn ask_to_stop() -> io::Result<()> {
    Ok(kill_process(getpid(), process::Signal::TSTP)?)
}

/// Sleeps until SIGTSTP comes, and takes it.
pub(super) fn wait_for_stop() -> io::Result<()> {
    Ok(SigSet::from(Signal::SIGTSTP).wait().map(drop)?)
}

/// Stops the whole job, with any script that runs the app, and returns once it is continued. No thread
/// may be in [`wait_for_stop`] meanwhile, as it could take the signal.
pub(super) fn stop() -> io::Result<()> {
    SigSet::from(Signal::SIGTSTP).thread_unblock()?;
    kill_current_process_group(process::Signal::TSTP)?;
    defer_stops()
}

/// Tells whether another job has the terminal, so that changing its modes would stop this one.
pub(super) fn is_in_background() -> bool {
    tcgetpgrp(io::stdin()).is_ok_and(|foreground| foreground != getpgrp())
}
