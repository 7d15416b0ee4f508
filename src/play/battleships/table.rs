//! "Advise me": the player marks what happens in a game on the table, and gets the odds.

use std::sync::Arc;

use super::adviser::{Advice, Adviser};
use crate::battleships::{Board, Cell, CellSet, Error, Fleet, History, LayoutError, Missile};
use crate::battleships::{Odds, Report, Size};
use crate::play::{Awaited, Invalid, Mode, Question, Refusal, Reply, Resumable, Summary};
use crate::support::text::counted;

/// What a shot at one cell showed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Finding {
    Miss,
    Hit,
    /// A hit that sank a ship of this length.
    Sunk(usize),
}

/// The cells that were shot, in firing order.
type Marks = Vec<(Cell, Finding)>;

/// A game whose board only the opponent knows.
#[derive(Clone, Debug)]
pub(crate) struct Table {
    marks: Marks,
    /// The marks as the advisor takes them, one report for each.
    history: History,
    /// The marks before each change, for undoing.
    earlier: Vec<Marks>,
    missile: Missile,
    adviser: Adviser,
}

/// What a player can do in "Advise me".
#[derive(Clone, Copy, Debug)]
pub(crate) enum Command {
    /// Mark a tile, or with nothing, erase its mark.
    Mark(Cell, Option<Finding>),
    /// Turn a tile from unknown to a miss, to a hit, and back.
    Cycle(Cell),
    /// Take back the last change, or in a resumed game the last mark.
    Undo,
    /// Erase every mark.
    Clear,
    /// Have the best target be for this missile.
    Load(Missile),
}

/// "Advise me" as the player sees it.
#[derive(Clone, Debug)]
pub(crate) struct View {
    pub(crate) history: History,
    /// The hits that are known to be on sunk ships.
    pub(crate) sunk: CellSet,
    /// The odds, for as long as a ship is afloat.
    pub(crate) heat: Option<Arc<Odds>>,
    pub(crate) missile: Missile,
    pub(crate) advice: Awaited<Advice, LayoutError>,
    /// The first mark that no layout fits, with its place among the marks.
    pub(crate) misfit: Option<(usize, Cell)>,
}

/// What is saved of "Advise me".
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Facts {
    pub(crate) size: Size,
    pub(crate) fleet: Fleet,
    pub(crate) marks: Marks,
}

impl Table {
    /// Starts with no marks, and the size and fleet of a board that shows that the fleet fits.
    pub(crate) fn new(any_layout: &Board) -> Self {
        Self::unmarked(any_layout.size(), any_layout.fleet())
    }

    /// Starts with no marks.
    fn unmarked(size: Size, fleet: Fleet) -> Self {
        let (history, adviser) = (History::new(size, fleet), Adviser::default());
        Self { marks: Vec::new(), history, earlier: Vec::new(), missile: Missile::SINGLE, adviser }
    }

    /// Takes on other marks, unless they plainly can't be. Gives those that it had.
    fn replace(&mut self, marks: Marks) -> Result<Marks, Error> {
        let mut history = self.history.truncated(0);
        for &(cell, finding) in &marks {
            history.push(match finding {
                Finding::Miss => Report::new(CellSet::EMPTY, cell.into(), &[]),
                Finding::Hit => Report::new(cell.into(), CellSet::EMPTY, &[]),
                Finding::Sunk(length) => Report::new(cell.into(), CellSet::EMPTY, &[length]),
            })?;
        }
        self.history = history;
        self.adviser.outdate();
        Ok(std::mem::replace(&mut self.marks, marks))
    }

    /// Takes on other marks, as a change that can be undone.
    fn change(&mut self, marks: Marks) -> Result<(), Refusal> {
        if marks != self.marks {
            let before = self.replace(marks).map_err(Refusal::new)?;
            self.earlier.push(before);
        }
        Ok(())
    }

    /// The place among the marks of the one on `cell`, and what it says.
    fn marked(&self, cell: Cell) -> Option<(usize, Finding)> {
        let place = self.marks.iter().position(|&(marked, _)| marked == cell)?;
        Some((place, self.marks[place].1))
    }

    /// Marks a tile. A correction keeps its turn, but a new sinking comes last, as the hits on its
    /// ship must have come before it.
    fn mark(&mut self, cell: Cell, finding: Option<Finding>) -> Result<(), Refusal> {
        let mut marks = self.marks.clone();
        let old = self.marked(cell).inspect(|&(place, _)| _ = marks.remove(place));
        let place = match (old, finding) {
            (Some((_, Finding::Miss | Finding::Hit)), Some(Finding::Sunk(_))) | (None, _) => {
                marks.len()
            }
            (Some((place, _)), _) => place,
        };
        marks.splice(place..place, finding.map(|finding| (cell, finding)));
        self.change(marks)
    }

    /// Goes back to the marks before the last change.
    fn undo(&mut self) -> Result<(), Refusal> {
        let all_but_last = || self.marks.split_last().map(|(_, rest)| rest.to_vec());
        let marks = self.earlier.pop().or_else(all_but_last);
        let marks = marks.ok_or_else(|| Refusal::new("There is nothing to undo."))?;
        self.replace(marks).map(drop).map_err(Refusal::new)
    }
}

impl Mode for Table {
    type Command = Command;
    type View = View;

    fn apply(&mut self, command: Command) -> Result<(), Refusal> {
        match command {
            Command::Mark(cell, finding) => self.mark(cell, finding)?,
            Command::Cycle(cell) => match self.marked(cell) {
                None => self.mark(cell, Some(Finding::Miss))?,
                Some((_, Finding::Miss)) => self.mark(cell, Some(Finding::Hit))?,
                Some(_) => self.mark(cell, None)?,
            },
            Command::Undo => self.undo()?,
            Command::Clear => self.change(Vec::new())?,
            Command::Load(missile) => self.missile = missile,
        }
        Ok(())
    }

    fn view(&self) -> View {
        let sinkings = self.marks.iter().filter(|(_, finding)| matches!(finding, Finding::Sunk(_)));
        let advice = self.adviser.advice(self.missile);
        let misfit = match advice {
            Some(Err(LayoutError::Contradiction { report })) => {
                self.marks.get(report).map(|&(cell, _)| (report, cell))
            }
            _ => None,
        };
        View {
            history: self.history.clone(),
            sunk: (self.adviser.sunk() & self.history.hits())
                | sinkings.map(|mark| mark.0).collect(),
            heat: self.adviser.odds().filter(|_| !self.history.afloat().is_empty()),
            missile: self.missile,
            advice,
            misfit,
        }
    }

    fn questions(&self) -> Vec<Question> {
        self.adviser.question(&self.history).into_iter().collect()
    }

    fn receive(&mut self, reply: Reply) {
        self.adviser.receive(reply);
    }
}

impl Resumable for Table {
    type Facts = Facts;

    fn facts(&self) -> Facts {
        let (size, fleet) = (self.history.size(), self.history.fleet().clone());
        Facts { size, fleet, marks: self.marks.clone() }
    }

    fn from_facts(facts: Facts) -> Result<Self, Invalid> {
        let mut table = Self::unmarked(facts.size, facts.fleet);
        table.replace(facts.marks)?;
        Ok(table)
    }

    fn is_worth_keeping(&self) -> bool {
        !self.marks.is_empty() && !self.history.afloat().is_empty()
    }

    fn summary(&self) -> Summary {
        let marks = counted(self.marks.len(), "mark", "marks");
        Summary::new(format!("Advise me {}", self.history.size()), marks)
    }
}
