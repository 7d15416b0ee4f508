//! The review after a puzzle: what each guess ignored and showed, how good it was, and how lucky.

use super::insight::Lesson;
use super::look::Look;
use super::puzzle::Puzzle;
use super::verdict::GuessVerdict;
use crate::mastermind::History;
use crate::play::{Mode, Question, Refusal, Reply};

/// A finished game, which is judged guess by guess. Nothing in it is hidden, so it is its own view.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    pub history: History,
    pub look: Look,
    /// The verdicts on the first rows, and their lessons. A row that the solver can't judge has none.
    pub verdicts: Vec<Option<GuessVerdict>>,
    pub lessons: Vec<Lesson>,
    /// The row that the player is looking at.
    pub chosen: usize,
}

impl Puzzle {
    /// Starts the review of a finished puzzle, which is not help.
    pub fn review(&self) -> Result<Review, Refusal> {
        Refusal::until_over(self.is_over())?;
        let view = self.view();
        Ok(Review::new(view.history, view.draft.look()))
    }
}

impl Review {
    /// Starts to review a finished game.
    pub fn new(history: History, look: Look) -> Self {
        Self { history, look, verdicts: Vec::new(), lessons: Vec::new(), chosen: 0 }
    }

    /// The mean skill and luck, once every row is judged.
    pub fn means(&self) -> Option<[f64; 2]> {
        let rows = self.verdicts.iter().zip(self.history.rows());
        let judged = Vec::from_iter(rows.filter_map(|(verdict, row)| {
            verdict.as_ref().map(|verdict| [verdict.skill(), verdict.played.luck(row.feedback())])
        }));
        let is_done = !judged.is_empty() && self.verdicts.len() == self.history.rows().len();
        is_done.then(|| {
            [0, 1].map(|part| judged.iter().map(|it| it[part]).sum::<f64>() / judged.len() as f64)
        })
    }

    /// Starts the game again from before the chosen row. The player knows the real secret by now, so a
    /// `random` number picks another that fits the earlier rows, if there is another.
    pub fn practice(&self, random: u64) -> Result<Puzzle, Refusal> {
        let lesson = self
            .lessons
            .get(self.chosen)
            .ok_or_else(|| Refusal::new("That guess is still being judged."))?;
        let (first, count) = (random as usize % lesson.secrets.len().max(1), lesson.secrets.len());
        let secrets = lesson.secrets.iter().cycle().skip(first).take(count);
        let secret = secrets.min_by_key(|&&secret| self.history.allows(secret));
        let secret =
            secret.ok_or_else(|| Refusal::new("No secret fits the rows before that guess."))?;
        Puzzle::for_practice(&self.history.truncated(self.chosen), self.look, *secret)
            .map_err(Refusal::new)
    }
}

impl Mode for Review {
    /// The row to look at.
    type Command = usize;
    type View = Self;

    fn apply(&mut self, row: usize) -> Result<(), Refusal> {
        Refusal::when(row >= self.history.rows().len(), "There is no such row.")
            .map(|()| self.chosen = row)
    }

    fn view(&self) -> Self {
        self.clone()
    }

    fn questions(&self) -> Vec<Question> {
        let (judged, taught) = (self.verdicts.len(), self.lessons.len());
        let question = match self.history.rows().get(taught) {
            Some(_) if judged > taught => {
                Some(Question::Lesson(self.history.truncated(judged), self.look))
            }
            row => row.map(|row| Question::JudgeGuess(self.history.truncated(judged), row.guess())),
        };
        question.into_iter().collect()
    }

    fn receive(&mut self, reply: Reply) {
        match reply {
            Reply::JudgeGuess(verdict) => self.verdicts.push(verdict.ok()),
            Reply::Lesson(lesson) => self.lessons.push(lesson),
            _ => {}
        }
    }
}
