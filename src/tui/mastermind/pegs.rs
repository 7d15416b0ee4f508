//! Drawing codes and feedback. A peg shows its symbol as well as its colour, and feedback shows by
//! shape.

use ratatui::style::{Style, Stylize};
use ratatui::text::Span;

use crate::app::views::{DraftView, PegSet, Row};
use crate::tui::kit::{Canvas, Theme};

/// The mark for a digit in the right place.
pub(super) const EXACT: &str = "●";
/// The mark for a digit in the wrong place.
pub(super) const PARTIAL: &str = "○";

/// How pegs are drawn.
pub(super) struct Paint<'a> {
    pub(super) set: &'a PegSet,
    theme: Theme,
    /// The digits that the player has crossed out.
    crossed: &'a [u8],
}

impl<'a> Paint<'a> {
    /// Draws every peg in its colour.
    pub(super) fn new(set: &'a PegSet, theme: Theme) -> Self {
        Self { set, theme, crossed: &[] }
    }

    /// Draws pegs as the player has them in a draft, with its notes.
    pub(super) fn of(set: &'a PegSet, draft: &'a DraftView, theme: Theme) -> Self {
        Self { set, theme, crossed: &draft.crossed }
    }

    /// Draws pegs with some `crossed` out.
    pub(super) fn crossing(set: &'a PegSet, crossed: &'a [u8], theme: Theme) -> Self {
        Self { set, theme, crossed }
    }

    /// The sign on a peg.
    pub(super) fn sign(&self, digit: u8) -> char {
        self.set.alphabet[usize::from(digit)]
    }

    /// One peg, without a gap.
    pub(super) fn peg(&self, digit: u8) -> Span<'static> {
        let symbol = self.sign(digit);
        match self.crossed.contains(&digit) {
            true => format!("-{symbol}-").dim().crossed_out(),
            false => Span::styled(format!(" {symbol} "), self.theme.peg(digit)),
        }
    }
}

/// A mark for each peg of a `row`, each followed by `gap`: exact matches, then partial ones, then dots.
pub(super) fn marks(row: &Row, gap: &str, theme: Theme) -> Vec<Span<'static>> {
    let run = |mark: &str, count, style| Span::styled(format!("{mark}{gap}").repeat(count), style);
    let unmatched = row.pegs.len() - row.exact - row.partial;
    vec![
        run(EXACT, row.exact, theme.good()),
        run(PARTIAL, row.partial, theme.bad()),
        run("·", unmatched, Style::new().dim()),
    ]
}

/// Draws the number of the row at `place`, after a `marker` such as `›`.
pub(super) fn draw_number<A: Clone + 'static>(
    canvas: &mut Canvas<A>,
    y: usize,
    place: usize,
    marker: Span,
) {
    canvas.text(0, y, vec![marker, format!("{:>3}", place + 1).dim()]);
}

/// What each of the two marks means, exact first.
pub(super) fn legend(set: &PegSet, theme: Theme) -> [Vec<Span<'static>>; 2] {
    let marks = [(EXACT, theme.good()), (PARTIAL, theme.bad())];
    [0, 1].map(|it| {
        vec![Span::styled(marks[it].0, marks[it].1), format!(" {}", set.marks[it]).into()]
    })
}
