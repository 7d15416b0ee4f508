//! The view of a riddle.

use serde::Serialize;

use super::pegs::PegSet;
use super::row::{Row, rows};
use crate::app::views::attempt::{self, AttemptView, Hint};
use crate::app::views::present::{Heading, Present, Share};
use crate::app::views::rules;
use crate::mastermind;
use crate::mastermind::deduction::{Point, numbered};
use crate::play::mastermind::look::Look;
use crate::play::mastermind::riddle::{Riddle, RiddleInput};
use crate::play::solving::worksheet::CellMark;
use crate::play::variant::Variant;
use crate::play::{Invalid, Mode, Refusal, Resumable};
use crate::saves::Host;

/// A riddle as the player sees it.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct RiddleView {
    pub set: PegSet,
    pub rows: Vec<Row>,
    /// The feedback of each row, in words.
    pub clues: Vec<String>,
    /// The rows that a hint points to.
    pub hinted_rows: Vec<usize>,
    /// The mark on each digit of each place, place by place, and those that a check has found wrong.
    pub marks: Vec<CellMark>,
    pub mistakes: Vec<usize>,
    /// The digit that is chosen for each place. Once it is over, they are the secret.
    pub answer: Vec<Option<u8>>,
    pub attempt: AttemptView,
}

impl Present for Riddle {
    type Screen = RiddleView;
    type Input = RiddleInput;

    fn present(&self) -> (Heading, RiddleView) {
        let view = self.view();
        let (history, marks) = (&view.history, view.attempt.sheet.marks());
        let set = PegSet::of(Variant::of(history), view.look);
        let mut heading = attempt::heading(&view.attempt, &self.summary(), rules::RIDDLE);
        heading.rules[0].insert_str(0, &format!("{} ", set.secret));
        let chosen = |place: &[CellMark]| {
            place.iter().position(|&it| it == CellMark::Yes).map(|it| it as u8)
        };
        let is_pointed_to = |row: &usize| view.points.iter().any(|point| point.rows.contains(row));
        let hinted_rows = Vec::from_iter((0..history.rows().len()).filter(is_pointed_to));
        let screen = RiddleView {
            rows: rows(history),
            clues: history
                .rows()
                .iter()
                .map(|it| mastermind::Riddle::clue(it.feedback(), view.look.noun()))
                .collect(),
            answer: match view.secret {
                Some(secret) => secret.digits().iter().copied().map(Some).collect(),
                None => marks.chunks(set.signs.len()).map(chosen).collect(),
            },
            attempt: AttemptView::of(
                &view.attempt,
                view.mistakes.len(),
                hint(&view.points, &hinted_rows),
            ),
            marks: marks.to_vec(),
            mistakes: view.mistakes,
            hinted_rows,
            set,
        };
        (heading, screen)
    }

    fn command(&self, input: RiddleInput, _: Host) -> Result<RiddleInput, Invalid> {
        Ok(input)
    }

    fn look(&self) -> Option<(usize, Look)> {
        let view = self.view();
        Some((view.history.size().digits(), view.look))
    }

    fn share(&self) -> Result<Share, Refusal> {
        let facts = self.facts();
        let (flags, level) = (Variant::of(&facts.history).flags(), facts.level);
        attempt::share(
            &facts.attempt,
            self.summary(),
            Some(format!("parlour mastermind riddle {flags} --level {level}")),
        )
    }
}

/// The hint that makes these `points` from these `rows`, if there are any.
fn hint(points: &[Point], rows: &[usize]) -> Option<Hint> {
    let place = if rows.is_empty() {
        "what you have marked".to_owned()
    } else {
        numbered("row", rows.to_vec())
    };
    let texts = Vec::from_iter(points.iter().map(|point| point.text.as_str()));
    (!points.is_empty()).then(|| (format!("Look at {place}."), texts.join(" ")))
}
