//! The screen of a duel: the enemy's waters on the left, and the player's own on the right. Between
//! two friends' turns a curtain hides both.

use std::collections::VecDeque;

use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::aiming::{self, Aiming, coaching, last_shot};
use super::placing::PlacingScreen;
use super::review::ReviewScreen;
use super::sea::{Sea, legend};
use super::spread::Spread;
use super::{fleet_list, forms, rules};
use crate::battleships::Rules;
use crate::play::battleships::attack::{self, Turn, Volley};
use crate::play::battleships::duel::{Command, Duel, Ending, Phase};
use crate::play::battleships::firing::Firing;
use crate::play::battleships::opponent::Opponent;
use crate::play::battleships::terms::house_rules;
use crate::play::battleships::waters::Waters;
use crate::support::text::counted;
use crate::tui::kit::{Canvas, Context, GameScreen, HEIGHT, Key, Keys, Mailbox, Next};
use crate::tui::kit::{Screen, Session, Theme, WIDTH, confirm};

/// What two friends are called.
const PLAYERS: [&str; 2] = ["Player 1", "Player 2"];
/// The key with which each lifts the curtain. It isn't Enter, which may still be held down.
const SEAT_KEYS: [char; 2] = ['1', '2'];

/// The screen.
pub(crate) struct DuelScreen {
    duel: Session<Duel>,
    /// Where each side aims.
    aims: [Aiming; 2],
    /// The shots that the player has typed ahead, while the computer thinks.
    waiting: VecDeque<Command>,
    resignation: Mailbox<()>,
}

/// What the player can do here.
#[derive(Clone, Copy)]
pub(crate) enum Action {
    Aiming(aiming::Action),
    Send(Command),
}

/// What `?` says of a duel.
fn explanation(rules: Rules, firing: Firing) -> String {
    format!(
        "Each side hides the same ships, and whoever sinks the other's whole fleet wins. You fire \
         first, or of two friends, player 1. The computer knows only what its shots have shown.\n\n\
         {} Aim with the arrows, the mouse or a coordinate such as B4, and fire with Enter or a \
         click. Brackets on your own board show the enemy's last turn.\n\n{}\n\n{}",
        rules::of_turns(firing),
        rules::of_ships(rules),
        rules::COACH
    )
}

impl DuelScreen {
    /// Tells whether two friends share the screen.
    fn is_shared(&self) -> bool {
        self.duel.view().opponent == Opponent::Friend
    }

    /// What the one at the screen and the other side are called.
    fn names(&self) -> [&'static str; 2] {
        let side = self.duel.view().side;
        if self.is_shared() { [PLAYERS[side], PLAYERS[1 - side]] } else { ["You", "Computer"] }
    }

    /// The line that says how the duel ended.
    fn verdict(&self, Ending { winner, by_resignation }: Ending, theme: Theme) -> Line<'static> {
        let view = self.duel.view();
        let has_won = winner == view.side;
        let shots = counted(if has_won { &view.enemy } else { &view.own }.shots, "shot", "shots");
        let text = match (self.is_shared(), by_resignation) {
            (true, true) => {
                format!("{} gave up, so {} wins.", PLAYERS[1 - winner], PLAYERS[winner])
            }
            (true, false) => format!("{} wins, in {shots}!", PLAYERS[winner]),
            (false, _) if has_won => format!("You win, in {shots}!"),
            (false, true) => "You gave up.".to_owned(),
            (false, false) => format!("The computer wins, in {shots}."),
        };
        Line::styled(text, if has_won { theme.good() } else { theme.bad() })
    }

    /// The line that says how the duel stands.
    fn status(&self, theme: Theme) -> Line<'static> {
        let view = self.duel.view();
        match (view.phase, view.turn.as_ref().and_then(coaching)) {
            (Phase::Over(ending), _) => self.verdict(ending, theme),
            (Phase::Waiting, _) if self.is_shared() => {
                format!("Press Enter, and pass the screen to {}.", self.names()[1]).bold().into()
            }
            (_, Some(advice)) => advice.dim().into(),
            (_, None) => {
                let rules = house_rules(view.enemy.history.rules(), view.firing).join(", ");
                [legend(theme), vec![format!("      {rules}").dim()]].concat().into()
            }
        }
    }

    /// The heading over the enemy's waters, with what there is to fire unless that is one single.
    fn enemy_heading(&self) -> String {
        let armament = |turn: &Turn| match turn.volley {
            Some(Volley { shots, picked }) => Some(format!(": {} of {shots} picked", picked.len())),
            None => Some(format!(": {}, then {}", turn.loaded, turn.coming.first()?)),
        };
        let armament = self.duel.view().turn.as_ref().and_then(armament);
        format!("Enemy waters{}", armament.unwrap_or_default())
    }

    /// Draws the curtain, with what the last turn did.
    fn draw_curtain(&self, canvas: &mut Canvas<Action>) {
        let ([next, other], view) = (self.names(), self.duel.view());
        canvas.centred(
            HEIGHT / 2 - 4,
            Span::styled(format!("{next}'s turn"), canvas.theme.accent().bold()),
        );
        canvas.centred(HEIGHT / 2 - 2, shot_line(other, Style::new(), &view.own));
        canvas.centred(HEIGHT / 2, format!("{other}, look away."));
        let label = format!("I am {next}");
        let x = (WIDTH - label.len() - "[  ]".len()) / 2;
        canvas.button(x, HEIGHT / 2 + 2, &label, Action::Send(Command::TakeSeat));
    }
}

impl GameScreen for DuelScreen {
    type Game = Duel;

