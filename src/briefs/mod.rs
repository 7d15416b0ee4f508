//! The values of the built-in briefs. Each is a problem of an assignment file in this folder, which
//! `parlour check --init` prints and `build.rs` turns into a module of constants.

#![allow(dead_code, reason = "some settings serve only `check`, and some only show a default")]

include!(concat!(env!("OUT_DIR"), "/briefs.rs"));
