//! Plays a strategy against every secret, and gives its [`plan`].
//!
//! In each position, [`branch_and_bound`] tries the few guesses that [`lookahead`] keeps after a
//! [`two_ply`] estimate, or the one that is proven [`optimal`], which may be within a [`depth`].
//! Among very many secrets, `lookahead` tells its guesses apart by a [`sampled_rollout`].

pub mod branch_and_bound;
pub mod depth;
pub mod lookahead;
pub mod optimal;
pub mod plan;
pub mod progress_share;
pub mod sampled_rollout;
pub mod two_ply;
