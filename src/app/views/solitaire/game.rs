//! The view of a solitaire.

use serde::Serialize;

use super::sheet::Sheet;
use crate::app::views::attempt::{self, AttemptView};
use crate::app::views::present::{Heading, Present, Share};
use crate::app::views::rules;
use crate::play::hint_step::HintStep;
use crate::play::solitaire::game::{Solitaire, SolitaireInput, View};
use crate::play::solving::worksheet::CellMark;
use crate::play::{Invalid, Mode, Refusal, Resumable};
use crate::saves::Host;

/// A solitaire as the player sees it.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct SolitaireView {
    pub sheet: Sheet,
    pub attempt: AttemptView,
}

impl Present for Solitaire {
    type Screen = SolitaireView;
    type Input = SolitaireInput;

    fn present(&self) -> (Heading, SolitaireView) {
        let view = self.view();
        let hint = view.step.as_ref().map(|step| (step.pointer.clone(), step.text().to_owned()));
        let attempt = AttemptView::of(&view.attempt, view.mistakes.len(), hint);
        (
            attempt::heading(&view.attempt, &self.summary(), rules::SOLITAIRE),
            SolitaireView { sheet: sheet(&view), attempt },
        )
    }

    fn command(&self, input: SolitaireInput, _: Host) -> Result<SolitaireInput, Invalid> {
        Ok(input)
    }

    fn share(&self) -> Result<Share, Refusal> {
        let (facts, summary) = (self.facts(), self.summary());
        let ships = summary
            .options
            .text("ships")
            .map(|ships| format!(" --ships {ships}"))
            .unwrap_or_default();
        let flags = facts
            .level
            .map(|level| format!("--size {}{ships} --level {level}", facts.puzzle.size()));
        attempt::share(
            &facts.attempt,
            summary,
            flags.map(|it| format!("parlour battleships solitaire play {it}")),
        )
    }
}

/// The grid, with the player's notes and with what a check or a hint points to.
fn sheet(View { puzzle, attempt, marks, mistakes, step }: &View) -> Sheet {
    let mut sheet = Sheet::of(puzzle.clues(), *marks);
    if attempt.is_over() {
        return sheet;
    }
    let hinted = step
        .as_ref()
        .map(|it| if attempt.hint == HintStep::Where { it.focus } else { it.marks().tiles() });
    for (index, (tile, view)) in puzzle.size().tiles().zip(&mut sheet.tiles).enumerate() {
        (view.is_wrong, view.is_hinted) =
            (mistakes.contains(&index), hinted.is_some_and(|it| it.contains(tile)));
        if attempt.sheet.marks()[index] == CellMark::Maybe {
            (view.sign, view.label) = ('?', format!("{tile}, perhaps a ship"));
        }
        view.label += if view.is_wrong { ", wrong" } else { "" };
    }
    sheet
}
