//! The bridge from Parlour's `app` layer to its pages. It passes views out and input in, as JSON, and
//! decides nothing. The TypeScript types come from those of `app`.

#![cfg(target_family = "wasm")]

mod app;
mod files;
mod host;
mod json;
mod session;
