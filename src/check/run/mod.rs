//! Running other people's code: confined, within limits, and on a terminal of its own.

mod disk;
mod escape;
mod folder;
mod host;
mod launcher;
mod limits;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(any(test, not(target_os = "linux")))]
mod macos;
mod observe;
mod prompts;
mod readable;
mod reply;
mod sandbox;
mod session;
mod terminal;

pub(super) use escape::{Attempt, ESCAPES, REFUSED, WAITING};
pub(super) use folder::Folder;
pub(super) use host::Host;
pub(crate) use launcher::run_hidden_command;
pub(super) use limits::{Limits, ReplyLimits};
pub(super) use prompts::Prompts;
pub(super) use readable::installation;
pub(super) use reply::{Limit, Reply, State};
pub(super) use sandbox::Method;
pub(super) use session::{Launch, Session};
