//! Battleships with area missiles: sink a hidden fleet before the missiles run out.
//!
//! A [`Board`] and its [`Missiles`] are parsed from the text of their files. A [`Game`] holds the
//! hidden board; its [`History`] holds only what the player has seen.
//!
//! ```
//! use parlour::battleships::{Board, Cell, Game, Missiles, Status};
//!
//! let board: Board = "5,4\nD4 E 3 Otter".parse()?;
//! let missiles: Missiles = "single\nh-line".parse()?;
//! let target = Cell::parse("A4", board.size())?;
//! let mut game = Game::new(board, missiles);
//! assert!(game.fire(target)?.hits().is_empty());
//! assert_eq!(game.fire(target)?.sunk(), [3]);
//! assert_eq!(game.status(), Status::Won);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub(crate) mod advisor;
mod board;
mod board_file;
mod cell;
mod cell_set;
mod direction;
mod error;
mod fleet;
mod game;
mod history;
mod layouts_file;
mod likely_cause;
mod missile;
mod missile_file;
mod report;
mod rules;
mod ship;
mod ship_name;
mod size;
pub mod solitaire;

pub(crate) use advisor::{
    Aim, Boards, Drawn, Estimate, Evaluation, Foresight, LOOKAHEAD, Playthrough, Precision,
};
pub use advisor::{Habit, LayoutError, Odds, OpponentModel, Outlook, Suspicion, Targets};
pub use board::{Board, BoardBuilder};
pub use cell::Cell;
pub use cell_set::CellSet;
pub use direction::Direction;
pub use error::{Error, FileError};
pub use fleet::Fleet;
pub use game::{FireError, Game, Status};
pub use history::History;
pub(crate) use layouts_file::parse_layouts;
pub use missile::Missile;
pub use missile_file::Missiles;
pub use report::Report;
pub use rules::Rules;
pub use ship::Ship;
pub use ship_name::ShipName;
pub use size::Size;
