//! "Advise me": the player marks what happens in a game on the table, and sees the odds.

use ratatui::style::{Style, Stylize};
use ratatui::text::Span;

use super::cursor::{Aim, Cursor};
use super::sea::{Sea, legend};
use super::spread::Spread;
use super::which_ship::{ask_length, ask_name};
use super::{advice, fleet_list, forms, rules};
use crate::battleships::{Cell, CellSet, Missile};
use crate::play::Resumable;
use crate::play::battleships::hulls::sunk_hulls;
use crate::play::battleships::marks::Finding;
use crate::play::battleships::table::{Command, Table};
use crate::support::text::counted;
use crate::tui::kit::{Canvas, Context, GameScreen, Gesture, HEIGHT, Key, Keys, Mailbox};
use crate::tui::kit::{Next, Screen, Session, WIDTH, confirm};

/// What `?` says here first.
const HOW_TO: &str = "For a game against someone else. Mark what each of your shots showed, and \
    the map gives every tile's chance of holding a ship, in percent, with !! for a certainty. Fire \
    at the star. To go to a tile, type it with a capital, as in B4. A click makes a tile a miss, \
    then a hit, then unknown again, and a right click marks a sinking. If the marks can't all be \
    true, the first that doesn't fit is named.";
/// What it says of sinkings, where shots are answered one by one.
const SINKINGS: &str = "When a shot sinks a ship, mark that tile as sunk; the digit of the ship's \
    length does it at once. The order matters, because the ship sank with its last tile. For a \
    missile that covers many tiles, mark them all, and the sinking last.";
/// What it says of volleys.
const VOLLEYS: &str = "Mark every tile of a volley, and each ship that it sank on any one of its \
    hits; the digit of the ship's length does that at once. The advice changes when the volley is \
    whole. Press - when one of your own ships sinks, as you then have a shot fewer.";

/// What to do about a mark that no layout fits.
const MEND: &str = "Undo it, or correct it or an earlier one. Did a ship sink unmarked?";

/// The screen.
pub(crate) struct TableScreen {
    table: Session<Table>,
    cursor: Cursor,
    /// The mark that a question has been asked about.
    answered: Mailbox<Command>,
    restart: Mailbox<()>,
}

/// What the player can do here. A tile is the one that is clicked, or else under the cursor.
#[derive(Clone, Copy)]
pub(crate) enum Action {
    Aim(Aim),
    Mark(Option<Finding>),
    Cycle(Option<Cell>),
    Hit,
    Sunk(Option<Cell>),
    Send(Command),
    New,
}

impl TableScreen {
    /// The best target, or the unmarked tiles of the best volley, once that is known.
    fn best(&self) -> CellSet {
        let view = self.table.view();
        let best = view.advice.and_then(Result::ok).map(|advice| advice.best);
        best.unwrap_or_default() - view.volley.map(|(_, marked)| marked).unwrap_or_default()
    }

    /// The missile after the one that the best target is for.
    fn other_missile(&self) -> Missile {
        let loaded = self.table.view().missile;
        let mut from_loaded =
            Missile::all().iter().cycle().skip_while(|&&missile| missile != loaded);
        from_loaded.nth(1).copied().unwrap_or(loaded)
    }

    /// Marks a hit, which `sank` a ship or not, once whatever the rules tell of it has been asked.
    fn strike(&mut self, cell: Cell, sank: bool, cx: &mut Context) -> Next {
        let (view, answered) = (self.table.view(), self.answered.clone());
        if view.history.rules().named_hits() {
            return ask_name(cell, sank, &view.history, answered);
        } else if sank && !view.knows_lengths {
            return ask_length(cell, &view.history, answered);
        }
        let finding = if sank { Finding::SunkUntold } else { Finding::Hit };
        self.table.apply(Command::Mark(cell, Some(finding)), cx);
        Next::Stay
    }

    /// Draws the advice, and the fleet.
    fn draw_panel(&self, panel: &mut Canvas<Action>) {
        let (view, theme) = (self.table.view(), panel.theme);
        panel.heading(1, "Advice");
        let (label, loaded) = match view.volley {
            Some((shots, marked)) => ("Volley: ", format!(" {} of {shots} marked ", marked.len())),
            None => ("Missile: ", format!(" {} ", view.missile)),
        };
        panel.text(0, 2, vec![label.into(), Span::styled(loaded, theme.selected())]);
        let (advice, style) = match view.misfit {
            Some((place, tiles)) => {
                let noun = if view.volley.is_some() { "volley" } else { "mark" };
                let tiles: Vec<String> = tiles.iter().map(|tile| tile.to_string()).collect();
                let (number, at) = (place + 1, tiles.join(" "));
                (
                    format!("No layout fits once {noun} {number}, at {at}, is made. {MEND}"),
                    theme.bad(),
                )
            }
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
        Self { table, cursor, answered: Mailbox::default(), restart: Mailbox::default() }
    }

    fn ask_new(cx: &mut Context) -> Next {
        Next::open(forms::new_table(cx, Self::begin).explained(format!("{HOW_TO}\n\n{SINKINGS}")))
    }
}

impl Screen for TableScreen {
    type Action = Action;
    const FILLS_WINDOW: bool = true;

