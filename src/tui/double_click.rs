//! Telling the second half of a double click, which mustn't land on something that has just changed.

use std::time::{Duration, Instant};

use super::kit::{Gesture, Legend, Mouse};

/// The longest time between the two clicks.
const INTERVAL: Duration = Duration::from_millis(400);

/// The latest click.
#[derive(Debug, Default)]
pub(super) struct LastClick(Option<Click>);

/// One click, with the keys that worked just before it. They stand for what the screen meant.
#[derive(Debug)]
struct Click {
    mouse: Mouse,
    at: Instant,
    keys: Vec<Legend>,
}

impl LastClick {
    /// Notes a gesture, and tells whether to ignore it: a second click on one spot, on a screen whose
    /// `keys` have changed since the first, or on which each click `spends_a_move`.
    pub(super) fn is_slip(
        &mut self,
        mouse: Mouse,
        at: Instant,
        keys: impl FnOnce() -> Vec<Legend>,
        spends_a_move: bool,
    ) -> bool {
        if mouse.gesture != Gesture::Click {
            return false;
        }
        let keys = keys();
        let first = self.0.take().filter(|it| it.mouse == mouse && at - it.at < INTERVAL);
        let is_slip = first.is_some_and(|first| spends_a_move || first.keys != keys);
        self.0 = (!is_slip).then_some(Click { mouse, at, keys });
        is_slip
    }
}
