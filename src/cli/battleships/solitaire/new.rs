//! `solitaire new` and `solitaire play`: a puzzle from a seed, on paper or in the app.

use std::path::PathBuf;

use chrono::NaiveDate;
use serde::Serialize;

use crate::Level;
use crate::app::{Contents, Intent, Request};
use crate::battleships::Fleet;
use crate::battleships::solitaire::{Puzzle, Size};
use crate::cli::failure::Failure;
use crate::cli::level::LevelName;
use crate::cli::opening;
use crate::cli::print::Stream;
use crate::cli::work::with_progress;
use crate::files::{console, load_solitaire};
use crate::play::daily::Series;
use crate::play::solitaire::options::GameOptions;
use crate::system::fresh_seed;

/// Which puzzle is meant.
#[derive(Debug, clap::Args)]
struct Choice {
    /// The width and height, up to 15x15 [default: 10x10]
    #[arg(long, value_name = "WIDTHxHEIGHT")]
    size: Option<Size>,
    /// The lengths of the ships [default: the usual fleet of a square from 6x6 up]
    #[arg(long, value_name = "LENGTHS")]
    ships: Option<Fleet>,
    /// The hardest technique that it takes [default: medium]
    #[arg(long, ignore_case = true)]
    level: Option<LevelName>,
    /// The seed, which always gives the same puzzle [default: random]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
}

/// The arguments of `new`.
#[derive(Debug, clap::Args)]
pub(in crate::cli) struct Printing {
    #[command(flatten)]
    choice: Choice,
    /// Print one JSON object, which has the solution too
    #[arg(long)]
    pub(super) json: bool,
}

/// The arguments of `play`.
#[derive(Debug, clap::Args)]
pub(in crate::cli) struct Playing {
    /// A puzzle file, in place of a new puzzle
    #[arg(conflicts_with_all = ["Choice", "daily"])]
    file: Option<PathBuf>,
    #[command(flatten)]
    choice: Choice,
    /// Open the daily puzzle of a date that has come [default: today]
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = opening::parse_date, conflicts_with = "Choice")]
    daily: Option<Option<NaiveDate>>,
}

/// What `new` prints as JSON.
#[derive(Serialize)]
struct Made {
    puzzle: String,
    grid: Vec<String>,
    level: Level,
    seed: u64,
    seed_text: String,
}

impl Choice {
    /// The options, once the fleet is known.
    fn options(&self) -> Result<GameOptions, Failure> {
        let size = self.size.unwrap_or(Size::STANDARD);
        let unnamed = || {
            Failure::usage(format!("{size} has no usual fleet: give one, as in --ships 3,2,2,1"))
        };
        let fleet = self.ships.clone().or_else(|| size.usual_fleet()).ok_or_else(unnamed)?;
        Ok(GameOptions::new(size, &fleet, LevelName::or_usual(self.level)))
    }
}

impl Printing {
    /// Runs `new`. A note goes to standard error, so that the output is a puzzle file.
    pub(super) fn run(&self) -> Result<(), Failure> {
        let GameOptions { size, fleet, level } = self.choice.options()?;
        let seed = self.choice.seed.unwrap_or_else(|| fresh_seed().into());
        let made = with_progress("Searching", |progress| {
            Puzzle::generate(size, &fleet, level, seed, progress)
        });
        let (puzzle, grid) = made.map_err(Failure::no_answer)?;
        if self.json {
            let (puzzle, seed_text) = (puzzle.to_string(), seed.to_string());
            return Stream::Out.json(&Made { puzzle, grid: grid.rows(), level, seed, seed_text });
        }
        if self.choice.seed.is_none() {
            console::complain(format_args!("Seed: {seed}"));
        }
        Stream::Out.text(puzzle)
    }
}

impl Playing {
    /// Runs `play`.
    pub(super) fn run(&self) -> Result<(), Failure> {
        let Choice { size, ships, level, seed } = &self.choice;
        let request = match (&self.file, self.daily) {
            (Some(file), _) => Request::new(
                "solitaire",
                Contents::of_solitaire(&load_solitaire(file)?).options,
                Intent::Resume,
            ),
            (_, Some(date)) => opening::daily(Series::Solitaire, date)?,
            _ => {
                let intent = opening::intent(size.is_some() || ships.is_some() || level.is_some());
                Request::new(
                    "solitaire",
                    self.choice.options()?.query().with_some("seed", *seed),
                    intent,
                )
            }
        };
        opening::open(Some(request))
    }
}
