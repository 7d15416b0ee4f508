//! Files that a player picks or drops: a board, a list of missiles, or a Robots input.

use parlour::battleships::Missiles;
use parlour::internal::browser::saves::BUNDLE_LIMIT_MIB;
use parlour::internal::browser::text::visible;
use parlour::internal::browser::{TEXT_LIMIT_MIB, check_length};
use parlour::internal::browser::{parse_file, parse_robots_file};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::host::to_js;
use crate::order::Order;
use crate::{battleships, robots};

/// A board file starts with two numbers at most, and a Robots file with seven.
const ROBOTS_NUMBERS: usize = 3;

/// What a file holds, as part of an order.
#[derive(Serialize, Tsify)]
struct Contents {
    #[tsify(type = "'board' | 'missiles' | 'robots'")]
    kind: String,
    order: Order,
}

/// Refuses a file that is too long, before it is read. Saves have a limit of their own.
#[wasm_bindgen(js_name = checkLength)]
pub fn check_file_length(name: &str, bytes: f64, is_save: bool) -> Result<(), JsError> {
    let limit = if is_save { BUNDLE_LIMIT_MIB } else { TEXT_LIMIT_MIB };
    check_length(&visible(name), bytes, limit).map_err(|fault| JsError::new(&fault))
}

/// Reads the text of a file as the `kind` that is asked for, or else as the kind that it looks most like.
#[wasm_bindgen(js_name = readFile, unchecked_return_type = "Contents")]
pub fn read_file(name: &str, text: &str, kind: Option<String>) -> Result<JsValue, JsError> {
    let contents = contents(&visible(name), text, kind).map_err(|fault| JsError::new(&fault))?;
    Ok(to_js(&contents))
}

/// Reads a file, or says where it is at fault.
fn contents(name: &str, text: &str, kind: Option<String>) -> Result<Contents, String> {
    if kind.is_none() && text.trim().is_empty() {
        return Err(format!("{name}: is empty"));
    }
    let kind = kind.unwrap_or_else(|| likely_kind(text).to_owned());
    let order = match kind.as_str() {
        "robots" => robots::order_of(parse_robots_file(name, text)?.setup()),
        "board" => battleships::with_board(Order::default(), &parse_file(name, text)?),
        _ => {
            battleships::with_missiles(Order::default(), parse_file::<Missiles>(name, text)?.iter())
        }
    };
    Ok(Contents { kind, order })
}

/// The kind of file that a text is meant as, even if it has a fault. No missile's name has a digit.
fn likely_kind(text: &str) -> &'static str {
    let is_number = |word: &&str| word.parse::<i64>().is_ok();
    let words = text.split(|sign: char| !sign.is_alphanumeric()).filter(|word| !word.is_empty());
    if text.parse::<Missiles>().is_ok() || !text.contains(|sign: char| sign.is_ascii_digit()) {
        "missiles"
    } else if words.take_while(is_number).count() >= ROBOTS_NUMBERS {
        "robots"
    } else {
        "board"
    }
}
