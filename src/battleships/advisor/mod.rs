//! The advisor: from a [`History`](super::History) alone, the odds of every cell and the best
//! target for any missile.
//!
//! A history becomes a [`position`], by way of its [`bans`] and [`sinkings`], held as bit masks of
//! [`lines`]. A [`survey`] of it makes a [`tally`] of its layouts, by an exact [`count`] or from a
//! [`sample`]. The tally gives the [`odds`], and they give the [`targets`]. With a fixed list of
//! missiles, a search of the [`listed`] layouts finds a [`winning`] one instead. Every count and
//! search has a [`budget`]. Against a person, a [`model`] weighs the tally first. The same parts serve
//! for [`drawing`] random boards and for [`hiding`] a fleet, and an [`evaluation`] plays the advisor
//! against those.

mod bans;
mod budget;
mod count;
mod drawing;
mod error;
mod evaluation;
mod hiding;
mod lines;
mod listed;
mod model;
mod odds;
mod position;
mod rectangle;
mod sample;
mod sinkings;
mod survey;
mod tally;
mod targets;
mod winning;

pub(crate) use drawing::Drawn;
pub use error::LayoutError;
pub(crate) use evaluation::{Boards, Evaluation, Foresight, Playthrough};
#[cfg(not(target_family = "wasm"))]
pub use hiding::{HIDING_WEIGHTS, HidingWeights, features, hide};
pub use model::{Habit, OpponentModel, Suspicion};
#[cfg(not(target_family = "wasm"))]
pub use model::{TILE_WEIGHTS, tile_kind};
pub use odds::Odds;
pub(crate) use targets::LOOKAHEAD;
#[cfg(not(target_family = "wasm"))]
pub use targets::Measured;
pub use targets::Targets;
pub use winning::{Aim, Estimate, Outlook, Precision};
