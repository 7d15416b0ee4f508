//! Typing in a solitaire from a newspaper, with word of whether it has one solution yet.

use super::game::Solitaire;
use super::options::grid_query;
use crate::battleships::solitaire::{self, Clues, Grid, Line, Puzzle, Sign, Solutions, SolveError};
use crate::play::{Awaited, Invalid, Mode, Question, Refusal, Reply, Resumable, Summary};
use crate::support::text::{counted, quoted};

/// A puzzle as far as it is typed in.
#[derive(Clone, Debug)]
pub struct Typing {
    clues: Clues,
    cursor: Cursor,
    solutions: Awaited<Solutions, SolveError>,
}

/// A column and a row. The rows' totals are in the column after the last, and the columns' totals in
/// the row after the last.
pub type Cursor = [usize; 2];

/// What a player can do while typing in.
#[derive(Clone, Debug, serde::Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum TypingInput {
    Point(usize, usize),
    /// Move the cursor by so many columns and rows.
    Move(isize, isize),
    /// Put in the sign or the digit of a key. On a total, `+` and `-` count up and down.
    Key(char),
    /// Give the total under the cursor, and go on to the next.
    Total(Option<usize>),
    /// Take the text of a whole puzzle file in place of all this.
    Paste(String),
}

/// How it stands.
#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub clues: Clues,
    pub cursor: Cursor,
    /// The line whose total the cursor is on, if it is on one.
    pub line: Option<Line>,
    /// The one solution, or why there isn't just one.
    pub solution: Awaited<Grid, Refusal>,
    /// Whether that is because there are several.
    pub is_ambiguous: bool,
}

/// The one solution that the solver has `found`, or why there isn't just one.
pub fn only_solution(found: &Result<Solutions, SolveError>) -> Result<Grid, Refusal> {
    let solutions = found.as_ref().map_err(Refusal::new)?;
    let several = "The puzzle has more than one solution. Is a total or a shown tile missing?";
    Refusal::when(solutions.count() > 1, several).map(|()| solutions.grid())
}

impl Typing {
    /// Starts on the first row's total.
    pub fn new(clues: Clues) -> Self {
        Self { cursor: [clues.size().width(), 0], clues, solutions: None }
    }

    /// Starts to play the puzzle, if it has just one solution.
    pub fn game(&self) -> Result<Solitaire, Refusal> {
        let solution = self
            .view()
            .solution
            .ok_or_else(|| Refusal::new("The puzzle is still being checked."))??;
        Ok(Solitaire::brought(self.puzzle()?, solution))
    }

    /// The puzzle, if its totals agree.
    fn puzzle(&self) -> Result<Puzzle, Refusal> {
        self.clues.clone().checked().map_err(Refusal::new)
    }

    /// The line whose total the cursor is on, if it is on one.
    fn line(&self) -> Option<Line> {
        match (self.cursor, self.clues.size()) {
            ([_, row], size) if row == size.height() => Some(Line::Column(self.cursor[0])),
            ([column, row], size) => (column == size.width()).then_some(Line::Row(row)),
        }
    }

    /// Moves the cursor as near as it can get to a place. Nothing is in the bottom right corner.
    fn point(&mut self, column: usize, row: usize) {
        let size = self.clues.size();
        let row = row.min(size.height());
        self.cursor = [column.min(size.width() - usize::from(row == size.height())), row];
    }

    /// Gives the line under the cursor its `total`.
    fn set_total(&mut self, total: Option<usize>) -> Result<(), Refusal> {
        let line = self.line().ok_or_else(|| Refusal::new("Choose a total first."))?;
        let most = self.clues.size().length_of(line);
        Refusal::when(
            total > Some(most),
            format!("{line} has only {}", counted(most, "tile", "tiles")),
        )?;
        self.clues.set_total(line, total);
        Ok(())
    }

