//! The screen on which a player places a fleet for a duel: by hand, at random or from a board file.

use ratatui::style::{Style, Styled};

use super::cursor::{Aim, Cursor};
use super::forms::DRAWING;
use super::rules;
use super::sea::Sea;
use super::spread::Spread;
use crate::battleships::{Board, Cell};
use crate::files::load_board;
use crate::play::battleships::duel::Duel;
use crate::play::battleships::placing::{Command, Placing};
use crate::play::battleships::waters::Vessel;
use crate::support::text::visible;
use crate::tui::kit::{Canvas, Context, Gesture, Key, Keys, Next, Screen, Theme};
use crate::tui::kit::{
    Field, Form, Mailbox, Unsaved, draw_waiting, save_as, wait_for, window_start,
};

/// How many ships the panel lists at once.
const LISTED: usize = 12;
/// What the status line says while there is nothing else to say.
const HOW_TO: &str = "A click places the ship, and a right click or the wheel rotates it.";

/// What `?` says here first.
const WAYS: &str = "Place your ships one by one, all at random, or as they are in a board file. A \
    fleet that you save can be opened again, here or from the form of a new duel.\n\n\
    Of two friends, each places a fleet while the other looks away.";
/// The name that is offered for a board file.
const FILE_NAME: &str = "fleet.txt";

/// The screen.
pub(super) struct PlacingScreen {
    placing: Unsaved<Placing>,
    cursor: Cursor,
    /// The board that has been read from a file.
    opened: Mailbox<Board>,
    begin: fn(Duel, &mut Context) -> Next,
}

/// What the player can do here.
#[derive(Clone, Copy)]
pub(super) enum Action {
    Aim(Aim),
    Rotate,
    Undo,
    /// Place a ship from the tile that is clicked, or else under the cursor.
    Place(Option<Cell>),
    Scatter,
    Open,
    Save,
    /// Start the duel, or let the second of two friends place a fleet.
    Done,
}

impl PlacingScreen {
    /// Has a fleet placed for a duel, which `begin` starts.
    pub(super) fn new(placing: Placing, begin: fn(Duel, &mut Context) -> Next) -> Self {
        let placing = Unsaved::new(placing);
        let cursor = Cursor::at(Cell::at(0, 0), placing.view().history.size());
        Self { placing, cursor, opened: Mailbox::default(), begin }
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
                let rule = match view.history.rules().no_touching() {
                    true => "Ships can't touch, even at a corner.",
                    false => "Ships may touch, but not cross.",
                };
                (rule.into(), theme.bad())
            }
            None => (HOW_TO.into(), Style::new().dim()),
        }
    }

    /// Asks for a board file, and reads it.
    fn ask_file(&self, cx: &Context) -> Next {
        let name = cx.settings().fleet_file.unwrap_or_else(|| FILE_NAME.to_owned());
        let field = Field::text("File", name).hint("A board file with this duel's size and ships.");
        let opened = self.opened.clone();
        Next::open(Form::new("Open a board file", "open", [field], move |[name], cx| {
            let (path, opened) = (cx.path(name), opened.clone());
            Ok(wait_for("Reading", move |_| load_board(&path), move |board, _| opened.post(board)))
        }))
    }

    /// Lists the ships, placed and not.
    fn draw_list(&self, panel: &mut Canvas<Action>) {
        let (ships, placed) = (&self.placing.view().fleet, self.placing.view().placed);
        panel.heading(1, &format!("Your ships: {placed} of {} placed", ships.len()));
        let first = window_start(placed, ships.len(), LISTED);
        let longest = ships.iter().map(Vessel::length).max().unwrap_or(0);
        for (y, (place, ship)) in (2..2 + LISTED).zip(ships.iter().enumerate().skip(first)) {
            let hull = if place < placed { "■" } else { "□" }.repeat(ship.length());
            let text = format!("{hull:<longest$} {}", visible(&ship.name));
            panel.list_item(y, panel.width() - 1, &text, place == placed);
        }
    }
}

