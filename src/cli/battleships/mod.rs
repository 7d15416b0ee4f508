//! The commands of `parlour battleships`, other than `play`.

mod evaluate;
mod generate;
mod heat_map;
mod left;
mod odds;
mod opponent;
mod setup;
mod shot;
mod solitaire;

use super::check;
use super::failure::Failure;
use super::print::Stream;
use crate::battleships::LayoutError;
use crate::files::SignalCleanup;

/// The commands.
#[derive(Debug, clap::Subcommand)]
pub(super) enum Command {
    /// Show the chance of a ship on every tile, and the best target
    #[command(visible_alias = "hint")]
    Odds(odds::Arguments),
    /// Let the advisor play random boards or a file of layouts, and count the missiles that it needs
    Evaluate(evaluate::Arguments),
    /// Print a board file with a random layout, or one that is slow to find
    Generate(generate::Arguments),
    /// Solve, make or play the puzzle with a total for each row and column
    #[command(subcommand, after_help = solitaire::EXAMPLES)]
    Solitaire(solitaire::Command),
    #[command(about = check::ABOUT, long_about = None, after_help = check::examples("battleships", "assignment.tar.gz"))]
    Check(Box<check::Arguments>),
}

impl Command {
    /// Where JSON goes if `--json` was given, so that a failure is JSON too.
    pub(super) fn json_stream(&self) -> Option<Stream> {
        match self {
            Self::Odds(arguments) => arguments.json.then_some(Stream::Out),
            Self::Evaluate(arguments) => arguments.json.then(|| arguments.summary_stream()),
            Self::Generate(_) => None,
            Self::Solitaire(command) => command.is_json().then_some(Stream::Out),
            Self::Check(arguments) => arguments.json_stream(),
        }
    }

    /// Runs the command.
    pub(super) fn run(self, cleanup: &SignalCleanup) -> Result<(), Failure> {
        match self {
            Self::Odds(arguments) => arguments.run(),
            Self::Evaluate(arguments) => arguments.run(cleanup),
            Self::Generate(arguments) => arguments.run(),
            Self::Solitaire(command) => command.run(),
            Self::Check(arguments) => check::run(Some("battleships"), &arguments, cleanup),
        }
    }
}

impl From<LayoutError> for Failure {
    fn from(error: LayoutError) -> Self {
        Self::no_answer(error).with("gave_up", error == LayoutError::GaveUp)
    }
}
