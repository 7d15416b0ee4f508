//! The way to play Robots: [`viewing`] a world, which moves one [`journey`] at a time.

pub(crate) mod journey;
pub(crate) mod viewing;
