//! The commands of `parlour battleships solitaire`.

mod new;
mod solve;

use crate::cli::failure::Failure;

/// The end of the help.
pub(super) const EXAMPLES: &str = "Examples:
  parlour battleships solitaire solve puzzle.txt --explain
  parlour battleships solitaire new --size 10x10 --level hard --seed 7";

/// The commands.
#[derive(Debug, clap::Subcommand)]
pub(in crate::cli) enum Command {
    /// Count a puzzle's solutions and show one, with the steps if they are asked for
    #[command(after_help = solve::FORMAT)]
    Solve(solve::Arguments),
    /// Print a puzzle that has exactly one solution
    #[command(
        after_help = "Example:\n  parlour battleships solitaire new --size 8x8 --level easy > puzzle.txt"
    )]
    New(new::Printing),
    /// Solve a puzzle in the full-screen app: a new one, a daily one, or one from a file
    #[command(after_help = "Examples:\n  parlour battleships solitaire play --size 6x6\n  \
        parlour battleships solitaire play puzzle.txt")]
    Play(new::Playing),
}

impl Command {
    /// Tells whether `--json` was given.
    pub(super) fn is_json(&self) -> bool {
        match self {
            Self::Solve(arguments) => arguments.json,
            Self::New(arguments) => arguments.json,
            Self::Play(_) => false,
        }
    }

    /// Runs the command.
    pub(super) fn run(self) -> Result<(), Failure> {
        match self {
            Self::Solve(arguments) => arguments.run(),
            Self::New(arguments) => arguments.run(),
            Self::Play(arguments) => arguments.run(),
        }
    }
}
