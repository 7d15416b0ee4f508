//! The worked example, which lies over the lower rows of a newcomer's first board.

use ratatui::style::{Style, Stylize};

use super::pegboard::Pegboard;
use super::pegs::Paint;
use crate::app::views::PegSet;
use crate::tui::kit::Canvas;

/// The rows that it takes, with an empty one above and below.
const ROWS: usize = 9;
/// The column of its text.
const LEFT: usize = 2;
/// The columns by which its pegs stand further right than the board's, to leave room for their labels.
const INDENT: usize = 4;

/// Draws it at the foot of the `rows` of a board.
pub(super) fn draw<A: Clone + 'static>(rows: &mut Canvas<A>, set: &PegSet) {
    let (example, width, paint) = (&set.example, rows.width(), Paint::new(set, rows.theme));
    let mut card = rows.part(0, rows.height().saturating_sub(ROWS), width, ROWS);
    card.fill(0, 0, width, ROWS, Style::new());
    card.part(LEFT, 0, width, ROWS).heading(1, example.title);
    (2..).zip(example.labels).for_each(|(y, label)| card.text(LEFT, y, label.dim()));
    (5..).zip(&example.reasons).for_each(|(y, reason)| card.text(LEFT, y, reason.as_str()));
    let mut pegs = card.part(INDENT, 0, width, ROWS);
    Pegboard::SMALL.draw_code(&mut pegs, 2, &example.secret, &paint);
    Pegboard::SMALL.draw_row(&mut pegs, 3, &example.guess, &paint);
}
