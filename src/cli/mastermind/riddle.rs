//! `parlour mastermind riddle`: a few rows that leave exactly one secret.

use std::io::{self, Write};

use chrono::NaiveDate;
use serde::Serialize;

use super::rule_flags::RuleFlags;
use super::spelling::{Spelling, look_of};
use crate::Level;
use crate::app::Request;
use crate::cli::failure::Failure;
use crate::cli::level::LevelName;
use crate::cli::opening;
use crate::cli::print::Stream;
use crate::cli::work::with_progress;
use crate::mastermind::{Riddle, Row, Size};
use crate::play::daily::Series;
use crate::play::mastermind::look::Look;
use crate::play::mastermind::options::RiddleOptions;
use crate::play::variant::Variant;
use crate::support::text::counted;
use crate::system::fresh_seed;

/// The end of the command's help.
pub(super) const EXAMPLES: &str = "Examples:
  parlour mastermind riddle --size 3x10 --level medium --seed 7
  parlour mastermind riddle --size 4x10 --no-repeats --level hard --play";

/// The command's arguments.
#[derive(Debug, clap::Args)]
pub(in crate::cli) struct Arguments {
    /// The pegs in a code (1 to 8) and the digits in play (2 to 10) [default: 3x10]
    #[arg(long, value_name = "PEGSxDIGITS")]
    size: Option<Size>,
    #[command(flatten)]
    rules: RuleFlags,
    /// The hardest technique that it takes [default: medium]
    #[arg(long, ignore_case = true)]
    level: Option<LevelName>,
    /// The seed, which always gives the same riddle [default: random]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// A letter or digit to stand for each digit from 0 up, as in RGBYOP or 123456
    #[arg(long)]
    symbols: Option<String>,
    /// Give the answer too
    #[arg(long)]
    answer: bool,
    /// Print one JSON object, which has the answer
    #[arg(long)]
    pub(super) json: bool,
    /// Solve it in the full-screen app
    #[arg(long, conflicts_with_all = ["answer", "json"])]
    play: bool,
    /// Open the daily riddle of a date that has come in the app [default: today]
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = opening::parse_date)]
    #[arg(conflicts_with_all = ["size", "no_repeats", "no_leading_zero", "hard", "level", "seed", "answer", "json"])]
    daily: Option<Option<NaiveDate>>,
}

/// A riddle as it is printed.
#[derive(Serialize)]
struct Printed {
    rows: Vec<Clue>,
    secret: String,
    level: Level,
    seed: u64,
    seed_text: String,
}

/// One of its rows.
#[derive(Serialize)]
struct Clue {
    guess: String,
    exact: usize,
    partial: usize,
    text: String,
}

impl Arguments {
    /// Runs the command.
    pub(super) fn run(&self) -> Result<(), Failure> {
        let variant = self
            .rules
            .variant(self.size.unwrap_or(Variant::PADLOCK.size()), self.symbols.as_deref())?;
        let (size, level) = (variant.size(), LevelName::or_usual(self.level));
        if self.play || self.daily.is_some() {
            return opening::open(Some(self.request(RiddleOptions {
                variant,
                look: Look::Digits,
                level,
            })?));
        }
        let spelling = Spelling::new(self.symbols.as_deref(), size, &[])?;
        let seed = self.seed.unwrap_or_else(|| fresh_seed().into());
        let riddle = with_progress("Searching", |it| {
            Riddle::generate(size, variant.rules(), level, seed, it)
        });
        let riddle = riddle.map_err(Failure::no_answer)?;
        let clue = |row: &Row| Clue {
            guess: spelling.spell(row.guess()),
            exact: row.feedback().exact(),
            partial: row.feedback().partial(),
            text: Riddle::clue(row.feedback(), noun(&spelling, size)),
        };
        let (rows, secret) =
            (riddle.history().rows().iter().map(clue).collect(), spelling.spell(riddle.secret()));
        let printed = Printed { rows, secret, level, seed, seed_text: seed.to_string() };
        match self.json {
            true => Stream::Out.json(&printed),
            false => {
                Stream::Out.with(|out| printed.write(out, &task(variant, &spelling), self.answer))
            }
        }
    }

    /// What opens the riddle with these `options` in the app.
    fn request(&self, options: RiddleOptions) -> Result<Request, Failure> {
        let look =
            self.symbols.as_ref().map(|text| look_of(text, options.variant.size())).transpose()?;
        if let Some(date) = self.daily {
            return Ok(opening::daily(Series::Riddle, date)?.with_look(look));
        }
        let names_options =
            self.size.is_some() || self.level.is_some() || options.variant != Variant::PADLOCK;
        let options = options.query().with_some("seed", self.seed);
        Ok(Request::new("riddle", options, opening::intent(names_options)).with_look(look))
    }
}

impl Printed {
    /// Writes it for people under its `task`, with the answer if that is `wanted`.
    fn write(&self, out: &mut dyn Write, task: &str, wanted: bool) -> io::Result<()> {
        writeln!(out, "{task}\n")?;
        self.rows.iter().try_for_each(|row| writeln!(out, "  {}  {}", row.guess, row.text))?;
        let Self { level, seed, secret, .. } = self;
        match wanted {
            true => writeln!(out, "\nLevel {level}, seed {seed}. The answer is {secret}."),
            false => writeln!(
                out,
                "\nLevel {level}, seed {seed}. For the answer, add --seed {seed} --answer."
            ),
        }
    }
}

/// Every symbol in play, in order.
fn symbols(spelling: &Spelling, size: Size) -> String {
    (0..size.digits() as u8).map(|digit| spelling.symbols().symbol(digit)).collect()
}

/// What one peg shows, in a word.
fn noun(spelling: &Spelling, size: Size) -> &'static str {
    if symbols(spelling, size).chars().all(char::is_numeric) { "digit" } else { "symbol" }
}

/// Says what is to be found.
fn task(variant: Variant, spelling: &Spelling) -> String {
    let (size, noun) = (variant.size(), noun(spelling, variant.size()));
    let pegs = counted(size.pegs(), noun, &format!("{noun}s"));
    format!(
        "Crack the code. It has {pegs} from {}, {}.",
        symbols(spelling, size),
        variant.worded_rules(spelling.symbols().symbol(0))
    )
}
