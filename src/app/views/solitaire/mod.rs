//! The views of Battleships solitaire.

mod game;
mod sheet;
mod typing;

pub use self::game::SolitaireView;
pub use self::sheet::{Sheet, SheetTile, Total, TotalState};
pub use self::typing::TypingView;
