//! The ways to play Mastermind: a [`puzzle`], [`codebreak`], and the [`review`] of a puzzle.

pub(crate) mod coach;
pub(crate) mod codebreak;
pub(crate) mod draft;
pub(crate) mod puzzle;
pub(crate) mod review;
pub(crate) mod verdict;
