//! Drawing a puzzle's secret, its guesses and the one in the making.

use ratatui::style::Stylize;
use ratatui::text::Span;

use super::pegboard::{PEGS_COLUMN, Pegboard};
use super::pegs::{self, Paint};
use super::{coach, drafting};
use crate::app::views::{EditInput, PuzzleView};
use crate::tui::kit::{Canvas, Gesture, Mouse};

/// The rows that the secret and the line under it take, counted as guesses.
const SECRET_ROWS: usize = 2;

/// Fits the board to `window`, and lends the part that it takes.
pub(super) fn fit<'a, A: Clone + 'static>(
    window: &'a mut Canvas<A>,
    view: &PuzzleView,
) -> (Pegboard, Canvas<'a, A>) {
    let holes = view.limit.unwrap_or(0).max(rows_in_use(view));
    let rows = [rows_in_use(view), holes].map(|guesses| SECRET_ROWS + guesses);
    Pegboard::over(window, view.set.length, rows)
}

/// Draws the secret, the guesses, and holes for those that are left, `scroll` rows back from the
/// latest. A click copies a guess and a right click holds one of its pegs, each by an `edit`.
/// Gives how far the rows can be scrolled back.
pub(super) fn draw<A: Clone + 'static>(
    canvas: &mut Canvas<A>,
    board: Pegboard,
    view: &PuzzleView,
    scroll: usize,
    edit: fn(EditInput) -> A,
) -> usize {
    let paint = match view.ending {
        Some(_) => Paint::new(&view.set, canvas.theme),
        None => Paint::of(&view.set, &view.draft, canvas.theme),
    };
    let top = draw_secret(canvas, board, view, &paint, edit);
    let (rows, theme, count) = (&view.rows, canvas.theme, view.set.length);
    let lines = board.lines(top..canvas.status_row(), rows_in_use(view));
    let hidden = rows_in_use(view).saturating_sub(lines.len());
    let first = hidden.saturating_sub(scroll);
    let end = view.limit.filter(|_| view.ending.is_none()).unwrap_or(rows_in_use(view));
    for (y, place) in lines.zip(first..end) {
        let mut marker = coach::marker(&view.coach, place, theme);
        if let Some(row) = rows.get(place) {
            board.draw_row(canvas, y, row, &paint);
            let guess = row.pegs.clone();
            board.line(canvas, y).on_mouse(move |mouse| on_guess(mouse, board, &guess).map(edit));
        } else if place == rows.len() {
            marker = Span::styled(" ›", theme.accent().bold());
            drafting::draw(canvas, board, y, &view.draft, &paint, edit);
        } else {
            (0..count).for_each(|place| _ = board.draw_peg(canvas, place, y, " · ".dim()));
        }
        pegs::draw_number(canvas, y, place, marker);
    }
    hidden
}

/// How many rows would show if nothing scrolled: the guesses, and the one in the making.
fn rows_in_use(view: &PuzzleView) -> usize {
    view.rows.len() + usize::from(view.ending.is_none())
}

/// What the mouse does on the row of a `guess`.
fn on_guess(mouse: Mouse, board: Pegboard, guess: &[u8]) -> Option<EditInput> {
    let place = mouse.x.checked_sub(PEGS_COLUMN).map(|x| x / board.pitch());
    match mouse.gesture {
        Gesture::Click => Some(EditInput::Copy(guess.to_vec())),
        Gesture::RightClick => Some(EditInput::Hold(place?, *guess.get(place?)?)),
        _ => None,
    }
}

/// Draws the secret, and gives the first row under it. While it is one, each place has the peg that
/// is held there, which a click lets go, or else a question mark.
fn draw_secret<A: Clone + 'static>(
    canvas: &mut Canvas<A>,
    board: Pegboard,
    view: &PuzzleView,
    paint: &Paint,
    edit: fn(EditInput) -> A,
) -> usize {
    let (y, end) = (board.top_row(), board.column(view.set.length));
    let under = y + board.reach() + 1;
    canvas.text(end, y, " the secret".dim());
    canvas.text(PEGS_COLUMN, under, "─".repeat(end - PEGS_COLUMN - 1).dim());
    if let Some(ending) = &view.ending {
        board.draw_code(canvas, y, &ending.secret, paint);
        return under + 1;
    }
    for (place, &held) in view.draft.held.iter().enumerate() {
        let guessed =
            |digit| Span::styled(format!(" {}?", paint.sign(digit)), paint.peg(digit).style);
        board.draw_peg(canvas, place, y, held.map_or(" ? ".dim(), guessed)).on_mouse(
            move |mouse| {
                held.filter(|_| mouse.gesture == Gesture::Click)
                    .map(|it| edit(EditInput::Hold(place, it)))
            },
        );
    }
    under + 1
}
