//! "Advise me": the player marks what happens in a game on the table, and sees the odds.

use ratatui::style::{Style, Stylize};
use ratatui::text::Span;

use super::cursor::{Aim, Cursor};
use super::layout::Layout;
use super::sea::{Sea, legend};
use super::{fleet_list, tiles};
use crate::app::views::{AdvisorInput, AdvisorView};
use crate::battleships::Cell;
use crate::tui::kit::{Canvas, Context, Field, Form, Gesture, HEIGHT, Key, Keys, Mailbox};
use crate::tui::kit::{Next, Screen, Session, WIDTH};

/// What `?` says here, after the rules.
const HOW_TO: &str = "Fire at the star. To go to a tile, type it with a capital, as in B4. A click \
    makes a tile a miss, then a hit, then unknown again. A right click or the digit of a ship's \
    length marks a sinking. The odds are in percent, with !! for a certainty.";
/// The answer for when the opponent doesn't say.
const UNTOLD: &str = "not told";

/// Makes the mark for a tile, given any ship that was told.
type Strike = fn(usize, Option<String>) -> AdvisorInput;

/// The screen.
pub(crate) struct AdvisorScreen {
    game: Session<AdvisorView>,
    cursor: Cursor,
    /// The mark that a question has been asked about.
    answered: Mailbox<AdvisorInput>,
}

/// What the player can do here. A tile is the one that is clicked, or else under the cursor.
#[derive(Clone)]
pub(crate) enum Action {
    Aim(Aim),
    Mark(Option<Cell>, fn(usize) -> AdvisorInput),
    Hit,
    Sunk(Option<Cell>),
    /// Mark the sinking of a ship of this length.
    Length(u8),
    Send(AdvisorInput),
    New,
}

impl AdvisorScreen {
    /// Makes the screen of a game.
    pub(crate) fn new(game: Session<AdvisorView>) -> Self {
        let cursor = Cursor::centred(tiles::size(&game.view().chart));
        Self { game, cursor, answered: Mailbox::default() }
    }

    /// Marks a hit or a sinking at `place`, after asking which of the `ships` it was if there are any.
    fn strike(&self, place: usize, title: &'static str, ships: &[String], mark: Strike) -> Next {
        let (view, answered) = (self.game.view(), self.answered.clone());
        if ships.is_empty() {
            return answered.post(mark(place, None));
        }
        let tile = &view.chart.tiles[place];
        let first = tile.tag.as_ref().or(view.likeliest.as_ref()).map_or(UNTOLD, String::as_str);
        let answers = ships.iter().map(String::as_str).chain([UNTOLD]).map(|it| (it, it, ""));
        let hint = format!(
            "The ship at {}, by its length. Letters tell ships of one length apart.",
            tile.name
        );
        let field =
            Field::choice("Ship", first).accepting("0123456789abcdefg").options(answers).hint(hint);
        Next::open(Form::new(title, "Mark", vec![field], move |ship, _| {
            Ok(answered.post(mark(place, (ship[0] != UNTOLD).then(|| ship[0].to_owned()))))
        }))
    }

    /// Draws the advice, and the fleet.
    fn draw_panel(&self, panel: &mut Canvas<Action>) {
        let view = self.game.view();
        panel.heading(1, "Advice");
        let (label, loaded) = match &view.volley {
            Some((marked, _)) => ("Volley: ", format!(" {marked} ")),
            None => ("Missile: ", format!(" {} ", view.missile)),
        };
        panel.text(0, 2, vec![label.into(), Span::styled(loaded, panel.theme.selected())]);
        let y = panel.remark(4, &view.advice.remark);
        if let Some(basis) = view.advice.basis.as_ref().filter(|_| view.heat.is_some()) {
            panel.paragraph(y, basis, Style::new().dim());
        }
        panel.heading(9, "Fleet");
        fleet_list::draw_tally(&mut panel.part(0, 10, WIDTH, HEIGHT), &view.tally);
    }
}

impl Screen for AdvisorScreen {
    type Action = Action;
    const FILLS_WINDOW: bool = true;

    fn title(&self) -> String {
        self.game.title()
    }

    fn rules(&self) -> String {
        self.game.rules(HOW_TO)
    }

