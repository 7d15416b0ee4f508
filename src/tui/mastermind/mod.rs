//! The Mastermind screens.

mod archive;
mod codebreak;
mod drafting;
mod example;
mod hiding;
mod pegboard;
mod pegs;
mod puzzle;
mod review;
mod rows;

pub(super) use self::archive::ArchiveScreen;
pub(super) use self::codebreak::CodebreakScreen;
pub(super) use self::hiding::HidingScreen;
pub(super) use self::puzzle::PuzzleScreen;
pub(super) use self::review::CodeReviewScreen;
