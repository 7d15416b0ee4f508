//! A solitaire: the player marks the grid until every ship is found.

use super::options::{GameOptions, puzzle_query};
use crate::Level;
use crate::battleships::solitaire::{Grid, Marks, Puzzle, Sign, Step, Tile, Tiles};
use crate::play::daily::Daily;
use crate::play::hint_step::HintStep;
use crate::play::solving::attempt::{Attempt, Control};
use crate::play::solving::worksheet::{CellMark, Changes};
use crate::play::{Category, Invalid, Mode, Outcome, Question, Refusal, Reply, Resumable, Summary};
use crate::support::hash::mix;

/// A puzzle that the player is solving.
#[derive(Clone, Debug)]
pub struct Solitaire {
    facts: Facts,
    /// The drag that is under way, if one is.
    stroke: Option<Stroke>,
    /// The simplest step from the marks, once that is known.
    step: Option<Step>,
}

/// What is saved of a solitaire. Its worksheet has a cell for each tile, row by row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Facts {
    pub puzzle: Puzzle,
    pub solution: Grid,
    /// The level, unless the player has brought the puzzle.
    pub level: Option<Level>,
    pub attempt: Attempt,
}

/// A drag. It changes only the tiles that are as its first was, so it passes over other marks.
#[derive(Clone, Copy, Debug)]
struct Stroke {
    from: CellMark,
    to: CellMark,
    /// Whether it has changed a tile yet, so that the last move is its own.
    has_move: bool,
}

/// What a player can do in a solitaire. Tiles go row by row, and lines are the rows and then the columns.
#[derive(Clone, Copy, Debug, serde::Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum SolitaireInput {
    /// Put a mark on a tile, or take it off if it is there, and start a drag.
    Paint(CellMark, usize),
    /// Drag on to another tile.
    Drag(usize),
    /// Fill the rest of a line with water.
    Fill(usize),
    Control(Control),
}

/// A solitaire as the player sees it.
#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub puzzle: Puzzle,
    pub attempt: Attempt,
    /// The marks, with the tiles that are shown. Once it is over, they are the solution.
    pub marks: Marks,
    /// The tiles that are marked wrongly, while a check shows them.
    pub mistakes: Vec<usize>,
    /// The step that a hint is about, once that is known.
    pub step: Option<Step>,
}

impl Solitaire {
    /// Starts the puzzle of one `level` that a `seed` has given.
    pub fn new(
        puzzle: Puzzle,
        solution: Grid,
        level: Level,
        seed: u64,
        daily: Option<Daily>,
    ) -> Self {
        let attempt = Attempt::new(puzzle.size().tiles().count(), Some(seed), daily);
        Self::of(Facts { puzzle, solution, level: Some(level), attempt })
    }

    /// Starts a puzzle that the player has brought, and that has just this `solution`.
    pub fn brought(puzzle: Puzzle, solution: Grid) -> Self {
        let attempt = Attempt::new(puzzle.size().tiles().count(), None, None);
        Self::of(Facts { puzzle, solution, level: None, attempt })
    }

    /// Wraps some `facts`.
    fn of(facts: Facts) -> Self {
        Self { facts, stroke: None, step: None }
    }

    /// The tile that has this `index`, unless it is shown or off the grid.
    fn own_tile(&self, index: usize) -> Option<Tile> {
        let puzzle = &self.facts.puzzle;
        puzzle.size().tiles().nth(index).filter(|&tile| puzzle.sign(tile) == Sign::Unknown)
    }

    /// The player's marks, with the tiles that are shown.
    fn marks(&self) -> Marks {
        let Facts { puzzle, attempt, .. } = &self.facts;
        let having = |wanted| -> Tiles {
            let marked = puzzle.size().tiles().zip(attempt.sheet.marks());
            marked.filter_map(|(tile, &mark)| (mark == wanted).then_some(tile)).collect()
        };
        puzzle.clues().shown() | Marks { ship: having(CellMark::Yes), water: having(CellMark::No) }
    }

    /// The tiles that are marked wrongly.
    fn mistakes(&self) -> Vec<usize> {
        let is_ship =
            |index| self.own_tile(index).is_some_and(|it| self.facts.solution.ships.contains(it));
        self.facts.attempt.sheet.mistakes(&is_ship)
    }

    /// The changes that put `marks` on the worksheet.
    fn changes(&self, marks: Marks) -> Changes {
        let size = self.facts.puzzle.size();
        let each = |tiles: Tiles, mark| tiles.iter().map(move |tile| (size.index(tile), mark));
        each(marks.ship, CellMark::Yes).chain(each(marks.water, CellMark::No)).collect()
    }

    /// Takes a drag over the tile that has this `index`.
    fn drag(&mut self, index: usize) {
        let Some(stroke) = self.stroke.filter(|_| self.own_tile(index).is_some()) else { return };
        let attempt = &mut self.facts.attempt;
        if !attempt.is_over() && attempt.sheet.marks()[index] == stroke.from {
            attempt.make(vec![(index, stroke.to)]);
            if stroke.has_move {
                attempt.sheet.merge_last();
            }
            self.stroke = Some(Stroke { has_move: true, ..stroke });
        }
    }

