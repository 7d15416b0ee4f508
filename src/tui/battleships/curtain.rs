//! The curtain that hides every fleet while two friends pass the screen.

use ratatui::text::{Line, Span};

use crate::app::views::Curtain;
use crate::tui::kit::{Canvas, HEIGHT, Keys, WIDTH};

/// The key with which each player lifts it. It isn't Enter, which may still be held down.
const SEAT_KEYS: [char; 2] = ['1', '2'];

/// The key that leads to `lift`.
pub(super) fn keys<A: Clone + 'static>(curtain: &Curtain, lift: A) -> Keys<A> {
    Keys::new().letter(SEAT_KEYS[curtain.side], "lift the curtain", lift)
}

/// Draws it, with any `news` of the last turn and a button that leads to `lift`.
pub(super) fn draw<A: Clone + 'static>(
    window: &mut Canvas<A>,
    curtain: &Curtain,
    news: Line,
    lift: A,
) {
    let mut canvas = window.middle(WIDTH, HEIGHT);
    canvas.centred(HEIGHT / 2 - 4, Span::styled(&curtain.title, canvas.theme.accent().bold()));
    canvas.centred(HEIGHT / 2 - 2, news);
    canvas.centred(HEIGHT / 2, curtain.warning.as_str());
    canvas.button(
        (WIDTH - curtain.lift.len() - "[  ]".len()) / 2,
        HEIGHT / 2 + 2,
        &curtain.lift,
        lift,
    );
}
