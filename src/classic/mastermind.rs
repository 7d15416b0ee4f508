//! The `mastermind` line program: the brief's dialogue, to the byte.
//!
//! Input is read a byte at a time, as the brief suggests, so a line of any length takes no memory.

use std::io::{BufRead, Write};
use std::process::ExitCode;

use clap::CommandFactory;

use super::dialogue::{Dialogue, StreamError};
use crate::files::console;
use crate::mastermind::{Code, Game, History, Size};
use crate::support::glibc::seed_of;
use crate::usage;

/// The size of the brief's game.
const SIZE: Size = Size::BRIEF;
/// What C's `isspace` takes for white space.
const WHITE_SPACE: &[u8] = b" \t\n\x0b\x0c\r";

/// The first prompt.
pub(crate) const ASK_SEED: &str = "Enter the integer value of the seed for the game: ";
/// The prompt after a bad seed.
pub(crate) const ASK_SEED_AGAIN: &str =
    "Try again you made an error\nPlease enter an integer to be the seed for the game: ";
/// What follows a good seed.
pub(crate) const INSTRUCTIONS: &str = "For each turn enter 6 digits 0 <= digit <= 9\n\
                            Spaces or tabs in your response will be ignored.\n";
/// The prompt for each new guess.
pub(crate) const ASK_GUESS: &str = "\nEnter your guess, 6 digits\n";
/// The answer to a guess that holds anything else.
pub(crate) const BAD_CHARACTER: &str =
    "ERROR: A character in your guess was not a digit or a white space\n";
/// How the answer to a line with too few digits starts.
pub(crate) const ASK_MORE: &str = "You need to enter";
/// The answer to the right guess.
pub(crate) const WON: &str = "YOU DID IT!!\n";
/// The line on standard error for a game that can't go on.
const INPUT_ENDED: &str = "ERROR: Input ended before the game did.";

/// A term's version of the dialogue.
#[derive(Clone, Debug, Default)]
pub(crate) struct Version {}

/// Why a game stopped before it was won.
#[derive(Debug)]
enum Stop {
    InputEnded,
    StreamError(StreamError),
}

impl From<StreamError> for Stop {
    /// A failed stream stops the game.
    fn from(error: StreamError) -> Self {
        Self::StreamError(error)
    }
}

/// Runs `mastermind` with the process's arguments.
pub fn main() -> ExitCode {
    console::survive_size_limit();
    if let Err(status) = usage::parse::<usage::Mastermind>(usage::Mastermind::command()) {
        return status;
    }
    match play(&mut Dialogue::standard()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(Stop::StreamError(error)) => error.report(),
        Err(Stop::InputEnded) => {
            console::complain(INPUT_ENDED);
            ExitCode::FAILURE
        }
    }
}

/// Plays one game in this process, until it is won or `reader` ends. Tells whether it was won.
#[cfg(unix)]
pub(crate) fn play_in_process(reader: impl BufRead, writer: impl Write) -> bool {
    play(&mut Dialogue::new(reader, writer)).is_ok()
}

/// Plays one game to its end.
fn play(dialogue: &mut Dialogue<impl BufRead, impl Write>) -> Result<(), Stop> {
    let mut game = Game::from_seed(SIZE, ask_seed(dialogue)?);
    dialogue.say(INSTRUCTIONS)?;
    while !game.is_won() {
        dialogue.say(ASK_GUESS)?;
        let guess = read_guess(dialogue)?;
        if guess.and_then(|guess| game.guess(guess).ok()).is_none() {
            dialogue.say(BAD_CHARACTER)?;
            continue;
        }
        if game.is_won() {
            dialogue.say(WON)?;
        }
        print_history(dialogue, game.history())?;
    }
    Ok(dialogue.show()?)
}

/// Asks for a seed until it gets one.
fn ask_seed(dialogue: &mut Dialogue<impl BufRead, impl Write>) -> Result<u32, Stop> {
    dialogue.say(ASK_SEED)?;
    loop {
        match read_seed(dialogue)? {
            Some(seed) => return Ok(seed),
            None => dialogue.say(ASK_SEED_AGAIN)?,
        }
    }
}

/// Reads the next line that isn't blank, and gives the seed that it starts with, if it does.
fn read_seed(dialogue: &mut Dialogue<impl BufRead, impl Write>) -> Result<Option<u32>, Stop> {
    let mut next = dialogue.byte()?;
    while WHITE_SPACE.contains(&next.ok_or(Stop::InputEnded)?) {
        next = dialogue.byte()?;
    }
    let sign = if next == Some(b'-') { -1 } else { 1 };
    if matches!(next, Some(b'-' | b'+')) {
        next = dialogue.byte()?;
    }
    let mut magnitude = None;
    while let Some(digit @ b'0'..=b'9') = next {
        let tens = magnitude.unwrap_or(0_i64).saturating_mul(10);
        magnitude = Some(tens.saturating_add(i64::from(digit - b'0')));
        next = dialogue.byte()?;
    }
    if next != Some(b'\n') {
        dialogue.skip_line()?;
    }
    Ok(magnitude.and_then(|magnitude| seed_of(sign * magnitude)))
}

/// Reads six digits from as many lines as they take. Gives nothing if a bad character comes first.
fn read_guess(dialogue: &mut Dialogue<impl BufRead, impl Write>) -> Result<Option<Code>, Stop> {
    let mut digits = [0; SIZE.pegs()];
    let mut count = 0;
    let mut is_mid_line = false;
    while count < digits.len() {
        // A last line without a newline is still a line.
        let byte = dialogue.byte()?.or(is_mid_line.then_some(b'\n')).ok_or(Stop::InputEnded)?;
        is_mid_line = byte != b'\n';
        match byte {
            b' ' | b'\t' | b'\r' => {}
            b'\n' => dialogue.say_line(format_args!(
                "{ASK_MORE} {} more digits to complete your guess",
                digits.len() - count
            ))?,
            b'0'..=b'9' => {
                digits[count] = byte - b'0';
                count += 1;
            }
            _ => break,
        }
    }
    dialogue.skip_line()?;
    Ok(Code::new(&digits[..count], SIZE).ok())
}

/// Prints a line for each guess so far.
fn print_history(
    dialogue: &mut Dialogue<impl BufRead, impl Write>,
    history: &History,
) -> Result<(), StreamError> {
    for (number, row) in (1..).zip(history.rows()) {
        dialogue.say(format_args!("Guess {number}:"))?;
        for digit in row.guess().digits() {
            dialogue.say(format_args!(" {digit}"))?;
        }
        let (exact, partial) = (row.feedback().exact(), row.feedback().partial());
        dialogue.say_line(format_args!(" - {exact} correct, {partial} partially correct"))?;
    }
    Ok(())
}
