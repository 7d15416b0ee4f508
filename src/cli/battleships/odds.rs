//! `parlour battleships odds`: the chance of a ship on every tile, and the best target.

use serde_json::{Value, json};

use super::heat_map::{HeatMap, percentage};
use super::opponent::{self, Opponent, OpponentFlag};
use super::setup::Setup;
use super::{left, shot};
use crate::Progress;
use crate::battleships::{
    Cell, History, LayoutError, Missile, Missiles, Odds, OpponentModel, Outlook,
};
use crate::cli::battleships_rules::RuleFlags;
use crate::cli::failure::Failure;
use crate::cli::print::Stream;
use crate::cli::work::{Threads, with_progress};
use crate::files::console;
use crate::support::text::{counted, grouped};

/// The largest count that every reader of JSON holds exactly.
const LARGEST_JSON_COUNT: u64 = 1 << 53;
/// The end of the help.
const EXAMPLE: &str = "Examples:
  parlour battleships odds A1=miss C4=hit C5=hit,sunk=2 --missile splash
  parlour battleships odds --size 5x4 --ships 3,3,2 B2=miss --left splash,single,v-line
  parlour battleships odds --ships 4,3,3,2,2,2,1,1,1,1 --no-touching D9=hit E9=sunk
  parlour battleships odds D-4=hit:5,E-7=miss,G-2=hit:3a --salvo 5
  parlour battleships odds A1=hit --opponent person";

/// The command's arguments.
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLE)]
pub(in crate::cli) struct Arguments {
    /// What each missile showed, in firing order: CELL=miss, CELL=hit and sunk=LENGTH, joined by
    /// commas. CELL=hit:3 or CELL=hit:3a names the ship, and CELL=sunk is a hit that sank a ship of
    /// any length. A ship that isn't reported sunk is afloat, unless sinkings are silent
    #[arg(value_name = "SHOT")]
    shots: Vec<String>,
    /// The missile to aim: single, splash, v-line or h-line
    #[arg(long, value_name = "KIND", default_value_t = Missile::SINGLE)]
    missile: Missile,
    /// Play to win: all the missiles left, the loaded one first, joined by commas
    #[arg(long, value_name = "KIND,...", conflicts_with_all = ["missile", "salvo"])]
    left: Option<String>,
    /// Also give the N best tiles to fire singles at together
    #[arg(long, value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u8).range(1..=Cell::COUNT as i64))]
    salvo: Option<u8>,
    #[command(flatten)]
    opponent: OpponentFlag,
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
    /// Runs the command.
    pub(super) fn run(self) -> Result<(), Failure> {
        if self.salvo.is_some() && self.missile != Missile::SINGLE {
            return Err(Failure::usage(format!(
                "--salvo can't be used with --missile {}, because a salvo is made of singles.",
                self.missile
            )));
        }
        let history = self.history()?;
        let model = (self.opponent.opponent == Some(Opponent::Person))
            .then(|| OpponentModel::new(history.size(), history.fleet(), history.rules()));
        let model = model.as_ref();
        let Some(left) = self.left.as_deref().map(left::parse) else {
            let odds =
                self.work(&history, "Counting", |progress| Odds::by(&history, model, progress))?;
            let best = odds.targets(self.missile).best();
            return self.print(&history, &odds, (self.missile, best), None);
        };
        let left = left.map_err(Failure::usage)?;
        let outlook = self.work(&history, "Searching", |progress| {
            Outlook::by(&history, &left, model, progress)
        })?;
        let loaded = left.iter().next().unwrap_or(self.missile);
        self.print(&history, outlook.odds(), (loaded, outlook.best()), Some((&outlook, &left)))
    }

    /// Reads the shots.
    fn history(&self) -> Result<History, Failure> {
        let (size, fleet) = (self.setup.size, self.setup.ships.clone());
        let mut history = History::with_rules(size, fleet, self.rules.rules());
        shot::record(&mut history, &self.shots)?;
        match history.nameless_hit().filter(|_| history.rules().named_hits()) {
            Some(hit) => Err(Failure::usage(format!(
                "With --named-hits every hit names its ship, and {hit} doesn't. Write it like \
                 {hit}=hit:4, or like {hit}=hit:3a where ships share a length."
            ))),
            None => Ok(history),
        }
    }

    /// Does the advisor's work on `history`, under a bar with `label`.
    fn work<T: Send>(
        &self,
        history: &History,
        label: &str,
        work: impl FnOnce(&Progress) -> Result<T, LayoutError> + Send,
    ) -> Result<T, Failure> {
        self.threads
            .run(|| with_progress(label, work))
            .map_err(|error| self.failure(error, history))
    }

