//! Hints for the games that have too many codes to go through, up to the 100 million of 8x10.
//!
//! The secrets are counted by their [`halves`], which also gives any guess its exact figures. A
//! [`genetic`] search finds some good guesses on a sample, and the [`choice`] is the best of those,
//! or a better one that the usual scan finds within a budget.

pub mod choice;
mod genetic;
pub mod halves;
#[cfg(test)]
mod tests;