    fn new(duel: Session<Duel>) -> Self {
        let aims = [(); 2].map(|()| Aiming::new(duel.view().enemy.history.size()));
        Self { duel, aims, waiting: VecDeque::new(), resignation: Mailbox::default() }
    }

    fn ask_new(cx: &mut Context) -> Next {
        let place = |placing| Next::start(PlacingScreen::new(placing, Self::begin));
        Next::open(forms::new_duel(cx, place).explained(explanation(Rules::USUAL, Firing::InTurn)))
    }

    fn review(duel: &Duel, cx: &mut Context) -> Option<Next> {
        cx.granted(duel.review()).map(|review| Next::open(ReviewScreen::new(review)))
    }
}

impl Screen for DuelScreen {
    type Action = Action;
    const FILLS_WINDOW: bool = true;

    fn title(&self) -> String {
        let view = self.duel.view();
        let helped = if view.helped { " · helped" } else { "" };
        let who = if self.is_shared() { self.names()[0].into() } else { view.opponent.to_string() };
        format!("Battleships duel · {who}{helped}")
    }

    fn rules(&self) -> String {
        explanation(self.duel.view().enemy.history.rules(), self.duel.view().firing)
    }

    fn keys(&self) -> Keys<Action> {
        let (view, pass) = (self.duel.view(), Action::Send(Command::Pass));
        let new =
            |keys: Keys<Action>| keys.letter('n', "new game", Action::Aiming(aiming::Action::New));
        let aiming = || self.aims[view.side].keys(view.turn.as_ref(), Action::Aiming);
        match view.phase {
            Phase::Curtain => {
                let seat = Action::Send(Command::TakeSeat);
                new(Keys::new().letter(SEAT_KEYS[view.side], "lift the curtain", seat))
            }
            Phase::Waiting if self.is_shared() => Keys::new().key(Key::Enter, "end the turn", pass),
            Phase::Over(_) if self.is_shared() => aiming().key(Key::Tab, "other side", pass),
            _ => aiming(),
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        let action = match action {
            Action::Aiming(action) => action,
            Action::Send(command) => {
                self.duel.apply(command, cx);
                return Next::Stay;
            }
        };
        match self.aims[self.duel.view().side].act(action, cx) {
            Some(shot @ attack::Command::Fire(_)) => self.waiting.push_back(Command::Attack(shot)),
            Some(command) => drop(self.duel.apply(Command::Attack(command), cx)),
            None => {}
        }
        match action {
            aiming::Action::GiveUp => confirm("Give up this duel?", self.resignation.clone()),
            aiming::Action::Review => Self::review(self.duel.game(), cx).unwrap_or(Next::Stay),
            aiming::Action::New => Self::ask_new(cx),
            _ => Next::Stay,
        }
    }

    fn draw(&self, window: &mut Canvas<Action>) {
        let (view, theme, [you, other]) = (self.duel.view(), window.theme, self.names());
        if view.phase == Phase::Curtain {
            return self.draw_curtain(&mut window.middle(WIDTH, HEIGHT));
        }
        let (spread, mut canvas) = Spread::over(window, view.enemy.history.size(), 2);
        let Spread { tile, sea_width, status_row, .. } = spread;
        canvas.text(1, status_row, self.status(theme));
        let shot = shot_line(you, theme.good(), &view.enemy);
        draw_side(&mut canvas, spread, &self.enemy_heading(), shot, &view.enemy);
        let (aiming, turn) = (&self.aims[view.side], view.turn.as_ref());
        aiming.draw(&mut spread.sea(&mut canvas), tile, &view.enemy, turn, Action::Aiming);
        let mut right = canvas.part(canvas.width() - sea_width, 0, sea_width, status_row);
        let shot = shot_line(other, theme.bad(), &view.own);
        draw_side(&mut right, spread, "Your fleet", shot, &view.own);
        let last = view.own.last_shot.as_ref().map(|shot| shot.covered);
        let own = Sea { footprint: last.unwrap_or_default(), ..Sea::of(&view.own) };
        own.draw(&mut spread.sea(&mut right), tile, |_, _| None);
    }

    fn update(&mut self, cx: &mut Context) -> Next {
        if self.resignation.take().is_some() {
            self.duel.apply(Command::Attack(attack::Command::GiveUp), cx);
        }
        loop {
            self.duel.update(cx);
            let can_fire = self.duel.view().phase == Phase::Firing;
            let Some(shot) = can_fire.then(|| self.waiting.pop_front()).flatten() else { break };
            self.duel.apply(shot, cx);
        }
        let view = self.duel.view();
        self.aims[view.side].follow(view.turn.as_ref(), cx);
        Next::Stay
    }

    fn close(&mut self, cx: &mut Context) {
        self.duel.flush(cx);
    }
}

/// What the last turn of `shooter` did in `waters`, with a hit in `hit_style`.
fn shot_line(shooter: &str, hit_style: Style, waters: &Waters) -> Line<'static> {
    let Some(mut line) = last_shot(waters, hit_style) else { return Line::default() };
    line.spans.insert(0, format!("{shooter}: ").into());
    line
}

/// Draws what goes around one side's board: its heading, the last `shot` at it, and its ships.
fn draw_side(
    canvas: &mut Canvas<Action>,
    spread: Spread,
    heading: &str,
    shot: Line,
    waters: &Waters,
) {
    let Spread { sea_width, below, status_row, .. } = spread;
    let mut text = canvas.part(1, 0, sea_width - 1, status_row);
    text.heading(0, heading);
    // The largest board leaves no row to spare.
    let gap = usize::from(below + waters.fleet.len() + 3 <= status_row);
    text.text(0, below + gap, shot);
    fleet_list::draw_ships(&mut text.part(0, below + 1 + 2 * gap, sea_width, status_row), waters);
}
