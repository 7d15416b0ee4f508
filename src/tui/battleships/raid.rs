//! The screen of a raid: the brief's game, one hidden fleet against a list of missiles.

use std::convert::identity;

use ratatui::style::Style;
use ratatui::text::Span;

use super::aiming::{Action, Aiming, HOW_TO, coaching};
use super::layout::Layout;
use super::sea::legend;
use super::{fleet_list, tiles};
use crate::app::views::{AttackInput, RaidInput, RaidView, TurnView};
use crate::tui::kit::{Canvas, Context, Keys, Mailbox, Next, Screen, Session, WIDTH};
use crate::tui::kit::{open_or_tell, wrapped};

/// The most rows for the command that shares a board.
const STATUS_ROWS: usize = 3;
/// The panel's row on which the fleet starts.
const FLEET_ROW: usize = 9;

/// The screen.
pub(crate) struct RaidScreen {
    raid: Session<RaidView>,
    aiming: Aiming,
    resignation: Mailbox<()>,
}

impl RaidScreen {
    /// Makes the screen of a raid.
    pub(crate) fn new(raid: Session<RaidView>) -> Self {
        Self {
            aiming: Aiming::new(&raid.view().waters.chart),
            raid,
            resignation: Mailbox::default(),
        }
    }

    /// Draws how the raid ended, if it has.
    fn draw_ending(&self, panel: &mut Canvas<Action>) {
        let Some(verdict) = &self.raid.view().verdict else { return };
        let next = match self.raid.view().hides_survivors {
            true => {
                "The survivors stay hidden, so you can play this board again. Press v to see them."
            }
            false => "Press r to set each shot beside the best one.",
        };
        let y = panel.remark(1, verdict) + 1;
        panel.paragraph(y, next, Style::new().dim());
    }
}

/// Draws the loaded missile and those to come.
fn draw_missiles(panel: &mut Canvas<Action>, turn: &TurnView) {
    panel.heading(1, &format!("Missiles: {} left", turn.left));
    let name = Span::styled(format!(" {} ", turn.loaded), panel.theme.selected());
    panel.text(0, 2, vec!["Loaded: ".into(), name]);
    let y = panel.paragraph(3, turn.meaning, Style::new().dim());
    let then = match turn.left - 1 {
        0 => "It is the last.".to_owned(),
        more if more == turn.coming.len() => format!("Then: {}", turn.coming.join(", ")),
        _ => format!("Then: {}, …", turn.coming.join(", ")),
    };
    panel.paragraph(y, &then, Style::new());
}

impl Screen for RaidScreen {
    type Action = Action;
    const FILLS_WINDOW: bool = true;
    const CLICKS_ARE_FINAL: bool = true;

    fn title(&self) -> String {
        self.raid.title()
    }

    fn rules(&self) -> String {
        self.raid.rules(HOW_TO)
    }

    fn keys(&self) -> Keys<Action> {
        let view = self.raid.view();
        let keys = self.aiming.keys(view.turn.as_ref(), identity);
        keys.when(view.hides_survivors, |keys| keys.letter('v', "reveal survivors", Action::Reveal))
            .given(self.raid.retry(), |keys, _| keys.letter('a', "play again", Action::Again))
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        if let Some(input) = self.aiming.act(action, &self.raid.view().waters.chart, cx) {
            self.raid.send(RaidInput::Attack(input), cx);
        }
        match (action, self.raid.retry().cloned()) {
            (Action::GiveUp, _) => return self.raid.ask_to_give_up(&self.resignation),
            (Action::Reveal, _) => _ = self.raid.send(RaidInput::Reveal, cx),
            (Action::Again, Some(retry)) => return open_or_tell(retry, Next::Play, cx),
            (Action::Review, _) => return self.raid.review(cx),
            (Action::New, _) => return self.raid.ask_new(false),
            _ => {}
        }
        Next::Stay
    }

    fn draw(&self, window: &mut Canvas<Action>) {
        let (RaidView { waters, turn, .. }, theme) = (self.raid.view(), window.theme);
        let (layout, mut canvas) = Layout::over(window, tiles::size(&waters.chart), 1);
        let (width, height) = (canvas.width(), canvas.height());
        canvas.text(3, layout.below + layout.leading(), legend(theme));
        canvas.text(
            4,
            layout.below + 1 + 2 * layout.leading(),
            theme.line(waters.last_turn.as_ref()),
        );
        let status = turn.as_ref().and_then(coaching).or_else(|| self.raid.command_line());
        let status = status.unwrap_or_else(|| self.raid.notes());
        let status_row = height - wrapped(&status, width - 1).len().min(STATUS_ROWS);
        canvas.part(1, 0, width, height).paragraph(status_row, &status, Style::new().dim());
        self.aiming.draw(
            &mut layout.sea(&mut canvas),
            layout.tile,
            &waters.chart,
            turn.as_ref(),
            identity,
        );
        let mut panel = layout.panel(&mut canvas, status_row);
        turn.iter().for_each(|turn| draw_missiles(&mut panel, turn));
        self.draw_ending(&mut panel);
        panel.heading(FLEET_ROW, "Fleet");
        fleet_list::draw_ships(&mut panel.part(0, FLEET_ROW + 1, WIDTH, height), waters);
    }

    fn update(&mut self, cx: &mut Context) -> Next {
        if self.resignation.take().is_some() {
            self.raid.send(RaidInput::Attack(AttackInput::GiveUp), cx);
        }
        self.raid.update(cx);
        let view = self.raid.view();
        self.aiming.follow(&view.waters.chart, view.turn.as_ref(), cx);
        Next::Stay
    }
}
