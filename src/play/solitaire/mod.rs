//! The ways to play Battleships solitaire: a [`game`], whose puzzle comes from its [`options`] or
//! from [`typing`] one in.

pub mod game;
pub mod options;
pub mod typing;
