//! `parlour GAME check`, on real C programs and the real compiler.

#![cfg(target_os = "linux")]

#[path = "../common/mod.rs"]
mod common;

mod causes;
mod confinement;
mod evidence;
mod faults;
mod guards;
mod handins;
mod machine;
mod outputs;
mod robots_versions;
mod workspace;
