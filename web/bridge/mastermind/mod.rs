//! Mastermind for the pages: how its modes open, and a view and an input for each.

mod codebreak;
mod draft;
mod hiding;
mod opening;
mod pegs;
mod puzzle;
mod review;
mod terms;

pub(crate) use opening::{open_codebreak, open_daily, open_hiding, open_puzzle};
pub(crate) use terms::{form, welcome};
