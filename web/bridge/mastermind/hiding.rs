//! Hiding a code, for its page.

use parlour::internal::browser::play::mastermind::{draft::Edit, hiding::Hiding};
use parlour::internal::browser::play::{Mode, Resumable};
use serde::Serialize;
use tsify::Tsify;

use super::draft::{DraftView, EditInput};
use super::pegs::PegSet;
use super::puzzle::link_to;
use crate::host::{Fault, Shared};
use crate::keeper;
use crate::page::{InPlay, Page, Share};

/// The secret as far as it is put together.
#[derive(Serialize, Tsify)]
struct HidingView {
    set: PegSet,
    draft: DraftView,
}

impl Page for Hiding {
    const NAME: &'static str = "hiding";
    type Input = EditInput;

    fn page(&self) -> impl Serialize {
        let view = self.view();
        let set = PegSet::of(view.variant, view.draft.look());
        HidingView { set, draft: DraftView::of(&view.draft) }
    }

    fn command(&self, input: EditInput) -> Result<Edit, Fault> {
        input.edit(&self.view().draft)
    }

    async fn sequel(&self, saves: &Shared) -> Result<InPlay, Fault> {
        Ok(keeper::begin(self.puzzle()?, saves).await)
    }

    fn share(&self) -> Result<Share, Fault> {
        let text = "I have hidden a code. Can you break it?\n".to_owned();
        Ok(Share { text, path: "mastermind", order: link_to(&self.puzzle()?.facts()) })
    }
}
