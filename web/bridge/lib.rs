//! The bridge from Parlour's modes and saves to its pages. It turns a mode's view into plain data and
//! a page's input into commands, and decides nothing. The TypeScript types come from those here.

#![cfg(target_family = "wasm")]

#[cfg(not(target_feature = "simd128"))]
compile_error!(
    "The solvers need `-C target-feature=+simd128`. It is set in .cargo/config.toml, which a \
     RUSTFLAGS in the environment overrides: unset that, or add the flag to it."
);

mod app;
mod battleships;
mod files;
mod form;
mod host;
mod keeper;
mod lists;
mod mastermind;
mod opening;
mod order;
mod page;
mod robots;
mod scramble;
mod session;
mod worker;