impl Screen for PlacingScreen {
    type Action = Action;
    const FILLS_WINDOW: bool = true;

    fn title(&self) -> String {
        match self.placing.view().player {
            Some(player) => format!("Player {} · place your fleet", player + 1),
            None => "Battleships duel · place your fleet".to_owned(),
        }
    }

    fn rules(&self) -> String {
        format!("{WAYS}\n\n{}", rules::of_ships(self.placing.view().history.rules()))
    }

    fn keys(&self) -> Keys<Action> {
        let (rotate, undo) = (Action::Rotate, Action::Undo);
        let is_first_friend = self.placing.view().player == Some(0);
        let next = if is_first_friend { "hide it, for player 2" } else { "start the duel" };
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
                .key(Key::Enter, next, Action::Done)
                .also(Key::Char(' '), Action::Done)
                .letter('s', "save as a board file", Action::Save),
        };
        keys.letter('a', "all at random", Action::Scatter)
            .letter('o', "open a board file", Action::Open)
            .letter('u', "undo", undo)
            .also(Key::Backspace, undo)
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        if !matches!(action, Action::Aim(_) | Action::Place(_)) {
            drop(self.cursor.settle(None));
        }
        match action {
            Action::Aim(aim) => self.cursor.aim(aim, cx),
            Action::Rotate => self.placing.apply(Command::Rotate, cx),
            Action::Undo => self.placing.apply(Command::Undo, cx),
            Action::Open => return self.ask_file(cx),
            Action::Place(clicked) => {
                if let Some(cell) = cx.granted(self.cursor.settle(clicked)) {
                    self.placing.apply(Command::Place(cell), cx);
                }
            }
            Action::Scatter => self.placing.apply(Command::Scatter((cx.fresh_seed)()), cx),
            Action::Save => {
                if let Some(own) = cx.granted(self.placing.mode().board()) {
                    let write = move |file: &mut dyn std::io::Write| write!(file, "{own}");
                    return save_as("Save as a board file", FILE_NAME.into(), write);
                }
            }
            Action::Done if self.placing.view().player == Some(0) => {
                self.placing.apply(Command::Pass, cx);
                // Where the cursor was left would show where the last ship lies.
                self.cursor.aim(Aim::Point(Cell::at(0, 0)), cx);
            }
            Action::Done => {
                if let Some(duel) = cx.granted(self.placing.mode().duel((cx.fresh_seed)())) {
                    return (self.begin)(duel, cx);
                }
            }
        }
        Next::Stay
    }

    fn draw(&self, window: &mut Canvas<Action>) {
        let (view, cell) = (self.placing.view(), self.cursor.cell());
        let (spread, mut canvas) = Spread::over(window, view.history.size(), 1);
        let ghost = view.ghost(cell);
        let (cursor, footprint) = (ghost.map(|_| cell), ghost.unwrap_or_default());
        let (ships, hulls, cleared) = (view.occupied, &view.hulls[..], view.cleared);
        let sea = Sea { ships, hulls, cleared, cursor, footprint, ..Sea::new(&view.history) };
        sea.draw(&mut spread.sea(&mut canvas), spread.tile, |gesture, cell| match gesture {
            Gesture::Hover => Some(Action::Aim(Aim::Point(cell))),
            Gesture::Click => Some(Action::Place(Some(cell))),
            Gesture::Drag => None,
            _ => Some(Action::Rotate),
        });
        let (status, style) = self.status(canvas.theme);
        canvas.text(1, spread.status_row, status.set_style(style));
        self.draw_list(&mut spread.panel(&mut canvas, spread.status_row));
        if view.is_scattering {
            draw_waiting(window, DRAWING);
        }
    }

    fn update(&mut self, cx: &mut Context) -> Next {
        if let Some(board) = self.opened.take() {
            self.placing.apply(Command::Load(board), cx);
        }
        self.placing.update(cx);
        Next::Stay
    }
}
