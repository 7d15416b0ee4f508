//! The way to play Robots: [`viewing`] a world, which moves one [`journey`] at a time.

pub mod journey;
pub mod palette;
pub mod viewing;
