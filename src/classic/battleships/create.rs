//! The two dialogues that create files. Each answer goes through the code that reads those files,
//! so whatever is saved loads again.

use std::error::Error;

use super::ask::{Leave, ask};
use super::grid::{Grid, Style};
use super::save::save;
use crate::battleships::{Board, BoardBuilder, Missile, Missiles};
use crate::classic::dialogue::Dialogue;
use crate::files::{SignalCleanup, TEXT_LIMIT};
use crate::support::text::is_control;

/// The reason for refusing an answer.
type Refusal = Box<dyn Error>;

/// How to answer the questions about ships.
const SHIP_HELP: &str = "Give each ship as: location direction length name, as in A1 N 3 Otter.\n\
                         The body lies behind the head. An empty line ends the fleet.";
/// The refusal of an answer that would make the file too large to load.
const TOO_LARGE: &str = "That would take the file past the limit of 1 MiB.";

/// Asks for a size and ships, and saves them as a board file.
pub(super) fn board_file(
    dialogue: &mut Dialogue,
    style: Style,
    cleanup: &SignalCleanup,
) -> Result<(), Leave> {
    create(dialogue, "board", cleanup, |dialogue| Ok(ask_board(dialogue, style)?.to_string()))
}

/// Asks for missiles, and saves them as a missile file.
pub(super) fn missile_file(dialogue: &mut Dialogue, cleanup: &SignalCleanup) -> Result<(), Leave> {
    create(dialogue, "missile", cleanup, |dialogue| Ok(ask_missiles(dialogue)?.to_string()))
}

/// Saves the text that `compose` asks for, or says that the file is dropped.
fn create(
    dialogue: &mut Dialogue,
    kind: &str,
    cleanup: &SignalCleanup,
    compose: impl FnOnce(&mut Dialogue) -> Result<String, Leave>,
) -> Result<(), Leave> {
    dialogue.say_line(format_args!("\nA new {kind} file. Type quit to leave without saving."))?;
    let outcome = compose(dialogue).and_then(|text| save(dialogue, &text, cleanup));
    match outcome {
        Err(Leave::Quit) => dialogue.say_line(format_args!("The {kind} file was not saved."))?,
        Err(Leave::InputEnded) => dialogue.say(format_args!(
            "\nInput ended, so the {kind} file in the making is dropped and was not saved."
        ))?,
        _ => {}
    }
    outcome
}

/// Asks for a size, then for ships until an empty line, drawing the fleet after each.
fn ask_board(dialogue: &mut Dialogue, style: Style) -> Result<Board, Leave> {
    let size = ask(dialogue, "Board size (width,height): ", |line| line.text().parse())?;
    let mut builder = BoardBuilder::new(size);
    dialogue.say_line(SHIP_HELP)?;
    loop {
        let prompt = format!("Ship {}: ", builder.ships().len() + 1);
        match ask(dialogue, &prompt, |line| add_ship(&mut builder, &line.text()))? {
            Some(board) => return Ok(board),
            None => dialogue.say(format_args!("\n{}", Grid::of_fleet(&builder, style)))?,
        }
    }
}

/// Adds the ship in `answer`, or gives the finished board if the answer is empty.
fn add_ship(builder: &mut BoardBuilder, answer: &str) -> Result<Option<Board>, Refusal> {
    if answer.is_empty() {
        return Ok(Some(builder.build()?));
    }
    let mut extended = builder.clone();
    extended.place_line(answer)?;
    if extended.ships().last().is_some_and(|ship| ship.name().contains(is_control)) {
        return Err("A ship's name can't have control characters in it.".into());
    }
    if extended.build()?.to_string().len() > TEXT_LIMIT {
        return Err(TOO_LARGE.into());
    }
    *builder = extended;
    Ok(None)
}

/// Asks for missiles until an empty line.
fn ask_missiles(dialogue: &mut Dialogue) -> Result<Missiles, Leave> {
    let names = Missile::names();
    dialogue.say_line(format_args!("The missiles are: {names}. An empty line ends the list."))?;
    let mut list = MissileList::default();
    loop {
        let prompt = format!("Missile {}: ", list.missiles.len() + 1);
        if let Some(missiles) = ask(dialogue, &prompt, |line| list.add(&line.text()))? {
            return Ok(missiles);
        }
    }
}

/// The missiles given so far, and the size of their file.
#[derive(Debug, Default)]
struct MissileList {
    missiles: Vec<Missile>,
    bytes: usize,
}

impl MissileList {
    /// Adds the missile in `answer`, or gives the finished list if the answer is empty.
    fn add(&mut self, answer: &str) -> Result<Option<Missiles>, Refusal> {
        if answer.is_empty() {
            return Ok(Some(Missiles::new(self.missiles.iter().copied())?));
        }
        let missile: Missile = answer.parse()?;
        let bytes = self.bytes + Missiles::from(missile).to_string().len();
        if bytes > TEXT_LIMIT {
            return Err(TOO_LARGE.into());
        }
        self.missiles.push(missile);
        self.bytes = bytes;
        Ok(None)
    }
}
