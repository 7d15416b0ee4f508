//! How the real programs behave where they meet terminals, signals, pipes, limits and shells.

#![cfg(unix)]

#[path = "../common/mod.rs"]
mod common;
#[cfg(target_os = "linux")]
mod limits;
mod pipes;
mod shells;
#[cfg(target_os = "linux")]
mod signals;
mod terminals;
