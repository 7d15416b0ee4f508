//! The screen of a raid: the brief's game, one hidden fleet against a list of missiles.

use ratatui::style::{Style, Stylize};
use ratatui::text::Span;

use super::aiming::{Action, Aiming, coaching, last_shot};
use super::review::ReviewScreen;
use super::sea::{PANEL_COLUMN, SEA_WIDTH, legend};
use super::{fleet_list, forms};
use crate::play::battleships::attack::{self, Turn};
use crate::play::battleships::raid::{Cause, Command, Ending, Raid};
use crate::support::text::counted;
use crate::tui::kit::{
    Canvas, Context, GameScreen, HEIGHT, Keys, Mailbox, Next, STATUS_ROW, Screen,
};
use crate::tui::kit::{Session, WIDTH, confirm};

/// What `?` says here.
const RULES: &str = "Sink every ship before the missiles run out. Ships lie straight, \
    across or down, and may touch. A ship sinks when all its tiles are hit.\n\n\
    The missiles come in a fixed order. A single hits one tile, a splash the 3x3 square around it, \
    a v-line its column and an h-line its row. Brackets show what the loaded one covers. Aim with \
    the arrows, the mouse or a coordinate such as B4, and fire with Enter or a click.\n\n\
    A hit (X) turns into a wreck (#) once the shots so far prove that its ship is a sunk one.\n\n\
    The heat map gives each tile's chance of holding a ship, in percent, with !! for a certainty. \
    The best target (*) isn't always the hottest, because the small ships take longest to find. \
    Either makes the game count as helped. The review after a game is free.";

/// The panel's row on which the fleet starts.
const FLEET_ROW: usize = 9;

/// The screen.
pub(crate) struct RaidScreen {
    raid: Session<Raid>,
    aiming: Aiming,
    resignation: Mailbox<()>,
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

    /// The line that says what the coach thinks, or at the end how to share the board.
    fn status(&self) -> Option<String> {
        let view = self.raid.view();
        let (size, fleet) = (view.waters.history.size(), view.waters.history.fleet());
        match view.ending {
            Some(ending) => ending.seed.map(|seed| {
                format!("Share it: parlour battleships --seed {seed} --size {size} --ships {fleet}")
            }),
            None => coaching(view.turn.as_ref()?),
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
        Next::open(forms::new_raid(cx, Self::begin).explained(RULES))
    }

    fn review(raid: &Raid, cx: &mut Context) -> Option<Next> {
        cx.granted(raid.review()).map(|review| Next::open(ReviewScreen::new(review)))
    }
}

impl Screen for RaidScreen {
    type Action = Action;

    fn title(&self) -> String {
        let helped = if self.raid.view().helped { " · helped" } else { "" };
        format!("Battleships raid {}{helped}", self.raid.view().waters.history.size())
    }

    fn rules(&self) -> &'static str {
        RULES
    }

    fn keys(&self) -> Keys<Action> {
        let view = self.raid.view();
        let hides_survivors = view.ending.is_some_and(|ending| ending.hides_survivors);
        self.aiming.keys(view.turn.as_ref()).when(hides_survivors, |keys| {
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

    fn draw(&self, canvas: &mut Canvas<Action>) {
        let (view, theme) = (self.raid.view(), canvas.theme);
        let below = view.waters.history.size().height() + 3;
        canvas.text(3, below, legend(theme));
        canvas.text(4, below + 2, last_shot(&view.waters, theme.good()).unwrap_or_default());
        canvas.text(1, STATUS_ROW, self.status().unwrap_or_default().dim());
        self.aiming.draw(
            &mut canvas.part(0, 1, SEA_WIDTH, HEIGHT),
            &view.waters,
            view.turn.as_ref(),
        );
        let mut panel = canvas.part(PANEL_COLUMN, 0, WIDTH, STATUS_ROW);
        view.turn.iter().for_each(|turn| draw_missiles(&mut panel, turn));
        view.ending.into_iter().for_each(|ending| self.draw_ending(&mut panel, ending));
        panel.heading(FLEET_ROW, "Fleet");
        fleet_list::draw_ships(&mut panel.part(0, FLEET_ROW + 1, WIDTH, HEIGHT), &view.waters);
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
