//! "Advise me": the player marks what happens in a game on the table, and sees the odds.

use ratatui::style::{Style, Stylize};
use ratatui::text::Span;

use super::cursor::{Aim, Cursor};
use super::sea::{PANEL_COLUMN, SEA_WIDTH, Sea, legend};
use super::{advice, fleet_list, forms};
use crate::battleships::{Cell, Missile};
use crate::play::Resumable;
use crate::play::battleships::table::{Command, Finding, Table};
use crate::support::text::{counted, whole_number};
use crate::tui::kit::{
    Canvas, Context, Field, Form, GameScreen, Gesture, HEIGHT, Key, Keys, Mailbox,
};
use crate::tui::kit::{Next, STATUS_ROW, Screen, Session, WIDTH, confirm};

/// What `?` says here.
const RULES: &str = "For a game against someone else. Mark what each of your shots \
    showed, and the map gives every tile's chance of holding a ship, in percent, with !! for a \
    certainty. Fire at the star. To go to a tile, type it with a capital, as in B4.\n\n\
    When a shot sinks a ship, mark that tile as sunk and give the ship's length; a digit does both \
    at once. The order matters, because the ship sank with its last tile. For a missile that covers \
    many tiles, mark them all, and the sinking last.\n\n\
    A click makes a tile a miss, then a hit, then unknown again, and a right click marks a sinking. \
    If the marks can't all be true, the first that doesn't fit is named.\n\n\
    The odds allow ships to touch.";

/// What to do about a mark that no layout fits.
const MEND: &str = "Undo it, or correct it or an earlier one. Did a ship sink unmarked?";

/// The screen.
pub(crate) struct TableScreen {
    table: Session<Table>,
    cursor: Cursor,
    sunk_length: Mailbox<usize>,
    restart: Mailbox<()>,
}

/// What the player can do here. A tile is the one that is clicked, or else under the cursor.
#[derive(Clone, Copy)]
pub(crate) enum Action {
    Aim(Aim),
    Mark(Option<Finding>),
    Cycle(Option<Cell>),
    AskSunk(Option<Cell>),
    Send(Command),
    New,
}

impl TableScreen {
    /// The best target, once it is known.
    fn best(&self) -> Option<Cell> {
        self.table.view().advice?.ok()?.best
    }

    /// The missile after the one that the best target is for.
    fn other_missile(&self) -> Missile {
        let loaded = self.table.view().missile;
        let mut from_loaded =
            Missile::all().iter().cycle().skip_while(|&&missile| missile != loaded);
        from_loaded.nth(1).copied().unwrap_or(loaded)
    }

    /// Asks for the length of the ship that sank at `cell`.
    fn ask_sunk(&self, cell: Cell) -> Next {
        let mut lengths = self.table.view().history.afloat().to_vec();
        lengths.sort_unstable();
        lengths.dedup();
        let field =
            Field::numeric("Length", lengths.first().map(usize::to_string).unwrap_or_default())
                .options(lengths.iter().map(|length| (length, "")))
                .hint(format!("Of the ship that sank with the shot at {cell}."));
        let answer = self.sunk_length.clone();
        Next::open(Form::new("A ship sank", "mark", [field], move |[length], _| {
            Ok(answer.post(whole_number(length).ok_or("A length is a whole number.")?))
        }))
    }

    /// Draws the advice, and the fleet.
    fn draw_panel(&self, panel: &mut Canvas<Action>) {
        let (view, theme) = (self.table.view(), panel.theme);
        panel.heading(1, "Advice");
        let missile = Span::styled(format!(" {} ", view.missile), theme.selected());
        panel.text(0, 2, vec!["Missile: ".into(), missile]);
        let (advice, style) = match view.misfit.map(|(place, cell)| (place + 1, cell)) {
            Some((mark, cell)) => (
                format!("No layout fits once mark {mark}, at {cell}, is made. {MEND}"),
                theme.bad(),
            ),
            None if view.history.afloat().is_empty() => {
                ("The whole fleet is sunk!".to_owned(), theme.good())
            }
            None => (advice::worded(view.advice), Style::new()),
        };
        panel.paragraph(4, &advice, style);
        panel.heading(9, "Fleet");
        fleet_list::draw_lengths(&mut panel.part(0, 10, WIDTH, HEIGHT), &view.history);
    }
}

impl GameScreen for TableScreen {
    type Game = Table;

