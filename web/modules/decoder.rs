//! The module that turns a file's bytes into text. Its tables are too large for the first screen.

#![cfg(target_family = "wasm")]

use parlour::internal::solvers;
use wasm_bindgen::prelude::*;

/// Decodes the file called `name`, as the terminal programs do.
#[wasm_bindgen(js_name = decodeFile)]
pub fn decode_file(name: &str, bytes: &[u8]) -> Result<String, JsError> {
    solvers::decode_file(name, bytes).map_err(|fault| JsError::new(&fault))
}
