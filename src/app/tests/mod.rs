//! Tests of the app without a screen.

mod catalogue;
mod dailies;
mod entries;
mod files;
mod opening;
mod random_play;
mod released;
mod tab;
mod transfer;