    /// Prints the odds, the best target for a missile, and any outlook with the missiles left.
    fn print(
        &self,
        history: &History,
        odds: &Odds,
        (missile, best): (Missile, Option<Cell>),
        outlook: Option<(&Outlook, &Missiles)>,
    ) -> Result<(), Failure> {
        let salvo = self.salvo.map(|shots| odds.salvo(shots.into()));
        if self.json {
            let mut answer = as_json(history, odds, best, salvo);
            if let Some((outlook, _)) = outlook {
                let [chance, error] = left::figures(outlook);
                (answer["win_chance"], answer["win_error"]) = (chance.into(), error.into());
                answer["proven"] = outlook.is_proven().into();
            }
            return Stream::Out.json(&answer);
        }
        let salvo = salvo.unwrap_or_default();
        let map =
            HeatMap { history, odds, best, salvo: &salvo, in_colour: console::wants_colour() };
        let chance = best.and(outlook).map(|(outlook, left)| left::worded(outlook, left));
        Stream::Out.text(format_args!(
            "{map}\n{}\n{}\n{}",
            basis(odds),
            advice(history, odds, missile, best),
            chance.unwrap_or_else(|| salvo_advice(odds, &salvo))
        ))
    }

    /// Words why there are no odds, quoting the shot that is to blame if one is.
    fn failure(&self, error: LayoutError, history: &History) -> Failure {
        let LayoutError::Contradiction { report } = error else { return error.into() };
        let earlier = if report == 0 { "" } else { " together with the shots before it" };
        let apart = if self.rules.rules().no_touching() { ", if no ships touch" } else { "" };
        let sinkings = match history.rules().silent_sinkings() {
            true => "",
            false => ", and that each ship sunk is reported with the shot that sank it",
        };
        let mut message = format!(
            "No layout of the fleet fits {}{earlier}{apart}.\nCheck the tiles{sinkings}.",
            shot::name(report, &self.shots[report])
        );
        if Odds::fits_if_silent(history, &Progress::new()) {
            message += "\nIf your game doesn't announce sinkings, add --silent-sinkings.";
        }
        Failure::no_answer(message).with("gave_up", false).with("shot", report + 1)
    }
}

/// Words the best target, and what to expect from it.
fn advice(history: &History, odds: &Odds, missile: Missile, best: Option<Cell>) -> String {
    let Some(best) = best else { return "Every ship is sunk.".to_owned() };
    let footprint = missile.footprint(best, history.size());
    let hits: f64 = (footprint - history.shot()).iter().map(|cell| odds.chance(cell)).sum();
    let outlook = match footprint.len() {
        1 => format!("a {}% chance of a hit", percentage(hits)),
        _ => format!("{hits:.2} new hits on average"),
    };
    format!("Best target for {missile}: {best}, with {outlook}.")
}

/// Words a salvo and what to expect from it, as a line of its own if it has any tiles.
fn salvo_advice(odds: &Odds, salvo: &[Cell]) -> String {
    if salvo.is_empty() {
        return String::new();
    }
    let tiles: Vec<String> = salvo.iter().map(Cell::to_string).collect();
    let hits: f64 = salvo.iter().map(|&cell| odds.chance(cell)).sum();
    format!("Best salvo of {}: {}, with {hits:.2} hits on average.\n", salvo.len(), tiles.join(" "))
}

/// Words what the odds rest on.
fn basis(odds: &Odds) -> String {
    let exact = if odds.is_exact() { "Exact" } else { "Counted" };
    let count = match (odds.standard_error(), odds.layouts()) {
        (Some(error), _) => format!(
            "An estimate: the layouts are too many to count, so they were sampled.\n\
             The largest standard error of any tile is {:.1} percentage points.",
            100.0 * error
        ),
        (None, Some(layouts)) => {
            format!("{exact}: {}.", counted(layouts, "layout fits", "layouts fit"))
        }
        (None, None) => format!("{exact}: over {} layouts fit.", grouped(u64::MAX)),
    };
    match odds.suspicions() {
        Some(suspicions) => format!("{count}\n{}", opponent::worded(suspicions)),
        None => count,
    }
}

/// Gives the answer as JSON.
fn as_json(history: &History, odds: &Odds, best: Option<Cell>, salvo: Option<Vec<Cell>>) -> Value {
    let rows = history.size().rows();
    let mut answer = json!({
        "exact": odds.is_exact(),
        "layouts": odds.layouts().filter(|&layouts| layouts <= LARGEST_JSON_COUNT),
        "odds": rows.map(|row| row.map(|cell| odds.chance(cell)).collect()).collect::<Vec<Value>>(),
        "best": best.map(|cell| cell.to_string()),
        "sunk": odds.sunk().iter().map(|cell| cell.to_string()).collect::<Value>(),
        "standard_error": odds.standard_error(),
    });
    if let Some(suspicions) = odds.suspicions() {
        answer["opponent"] = "person".into();
        answer["habits"] = opponent::as_json(suspicions);
    }
    if let Some(salvo) = salvo {
        answer["salvo"] = salvo.iter().map(Cell::to_string).collect();
    }
    answer
}
