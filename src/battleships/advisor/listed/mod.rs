//! What an exact search goes through: a [`listing`] of a position's [`layouts`], one by one. Its
//! first shot passes over [`mirrors`].

mod layouts;
mod listing;
mod mirrors;

pub(super) use layouts::{Fleets, Layout, Parts};
pub(super) use listing::{Listing, list};
pub(super) use mirrors::Mirrors;
