//! The `battleships` line program: its arguments, and the check of both files before the menu.

mod ask;
mod create;
mod grid;
mod menu;
mod play;
mod save;

use std::process::ExitCode;

use clap::{ColorChoice, CommandFactory};

use self::grid::Style;
use self::menu::Menu;
use super::dialogue::Dialogue;
use crate::battleships::Game;
use crate::files::{LoadError, SignalCleanup, console, load_board, load_missiles};
use crate::usage;

/// The brief's two conditional compilations, as the binary was built.
#[derive(Clone, Copy, Debug)]
pub struct Build {
    /// Never print an escape code.
    pub mono: bool,
    /// Show the ships that haven't been hit.
    pub debug: bool,
}

/// Runs `battleships` with the process's arguments.
pub fn main(build: Build) -> ExitCode {
    console::survive_size_limit();
    let colour = if build.mono { ColorChoice::Never } else { ColorChoice::Auto };
    let arguments = match usage::parse(usage::Battleships::command().color(colour)) {
        Ok(arguments) => arguments,
        Err(status) => return status,
    };
    let game = match load(&arguments) {
        Ok(game) => game,
        Err(fault) => {
            console::complain(fault);
            return ExitCode::FAILURE;
        }
    };
    let style = Style { colour: !build.mono && console::wants_colour(), reveal: build.debug };
    let menu = Menu { game, style, cleanup: SignalCleanup::new() };
    menu.run(&mut Dialogue::standard()).map_or_else(|error| error.report(), |()| ExitCode::SUCCESS)
}

/// Loads both files as a game that hasn't started.
fn load(arguments: &usage::Battleships) -> Result<Game, LoadError> {
    Ok(Game::new(load_board(&arguments.board)?, load_missiles(&arguments.missiles)?))
}
