//! Drawing what one tile of a board shows, small or large.

use ratatui::style::{Color, Style};
use ratatui::text::Span;

use super::hull::Section;
use crate::battleships::Cell;
use crate::tui::kit::{Canvas, Theme, Tile};

/// What one tile shows.
pub(super) struct Face {
    /// One character, or two.
    pub(super) text: String,
    pub(super) style: Style,
    pub(super) section: Option<Section>,
}

impl Face {
    /// Tells whether it has two characters.
    pub(super) fn is_wide(&self) -> bool {
        self.text.chars().count() > 1
    }

    /// Draws the characters, and on a small tile the outline of any ship beside them.
    pub(super) fn draw<A: Clone + 'static>(&self, sea: &mut Canvas<A>, cell: Cell, tile: Tile) {
        let (x, y) = start_of(cell, tile);
        if tile == Tile::SMALL {
            let [before, after] = self.section.map_or([' '; 2], Section::sides);
            let text: String =
                format!("{before}{}{after}", self.text).chars().take(tile.width).collect();
            return sea.text(x, y, Span::styled(text, self.style));
        }
        let is_on_ink = self.section.is_some() && sea.theme.is_mono();
        let style = if is_on_ink { self.style.reversed() } else { self.style };
        sea.text(x + tile.width / 2, y, Span::styled(self.text.trim_start(), style));
    }

    /// The colour at a column and a half row of a large tile.
    fn ground(&self, x: usize, y: usize, tile: Tile, theme: Theme) -> Option<Color> {
        match self.section.map(|section| section.covers(x, y, tile)) {
            None => self.style.bg,
            Some(true) => self.style.bg.or(Some(Color::Reset)),
            Some(false) => theme.water().bg,
        }
    }
}

/// The first column of a cell's tile, and its middle row.
pub(super) fn start_of(cell: Cell, tile: Tile) -> (usize, usize) {
    (cell.column() * tile.width, cell.row() * tile.height + tile.height / 2)
}

/// Colours large tiles, half a row at a time.
pub(super) fn draw_grounds<A: Clone + 'static>(
    sea: &mut Canvas<A>,
    faces: &[Vec<Face>],
    tile: Tile,
) {
    let (theme, half_rows) = (sea.theme, 2 * tile.height);
    let ground = |x: usize, half_row: usize| {
        let y = half_row.checked_sub(tile.drop())?;
        let face = faces.get(y / half_rows)?.get(x / tile.width)?;
        face.ground(x % tile.width, y % half_rows, tile, theme)
    };
    for y in 0..sea.height() {
        for x in 0..faces[0].len() * tile.width {
            sea.halves(x, y, [ground(x, 2 * y), ground(x, 2 * y + 1)]);
        }
    }
}
