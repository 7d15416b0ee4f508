//! The menu, to which every other part of the program returns.

use super::ask::{Leave, ask_once};
use super::grid::Style;
use super::{create, play};
use crate::battleships::Game;
use crate::classic::dialogue::{Dialogue, StreamError};
use crate::files::SignalCleanup;
use crate::support::text::whole_number;

/// The menu's text, with its prompt.
const MENU: &str = "1 Play the Game\n2 List all missiles\n3 Create Board File\n\
                    4 Create Missile File\n0 Exit\nChoice: ";

/// What the menu's options need.
#[derive(Debug)]
pub(super) struct Menu {
    /// The game before its first shot. Each play takes a copy.
    pub(super) game: Game,
    pub(super) style: Style,
    pub(super) cleanup: SignalCleanup,
}

impl Menu {
    /// Offers the menu until the user exits or input ends.
    pub(super) fn run(&self, dialogue: &mut Dialogue) -> Result<(), StreamError> {
        loop {
            match self.offer(dialogue) {
                Ok(true) | Err(Leave::Quit) => dialogue.say("\n")?,
                Ok(false) => break,
                Err(Leave::InputEnded) => break dialogue.say("\n")?,
                Err(Leave::StreamError(error)) => return Err(error),
            }
        }
        dialogue.show()
    }

    /// Offers the menu once and does what is chosen. Tells whether to go on.
    fn offer(&self, dialogue: &mut Dialogue) -> Result<bool, Leave> {
        let choice = match ask_once(dialogue, MENU) {
            Err(Leave::Quit) => None,
            answer => answer?.and_then(|line| whole_number(&line.text())),
        };
        match choice {
            Some(0) => return Ok(false),
            Some(1) => play::play(dialogue, self.game.clone(), self.style)?,
            Some(2) => self.list_missiles(dialogue)?,
            Some(3) => create::board_file(dialogue, self.style, &self.cleanup)?,
            Some(4) => create::missile_file(dialogue, &self.cleanup)?,
            _ => dialogue.say_line("Please choose 1, 2, 3 or 4, or 0 to exit.")?,
        }
        Ok(true)
    }

    /// Lists the missiles in file order.
    fn list_missiles(&self, dialogue: &mut Dialogue) -> Result<(), StreamError> {
        dialogue.say("\n")?;
        let mut numbered = (1..).zip(self.game.missiles());
        numbered.try_for_each(|(number, missile)| {
            dialogue.say_line(format_args!("{number}. {missile}"))
        })
    }
}
