//! The view of a code that is being hidden.

use serde::Serialize;

use super::draft::{DraftView, EditInput};
use super::pegs::PegSet;
use crate::app::new_game::NewGame;
use crate::app::views::present::{Heading, Present, Share};
use crate::app::views::rules;
use crate::play::mastermind::{draft::Edit, hiding::Hiding};
use crate::play::{Invalid, Refusal, Resumable};
use crate::saves::Host;

/// The secret as far as it is put together.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct HidingView {
    pub set: PegSet,
    pub draft: DraftView,
}

impl Present for Hiding {
    type Screen = HidingView;
    type Input = EditInput;

    fn present(&self) -> (Heading, HidingView) {
        let set = PegSet::of(self.options.variant, self.draft.look());
        let heading = Heading::of(&self.summary(), &[], rules::HIDING);
        (heading, HidingView { set, draft: DraftView::of(&self.draft) })
    }

    fn command(&self, input: EditInput, _: Host) -> Result<Edit, Invalid> {
        input.edit(&self.draft)
    }

    fn sequel(&self, _: Host) -> Result<NewGame, Refusal> {
        Ok(self.puzzle()?.into())
    }

    fn share(&self) -> Result<Share, Refusal> {
        let text = "I have hidden a code. Can you break it?\n".to_owned();
        Ok(Share::of(text, self.puzzle()?.summary(), None))
    }
}
