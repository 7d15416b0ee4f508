//! The real terminal: its modes, its colours, its input, and the signals that come with it.

mod colours;
mod event;
#[cfg(unix)]
mod job;
#[cfg(unix)]
mod keyboard;
mod terminal;
mod watch;

pub(super) use self::colours::colour_depth;
pub(super) use self::event::Event;
pub(super) use self::terminal::{Terminal, has_hung_up};
pub(super) use self::watch::watch;
