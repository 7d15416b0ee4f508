//! A mode as a screen holds it: with its latest view, its questions at work, and its save.

use std::time::Instant;

use pollster::FutureExt;

use super::Context;
use super::errands::Errands;
use crate::play::{Mode, Question};
use crate::saves::{Folder, OpenGame, SavedGame};

/// A game that is saved as it is played.
pub(crate) struct Session<G: SavedGame> {
    open: OpenGame<G, Folder>,
    view: G::View,
    errands: Errands,
}

impl<G: SavedGame> Session<G> {
    /// Starts to play an open game.
    pub(crate) fn new(open: OpenGame<G, Folder>) -> Self {
        Self { view: open.game().view(), open, errands: Errands::new() }
    }

    /// The game, for what it leads on to, such as its review.
    pub(crate) fn game(&self) -> &G {
        self.open.game()
    }

    /// What there is to draw.
    pub(crate) fn view(&self) -> &G::View {
        &self.view
    }

    /// Sends a command, and tells the player if it is refused. Tells whether it is carried out.
    pub(crate) fn apply(&mut self, command: G::Command, cx: &mut Context) -> bool {
        let outcome = self.open.change(&cx.saves, |game| game.apply(command)).block_on();
        self.view = self.game().view();
        cx.granted(outcome).is_some()
    }

    /// Starts the work that the game is waiting for, and takes in what has finished.
    pub(crate) fn update(&mut self, cx: &Context) {
        let since = Instant::now();
        while let Some(answer) =
            self.errands.next_answer(&cx.workers, self.open.game().questions(), since)
        {
            self.open.change(&cx.saves, |game| game.accept(answer)).block_on();
            self.view = self.game().view();
        }
    }

    /// Saves whatever isn't saved yet.
    pub(crate) fn flush(&mut self, cx: &Context) {
        self.open.flush(&cx.saves).block_on();
        self.view = self.game().view();
    }

    /// The share that is done of the work on a question that `is_meant`, if that is known.
    pub(crate) fn fraction(&self, is_meant: fn(&Question) -> bool) -> Option<f64> {
        self.errands.fraction(is_meant)
    }
}

/// A mode that has nothing to save, such as a review.
pub(crate) struct Unsaved<M: Mode> {
    mode: M,
    view: M::View,
    errands: Errands,
}

impl<M: Mode> Unsaved<M> {
    /// Starts to play a mode.
    pub(crate) fn new(mode: M) -> Self {
        Self { view: mode.view(), mode, errands: Errands::new() }
    }

    /// The mode, for what it leads on to.
    pub(crate) fn mode(&self) -> &M {
        &self.mode
    }

    /// What there is to draw.
    pub(crate) fn view(&self) -> &M::View {
        &self.view
    }

    /// Sends a command, and tells the player if it is refused.
    pub(crate) fn apply(&mut self, command: M::Command, cx: &mut Context) {
        cx.granted(self.mode.apply(command));
        self.view = self.mode.view();
    }

    /// Starts the work that the mode is waiting for, and takes in what has finished.
    pub(crate) fn update(&mut self, cx: &Context) {
        let since = Instant::now();
        while let Some(answer) = self.errands.next_answer(&cx.workers, self.mode.questions(), since)
        {
            self.mode.accept(answer);
            self.view = self.mode.view();
        }
    }
}
