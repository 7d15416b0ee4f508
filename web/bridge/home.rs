//! The first screen's module: only as much of the app as that screen needs, so that it shows soon.

#![cfg(target_family = "wasm")]

mod host;
#[allow(dead_code, reason = "the first screen takes no input")]
mod json;

use parlour::internal::browser::App;
use wasm_bindgen::prelude::*;

use crate::host::{Database, FileStore, HOST};
use crate::json::to_js;

/// What reads the saves for the first screen, until the whole app has loaded.
#[derive(Debug)]
#[wasm_bindgen]
pub struct HomeReader(App);

#[wasm_bindgen]
impl HomeReader {
    /// Opens the saves.
    #[wasm_bindgen(constructor)]
    pub fn new(store: FileStore) -> Self {
        Self(App::new(Database(store), HOST).for_newcomers())
    }

    /// Takes what the player should know since the last call.
    pub fn notices(&self) -> Vec<String> {
        self.0.take_notices()
    }

    /// What the first screen shows.
    #[wasm_bindgen(unchecked_return_type = "Home")]
    pub async fn home(&self) -> JsValue {
        to_js(&self.0.home().await)
    }
}
