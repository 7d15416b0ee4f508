//! The one door through which this package's binaries, its benchmarks and the browser app reach private
//! code. It is not part of the public API, and may change in any release.

#[cfg(not(target_family = "wasm"))]
pub mod battleships;
pub mod browser;
#[cfg(not(target_family = "wasm"))]
pub mod mastermind;
#[cfg(any(test, target_family = "wasm"))]
pub mod solvers;

#[cfg(not(target_family = "wasm"))]
pub use crate::{
    classic::battleships::{Build, main as battleships_main},
    classic::mastermind::main as mastermind_main,
    classic::robots::main as robots_main,
    cli::main as parlour_main,
};
