//! The ways to play Mastermind: a [`puzzle`], whose secret may come from a friend's [`hiding`],
//! [`codebreak`], a [`riddle`], the [`advisor_mode`], and the [`review`] of a puzzle. Each starts from its [`options`].

pub mod advisor_mode;
pub mod coach;
pub mod codebreak;

pub mod draft;
pub mod hiding;
pub mod insight;
pub mod look;
pub mod naming;
pub mod notes;
pub mod options;
pub mod puzzle;
pub mod review;
pub mod riddle;
pub mod verdict;
