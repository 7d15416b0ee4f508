//! The views of Mastermind.

mod codebreak;
mod draft;
mod example;
mod hiding;
mod pegs;
mod puzzle;
mod review;
mod row;

pub use self::codebreak::{CodebreakInput, CodebreakView};
pub use self::draft::{DraftView, EditInput};
pub use self::hiding::HidingView;
pub use self::pegs::PegSet;
pub use self::puzzle::{PuzzleEnding, PuzzleInput, PuzzleView};
pub use self::review::{CodeReviewView, GuessVerdict};
pub use self::row::Row;
