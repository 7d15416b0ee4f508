//! The app as the pages see it: its lists, its forms, and the way into every game.

use std::rc::Rc;

use js_sys::{Function, Uint8Array};
use parlour::internal::browser::saves::Saves;
use parlour::internal::browser::text::{counted, quoted, visible};
use wasm_bindgen::prelude::*;

use crate::host::{Database, Fault, FileStore, Shared, random_bits, thrown, to_js, today};
use crate::opening::Opening;
use crate::page::InPlay;
use crate::session::Session;
use crate::{battleships, lists, mastermind, robots};

/// Parlour, with its saves.
#[derive(Debug)]
#[wasm_bindgen]
pub struct App(Shared);

#[wasm_bindgen]
impl App {
    /// Opens the saves. A newcomer starts on the boxed game, which needs no explaining.
    pub async fn start(store: FileStore) -> Self {
        let saves = Saves::new(Database(store), today, random_bits);
        if !saves.has_settings().await {
            saves.remember(mastermind::welcome).await;
        }
        Self(Rc::new(saves))
    }

    /// Takes what the player should know since the last call.
    pub fn notices(&self) -> Vec<String> {
        self.0.take_notices()
    }

    /// Opens a game, given a request as JSON. `solve` has a worker answer a question.
    pub async fn open(
        &self,
        request: String,
        #[wasm_bindgen(unchecked_param_type = "(question: Uint8Array) => Promise<Uint8Array>")]
        solve: Function,
    ) -> Result<Session, JsError> {
        let opening = Opening { request: serde_json::from_str(&request)?, saves: &self.0, solve };
        open(&opening).await.map(Session::of).map_err(thrown)
    }

    /// Starts what comes after a session's mode.
    pub async fn sequel(&self, session: &Session) -> Result<Session, JsError> {
        session.sequel(&self.0).await.map_err(thrown)
    }

    /// The form for a new game at `path`.
    #[wasm_bindgen(unchecked_return_type = "Form")]
    pub async fn form(&self, path: String) -> Result<JsValue, JsError> {
        let last = self.0.settings().await;
        Ok(to_js(&match path.as_str() {
            "mastermind" | "hide" | "codebreak" => mastermind::form(&path, &last),
            "raid" | "duel" | "fleet" | "advise" => battleships::form(&path, &last),
            "robots" => robots::form(),
            _ => return Err(thrown(no_such_page(&path))),
        }))
    }

    /// What the first screen shows.
    #[wasm_bindgen(unchecked_return_type = "Home")]
    pub async fn home(&self) -> JsValue {
        to_js(&lists::home(&self.0).await)
    }

    /// Every game, and every record that can't be used.
    #[wasm_bindgen(unchecked_return_type = "Games")]
    pub async fn games(&self) -> JsValue {
        to_js(&lists::games(&self.0).await)
    }

    /// The statistics.
    #[wasm_bindgen(unchecked_return_type = "StatisticsRow[]")]
    pub async fn statistics(&self) -> JsValue {
        to_js(&lists::statistics(&self.0).await)
    }

    /// How every daily puzzle has gone, for each series.
    #[wasm_bindgen(unchecked_return_type = "SeriesRecord[]")]
    pub async fn archive(&self) -> JsValue {
        to_js(&lists::archive(&self.0).await)
    }

    /// Deletes the game that has this key.
    pub async fn delete(&self, key: String) {
        if let Some(listing) = self.0.find(&key).await {
            self.0.delete(&listing).await;
        }
    }

    /// The text of a file that holds everything.
    pub async fn export(&self) -> String {
        self.0.export().await
    }

    /// Merges in exports and saves. Gives a sentence on what came of it, and then one on each fault.
    pub async fn import(&self, names: Vec<String>, contents: Vec<Uint8Array>) -> Vec<String> {
        let file = |(name, bytes): (&String, Uint8Array)| (visible(name), bytes.to_vec());
        let imported =
            self.0.import(&names.iter().zip(contents).map(file).collect::<Vec<_>>()).await;
        let games = counted(imported.games, "game", "games");
        let summary = match (imported.games, imported.results) {
            (0, 0) => "Nothing new was imported.".to_owned(),
            (_, results) => {
                format!("Imported {games} and {}.", counted(results, "result", "results"))
            }
        };
        [summary].into_iter().chain(imported.faults.iter().map(|fault| visible(fault))).collect()
    }
}

/// Opens the game at a request's path.
async fn open(opening: &Opening<'_>) -> Result<InPlay, Fault> {
    match opening.request.path.as_str() {
        "mastermind" => mastermind::open_puzzle(opening).await,
        "daily" => mastermind::open_daily(opening).await,
        "hide" => mastermind::open_hiding(opening).await,
        "codebreak" => mastermind::open_codebreak(opening).await,
        "raid" => battleships::open_raid(opening).await,
        "duel" | "fleet" => battleships::open_duel(opening).await,
        "advise" => battleships::open_table(opening).await,
        "robots" => robots::open(opening).await,
        other => Err(no_such_page(other)),
    }
}

/// Why a path leads nowhere.
fn no_such_page(path: &str) -> Fault {
    format!("Parlour has no page called {}.", quoted(path)).into()
}
