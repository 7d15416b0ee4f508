//! Guesses as the user spells them, with messages that point to the flag that would help.

use super::suggestion::{Typed, colours};
use crate::cli::failure::Failure;
use crate::mastermind::{Code, Error, Size, Symbols};
use crate::play::mastermind::look::Look;
use crate::support::text::{enumerated, quoted};

/// The symbols of one command, and where they came from.
pub(super) struct Spelling {
    symbols: Symbols,
    size: Size,
    /// Whether `--symbols` was given.
    is_chosen: bool,
    /// Other flags that would read the command's codes.
    suggestion: Option<String>,
}

impl Spelling {
    /// Checks the value of `--symbols`, if there is one, for a command that has these `codes`.
    pub fn new(text: Option<&str>, size: Size, codes: &[&str]) -> Result<Self, Failure> {
        let suggestion = Typed { size, symbols: text, codes }.suggestion();
        match text.map_or(Ok(Symbols::digits(size)), |text| Symbols::new(text, size)) {
            Ok(symbols) => Ok(Self { symbols, size, is_chosen: text.is_some(), suggestion }),
            Err(error) => {
                let fault = format!("--symbols: {error} (--size is {size})");
                Err(Failure::usage(advised(fault, suggestion)))
            }
        }
    }

    /// The symbols.
    pub fn symbols(&self) -> &Symbols {
        &self.symbols
    }

    /// Spells a code.
    pub fn spell(&self, code: Code) -> String {
        self.symbols.spell(code)
    }

    /// Words the `error` for which `text` is no guess.
    pub fn misreading(&self, text: &str, error: &Error) -> String {
        let needs_symbols = !self.is_chosen && text.contains(char::is_alphabetic);
        let example = || format!("name other symbols as in --symbols {}", colours(self.size));
        let advice = self.suggestion.clone().or_else(|| needs_symbols.then(example));
        advised(format!("{error} (--size is {})", self.size), advice)
    }

    /// Reads the guess that is the value of `flag`, if that was given.
    pub fn read_flag(&self, flag: &str, text: Option<&str>) -> Result<Option<Code>, Failure> {
        let read = |text: &str| match self.symbols.parse(text) {
            Err(_) if text.contains(Symbols::HOLE) => {
                Err("only a row that has been played may have empty holes".to_owned())
            }
            guess => guess.map_err(|error| self.misreading(text, &error)),
        };
        text.map(read).transpose().map_err(|fault| Failure::usage(format!("{flag}: {fault}")))
    }

    /// Words why the rules refuse a guess, in these symbols.
    pub fn refusal(&self, error: &Error) -> String {
        match *error {
            Error::Repeat { digit } => {
                format!("{} comes more than once, against --no-repeats", self.symbols.symbol(digit))
            }
            Error::LeadingZero => {
                format!("it starts with {}, against --no-leading-zero", self.symbols.symbol(0))
            }
            _ => error.to_string(),
        }
    }
}

/// The look in which the app shows `text`, the value of `--symbols`.
pub(in crate::cli) fn look_of(text: &str, size: Size) -> Result<Look, Failure> {
    look_with(text, size).ok_or_else(|| {
        let offer = enumerated(&Look::PRESETS.map(|(look, _)| look.symbols(size)), "or");
        let fault = format!("--symbols: at {size} the app shows {offer}, not {}", quoted(text));
        let resized = Size::new(size.pegs(), text.chars().count()).ok();
        let other_size = resized
            .and_then(|resized| look_with(text, resized))
            .and_then(|_| Typed { size, symbols: Some(text), codes: &[] }.suggestion());
        Failure::usage(advised(fault, other_size))
    })
}

/// The look that has the symbols of `text` at `size`. Their order makes no difference to a player,
/// so it counts only between looks that have the same ones.
fn look_with(text: &str, size: Size) -> Option<Look> {
    let (looks, wanted) = (Look::PRESETS.map(|(look, _)| look), text.to_ascii_uppercase());
    let is_same = |look: &Look| look.symbols(size) == wanted;
    let is_shuffled = |look: &Look| {
        wanted.len() == size.digits() && look.symbols(size).chars().all(|it| wanted.contains(it))
    };
    looks.into_iter().find(is_same).or_else(|| looks.into_iter().find(is_shuffled))
}

/// A `fault`, followed by any `advice`.
fn advised(fault: String, advice: Option<String>) -> String {
    advice.into_iter().fold(fault, |fault, advice| format!("{fault}; {advice}"))
}
