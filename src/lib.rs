//! Three games, their rules and their solvers: [`mastermind`], [`battleships`] and [`robots`].
//!
//! The library does no I/O. Randomness comes in as a seed, and long work takes a [`Progress`],
//! through which another thread can watch or cancel it. The same arguments give the same result on
//! any processor and any number of threads.
//!
//! ```
//! use parlour::mastermind::{Code, Game, Size};
//!
//! let mut game = Game::from_seed(Size::BRIEF, 144);
//! let feedback = game.guess(Code::parse("357694", Size::BRIEF)?)?;
//! assert_eq!((feedback.exact(), feedback.partial()), (0, 2));
//! # Ok::<(), parlour::mastermind::Error>(())
//! ```

pub mod battleships;
pub mod mastermind;
pub mod robots;

#[cfg(unix)]
mod check;
mod classic;
mod cli;
mod files;
mod picture;
mod play;
mod saves;
mod support;
mod system;
mod tui;
mod usage;

#[doc(hidden)]
pub mod internal;

pub use support::progress::{Cancelled, Progress};
