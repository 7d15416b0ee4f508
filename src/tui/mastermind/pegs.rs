//! Drawing codes and feedback. A peg shows its symbol as well as its colour, and feedback shows by
//! shape.

use std::collections::BTreeSet;

use ratatui::style::{Style, Stylize};
use ratatui::text::Span;

use crate::mastermind::Feedback;
use crate::play::mastermind::draft::Draft;
use crate::play::mastermind::look::Look;
use crate::tui::kit::{Canvas, Theme};

/// The mark for a digit in the right place.
pub(super) const EXACT: &str = "●";
/// The mark for a digit in the wrong place.
pub(super) const PARTIAL: &str = "○";

/// How pegs are drawn.
pub(super) struct Paint {
    look: Look,
    theme: Theme,
    /// The digits that the player has crossed out.
    crossed: BTreeSet<u8>,
}

impl Paint {
    /// Draws every peg in its colour.
    pub(super) fn new(look: Look, theme: Theme) -> Self {
        Self { look, theme, crossed: BTreeSet::new() }
    }

    /// Draws pegs as the player has them in a draft, with its notes.
    pub(super) fn of(draft: &Draft, theme: Theme) -> Self {
        Self { crossed: draft.notes().crossed().clone(), ..Self::new(draft.look(), theme) }
    }

    /// One peg, without a gap.
    pub(super) fn peg(&self, digit: u8) -> Span<'static> {
        let symbol = self.look.symbol(digit);
        match self.crossed.contains(&digit) {
            true => format!("-{symbol}-").dim().crossed_out(),
            false => Span::styled(format!(" {symbol} "), self.theme.peg(digit)),
        }
    }
}

/// A mark for each of `pegs`, each followed by `gap`: exact matches, then partial ones, then dots.
pub(super) fn marks(
    feedback: Feedback,
    pegs: usize,
    gap: &str,
    theme: Theme,
) -> Vec<Span<'static>> {
    let run = |mark: &str, count, style| Span::styled(format!("{mark}{gap}").repeat(count), style);
    let unmatched = pegs - feedback.exact() - feedback.partial();
    vec![
        run(EXACT, feedback.exact(), theme.good()),
        run(PARTIAL, feedback.partial(), theme.bad()),
        run("·", unmatched, Style::new().dim()),
    ]
}

/// Draws the number of the row at `place`, after a `marker` such as `›`.
pub(super) fn draw_number<A: Copy + 'static>(
    canvas: &mut Canvas<A>,
    y: usize,
    place: usize,
    marker: Span,
) {
    canvas.text(0, y, vec![marker, format!("{:>3}", place + 1).dim()]);
}

/// What each of the two marks means, exact first.
pub(super) fn legend(look: Look, theme: Theme) -> [Vec<Span<'static>>; 2] {
    [
        vec![Span::styled(EXACT, theme.good()), " right place".into()],
        vec![
            Span::styled(PARTIAL, theme.bad()),
            format!(" right {}, elsewhere", look.noun()).into(),
        ],
    ]
}

/// Words feedback for a sentence.
pub(super) fn worded(feedback: Feedback) -> String {
    format!("{}{EXACT} {}{PARTIAL}", feedback.exact(), feedback.partial())
}
