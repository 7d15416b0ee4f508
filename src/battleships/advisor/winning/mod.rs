//! Playing to win: the target with the best chance of sinking everything before a list runs out.
//!
//! The [`coverage`] tells which layouts the missiles could still cover, and only those are listed.
//! The [`endgame`] has a [`search`] go through them. An [`aim`] spends a fixed [`effort`] on that,
//! and falls back on the advisor's weights. Where nothing is proven, the [`outlook`] adds an
//! [`estimate`] from [`trials`] on some [`trial_layouts`].

mod aim;
mod coverage;
mod effort;
mod endgame;
mod estimate;
mod outlook;
mod search;
mod trial_layouts;
mod trials;

pub use aim::Aim;
pub use estimate::{Estimate, Precision};
pub use outlook::Outlook;
