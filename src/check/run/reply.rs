//! What a program did between one line of input and the next.

use std::fmt;

use signal_hook::consts::{SIGABRT, SIGBUS, SIGFPE, SIGSEGV, SIGXCPU, SIGXFSZ};

/// What a program printed, and its state afterwards.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::check) struct Reply {
    pub(in crate::check) out: String,
    pub(in crate::check) err: String,
    pub(in crate::check) state: State,
}

/// A program's state once it has nothing more to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::check) enum State {
    Waiting,
    /// It ended by itself, with this status.
    Exited(i32),
    /// This signal ended it.
    Crashed(i32),
    /// It went past a limit, and was stopped.
    Stopped(Limit),
    /// It couldn't be run, through no fault of its own.
    Lost(String),
}

/// A limit that a program went past.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::check) enum Limit {
    /// It computed for too long without asking for input.
    Spin,
    /// It lay idle for too long without asking for input.
    Hang,
    Output,
    FileSize,
    /// Its files are too large between them, or too many.
    Disk,
    Memory,
    Processes,
}

impl Reply {
    /// A reply in which nothing is printed.
    pub(in crate::check) fn silent(state: State) -> Self {
        Self { out: String::new(), err: String::new(), state }
    }

    /// Both streams as one text. Complaints come before the prompt that follows them.
    pub(in crate::check) fn both(&self) -> String {
        let gap = if self.err.is_empty() || self.err.ends_with('\n') { "" } else { "\n" };
        format!("{}{gap}{}", self.err, self.out)
    }
}

impl State {
    /// The state of a program that `signal` ended. The system enforces two limits by a signal.
    pub(super) fn signalled(signal: i32) -> Self {
        match signal {
            SIGXFSZ => Self::Stopped(Limit::FileSize),
            SIGXCPU => Self::Stopped(Limit::Spin),
            _ => Self::Crashed(signal),
        }
    }

    /// Tells whether the program ended by itself.
    pub(in crate::check) fn has_exited(&self) -> bool {
        matches!(self, Self::Exited(_))
    }

    /// Tells whether the system ended the program for touching memory that isn't its own.
    pub(in crate::check) fn is_segmentation_fault(&self) -> bool {
        matches!(self, Self::Crashed(SIGSEGV | SIGBUS))
    }

    /// Tells whether the program neither waits nor ended by itself.
    pub(in crate::check) fn is_abnormal(&self) -> bool {
        !matches!(self, Self::Waiting | Self::Exited(_))
    }
}

impl fmt::Display for State {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Waiting => write!(f, "waits for more input"),
            Self::Exited(status) => write!(f, "exits with status {status}"),
            Self::Crashed(SIGSEGV | SIGBUS) => write!(f, "crashes with a segmentation fault"),
            Self::Crashed(SIGABRT) => write!(f, "crashes with an abort"),
            Self::Crashed(SIGFPE) => write!(f, "crashes with an arithmetic error"),
            Self::Crashed(signal) => write!(f, "crashes with signal {signal}"),
            Self::Stopped(Limit::Spin) => write!(f, "loops without end, past the time limit"),
            Self::Stopped(Limit::Hang) => write!(f, "hangs, past the time limit"),
            Self::Stopped(Limit::Output) => write!(f, "floods its output, past the limit"),
            Self::Stopped(Limit::FileSize) => {
                write!(f, "floods a file, past the limit on its size")
            }
            Self::Stopped(Limit::Disk) => write!(f, "fills its folder with files, past the limit"),
            Self::Stopped(Limit::Processes) => {
                write!(f, "starts too many processes, past the limit")
            }
            Self::Stopped(Limit::Memory) => write!(f, "takes memory without end, past the limit"),
            Self::Lost(ref reason) => write!(f, "can't be run: {reason}"),
        }
    }
}
