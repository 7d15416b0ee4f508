//! `parlour battleships evaluate`: the advisor plays a series of boards, and its missiles are counted.

use std::fmt;
use std::io::Write;
use std::path::PathBuf;

use clap::ValueHint;
use serde_json::{Value, json};

use super::heat_map::percentage;
use super::opponent::{Opponent, OpponentFlag};
use super::setup::Setup;
use crate::Progress;
use crate::battleships::{Boards, Cell, Evaluation, Foresight, Missile, Playthrough};
use crate::cli::battleships_rules::RuleFlags;
use crate::cli::destination::{Destination, Opened, summary_stream};
use crate::cli::failure::Failure;
use crate::cli::print::Stream;
use crate::cli::work::{Threads, with_progress};
use crate::files::{SignalCleanup, load_layouts, load_missiles};
use crate::support::text::{counted, grouped};
use crate::system::fresh_seed;

/// The most games that may be asked for.
const MAX_GAMES: u64 = 1_000_000_000;
/// The games that are played unless a number or a file is given.
const USUAL_GAMES: u64 = 1000;
/// The end of the help.
const EXAMPLE: &str = "Examples:
  parlour battleships evaluate --games 30000 --seed 1 --log games.jsonl
  parlour battleships evaluate --size 5x4 --ships 3,3,2 --missile-file missiles.txt --once
  parlour battleships evaluate --layouts games.jsonl --opponent person --remember";

/// The command's arguments.
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLE)]
pub(in crate::cli) struct Arguments {
    /// How many boards to play [default: 1000, or all the layouts]
    #[arg(long, value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=MAX_GAMES))]
    games: Option<u64>,
    /// The seed, which always gives the same random boards [default: random]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Play this file's layouts in order: a line for each, with "ships" as --log writes it
    #[arg(long, value_name = "FILE")]
    layouts: Option<PathBuf>,
    #[command(flatten)]
    opponent: OpponentFlag,
    /// Start each game from what the earlier fleets showed. It implies --opponent person
    #[arg(long)]
    remember: bool,
    /// Fire this file's missiles over and over, instead of singles
    #[arg(long, value_name = "FILE")]
    missile_file: Option<PathBuf>,
    /// Fire the file's missiles only once, play to win, and count the wins
    #[arg(long, requires = "missile_file")]
    once: bool,
    /// Write each game's ships and targets as a line of JSON, to this file or - for standard output
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    log: Option<Destination>,
    #[command(flatten)]
    setup: Setup,
    #[command(flatten)]
    rules: RuleFlags,
    #[command(flatten)]
    threads: Threads,
    /// Print one JSON object
    #[arg(long)]
    pub(super) json: bool,
}

impl Arguments {
    /// Where the summary goes.
    pub(super) fn summary_stream(&self) -> Stream {
        summary_stream(&self.log)
    }

    /// What the advisor is to expect of the boards.
    fn foresight(&self) -> Result<Foresight, Failure> {
        match (self.opponent.opponent, self.remember) {
            (Some(Opponent::Random), true) => Err(Failure::usage(
                "--remember can't be used with --opponent random, which has no habits to learn.",
            )),
            (_, true) => Ok(Foresight::Remembering),
            (Some(Opponent::Person), false) => Ok(Foresight::Person),
            (_, false) => Ok(Foresight::Random),
        }
    }

    /// The boards to play.
    fn boards(&self) -> Result<Boards, Failure> {
        let Some(path) = &self.layouts else {
            let seed = self.seed.unwrap_or_else(|| fresh_seed().into());
            return Ok(Boards::Random { games: self.games.unwrap_or(USUAL_GAMES), seed });
        };
        let mut boards =
            load_layouts(path, self.setup.size, &self.setup.ships, self.rules.rules())?;
        let games = self.games.unwrap_or(boards.len() as u64);
        if games > boards.len() as u64 {
            let layouts = counted(boards.len(), "layout", "layouts");
            return Err(Failure::usage(format!("--games is {games}, but the file has {layouts}.")));
        }
        boards.truncate(games as usize);
        Ok(Boards::Listed(boards))
    }

    /// Refuses a log that would replace one of the input files.
    fn check_log(&self) -> Result<(), Failure> {
        let log = self.log.as_ref().and_then(Destination::path);
        for (input, name) in [(&self.missile_file, "missile"), (&self.layouts, "layouts")] {
            if input
                .as_ref()
                .zip(log)
                .is_some_and(|(input, log)| same_file::is_same_file(input, log).unwrap_or(false))
            {
                return Err(Failure::usage(format!(
                    "--log would replace the {name} file. Give another name."
                )));
            }
        }
        Ok(())
    }

