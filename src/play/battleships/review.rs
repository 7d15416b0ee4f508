//! The review after a raid or a duel: each shot beside the best one.

use std::convert::Infallible;

use super::counsel::ShotVerdict;
use super::firing::{Firing, Move};
use crate::battleships::{Game, History};
use crate::play::{Mode, Question, Refusal, Reply};

/// A finished game, which is judged shot by shot.
#[derive(Clone, Debug)]
pub struct Review(View);

/// A review as far as it has got.
#[derive(Clone, Debug)]
pub struct View {
    pub history: History,
    /// What was fired for each report.
    pub moves: Vec<Move>,
    /// The verdicts on the first moves. One that the advisor can't judge has none.
    pub verdicts: Vec<Option<ShotVerdict>>,
}

impl Review {
    /// Starts to review a finished game.
    pub(super) fn new(game: &Game, firing: Firing) -> Self {
        let (history, moves) = (game.history().clone(), Move::all_of(game, firing));
        Self(View { history, moves, verdicts: Vec::new() })
    }
}

impl View {
    /// How many more new hits the move at `place` made than the odds led one to expect.
    pub fn luck(&self, place: usize) -> Option<f64> {
        let (heat, before) =
            (&self.verdicts.get(place)?.as_ref()?.heat, self.history.truncated(place));
        let report = &self.history.reports()[place];
        let expected: f64 =
            (report.covered() - before.shot()).iter().map(|it| heat.chance(it)).sum();
        Some((report.hits() - before.shot()).len() as f64 - expected)
    }

    /// The mean skill of the shots judged so far, if there are any.
    pub fn skill(&self) -> Option<f64> {
        let skills: Vec<f64> =
            self.verdicts.iter().flatten().map(|verdict| verdict.skill).collect();
        (!skills.is_empty()).then(|| skills.iter().sum::<f64>() / skills.len() as f64)
    }
}

impl Mode for Review {
    type Command = Infallible;
    type View = View;

    fn apply(&mut self, command: Infallible) -> Result<(), Refusal> {
        match command {}
    }

    fn view(&self) -> View {
        self.0.clone()
    }

    fn questions(&self) -> Vec<Question> {
        let View { history, moves, verdicts } = &self.0;
        let judge = |&made| Question::JudgeShot(history.truncated(verdicts.len()), made);
        moves.get(verdicts.len()).map(judge).into_iter().collect()
    }

    fn receive(&mut self, reply: Reply) {
        if let Reply::JudgeShot(verdict) = reply {
            self.0.verdicts.push(verdict.ok());
        }
    }
}
