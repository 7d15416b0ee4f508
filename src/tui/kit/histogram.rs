//! How many wins took each number of moves, as bars.

use ratatui::style::Stylize;
use ratatui::text::Span;

use super::Canvas;
use crate::app::{Bar, Tally};

/// The columns of the longest bar.
const BAR_WIDTH: usize = 13;

/// Draws the histogram of a tally under its caption, if it has a win. A win in so many `moves` is marked.
pub(crate) fn draw_histogram<A: Clone + 'static>(
    canvas: &mut Canvas<A>,
    tally: &Tally,
    moves: Option<u32>,
) {
    let Some(most) = tally.bars.iter().map(|bar| bar.wins).max() else { return };
    canvas.text(0, 0, tally.caption.as_str().dim());
    for (y, &Bar { from, to, wins, labels: [ref first, ref last] }) in (1..).zip(&tally.bars) {
        let mark = if moves.is_some_and(|it| (from..=to).contains(&it)) { "› " } else { "" };
        // Two times are too wide to stand side by side.
        let label = match (from == to, first.contains(':')) {
            (true, _) => format!("{mark}{first}"),
            (_, true) => format!("{mark}{first}+"),
            _ => format!("{mark}{first}-{last}"),
        };
        let bar =
            Span::styled("▇".repeat((wins * BAR_WIDTH).div_ceil(most)), canvas.theme.accent());
        canvas.text(0, y, vec![format!("{label:>7} ").into(), bar, format!(" {wins}").into()]);
    }
}
