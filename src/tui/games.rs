//! The list of games: every unfinished one, the latest finished ones, and any file that is unusable.

use pollster::FutureExt;
use ratatui::style::Stylize;
use ratatui::text::Span;

use super::kit::{Canvas, Context, HEIGHT, Key, Keys, Mailbox, Next, Screen, WIDTH};
use super::kit::{confirm, open_or_tell, window_start, wrapped};
use crate::app::{self, GameList, ListedGame};
use crate::support::text::{shortened, visible};

/// The columns for a game's title.
const TITLE_WIDTH: usize = 31;
/// The columns for how it stands.
const STATE_WIDTH: usize = 35;
/// The most rows for why a file is unusable.
const REASON_ROWS: usize = 3;

/// The screen.
#[derive(Default)]
pub(super) struct Games {
    list: GameList,
    /// Whether the list has been read since the player last opened a game.
    is_fresh: bool,
    /// The place among the games, and after them the unusable files.
    chosen: usize,
    deletion: Mailbox<()>,
}

/// What the player can do here.
#[derive(Clone, Copy)]
pub(super) enum Action {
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
    /// The game at `place`, if that is one.
    fn game(&self, place: usize) -> Option<&ListedGame> {
        self.list.groups.iter().flat_map(|(_, games)| games).nth(place)
    }

    /// The heading of each item.
    fn headings(&self) -> Vec<&'static str> {
        let games =
            self.list.groups.iter().flat_map(|(heading, games)| games.iter().map(|_| *heading));
        games.chain(self.list.unusable.iter().map(|_| self.list.unusable_heading)).collect()
    }

    /// The name of the unusable file at `place`, and why it is so.
    fn unusable(&self, place: usize) -> Option<&(String, String)> {
        self.list
            .unusable
            .get((place + self.list.unusable.len()).checked_sub(self.headings().len())?)
    }

    /// The items, with a heading before each group.
    fn lines(&self) -> Vec<Line> {
        let headings = self.headings();
        let lines_of = |place: usize| match place == 0 || headings[place] != headings[place - 1] {
            true => vec![Line::Blank, Line::Heading(headings[place]), Line::Item(place)],
            false => vec![Line::Item(place)],
        };
        (0..headings.len()).flat_map(lines_of).collect()
    }

    /// Draws the item at `place` on row `y`. A click chooses it, and a second opens it.
    fn draw_item(&self, canvas: &mut Canvas<Action>, place: usize, y: usize) {
        let is_chosen = place == self.chosen;
        let open = Action::Open { wants_review: true };
        canvas.on_click(0, y, WIDTH, if is_chosen { open } else { Action::Choose(place) });
        let Some(game) = self.game(place) else {
            let name = self.unusable(place).map(|(name, _)| visible(name)).unwrap_or_default();
            return canvas.list_item(y, TITLE_WIDTH + 2, &name, is_chosen);
        };
        canvas.list_item(y, TITLE_WIDTH + 2, &shortened(&game.title, TITLE_WIDTH), is_chosen);
        let state = format!("{:<STATE_WIDTH$}", shortened(&game.state, STATE_WIDTH - 1));
        canvas.text(
            TITLE_WIDTH + 3,
            y,
            vec![state.into(), game.day.clone().unwrap_or_default().dim()],
        );
    }
}

/// Shows the review of a game if it has one, or else the game.
pub(super) fn show_review(session: app::Session) -> Next {
    Next::Show(session.review().unwrap_or(session))
}

impl Screen for Games {
    type Action = Action;
    const FILLS_WINDOW: bool = true;

    fn title(&self) -> String {
        "Games".to_owned()
    }

    fn rules(&self) -> String {
        self.list.rules.join("\n\n")
    }

    fn keys(&self) -> Keys<Action> {
        let [review, view] = [true, false].map(|wants_review| Action::Open { wants_review });
        let keys = Keys::new()
            .when(self.headings().len() > 1, |keys| keys.up_down("choose", Action::Move));
        keys.given(self.game(self.chosen), |keys, game| {
            let keys = match game.is_over {
                true => keys.key(Key::Enter, "review", review).letter('v', "view its end", view),
                false => keys.key(Key::Enter, "resume", view),
            };
            keys.letter('d', "delete", Action::Delete).also(Key::Delete, Action::Delete)
        })
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        match (action, self.game(self.chosen).cloned()) {
            (Action::Move(by), _) => self.chosen = self.chosen.saturating_add_signed(by),
            (Action::Choose(place), _) => self.chosen = place,
            (Action::Open { wants_review }, Some(game)) => {
                self.is_fresh = false;
                return open_or_tell(
                    game.request,
                    if wants_review { show_review } else { Next::Show },
                    cx,
                );
            }
            (Action::Delete, Some(game)) => return confirm(&game.deletion, self.deletion.clone()),
            (_, None) => {}
        }
        Next::Stay
    }

    fn draw(&self, window: &mut Canvas<Action>) {
        window.on_mouse(|mouse| mouse.gesture.scroll().map(Action::Move));
        let lines = self.lines();
        let canvas = &mut window.tall(lines.len() + REASON_ROWS + 1);
        if lines.is_empty() {
            return canvas.centred(HEIGHT / 2, self.list.empty);
        }
        let reason = self.unusable(self.chosen).map(|(_, reason)| wrapped(reason, WIDTH - 2));
        let rows = canvas.status_row() - if reason.is_some() { REASON_ROWS } else { 0 };
        for (y, text) in (rows + 1..).zip(reason.unwrap_or_default()) {
            canvas.text(1, y, Span::styled(text, canvas.theme.bad()));
        }
        if let Some(game) = self.game(self.chosen).filter(|game| !game.house_rules.is_empty()) {
            canvas.text(
                2,
                canvas.status_row(),
                format!("Rules: {}", game.house_rules.join(", ")).dim(),
            );
        }
        let chosen =
            lines.iter().position(|line| matches!(line, Line::Item(at) if *at == self.chosen));
        let first = window_start(chosen.unwrap_or(0), lines.len(), rows);
        for (y, line) in (0..rows).zip(&lines[first..]) {
            match *line {
                Line::Blank => {}
                Line::Heading(text) => canvas.part(2, y, WIDTH, 1).heading(0, text),
                Line::Item(place) => self.draw_item(canvas, place, y),
            }
        }
    }

    fn update(&mut self, cx: &mut Context) -> Next {
        if let Some(game) = self.deletion.take().and(self.game(self.chosen)) {
            let deleted = cx.app.delete(&game.key).block_on();
            cx.granted(deleted);
            self.is_fresh = false;
        }
        if !std::mem::replace(&mut self.is_fresh, true) {
            let list = cx.app.games().block_on();
            self.list = cx.granted(list).unwrap_or_default();
        }
        self.chosen = self.chosen.min(self.headings().len().saturating_sub(1));
        Next::Stay
    }
}
