//! Drawing a board: its shots, ships, heat map and cursor, each by its own sign as well as colour.

use ratatui::style::{Style, Stylize};
use ratatui::text::Span;

use super::face::{Face, draw_grounds, start_of};
use super::hull::Section;
use super::layout::AXIS_WIDTH;
use super::tiles;
use crate::app::views::{Chart, TileState};
use crate::battleships::{Cell, CellSet, Direction};
use crate::tui::kit::{Canvas, Gesture, Theme, Tile};

/// The sign of the best target.
pub(super) const STAR: char = '★';

/// A board as it is to be drawn.
pub(super) struct Sea<'a> {
    pub(super) chart: &'a Chart,
    /// The chance of a ship on each tile, to show as a heat map.
    pub(super) odds: Option<&'a [f64]>,
    /// The best target, or the tiles of the best volley.
    pub(super) best: CellSet,
    /// The tiles that are picked for a volley.
    pub(super) picked: CellSet,
    pub(super) cursor: Option<Cell>,
    /// The tiles that the next move covers, or that the last one did.
    pub(super) footprint: CellSet,
}

impl<'a> Sea<'a> {
    /// The board with no aim and no help.
    pub(super) fn new(chart: &'a Chart) -> Self {
        let none = CellSet::EMPTY;
        Self { chart, odds: None, best: none, picked: none, cursor: None, footprint: none }
    }

