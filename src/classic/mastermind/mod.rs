//! The `mastermind` line program: the brief's dialogue, to the byte.
//!
//! Input is read a byte at a time, as the brief suggests, so a line of any length takes no memory.

mod template;
mod version;

use std::io::{BufRead, Write};
use std::process::ExitCode;

use clap::CommandFactory;

#[cfg(unix)]
pub(crate) use self::template::{Field, Part, Template};
pub(crate) use self::template::{Filled, Values};
pub(crate) use self::version::{Message, Version};
use super::dialogue::{Dialogue, StreamError};
use crate::files::console;
use crate::mastermind::{Code, Game, Row, Size};
use crate::support::glibc::seed_of;
use crate::usage;

/// What C's `isspace` takes for white space.
const WHITE_SPACE: &[u8] = b" \t\n\x0b\x0c\r";
/// The line on standard error for a game that can't go on.
const INPUT_ENDED: &str = "ERROR: Input ended before the game did.";

/// Why a game stopped before it was won.
#[derive(Debug)]
enum Stop {
    InputEnded,
    StreamError(StreamError),
}

/// One game's dialogue, in the words of a version.
struct Session<'a, R, W: Write> {
    version: &'a Version,
    dialogue: Dialogue<R, W>,
    /// Is told each message as it is printed.
    observer: &'a mut dyn FnMut(Message, Filled),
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
    let (version, dialogue) = (&Version::default(), Dialogue::standard());
    match (Session { version, dialogue, observer: &mut |_, _| {} }).play() {
        Ok(()) => ExitCode::SUCCESS,
        Err(Stop::StreamError(error)) => error.report(),
        Err(Stop::InputEnded) => {
            console::complain(INPUT_ENDED);
            ExitCode::FAILURE
        }
    }
}

/// Plays one game of `version` in this process, until it is won or `reader` ends. The messages go
/// to `observer`.
#[cfg(unix)]
pub(crate) fn play_in_process(
    version: &Version,
    reader: impl BufRead,
    observer: &mut dyn FnMut(Message, Filled),
) {
    let dialogue = Dialogue::new(reader, std::io::sink());
    let _ = Session { version, dialogue, observer }.play();
}

impl<R: BufRead, W: Write> Session<'_, R, W> {
    /// Plays the game to its end.
    fn play(&mut self) -> Result<(), Stop> {
        let mut game = Game::from_seed(self.version.size(), self.ask_seed()?);
        self.say(Message::Instructions)?;
        while !game.is_won() {
            self.say(Message::Prompt)?;
            match self.read_guess()? {
                Ok(guess) if game.guess(guess).is_ok() => self.answer(&game)?,
                read => self.say(read.err().unwrap_or(Message::Invalid))?,
            }
        }
        Ok(self.dialogue.show()?)
    }

    /// Asks for a seed until it gets one.
    fn ask_seed(&mut self) -> Result<u32, Stop> {
        self.say(Message::Seed)?;
        loop {
            match read_seed(&mut self.dialogue)? {
                Some(seed) => return Ok(seed),
                None => self.say(Message::BadSeed)?,
            }
        }
    }

    /// Reads a guess from as many lines as it takes. If a bad character comes first, gives the
    /// message for that.
    fn read_guess(&mut self) -> Result<Result<Code, Message>, Stop> {
        let size = self.version.size();
        let mut digits = [0; Size::MAX_PEGS];
        let (mut count, mut is_mid_line, mut error) = (0, false, Message::Invalid);
        while count < size.pegs() {
            // A last line without a newline is still a line.
            let byte = self.dialogue.byte()?.or(is_mid_line.then_some(b'\n'));
            is_mid_line = byte != Some(b'\n');
            match byte.ok_or(Stop::InputEnded)? {
                b' ' | b'\t' | b'\r' => {}
                b'\n' => {
                    let remaining = size.pegs() - count;
                    self.say_with(Message::Short, Values { remaining, ..Values::default() })?;
                }
                digit @ b'0'..=b'9' if usize::from(digit - b'0') < size.digits() => {
                    digits[count] = digit - b'0';
                    count += 1;
                }
                b'0'..=b'9' if self.version.has(Message::TooLarge) => {
                    error = Message::TooLarge;
                    break;
                }
                _ => break,
            }
        }
        self.dialogue.skip_line()?;
        Ok(Code::new(&digits[..count], size).map_err(|_| error))
    }

    /// Answers the latest guess of `game`: its feedback, the win, and a line for each guess so far.
    fn answer(&mut self, game: &Game) -> Result<(), StreamError> {
        let rows = game.history().rows();
        if let Some(row) = rows.last() {
            self.say_row(Message::Feedback, rows.len(), row)?;
        }
        if game.is_won() {
            self.say(Message::Win)?;
        }
        (1..).zip(rows).try_for_each(|(number, row)| self.say_row(Message::History, number, row))
    }

    /// Prints `message` for `row`, which is the game's guess `number`.
    fn say_row(&mut self, message: Message, number: usize, row: &Row) -> Result<(), StreamError> {
        let (guess, feedback) = (row.guess(), row.feedback());
        let (exact, partial) = (feedback.exact(), feedback.partial());
        let values = Values { number, guess: guess.digits(), exact, partial, remaining: 0 };
        self.say_with(message, values)
    }

    /// Prints a message that has no fields.
    fn say(&mut self, message: Message) -> Result<(), StreamError> {
        self.say_with(message, Values::default())
    }

    /// Prints `message`, with `values` in its fields.
    fn say_with(&mut self, message: Message, values: Values) -> Result<(), StreamError> {
        let filled = self.version.template(message).filled(values);
        (self.observer)(message, filled);
        self.dialogue.say(filled)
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