    fn title(&self) -> String {
        format!("Advise me {}", self.table.view().history.size())
    }

    fn rules(&self) -> String {
        let view = self.table.view();
        let marking = if view.volley.is_some() { VOLLEYS } else { SINKINGS };
        format!("{HOW_TO}\n\n{marking}\n\n{}", rules::of_ships(view.history.rules()))
    }

    fn keys(&self) -> Keys<Action> {
        let sunk =
            |key: Key| key.digit().map(|length| Action::Mark(Some(Finding::Sunk(length.into()))));
        let best = self.best().iter().next().unwrap_or(self.cursor.cell());
        let is_salvo = self.table.view().volley.is_some();
        self.cursor
            .keys("move", Action::Aim)
            .letter('t', "to best target", Action::Aim(Aim::Point(best)))
            .letter('o', "miss", Action::Mark(Some(Finding::Miss)))
            .also(Key::Char('m'), Action::Mark(Some(Finding::Miss)))
            .letter('x', "hit", Action::Hit)
            .letter('s', "sunk", Action::Sunk(None))
            .family("1-9", "sunk, of that length", sunk)
            .also(Key::Enter, Action::Cycle(None))
            .also(Key::Char(' '), Action::Cycle(None))
            .key(Key::Backspace, "erase", Action::Mark(None))
            .also(Key::Delete, Action::Mark(None))
            .letter('u', "undo", Action::Send(Command::Undo))
            .when(!is_salvo, |keys| {
                keys.key(
                    Key::Tab,
                    "other missile",
                    Action::Send(Command::Load(self.other_missile())),
                )
            })
            .when(is_salvo, |keys| {
                let [fewer, more] = [-1, 1].map(|by| Action::Send(Command::Rearm(by)));
                keys.letter('-', "fewer shots", fewer).letter('+', "more", more)
            })
            .letter('n', "new game", Action::New)
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        let meant = match action {
            Action::Aim(aim) => {
                self.cursor.aim(aim, cx);
                return Next::Stay;
            }
            Action::Cycle(clicked) | Action::Sunk(clicked) => self.cursor.settle(clicked),
            _ => self.cursor.settle(None),
        };
        let command = match (action, meant) {
            (Action::Send(command), _) => Some(command),
            (Action::New, _) if self.table.game().is_worth_keeping() => {
                return confirm("Drop these marks?", self.restart.clone());
            }
            (Action::New, _) => return Self::ask_new(cx),
            (Action::Hit, Ok(cell)) => return self.strike(cell, false, cx),
            (Action::Sunk(_), Ok(cell)) => return self.strike(cell, true, cx),
            (Action::Mark(finding), Ok(cell)) => Some(Command::Mark(cell, finding)),
            (_, meant) => cx.granted(meant).map(Command::Cycle),
        };
        if let Some(command) = command {
            self.table.apply(command, cx);
        }
        Next::Stay
    }

    fn draw(&self, window: &mut Canvas<Action>) {
        let (view, cursor) = (self.table.view(), self.cursor.cell());
        let (spread, mut canvas) = Spread::over(window, view.history.size(), 1);
        let aimed = || view.missile.footprint(cursor, view.history.size());
        let covered = view.volley.map_or_else(aimed, |(_, marked)| marked);
        let sea = Sea {
            hulls: &sunk_hulls(&view.history),
            sunk: view.sunk,
            cleared: view.cleared,
            odds: view.heat.as_deref(),
            best: self.best(),
            cursor: Some(cursor),
            footprint: view.misfit.map_or(covered, |(_, tiles)| tiles),
            ..Sea::new(&view.history)
        };
        sea.draw(&mut spread.sea(&mut canvas), spread.tile, |gesture, cell| match gesture {
            Gesture::Hover => Some(Action::Aim(Aim::Point(cell))),
            Gesture::Click => Some(Action::Cycle(Some(cell))),
            Gesture::RightClick => Some(Action::Sunk(Some(cell))),
            _ => None,
        });
        canvas.text(3, spread.below + 1, legend(canvas.theme));
        let marks = counted(view.history.shot().len(), "mark", "marks");
        let rules: String = view.house_rules.iter().map(|rule| format!(" · {rule}")).collect();
        canvas.text(
            1,
            spread.status_row,
            format!("{marks}. The cursor is at {cursor}.{rules}").dim(),
        );
        self.draw_panel(&mut spread.panel(&mut canvas, spread.status_row));
    }

    fn update(&mut self, cx: &mut Context) -> Next {
        if let Some(mark) = self.answered.take() {
            self.table.apply(mark, cx);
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
