//! Running other people's code: confined, within limits, and on a terminal of its own.

mod activity;
mod allowance;
mod confine;
mod folder;
#[cfg(target_os = "linux")]
mod linux;
mod reply;
mod session;
mod terminal;

pub(super) use allowance::Allowance;
pub(crate) use confine::confine_if_asked;
pub(super) use confine::{Bounds, confinement_gap, installation};
pub(super) use folder::Folder;
pub(super) use reply::{Limit, Reply, State};
pub(super) use session::{Host, Launch, Session};
