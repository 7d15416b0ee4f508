//! `parlour GAME check`: its arguments, which are the same for all three games.

#[cfg(unix)]
mod lines;
#[cfg(unix)]
mod marking;
#[cfg(unix)]
mod reports;

use std::path::PathBuf;

use clap::ValueHint;

#[cfg(unix)]
pub(super) use self::marking::{ids, run};
use super::destination::{Destination, summary_stream};
use super::print::Stream;
use super::work::Threads;

/// The command's line in the help.
pub(super) const ABOUT: &str = "Build a student's C program, and mark it against the brief";
/// The most points, and the longest time limit in seconds.
const MAX_NUMBER: f64 = 1e6;

/// The game whose brief a program is held against.
#[derive(Clone, Copy, Debug)]
pub(super) enum Brief {
    Mastermind,
    Robots,
    Battleships,
}

/// The command's arguments.
#[derive(Debug, clap::Args)]
#[cfg_attr(not(unix), allow(dead_code, reason = "only Unix can run a submission"))]
pub(super) struct Arguments {
    /// A submission: a C file, a folder, a .tar.gz, .tgz or .zip, or an executable
    #[arg(value_name = "PATH", required_unless_present = "list", value_hint = ValueHint::AnyPath)]
    paths: Vec<PathBuf>,
    /// List the checks, with their requirements and weights
    #[arg(long, conflicts_with_all = ["paths", "csv", "reports", "gradescope"])]
    list: bool,
    /// Run only these checks, or these groups of them
    #[arg(long, value_name = "ID,...", value_delimiter = ',')]
    only: Vec<String>,
    /// Count notes as failures
    #[arg(long)]
    strict: bool,
    /// The seed, which fixes the inputs for every submission [default: random]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Full marks, for all the checks together [default: 50, or 100 for Battleships]
    #[arg(long, value_name = "N", value_parser = positive)]
    points: Option<f64>,
    /// Write a spreadsheet, with a row for each submission and a column for each check; - is
    /// standard output
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    csv: Option<Destination>,
    /// Write each student's report into this folder, which is created if need be; - is standard
    /// output
    #[arg(long, value_name = "FOLDER", value_hint = ValueHint::DirPath)]
    reports: Option<Destination>,
    /// Write Gradescope's results.json, for one submission; - is standard output
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    gradescope: Option<Destination>,
    /// The C compiler [default: $CC, or else cc]
    #[arg(long, value_name = "PROGRAM", value_hint = ValueHint::CommandName)]
    cc: Option<String>,
    /// More flags for the compiler, quoted as in a shell
    #[arg(long, value_name = "FLAGS", allow_hyphen_values = true)]
    cflags: Option<String>,
    /// How long one run may compute, or pause without asking for input
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = positive)]
    timeout: f64,
    /// Run the programs even where they can't be kept from your files and processes
    #[arg(long)]
    unconfined: bool,
    #[command(flatten)]
    threads: Threads,
    /// Print the result as JSON
    #[arg(long)]
    pub(super) json: bool,
}

impl Arguments {
    /// The outputs that are asked for.
    fn outputs(&self) -> impl Iterator<Item = &Destination> {
        [&self.csv, &self.reports, &self.gradescope].into_iter().flatten()
    }

    /// Where the marks are shown.
    pub(super) fn summary_stream(&self) -> Stream {
        summary_stream(self.outputs())
    }
}

/// The end of the help, for a game whose program is handed in as `handin`.
pub(super) fn examples(game: &str, handin: &str) -> String {
    format!(
        "Examples:\n  parlour {game} check {handin}\n  \
         parlour {game} check handins/* --csv marks.csv --reports feedback/"
    )
}

/// Reads a number above zero.
fn positive(text: &str) -> Result<f64, String> {
    let number = text.parse().ok().filter(|&number| number > 0.0 && number <= MAX_NUMBER);
    number.ok_or_else(|| format!("give a number above 0, and at most {MAX_NUMBER}"))
}

/// Windows has neither the terminals nor the limits that a submission is run under.
#[cfg(not(unix))]
pub(super) fn run(
    _: Brief,
    _: Arguments,
    _: &crate::files::SignalCleanup,
) -> Result<(), super::failure::Failure> {
    Err(super::failure::Failure::usage(
        "check runs on Linux and macOS. On Windows, install WSL with `wsl --install`, and install \
         Parlour and gcc inside it.",
    ))
}

/// Windows has no checks to name.
#[cfg(not(unix))]
pub(super) fn ids(_: &str) -> Vec<&'static str> {
    Vec::new()
}