    fn new(table: Session<Table>) -> Self {
        let cursor = Cursor::centred(table.view().history.size());
        Self { table, cursor, sunk_length: Mailbox::default(), restart: Mailbox::default() }
    }

    fn ask_new(cx: &mut Context) -> Next {
        Next::open(forms::new_table(cx, Self::begin).explained(RULES))
    }
}

impl Screen for TableScreen {
    type Action = Action;

    fn title(&self) -> String {
        format!("Advise me {}", self.table.view().history.size())
    }

    fn rules(&self) -> &'static str {
        RULES
    }

    fn keys(&self) -> Keys<Action> {
        let sunk =
            |key: Key| key.digit().map(|length| Action::Mark(Some(Finding::Sunk(length.into()))));
        let best = self.best().unwrap_or(self.cursor.cell());
        self.cursor
            .keys("move", Action::Aim)
            .letter('t', "to best target", Action::Aim(Aim::Point(best)))
            .letter('o', "miss", Action::Mark(Some(Finding::Miss)))
            .also(Key::Char('m'), Action::Mark(Some(Finding::Miss)))
            .letter('x', "hit", Action::Mark(Some(Finding::Hit)))
            .letter('s', "sunk", Action::AskSunk(None))
            .family("1-9", "sunk, of that length", sunk)
            .also(Key::Enter, Action::Cycle(None))
            .also(Key::Char(' '), Action::Cycle(None))
            .key(Key::Backspace, "erase", Action::Mark(None))
            .also(Key::Delete, Action::Mark(None))
            .letter('u', "undo", Action::Send(Command::Undo))
            .key(Key::Tab, "other missile", Action::Send(Command::Load(self.other_missile())))
            .letter('n', "new game", Action::New)
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        let meant = match action {
            Action::Aim(aim) => {
                self.cursor.aim(aim, cx);
                return Next::Stay;
            }
            Action::Cycle(clicked) | Action::AskSunk(clicked) => self.cursor.settle(clicked),
            _ => self.cursor.settle(None),
        };
        let command = match (action, meant) {
            (Action::Send(command), _) => Some(command),
            (Action::New, _) if self.table.game().is_worth_keeping() => {
                return confirm("Drop these marks?", self.restart.clone());
            }
            (Action::New, _) => return Self::ask_new(cx),
            (Action::AskSunk(_), Ok(cell)) => return self.ask_sunk(cell),
            (Action::Mark(finding), Ok(cell)) => Some(Command::Mark(cell, finding)),
            (_, meant) => cx.granted(meant).map(Command::Cycle),
        };
        if let Some(command) = command {
            self.table.apply(command, cx);
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas<Action>) {
        let (view, cursor) = (self.table.view(), self.cursor.cell());
        let covered = view.missile.footprint(cursor, view.history.size());
        let sea = Sea {
            sunk: view.sunk,
            odds: view.heat.as_deref(),
            best: self.best(),
            cursor: Some(cursor),
            footprint: view.misfit.map_or(covered, |(_, cell)| cell.into()),
            ..Sea::new(&view.history)
        };
        sea.draw(&mut canvas.part(0, 1, SEA_WIDTH, HEIGHT), |gesture, cell| match gesture {
            Gesture::Hover => Some(Action::Aim(Aim::Point(cell))),
            Gesture::Click => Some(Action::Cycle(Some(cell))),
            Gesture::RightClick => Some(Action::AskSunk(Some(cell))),
            _ => None,
        });
        canvas.text(3, view.history.size().height() + 3, legend(canvas.theme));
        let marks = counted(view.history.reports().len(), "mark", "marks");
        canvas.text(1, STATUS_ROW, format!("{marks}. The cursor is at {cursor}.").dim());
        self.draw_panel(&mut canvas.part(PANEL_COLUMN, 0, WIDTH, STATUS_ROW));
    }

    fn update(&mut self, cx: &mut Context) -> Next {
        if let Some(length) = self.sunk_length.take() {
            self.act(Action::Mark(Some(Finding::Sunk(length))), cx);
        }
        let restarts = self.restart.take().is_some();
        if restarts {
            self.table.apply(Command::Clear, cx);
        }
        self.table.update(cx);
        if restarts { Self::ask_new(cx) } else { Next::Stay }
    }

    fn close(&mut self, cx: &mut Context) {
        self.table.flush(cx);
    }
}
