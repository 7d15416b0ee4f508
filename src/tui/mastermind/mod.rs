//! The Mastermind screens.

mod advisor_mode;
mod coach;
mod codebreak;
mod drafting;
mod example;
mod hiding;
mod pegboard;
mod pegs;
mod puzzle;
mod review;
mod riddle;
mod rows;

pub(super) use self::advisor_mode::CodeAdvisorScreen;
pub(super) use self::codebreak::CodebreakScreen;
pub(super) use self::hiding::HidingScreen;
pub(super) use self::puzzle::PuzzleScreen;
pub(super) use self::review::CodeReviewScreen;
pub(super) use self::riddle::RiddleScreen;
