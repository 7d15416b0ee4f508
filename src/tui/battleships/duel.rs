//! The screen of a duel: the computer's waters on the left, and the player's on the right.

use std::collections::VecDeque;

use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::aiming::{Action, Aiming, coaching, last_shot};
use super::placing::PlacingScreen;
use super::review::ReviewScreen;
use super::sea::{SEA_WIDTH, Sea, legend};
use super::{fleet_list, forms};
use crate::play::battleships::attack::{Command, Turn};
use crate::play::battleships::duel::{Duel, Ending};
use crate::play::battleships::waters::Waters;
use crate::support::text::counted;
use crate::tui::kit::{
    Canvas, Context, GameScreen, Keys, Mailbox, Next, STATUS_ROW, Screen, Session,
};
use crate::tui::kit::{Theme, WIDTH, confirm};

/// What `?` says here.
const RULES: &str = "You and the computer each hide the same ships, straight across or \
    down. They may touch. Then you take turns to fire, you first, and whoever sinks the other's \
    whole fleet wins. The computer knows only what its own shots have shown.\n\n\
    Aim with the arrows, the mouse or a coordinate such as B4, and fire with Enter or a click. \
    Brackets on your own board show the computer's last shot. A hit (X) turns into a wreck (#) once the shots so far prove \
    that its ship is a sunk one.\n\n\
    The heat map gives each tile's chance of holding a ship, in percent, with !! for a certainty. \
    It and the best target (*) make the game count as helped. The review after a game is free.";

/// The screen.
pub(crate) struct DuelScreen {
    duel: Session<Duel>,
    aiming: Aiming,
    /// The shots that the player has typed ahead, while the computer thinks.
    waiting: VecDeque<Command>,
    resignation: Mailbox<()>,
}

impl DuelScreen {
    /// The line that says how the duel stands.
    fn status(&self, theme: Theme) -> Line<'static> {
        let view = self.duel.view();
        let shots = counted(view.enemy.history.reports().len(), "shot", "shots");
        match view.ending {
            Some(Ending::Won) => Line::styled(format!("You win, in {shots}!"), theme.good()),
            Some(Ending::GaveUp) => Line::styled("You gave up.", theme.bad()),
            Some(Ending::Lost) => {
                Line::styled(format!("The computer wins, in {shots}."), theme.bad())
            }
            None => match view.turn.as_ref().and_then(coaching) {
                Some(advice) => advice.dim().into(),
                None => legend(theme).into(),
            },
        }
    }

    /// The heading over the computer's waters, which names the missiles if they differ.
    fn enemy_heading(&self) -> String {
        let missiles = |turn: &Turn| Some((turn.loaded, *turn.coming.first()?));
        match self.duel.view().turn.as_ref().and_then(missiles) {
            Some((loaded, next)) => format!("Enemy waters: {loaded}, then {next}"),
            None => "Enemy waters".to_owned(),
        }
    }
}

impl GameScreen for DuelScreen {
    type Game = Duel;

    fn new(duel: Session<Duel>) -> Self {
        let aiming = Aiming::new(duel.view().enemy.history.size());
        Self { duel, aiming, waiting: VecDeque::new(), resignation: Mailbox::default() }
    }

    fn ask_new(cx: &mut Context) -> Next {
        let place = |placing| Next::start(PlacingScreen::new(placing, RULES, Self::begin));
        Next::open(forms::new_duel(cx, place).explained(RULES))
    }

    fn review(duel: &Duel, cx: &mut Context) -> Option<Next> {
        cx.granted(duel.review()).map(|review| Next::open(ReviewScreen::new(review)))
    }
}

impl Screen for DuelScreen {
    type Action = Action;

    fn title(&self) -> String {
        let helped = if self.duel.view().helped { " · helped" } else { "" };
        format!("Battleships duel · {}{helped}", self.duel.view().difficulty)
    }

    fn rules(&self) -> &'static str {
        RULES
    }

    fn keys(&self) -> Keys<Action> {
        self.aiming.keys(self.duel.view().turn.as_ref())
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        match self.aiming.act(action, cx) {
            Some(shot @ Command::Fire(_)) => self.waiting.push_back(shot),
            Some(command) => drop(self.duel.apply(command, cx)),
            None => {}
        }
        match action {
            Action::GiveUp => confirm("Give up this duel?", self.resignation.clone()),
            Action::Review => Self::review(self.duel.game(), cx).unwrap_or(Next::Stay),
            Action::New => Self::ask_new(cx),
            _ => Next::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas<Action>) {
        let (view, theme) = (self.duel.view(), canvas.theme);
        canvas.text(1, STATUS_ROW, self.status(theme));
        let mut left = canvas.part(0, 0, SEA_WIDTH, STATUS_ROW);
        draw_side(
            &mut left,
            &self.enemy_heading(),
            Span::styled("You: ", theme.good()),
            &view.enemy,
        );
        self.aiming.draw(
            &mut left.part(0, 1, SEA_WIDTH, STATUS_ROW),
            &view.enemy,
            view.turn.as_ref(),
        );
        let mut right = canvas.part(WIDTH - SEA_WIDTH, 0, SEA_WIDTH, STATUS_ROW);
        draw_side(&mut right, "Your fleet", Span::styled("Computer: ", theme.bad()), &view.own);
        let last =
            view.own.last_shot.as_ref().map(|shot| shot.report.hits() | shot.report.misses());
        let own = Sea { footprint: last.unwrap_or_default(), ..Sea::of(&view.own) };
        own.draw(&mut right.part(0, 1, SEA_WIDTH, STATUS_ROW), |_, _| None);
    }

    fn update(&mut self, cx: &mut Context) -> Next {
        if self.resignation.take().is_some() {
            self.duel.apply(Command::GiveUp, cx);
        }
        loop {
            self.duel.update(cx);
            let view = self.duel.view();
            let can_fire = view.turn.is_some() && !view.is_computers_turn;
            let Some(shot) = can_fire.then(|| self.waiting.pop_front()).flatten() else { break };
            self.duel.apply(shot, cx);
        }
        self.aiming.follow(self.duel.view().turn.as_ref(), cx);
        Next::Stay
    }

    fn close(&mut self, cx: &mut Context) {
        self.duel.flush(cx);
    }
}

/// Draws what goes around one side's board: its heading, the last shot by `shooter`, and its ships.
/// A hit takes the shooter's style.
fn draw_side(canvas: &mut Canvas<Action>, heading: &str, shooter: Span<'static>, waters: &Waters) {
    let below = waters.history.size().height() + 2;
    let mut text = canvas.part(1, 0, SEA_WIDTH, STATUS_ROW);
    text.heading(0, heading);
    // The largest board leaves no row to spare.
    let gap = usize::from(below + waters.fleet.len() + 3 <= STATUS_ROW);
    if let Some(mut shot) = last_shot(waters, shooter.style) {
        shot.spans.insert(0, shooter.content.into());
        text.text(0, below + gap, shot);
    }
    fleet_list::draw_ships(&mut text.part(0, below + 1 + 2 * gap, SEA_WIDTH, STATUS_ROW), waters);
}
