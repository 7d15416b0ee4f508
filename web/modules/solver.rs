//! What every solver's module exports to the worker that runs it.

use wasm_bindgen::prelude::*;

use crate::SOLVER;

#[cfg(not(target_feature = "simd128"))]
compile_error!(
    "The solvers need `-C target-feature=+simd128`. It is set in .cargo/config.toml, which a \
     RUSTFLAGS in the environment overrides: unset that, or add the flag to it."
);

#[wasm_bindgen]
extern "C" {
    /// Sends the page the share of the work that is done.
    #[wasm_bindgen(js_name = postMessage)]
    fn report(done: f64);
}

/// Answers a question, and reports on the way how far it has got.
#[wasm_bindgen]
pub fn answer(question: &[u8]) -> Result<Vec<u8>, JsError> {
    SOLVER.answer(question, report).ok_or_else(|| JsError::new("out of memory"))
}

/// Gives the question of this `number` among those that warm the solver up, if there are so many.
#[wasm_bindgen]
pub fn sample(number: usize) -> Option<Vec<u8>> {
    SOLVER.sample(number)
}

/// Tells whether the solver, as this browser has compiled it, gets a known answer right.
#[wasm_bindgen(js_name = isSound)]
pub fn is_sound() -> bool {
    SOLVER.is_sound()
}
