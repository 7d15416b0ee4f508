//! `solitaire solve`: how many solutions a puzzle has, one of them, and the steps to it.

use std::io::{self, Write};
use std::path::PathBuf;

use serde::Serialize;

use crate::battleships::solitaire::{self, Line, Puzzle, SolveError, Technique, Tile, letter};
use crate::cli::failure::Failure;
use crate::cli::print::{Stream, write_steps};
use crate::cli::work::with_progress;
use crate::files::load_solitaire;
use crate::support::text::grouped;
use crate::{Level, Progress};

/// The end of the command's help.
pub(super) const FORMAT: &str =
    "A puzzle has its fleet, each row with its total, and then the columns' totals:
  ships 2,1
  <... 2
  .... 0
  ..~. 1
  1 1 0 ?
A tile is . (not known), ~ (water), o (a ship of one tile), < > ^ v (an end), + (a middle part) or
# (any part). A total may be ?. Without a ships line, a square from 6x6 up has its usual fleet.

Example:
  parlour battleships solitaire solve puzzle.txt --explain";

/// The command's arguments.
#[derive(Debug, clap::Args)]
pub(in crate::cli) struct Arguments {
    /// The puzzle; - is standard input
    file: PathBuf,
    /// Give the steps by which a person would solve it
    #[arg(long)]
    explain: bool,
    /// Print one JSON object
    #[arg(long)]
    pub(super) json: bool,
}

/// What the command found.
#[derive(Serialize)]
struct Solved {
    solutions: u64,
    /// Whether there are no more than that.
    exact: bool,
    grid: Vec<String>,
    /// The level, if there is one solution and a level's techniques find it.
    level: Option<Level>,
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<Vec<Step>>,
}

/// One step of the explanation.
#[derive(Serialize)]
struct Step {
    technique: Technique,
    ship: Vec<String>,
    water: Vec<String>,
    text: String,
}

impl Arguments {
    /// Runs the command.
    pub(super) fn run(&self) -> Result<(), Failure> {
        let puzzle = load_solitaire(&self.file)?;
        let solved =
            with_progress("Solving", |progress| Solved::new(&puzzle, self.explain, progress))?;
        if self.json {
            Stream::Out.json(&solved)
        } else {
            Stream::Out.with(|out| solved.write(out, &puzzle))
        }
    }
}

impl Solved {
    /// Solves `puzzle`, and `explains` that too if asked.
    fn new(puzzle: &Puzzle, explains: bool, progress: &Progress) -> Result<Self, SolveError> {
        let solutions = puzzle.solve(progress)?;
        let step = |step: &solitaire::Step| Step {
            technique: step.technique(),
            ship: names(step.ship()),
            water: names(step.water()),
            text: step.text().to_owned(),
        };
        let steps = explains.then(|| puzzle.explain(progress)).transpose()?;
        Ok(Self {
            solutions: solutions.count(),
            exact: solutions.is_exact(),
            grid: solutions.grid().rows(),
            level: (solutions.count() == 1).then(|| puzzle.level()).flatten(),
            steps: steps.map(|steps| steps.iter().map(step).collect()),
        })
    }

    /// Writes it for people.
    fn write(&self, out: &mut dyn Write, puzzle: &Puzzle) -> io::Result<()> {
        if let Some(steps) = &self.steps {
            write_steps(out, steps.iter().map(|step| step.text.as_str()))?;
            let end = if self.solutions > 1 { "Reasoning stops here.\n" } else { "" };
            writeln!(out, "{end}")?;
        }
        match (self.solutions, self.level) {
            (1, Some(level)) => writeln!(out, "The puzzle has one solution. Its level is {level}."),
            (1, None) => writeln!(out, "The puzzle has one solution. It is harder than any level."),
            (count, _) => {
                let bound = if self.exact { "" } else { "at least " };
                writeln!(
                    out,
                    "The puzzle has {bound}{} solutions. This is one of them.",
                    grouped(count)
                )
            }
        }?;
        self.write_grid(out, puzzle)
    }

    /// Writes the grid, with its coordinates and its totals.
    fn write_grid(&self, out: &mut dyn Write, puzzle: &Puzzle) -> io::Result<()> {
        let columns = 0..puzzle.size().width();
        let total = |line| puzzle.total(line).map_or("?".to_owned(), |total| total.to_string());
        let width = columns.clone().map(|it| total(Line::Column(it)).len() + 1).max().unwrap_or(0);
        let spaced =
            |cells: Vec<String>| String::from_iter(cells.iter().map(|it| format!("{it:>width$}")));
        writeln!(out, "\n   {}", spaced(columns.clone().map(|it| letter(it).into()).collect()))?;
        for (row, signs) in self.grid.iter().enumerate() {
            let signs = spaced(signs.chars().map(String::from).collect());
            writeln!(out, "{:>2} {signs}  {}", row + 1, total(Line::Row(row)))?;
        }
        writeln!(out, "   {}", spaced(columns.map(|it| total(Line::Column(it))).collect()))
    }
}

/// The names of some `tiles`.
fn names(tiles: impl Iterator<Item = Tile>) -> Vec<String> {
    tiles.map(|tile| tile.to_string()).collect()
}

impl From<SolveError> for Failure {
    fn from(error: SolveError) -> Self {
        let failure = Self::no_answer(&error).with("gave_up", error == SolveError::GaveUp);
        let SolveError::NoSolution { tiles, totals, .. } = error else { return failure };
        let suspects =
            [names(tiles.into_iter()), totals.iter().map(Line::to_string).collect()].concat();
        failure.with("solutions", 0).with("exact", true).with("suspects", suspects)
    }
}
