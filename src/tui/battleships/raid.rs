//! The screen of a raid: the brief's game, one hidden fleet against a list of missiles.

use std::convert::identity;

use ratatui::style::Style;
use ratatui::text::Span;

use super::aiming::{Action, Aiming, coaching, last_shot};
use super::review::ReviewScreen;
use super::sea::legend;
use super::spread::Spread;
use super::{fleet_list, forms, rules};
use crate::battleships::Rules;
use crate::play::battleships::attack::{self, Turn};
use crate::play::battleships::firing::Firing;
use crate::play::battleships::raid::{Cause, Command, Ending, Raid};
use crate::play::battleships::terms::{flags, house_rules};
use crate::support::text::counted;
use crate::tui::kit::{Canvas, Context, GameScreen, Keys, Mailbox, Next, Screen};
use crate::tui::kit::{Session, WIDTH, confirm, wrapped};

/// What `?` says here first.
const GOAL: &str = "Sink every ship before the missiles run out.\n\n\
    The missiles come in a fixed order. A single hits one tile, a splash the 3x3 square around it, \
    a v-line its column and an h-line its row. Brackets show what the loaded one covers. Aim with \
    the arrows, the mouse or a coordinate such as B4, and fire with Enter or a click. \
    With any help, the coach also gives your chance of a win.";
/// The most rows for the command that shares a board.
const STATUS_ROWS: usize = 3;
/// The panel's row on which the fleet starts.
const FLEET_ROW: usize = 9;

/// The screen.
pub(crate) struct RaidScreen {
    raid: Session<Raid>,
    aiming: Aiming,
    resignation: Mailbox<()>,
}

/// What `?` says of a raid.
fn explanation(rules: Rules) -> String {
    format!("{GOAL}\n\n{}\n\n{}", rules::of_ships(rules), rules::COACH)
}

impl RaidScreen {
    /// Draws how the raid ended.
    fn draw_ending(&self, panel: &mut Canvas<Action>, ending: Ending) {
        let fired = counted(self.raid.view().waters.history.reports().len(), "missile", "missiles");
        let (verdict, style) = match ending.cause {
            Cause::Won => {
                (format!("All ships destroyed with {fired}. You win!"), panel.theme.good())
            }
            Cause::OutOfMissiles => ("Out of missiles. Game over.".to_owned(), panel.theme.bad()),
            Cause::GaveUp => ("You gave up.".to_owned(), panel.theme.bad()),
        };
        let y = panel.paragraph(1, &verdict, style) + 1;
        let next = match ending.hides_survivors {
            true => {
                "The survivors stay hidden, so you can play this board again. Press v to see them."
            }
            false => "Press r to set each shot beside the best one.",
        };
        panel.paragraph(y, next, Style::new().dim());
    }

    /// What the coach thinks or else any rules of the house, and at the end how to share the board.
    fn status(&self) -> Option<String> {
        let view = self.raid.view();
        let history = &view.waters.history;
        let (size, fleet, rules) = (history.size(), history.fleet(), history.rules());
        match view.ending {
            Some(ending) => ending.seed.map(|seed| {
                let board = format!("--size {size} --ships {fleet}{}", flags(rules));
                format!("Share it: parlour battleships --seed {seed} {board}")
            }),
            None => coaching(view.turn.as_ref()?)
                .or_else(|| Some(house_rules(rules, Firing::InTurn).join(", "))),
        }
    }
}

/// Draws the loaded missile and those to come.
fn draw_missiles(panel: &mut Canvas<Action>, turn: &Turn) {
    panel.heading(1, &format!("Missiles: {} left", turn.missiles_left));
    let name = Span::styled(format!(" {} ", turn.loaded), panel.theme.selected());
    panel.text(0, 2, vec!["Loaded: ".into(), name]);
    let y = panel.paragraph(3, turn.loaded.description(), Style::new().dim());
    let coming: Vec<&str> = turn.coming.iter().map(|missile| missile.name()).collect();
    let then = match turn.missiles_left - 1 {
        0 => "It is the last.".to_owned(),
        more if more == coming.len() => format!("Then: {}", coming.join(", ")),
        _ => format!("Then: {}, …", coming.join(", ")),
    };
    panel.paragraph(y, &then, Style::new());
}

