//! `parlour mastermind hint`: the secrets that remain, and the best next guess.

use std::io::{self, Write};

use serde::{Serialize, Serializer};

use super::explained::Explained;
use super::options::Options;
use super::rows;
use super::spelling::Spelling;
use crate::cli::failure::Failure;
use crate::cli::print::Stream;
use crate::cli::work::with_progress;
use crate::mastermind::solver::MAX_CODES;
use crate::mastermind::{Feedback, Rating, SolveError, Solver, Strategy};
use crate::support::text::{counted, grouped};

/// The end of the command's help.
pub(super) const EXAMPLES: &str = "Examples:
  parlour mastermind hint 357694=0,2 128794=2,0
  parlour mastermind hint --size 4x6 --symbols RGBYOP RRGG=BW --rate RBYO
  parlour mastermind hint --size 4x10 --no-repeats 0123=1A1B --all
  parlour mastermind hint --size 4x6 00__=1,0 '1234=2,?'
  parlour mastermind hint --size 4x6 0011=0,0 2334=0,2 --explain";

/// The most secrets that are listed unasked.
const FEW_SECRETS: usize = 32;
/// How many secrets are listed on a line.
const SECRETS_PER_LINE: usize = 8;

/// The command's arguments.
#[derive(Debug, clap::Args)]
pub(in crate::cli) struct Arguments {
    /// Each guess so far, with its exact matches (black pegs) and partial matches (white pegs).
    /// 1,2 may also be written 12, 1A2B, 1B2C, 1B2W, 1S2B, +1-2, BWW or "Fermi Pico Pico". In a guess
    /// _ is an empty hole, and 1,? gives the exact matches alone
    #[arg(value_name = "GUESS=EXACT,PARTIAL")]
    rows: Vec<String>,
    /// Give the figures for this guess too, beside the best one's
    #[arg(long, value_name = "GUESS")]
    rate: Option<String>,
    /// List every secret that remains, even if there are more than 32; up to 2,097,152
    #[arg(long)]
    all: bool,
    /// Say what follows from the rows and why, and what each place can still hold; up to 128 rows
    #[arg(long)]
    explain: bool,
    #[command(flatten)]
    pub(super) options: Options,
}

/// What the command found.
#[derive(Serialize)]
struct Hint<'a> {
    candidates: usize,
    best: String,
    /// Whether the secrets are so many that it was chosen on a sample of them.
    estimate: bool,
    /// Whether every other guess was ruled out.
    proven: bool,
    /// The possible secrets, if they are few or were asked for.
    secrets: Option<Secrets<'a>>,
    #[serde(flatten)]
    figures: Figures,
    /// Whether the last row left out its partial matches, so that the next may not either.
    #[serde(skip)]
    lacks_partials: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    rated: Option<Rated>,
    #[serde(flatten)]
    explained: Option<Explained>,
}

/// The possible secrets, which may be too many to hold spelled.
struct Secrets<'a> {
    solver: &'a Solver,
    spelling: &'a Spelling,
}

/// The user's own guess.
#[derive(Serialize)]
struct Rated {
    guess: String,
    #[serde(flatten)]
    figures: Figures,
    /// Why the rules don't allow it next, if they don't.
    refusal: Option<String>,
}

/// What to expect from a guess.
#[derive(Serialize)]
struct Figures {
    can_win: bool,
    expected_left: f64,
    most_left: usize,
    entropy: f64,
    parts: Vec<Part>,
}

/// The secrets that give one feedback.
#[derive(Serialize)]
struct Part {
    exact: usize,
    partial: usize,
    candidates: usize,
}

