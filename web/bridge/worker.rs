//! What a worker does: it answers one question at a time.

use parlour::internal::browser::play::Question;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// Sends the page the share of the work that is done.
    #[wasm_bindgen(js_name = postMessage)]
    fn report(done: f64);
}

/// Answers a question, and reports on the way how far it has got.
#[wasm_bindgen]
pub fn answer(question: &[u8]) -> Result<Vec<u8>, JsError> {
    Question::answer_bytes(question, report).ok_or_else(|| JsError::new("out of memory"))
}
