//! The screens of Battleships solitaire.

mod game;
mod sheet;
mod typing;

pub(super) use self::game::SolitaireScreen;
pub(super) use self::typing::TypingScreen;
