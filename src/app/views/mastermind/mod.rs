//! The views of Mastermind.

mod advisor_mode;
mod coach;
mod codebreak;
mod draft;
mod example;
mod hiding;
mod pegs;
mod puzzle;
mod review;
mod riddle;
mod row;

pub use self::advisor_mode::{CodeAdvisorInput, CodeAdvisorView};
pub use self::coach::CoachView;
pub use self::codebreak::{CodebreakInput, CodebreakView};
pub use self::draft::{DraftView, EditInput};
pub use self::hiding::HidingView;
pub use self::pegs::PegSet;
pub use self::puzzle::{PuzzleEnding, PuzzleInput, PuzzleView};
pub use self::review::{ChosenRow, CodeReviewView, GuessVerdict};
pub use self::riddle::RiddleView;
pub use self::row::Row;
