//! The `robots` line program and the commands of `parlour robots`, through their real binaries.

#[path = "../common/mod.rs"]
mod common;

mod commands;
mod pictures;
mod program;
mod streams;
mod terminal;
