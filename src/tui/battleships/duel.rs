//! The screen of a duel: the enemy's waters on the left, and the player's own on the right. Between
//! two friends' turns a curtain hides both.

use std::collections::VecDeque;

use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::aiming::{self, Aiming, HOW_TO, coaching};
use super::knowledge::KnowledgeScreen;
use super::layout::Layout;
use super::sea::{Sea, legend};
use super::{curtain, fleet_list, tiles};
use crate::app::views::{AttackInput, DuelInput, DuelView, Phase, TurnView, WatersView};
use crate::tui::kit::{
    Canvas, Context, Key, Keys, Mailbox, Next, Screen, Session, Theme, open_or_tell, wrapped,
};

/// The screen.
pub(crate) struct DuelScreen {
    duel: Session<DuelView>,
    /// Where each side aims.
    aims: [Aiming; 2],
    /// The shots that the player has typed ahead, while the computer thinks.
    waiting: VecDeque<AttackInput>,
    resignation: Mailbox<()>,
}

/// What the player can do here.
#[derive(Clone, Copy)]
pub(crate) enum Action {
    Aiming(aiming::Action),
    Send(DuelInput),
    /// Start the duel at this place among those that can follow.
    Sequel(usize),
    /// Go on to the match that it is part of.
    GoOn,
    Knowledge,
}

impl DuelScreen {
    /// Makes the screen of a duel.
    pub(crate) fn new(duel: Session<DuelView>) -> Self {
        let aims = [(); 2].map(|()| Aiming::new(&duel.view().enemy.chart));
        Self { duel, aims, waiting: VecDeque::new(), resignation: Mailbox::default() }
    }

    /// The line that says how the duel stands.
    fn status(&self, theme: Theme) -> Line<'static> {
        let view = self.duel.view();
        match (view.phase, view.friend, view.turn.as_ref().and_then(coaching)) {
            (Phase::Over, ..) => {
                let mut line = theme.line(Some(&view.status));
                let series = view.ending.as_ref().and_then(|ending| ending.series.as_ref());
                line.extend(
                    series.map(|series| Span::styled(format!("   {series}"), Style::reset())),
                );
                line
            }
            (Phase::Waiting, None, None) if view.own.last_turn.is_none() => {
                theme.line(Some(&view.status))
            }
            (Phase::Waiting, Some(friend), _) => {
                format!("Press Enter, and pass the screen to {friend}.").bold().into()
            }
            (.., Some(advice)) => advice.dim().into(),
            _ => [legend(theme), vec![format!("   {}", self.duel.notes()).dim()]].concat().into(),
        }
    }

    /// Adds the keys for the duels that can follow: one to play again, and one for any harder opponent.
    fn with_sequels(&self, keys: Keys<Action>) -> Keys<Action> {
        let sequels = self
            .duel
            .view()
            .ending
            .iter()
            .flat_map(|ending| ending.sequels.iter().enumerate().rev());
        sequels.zip(['a', 'u']).fold(keys, |keys, ((place, (words, _)), key)| {
            keys.letter(key, words.to_lowercase(), Action::Sequel(place))
        })
    }

    /// The heading over the enemy's waters, with what there is to fire unless that is one single.
    fn enemy_heading(&self) -> String {
        let armament = |turn: &TurnView| match &turn.volley {
            Some((shots, picked)) => Some(format!(": {} of {shots} picked", picked.len())),
            None => Some(format!(": {}, then {}", turn.loaded, turn.coming.first()?)),
        };
        format!(
            "Enemy waters{}",
            self.duel.view().turn.as_ref().and_then(armament).unwrap_or_default()
        )
    }
}

impl Screen for DuelScreen {
    type Action = Action;
    const FILLS_WINDOW: bool = true;
    const CLICKS_ARE_FINAL: bool = true;

    fn title(&self) -> String {
        self.duel.title()
    }

    fn rules(&self) -> String {
        self.duel.rules(&format!("{HOW_TO} Brackets on your own board show the enemy's last turn."))
    }

