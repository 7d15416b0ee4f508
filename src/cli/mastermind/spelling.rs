//! Guesses as the user spells them, with messages that point to the flag that would help.

use crate::cli::failure::Failure;
use crate::mastermind::{Code, Error, Size, Symbols};

/// The symbols that a guess is likeliest to be in when it isn't in digits from 0.
const COMMON_SYMBOLS: [&str; 3] = [Symbols::COLOURS, "ABCDEFGHIJ", "1234567890"];

/// The symbols of one command, and where they came from.
pub(super) struct Spelling {
    symbols: Symbols,
    size: Size,
    /// Whether `--symbols` was given.
    is_chosen: bool,
}

impl Spelling {
    /// Checks the value of `--symbols`, if there is one.
    pub fn new(text: Option<&str>, size: Size) -> Result<Self, Failure> {
        let usage_error = |error| Failure::usage(format!("--symbols: {error} (--size is {size})"));
        let symbols = text.map_or(Ok(Symbols::digits(size)), |text| Symbols::new(text, size));
        Ok(Self { symbols: symbols.map_err(usage_error)?, size, is_chosen: text.is_some() })
    }

    /// Spells a code.
    pub fn spell(&self, code: Code) -> String {
        self.symbols.spell(code)
    }

    /// Reads a guess, or says what is wrong with it.
    pub fn read(&self, text: &str) -> Result<Code, String> {
        self.symbols.parse(text).map_err(|error| {
            let fault = format!("{error} (--size is {})", self.size);
            match self.likely_symbols(text).filter(|_| !self.is_chosen) {
                Some(symbols) => format!("{fault}; name other symbols as in --symbols {symbols}"),
                None => fault,
            }
        })
    }

    /// Reads the guess that is the value of `flag`, if that was given.
    pub fn read_flag(&self, flag: &str, text: Option<&str>) -> Result<Option<Code>, Failure> {
        let guess = text.map(|text| self.read(text)).transpose();
        guess.map_err(|fault| Failure::usage(format!("{flag}: {fault}")))
    }

    /// Words why the rules refuse a guess, in these symbols.
    pub fn refusal(&self, error: &Error) -> String {
        match *error {
            Error::Repeat { digit } => {
                format!("{} comes more than once, against --no-repeats", self.symbols.symbol(digit))
            }
            _ => error.to_string(),
        }
    }

    /// Common symbols in which `text` is a code, or else any that have letters if it has one.
    fn likely_symbols(&self, text: &str) -> Option<&'static str> {
        let common = COMMON_SYMBOLS.map(|symbols| &symbols[..self.size.digits()]);
        let reads = |symbols| Symbols::new(symbols, self.size)?.parse(text);
        let fitting = common.into_iter().find(|symbols| reads(symbols).is_ok());
        fitting.or(text.contains(char::is_alphabetic).then_some(common[0]))
    }
}
