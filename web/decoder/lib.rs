//! A file's bytes as text, exactly as the terminal programs read them. The tables of all the encodings
//! are a quarter of the app, so this is a module of its own, which a page loads only to open a file.

#![cfg(target_family = "wasm")]

use parlour::internal::browser::file_text;
use wasm_bindgen::prelude::*;

/// Gives the text of the file called `name`, in whichever encoding it was saved.
#[wasm_bindgen]
pub fn decode(name: &str, bytes: &[u8]) -> Result<String, JsError> {
    file_text(name, bytes).map_err(|fault| JsError::new(&fault))
}
