//! What the solver tells a player who asks: the secrets left, what each place can be, a contradiction,
//! and a hint in steps.

use serde::{Deserialize, Serialize};

use super::draft::{Draft, Edit};
use super::insight::{Insight, Remaining};
use super::look::Look;
use crate::mastermind::deduction::Point;
use crate::mastermind::{Code, Error, ExplainError, Feedback, History, Rating, SolveError};
use crate::play::hint_step::HintStep;
use crate::play::{Awaited, Question, Refusal, Reply};

/// A kind of help.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Help {
    /// Start or stop counting the secrets left.
    Count,
    /// Start or stop warning of a guess that can't be the secret.
    Warn,
    /// Start or stop showing what each place can still be.
    Grid,
    /// Give the next step of this turn's hint: the rows to look at, what they show, and the best guess.
    Hint,
}

/// The help that is switched on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Switches {
    pub counts: bool,
    pub warns: bool,
    pub grid: bool,
    pub hint: HintStep,
}

/// That help, and the answers to it for one turn.
#[derive(Clone, Debug, Default)]
pub(super) struct Coach {
    pub(super) switches: Switches,
    remaining: Awaited<Remaining, SolveError>,
    insight: Awaited<Insight, ExplainError>,
    best: Awaited<Rating, SolveError>,
    /// Whether a guess that is on its way is to fill the draft. It never replaces pegs entered since.
    awaits_guess: bool,
}

/// What the coach has to say. Each part is there only if it is asked for.
#[derive(Clone, Debug, PartialEq)]
pub struct Coaching {
    pub switches: Switches,
    pub count: Option<Awaited<Remaining, SolveError>>,
    /// What follows from the rows, for the grid or for a hint.
    pub insight: Option<Awaited<Insight, ExplainError>>,
    /// The point that a hint makes, and its guess.
    pub point: Option<Point>,
    pub hint: Option<Awaited<Rating, SolveError>>,
    pub warning: Option<Warning>,
}

/// What the coach makes of the guess in the making.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Warning {
    Unfinished,
    Fits,
    /// It can't be the secret, but it is the coach's own hint.
    Hinted,
    /// It fits every row, but has a digit twice where the rules allow none.
    Repeats,
    /// It fits every row, but starts with the peg that the rules keep out of the first place.
    LeadingZero,
    /// If it were the secret, the first row that it doesn't fit would have got other feedback.
    RuledOut {
        row: usize,
        would_get: Feedback,
    },
}

impl Warning {
    /// What there is to say of `guess` as the secret of `history`.
    pub fn of(guess: Code, history: &History) -> Self {
        let misfit = history.rows().iter().enumerate().find(|(_, row)| !row.allows(guess));
        let fitting = match history.rules().check_code(guess) {
            Ok(()) => Self::Fits,
            Err(Error::LeadingZero) => Self::LeadingZero,
            Err(_) => Self::Repeats,
        };
        misfit.map_or(fitting, |(row, it)| Self::RuledOut {
            row,
            would_get: Feedback::score(it.guess(), guess),
        })
    }
}

impl Coach {
    /// Starts with these `switches`.
    pub(super) fn new(switches: Switches) -> Self {
        Self { switches, ..Self::default() }
    }

    /// Takes a request. The last step of a hint fills the `draft`.
    pub(super) fn request(&mut self, help: Help, history: &History, draft: &mut Draft) {
        let Switches { counts, warns, grid, hint } = &mut self.switches;
        match help {
            Help::Count => *counts ^= true,
            Help::Warn => *warns ^= true,
            Help::Grid => *grid ^= true,
            Help::Hint => (*hint, self.awaits_guess) = (hint.next(), true),
        }
        self.follow_hint(history, draft);
    }

    /// Forgets the answers after the rows have changed. A hint holds for one turn.
    pub(super) fn next_turn(&mut self) {
        *self = Self::new(Switches { hint: HintStep::None, ..self.switches });
    }

    /// Changes the `draft`. Its sentences name the pegs, so with another look they are worded anew.
    pub(super) fn edit(&mut self, draft: &mut Draft, edit: Edit) -> Result<(), Refusal> {
        let before = draft.clone();
        draft.edit(edit)?;
        self.awaits_guess &= draft.pegs() == before.pegs();
        self.insight.take_if(|_| draft.look() != before.look());
        Ok(())
    }

    /// What it has yet to work out.
    pub(super) fn questions(&self, history: &History, look: Look) -> Vec<Question> {
        let Switches { counts, hint, .. } = self.switches;
        let questions = [
            (counts && self.remaining.is_none()).then(|| Question::SecretsLeft(history.clone())),
            (self.needs_insight(history) && self.insight.is_none())
                .then(|| Question::Explain(history.clone(), look)),
            (hint == HintStep::Move && self.best.is_none())
                .then(|| Question::BestGuess(history.clone())),
        ];
        questions.into_iter().flatten().collect()
    }

    /// Takes in a reply, which may fill the `draft`.
    pub(super) fn receive(&mut self, reply: Reply, history: &History, draft: &mut Draft) {
        match reply {
            Reply::SecretsLeft(remaining) => self.remaining = Some(remaining),
            Reply::Explain(insight) => self.insight = Some(insight),
            Reply::BestGuess(best) => self.best = Some(best),
            _ => {}
        }
        self.follow_hint(history, draft);
    }

    /// What it has to say, given the `guess` in the making.
    pub(super) fn view(&self, history: &History, guess: Option<Code>) -> Coaching {
        let Switches { counts, warns, hint, .. } = self.switches;
        let judge = |guess| match (Warning::of(guess, history), &self.best) {
            (Warning::Fits, _) => Warning::Fits,
            (_, Some(Ok(best))) if best.guess() == guess => Warning::Hinted,
            (_, None) if hint == HintStep::Move => Warning::Unfinished,
            (warning, _) => warning,
        };
        Coaching {
            switches: self.switches,
            count: counts.then(|| self.remaining.clone()),
            insight: self.needs_insight(history).then(|| self.insight.clone()),
            point: self.point(history).filter(|_| hint != HintStep::None).cloned(),
            hint: (hint == HintStep::Move).then(|| self.best.clone()),
            warning: warns.then(|| guess.map_or(Warning::Unfinished, judge)),
        }
    }

    /// Tells whether the grid or a hint needs to know what follows from `history`.
    fn needs_insight(&self, history: &History) -> bool {
        self.switches.grid || (self.switches.hint != HintStep::None && !history.rows().is_empty())
    }

    /// The point that a hint makes, once that is known.
    fn point(&self, history: &History) -> Option<&Point> {
        self.insight.as_ref()?.as_ref().ok()?.hinted(history.rows().len())
    }

    /// Takes a hint that has no point to make straight to its guess. Fills the `draft` if that is due.
    fn follow_hint(&mut self, history: &History, draft: &mut Draft) {
        let has_no_point =
            history.rows().is_empty() || (self.insight.is_some() && self.point(history).is_none());
        if has_no_point && self.switches.hint != HintStep::None {
            self.switches.hint = HintStep::Move;
        }
        if let Some(Ok(best)) = &self.best
            && std::mem::take(&mut self.awaits_guess)
        {
            draft.fill(best.guess());
        }
    }
}
