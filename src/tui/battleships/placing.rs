//! The screen on which a player places a fleet: by hand, at random or from a board file.

use pollster::FutureExt;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::cursor::{Aim, Cursor};
use super::layout::Layout;
use super::sea::Sea;
use super::{curtain, tiles};
use crate::app::views::{PlacingInput, PlacingView, Tone};
use crate::app::{Contents, Preparation};
use crate::battleships::Cell;
use crate::files::load_board;
use crate::tui::kit::{Canvas, Context, Field, Form, Gesture, Key, Keys, Mailbox, Next, Screen};
use crate::tui::kit::{Session, Theme, draw_waiting, save_as, wait_for, window_start};

/// How many ships the panel lists at once.
const LISTED: usize = 12;
/// What the status line says while there is nothing else to say.
const HOW_TO: &str = "A click places the ship, and a right click or the wheel rotates it.";
/// The name that is offered for a board file.
const FILE_NAME: &str = "fleet.txt";

/// The screen.
pub(crate) struct PlacingScreen {
    placing: Session<PlacingView>,
    cursor: Cursor,
    /// The board that has been read from a file.
    opened: Mailbox<Contents>,
}

/// What the player can do here.
#[derive(Clone)]
pub(crate) enum Action {
    Aim(Aim),
    /// Place a ship from the tile that is clicked, or else under the cursor.
    Place(Option<Cell>),
    Send(PlacingInput),
    Open,
    Save,
    /// Let the second of two friends place a fleet.
    Pass,
    Start,
    New,
}

impl PlacingScreen {
    /// Makes the screen of a placing.
    pub(crate) fn new(placing: Session<PlacingView>) -> Self {
        let cursor = Cursor::at(Cell::at(0, 0), tiles::size(&placing.view().chart));
        Self { placing, cursor, opened: Mailbox::default() }
    }

    /// The tiles that the next ship would take from the cursor and whether it may, if one is left.
    fn preview(&self) -> Option<&(Vec<usize>, bool)> {
        let view = self.placing.view();
        view.previews.get(tiles::place(&view.chart, self.cursor.cell()))
    }

    /// Tells whether the ships are being placed at random.
    fn is_shuffling(&self) -> bool {
        self.placing.view().trouble.as_ref().is_some_and(|it| it.tone == Tone::Working)
    }

    /// The line that says how things stand.
    fn status(&self, theme: Theme) -> Line<'static> {
        let view = self.placing.view();
        match self.preview() {
            _ if view.trouble.is_some() => theme.line(view.trouble.as_ref()),
            None => Span::styled("Your fleet is ready.", theme.good()).into(),
            Some((_, false)) => Span::styled(view.clash, theme.bad()).into(),
            Some(_) => HOW_TO.dim().into(),
        }
    }

    /// Asks for a board file, and reads it.
    fn ask_file(&self, cx: &Context) -> Next {
        let last = cx.app.last_options("duel").block_on();
        let field = Field::text("File", last.text("fleet-file").unwrap_or(FILE_NAME))
            .hint("A board file with this size and these ships.");
        let opened = self.opened.clone();
        Next::open(Form::new("Open a board file", "Open", vec![field], move |name, cx| {
            let (path, opened) = (cx.path(name[0]), opened.clone());
            let read = move |_: &_| load_board(&path).map(|board| Contents::of_board(&board));
            Ok(wait_for("Reading", read, move |contents, _| opened.post(contents)))
        }))
    }

    /// Lists the ships, placed and not.
    fn draw_list(&self, panel: &mut Canvas<Action>) {
        let (ships, placed) = (&self.placing.view().fleet, self.placing.view().chart.hulls.len());
        panel.heading(1, &format!("Your ships: {placed} of {} placed", ships.len()));
        let first = window_start(placed, ships.len(), LISTED);
        let longest = ships.iter().map(|ship| ship.length).max().unwrap_or(0);
        for (y, (place, ship)) in (2..2 + LISTED).zip(ships.iter().enumerate().skip(first)) {
            let hull = if place < placed { "■" } else { "□" }.repeat(ship.length);
            panel.list_item(
                y,
                panel.width() - 1,
                &format!("{hull:<longest$} {}", ship.name),
                place == placed,
            );
        }
    }
}

impl Screen for PlacingScreen {
    type Action = Action;
    const FILLS_WINDOW: bool = true;

    fn title(&self) -> String {
        format!("{} · {}", self.placing.title(), self.placing.heading().notes[0])
    }

