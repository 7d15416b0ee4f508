//! The advisor's view of the board: a bit mask for each row and for each column, so that a ship is
//! a few neighbouring bits of one mask whichever way it lies.
//!
//! The operations are inlined into their callers, which are compiled once for each kind of
//! processor. With AVX-512 a whole set is one register, and counting it is one vector popcount.

mod placement;
mod set;
mod spot;

pub(super) use placement::Placement;
pub(super) use set::{ByLength, Lines, RowMasks};
pub(super) use spot::{Axis, LINE_BITS, Spot};
