//! Pictures of a Robots world: as digits for a terminal, as a PNG, and as a looping GIF.

mod animation;
mod canvas;
mod digits;
mod limit;
mod still;

pub(crate) use animation::Animation;
pub(crate) use canvas::Canvas;
pub(crate) use digits::{ColourMode, digits_len, write_digits};
pub(crate) use limit::{Limit, TooLarge};
pub(crate) use still::{write_png, write_scaled_png};
