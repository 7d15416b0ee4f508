//! The screen on which the player places a fleet for a duel, by hand or at random.

use ratatui::style::{Style, Styled};

use super::cursor::{Aim, Cursor};
use super::forms::DRAWING;
use super::sea::{PANEL_COLUMN, SEA_WIDTH, Sea};
use crate::battleships::Cell;
use crate::play::battleships::duel::Duel;
use crate::play::battleships::placing::{Command, Placing};
use crate::support::text::visible;
use crate::tui::kit::{
    Canvas, Context, Gesture, HEIGHT, Key, Keys, Next, STATUS_ROW, Screen, Theme,
};
use crate::tui::kit::{Unsaved, WIDTH, draw_waiting, save_as, window_start};

/// How many ships the panel lists at once.
const LISTED: usize = 12;
/// What the status line says while there is nothing else to say.
const HOW_TO: &str = "A click places the ship, and a right click or the wheel rotates it.";

/// The screen.
pub(super) struct PlacingScreen {
    placing: Unsaved<Placing>,
    cursor: Cursor,
    rules: &'static str,
    begin: fn(Duel, &mut Context) -> Next,
}

/// What the player can do here.
#[derive(Clone, Copy)]
pub(super) enum Action {
    Aim(Aim),
    Send(Command),
    /// Place a ship from the tile that is clicked, or else under the cursor.
    Place(Option<Cell>),
    Scatter,
    Save,
    Start,
}

impl PlacingScreen {
    /// Has a fleet placed for a duel, which `rules` explains and `begin` starts.
    pub(super) fn new(
        placing: Placing,
        rules: &'static str,
        begin: fn(Duel, &mut Context) -> Next,
    ) -> Self {
        let placing = Unsaved::new(placing);
        let cursor = Cursor::at(Cell::at(0, 0), placing.view().history.size());
        Self { placing, cursor, rules, begin }
    }

    /// Tells whether there is a ship left to place.
    fn has_next(&self) -> bool {
        self.placing.view().placed < self.placing.view().fleet.len()
    }

    /// The line that says how things stand.
    fn status(&self, theme: Theme) -> (String, Style) {
        let view = self.placing.view();
        match view.failure {
            Some(failure) => (failure.to_string(), theme.bad()),
            None if !self.has_next() => ("Your fleet is ready.".into(), theme.good()),
            None if view.clashes(self.cursor.cell()) => {
                ("Ships may touch, but not cross.".into(), theme.bad())
            }
            None => (HOW_TO.into(), Style::new().dim()),
        }
    }

    /// Lists the ships, placed and not.
    fn draw_list(&self, panel: &mut Canvas<Action>) {
        let (ships, placed) = (&self.placing.view().fleet, self.placing.view().placed);
        panel.heading(1, &format!("Your ships: {placed} of {} placed", ships.len()));
        let first = window_start(placed, ships.len(), LISTED);
        let longest = ships.iter().map(|ship| ship.length).max().unwrap_or(0);
        for (y, (place, ship)) in (2..2 + LISTED).zip(ships.iter().enumerate().skip(first)) {
            let hull = if place < placed { "■" } else { "□" }.repeat(ship.length);
            let text = format!("{hull:<longest$} {}", visible(&ship.name));
            panel.list_item(y, panel.width() - 1, &text, place == placed);
        }
    }
}

impl Screen for PlacingScreen {
    type Action = Action;

    fn title(&self) -> String {
        "Battleships duel · place your fleet".to_owned()
    }

    fn rules(&self) -> &'static str {
        self.rules
    }

    fn keys(&self) -> Keys<Action> {
        let [rotate, undo] = [Command::Rotate, Command::Undo].map(Action::Send);
        if self.placing.view().is_scattering {
            return Keys::new().key(Key::Esc, "cancel", undo);
        }
        let keys = match self.has_next() {
            true => self
                .cursor
                .keys("move", Action::Aim)
                .letter('r', "rotate", rotate)
                .also(Key::Char(' '), rotate)
                .key(Key::Enter, "place", Action::Place(None)),
            false => Keys::new()
                .key(Key::Enter, "start the duel", Action::Start)
                .also(Key::Char(' '), Action::Start)
                .letter('s', "save as a board file", Action::Save),
        };
        keys.letter('a', "all at random", Action::Scatter)
            .letter('u', "undo", undo)
            .also(Key::Backspace, undo)
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        if !matches!(action, Action::Aim(_) | Action::Place(_)) {
            drop(self.cursor.settle(None));
        }
        match action {
            Action::Aim(aim) => self.cursor.aim(aim, cx),
            Action::Send(command) => self.placing.apply(command, cx),
            Action::Place(clicked) => {
                if let Some(cell) = cx.granted(self.cursor.settle(clicked)) {
                    self.placing.apply(Command::Place(cell), cx);
                }
            }
            Action::Scatter => self.placing.apply(Command::Scatter((cx.fresh_seed)()), cx),
            Action::Save => {
                if let Some(own) = cx.granted(self.placing.mode().board()) {
                    let write = move |file: &mut dyn std::io::Write| write!(file, "{own}");
                    return save_as("Save as a board file", "fleet.txt".into(), write);
                }
            }
            Action::Start => {
                if let Some(duel) = cx.granted(self.placing.mode().duel((cx.fresh_seed)())) {
                    return (self.begin)(duel, cx);
                }
            }
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas<Action>) {
        let (view, cell) = (self.placing.view(), self.cursor.cell());
        let ghost = view.ghost(cell);
        let (cursor, footprint) = (ghost.map(|_| cell), ghost.unwrap_or_default());
        let sea = Sea { ships: view.occupied, cursor, footprint, ..Sea::new(&view.history) };
        sea.draw(&mut canvas.part(0, 1, SEA_WIDTH, HEIGHT), |gesture, cell| match gesture {
            Gesture::Hover => Some(Action::Aim(Aim::Point(cell))),
            Gesture::Click => Some(Action::Place(Some(cell))),
            Gesture::Drag => None,
            _ => Some(Action::Send(Command::Rotate)),
        });
        let (status, style) = self.status(canvas.theme);
        canvas.text(1, STATUS_ROW, status.set_style(style));
        self.draw_list(&mut canvas.part(PANEL_COLUMN, 0, WIDTH, STATUS_ROW));
        if view.is_scattering {
            draw_waiting(canvas, DRAWING);
        }
    }

    fn update(&mut self, cx: &mut Context) -> Next {
        self.placing.update(cx);
        Next::Stay
    }
}
