//! The Battleships screens.

mod advice;
mod aiming;
mod cursor;
mod duel;
mod face;
mod fleet_list;
mod forms;
mod hull;
mod placing;
mod raid;
mod review;
mod rules;
mod sea;
mod spread;
mod table;
mod which_ship;

pub(super) use self::duel::DuelScreen;
pub(super) use self::raid::RaidScreen;
pub(super) use self::table::TableScreen;
