//! What the pages need of a mode, with its types and without them.

use std::pin::Pin;

use parlour::internal::browser::play::{Answer, Mode, Question};
use serde::Serialize;
use serde::de::DeserializeOwned;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::host::{Fault, Shared};
use crate::order::Order;

/// Work that waits for the database.
pub(crate) type Pending<'a, T> = Pin<Box<dyn Future<Output = T> + 'a>>;

/// A mode of any kind, in play.
pub(crate) type InPlay = Box<dyn Kept>;

/// What the pages need of a mode.
pub(crate) trait Page: Mode + 'static {
    /// The name by which the pages know it.
    const NAME: &'static str;
    /// A command as a page sends it.
    type Input: DeserializeOwned;

    /// The view as plain data.
    fn page(&self) -> impl Serialize;

    /// Checks a page's input.
    fn command(&self, input: Self::Input) -> Result<Self::Command, Fault>;

    /// Starts the review of the game.
    fn review(&self) -> Result<InPlay, Fault> {
        Err("This has no review.".into())
    }

    /// Starts what comes after it, such as the duel after the placing.
    fn sequel(&self, _saves: &Shared) -> impl Future<Output = Result<InPlay, Fault>> {
        async { Err("Nothing follows this.".into()) }
    }

    /// What there is to send to a friend.
    fn share(&self) -> Result<Share, Fault> {
        Err("There is nothing to share.".into())
    }

    /// The colour of each tile of its world, row by row, if it has one.
    fn tiles(&self) -> Vec<u8> {
        Vec::new()
    }
}

/// The input of a mode that takes none.
#[derive(serde::Deserialize)]
pub(crate) enum NoInput {}

/// A message for a friend, and the link that goes with it.
#[derive(Debug, Serialize, Tsify)]
pub struct Share {
    pub(crate) text: String,
    pub(crate) path: &'static str,
    pub(crate) order: Order,
}

/// Any [`Page`] and the place where it is kept, without their types.
pub(crate) trait Kept {
    /// See [`Page::NAME`].
    fn name(&self) -> &'static str;
    /// The id of the saved game.
    fn id(&self) -> Option<&str>;
    /// See [`Page::page`].
    fn page(&self) -> JsValue;
    /// See [`Mode::questions`].
    fn questions(&self) -> Vec<Question>;
    /// Carries out the command in some JSON.
    fn apply<'a>(&'a mut self, input: &'a str) -> Pending<'a, Result<(), Fault>>;
    /// See [`Mode::accept`].
    fn accept(&mut self, answer: Answer) -> Pending<'_, ()>;
    /// Saves whatever isn't saved yet.
    fn flush(&mut self) -> Pending<'_, ()>;
    /// See [`Page::review`].
    fn review(&self) -> Result<InPlay, Fault>;
    /// See [`Page::sequel`].
    fn sequel<'a>(&'a self, saves: &'a Shared) -> Pending<'a, Result<InPlay, Fault>>;
    /// See [`Page::share`].
    fn share(&self) -> Result<Share, Fault>;
    /// See [`Page::tiles`].
    fn tiles(&self) -> Vec<u8>;
}