    fn keys(&self) -> Keys<Action> {
        let view = self.game.view();
        let best =
            view.advice.best.first().map_or(self.cursor.cell(), |&it| tiles::cell(&view.chart, it));
        let other = view.missiles.iter().cycle().skip_while(|&&it| it != view.missile).nth(1);
        let mark = |input| Action::Mark(None, input);
        self.cursor
            .keys("move", Action::Aim)
            .letter('t', "to best target", Action::Aim(Aim::Point(best)))
            .letter('o', "miss", mark(AdvisorInput::Miss))
            .also(Key::Char('m'), mark(AdvisorInput::Miss))
            .letter('x', "hit", Action::Hit)
            .when(view.tells_sinkings, |keys| {
                let keys = keys.letter('s', "sunk", Action::Sunk(None));
                keys.family("1-9", "sunk, of that length", |key| key.digit().map(Action::Length))
            })
            .also(Key::Enter, mark(AdvisorInput::Cycle))
            .also(Key::Char(' '), mark(AdvisorInput::Cycle))
            .key(Key::Backspace, "erase", mark(AdvisorInput::Erase))
            .also(Key::Delete, mark(AdvisorInput::Erase))
            .letter('u', "undo", Action::Send(AdvisorInput::Undo))
            .given(other.filter(|_| view.volley.is_none()), |keys, &other| {
                keys.key(
                    Key::Tab,
                    "other missile",
                    Action::Send(AdvisorInput::Load(other.to_owned())),
                )
            })
            .when(view.volley.is_some(), |keys| {
                let [fewer, more] = [-1, 1].map(|by| Action::Send(AdvisorInput::Rearm(by)));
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
            Action::Mark(clicked, _) | Action::Sunk(clicked) => self.cursor.settle(clicked),
            _ => self.cursor.settle(None),
        };
        let view = self.game.view();
        match (action, meant.map(|cell| tiles::place(&view.chart, cell))) {
            (Action::Send(input), _) => self.answered.post(input),
            (Action::New, _) => self.game.ask_new(false),
            (Action::Mark(_, input), Ok(place)) => self.answered.post(input(place)),
            (Action::Hit, Ok(place)) => {
                self.strike(place, "A ship was hit", &view.hits, AdvisorInput::Hit)
            }
            (Action::Sunk(_), Ok(place)) => {
                self.strike(place, "A ship sank", &view.sinkings, AdvisorInput::Sunk)
            }
            (Action::Length(length), Ok(place)) => {
                self.answered.post(AdvisorInput::Sunk(place, Some(length.to_string())))
            }
            (_, meant) => cx.granted(meant).map_or(Next::Stay, |_| Next::Stay),
        }
    }

    fn draw(&self, window: &mut Canvas<Action>) {
        let (view @ AdvisorView { chart, .. }, cursor) = (self.game.view(), self.cursor.cell());
        let (layout, mut canvas) = Layout::over(window, tiles::size(chart), 1);
        let covered =
            view.volley.as_ref().map_or(&view.footprints[tiles::place(chart, cursor)], |it| &it.1);
        let sea = Sea {
            odds: view.heat.as_deref(),
            best: tiles::cells(chart, &view.advice.best),
            cursor: Some(cursor),
            footprint: tiles::cells(
                chart,
                if view.misfit.is_empty() { covered } else { &view.misfit },
            ),
            ..Sea::new(chart)
        };
        sea.draw(&mut layout.sea(&mut canvas), layout.tile, |gesture, cell| match gesture {
            Gesture::Hover => Some(Action::Aim(Aim::Point(cell))),
            Gesture::Click => Some(Action::Mark(Some(cell), AdvisorInput::Cycle)),
            Gesture::RightClick => Some(Action::Sunk(Some(cell))),
            _ => None,
        });
        canvas.text(3, layout.below + 1, legend(canvas.theme));
        canvas.text(
            1,
            layout.status_row,
            format!("{} · the cursor is at {cursor}", self.game.notes()).dim(),
        );
        self.draw_panel(&mut layout.panel(&mut canvas, layout.status_row));
    }

    fn update(&mut self, cx: &mut Context) -> Next {
        if let Some(input) = self.answered.take() {
            self.game.send(input, cx);
        }
        self.game.update(cx);
        Next::Stay
    }
}
