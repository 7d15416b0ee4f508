//! `parlour check` and `parlour GAME check`, on real C programs and the real compiler.

#![cfg(target_os = "linux")]

#[path = "../common/mod.rs"]
mod common;

mod causes;
mod class;
mod confinement;
mod evidence;
mod faults;
mod folder;
mod guards;
mod handins;
mod machine;
mod mastermind_versions;
mod outputs;
mod references;
mod robots_versions;
mod student;
mod workspace;
