//! What the solver tells a player who asks: the secrets left, a contradiction, the best guess.

use crate::mastermind::{Code, Feedback, History, Rating, SolveError};
use crate::play::{Awaited, Question, Reply};

/// A kind of help.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Help {
    /// Start or stop counting the secrets left.
    Count,
    /// Start or stop warning of a guess that can't be the secret.
    Warn,
    /// Give the best guess for this turn.
    Hint,
}

/// The help that is switched on, and the answers to it.
#[derive(Clone, Debug, Default)]
pub(super) struct Coach {
    count: Option<Awaited<usize, SolveError>>,
    hint: Option<Awaited<Rating, SolveError>>,
    warns: bool,
}

/// What the coach has to say. Each part is there only if it is asked for.
#[derive(Clone, Debug, PartialEq)]
pub struct Coaching {
    pub count: Option<Awaited<usize, SolveError>>,
    pub hint: Option<Awaited<Rating, SolveError>>,
    pub warning: Option<Warning>,
}

/// What the coach makes of the guess in the making.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Warning {
    Unfinished,
    Fits,
    /// It fits every row, but has a digit twice where the rules allow none.
    Repeats,
    /// If it were the secret, the first row that it doesn't fit would have got other feedback.
    RuledOut {
        row: usize,
        would_get: Feedback,
    },
}

impl Coach {
    /// Starts with the count and the warnings on or off.
    pub(super) fn new(counts: bool, warns: bool) -> Self {
        Self { count: counts.then_some(None), hint: None, warns }
    }

    /// Whether the count is on, and whether the warnings are.
    pub(super) fn switches(&self) -> (bool, bool) {
        (self.count.is_some(), self.warns)
    }

    /// Takes a request. Gives the hint at once, if that is asked for again.
    pub(super) fn request(&mut self, help: Help) -> Option<Code> {
        match help {
            Help::Count => self.count = self.count.is_none().then_some(None),
            Help::Warn => self.warns = !self.warns,
            Help::Hint => {
                return Some(self.hint.get_or_insert(None).as_ref()?.as_ref().ok()?.guess());
            }
        }
        None
    }

    /// Forgets the answers after a guess. A count goes on, but a hint holds for one turn.
    pub(super) fn next_turn(&mut self) {
        (self.count, self.hint) = (self.count.is_some().then_some(None), None);
    }

    /// What it has yet to work out.
    pub(super) fn questions(&self, history: &History) -> Vec<Question> {
        let count =
            matches!(self.count, Some(None)).then(|| Question::SecretsLeft(history.clone()));
        let hint = matches!(self.hint, Some(None)).then(|| Question::BestGuess(history.clone()));
        count.into_iter().chain(hint).collect()
    }

    /// Takes in a reply, and gives the hint if it is that.
    pub(super) fn receive(&mut self, reply: Reply) -> Option<Code> {
        match reply {
            Reply::SecretsLeft(count) => self.count = Some(Some(count)),
            Reply::BestGuess(hint) => {
                self.hint = Some(Some(hint));
                return self.request(Help::Hint);
            }
            _ => {}
        }
        None
    }

    /// What it has to say, given the `guess` in the making.
    pub(super) fn view(&self, history: &History, guess: Option<Code>) -> Coaching {
        let judge = |guess| {
            let misfit = history.rows().iter().enumerate().find(|(_, row)| !row.allows(guess));
            let fitting = if history.allows(guess) { Warning::Fits } else { Warning::Repeats };
            misfit.map_or(fitting, |(row, misfit)| Warning::RuledOut {
                row,
                would_get: Feedback::score(misfit.guess(), guess),
            })
        };
        Coaching {
            count: self.count.clone(),
            hint: self.hint.clone(),
            warning: self.warns.then(|| guess.map_or(Warning::Unfinished, judge)),
        }
    }
}