    /// Carries out a `command`, whatever comes of it.
    fn carry_out(&mut self, command: SolitaireInput) -> Result<(), Refusal> {
        let (size, is_over) = (self.facts.puzzle.size(), self.facts.attempt.is_over());
        match command {
            SolitaireInput::Drag(index) => self.drag(index),
            SolitaireInput::Paint(mark, index) => {
                Refusal::when_over(is_over)?;
                let from = self.facts.attempt.sheet.marks().get(index).copied().unwrap_or_default();
                let to = if from == mark { CellMark::Open } else { mark };
                self.stroke = (from != to).then_some(Stroke { from, to, has_move: false });
                self.drag(index);
            }
            SolitaireInput::Fill(line) => {
                Refusal::when_over(is_over)?;
                let line =
                    size.lines().nth(line).ok_or_else(|| Refusal::new("There is no such line."))?;
                let rest = Marks::water(Tiles::of_line(line, size) - self.marks().tiles());
                self.facts.attempt.make(self.changes(rest));
                self.stroke = None;
            }
            SolitaireInput::Control(control) => {
                let hinted = self.step.as_ref().map(|step| self.changes(step.marks()));
                let has_mistakes = !self.mistakes().is_empty();
                self.facts.attempt.control(control, has_mistakes, hinted)?;
                self.stroke = self.stroke.filter(|_| control == Control::Tick);
            }
        }
        Ok(())
    }

    /// The size, and the level or the lack of one.
    fn variant(&self) -> String {
        let level = self.facts.level.map_or("typed in".to_owned(), |level| level.to_string());
        format!("{} {level}", self.facts.puzzle.size())
    }
}

impl Mode for Solitaire {
    type Command = SolitaireInput;
    type View = View;

    fn apply(&mut self, command: SolitaireInput) -> Result<(), Refusal> {
        self.carry_out(command)?;
        if !self.is_over() && self.marks().ship == self.facts.solution.ships {
            self.facts.attempt.solve();
        }
        self.step.take_if(|_| self.facts.attempt.hint == HintStep::None);
        Ok(())
    }

    fn view(&self) -> View {
        let Facts { puzzle, solution, attempt, .. } = &self.facts;
        View {
            puzzle: puzzle.clone(),
            attempt: attempt.clone(),
            marks: if attempt.is_over() { solution.marks() } else { self.marks() },
            mistakes: if attempt.is_checked { self.mistakes() } else { Vec::new() },
            step: self.step.clone(),
        }
    }

    fn questions(&self) -> Vec<Question> {
        let awaits =
            self.facts.attempt.hint != HintStep::None && self.step.is_none() && !self.is_over();
        Vec::from_iter(
            awaits.then(|| Question::SolitaireStep(self.facts.puzzle.clone(), self.marks())),
        )
    }

    fn receive(&mut self, reply: Reply) {
        match reply {
            Reply::SolitaireStep(Some(step)) => self.step = Some(step),
            _ => self.facts.attempt.hint = HintStep::None,
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        let fleet = ("fleet", self.facts.puzzle.fleet().to_string());
        self.facts.attempt.outcome(Category::new("solitaire", self.variant(), [fleet]))
    }
}

impl Resumable for Solitaire {
    type Facts = Facts;

    fn facts(&self) -> Facts {
        Facts { attempt: self.facts.attempt.saved(), ..self.facts.clone() }
    }

    fn from_facts(facts: Facts) -> Result<Self, Invalid> {
        let game = Self::of(facts);
        let (Facts { puzzle, solution, attempt, .. }, marks) = (&game.facts, game.marks());
        let is_sound =
            puzzle.agrees_with(*solution) && (!attempt.is_solved || marks.ship == solution.ships);
        if is_sound { Ok(game) } else { Err("the solution doesn't fit the puzzle".into()) }
    }

    fn summary(&self) -> Summary {
        let Facts { puzzle, level, attempt, .. } = &self.facts;
        let (size, text) = (puzzle.size(), puzzle.to_string());
        let seeded = level.map(|level| GameOptions::new(size, puzzle.fleet(), level).query());
        let options = seeded.unwrap_or_else(|| puzzle_query(puzzle));
        // Two seeds may give one small puzzle, and each is a game of its own.
        let seed = attempt.seed.map(|seed| format!(" {seed}")).unwrap_or_default();
        let digest = text.bytes().fold(0, |sum, byte| mix(sum ^ u64::from(byte)));
        Summary {
            title: attempt
                .daily
                .map_or_else(|| format!("Solitaire {}", self.variant()), Daily::title),
            outcome: self.outcome(),
            secret_id: Some(format!("solitaire {digest:x}")),
            ..attempt.summary("solitaire", options, format!("solitaire {digest:x}{seed}"))
        }
    }

    fn mark_seen(&mut self) {
        self.facts.attempt.is_helped = true;
    }
}
