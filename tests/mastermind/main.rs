//! The `mastermind` line program, and the solver through the library and `parlour mastermind`.

#[path = "../common/mod.rs"]
mod common;

mod commands;
mod explanations;
mod large;
mod program;
mod riddles;
mod rules;
mod solver;
mod spellings;
