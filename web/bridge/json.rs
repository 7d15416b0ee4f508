//! Plain data on its way to and from JavaScript.

use std::fmt::Display;

use js_sys::JSON;
use serde::{Serialize, de::DeserializeOwned};
use wasm_bindgen::prelude::*;

/// Plain data as a JavaScript value.
pub(crate) fn to_js(data: &impl Serialize) -> JsValue {
    let json = serde_json::to_string(data).expect("a view is plain data");
    JSON::parse(&json).expect("serde_json writes JSON")
}

/// The same for a result, whose refusal is thrown.
pub(crate) fn or_throw(result: Result<impl Serialize, impl Display>) -> Result<JsValue, JsError> {
    result.map(|data| to_js(&data)).map_err(thrown)
}

/// A refusal as an error for JavaScript.
pub(crate) fn thrown(refusal: impl Display) -> JsError {
    JsError::new(&refusal.to_string())
}

/// A JavaScript value as plain data. `undefined` counts as `null`.
pub(crate) fn from_js<T: DeserializeOwned>(value: &JsValue) -> Result<T, JsError> {
    let json = JSON::stringify(value).ok().and_then(|json| json.as_string());
    Ok(serde_json::from_str(json.as_deref().unwrap_or("null"))?)
}

/// The message of an error that JavaScript threw.
pub(crate) fn reason(error: JsValue) -> String {
    error.unchecked_into::<js_sys::Error>().message().into()
}
