//! The parts that every screen is built from. Nothing here knows one game from another.

mod canvas;
mod confirm;
mod context;
mod field;
mod form;
mod help;
mod histogram;
mod input;
mod jobs;
mod keys;
mod opening;
mod save_as;
mod screen;
mod session;
mod theme;
mod tile;
mod wait;
mod workers;

pub(super) use canvas::{Canvas, HEIGHT, STATUS_ROW, WIDTH, Zones, window_start, wrapped};
pub(super) use confirm::{Mailbox, confirm};
pub(super) use context::Context;
pub(super) use field::Field;
pub(super) use form::Form;
pub(super) use help::Help;
pub(super) use histogram::draw_histogram;
pub(super) use input::{Gesture, Key, Mouse, Step, round_step};
pub(super) use keys::{Keys, Legend};
pub(super) use opening::{open, open_or_tell};
pub(super) use save_as::save_as;
pub(super) use screen::{Hosted, Next, Screen, host};
pub(super) use session::Session;
pub(super) use theme::{Depth, Theme, worded};
pub(super) use tile::Tile;
pub(super) use wait::{draw_waiting, wait_for};
pub(super) use workers::Workers;
