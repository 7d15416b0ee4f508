//! The review after a raid or a duel: each shot beside the best one.

use std::convert::Infallible;

use super::counsel::ShotVerdict;
use crate::battleships::{Cell, Game, History, Missile};
use crate::play::{Mode, Question, Refusal, Reply};

/// A finished game, which is judged shot by shot.
#[derive(Clone, Debug)]
pub(crate) struct Review(View);

/// A review as far as it has got.
#[derive(Clone, Debug)]
pub(crate) struct View {
    pub(crate) history: History,
    pub(crate) shots: Vec<(Missile, Cell)>,
    /// The verdicts on the first shots. One that the advisor can't judge has none.
    pub(crate) verdicts: Vec<Option<ShotVerdict>>,
}

impl Review {
    /// Starts to review a finished game.
    pub(super) fn new(game: &Game) -> Self {
        let (history, shots) = (game.history().clone(), game.shots().to_vec());
        Self(View { history, shots, verdicts: Vec::new() })
    }
}

impl View {
    /// The mean skill of the shots judged so far, if there are any.
    pub(crate) fn skill(&self) -> Option<f64> {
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
        let View { history, shots, verdicts } = &self.0;
        let judge = |&(missile, target)| {
            Question::JudgeShot(history.truncated(verdicts.len()), missile, target)
        };
        shots.get(verdicts.len()).map(judge).into_iter().collect()
    }

    fn receive(&mut self, reply: Reply) {
        if let Reply::JudgeShot(verdict) = reply {
            self.0.verdicts.push(verdict.ok());
        }
    }
}
