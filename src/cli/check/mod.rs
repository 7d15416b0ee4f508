//! `parlour check` and `parlour GAME check`: their arguments, which are the same.

#[cfg(unix)]
mod marking;
#[cfg(unix)]
mod ordered;
#[cfg(unix)]
mod outputs;
#[cfg(unix)]
mod plan;
#[cfg(unix)]
mod reports;
#[cfg(unix)]
mod watch;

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

/// The end of the help of `parlour check`.
pub(super) const EXAMPLES: &str = "Examples:\n  parlour check\n  \
    parlour check submissions.zip --out marks --gradebook grades.csv\n  \
    parlour check --init mastermind,robots > parlour.toml";
/// The flags that write files.
const OUTPUTS: [&str; 4] = ["out", "csv", "reports", "gradescope"];

/// The command's arguments.
#[derive(Debug, clap::Args)]
#[cfg_attr(not(unix), allow(dead_code, reason = "only Unix can run a submission"))]
pub(super) struct Arguments {
    /// A hand-in, or a class's download: a C file, a folder, a tar or zip archive, or an executable
    #[arg(value_name = "PATH", value_hint = ValueHint::AnyPath)]
    paths: Vec<PathBuf>,
    /// The assignment file [default for `parlour check`: parlour.toml, or else a built-in brief]
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    assignment: Option<PathBuf>,
    /// Print an assignment file to edit, with these problems: mastermind, robots, battleships, other
    #[arg(long, value_name = "PROBLEM,...", value_delimiter = ',', num_args = 0..=1, exclusive = true)]
    init: Option<Vec<String>>,
    /// List the checks, with their requirements and weights
    #[arg(long, conflicts_with = "paths", conflicts_with_all = OUTPUTS)]
    list: bool,
    /// Run only these checks, groups or problems
    #[arg(long, value_name = "ID,...", value_delimiter = ',', conflicts_with = "out")]
    only: Vec<String>,
    /// Give a line to each check in a report, and not only to each group
    #[arg(long, short)]
    verbose: bool,
    /// Run again whenever a file is saved
    #[arg(long, conflicts_with = "list", conflicts_with_all = OUTPUTS)]
    watch: bool,
    /// Count notes as failures
    #[arg(long)]
    strict: bool,
    /// The seed, which fixes the inputs for every submission [default: the assignment's, or random]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Full marks, for all the checks together [default: the assignment's]
    #[arg(long, value_name = "N", value_parser = positive)]
    points: Option<f64>,
    /// Take each path as one student's work
    #[arg(long, conflicts_with = "class")]
    one: bool,
    /// Take each path as a class
    #[arg(long)]
    class: bool,
    /// Keep the marks, the reports and the class's page in this folder, and mark only what is new
    #[arg(long, value_name = "FOLDER", value_hint = ValueHint::DirPath)]
    out: Option<PathBuf>,
    /// Fill in this export of the gradebook, as gradebook.csv in the folder of --out
    #[arg(long, value_name = "FILE", requires = "out", value_hint = ValueHint::FilePath)]
    gradebook: Option<PathBuf>,
    /// The gradebook's column for the marks, if several could be it
    #[arg(long, value_name = "NAME", requires = "gradebook")]
    column: Option<String>,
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
    /// How long one run may compute, or pause without asking for input [default: the assignment's, or 5]
    #[arg(long, value_name = "SECONDS", value_parser = positive)]
    timeout: Option<f64>,
    /// Run the programs even where they can't be kept from your files and processes
    #[arg(long)]
    unconfined: bool,
    #[command(flatten)]
    threads: Threads,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

impl Arguments {
    /// The outputs that are asked for.
    fn outputs(&self) -> impl Iterator<Item = &Destination> {
        [&self.csv, &self.reports, &self.gradescope].into_iter().flatten()
    }

    /// Where the marks are shown.
    fn summary_stream(&self) -> Stream {
        summary_stream(self.outputs())
    }

    /// Where JSON goes if `--json` was given, so that a failure is JSON too.
    pub(super) fn json_stream(&self) -> Option<Stream> {
        self.json.then(|| self.summary_stream())
    }
}

/// The end of the help, for a game whose program is handed in as `handin`.
pub(super) fn examples(game: &str, handin: &str) -> String {
    format!(
        "Examples:\n  parlour {game} check {handin}\n  \
         parlour {game} check submissions.zip --out marks"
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
    _: Option<&'static str>,
    _: &Arguments,
    _: &crate::files::SignalCleanup,
) -> Result<(), super::failure::Failure> {
    Err(super::failure::Failure::usage(
        "check runs on Linux and macOS. On Windows, install WSL with `wsl --install`, and install \
         Parlour and gcc inside it.",
    ))
}

/// Windows has no checks to name.
#[cfg(not(unix))]
pub(super) fn ids(_: &str) -> Vec<String> {
    Vec::new()
}
