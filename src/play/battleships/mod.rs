//! The ways to play Battleships: a [`raid`], a [`duel`] after [`placing`] a fleet, a game on the
//! [`table`], and the [`review`] of a raid or a duel. Each starts from its [`terms`].

pub(crate) mod adviser;
pub(crate) mod attack;
pub(crate) mod counsel;
pub(crate) mod duel;
pub(crate) mod firing;
pub(crate) mod marks;
pub(crate) mod opponent;
pub(crate) mod placing;
pub(crate) mod raid;
pub(crate) mod review;
pub(crate) mod table;
pub(crate) mod terms;
pub(crate) mod waters;
mod wrecks;