/// Runs the command.
pub(super) fn run(arguments: &Arguments) -> Result<(), Failure> {
    let options = &arguments.options;

    let spelling =
        &options.spelling(rows::guesses(&arguments.rows).chain(arguments.rate.as_deref()))?;
    let history = rows::read(options.start()?, &arguments.rows, spelling)?;
    // A row that has won is the hint itself, and so takes no guess away.
    let missed = history.clues().iter().take_while(|clue| clue.exact() < history.size().pegs());
    let strategy = options.strategy(missed.count(), Strategy::check_hint)?;
    let own_guess = spelling.read_flag("--rate", arguments.rate.as_deref())?;
    let found = options.threads.run(|| {
        with_progress("Searching", |progress| {
            let solver = Solver::new(&history, progress)?;
            let own = own_guess.map(|guess| solver.rate(guess)).transpose()?;
            let explain = || {
                arguments.explain.then(|| Explained::new(&history, spelling.symbols(), progress))
            };
            let (best, explained) = rayon::join(|| solver.best_guess(strategy, progress), explain);
            Ok((best?, own, solver, explained))
        })
    });
    let (best, own, solver, explained) = found.map_err(|error| match error {
        SolveError::NoSecretFits { suspects } => rows::dead_end(&history, &suspects, spelling),
        error => {
            let rows = history.clues().len();
            options.failure(
                error,
                (rows > 0).then(|| format!("after {}", counted(rows, "row", "rows"))),
            )
        }
    })?;
    let is_listed = is_listed(&best, arguments.all)?;
    let hint = Hint {
        candidates: best.secrets(),
        best: spelling.spell(best.guess()),
        estimate: best.is_estimate(),
        proven: best.is_proven(),
        secrets: is_listed.then_some(Secrets { solver: &solver, spelling }),
        figures: Figures::new(&best),
        lacks_partials: history.clues().last().is_some_and(|clue| clue.partial().is_none()),
        rated: own.map(|own| Rated {
            guess: spelling.spell(own.guess()),
            figures: Figures::new(&own),
            refusal: history.check_guess(own.guess()).err().map(|why| spelling.refusal(&why)),
        }),
        explained: explained.transpose()?,
    };
    if options.json { Stream::Out.json(&hint) } else { Stream::Out.with(|out| hint.write(out)) }
}

/// Tells whether the secrets before the `best` guess are listed, unless `all` is asked for and can't be.
fn is_listed(best: &Rating, all: bool) -> Result<bool, Failure> {
    if all && best.is_estimate() {
        let [count, limit] = [best.secrets(), MAX_CODES].map(|count| grouped(count as u64));
        return Err(Failure::usage(format!(
            "--all: {count} secrets remain, and the limit is {limit}"
        )));
    }
    Ok(all || best.secrets() <= FEW_SECRETS)
}

impl Hint<'_> {
    /// Writes the hint for people.
    fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let Self { candidates, best, estimate, proven, secrets, figures, rated, explained, .. } =
            self;
        if *candidates == 1 {
            writeln!(out, "1 secret remains: {best}")?;
        } else {
            let count = grouped(*candidates as u64);
            writeln!(out, "{count} secrets remain{}", if secrets.is_some() { ":" } else { "." })?;
            secrets.iter().try_for_each(|secrets| secrets.write(out))?;
            figures.write(out, "Best", best)?;
            if self.lacks_partials {
                writeln!(out, "That supposes that its partial matches will be told.")?;
            }
        }
        if !proven {
            let why = if *estimate {
                "from a sample of the secrets"
            } else {
                "as the search was cut short"
            };
            writeln!(out, "That choice is an estimate, {why}. Its figures are exact.")?;
        }
        if let Some(Rated { guess, figures, refusal }) = rated {
            figures.write(out, "Your", guess)?;
            refusal.iter().try_for_each(|why| writeln!(out, "It isn't allowed: {why}."))?;
        }
        explained.iter().try_for_each(|explained| explained.write(out))
    }
}

impl Secrets<'_> {
    /// Spells them, ascending.
    fn spelled(&self) -> impl ExactSizeIterator<Item = String> {
        self.solver.secrets().map(|secret| self.spelling.spell(secret))
    }

    /// Writes them for people, a few to a line.
    fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let mut spelled = self.spelled();
        while spelled.len() > 0 {
            let line: Vec<_> = spelled.by_ref().take(SECRETS_PER_LINE).collect();
            writeln!(out, "  {}", line.join(" "))?;
        }
        Ok(())
    }
}

impl Serialize for Secrets<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.spelled())
    }
}

impl Figures {
    /// Takes the figures of `rating`.
    fn new(rating: &Rating) -> Self {
        let part = |&(feedback, candidates): &(Feedback, usize)| Part {
            exact: feedback.exact(),
            partial: feedback.partial(),
            candidates,
        };
        Self {
            can_win: rating.can_win(),
            expected_left: rating.expected_left(),
            most_left: rating.most_left(),
            entropy: rating.entropy(),
            parts: rating.parts().iter().map(part).collect(),
        }
    }

    /// Writes them for people, after saying `whose` guess they are for.
    fn write(&self, out: &mut dyn Write, whose: &str, guess: &str) -> io::Result<()> {
        let chance = if self.can_win { "could be" } else { "can't be" };
        writeln!(out, "{whose} guess: {guess}, which {chance} the secret.")?;
        let tenths = (self.expected_left * 10.0).round() as u64;
        writeln!(
            out,
            "It gets one of {} ({:.2} bits), leaving {}.{} secrets on average and {} at most.",
            counted(self.parts.len(), "answer", "answers"),
            self.entropy,
            grouped(tenths / 10),
            tenths % 10,
            grouped(self.most_left as u64),
        )
    }
}
