//! The way to play Robots: [`viewing`] a world, which moves one [`journey`] at a time.

pub mod journey;
pub mod options;
pub mod viewing;
