//! The pseudo-terminal that a program runs on. Without one, C holds its prompts back in a buffer.

use std::fs::File;
use std::io;
use std::os::fd::OwnedFd;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::fs::{Mode, OFlags};
use rustix::io::{Errno, FdFlags, fcntl_setfd, ioctl_fionbio};
use rustix::pty::{OpenptFlags, grantpt, openpt, ptsname, unlockpt};
use rustix::termios::{self, InputModes, LocalModes, OptionalActions, OutputModes, Winsize};

/// A window that is wide enough for any board.
const WINDOW: Winsize = Winsize { ws_row: 60, ws_col: 1000, ws_xpixel: 0, ws_ypixel: 0 };

/// Both ends of a terminal that passes lines on unchanged, and doesn't echo them.
#[derive(Debug)]
pub(super) struct Terminal {
    /// Our end, which never blocks.
    pub(super) master: File,
    /// The program's end.
    pub(super) slave: OwnedFd,
    /// That end opened again so as never to block, which shows what the program does with its input.
    nonblocking_slave: OwnedFd,
}

impl Terminal {
    /// Opens a terminal.
    pub(super) fn open() -> io::Result<Self> {
        let flags = OpenptFlags::RDWR | OpenptFlags::NOCTTY;
        // Another thread may start a program at any moment, which must not inherit this end.
        #[cfg(target_os = "linux")]
        let flags = flags | OpenptFlags::CLOEXEC;
        let master = openpt(flags)?;
        fcntl_setfd(&master, FdFlags::CLOEXEC)?;
        grantpt(&master)?;
        unlockpt(&master)?;
        let access = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
        let name = ptsname(&master, Vec::new())?;
        let slave = rustix::fs::open(&name, access, Mode::empty())?;
        let nonblocking_slave = rustix::fs::open(&name, access | OFlags::NONBLOCK, Mode::empty())?;
        let mut modes = termios::tcgetattr(&slave)?;
        modes.input_modes = InputModes::empty();
        modes.output_modes = OutputModes::empty();
        modes.local_modes = LocalModes::ICANON;
        termios::tcsetattr(&slave, OptionalActions::Now, &modes)?;
        termios::tcsetwinsize(&slave, WINDOW)?;
        ioctl_fionbio(&master, true)?;
        Ok(Self { master: master.into(), slave, nonblocking_slave })
    }

    /// Tells whether something has been typed that the program hasn't read.
    pub(super) fn has_unread_input(&self) -> bool {
        let mut watched = [PollFd::new(&self.nonblocking_slave, PollFlags::IN)];
        poll(&mut watched, Some(&Timespec::default())) != Ok(0)
    }

    /// Tells whether a process is in a read of the terminal. Linux lets in one reader at a time, so
    /// it then refuses even a read of no bytes. Other systems never show one.
    pub(super) fn has_reader(&self) -> bool {
        rustix::io::read(&self.nonblocking_slave, &mut [0_u8; 0]) == Err(Errno::AGAIN)
    }
}