    /// Draws the board from the canvas's corner, and has `respond` answer the mouse over a tile.
    pub(super) fn draw<A: Clone + 'static>(
        &self,
        canvas: &mut Canvas<A>,
        tile: Tile,
        respond: impl Fn(Gesture, Cell) -> Option<A> + 'static,
    ) {
        let (size, theme, hottest) = (tiles::size(self.chart), canvas.theme, self.hottest());
        self.draw_axes(canvas, tile);
        let faces: Vec<Vec<Face>> =
            size.rows().map(|row| row.map(|it| self.face(it, hottest, theme)).collect()).collect();
        let mut sea = canvas.part(AXIS_WIDTH, 1, canvas.width(), tile.rows(size.height()));
        if tile != Tile::SMALL {
            draw_grounds(&mut sea, &faces, tile);
        }
        let face = |cell: Cell| &faces[cell.row()][cell.column()];
        size.cells().iter().for_each(|cell| face(cell).draw(&mut sea, cell, tile));
        self.draw_marks(&mut sea, tile, face);
        let mut grid = sea.part(0, 0, size.width() * tile.width, size.height() * tile.height);
        grid.on_mouse(move |mouse| {
            respond(mouse.gesture, Cell::new(mouse.x / tile.width, mouse.y / tile.height)?)
        });
    }

    /// Draws the columns' letters and the rows' numbers. The cursor's stand out.
    fn draw_axes<A: Clone + 'static>(&self, canvas: &mut Canvas<A>, tile: Tile) {
        let lit = canvas.theme.accent().bold();
        for cell in tiles::size(self.chart).cells().iter() {
            let (x, y) = start_of(cell, tile);
            let style = |place: fn(Cell) -> usize| match self.cursor.map(place) {
                Some(at) if at == place(cell) => lit,
                _ => Style::new().dim(),
            };
            if cell.row() == 0 {
                canvas.put(AXIS_WIDTH + x + tile.width / 2, 0, cell.letter(), style(Cell::column));
            }
            if cell.column() == 0 {
                let number = format!("{:>2}", cell.row() + 1);
                canvas.text(0, 1 + y, Span::styled(number, style(Cell::row)));
            }
        }
    }

    /// Draws the brackets of the footprint and the cursor, and the stars.
    ///
    /// A number leaves a small tile one spare column. So it closes with that of the next tile, and on
    /// a heat map one pair of brackets goes round a whole row of the footprint.
    fn draw_marks<'f, A: Clone + 'static>(
        &self,
        sea: &mut Canvas<A>,
        tile: Tile,
        face: impl Fn(Cell) -> &'f Face,
    ) {
        let is_small = tile == Tile::SMALL;
        let ends = |cell| {
            let (x, y) = start_of(cell, tile);
            let spills = is_small && face(cell).is_wide();
            (x, x + tile.width - 1 + usize::from(spills), y)
        };
        let goes_on = |cell: Cell, way| {
            let is_covered = cell.step(way, 1).is_some_and(|next| self.footprint.contains(next));
            is_small && self.odds.is_some() && is_covered
        };
        for cell in self.footprint.iter() {
            let (open, close, y) = ends(cell);
            for (x, sign, way) in [(open, '(', Direction::West), (close, ')', Direction::East)] {
                if !goes_on(cell, way) {
                    sea.put(x, y, sign, face(cell).style);
                }
            }
        }
        if let Some((open, close, y)) = self.cursor.map(ends) {
            sea.put(open, y, '[', sea.theme.cursor());
            sea.put(close, y, ']', sea.theme.cursor());
        }
        let hidden = self.cursor.filter(|_| is_small);
        for cell in (self.best - self.picked).iter().filter(|&cell| Some(cell) != hidden) {
            let (x, y) = start_of(cell, tile);
            sea.put(x + tile.width / 2 - 1, y, STAR, face(cell).style);
        }
    }

    /// The chance that gets the hottest colour. A certainty is left out, as it would make all the
    /// other tiles look alike.
    fn hottest(&self) -> f64 {
        let chances = self.odds.into_iter().flatten().copied();
        chances.filter(|&chance| chance < 1.0).fold(f64::EPSILON, f64::max)
    }

    /// What a tile shows, in the style of the cursor, the best target or the footprint if it is that.
    fn face(&self, cell: Cell, hottest: f64, theme: Theme) -> Face {
        let (text, style) = self.content(cell, hottest, theme);
        let tile = &self.chart.tiles[tiles::place(self.chart, cell)];
        let is_plain = self.odds.is_none() && tile.state == TileState::Open && !tile.has_ship;
        let style = if self.cursor == Some(cell) {
            theme.cursor()
        } else if (self.best - self.picked).contains(cell) {
            if self.odds.is_some() { style.bold() } else { theme.heat(1.0) }
        } else if is_plain && self.footprint.contains(cell) {
            theme.footprint()
        } else {
            style
        };
        Face { text, style, section: Section::at(cell, self.chart.hulls.iter().map(tiles::hull)) }
    }

    /// What is on a tile, in one character or two.
    fn content(&self, cell: Cell, hottest: f64, theme: Theme) -> (String, Style) {
        let place = tiles::place(self.chart, cell);
        let tile = &self.chart.tiles[place];
        let (sign, style) = match (tile.state, self.odds.map(|odds| odds[place])) {
            (TileState::Sunk, _) => ('#', theme.wreck()),
            (TileState::Hit, _) => {
                return (named_hit(tile.tag.as_deref().unwrap_or("")), theme.hit());
            }
            (TileState::Miss, _) => ('o', theme.accent()),
            _ if tile.has_ship => ('■', theme.ship()),
            _ if self.picked.contains(cell) => ('●', theme.cursor()),
            (TileState::Clear, _) => ('~', theme.accent()),
            (_, Some(chance)) => return (percent(chance), theme.heat(chance / hottest)),
            (_, None) => ('·', theme.water()),
        };
        (sign.to_string(), style)
    }
}

/// The two characters of a hit on the ship called `name`, which no chance can be taken for. A name
/// too long for that shows in the list of ships alone.
fn named_hit(name: &str) -> String {
    match name {
        name if name.len() == 1 => format!("X{name}"),
        name if name.len() == 2 && name.ends_with(char::is_alphabetic) => name.to_owned(),
        _ => "X".to_owned(),
    }
}

/// What the signs on a board mean.
pub(super) fn legend(theme: Theme) -> Vec<Span<'static>> {
    let signs = [
        (" o ", theme.accent(), "miss "),
        (" X ", theme.hit(), " hit  "),
        (" # ", theme.wreck(), " sunk"),
    ];
    signs
        .into_iter()
        .flat_map(|(sign, style, meaning)| [Span::styled(sign, style), meaning.dim()])
        .collect()
}

/// A chance in two characters. Only the impossible is `0`, and only the certain `!!`.
fn percent(chance: f64) -> String {
    match chance {
        ..=0.0 => " 0".to_owned(),
        1.0.. => "!!".to_owned(),
        _ => format!("{:2.0}", (100.0 * chance).clamp(1.0, 99.0)),
    }
}
