//! Wording the advisor's view of a position.

use super::sea::STAR;
use crate::battleships::{CellSet, LayoutError};
use crate::play::Awaited;
use crate::play::battleships::adviser::Advice;
use crate::support::text::counted;

/// A sentence on the best target, and what it rests on.
pub(super) fn worded(advice: Awaited<Advice, LayoutError>) -> String {
    let Advice { best, is_exact, layouts } = match advice {
        None => return "Counting…".to_owned(),
        Some(Err(error)) => return error.to_string(),
        Some(Ok(advice)) => advice,
    };
    let basis = match layouts {
        Some(layouts) => format!("exact, from {}", counted(layouts, "layout", "layouts")),
        None if is_exact => "exact".to_owned(),
        None => "an estimate".to_owned(),
    };
    format!("{} The odds are in percent: {basis}.", worded_best(best)).trim().to_owned()
}

/// A sentence on the best target or volley, if there is one.
pub(super) fn worded_best(best: CellSet) -> String {
    match best.iter().next() {
        None => String::new(),
        Some(target) if best.len() == 1 => format!("Best target: {STAR}{target}."),
        Some(_) => "Best volley: the starred tiles.".to_owned(),
    }
}
