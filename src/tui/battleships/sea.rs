//! Drawing a board: its shots, ships, heat map and cursor, each by its own sign as well as colour.

use ratatui::style::{Style, Stylize};
use ratatui::text::Span;

use crate::battleships::{Cell, CellSet, History, ShipName, Size};
use crate::play::battleships::heat::Heat;
use crate::play::battleships::waters::Waters;
use crate::tui::kit::{Canvas, Gesture, Theme};

/// The columns of a tile.
const TILE_WIDTH: usize = 3;
/// The columns of the rows' numbers.
const AXIS_WIDTH: usize = 3;
/// The columns of the largest board.
pub(super) const SEA_WIDTH: usize = AXIS_WIDTH + Size::MAX_SIDE * TILE_WIDTH;
/// The column where the panel beside a board starts.
pub(super) const PANEL_COLUMN: usize = SEA_WIDTH + 3;

/// A board as it is to be drawn.
pub(super) struct Sea<'a> {
    pub(super) history: &'a History,
    /// The ships that can be seen.
    pub(super) ships: CellSet,
    /// The hits that are known to be on sunk ships.
    pub(super) sunk: CellSet,
    /// The water where the rules allow no ship.
    pub(super) cleared: CellSet,
    /// The odds to show as a heat map.
    pub(super) odds: Option<&'a Heat>,
    /// The best target, or the tiles of the best volley.
    pub(super) best: CellSet,
    /// The tiles that are picked for a volley.
    pub(super) picked: CellSet,
    pub(super) cursor: Option<Cell>,
    /// The tiles that the next move covers, or that the last one did.
    pub(super) footprint: CellSet,
}

impl<'a> Sea<'a> {
    /// The board with its hits and misses, and nothing else.
    pub(super) fn new(history: &'a History) -> Self {
        let none = CellSet::EMPTY;
        Self {
            history,
            ships: none,
            sunk: none,
            odds: None,
            cleared: none,
            best: none,
            picked: none,
            cursor: None,
            footprint: none,
        }
    }

    /// The board with all that the player can see of it.
    pub(super) fn of(waters: &'a Waters) -> Self {
        let &Waters { ships, sunk, cleared, .. } = waters;
        Self { ships, sunk, cleared, ..Self::new(&waters.history) }
    }

    /// Draws the board from the canvas's corner, and has `respond` answer the mouse over a tile.
    pub(super) fn draw<A: Copy + 'static>(
        &self,
        canvas: &mut Canvas<A>,
        respond: impl Fn(Gesture, Cell) -> Option<A> + 'static,
    ) {
        let (size, theme) = (self.history.size(), canvas.theme);
        let hottest = self.hottest();
        let axis = |is_at_cursor: bool| {
            if is_at_cursor { theme.accent().bold() } else { Style::new().dim() }
        };
        for cell in size.cells().iter() {
            let (x, y) = (AXIS_WIDTH + cell.column() * TILE_WIDTH, 1 + cell.row());
            let in_line = |place: fn(Cell) -> usize| self.cursor.map(place) == Some(place(cell));
            if cell.row() == 0 {
                canvas.put(x + 1, 0, cell.letter(), axis(in_line(Cell::column)));
            }
            if cell.column() == 0 {
                let number = format!("{:>2}", cell.row() + 1);
                canvas.text(0, y, Span::styled(number, axis(in_line(Cell::row))));
            }
            canvas.text(x, y, self.tile(cell, hottest, theme));
        }
        let mut tiles = canvas.part(AXIS_WIDTH, 1, size.width() * TILE_WIDTH, size.height());
        tiles.on_mouse(move |mouse| {
            respond(mouse.gesture, Cell::new(mouse.x / TILE_WIDTH, mouse.y)?)
        });
    }

    /// The chance that gets the hottest colour. A certainty is left out, as it would make all the
    /// other tiles look alike.
    fn hottest(&self) -> f64 {
        let cells = self.history.size().cells();
        let chances = cells.iter().filter_map(|cell| Some(self.odds?.chance(cell)));
        chances.filter(|&chance| chance < 1.0).fold(f64::EPSILON, f64::max)
    }

    /// One tile: what is there, between the signs for the cursor, the footprint or the best target.
    fn tile(&self, cell: Cell, hottest: f64, theme: Theme) -> Span<'static> {
        let (face, style) = self.face(cell, hottest, theme);
        let is_number = face.len() == 2 && face.is_ascii();
        let is_open = !(self.history.shot() | self.cleared).contains(cell);
        let (signs, style) = if self.cursor == Some(cell) {
            (if is_number { ">" } else { "[]" }, theme.cursor())
        } else if self.best.contains(cell) && !self.picked.contains(cell) {
            ("*", if self.odds.is_some() { style.bold() } else { theme.heat(1.0) })
        } else if self.footprint.contains(cell) {
            let is_plain = is_open && self.odds.is_none() && !self.ships.contains(cell);
            (if is_number { "+" } else { "()" }, if is_plain { theme.footprint() } else { style })
        } else {
            (" ", style)
        };
        let (before, after) = signs.split_at(1);
        Span::styled(format!("{:<TILE_WIDTH$}", format!("{before}{face}{after}")), style)
    }

    /// What is on a tile, in one character or two.
    fn face(&self, cell: Cell, hottest: f64, theme: Theme) -> (String, Style) {
        let (sign, style) = if self.sunk.contains(cell) {
            ('#', theme.wreck())
        } else if self.history.hits().contains(cell) {
            return (self.history.name_at(cell).map_or("X".to_owned(), named_hit), theme.hit());
        } else if self.history.misses().contains(cell) {
            ('o', theme.accent())
        } else if self.ships.contains(cell) {
            ('■', theme.ship())
        } else if self.picked.contains(cell) {
            ('+', theme.cursor())
        } else if self.cleared.contains(cell) {
            ('~', theme.accent())
        } else if let Some(chance) = self.odds.map(|odds| odds.chance(cell)) {
            return (percent(chance), theme.heat(chance / hottest));
        } else {
            ('·', theme.water())
        };
        (sign.to_string(), style)
    }
}

/// The two characters of a hit on the ship called `name`, which no chance can be taken for. A name
/// too long for that shows in the list of ships alone.
fn named_hit(name: ShipName) -> String {
    match name.to_string() {
        name if name.len() == 1 => format!("X{name}"),
        name if name.len() == 2 && name.ends_with(char::is_alphabetic) => name,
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
