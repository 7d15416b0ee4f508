//! Where a mode is kept while it is played: in the saves, or nowhere.

use parlour::internal::browser::play::{Answer, Mode, Question};
use parlour::internal::browser::saves::{OpenGame, SavedGame};
use wasm_bindgen::prelude::*;

use crate::host::{Database, Fault, Shared, to_js};
use crate::page::{InPlay, Kept, Page, Pending, Share};

/// Starts to play an open game.
pub(crate) fn saved<G: SavedGame + Page>(open: OpenGame<G, Database>, saves: &Shared) -> InPlay {
    Box::new(Saved(open, saves.clone()))
}

/// Starts a new game, and keeps it.
pub(crate) async fn begin<G: SavedGame + Page>(game: G, saves: &Shared) -> InPlay {
    saved(saves.start(game).await, saves)
}

/// Starts to play a mode that has nothing to save.
pub(crate) fn unsaved(mode: impl Page) -> InPlay {
    Box::new(Unsaved(mode))
}

/// Where a mode is kept.
trait Keeper: 'static {
    /// The mode.
    type Mode: Page;

    /// Reads the mode.
    fn mode(&self) -> &Self::Mode;

    /// Changes the mode, and saves it if it is of a kind that is saved.
    async fn change<R>(&mut self, change: impl FnOnce(&mut Self::Mode) -> R) -> R;

    /// Saves whatever isn't saved yet.
    async fn flush(&mut self) {}

    /// The id of the saved game.
    fn id(&self) -> Option<&str> {
        None
    }
}

/// A game that is saved as it is played.
struct Saved<G: SavedGame>(OpenGame<G, Database>, Shared);

impl<G: SavedGame + Page> Keeper for Saved<G> {
    type Mode = G;

    fn mode(&self) -> &G {
        self.0.game()
    }

    async fn change<R>(&mut self, change: impl FnOnce(&mut G) -> R) -> R {
        self.0.change(&self.1, change).await
    }

    async fn flush(&mut self) {
        self.0.flush(&self.1).await;
    }

    fn id(&self) -> Option<&str> {
        self.0.id()
    }
}

/// A mode that has nothing to save.
struct Unsaved<M>(M);

impl<M: Page> Keeper for Unsaved<M> {
    type Mode = M;

    fn mode(&self) -> &M {
        &self.0
    }

    async fn change<R>(&mut self, change: impl FnOnce(&mut M) -> R) -> R {
        change(&mut self.0)
    }
}

impl<K: Keeper> Kept for K {
    fn name(&self) -> &'static str {
        K::Mode::NAME
    }

    fn id(&self) -> Option<&str> {
        Keeper::id(self)
    }

    fn page(&self) -> JsValue {
        to_js(&self.mode().page())
    }

    fn questions(&self) -> Vec<Question> {
        self.mode().questions()
    }

    fn apply<'a>(&'a mut self, input: &'a str) -> Pending<'a, Result<(), Fault>> {
        Box::pin(async {
            let command = self.mode().command(serde_json::from_str(input)?)?;
            Ok(self.change(|mode| mode.apply(command)).await?)
        })
    }

    fn accept(&mut self, answer: Answer) -> Pending<'_, ()> {
        Box::pin(self.change(|mode| mode.accept(answer)))
    }

    fn flush(&mut self) -> Pending<'_, ()> {
        Box::pin(Keeper::flush(self))
    }

    fn review(&self) -> Result<InPlay, Fault> {
        self.mode().review()
    }

    fn sequel<'a>(&'a self, saves: &'a Shared) -> Pending<'a, Result<InPlay, Fault>> {
        Box::pin(self.mode().sequel(saves))
    }

    fn share(&self) -> Result<Share, Fault> {
        self.mode().share()
    }

    fn tiles(&self) -> Vec<u8> {
        self.mode().tiles()
    }
}
