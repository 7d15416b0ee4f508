//! The Battleships screens.

mod advisor_mode;
mod aiming;
mod cursor;
mod curtain;
mod duel;
mod face;
mod fleet_list;
mod hull;
mod knowledge;
mod layout;
mod placing;
mod raid;
mod review;
mod sea;
mod tiles;

pub(super) use self::advisor_mode::AdvisorScreen;
pub(super) use self::duel::DuelScreen;
pub(super) use self::knowledge::KnowledgeScreen;
pub(super) use self::placing::PlacingScreen;
pub(super) use self::raid::RaidScreen;
pub(super) use self::review::SeaReviewScreen;
