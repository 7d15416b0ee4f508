//! The ways to play Mastermind: a [`puzzle`], whose secret may come from a friend's [`hiding`],
//! [`codebreak`], and the [`review`] of a puzzle. Each starts from its [`terms`].

pub(crate) mod coach;
pub(crate) mod codebreak;
pub(crate) mod daily;
pub(crate) mod draft;
pub(crate) mod hiding;
pub(crate) mod look;
pub(crate) mod notes;
pub(crate) mod puzzle;
pub(crate) mod review;
pub(crate) mod terms;
pub(crate) mod variant;
pub(crate) mod verdict;