    /// Runs the command.
    pub(super) fn run(self, cleanup: &SignalCleanup) -> Result<(), Failure> {
        let missiles = self.missile_file.as_deref().map(load_missiles).transpose()?;
        self.check_log()?;
        let (stream, foresight, boards) =
            (self.summary_stream(), self.foresight()?, self.boards()?);
        let log = self.log.as_ref().map(|file| file.open(cleanup)).transpose()?;
        let evaluation = Evaluation {
            size: self.setup.size,
            fleet: self.setup.ships,
            rules: self.rules.rules(),
            missiles: missiles.unwrap_or_else(|| Missile::SINGLE.into()),
            is_once: self.once,
            boards,
            foresight,
        };
        let work = || with_progress("Playing", |progress| play(&evaluation, log, progress));
        let summary = self.threads.run(work)?;
        if self.json { stream.json(&summary.as_json()) } else { stream.text(summary) }
    }
}

/// Plays every game, and writes each to the log if there is one.
fn play(
    evaluation: &Evaluation,
    mut log: Option<Opened>,
    progress: &Progress,
) -> Result<Summary, Failure> {
    let seed = if let Boards::Random { seed, .. } = evaluation.boards { Some(seed) } else { None };
    let (wins, foresight) = (evaluation.is_once.then_some(0), evaluation.foresight);
    let mut summary = Summary { seed, foresight, wins, histogram: Vec::new(), is_exact: true };
    for batch in evaluation.batches(progress) {
        for game in batch? {
            summary.add(&game);
            log.as_mut()
                .map(|log| log.add(|out| writeln!(out, "{}", log_line(&game))))
                .transpose()?;
        }
    }
    log.map(Opened::finish).transpose()?;
    Ok(summary)
}

/// A game's line in the log.
fn log_line(game: &Playthrough) -> Value {
    let ships: Value = game.ships.iter().map(|ship| names(ship.iter())).collect();
    json!({ "ships": ships, "targets": names(game.targets.iter().copied()) })
}

/// Lists cells by name.
fn names(cells: impl Iterator<Item = Cell>) -> Value {
    cells.map(|cell| cell.to_string()).collect()
}

/// What the games came to.
#[derive(Debug)]
struct Summary {
    /// The seed, unless the boards are from a file.
    seed: Option<u64>,
    foresight: Foresight,
    /// How many games were won, if any can be lost.
    wins: Option<u64>,
    /// How many games took one missile, how many two, and so on up to the worst.
    histogram: Vec<u64>,
    is_exact: bool,
}

impl Summary {
    /// Counts one more game.
    fn add(&mut self, game: &Playthrough) {
        self.histogram.resize(self.histogram.len().max(game.targets.len()), 0);
        self.histogram[game.targets.len() - 1] += 1;
        self.wins = self.wins.map(|wins| wins + u64::from(game.is_won));
        self.is_exact &= game.is_exact;
    }

    /// The number of games.
    fn games(&self) -> u64 {
        self.histogram.iter().sum()
    }

    /// The mean over the games of some measure of their missiles.
    fn mean_of(&self, measure: impl Fn(f64) -> f64) -> f64 {
        let share = |(missiles, &games): (u32, &u64)| measure(missiles.into()) * games as f64;
        (1..).zip(&self.histogram).map(share).sum::<f64>() / self.games() as f64
    }

    /// The mean number of missiles.
    fn mean(&self) -> f64 {
        self.mean_of(|missiles| missiles)
    }

    /// The standard error of the mean, which one game can't give.
    fn standard_error(&self) -> Option<f64> {
        let mean = self.mean();
        let variance = self.mean_of(|missiles| (missiles - mean) * (missiles - mean));
        (self.games() > 1).then(|| (variance / (self.games() - 1) as f64).sqrt())
    }

    /// Gives the summary as JSON.
    fn as_json(&self) -> Value {
        let mut answer = json!({
            "games": self.games(),
            "seed": self.seed,
            "mean": self.mean(),
            "standard_error": self.standard_error(),
            "worst": self.histogram.len(),
            "histogram": self.histogram,
            "exact": self.is_exact,
            "seed_text": self.seed.map(|seed| seed.to_string()), });
        if self.foresight != Foresight::Random {
            answer["opponent"] = "person".into();
            answer["remember"] = (self.foresight == Foresight::Remembering).into();
        }
        if let Some(wins) = self.wins {
            answer["wins"] = wins.into();
        }
        answer
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let source = self.seed.map_or("the file".to_owned(), |seed| format!("seed {seed}"));
        let model = match self.foresight {
            Foresight::Random => "",
            Foresight::Person => ", with a model of how people place ships",
            Foresight::Remembering => ", with a model that learns from each fleet",
        };
        writeln!(f, "Played {} from {source}{model}.", counted(self.games(), "game", "games"))?;
        if let Some(wins) = self.wins {
            let share = percentage(wins as f64 / self.games() as f64);
            writeln!(f, "Wins:  {}, or {share}%", grouped(wins))?;
        }
        write!(f, "Mean:  {:.2} missiles", self.mean())?;
        if let Some(error) = self.standard_error() {
            write!(f, ", with a standard error of {error:.2}")?;
        }
        writeln!(f, "\nWorst: {}", counted(self.histogram.len(), "missile", "missiles"))?;
        if !self.is_exact {
            writeln!(f, "Some layouts were too many to count, so boards or odds were estimates.")?;
        }
        Ok(())
    }
}
