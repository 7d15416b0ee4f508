//! Pictures of a Robots world: as digits for a terminal, as a PNG, and as a looping GIF.

mod canvas;
mod digits;
mod film;
mod limit;
mod still;

pub(crate) use canvas::Canvas;
pub(crate) use digits::{Ink, digits_len, write_digits};
pub(crate) use film::Film;
pub(crate) use limit::{Limit, TooLarge};
pub(crate) use still::{write_png, write_scaled_png};
