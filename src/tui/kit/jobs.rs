//! Having a mode's questions answered in the background.

use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Instant;

use super::workers::{GRACE, Task, Workers};
use crate::Cancelled;
use crate::app::{Answer, Question};

/// The questions that are being answered.
pub(super) struct Jobs {
    /// Each with its work, and the time at which that started.
    running: Vec<(Question, Task, Instant)>,
    sender: Sender<Result<Answer, Cancelled>>,
    answers: Receiver<Result<Answer, Cancelled>>,
}

impl Jobs {
    /// Starts with nothing to do.
    pub(super) fn new() -> Self {
        let (sender, answers) = mpsc::channel();
        Self { running: Vec::new(), sender, answers }
    }

    /// Works on `questions` and on nothing else, and gives an answer if one is ready. Work that has
    /// started `since` the present event is waited for, up to [`GRACE`] after that.
    pub(super) fn next_answer(
        &mut self,
        workers: &Workers,
        questions: Vec<Question>,
        since: Instant,
    ) -> Option<Answer> {
        self.running.retain(|(asked, ..)| questions.contains(asked));
        for question in questions {
            if self.running.iter().all(|(asked, ..)| *asked != question) {
                let asked = question.clone();
                // If no thread can start, the next event tries again.
                let task = workers.start(self.sender.clone(), |progress| asked.answer(progress));
                self.running.extend(task.map(|task| (question, task, Instant::now())));
            }
        }
        let has_new = self.running.iter().any(|&(.., started)| started >= since);
        let deadline = if has_new { since + GRACE } else { since };
        let receive =
            || self.answers.recv_timeout(deadline.saturating_duration_since(Instant::now())).ok();
        let answer = std::iter::from_fn(receive).flatten().next()?;
        self.running.retain(|(asked, ..)| *asked != answer.question);
        Some(answer)
    }

    /// The share that is done of the work on a `question`, if that is known.
    pub(super) fn fraction(&self, question: &Question) -> Option<f64> {
        self.running.iter().find(|(asked, ..)| asked == question)?.1.fraction()
    }
}
