//! Tests of each mode's own rules. What all modes must hold is tested with their saves.

mod battleships;
mod mastermind;
mod robots;
