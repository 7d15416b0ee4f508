//! A match by link: two friends each hide a secret and attack the other's, round after round.
//!
//! Neither attack depends on the other, so each is made alone and sent as a [`link`]. Both sides keep a
//! [`ledger`] of each [`round`], under the same [`terms`], and a link only ever adds to it. The [`game`]
//! is one side's ledger with the step that is under way, such as a [`race`] against recorded shots.

pub mod game;
pub mod ledger;
pub mod link;
pub mod race;
pub mod round;
pub mod terms;
