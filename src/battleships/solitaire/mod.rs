//! Battleships solitaire: find a known fleet from the number of ship tiles in each row and column.
//!
//! A [`Puzzle`] is read from text or made from a seed. It can be solved by search, which counts its
//! [`Solutions`], or by reasoning as a person does, which gives each [`Step`] in words.
//!
//! ```
//! use parlour::battleships::Fleet;
//! use parlour::battleships::solitaire::Puzzle;
//! use parlour::{Level, Progress};
//!
//! let (fleet, progress) = (Fleet::new(&[3, 2, 2, 1, 1, 1])?, Progress::new());
//! let (puzzle, grid) = Puzzle::generate("6x6".parse()?, &fleet, Level::Medium, 7, &progress)?;
//! let solutions = puzzle.to_string().parse::<Puzzle>()?.solve(&progress)?;
//! assert_eq!((solutions.count(), solutions.grid()), (1, grid));
//! assert_eq!(puzzle.level(), Some(Level::Medium));
//! assert!(puzzle.explain(&progress)?.iter().all(|step| step.text().ends_with('.')));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod error;
mod generator;
mod grid;
mod marks;
mod placement;
mod puzzle;
mod reasoning;
mod search;
mod sign;
mod solutions;

mod text;
mod tile;
mod tiles;

pub use error::{Error, SolveError};
pub use grid::Grid;
pub(crate) use marks::Marks;
pub(crate) use placement::ShipCounts;
pub(crate) use puzzle::Clues;
pub use puzzle::Puzzle;
pub use reasoning::{Step, Technique};
pub use sign::Sign;
pub use solutions::Solutions;
pub(crate) use text::is_meant_as_puzzle;
pub(crate) use tile::letter;
pub use tile::{Line, Size, SizeError, Tile};
pub(crate) use tiles::Tiles;
