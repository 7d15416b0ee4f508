//! The views of Battleships.

mod advisor_mode;
mod attack;
mod chart;
mod duel;
mod duel_ending;
mod placing;
mod raid;
mod review;
mod turn_report;
mod waters;

pub use self::advisor_mode::{AdvisorInput, AdvisorView};
pub use self::attack::{AttackInput, TurnView};
pub use self::chart::{Chart, Hull, TileState};
pub(super) use self::duel::race_view;
pub use self::duel::{Curtain, DuelInput, DuelView, Phase};
pub use self::placing::{PlacingInput, PlacingView};
pub use self::raid::{RaidInput, RaidView};
pub use self::review::SeaReviewView;
pub use self::waters::WatersView;
