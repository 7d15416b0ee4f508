//! A mode as a page holds it: commands in, views out, and its questions on their way to a worker.

use std::pin::Pin;

use parlour::internal::browser::play::{Answer, Mode, Question, Reply};
use parlour::internal::browser::saves::{OpenGame, SavedGame};
use parlour::robots::World;
use serde::Serialize;
use serde::de::DeserializeOwned;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::host::{Database, Fault, Shared, thrown, to_js};
use crate::order::Order;

/// Work that waits for the database.
pub(crate) type Pending<'a, T> = Pin<Box<dyn Future<Output = T> + 'a>>;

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
    fn review(&self) -> Result<Session, Fault> {
        Err("This has no review.".into())
    }

    /// Starts what comes after it, such as the duel after the placing.
    fn sequel(&self, _saves: &Shared) -> impl Future<Output = Result<Session, Fault>> {
        async { Err("Nothing follows this.".into()) }
    }

    /// What there is to send to a friend.
    fn share(&self) -> Result<Share, Fault> {
        Err("There is nothing to share.".into())
    }

    /// Has `look` see the world, if it has one.
    fn with_world(&self, _look: &mut dyn FnMut(&World)) {}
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

/// A question on its way to a worker.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Errand {
    key: u32,
    /// Whether its answer is the computer's move, which a page lets the player see coming.
    is_move: bool,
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

/// Any [`Keeper`], without its types. Each method is its namesake on that, its [`Page`] or its [`Mode`].
trait Kept {
    /// See [`Page::NAME`].
    fn name(&self) -> &'static str;
    /// See [`Keeper::id`].
    fn id(&self) -> Option<&str>;
    /// See [`Page::page`].
    fn page(&self) -> JsValue;
    /// See [`Mode::questions`].
    fn questions(&self) -> Vec<Question>;
    /// Carries out the command in some JSON.
    fn apply<'a>(&'a mut self, input: &'a str) -> Pending<'a, Result<(), Fault>>;
    /// See [`Mode::accept`].
    fn accept(&mut self, answer: Answer) -> Pending<'_, ()>;
    /// See [`Keeper::flush`].
    fn flush(&mut self) -> Pending<'_, ()>;
    /// See [`Page::review`].
    fn review(&self) -> Result<Session, Fault>;
    /// See [`Page::sequel`].
    fn sequel<'a>(&'a self, saves: &'a Shared) -> Pending<'a, Result<Session, Fault>>;
    /// See [`Page::share`].
    fn share(&self) -> Result<Share, Fault>;
    /// See [`Page::with_world`].
    fn with_world(&self, look: &mut dyn FnMut(&World));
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

    fn review(&self) -> Result<Session, Fault> {
        self.mode().review()
    }

    fn sequel<'a>(&'a self, saves: &'a Shared) -> Pending<'a, Result<Session, Fault>> {
        Box::pin(self.mode().sequel(saves))
    }

    fn share(&self) -> Result<Share, Fault> {
        self.mode().share()
    }

    fn with_world(&self, look: &mut dyn FnMut(&World)) {
        self.mode().with_world(look);
    }
}

/// A mode in play. While a call that returns a promise is under way, no other may be made.
#[wasm_bindgen]
pub struct Session {
    kept: Box<dyn Kept>,
    /// The questions that it was last seen to ask, each with its key.
    asked: Vec<(u32, Question)>,
    last_key: u32,
}

impl std::fmt::Debug for Session {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.kept.name())
    }
}

impl Session {
    /// Starts to play an open game.
    pub(crate) fn saved<G: SavedGame + Page>(open: OpenGame<G, Database>, saves: &Shared) -> Self {
        Self::of(Box::new(Saved(open, saves.clone())))
    }

    /// Starts a new game, and keeps it.
    pub(crate) async fn begin<G: SavedGame + Page>(game: G, saves: &Shared) -> Self {
        Self::saved(saves.start(game).await, saves)
    }

    /// Starts to play a mode that has nothing to save.
    pub(crate) fn unsaved(mode: impl Page) -> Self {
        Self::of(Box::new(Unsaved(mode)))
    }

    /// Starts what comes after it.
    pub(crate) async fn sequel(&self, saves: &Shared) -> Result<Self, Fault> {
        self.kept.sequel(saves).await
    }

    /// Wraps a mode that has yet to ask anything.
    fn of(kept: Box<dyn Kept>) -> Self {
        Self { kept, asked: Vec::new(), last_key: 0 }
    }

    /// The place among the questions of the one that has this key.
    fn place_of(&self, key: u32) -> Option<usize> {
        self.asked.iter().position(|&(its, _)| its == key)
    }
}

#[wasm_bindgen]
impl Session {
    /// The name of its mode.
    pub fn name(&self) -> String {
        self.kept.name().to_owned()
    }

    /// What finds the game again.
    pub fn id(&self) -> Option<String> {
        self.kept.id().map(str::to_owned)
    }

    /// What there is to draw.
    #[wasm_bindgen(unchecked_return_type = "unknown")]
    pub fn view(&self) -> JsValue {
        self.kept.page()
    }

    /// Carries out a command that is given as JSON, and stores the game.
    pub async fn send(&mut self, input: String) -> Result<(), JsError> {
        self.kept.apply(&input).await.map_err(thrown)
    }

    /// The slow work that it waits for. A question keeps its key for as long as it is asked.
    #[wasm_bindgen(unchecked_return_type = "Errand[]")]
    pub fn errands(&mut self) -> JsValue {
        let earlier = std::mem::take(&mut self.asked);
        for question in self.kept.questions() {
            let known = earlier.iter().find(|(_, it)| *it == question).map(|&(key, _)| key);
            self.last_key += u32::from(known.is_none());
            self.asked.push((known.unwrap_or(self.last_key), question));
        }
        let errand = |(key, question): &(u32, Question)| Errand {
            key: *key,
            is_move: matches!(question, Question::ComputerShot(_)),
        };
        to_js(&self.asked.iter().map(errand).collect::<Vec<_>>())
    }

    /// One of those questions, for a worker.
    pub fn question(&self, key: u32) -> Option<Vec<u8>> {
        Some(self.asked[self.place_of(key)?].1.to_bytes())
    }

    /// Takes in a worker's reply, unless its question is no longer asked.
    pub async fn accept(&mut self, key: u32, reply: Vec<u8>) -> Result<(), JsError> {
        let Some(place) = self.place_of(key) else { return Ok(()) };
        let reply = Reply::from_bytes(&reply).ok_or_else(|| JsError::new("Out of memory."))?;
        let (_, question) = self.asked.remove(place);
        self.kept.accept(Answer { question, reply }).await;
        Ok(())
    }

    /// Saves whatever isn't saved yet.
    pub async fn flush(&mut self) {
        self.kept.flush().await;
    }

    /// Starts the review of the game.
    pub fn review(&self) -> Result<Session, JsError> {
        self.kept.review().map_err(thrown)
    }

    /// What there is to send to a friend.
    #[wasm_bindgen(unchecked_return_type = "Share")]
    pub fn share(&self) -> Result<JsValue, JsError> {
        Ok(to_js(&self.kept.share().map_err(thrown)?))
    }

    /// The colour of each tile of its world, row by row.
    pub fn tiles(&self) -> Vec<u8> {
        let mut tiles = Vec::new();
        self.kept.with_world(&mut |world| {
            tiles = world.board().tiles().iter().map(|tile| tile.index() as u8).collect();
        });
        tiles
    }
}
