//! The record of each mode that is saved: its facts as plain JSON values.

mod codebreak;
mod duel;
mod puzzle;
mod raid;
pub(super) mod rules;
mod shots;
mod table;
mod viewing;
