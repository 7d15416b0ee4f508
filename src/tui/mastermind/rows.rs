//! Drawing a puzzle's secret, its guesses and the one in the making.

use ratatui::style::Stylize;
use ratatui::text::Span;

use super::drafting;
use super::pegs::{self, PANEL_COLUMN, PEG_WIDTH, PEGS_COLUMN, Paint};
use crate::mastermind::Code;
use crate::play::mastermind::coach::Warning;
use crate::play::mastermind::draft::Edit;
use crate::play::mastermind::puzzle::View;
use crate::tui::kit::{Canvas, Gesture, Mouse, STATUS_ROW};

/// The row of the secret.
pub(super) const TOP_ROW: usize = 1;
/// The row of the first guess.
const FIRST_ROW: usize = 3;
/// How many rows of guesses show at once.
const VISIBLE_ROWS: usize = STATUS_ROW - FIRST_ROW;

/// How far the rows can be scrolled back.
pub(super) fn hidden_rows(view: &View) -> usize {
    rows_in_use(view).saturating_sub(VISIBLE_ROWS)
}

/// Draws the secret, the guesses, and holes for those that are left, `scroll` rows back from the
/// latest. A click copies a guess and a right click holds one of its pegs, each by an `edit`.
pub(super) fn draw<A: Copy + 'static>(
    canvas: &mut Canvas<A>,
    view: &View,
    scroll: usize,
    edit: fn(Edit) -> A,
) {
    let paint = match view.ending {
        Some(_) => Paint::new(view.draft.look(), canvas.theme),
        None => Paint::of(&view.draft, canvas.theme),
    };
    draw_secret(canvas, view, &paint, edit);
    let (rows, theme, count) = (view.history.rows(), canvas.theme, view.history.size().pegs());
    let first = hidden_rows(view).saturating_sub(scroll);
    let end = view.limit.filter(|_| view.ending.is_none()).unwrap_or(rows_in_use(view));
    for (y, place) in pegs::spaced(FIRST_ROW..STATUS_ROW, rows_in_use(view)).zip(first..end) {
        let rules_out =
            matches!(view.coaching.warning, Some(Warning::RuledOut { row, .. }) if row == place);
        let mut marker = Span::styled(if rules_out { " !" } else { "  " }, theme.bad());
        if let Some(&row) = rows.get(place) {
            canvas.text(PEGS_COLUMN, y, paint.row(row));
            let respond = move |mouse| on_guess(mouse, row.guess()).map(edit);
            canvas.part(0, y, PANEL_COLUMN, 1).on_mouse(respond);
        } else if place == rows.len() {
            marker = Span::styled(" ›", theme.accent().bold());
            drafting::draw(canvas, y, &view.draft, edit);
        } else {
            canvas.text(PEGS_COLUMN, y, " ·  ".repeat(count).dim());
        }
        pegs::draw_number(canvas, y, place, marker);
    }
}

/// How many rows would show if nothing scrolled: the guesses, and the one in the making.
fn rows_in_use(view: &View) -> usize {
    view.history.rows().len() + usize::from(view.ending.is_none())
}

/// What the mouse does on the row of a `guess`.
fn on_guess(mouse: Mouse, guess: Code) -> Option<Edit> {
    let place = mouse.x.checked_sub(PEGS_COLUMN).map(|x| x / PEG_WIDTH);
    match mouse.gesture {
        Gesture::Click => Some(Edit::Copy(guess)),
        Gesture::RightClick => Some(Edit::Hold(place?, *guess.digits().get(place?)?)),
        _ => None,
    }
}

/// Draws the secret. While it is one, each place has the peg that is held there, which a click lets
/// go, or else a question mark.
fn draw_secret<A: Copy + 'static>(
    canvas: &mut Canvas<A>,
    view: &View,
    paint: &Paint,
    edit: fn(Edit) -> A,
) {
    let width = view.history.size().pegs() * PEG_WIDTH;
    canvas.text(PEGS_COLUMN + width, TOP_ROW, " the secret".dim());
    canvas.text(PEGS_COLUMN, TOP_ROW + 1, "─".repeat(width - 1).dim());
    if let Some(ending) = view.ending {
        return canvas.text(PEGS_COLUMN, TOP_ROW, paint.code(ending.secret));
    }
    for (place, &held) in view.draft.notes().held().iter().enumerate() {
        let x = PEGS_COLUMN + place * PEG_WIDTH;
        let Some(digit) = held else {
            canvas.text(x, TOP_ROW, " ?".dim());
            continue;
        };
        let guessed = format!("{}?", view.draft.look().symbol(digit));
        canvas.text(x, TOP_ROW, Span::styled(format!(" {guessed}"), paint.peg(digit).style));
        canvas.on_click(x, TOP_ROW, PEG_WIDTH, edit(Edit::Hold(place, digit)));
    }
}
