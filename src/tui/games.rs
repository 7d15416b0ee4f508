//! The list of games: every unfinished one, the latest finished ones, and any file that is unusable.

use pollster::FutureExt;
use ratatui::style::Stylize;
use ratatui::text::Span;

use super::battleships::{DuelScreen, RaidScreen, TableScreen};
use super::kit::{Canvas, Context, GameScreen, HEIGHT, Key, Keys, Mailbox, Next};
use super::kit::{Screen, WIDTH, confirm, window_start, wrapped};
use super::mastermind::{CodebreakScreen, PuzzleScreen};
use super::robots::Live;
use crate::saves::{Catalogue, Listing};
use crate::support::text::{shortened, visible};

/// What `?` says here.
const RULES: &str = "Every game that you have left unfinished is here to resume, and the last \
    hundred that you finished are here to review.\n\n\
    Deleting a game changes nothing in the statistics: an unfinished one is never counted, and the \
    result of a finished one stays.\n\n\
    A file that is damaged, or from a newer version of Parlour, is listed last and left as it is.";

/// A screen's [`GameScreen::open_listed`].
type Opener = fn(&Listing, bool, &mut Context) -> Option<Next>;

/// How each game's screen opens a listed game, if it is one of its own.
const SCREENS: [Opener; 6] = [
    PuzzleScreen::open_listed,
    CodebreakScreen::open_listed,
    RaidScreen::open_listed,
    DuelScreen::open_listed,
    TableScreen::open_listed,
    Live::open_listed,
];
/// The columns for a game's title.
const TITLE_WIDTH: usize = 31;
/// The columns for how it stands.
const STATE_WIDTH: usize = 35;
/// The most rows for why a file is unusable.
const REASON_ROWS: usize = 3;

/// Opens the screen.
pub(super) fn open(_: &mut Context) -> Next {
    Next::open(Games::default())
}

/// The screen.
#[derive(Default)]
struct Games {
    catalogue: Catalogue,
    /// Whether the catalogue has been read since the player last opened a game.
    is_fresh: bool,
    /// The place among the games, and after them the unusable files.
    chosen: usize,
    deletion: Mailbox<()>,
}

/// What the player can do here.
#[derive(Clone, Copy)]
enum Action {
    Move(isize),
    Choose(usize),
    Open { wants_review: bool },
    Delete,
}

/// One row of the list.
enum Line {
    Blank,
    Heading(&'static str),
    /// The item at this place.
    Item(usize),
}

impl Games {
    /// How many items there are.
    fn count(&self) -> usize {
        self.catalogue.games.len() + self.catalogue.unusable.len()
    }

    /// The name of the unusable file at `place`, and why it is so.
    fn unusable(&self, place: usize) -> Option<&(String, String)> {
        self.catalogue.unusable.get(place.checked_sub(self.catalogue.games.len())?)
    }

    /// The items, with a heading before each group.
    fn lines(&self) -> Vec<Line> {
        let heading = |place| match self.catalogue.games.get(place).map(Listing::is_finished) {
            Some(false) => "Unfinished",
            Some(true) => "Finished",
            None => "Unusable files",
        };
        let lines_of = |place: usize| match place == 0 || heading(place) != heading(place - 1) {
            true => vec![Line::Blank, Line::Heading(heading(place)), Line::Item(place)],
            false => vec![Line::Item(place)],
        };
        (0..self.count()).flat_map(lines_of).collect()
    }

