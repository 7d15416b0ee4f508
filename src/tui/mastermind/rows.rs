//! Drawing a puzzle's secret, its guesses and the one in the making.

use ratatui::style::Stylize;
use ratatui::text::Span;

use super::pegs::{self, PANEL_COLUMN, PEG_WIDTH, PEGS_COLUMN};
use crate::play::mastermind::coach::Warning;
use crate::play::mastermind::draft::{Draft, Edit};
use crate::play::mastermind::puzzle::View;
use crate::tui::kit::{Canvas, STATUS_ROW, Theme};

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
/// latest. A click leads to an `edit`.
pub(super) fn draw<A: Copy + 'static>(
    canvas: &mut Canvas<A>,
    view: &View,
    scroll: usize,
    edit: fn(Edit) -> A,
) {
    draw_secret(canvas, view);
    let (rows, theme, count) = (view.history.rows(), canvas.theme, view.history.size().pegs());
    let first = hidden_rows(view).saturating_sub(scroll);
    let end = view.limit.filter(|_| view.ending.is_none()).unwrap_or(rows_in_use(view));
    for (y, place) in pegs::spaced(FIRST_ROW..STATUS_ROW, rows_in_use(view)).zip(first..end) {
        let rules_out =
            matches!(view.coaching.warning, Some(Warning::RuledOut { row, .. }) if row == place);
        let mut marker = Span::styled(if rules_out { " !" } else { "  " }, theme.bad());
        if let Some(&row) = rows.get(place) {
            pegs::draw_row(canvas, y, row);
            canvas.on_click(0, y, PANEL_COLUMN, edit(Edit::Copy(row.guess())));
        } else if place == rows.len() {
            marker = Span::styled(" ›", theme.accent().bold());
            canvas.text(PEGS_COLUMN, y, draft_spans(&view.draft, theme));
            for peg in 0..count {
                canvas.on_click(
                    PEGS_COLUMN + peg * PEG_WIDTH,
                    y,
                    PEG_WIDTH,
                    edit(Edit::Point(peg)),
                );
            }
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

/// Draws the secret, or question marks while it is one.
fn draw_secret<A: Copy + 'static>(canvas: &mut Canvas<A>, view: &View) {
    let count = view.history.size().pegs();
    let spans = match view.ending {
        Some(ending) => pegs::code(ending.secret, canvas.theme),
        None => vec![" ?  ".repeat(count).dim()],
    };
    canvas.text(PEGS_COLUMN, TOP_ROW, [spans, vec![" the secret".dim()]].concat());
    canvas.text(PEGS_COLUMN, TOP_ROW + 1, "─".repeat(count * PEG_WIDTH - 1).dim());
}

/// The pegs and holes of a draft, with brackets round the cursor.
fn draft_spans(draft: &Draft, theme: Theme) -> Vec<Span<'static>> {
    let hole = |(place, &digit): (usize, &Option<u8>)| match (digit, place == draft.cursor()) {
        (Some(digit), true) => Span::styled(format!("[{digit}]"), theme.peg(digit)),
        (Some(digit), false) => pegs::peg(digit, theme),
        (None, true) => "[_]".bold(),
        (None, false) => " _ ".into(),
    };
    draft.pegs().iter().enumerate().flat_map(|peg| [hole(peg), " ".into()]).collect()
}
