//! Hiding a code for a friend to find at the same screen.

use super::draft::{Draft, Edit};
use super::notes::Notes;
use super::puzzle::Puzzle;
use super::terms::Terms;
use super::variant::Variant;
use crate::play::{Mode, Question, Refusal, Reply};

/// The secret as far as it is put together, and the puzzle that it is for.
#[derive(Clone, Debug)]
pub struct Hiding {
    terms: Terms,
    draft: Draft,
}

/// The hiding as the one who hides sees it.
#[derive(Clone, Debug)]
pub struct View {
    pub variant: Variant,
    pub draft: Draft,
}

impl Hiding {
    /// Starts with every hole empty.
    pub fn new(terms: Terms) -> Self {
        let size = terms.variant.size();
        Self { terms, draft: Draft::new(size, terms.look, Notes::new(size)) }
    }

    /// Starts the friend's puzzle, once the secret is whole and within the rules.
    pub fn puzzle(&self) -> Result<Puzzle, Refusal> {
        let secret = self.draft.allowed_code(&self.terms.variant.history())?;
        Puzzle::for_friend(self.terms, secret).map_err(Refusal::new)
    }
}

impl Mode for Hiding {
    type Command = Edit;
    type View = View;

    fn apply(&mut self, edit: Edit) -> Result<(), Refusal> {
        self.draft.edit(edit)
    }

    fn view(&self) -> View {
        View { variant: self.terms.variant, draft: self.draft.clone() }
    }

    fn questions(&self) -> Vec<Question> {
        Vec::new()
    }

    fn receive(&mut self, _: Reply) {}
}
