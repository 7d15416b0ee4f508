//! The Mastermind screens.

mod archive;
mod coach;
mod codebreak;
mod drafting;
mod entry;
mod forms;
mod hiding;
mod old_daily;
mod pegboard;
mod pegs;
mod puzzle;
mod review;
mod rows;
mod rules;

pub(super) use self::codebreak::CodebreakScreen;
pub(super) use self::puzzle::{PuzzleScreen, open_archive, open_date, open_puzzle};