impl GameScreen for RaidScreen {
    type Game = Raid;

    fn new(raid: Session<Raid>) -> Self {
        let aiming = Aiming::new(raid.view().waters.history.size());
        Self { raid, aiming, resignation: Mailbox::default() }
    }

    fn ask_new(cx: &mut Context) -> Next {
        Next::open(forms::new_raid(cx, Self::begin).explained(explanation(Rules::USUAL)))
    }

    fn review(raid: &Raid, cx: &mut Context) -> Option<Next> {
        cx.granted(raid.review()).map(|review| Next::open(ReviewScreen::new(review)))
    }
}

impl Screen for RaidScreen {
    type Action = Action;
    const FILLS_WINDOW: bool = true;

    fn title(&self) -> String {
        let helped = if self.raid.view().helped { " · helped" } else { "" };
        format!("Battleships raid {}{helped}", self.raid.view().waters.history.size())
    }

    fn rules(&self) -> String {
        explanation(self.raid.view().waters.history.rules())
    }

    fn keys(&self) -> Keys<Action> {
        let view = self.raid.view();
        let hides_survivors = view.ending.is_some_and(|ending| ending.hides_survivors);
        self.aiming.keys(view.turn.as_ref(), identity).when(hides_survivors, |keys| {
            let keys = keys.letter('v', "reveal survivors", Action::Reveal);
            keys.letter('a', "play again", Action::Again)
        })
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        if let Some(command) = self.aiming.act(action, cx) {
            self.raid.apply(Command::Attack(command), cx);
        }
        let next = match action {
            Action::GiveUp => Some(confirm("Give up this raid?", self.resignation.clone())),
            Action::Reveal => self.raid.apply(Command::Reveal, cx).then_some(Next::Stay),
            Action::Again => cx.granted(self.raid.game().again()).map(|raid| Self::begin(raid, cx)),
            Action::Review => Self::review(self.raid.game(), cx),
            Action::New => Some(Self::ask_new(cx)),
            _ => None,
        };
        next.unwrap_or(Next::Stay)
    }

    fn draw(&self, window: &mut Canvas<Action>) {
        let (view, theme) = (self.raid.view(), window.theme);
        let (spread, mut canvas) = Spread::over(window, view.waters.history.size(), 1);
        let (width, height) = (canvas.width(), canvas.height());
        canvas.text(3, spread.below + spread.leading(), legend(theme));
        let shot = last_shot(&view.waters, theme.good()).unwrap_or_default();
        canvas.text(4, spread.below + 1 + 2 * spread.leading(), shot);
        let status = self.status().unwrap_or_default();
        let status_row = height - wrapped(&status, width - 1).len().min(STATUS_ROWS);
        canvas.part(1, 0, width, height).paragraph(status_row, &status, Style::new().dim());
        let turn = view.turn.as_ref();
        self.aiming.draw(&mut spread.sea(&mut canvas), spread.tile, &view.waters, turn, identity);
        let mut panel = spread.panel(&mut canvas, status_row);
        view.turn.iter().for_each(|turn| draw_missiles(&mut panel, turn));
        view.ending.into_iter().for_each(|ending| self.draw_ending(&mut panel, ending));
        panel.heading(FLEET_ROW, "Fleet");
        fleet_list::draw_ships(&mut panel.part(0, FLEET_ROW + 1, WIDTH, height), &view.waters);
    }

    fn update(&mut self, cx: &mut Context) -> Next {
        if self.resignation.take().is_some() {
            self.raid.apply(Command::Attack(attack::Command::GiveUp), cx);
        }
        self.raid.update(cx);
        self.aiming.follow(self.raid.view().turn.as_ref(), cx);
        Next::Stay
    }

    fn close(&mut self, cx: &mut Context) {
        self.raid.flush(cx);
    }
}
