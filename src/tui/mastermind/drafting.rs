//! Putting a code together, as a guess or as a secret: its keys, its holes and the pegs to click.

use ratatui::style::Stylize;
use ratatui::text::Span;

use super::pegboard::Pegboard;
use super::pegs::Paint;
use crate::app::views::{DraftView, EditInput, PegSet};
use crate::support::text::shortened;
use crate::tui::kit::{Canvas, Gesture, Key, Keys, Step};

/// The most columns for the pegs in the key bar.
const LABEL_WIDTH: usize = 6;
/// The columns of a peg of the palette, with the gap after it.
const PEG_WIDTH: usize = 4;
/// How many pegs stand on one row of the palette.
const PALETTE_COLUMNS: usize = 5;
/// The rows of the palette, with the gap after it.
pub(super) const PALETTE_ROWS: usize = 4;

/// The keys that stand for pegs, under a legend that says what they then do.
pub(super) fn peg_keys<A: Clone + 'static>(
    set: &PegSet,
    text: &str,
    edit: fn(EditInput) -> A,
) -> Keys<A> {
    let range = set.range.replace(" to ", "-").replace(" and ", ",");
    let (label, signs) = (shortened(&range, LABEL_WIDTH), set.alphabet.clone());
    Keys::new().family(&label, text, move |key| {
        let Key::Char(typed) = key else { return None };
        Some(edit(EditInput::Type(
            signs.iter().position(|sign| sign.eq_ignore_ascii_case(&typed))? as u8,
        )))
    })
}

/// The keys that edit a draft. The pegs come first, so that a letter that is one is no command.
pub(super) fn keys<A: Clone + 'static>(set: &PegSet, edit: fn(EditInput) -> A) -> Keys<A> {
    peg_keys(set, "type", edit)
        .arrows("edit", move |Step { x, y }| {
            edit(if y == 0 { EditInput::Move(x) } else { EditInput::Turn(-y) })
        })
        .key(Key::Backspace, "erase", edit(EditInput::Erase))
        .also(Key::Delete, edit(EditInput::Clear))
}

/// The key of the command that is `letter` where pegs are digits. Where pegs are letters, commands
/// are digits, so that no peg is ever taken for one.
pub(super) fn command_key(set: &PegSet, letter: char) -> char {
    /// The commands in the order of their digits, from 1 round to 0.
    const COMMANDS: &str = "pxcwtugnes";
    let digit = COMMANDS.chars().zip("1234567890".chars()).find(|&(known, _)| known == letter);
    digit.filter(|_| !set.signs[0].is_ascii_digit()).map_or(letter, |(_, digit)| digit)
}

/// Draws a draft on row `y`, with brackets round the cursor. A right click holds a peg.
pub(super) fn draw<A: Clone + 'static>(
    canvas: &mut Canvas<A>,
    board: Pegboard,
    y: usize,
    draft: &DraftView,
    paint: &Paint,
    edit: fn(EditInput) -> A,
) {
    for (place, &digit) in draft.pegs.iter().enumerate() {
        let span = match (digit, place == draft.cursor) {
            (Some(digit), true) => {
                Span::styled(format!("[{}]", paint.sign(digit)), paint.peg(digit).style)
            }
            (Some(digit), false) => paint.peg(digit),
            (None, true) => "[_]".bold(),
            (None, false) => " _ ".into(),
        };
        board.draw_peg(canvas, place, y, span).on_mouse(move |mouse| match mouse.gesture {
            Gesture::Click => Some(edit(EditInput::Point(place))),
            Gesture::RightClick => Some(edit(EditInput::Hold(place, digit?))),
            _ => None,
        });
    }
}

/// Draws the pegs in play from row `top` on. A click types one, and a right click crosses it out.
pub(super) fn draw_palette<A: Clone + 'static>(
    panel: &mut Canvas<A>,
    top: usize,
    paint: &Paint,
    edit: fn(EditInput) -> A,
) {
    for (place, digit) in (0..paint.set.signs.len()).zip(0..) {
        let (x, y) = (place % PALETTE_COLUMNS * PEG_WIDTH, top + place / PALETTE_COLUMNS * 2);
        let mut peg = panel.part(x, y, PEG_WIDTH, 1);
        peg.text(0, 0, paint.peg(digit));
        peg.on_mouse(move |mouse| match mouse.gesture {
            Gesture::Click => Some(edit(EditInput::Type(digit))),
            Gesture::RightClick => Some(edit(EditInput::Cross(digit))),
            _ => None,
        });
    }
}
