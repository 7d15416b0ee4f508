//! The app as a shell's job: stopping it, and knowing when the terminal is its own.
//!
//! SIGTSTP keeps its default effect, so that the system decides what a stop is: none happens where no
//! shell could continue the job. The signal is only blocked, until the terminal has been given back.

use std::io;

use nix::sys::signal::{SigSet, Signal, raise};
use rustix::process::{getpgrp, kill_current_process_group};
use rustix::termios::tcgetpgrp;

/// Blocks SIGTSTP in this thread, and in those that it goes on to start.
pub(super) fn defer_stops() -> io::Result<()> {
    Ok(SigSet::from(Signal::SIGTSTP).thread_block()?)
}

/// Sleeps until another process sends SIGTSTP.
pub(super) fn wait_for_stop() -> io::Result<()> {
    Ok(SigSet::from(Signal::SIGTSTP).wait().map(drop)?)
}

/// Stops this process, or as Ctrl-Z does its `whole_job`. Returns once it is continued.
pub(super) fn stop(whole_job: bool) -> io::Result<()> {
    SigSet::from(Signal::SIGTSTP).thread_unblock()?;
    match whole_job {
        true => kill_current_process_group(rustix::process::Signal::TSTP)?,
        false => raise(Signal::SIGTSTP)?,
    }
    defer_stops()
}

/// Tells whether another job has the terminal, so that changing its modes would stop this one.
pub(super) fn is_in_background() -> bool {
    tcgetpgrp(io::stdin()).is_ok_and(|foreground| foreground != getpgrp())
}
