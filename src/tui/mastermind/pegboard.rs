//! Where pegs stand on the screen, and how large they are.

use std::iter::StepBy;
use std::ops::Range;

use ratatui::text::Span;

use super::pegs::{Paint, marks};
use crate::app::views::Row;
use crate::tui::kit::{Canvas, HEIGHT, Tile, WIDTH};

/// The column of a row's first peg.
pub(super) const PEGS_COLUMN: usize = 6;
/// The columns of the panel beside the rows.
const PANEL_WIDTH: usize = 25;
/// The columns of a mark, with the gap after it.
const MARK_WIDTH: usize = 2;
/// The columns that words and the feedback being typed take after the pegs.
const LEAST_AFTER_PEGS: usize = 12;
/// The rows of pegs that a board needs room for from the start, besides one for each row of a peg's
/// height. So the larger pegs are, the longer they keep their size.
const FIRST_ROWS: usize = 6;

/// The measures of a screen of pegs.
#[derive(Clone, Copy)]
pub(super) struct Pegboard(Tile);

impl Pegboard {
    /// The board of the smallest window.
    pub(super) const SMALL: Self = Self(Tile::SMALL);

    /// Fits rows of so many `pegs` to `window`, and lends the middle of that for them. It has room for
    /// the rows `in_use`, and for `all` of them if it can.
    pub(super) fn over<'a, A: Clone + 'static>(
        window: &'a mut Canvas<A>,
        pegs: usize,
        [in_use, all]: [usize; 2],
    ) -> (Self, Canvas<'a, A>) {
        let needs = |tile: Tile, rows: usize| {
            let after = (1 + pegs * MARK_WIDTH).max(LEAST_AFTER_PEGS);
            let width = Self(tile).column(pegs) + after + 2 * Self(tile).reach() + PANEL_WIDTH;
            [
                width.max(WIDTH),
                (rows.max(FIRST_ROWS + tile.height) * (tile.height + 1) + 1).max(HEIGHT),
            ]
        };
        let tile = Tile::largest([window.width(), window.height()], |tile| needs(tile, in_use));
        let [width, height] = needs(tile, all);
        (Self(tile), window.middle(width, height))
    }

    /// The columns from one peg to the next.
    pub(super) fn pitch(self) -> usize {
        self.0.width + 1 + self.0.height / 2
    }

    /// The column of the peg at `place`.
    pub(super) fn column(self, place: usize) -> usize {
        PEGS_COLUMN + place * self.pitch()
    }

    /// How many rows a peg reaches above its middle one, and below.
    pub(super) fn reach(self) -> usize {
        self.0.height / 2
    }

    /// The middle row of pegs at the top of the screen.
    pub(super) fn top_row(self) -> usize {
        self.reach().max(1)
    }

    /// The middle rows of guesses within `rows`. They stand apart while all `count` fit that way.
    pub(super) fn lines(self, rows: Range<usize>, count: usize) -> StepBy<Range<usize>> {
        let is_crowded = self.0 == Tile::SMALL && 2 * count > rows.len() + 1;
        let middles = rows.start + self.reach()..rows.end - self.reach();
        middles.step_by(self.0.height + usize::from(!is_crowded))
    }

    /// Lends the part of `canvas` for the panel.
    pub(super) fn panel<'a, A: Clone + 'static>(self, canvas: &'a mut Canvas<A>) -> Canvas<'a, A> {
        canvas.part(canvas.width() - PANEL_WIDTH, 0, PANEL_WIDTH, canvas.status_row())
    }

    /// Lends the part of `canvas` beside the panel.
    pub(super) fn rows<'a, A: Clone + 'static>(self, canvas: &'a mut Canvas<A>) -> Canvas<'a, A> {
        canvas.part(0, 0, canvas.width() - PANEL_WIDTH, canvas.status_row())
    }

    /// Lends the part of `canvas` for the guess whose middle row is `y`.
    pub(super) fn line<'a, A: Clone + 'static>(
        self,
        canvas: &'a mut Canvas<A>,
        y: usize,
    ) -> Canvas<'a, A> {
        canvas.part(0, y - self.reach(), canvas.width() - PANEL_WIDTH, self.0.rows(1))
    }

    /// Draws a peg in the colour of its `face`, which has three characters, and lends its part.
    pub(super) fn draw_peg<'a, A: Clone + 'static>(
        self,
        canvas: &'a mut Canvas<A>,
        place: usize,
        y: usize,
        face: Span,
    ) -> Canvas<'a, A> {
        let (tile, reach) = (self.0, self.reach());
        let mut peg = canvas.part(self.column(place), y - reach, self.pitch(), tile.rows(1));
        let body = tile.drop()..tile.drop() + 2 * tile.height;
        for row in 0..peg.height() {
            let halves =
                [2 * row, 2 * row + 1].map(|it| face.style.bg.filter(|_| body.contains(&it)));
            (0..tile.width).for_each(|x| peg.halves(x, row, halves));
        }
        peg.text(tile.width / 2 - 1, reach, face);
        peg
    }

    /// Draws the pegs of a code.
    pub(super) fn draw_code<A: Clone + 'static>(
        self,
        canvas: &mut Canvas<A>,
        y: usize,
        code: &[u8],
        paint: &Paint,
    ) {
        for (place, &digit) in code.iter().enumerate() {
            self.draw_peg(canvas, place, y, paint.peg(digit));
        }
    }

    /// Draws a guess with its feedback.
    pub(super) fn draw_row<A: Clone + 'static>(
        self,
        canvas: &mut Canvas<A>,
        y: usize,
        row: &Row,
        paint: &Paint,
    ) {
        self.draw_code(canvas, y, &row.pegs, paint);
        canvas.text(self.column(row.pegs.len()) + 1, y, marks(row, " ", canvas.theme));
    }
}
