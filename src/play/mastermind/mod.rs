//! The ways to play Mastermind: a [`puzzle`], whose secret may come from a friend's [`hiding`],
//! [`codebreak`], and the [`review`] of a puzzle. Each starts from its [`options`].

pub mod coach;
pub mod codebreak;
pub mod daily;
pub mod draft;
pub mod hiding;
pub mod look;
pub mod naming;
pub mod notes;
pub mod options;
pub mod puzzle;
pub mod review;
pub mod variant;
pub mod verdict;
