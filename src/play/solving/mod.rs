//! What a riddle and a solitaire have in common: a [`worksheet`] of marks, and an [`attempt`] with its
//! clock, its help and its ending.

pub mod attempt;
pub mod worksheet;