    fn rules(&self) -> String {
        self.placing.rules(HOW_TO)
    }

    fn keys(&self) -> Keys<Action> {
        let view = self.placing.view();
        let [rotate, undo] = [PlacingInput::Rotate, PlacingInput::Undo].map(Action::Send);
        let onward = self.placing.heading().onward;
        let (next, done) = match view.player {
            Some(0) => ("hide it, for player 2".to_owned(), Action::Pass),
            _ => (onward.unwrap_or("Start the duel").to_lowercase(), Action::Start),
        };
        let keys = match (&view.curtain, self.preview()) {
            (Some(curtain), _) => {
                return curtain::keys(curtain, Action::Send(PlacingInput::TakeSeat));
            }
            _ if self.is_shuffling() => return Keys::new().key(Key::Esc, "cancel", undo),
            (_, Some(_)) => self
                .cursor
                .keys("move", Action::Aim)
                .letter('r', "rotate", rotate.clone())
                .also(Key::Char(' '), rotate)
                .key(Key::Enter, "place", Action::Place(None)),
            (_, None) => Keys::new()
                .when(view.is_for_duel || onward.is_some(), |keys| {
                    keys.key(Key::Enter, next, done.clone()).also(Key::Char(' '), done)
                })
                .letter('s', "save as a board file", Action::Save),
        };
        keys.letter('a', "all at random", Action::Send(PlacingInput::Shuffle))
            .letter('o', "open a board file", Action::Open)
            .letter('u', "undo", undo.clone())
            .also(Key::Backspace, undo)
            .letter('n', "new game", Action::New)
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        if !matches!(action, Action::Aim(_) | Action::Place(_)) {
            drop(self.cursor.settle(None));
        }
        match action {
            Action::Aim(aim) => self.cursor.aim(aim, cx),
            Action::Send(input) => _ = self.placing.send(input, cx),
            Action::Open => return self.ask_file(cx),
            Action::Place(clicked) => {
                if let Some(cell) = cx.granted(self.cursor.settle(clicked)) {
                    let place = tiles::place(&self.placing.view().chart, cell);
                    self.placing.send(PlacingInput::Place(place), cx);
                }
            }
            Action::Save => {
                let text = self.placing.view().file.clone().unwrap_or_default();
                return save_as("Save as a board file", FILE_NAME.into(), move |file| {
                    write!(file, "{text}")
                });
            }
            // The second player starts on open water, so there is nothing for a curtain to hide.
            Action::Pass => {
                _ = self.placing.send(PlacingInput::Pass, cx)
                    && self.placing.send(PlacingInput::TakeSeat, cx);
                // Where the cursor was left would show where the last ship lies.
                self.cursor.aim(Aim::Point(Cell::at(0, 0)), cx);
            }
            Action::Start => return self.placing.go_on(cx),
            Action::New => return self.placing.ask_new(false),
        }
        Next::Stay
    }

    fn draw(&self, window: &mut Canvas<Action>) {
        let view = self.placing.view();
        if let Some(curtain) = &view.curtain {
            return curtain::draw(
                window,
                curtain,
                Line::default(),
                Action::Send(PlacingInput::TakeSeat),
            );
        }
        let (layout, mut canvas) = Layout::over(window, tiles::size(&view.chart), 1);
        let ghost = self.preview().map(|(places, _)| tiles::cells(&view.chart, places));
        let (cursor, footprint) = (ghost.map(|_| self.cursor.cell()), ghost.unwrap_or_default());
        let sea = Sea { cursor, footprint, ..Sea::new(&view.chart) };
        sea.draw(&mut layout.sea(&mut canvas), layout.tile, |gesture, cell| match gesture {
            Gesture::Hover => Some(Action::Aim(Aim::Point(cell))),
            Gesture::Click => Some(Action::Place(Some(cell))),
            Gesture::Drag => None,
            _ => Some(Action::Send(PlacingInput::Rotate)),
        });
        canvas.text(1, layout.status_row, self.status(canvas.theme));
        self.draw_list(&mut layout.panel(&mut canvas, layout.status_row));
        if self.is_shuffling() {
            draw_waiting(window, Preparation::PLACING);
        }
    }

    fn update(&mut self, cx: &mut Context) -> Next {
        if let Some(contents) = self.opened.take() {
            self.placing.send(PlacingInput::Load(contents.options), cx);
        }
        self.placing.update(cx);
        Next::Stay
    }
}
