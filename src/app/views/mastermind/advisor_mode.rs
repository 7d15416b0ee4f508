//! The view of Mastermind's "Advise me".

use serde::{Deserialize, Serialize};

use super::coach::CoachView;
use super::draft::{DraftView, EditInput};
use super::pegs::PegSet;
use super::row::{Row, answers, rows};
use crate::app::views::present::{Heading, Present, Reviewed};
use crate::app::views::rules;
use crate::play::mastermind::advisor_mode::{CodeAdvisor, Command, Scoring};
use crate::play::mastermind::coach::Help;
use crate::play::variant::Variant;
use crate::play::{Invalid, Mode, Refusal, Resumable};
use crate::saves::Host;

/// "Advise me" as the player sees it.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct CodeAdvisorView {
    pub set: PegSet,
    pub rows: Vec<Row>,
    pub draft: DraftView,
    /// Whether the draft's feedback is being entered, and its exact count once that is.
    pub is_scoring: bool,
    pub exact: Option<usize>,
    /// For each number of pegs in the right place, the numbers in a wrong place that can go with it.
    pub answers: Vec<Vec<usize>>,
    /// What is wanted next.
    pub prompt: &'static str,
    pub coach: CoachView,
}

/// What a player can do in "Advise me".
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum CodeAdvisorInput {
    Edit(EditInput),
    /// Start to enter the draft's feedback, or stop.
    Score(bool),
    Exact(usize),
    Partial(usize),
    /// Take a row back into the draft, to correct it or to drop it.
    Remove(usize),
    Ask(Help),
}

impl Present for CodeAdvisor {
    type Screen = CodeAdvisorView;
    type Input = CodeAdvisorInput;

    fn present(&self) -> (Heading, CodeAdvisorView) {
        let view = self.view();
        let (variant, look, rows) =
            (Variant::of(&view.history), view.draft.look(), rows(&view.history));
        let heading = Heading {
            can_review: !rows.is_empty(),
            ..Heading::of(&self.summary(), &[], rules::CODE_ADVISOR)
        };
        let screen = CodeAdvisorView {
            set: PegSet::of(variant, look),
            draft: DraftView::of(&view.draft),
            is_scoring: view.scoring != Scoring::NotYet,
            exact: if let Scoring::Exact(exact) = view.scoring { Some(exact) } else { None },
            answers: answers(variant.size()),
            prompt: match view.scoring {
                Scoring::NotYet if rows.is_empty() => "Enter a guess, and then how it scored.",
                Scoring::NotYet => "Enter the next row, or ask the coach.",
                Scoring::Begun => "How many were in the right place?",
                Scoring::Exact(_) => "How many more were in a wrong place?",
            },
            coach: CoachView::of(view.coaching, look),
            rows,
        };
        (heading, screen)
    }

    fn command(&self, input: CodeAdvisorInput, _: Host) -> Result<Command, Invalid> {
        Ok(match input {
            CodeAdvisorInput::Edit(edit) => Command::Edit(edit.edit(&self.view().draft)?),
            CodeAdvisorInput::Score(starts) => Command::Score(starts),
            CodeAdvisorInput::Exact(count) => Command::Exact(count),
            CodeAdvisorInput::Partial(count) => Command::Partial(count),
            CodeAdvisorInput::Remove(row) => Command::Remove(row),
            CodeAdvisorInput::Ask(help) => Command::Ask(help),
        })
    }

    fn start_review(&self) -> Result<Reviewed, Refusal> {
        Ok(Reviewed::Code(self.review()))
    }
}
