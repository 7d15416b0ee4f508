//! `parlour battleships odds`: the chance of a ship on every tile, and the best target.

use serde_json::{Value, json};

use super::heat_map::{HeatMap, percentage};
use super::setup::Setup;
use super::shot;
use crate::battleships::{Cell, History, LayoutError, Missile, Odds};
use crate::cli::failure::Failure;
use crate::cli::print;
use crate::cli::work::{Threads, with_progress};
use crate::files::console;
use crate::support::text::{counted, grouped};

/// The largest count that every reader of JSON holds exactly.
const LARGEST_JSON_COUNT: u64 = 1 << 53;
/// The end of the help.
const EXAMPLE: &str = "Example:
  parlour battleships odds A1=miss C4=hit C5=hit,sunk=2 --missile splash";

/// The command's arguments.
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLE)]
pub(in crate::cli) struct Arguments {
    /// What each missile showed, in firing order: CELL=miss, CELL=hit and sunk=LENGTH, joined by
    /// commas. A ship that isn't reported sunk is afloat
    #[arg(value_name = "SHOT")]
    shots: Vec<String>,
    /// The missile to aim: single, splash, v-line or h-line
    #[arg(long, value_name = "KIND", default_value_t = Missile::SINGLE)]
    missile: Missile,
    #[command(flatten)]
    setup: Setup,
    #[command(flatten)]
    threads: Threads,
    /// Print one JSON object
    #[arg(long)]
    pub(super) json: bool,
}

impl Arguments {
    /// Runs the command.
    pub(super) fn run(self) -> Result<(), Failure> {
        let mut history = History::new(self.setup.size, self.setup.ships.clone());
        shot::record(&mut history, &self.shots)?;
        let work = || with_progress("Counting", |progress| Odds::new(&history, progress));
        let odds = self.threads.run(work)?.map_err(|error| self.failure(error))?;
        let best = odds.targets(self.missile).best();
        if self.json {
            return print::json(&as_json(&history, &odds, best));
        }
        let map =
            HeatMap { history: &history, odds: &odds, best, in_colour: console::wants_colour() };
        print::text(format_args!(
            "{map}\n{}\n{}\n",
            basis(&odds),
            self.advice(&history, &odds, best)
        ))
    }

    /// Words why there are no odds, quoting the shot that is to blame if one is.
    fn failure(&self, error: LayoutError) -> Failure {
        let LayoutError::Contradiction { report } = error else { return error.into() };
        let earlier = if report == 0 { "" } else { " together with the shots before it" };
        let message = format!(
            "No layout of the fleet fits {}{earlier}.\nCheck the tiles, and that each ship sunk is \
             reported with the shot that sank it.",
            shot::name(report, &self.shots[report])
        );
        Failure::no_answer(message).with("gave_up", false).with("shot", report + 1)
    }

    /// Words the best target, and what to expect from it.
    fn advice(&self, history: &History, odds: &Odds, best: Option<Cell>) -> String {
        let Some(best) = best else { return "Every ship is sunk.".to_owned() };
        let footprint = self.missile.footprint(best, history.size());
        let hits: f64 = (footprint - history.shot()).iter().map(|cell| odds.chance(cell)).sum();
        let outlook = match footprint.len() {
            1 => format!("a {}% chance of a hit", percentage(hits)),
            _ => format!("{hits:.2} new hits on average"),
        };
        format!("Best target for {}: {best}, with {outlook}.", self.missile)
    }
}

/// Words what the odds rest on.
fn basis(odds: &Odds) -> String {
    match (odds.standard_error(), odds.layouts()) {
        (Some(error), _) => format!(
            "An estimate: the layouts are too many to count, so they were sampled.\n\
             The largest standard error of any tile is {:.1} percentage points.",
            100.0 * error
        ),
        (None, Some(layouts)) => {
            format!("Exact: {}.", counted(layouts, "layout fits", "layouts fit"))
        }
        (None, None) => format!("Exact: over {} layouts fit.", grouped(u64::MAX)),
    }
}

/// Gives the answer as JSON.
fn as_json(history: &History, odds: &Odds, best: Option<Cell>) -> Value {
    let rows = history.size().rows();
    json!({
        "exact": odds.is_exact(),
        "layouts": odds.layouts().filter(|&layouts| layouts <= LARGEST_JSON_COUNT),
        "odds": rows.map(|row| row.map(|cell| odds.chance(cell)).collect()).collect::<Vec<Value>>(),
        "best": best.map(|cell| cell.to_string()),
        "sunk": odds.sunk().iter().map(|cell| cell.to_string()).collect::<Value>(),
        "standard_error": odds.standard_error(),
    })
}
