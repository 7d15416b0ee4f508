//! Hiding a code for a friend to find, at the same screen or by link.

use super::draft::{Draft, Edit};
use super::notes::Notes;
use super::options::GameOptions;
use super::puzzle::Puzzle;
use crate::play::{Invalid, Mode, Question, Refusal, Reply, Resumable, Summary};

/// The secret as far as it is put together, and the puzzle that it is for. The one who hides may see
/// all of it, so it is its own view and its own facts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hiding {
    pub options: GameOptions,
    pub draft: Draft,
    /// What tells this challenge from another that has the same code.
    pub salt: u16,
}

impl Hiding {
    /// Starts with every hole empty.
    pub fn new(options: GameOptions, salt: u16) -> Self {
        let size = options.variant.size();
        Self { options, draft: Draft::new(size, options.look, Notes::new(size)), salt }
    }

    /// Starts the friend's puzzle, once the secret is whole and within the rules.
    pub fn puzzle(&self) -> Result<Puzzle, Refusal> {
        let secret = self.draft.allowed_code(&self.options.variant.history())?;
        Puzzle::for_friend(self.options, secret, self.salt).map_err(Refusal::new)
    }
}

impl Mode for Hiding {
    type Command = Edit;
    type View = Self;

    fn apply(&mut self, edit: Edit) -> Result<(), Refusal> {
        self.draft.edit(edit).map(|()| self.options.look = self.draft.look())
    }

    fn view(&self) -> Self {
        self.clone()
    }

    fn questions(&self) -> Vec<Question> {
        Vec::new()
    }

    fn receive(&mut self, _: Reply) {}
}

impl Resumable for Hiding {
    type Facts = Self;

    fn facts(&self) -> Self {
        self.clone()
    }

    fn from_facts(facts: Self) -> Result<Self, Invalid> {
        Ok(facts)
    }

    fn summary(&self) -> Summary {
        let (variant, set) = (self.options.variant, self.draft.pegs().iter().flatten().count());
        Summary {
            title: format!("Hide a code: {}", variant.name(self.draft.look())),
            is_setup: true,
            state: format!("{set} of {} set", variant.size().pegs()),
            house_rules: variant.house_rules(),
            ..Summary::new("hide", self.options.query(), set)
        }
    }
}
