//! `parlour mastermind evaluate`: plays a strategy against every secret.

use std::io::{self, Write};

use clap::ValueHint;
use serde_json::json;

use super::options::Options;
use super::spelling::Spelling;
use crate::cli::destination::{Destination, summary_stream};
use crate::cli::failure::Failure;
use crate::cli::print::Stream;
use crate::cli::work::with_progress;
use crate::files::{SignalCleanup, WriteError};
use crate::mastermind::{Evaluation, Solver, Strategy};
use crate::support::text::grouped;

/// The end of the command's help.
pub(super) const EXAMPLES: &str = "Examples:
  parlour mastermind evaluate --first 001123
  parlour mastermind evaluate --size 4x10 --no-repeats --hard
  parlour mastermind evaluate --size 4x6 --strategy optimal --max-guesses 5 --tree optimal.txt";

/// The length of the histogram's longest bar.
const BAR_WIDTH: usize = 50;

/// The command's arguments.
#[derive(Debug, clap::Args)]
pub(in crate::cli) struct Arguments {
    /// Open with this guess, and not the strategy's own
    #[arg(long, value_name = "GUESS")]
    first: Option<String>,
    /// Write every game to this file, or - for standard output: a line for each secret, holding its
    /// guesses
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    tree: Option<Destination>,
    #[command(flatten)]
    pub(super) options: Options,
}

impl Arguments {
    /// Where the totals go.
    pub(super) fn summary_stream(&self) -> Stream {
        summary_stream(&self.tree)
    }
}

/// Runs the command.
pub(super) fn run(arguments: &Arguments, cleanup: &SignalCleanup) -> Result<(), Failure> {
    let Arguments { first, tree, options } = arguments;
    let strategy = options.strategy(0, Strategy::check_with_rules)?;
    let (spelling, start) = (options.spelling(first.as_deref())?, options.start()?);
    let first = spelling.read_flag("--first", first.as_deref())?;
    if let Some(Err(error)) = first.map(|guess| start.check_guess(guess)) {
        return Err(Failure::usage(format!("--first: {}", spelling.refusal(&error))));
    }
    let tree = tree.as_ref().map(|tree| tree.open(cleanup)).transpose().map_err(unwritable)?;
    let evaluation = options.threads.run(|| {
        with_progress("Playing", |progress| {
            Solver::new(&start, progress)?.evaluate(strategy, first, progress)
        })
    });
    let so_far = first.map(|guess| format!("after opening with {}", spelling.spell(guess)));
    let evaluation = evaluation.map_err(|error| options.failure(error, so_far))?;
    let save = || {
        let Some(tree) = tree else { return Ok(()) };
        tree.fill(|out| write_tree(out, &evaluation, &spelling)).map_err(unwritable)
    };
    let first = spelling.spell(evaluation.first());
    // A full disk shouldn't cost the user the totals, nor a closed pipe the file.
    if !options.json {
        let printed =
            arguments.summary_stream().with(|out| write_summary(out, &evaluation, &first));
        return save().and(printed);
    }
    let facts = [
        ("first", json!(first)),
        ("total", json!(evaluation.total())),
        ("mean", json!(evaluation.mean())),
        ("worst", json!(evaluation.worst())),
        ("histogram", json!(evaluation.histogram())),
    ];
    match save() {
        Ok(()) => arguments.summary_stream().json(&serde_json::Value::from_iter(facts)),
        Err(failure) => {
            Err(facts.into_iter().fold(failure, |all, (key, fact)| all.with(key, fact)))
        }
    }
}

/// Blames the tree's file, and names its flag.
fn unwritable(error: WriteError) -> Failure {
    if error.is_closed_pipe() {
        error.into()
    } else {
        Failure::no_answer(format!("--tree {error}"))
    }
}

/// Writes each secret's guesses on a line.
fn write_tree(
    out: &mut impl Write,
    evaluation: &Evaluation,
    spelling: &Spelling,
) -> io::Result<()> {
    for game in evaluation.games() {
        for (index, &guess) in game.iter().enumerate() {
            out.write_all(spelling.spell(guess).as_bytes())?;
            out.write_all(if index + 1 < game.len() { b" " } else { b"\n" })?;
        }
    }
    Ok(())
}

/// Writes the totals and draws the histogram.
fn write_summary(out: &mut dyn Write, evaluation: &Evaluation, first: &str) -> io::Result<()> {
    writeln!(out, "First guess: {first}")?;
    writeln!(out, "Total:       {} guesses", grouped(evaluation.total()))?;
    writeln!(out, "Mean:        {:.4}", evaluation.mean())?;
    writeln!(out, "Worst:       {}", evaluation.worst())?;
    writeln!(out, "\nGuesses    Secrets")?;
    let most = evaluation.histogram().iter().copied().max().unwrap_or(1);
    for (guesses, &secrets) in (1..).zip(evaluation.histogram()) {
        // Rounding up keeps the rare games visible.
        let bar = "#".repeat((secrets * BAR_WIDTH).div_ceil(most));
        let line = format!("{guesses:>7}  {:>9}  {bar}", grouped(secrets as u64));
        writeln!(out, "{}", line.trim_end())?;
    }
    Ok(())
}