    /// Does the same, and goes on to the next total.
    fn enter_total(&mut self, total: Option<usize>) -> Result<(), Refusal> {
        self.set_total(total)?;
        let ([column, row], height) = (self.cursor, self.clues.size().height());
        match self.line() {
            Some(Line::Row(_)) if row + 1 < height => self.point(column, row + 1),
            Some(Line::Row(_)) => self.point(0, height),
            _ => self.point(column + 1, row),
        }
        Ok(())
    }

    /// Takes a `key`.
    fn press(&mut self, key: char) -> Result<(), Refusal> {
        let Some(line) = self.line() else {
            let unknown = || {
                Refusal::new(format!(
                    "{} is not a sign: a tile is one of . ~ o < > ^ v + #",
                    quoted(&key.to_string())
                ))
            };
            let (sign, [column, row]) = (Sign::from_char(key).ok_or_else(unknown)?, self.cursor);
            self.clues
                .size()
                .tile(column, row)
                .into_iter()
                .for_each(|tile| self.clues.set_sign(tile, sign));
            return Ok(());
        };
        let total = self.clues.total(line);
        match (key, key.to_digit(10)) {
            (_, Some(digit)) => self.enter_total(Some(digit as usize)),
            ('?' | '.', _) => self.enter_total(None),
            ('+', _) => self.set_total(Some(total.map_or(0, |total| total + 1))),
            ('-', _) => self.set_total(total.and_then(|total| total.checked_sub(1))),
            _ => Err(Refusal::new("A total is a number, or ? for none.")),
        }
    }
}

impl Mode for Typing {
    type Command = TypingInput;
    type View = View;

    fn apply(&mut self, command: TypingInput) -> Result<(), Refusal> {
        let (before, [column, row]) = (self.clues.clone(), self.cursor);
        match command {
            TypingInput::Point(column, row) => self.point(column, row),
            TypingInput::Move(x, y) => {
                self.point(column.saturating_add_signed(x), row.saturating_add_signed(y))
            }
            TypingInput::Key(key) => self.press(key)?,
            TypingInput::Total(total) => self.enter_total(total)?,
            TypingInput::Paste(text) => {
                let clues: Clues =
                    text.parse().map_err(|error: solitaire::Error| Refusal::new(error))?;
                if clues != before {
                    *self = Self::new(clues);
                }
            }
        }
        self.solutions.take_if(|_| self.clues != before);
        Ok(())
    }

    fn view(&self) -> View {
        let solution = match self.puzzle() {
            Ok(_) => self.solutions.as_ref().map(only_solution),
            Err(fault) => Some(Err(fault)),
        };
        let is_ambiguous = matches!(self.solutions, Some(Ok(found)) if found.count() > 1);
        View {
            clues: self.clues.clone(),
            cursor: self.cursor,
            line: self.line(),
            solution,
            is_ambiguous,
        }
    }

    fn questions(&self) -> Vec<Question> {
        Vec::from_iter(
            self.puzzle().ok().filter(|_| self.solutions.is_none()).map(Question::SolveSolitaire),
        )
    }

    fn receive(&mut self, reply: Reply) {
        if let Reply::SolveSolitaire(solutions) = reply {
            self.solutions = Some(solutions);
        }
    }
}

impl Resumable for Typing {
    type Facts = (Clues, Cursor);

    fn facts(&self) -> Self::Facts {
        (self.clues.clone(), self.cursor)
    }

    fn from_facts((clues, [column, row]): Self::Facts) -> Result<Self, Invalid> {
        let mut typing = Self::new(clues);
        typing.point(column, row);
        Ok(typing)
    }

    fn summary(&self) -> Summary {
        let (clues, size) = (&self.clues, self.clues.size());
        let count =
            size.lines().filter_map(|line| clues.total(line)).count() + clues.shown().tiles().len();
        Summary {
            title: format!("Type in a solitaire {size}"),
            state: counted(count, "clue", "clues"),
            is_setup: true,
            ..Summary::new("type-in", grid_query(size, clues.fleet()), count)
        }
    }
}