    fn keys(&self) -> Keys<Action> {
        let (view, pass) = (self.duel.view(), Action::Send(DuelInput::Pass));
        let aiming = || self.aims[view.side].keys(view.turn.as_ref(), Action::Aiming);
        match (&view.curtain, view.phase, view.friend) {
            (Some(curtain), ..) => curtain::keys(curtain, Action::Send(DuelInput::TakeSeat))
                .letter('n', "new game", Action::Aiming(aiming::Action::New)),
            (_, Phase::Waiting, Some(_)) => Keys::new().key(Key::Enter, "end the turn", pass),
            (_, Phase::Over, friend) => match self.duel.heading().onward {
                Some(words) => Keys::new().key(Key::Enter, words.to_lowercase(), Action::GoOn),
                None if friend.is_some() => {
                    self.with_sequels(aiming()).key(Key::Tab, "other side", pass)
                }
                None => self.with_sequels(aiming()).letter(
                    'w',
                    "what the computer knows",
                    Action::Knowledge,
                ),
            },
            _ => aiming(),
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        let action = match action {
            Action::Aiming(action) => action,
            Action::Sequel(place) => {
                let sequel =
                    self.duel.view().ending.as_ref().and_then(|ending| ending.sequels.get(place));
                return sequel.map_or(Next::Stay, |(_, request)| {
                    open_or_tell(request.clone(), Next::Play, cx)
                });
            }
            Action::GoOn => return self.duel.go_on(cx),
            Action::Knowledge => return KnowledgeScreen::open(cx),
            Action::Send(input) => {
                self.duel.send(input, cx);
                return Next::Stay;
            }
        };
        let view = self.duel.view();
        match self.aims[view.side].act(action, &view.enemy.chart, cx) {
            Some(shot @ AttackInput::Fire(_)) => self.waiting.push_back(shot),
            Some(input) => _ = self.duel.send(DuelInput::Attack(input), cx),
            None => {}
        }
        match action {
            aiming::Action::GiveUp => self.duel.ask_to_give_up(&self.resignation),
            aiming::Action::Review => self.duel.review(cx),
            aiming::Action::New => self.duel.ask_new(false),
            _ => Next::Stay,
        }
    }

    fn draw(&self, window: &mut Canvas<Action>) {
        let (view @ DuelView { enemy, own, .. }, theme) = (self.duel.view(), window.theme);
        if let Some(curtain) = &view.curtain {
            let news = theme.line(own.last_turn.as_ref());
            return curtain::draw(window, curtain, news, Action::Send(DuelInput::TakeSeat));
        }
        let (layout, mut canvas) = Layout::over(window, tiles::size(&enemy.chart), 2);
        let Layout { tile, sea_width, status_row, .. } = layout;
        canvas.text(1, status_row, self.status(theme));
        let margin = view.ending.as_ref().and_then(|ending| ending.margin.as_deref());
        margin.into_iter().for_each(|margin| canvas.text(1, status_row - 1, margin));
        let layout = Layout { status_row: status_row - usize::from(margin.is_some()), ..layout };
        draw_side(&mut canvas, layout, &self.enemy_heading(), enemy);
        let (aiming, turn) = (&self.aims[view.side], view.turn.as_ref());
        aiming.draw(&mut layout.sea(&mut canvas), tile, &enemy.chart, turn, Action::Aiming);
        let mut right = canvas.part(canvas.width() - sea_width, 0, sea_width, status_row);
        draw_side(&mut right, layout, "Your fleet", own);
        let sea = Sea { footprint: tiles::cells(&own.chart, &own.recent), ..Sea::new(&own.chart) };
        sea.draw(&mut layout.sea(&mut right), tile, |_, _| None);
    }

    fn update(&mut self, cx: &mut Context) -> Next {
        if self.resignation.take().is_some() {
            self.duel.send(DuelInput::Attack(AttackInput::GiveUp), cx);
        }
        loop {
            self.duel.update(cx);
            let can_fire = self.duel.view().phase == Phase::Firing;
            let Some(shot) = can_fire.then(|| self.waiting.pop_front()).flatten() else { break };
            self.duel.send(DuelInput::Attack(shot), cx);
        }
        let view = self.duel.view();
        self.aims[view.side].follow(&view.enemy.chart, view.turn.as_ref(), cx);
        Next::Stay
    }
}

/// Draws what goes around one side's board: its heading, the last turn at it, and its ships.
fn draw_side(canvas: &mut Canvas<Action>, layout: Layout, heading: &str, waters: &WatersView) {
    let Layout { sea_width, below, status_row, .. } = layout;
    let mut text = canvas.part(1, 0, sea_width - 1, status_row);
    text.heading(0, heading);
    // The largest board leaves no row to spare.
    let gap = usize::from(below + waters.fleet.len() + 3 <= status_row);
    let mut ships_row = below + 1 + 2 * gap;
    if let Some(turn) = &waters.last_turn {
        // A long turn takes the gaps round it, and then the room of the ships.
        let rows = wrapped(&turn.text, text.width()).len();
        ships_row = ships_row.max(text.remark(below + if rows > 2 { 0 } else { gap }, turn));
    }
    fleet_list::draw_ships(&mut text.part(0, ships_row, sea_width, status_row), waters);
}
