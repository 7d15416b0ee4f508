//! Drawing a solitaire's grid, with its totals and its fleet.

use ratatui::style::{Style, Stylize};
use ratatui::text::Span;

use crate::app::views::{Sheet, SheetTile, Total, TotalState};
use crate::tui::kit::{Canvas, HEIGHT, Mouse, Theme, Tile, WIDTH};

/// The columns of the rows' numbers, and of their totals.
const MARGIN: usize = 4;
/// The fewest columns of the panel, with the gap before it.
const PANEL_WIDTH: usize = 27;
/// The rows above and below the grid: its letters, its totals and the status, with gaps.
const SPARE_ROWS: usize = 5;
/// Each sign of a puzzle file, and how it is drawn.
const GLYPHS: [(char, char); 7] =
    [('.', '·'), ('o', '●'), ('<', '◄'), ('>', '►'), ('^', '▲'), ('v', '▼'), ('+', '■')];

/// Where a grid's tiles are on the screen.
#[derive(Clone, Copy)]
pub(super) struct Layout(Tile);

impl Layout {
    /// Fits a `sheet` to `window`, and lends the middle of that for it.
    pub(super) fn over<'a, A: Clone + 'static>(
        window: &'a mut Canvas<A>,
        sheet: &Sheet,
    ) -> (Self, Canvas<'a, A>) {
        let needs = |tile: Tile| {
            let width = 2 * MARGIN + sheet.width * tile.width + PANEL_WIDTH;
            [width.max(WIDTH), (sheet.height * tile.height + SPARE_ROWS).max(HEIGHT)]
        };
        let tile = Tile::largest([window.width(), window.height()], needs);
        let [width, height] = needs(tile);
        (Self(tile), window.middle(width, height))
    }

    /// Lends the part of `canvas` beside the grid of a `sheet`.
    pub(super) fn panel<'a, A: Clone + 'static>(
        self,
        canvas: &'a mut Canvas<A>,
        sheet: &Sheet,
    ) -> Canvas<'a, A> {
        let left = 2 * MARGIN + sheet.width * self.0.width + 1;
        canvas.part(left, 0, canvas.width().saturating_sub(left + 1), canvas.status_row())
    }

    /// Draws the grid and its totals, with brackets round the `cursor`. The totals are in the column and
    /// the row after the last, and `respond` says what the mouse does at any column and row.
    pub(super) fn draw<A: Clone + 'static>(
        self,
        canvas: &mut Canvas<A>,
        sheet: &Sheet,
        cursor: Option<[usize; 2]>,
        respond: impl Fn(Mouse, [usize; 2]) -> Option<A> + 'static,
    ) {
        let (Self(tile), theme, middle) = (self, canvas.theme, (self.0.height - 1) / 2);
        for (column, letter) in sheet.letters.chars().enumerate() {
            canvas.put(
                MARGIN + column * tile.width + tile.width / 2,
                1,
                letter,
                Style::new().dim(),
            );
        }
        (0..sheet.height).for_each(|row| {
            canvas.text(0, 2 + row * tile.height + middle, format!("{:>3}", row + 1).dim())
        });
        let mut grid =
            canvas.part(MARGIN, 2, (sheet.width + 1) * tile.width, sheet.height * tile.height + 1);
        let tiles = sheet
            .tiles
            .iter()
            .enumerate()
            .map(|(at, it)| ([at % sheet.width, at / sheet.width], tile_face(it, theme)));
        let totals =
            sheet.totals.iter().enumerate().map(|(at, it)| match at.checked_sub(sheet.height) {
                None => ([sheet.width, at], total_face(it, theme)),
                Some(column) => ([column, sheet.height], total_face(it, theme)),
            });
        for (place @ [column, row], (text, style)) in tiles.chain(totals) {
            let (text, style) = if cursor == Some(place) {
                (bracketed(&text), theme.cursor())
            } else {
                (text, style)
            };
            let (x, y) = (column * tile.width, row * tile.height);
            grid.fill(
                x,
                y,
                tile.width,
                tile.height,
                Style { add_modifier: Default::default(), ..style },
            );
            grid.text(
                x + tile.width / 2 - 1,
                y + if row < sheet.height { middle } else { 0 },
                Span::styled(text, style),
            );
        }
        grid.on_mouse(move |mouse| respond(mouse, [mouse.x / tile.width, mouse.y / tile.height]));
    }
}

/// How a `sign` of a puzzle file is drawn.
pub(super) fn glyph(sign: char) -> char {
    GLYPHS.iter().find(|(own, _)| *own == sign).map_or(sign, |&(_, glyph)| glyph)
}

/// The three characters of a tile, and their style. Its sides say what its colour does.
fn tile_face(tile: &SheetTile, theme: Theme) -> (String, Style) {
    let style = match tile.sign {
        '.' => Style::new().dim(),
        '?' => Style::new(),
        '~' => theme.water(),
        _ if tile.is_shown => theme.wreck(),
        _ => theme.ship(),
    };
    let ([before, after], style) = match tile {
        SheetTile { is_wrong: true, .. } => (['!', '!'], theme.hit()),
        SheetTile { is_hinted: true, .. } => (['(', ')'], theme.footprint()),
        SheetTile { is_shown: true, .. } => ([' ', ' '], style.bold().not_dim().underlined()),
        _ => ([' ', ' '], style),
    };
    (String::from_iter([before, glyph(tile.sign), after]), style)
}

/// The three characters of a total, and their style.
fn total_face(total: &Total, theme: Theme) -> (String, Style) {
    let (after, style) = match total.state {
        TotalState::Open => (' ', Style::new().bold()),
        TotalState::Met => (' ', Style::new().dim()),
        TotalState::Broken => ('!', theme.bad()),
    };
    (format!("{:>2}{after}", total.text), style)
}

/// Three characters with brackets in place of their sides. A total of two digits keeps both.
fn bracketed(text: &str) -> String {
    let first = text.chars().next().filter(char::is_ascii_digit).unwrap_or('[');
    String::from_iter([first, text.chars().nth(1).unwrap_or(' '), ']'])
}

/// Lists the fleet of a `sheet` from row `y` on, with the ships that are found ticked off. Gives the
/// row after it.
pub(super) fn draw_fleet<A: Clone + 'static>(
    panel: &mut Canvas<A>,
    mut y: usize,
    sheet: &Sheet,
) -> usize {
    let mut x = 0;
    for &(length, is_found) in &sheet.fleet {
        if x > 0 && x + length > panel.width() {
            (x, y) = (0, y + 1);
        }
        panel.text(
            x,
            y,
            if is_found { "✓".repeat(length).dim() } else { "■".repeat(length).into() },
        );
        x += length + 1;
    }
    y + 1
}
