//! `parlour mastermind hint`: the secrets that remain, and the best next guess.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::options::Options;
use crate::cli::failure::Failure;
use crate::cli::print;
use crate::cli::work::with_progress;
use crate::mastermind::{Code, Feedback, History, Rating, Size, SolveError, Solver, Symbols};
use crate::support::text::{counted, grouped, quoted, whole_number};

/// The end of the command's help.
pub(super) const EXAMPLES: &str = "Examples:
  parlour mastermind hint 357694=0,2 128794=2,0
  parlour mastermind hint --size 4x6 --symbols RGBYOP RRGG=1,1";

/// The most secrets that are listed.
const FEW_SECRETS: usize = 32;
/// How many secrets are listed on a line.
const SECRETS_PER_LINE: usize = 8;

/// The command's arguments.
#[derive(Debug, clap::Args)]
pub(in crate::cli) struct Arguments {
    /// Each guess so far, with its exact matches (black pegs) and partial matches (white pegs)
    #[arg(value_name = "GUESS=EXACT,PARTIAL")]
    rows: Vec<String>,
    #[command(flatten)]
    pub(super) options: Options,
}

/// What the command found.
struct Hint {
    /// The possible secrets, spelled, if they are few.
    secrets: Option<Vec<String>>,
    /// The best guess, spelled.
    best: String,
    rating: Rating,
}

/// Runs the command.
pub(super) fn run(arguments: &Arguments) -> Result<(), Failure> {
    let options = &arguments.options;
    let (strategy, symbols) = (options.strategy()?, options.symbols()?);
    let history = read_history(options.start()?, &arguments.rows, &symbols)?;
    let found = options.threads.run(|| {
        with_progress("Searching", |progress| {
            let solver = Solver::new(&history, progress)?;
            let rating = solver.best_guess(strategy, progress)?;
            let secrets = solver.secrets().map(|secret| symbols.spell(secret));
            let secrets = (secrets.len() <= FEW_SECRETS).then(|| secrets.collect());
            Ok(Hint { secrets, best: symbols.spell(rating.guess()), rating })
        })
    })?;
    let hint = found.map_err(|error| match error {
        SolveError::NoSecretFits { suspects } => dead_end(&history, &suspects, &symbols),
        error => Failure::no_answer(error),
    })?;
    if options.json { print::json(&hint.json()) } else { print::with(|out| hint.write(out)) }
}

/// Reads all the rows, naming the first that is faulty.
fn read_history(
    mut history: History,
    rows: &[String],
    symbols: &Symbols,
) -> Result<History, Failure> {
    let size = history.size();
    for (number, row) in (1..).zip(rows) {
        let blame = |fault| Failure::usage(format!("row {number}, {}: {fault}", quoted(row)));
        let (guess, feedback) = read_row(row, symbols, size).map_err(blame)?;
        history.push(guess, feedback).map_err(|error| blame(error.to_string()))?;
    }
    Ok(history)
}

/// Reads `GUESS=EXACT,PARTIAL`.
fn read_row(row: &str, symbols: &Symbols, size: Size) -> Result<(Code, Feedback), String> {
    let fields = row.split_once('=').and_then(|(guess, feedback)| {
        let (exact, partial) = feedback.split_once(',')?;
        Some((guess, whole_number(exact.trim())?, whole_number(partial.trim())?))
    });
    let Some((guess, exact, partial)) = fields else {
        let example = Code::from_fn(size, |peg| (peg % size.digits()) as u8);
        return Err(format!("give GUESS=EXACT,PARTIAL, as in {}=1,0", symbols.spell(example)));
    };
    let guess = symbols.parse(guess).map_err(|error| format!("{error} (--size is {size})"))?;
    // A count too long to read can't be quoted back as a number.
    if exact.max(partial) == usize::MAX {
        return Err(format!("a count of matches is from 0 to {}", size.pegs()));
    }
    Ok((guess, Feedback::new(exact, partial, size).map_err(|error| error.to_string())?))
}

/// Says that no secret fits, and which rows to check.
fn dead_end(history: &History, suspects: &[usize], symbols: &Symbols) -> Failure {
    let mut message = String::from(match (history.rows().len(), suspects.len()) {
        (1, _) => "No secret gives that feedback to that guess. Check it:",
        (_, 0) => "No secret fits every row, and more than one row must be wrong.",
        (_, 1) => "No secret fits every row. The rest fit without this one, so check it:",
        _ => "No secret fits every row. The rest fit without any one of these, so check them:",
    });
    for &index in suspects {
        let row = history.rows()[index];
        let guess = symbols.spell(row.guess());
        message += &format!("\n  row {}: {guess}={}", index + 1, row.feedback());
    }
    let numbers: Vec<_> = suspects.iter().map(|index| index + 1).collect();
    Failure::no_answer(message).with("candidates", 0).with("suspects", numbers)
}

impl Hint {
    /// The hint for programs.
    fn json(&self) -> Value {
        let rating = &self.rating;
        let part = |&(feedback, secrets): &(Feedback, usize)| {
            let (exact, partial) = (feedback.exact(), feedback.partial());
            json!({"exact": exact, "partial": partial, "candidates": secrets})
        };
        json!({
            "candidates": rating.secrets(),
            "best": self.best,
            "secrets": self.secrets,
            "can_win": rating.can_win(),
            "expected_left": rating.expected_left(),
            "most_left": rating.most_left(),
            "entropy": rating.entropy(),
            "parts": rating.parts().iter().map(part).collect::<Vec<_>>(),
        })
    }

    /// The hint for people.
    fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let Self { secrets, best, rating } = self;
        if rating.secrets() == 1 {
            return writeln!(out, "1 secret remains: {best}");
        }
        let count = grouped(rating.secrets() as u64);
        writeln!(out, "{count} secrets remain{}", if secrets.is_some() { ":" } else { "." })?;
        for line in secrets.iter().flat_map(|secrets| secrets.chunks(SECRETS_PER_LINE)) {
            writeln!(out, "  {}", line.join(" "))?;
        }
        let chance = if rating.can_win() { "could be" } else { "can't be" };
        writeln!(out, "Best guess: {best}, which {chance} the secret.")?;
        let tenths = (rating.expected_left() * 10.0).round() as u64;
        writeln!(
            out,
            "It gets one of {} ({:.2} bits), leaving {}.{} secrets on average and {} at most.",
            counted(rating.parts().len(), "answer", "answers"),
            rating.entropy(),
            grouped(tenths / 10),
            tenths % 10,
            grouped(rating.most_left() as u64),
        )
    }
}