    /// Draws the item at `place` on row `y`. A click chooses it, and a second opens it.
    fn draw_item(&self, canvas: &mut Canvas<Action>, place: usize, y: usize) {
        let is_chosen = place == self.chosen;
        let open = Action::Open { wants_review: true };
        canvas.on_click(0, y, WIDTH, if is_chosen { open } else { Action::Choose(place) });
        let Some(game) = self.catalogue.games.get(place) else {
            let name = self.unusable(place).map(|(name, _)| visible(name)).unwrap_or_default();
            return canvas.list_item(y, TITLE_WIDTH + 2, &name, is_chosen);
        };
        canvas.list_item(y, TITLE_WIDTH + 2, &game.summary.title, is_chosen);
        let state = format!("{:<STATE_WIDTH$}", shortened(&game.summary.state, STATE_WIDTH - 1));
        let day = game.day.map(|day| day.to_string()).unwrap_or_default();
        canvas.text(TITLE_WIDTH + 3, y, vec![state.into(), day.dim()]);
    }
}

impl Screen for Games {
    type Action = Action;
    const FILLS_WINDOW: bool = true;

    fn title(&self) -> String {
        "Games".to_owned()
    }

    fn rules(&self) -> String {
        RULES.to_owned()
    }

    fn keys(&self) -> Keys<Action> {
        let [review, view] = [true, false].map(|wants_review| Action::Open { wants_review });
        let keys = Keys::new().when(self.count() > 1, |keys| keys.up_down("choose", Action::Move));
        keys.given(self.catalogue.games.get(self.chosen), |keys, game| {
            let keys = match game.is_finished() {
                true => keys.key(Key::Enter, "review", review).letter('v', "view its end", view),
                false => keys.key(Key::Enter, "resume", view),
            };
            keys.letter('d', "delete", Action::Delete).also(Key::Delete, Action::Delete)
        })
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        match action {
            Action::Move(by) => self.chosen = self.chosen.saturating_add_signed(by),
            Action::Choose(place) => self.chosen = place,
            Action::Open { wants_review } => {
                let Some(game) = self.catalogue.games.get(self.chosen) else { return Next::Stay };
                self.is_fresh = false;
                let open = |screen: &Opener| screen(game, wants_review && game.is_finished(), cx);
                return SCREENS.iter().find_map(open).unwrap_or(Next::Stay);
            }
            Action::Delete => return confirm("Delete this game for good?", self.deletion.clone()),
        }
        Next::Stay
    }

    fn draw(&self, window: &mut Canvas<Action>) {
        window.on_mouse(|mouse| mouse.gesture.scroll().map(Action::Move));
        let lines = self.lines();
        let canvas = &mut window.tall(lines.len() + REASON_ROWS + 1);
        if self.count() == 0 {
            return canvas
                .centred(HEIGHT / 2, "Nothing here yet. A game is listed from its first move.");
        }
        let reason = self.unusable(self.chosen).map(|(_, reason)| wrapped(reason, WIDTH - 2));
        let rows = canvas.status_row() - if reason.is_some() { REASON_ROWS } else { 0 };
        for (y, text) in (rows + 1..).zip(reason.unwrap_or_default()) {
            canvas.text(1, y, Span::styled(text, canvas.theme.bad()));
        }
        let rules = self.catalogue.games.get(self.chosen).map(|game| &game.summary.house_rules);
        if let Some(rules) = rules.filter(|rules| !rules.is_empty()) {
            canvas.text(2, canvas.status_row(), format!("Rules: {}", rules.join(", ")).dim());
        }
        let chosen =
            lines.iter().position(|line| matches!(line, Line::Item(at) if *at == self.chosen));
        for (y, line) in
            (0..rows).zip(&lines[window_start(chosen.unwrap_or(0), lines.len(), rows)..])
        {
            match *line {
                Line::Blank => {}
                Line::Heading(text) => canvas.part(2, y, WIDTH, 1).heading(0, text),
                Line::Item(place) => self.draw_item(canvas, place, y),
            }
        }
    }

    fn update(&mut self, cx: &mut Context) -> Next {
        if let Some(game) = self.deletion.take().and(self.catalogue.games.get(self.chosen)) {
            cx.saves.delete(game).block_on();
            self.is_fresh = false;
        }
        if !std::mem::replace(&mut self.is_fresh, true) {
            self.catalogue = cx.saves.catalogue().block_on();
        }
        self.chosen = self.chosen.min(self.count().saturating_sub(1));
        Next::Stay
    }
}
