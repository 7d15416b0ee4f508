//! Mastermind: find a secret code from how each guess compares with it.
//!
//! A [`Game`] holds the secret. Its [`History`] holds only what the player has seen, which is all
//! that a [`Solver`] gets. The history also carries the [`Rules`], such as those of Bulls and Cows.
//!
//! ```
//! use parlour::mastermind::{Code, Game, Size};
//!
//! let size: Size = "4x6".parse()?;
//! let mut game = Game::new(size, Code::parse("0123", size)?)?;
//! assert_eq!(game.guess(Code::parse("0210", size)?)?.to_string(), "1,2");
//! game.guess(Code::parse("0123", size)?)?;
//! assert!(game.is_won());
//! # Ok::<(), parlour::mastermind::Error>(())
//! ```

mod clue;
mod code;
pub(crate) mod deduction;
mod error;
mod feedback;
mod game;
mod history;
mod notation;
mod rules;
mod size;
pub(crate) mod solver;
mod symbols;

pub use clue::Clue;
pub use code::Code;
pub use deduction::{Claim, ExplainError, Explanation, Fact, Riddle, RiddleError, Technique};
pub use error::Error;
pub use feedback::Feedback;
pub use game::Game;
pub use history::{History, Row};
pub(crate) use notation::SQUARES;
pub use rules::Rules;
pub use size::Size;
pub use solver::{Evaluation, Rating, SolveError, Solver, Strategy};
pub use symbols::Symbols;
