//! "Break my code": the computer guesses, and the player answers and can correct any answer.

use super::look::Look;
use super::options::GameOptions;
use crate::mastermind::{Code, Feedback, History, Rating, SolveError};
use crate::play::variant::Variant;
use crate::play::{Awaited, Invalid, Mode, Question, Refusal, Reply, Resumable, Stage, Summary};
use crate::support::text::counted;

/// A game whose secret only the player knows.
#[derive(Clone, Debug)]
pub struct Codebreak {
    history: History,
    look: Look,
    entry: Entry,
    next: Awaited<Rating, SolveError>,
}

/// The answer that is being entered.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Entry {
    /// The earlier row that it corrects, unless it is for the computer's new guess.
    pub row: Option<usize>,
    pub exact: Option<usize>,
    pub partial: Option<usize>,
}

/// What a player can do in "Break my code".
#[derive(Clone, Copy, Debug)]
pub enum Command {
    /// Give a row its feedback, keeping the rows after it. After the last comes the new guess.
    Answer { row: usize, feedback: Feedback },
    /// Take back the last answer.
    TakeBack,
    /// Keep an answer that isn't given yet.
    Enter(Entry),
}

/// "Break my code" as the player sees it.
#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub history: History,
    pub look: Look,
    pub entry: Entry,
    pub computer: Computer,
}

/// How the computer is getting on.
#[derive(Clone, Debug, PartialEq)]
pub enum Computer {
    Thinking,
    /// It has a new guess, and so many secrets fit.
    Guesses {
        guess: Code,
        secrets: usize,
    },
    /// No secret fits. Any one of these rows could be the mistake; with none, two or more are.
    Stuck {
        suspects: Vec<usize>,
    },
    /// A guess has been called right, and no other row denies it.
    Found(Code),
    Failed(SolveError),
}

impl Codebreak {
    /// Starts a game.
    pub fn new(variant: Variant, look: Look) -> Self {
        Self::of(variant.history(), look)
    }

    /// Wraps a history that the solver has yet to see.
    fn of(history: History, look: Look) -> Self {
        Self { history, look, entry: Entry::default(), next: None }
    }

    /// The secret, once a guess has been called right and no other row denies it.
    fn secret(&self) -> Option<Code> {
        let winner = self.history.rows().iter().find(|row| row.is_win())?.guess();
        self.history.allows(winner).then_some(winner)
    }

    /// Keeps half an answer.
    fn enter(&mut self, entry: Entry) -> Result<(), Refusal> {
        let is_beyond = entry.row.is_some_and(|row| row >= self.history.rows().len());
        Refusal::when(is_beyond, "There is no such row.").map(|()| self.entry = entry)
    }

    /// The history in which `row` has `feedback`.
    fn answered(&self, row: usize, feedback: Feedback) -> Result<History, Refusal> {
        Refusal::when_over(self.secret().is_some())?;
        let guess = self.view().guess_at(row);
        let guess = guess.ok_or_else(|| Refusal::new("There is no guess to answer yet."))?;
        let later = self.history.rows().iter().skip(row + 1).map(|it| (it.guess(), it.feedback()));
        let mut history = self.history.truncated(row);
        for (guess, feedback) in std::iter::once((guess, feedback)).chain(later) {
            history.push(guess, feedback).map_err(Refusal::new)?;
        }
        Ok(history)
    }
}

impl View {
    /// The guess in `row`. After the last comes the computer's new one.
    pub(crate) fn guess_at(&self, row: usize) -> Option<Code> {
        let rows = self.history.rows();
        match self.computer {
            Computer::Guesses { guess, .. } if row == rows.len() => Some(guess),
            _ => rows.get(row).map(|row| row.guess()),
        }
    }
}

impl Mode for Codebreak {
    type Command = Command;
    type View = View;

    fn apply(&mut self, command: Command) -> Result<(), Refusal> {
        let history = match command {
            Command::Answer { row, feedback } => self.answered(row, feedback)?,
            Command::TakeBack => {
                self.history.truncated(self.history.rows().len().saturating_sub(1))
            }
            Command::Enter(entry) => return self.enter(entry),
        };
        *self = Self::of(history, self.look);
        Ok(())
    }

    fn view(&self) -> View {
        let computer = match (self.secret(), self.next.clone()) {
            (Some(secret), _) => Computer::Found(secret),
            (_, None) => Computer::Thinking,
            (_, Some(Ok(next))) => {
                Computer::Guesses { guess: next.guess(), secrets: next.secrets() }
            }
            (_, Some(Err(SolveError::NoSecretFits { suspects }))) => Computer::Stuck { suspects },
            (_, Some(Err(error))) => Computer::Failed(error),
        };
        View { history: self.history.clone(), look: self.look, entry: self.entry, computer }
    }

    fn questions(&self) -> Vec<Question> {
        let is_thinking = self.next.is_none() && self.secret().is_none();
        is_thinking.then(|| Question::BestGuess(self.history.clone())).into_iter().collect()
    }

    fn receive(&mut self, reply: Reply) {
        if let Reply::BestGuess(next) = reply {
            self.next = Some(next);
        }
    }
}

impl Resumable for Codebreak {
    type Facts = (History, Look, Entry);

    fn facts(&self) -> Self::Facts {
        (self.history.clone(), self.look, self.entry)
    }

    fn from_facts((history, look, entry): Self::Facts) -> Result<Self, Invalid> {
        let mut game = Self::of(history, look);
        game.enter(entry)?;
        Ok(game)
    }

    fn summary(&self) -> Summary {
        let (variant, rows) = (Variant::of(&self.history), self.history.rows().len());
        let summary = Summary {
            title: format!("Break my code: {}", variant.name(self.look)),
            state: match self.secret() {
                Some(_) => format!("found in {}", counted(rows, "guess", "guesses")),
                None => counted(rows, "answer", "answers"),
            },
            house_rules: variant.house_rules(),
            ..Summary::new("codebreak", GameOptions::of(variant, self.look).query(), rows)
        };
        let summary = summary.reaching(Stage::Begun, self.entry != Entry::default());
        summary.reaching(Stage::Solved, self.secret().is_some())
    }
}
