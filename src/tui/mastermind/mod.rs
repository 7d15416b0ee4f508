//! The Mastermind screens.

mod archive;
mod coach;
mod codebreak;
mod entry;
mod forms;
mod old_daily;
mod pegs;
mod puzzle;
mod review;
mod rows;

pub(super) use self::codebreak::CodebreakScreen;
pub(super) use self::puzzle::{PuzzleScreen, open_archive, open_date, open_puzzle};
