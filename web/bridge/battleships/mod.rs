//! Battleships for the pages: how its modes open, and a view and an input for each.

mod attack;
mod chart;
mod duel;
mod opening;
mod placing;
mod raid;
mod review;
mod table;
mod terms;

pub(crate) use opening::{open_duel, open_raid, open_table};
pub(crate) use terms::{form, with_board, with_missiles};
