//! The commands of `parlour mastermind`, other than `play`.

mod evaluate;
mod explained;
mod hint;
mod options;
mod riddle;
mod rows;
mod rule_flags;
mod spelling;
mod suggestion;

pub(super) use self::rule_flags::RuleFlags;
pub(super) use self::spelling::look_of;
use super::check;
use super::failure::Failure;
use super::print::Stream;
use crate::files::SignalCleanup;

/// The commands.
#[derive(Debug, clap::Subcommand)]
pub(super) enum Command {
    /// Count the secrets that fit some guesses, and give the best next guess
    #[command(visible_alias = "solve", after_help = hint::EXAMPLES)]
    Hint(hint::Arguments),
    /// Make a "crack the lock" riddle: a few rows that leave exactly one secret
    #[command(after_help = riddle::EXAMPLES)]
    Riddle(riddle::Arguments),
    /// Play a strategy against every secret, and count its guesses
    #[command(after_help = evaluate::EXAMPLES)]
    Evaluate(evaluate::Arguments),
    #[command(about = check::ABOUT, long_about = None, after_help = check::examples("mastermind", "Mastermind.c"))]
    Check(Box<check::Arguments>),
}

impl Command {
    /// Where JSON goes if `--json` was given, so that a failure is JSON too.
    pub(super) fn json_stream(&self) -> Option<Stream> {
        match self {
            Self::Hint(arguments) => arguments.options.json.then_some(Stream::Out),
            Self::Riddle(arguments) => arguments.json.then_some(Stream::Out),
            Self::Evaluate(arguments) => arguments.options.json.then(|| arguments.summary_stream()),
            Self::Check(arguments) => arguments.json_stream(),
        }
    }

    /// Runs the command.
    pub(super) fn run(self, cleanup: &SignalCleanup) -> Result<(), Failure> {
        match self {
            Self::Hint(arguments) => hint::run(&arguments),
            Self::Riddle(arguments) => arguments.run(),
            Self::Evaluate(arguments) => evaluate::run(&arguments, cleanup),
            Self::Check(arguments) => check::run(Some("mastermind"), &arguments, cleanup),
        }
    }
}
