//! What a page asks for when it opens a game, and the steps that every mode's opening shares.

use js_sys::{Function, Promise, Uint8Array};
use parlour::internal::browser::play::{Question, Reply, Settings};
use parlour::internal::browser::saves::{Listing, SavedGame};
use serde::Deserialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use crate::host::{Fault, Shared, reason};
use crate::keeper;
use crate::order::Order;
use crate::page::{InPlay, Page};

/// A page's request for a game.
#[derive(Debug, Deserialize, Tsify)]
pub struct Request {
    /// The first part of its address.
    pub(crate) path: String,
    /// Its settings. With none, they are the last that were chosen.
    pub(crate) order: Order,
    pub(crate) intent: Intent,
    /// The id of the game that the page had open, which comes before all else if it is still there.
    #[tsify(optional)]
    pub(crate) game: Option<String>,
}

/// Whether a saved game will do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Intent {
    /// With no settings, the latest of its kind will.
    Resume,
    /// Only the very same game will.
    New,
    /// The same, and the settings are the player's own choice, to be remembered.
    Chosen,
}

/// A request, with all that is needed to carry it out.
pub(crate) struct Opening<'a> {
    pub(crate) request: Request,
    pub(crate) saves: &'a Shared,
    /// Has a worker answer a question.
    pub(crate) solve: Function,
}

impl Opening<'_> {
    /// Takes up the game that the page had open, or else the latest that `stands_in` for any.
    pub(crate) async fn resume<G: SavedGame + Page>(
        &self,
        stands_in: impl Fn(&G) -> bool,
    ) -> Result<Option<InPlay>, Fault> {
        let Request { order, intent, game, .. } = &self.request;
        let Some(key) = game else {
            let takes_any = *intent == Intent::Resume && order.is_empty();
            let open = if takes_any { self.saves.resume(stands_in).await } else { None };
            return Ok(open.map(|open| keeper::saved(open, self.saves)));
        };
        match self.saves.find(key).await.filter(Listing::is::<G>) {
            Some(listing) => self.open_listed::<G>(&listing).await.map(Some),
            None => Ok(None),
        }
    }

    /// Opens a listed game, or says why it can't be had.
    pub(crate) async fn open_listed<G: SavedGame + Page>(
        &self,
        listing: &Listing,
    ) -> Result<InPlay, Fault> {
        match self.saves.open::<G>(listing).await {
            Some(open) => Ok(keeper::saved(open, self.saves)),
            None => Err(self.saves.take_notices().join(" ").into()),
        }
    }

    /// Starts a game, unless a saved one `is_same`.
    pub(crate) async fn begin<G: SavedGame + Page>(
        &self,
        fresh: G,
        is_same: impl Fn(&G, &G) -> bool,
    ) -> InPlay {
        match self.saves.resume(|saved| is_same(saved, &fresh)).await {
            Some(saved) => keeper::saved(saved, self.saves),
            None => keeper::begin(fresh, self.saves).await,
        }
    }

    /// The order, or without one, the one that `last` makes of the stored choices.
    pub(crate) async fn order(&self, last: fn(&Settings) -> Order) -> Order {
        match self.request.order.is_empty() {
            true => last(&self.saves.settings().await),
            false => self.request.order.clone(),
        }
    }

    /// Notes the player's choices, if that is what the order is.
    pub(crate) async fn remember(&self, change: &dyn Fn(&mut Settings)) {
        if self.request.intent == Intent::Chosen {
            self.saves.remember(change).await;
        }
    }

    /// Has a worker do slow work.
    pub(crate) async fn ask(&self, question: Question) -> Result<Reply, Fault> {
        let bytes = Uint8Array::from(&question.to_bytes()[..]);
        let promise: Promise =
            self.solve.call1(&JsValue::UNDEFINED, &bytes).map_err(reason)?.into();
        let reply: Uint8Array = JsFuture::from(promise).await.map_err(reason)?.into();
        Ok(Reply::from_bytes(&reply.to_vec()).ok_or("Out of memory.")?)
    }
}
