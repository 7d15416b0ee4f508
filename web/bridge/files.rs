//! Files that a player picks or drops: a board, a list of missiles, or a Robots input.

use parlour::internal::browser as app;
use wasm_bindgen::prelude::*;

use crate::json::{from_js, or_throw, thrown};

/// Refuses a file that is too long, before it is read. Saves have a limit of their own.
#[wasm_bindgen(js_name = checkLength)]
pub fn check_length(name: &str, bytes: f64, is_save: bool) -> Result<(), JsError> {
    app::check_length(name, bytes as u64, is_save).map_err(thrown)
}

/// Reads the text of a file as the `kind` that is asked for, or else as the kind that it is meant as.
#[wasm_bindgen(js_name = readFile, unchecked_return_type = "Contents")]
pub fn read_file(
    name: &str,
    text: &str,
    #[wasm_bindgen(unchecked_param_type = "FileKind | undefined")] kind: &JsValue,
) -> Result<JsValue, JsError> {
    or_throw(app::read_file(name, text, from_js(kind)?))
}

/// The request for what some files hold together.
#[wasm_bindgen(js_name = requestFor, unchecked_return_type = "Request")]
pub fn request_for(
    #[wasm_bindgen(unchecked_param_type = "Contents[]")] files: &JsValue,
) -> Result<JsValue, JsError> {
    or_throw(app::request_for(from_js(files)?))
}
