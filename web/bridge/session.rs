//! A mode as a page holds it: commands in, views out, and its questions on their way to a worker.

use parlour::internal::browser::play::{Answer, Question, Reply};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::host::{Fault, Shared, thrown, to_js};
use crate::page::InPlay;

/// A question on its way to a worker.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Errand {
    key: u32,
    /// Whether its answer is the computer's move, which a page lets the player see coming.
    is_move: bool,
}

/// A mode in play. While a call that returns a promise is under way, no other may be made.
#[wasm_bindgen]
pub struct Session {
    kept: InPlay,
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
    /// Starts what comes after it.
    pub(crate) async fn sequel(&self, saves: &Shared) -> Result<Self, Fault> {
        self.kept.sequel(saves).await.map(Self::of)
    }

    /// Wraps a mode that has yet to ask anything.
    pub(crate) fn of(kept: InPlay) -> Self {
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
        self.kept.review().map(Self::of).map_err(thrown)
    }

    /// What there is to send to a friend.
    #[wasm_bindgen(unchecked_return_type = "Share")]
    pub fn share(&self) -> Result<JsValue, JsError> {
        Ok(to_js(&self.kept.share().map_err(thrown)?))
    }

    /// The colour of each tile of its world, row by row.
    pub fn tiles(&self) -> Vec<u8> {
        self.kept.tiles()
    }
}
