//! The ways to play Battleships: a [`raid`], a [`duel`] after [`placing`] a fleet, the
//! [`advisor_mode`] for a game on the table, and the [`review`] of a raid or a duel. Each starts from its [`options`].

pub mod advisor_mode;
pub mod analysis;
pub mod attack;
pub mod duel;
pub mod firing;
pub mod forecast;
mod forgotten;
pub mod heat;
pub mod hulls;
pub mod marks;
pub mod odds_tracker;
pub mod opponent;
pub mod options;
pub mod placing;
pub mod raid;
pub mod review;
pub mod series;
pub mod shown_fleet;
pub mod supply;
pub mod verdict;
pub mod waters;
pub mod wrecks;
