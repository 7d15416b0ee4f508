//! The statistics screen: games, wins, streaks and a histogram for each way of playing, with the
//! games that had help beside those that didn't.

use pollster::FutureExt;
use ratatui::style::Stylize;
use ratatui::text::Span;

use super::kit::{
    Canvas, Context, HEIGHT, Keys, Next, Screen, WIDTH, draw_histogram, window_start,
};
use crate::app::{self, Skill, Tally};
use crate::support::text::shortened;

/// The columns of the list of kinds of game.
const LIST_WIDTH: usize = 23;
/// The columns of one tally.
const TALLY_WIDTH: usize = 27;
/// The row of a histogram's caption.
const HISTOGRAM_TOP: usize = 8;
/// How many of the latest games have their skill charted.
const CHARTED_GAMES: usize = 16;
/// The columns of that chart, from the lowest.
const COLUMNS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

/// Opens the screen.
pub(super) fn open(cx: &mut Context) -> Next {
    let view = cx.app.statistics().block_on();
    cx.granted(view).map_or(Next::Stay, |view| Next::open(Statistics { view, chosen: 0 }))
}

/// The statistics screen.
struct Statistics {
    view: app::Statistics,
    chosen: usize,
}

/// A line of the list: the place of its row, whether it is that row's name, and its text.
type Line = (usize, bool, String);

/// What the player can do here.
#[derive(Clone, Copy)]
enum Action {
    Move(isize),
    Choose(usize),
}

impl Statistics {
    /// The lines of the list: the name of each row, with its settings beneath.
    fn lines(&self) -> Vec<Line> {
        let mut lines = Vec::new();
        for (place, row) in self.view.rows.iter().enumerate() {
            lines.push((place, true, row.name.clone()));
            lines.extend(row.settings.iter().map(|setting| (place, false, setting.clone())));
        }
        lines
    }

    /// Draws as many `lines` as fit around the chosen row.
    fn draw_list(&self, canvas: &mut Canvas<Action>, lines: &[Line]) {
        let chosen = lines.iter().position(|&(place, ..)| place == self.chosen).unwrap_or(0);
        let first = window_start(chosen, lines.len(), canvas.status_row() - 2);
        for (y, (place, is_name, text)) in (1..canvas.status_row() - 1).zip(&lines[first..]) {
            let text = shortened(text, LIST_WIDTH - 3);
            match is_name {
                true => canvas.list_item(y, LIST_WIDTH, &text, *place == self.chosen),
                false => canvas.text(4, y, text.dim()),
            }
            canvas.on_click(0, y, LIST_WIDTH, Action::Choose(*place));
        }
    }
}

impl Screen for Statistics {
    type Action = Action;
    const FILLS_WINDOW: bool = true;

    fn title(&self) -> String {
        "Statistics".to_owned()
    }

    fn rules(&self) -> String {
        self.view.rules.join("\n\n")
    }

    fn keys(&self) -> Keys<Action> {
        Keys::new()
            .when(self.view.rows.len() > 1, |keys| keys.up_down("choose a game", Action::Move))
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Next {
        let chosen = match action {
            Action::Move(by) => self.chosen.saturating_add_signed(by),
            Action::Choose(place) => place,
        };
        self.chosen = chosen.min(self.view.rows.len().saturating_sub(1));
        Next::Stay
    }

    fn draw(&self, window: &mut Canvas<Action>) {
        let lines = self.lines();
        let canvas = &mut window.tall(lines.len() + 3);
        let Some(row) = self.view.rows.get(self.chosen) else {
            return canvas.centred(HEIGHT / 2, self.view.empty);
        };
        canvas.on_mouse(|mouse| mouse.gesture.scroll().map(Action::Move));
        self.draw_list(canvas, &lines);
        let trend =
            row.tallies.iter().find_map(|tally| tally.skill.as_ref()).map(|skill| &skill.trend);
        let settings = shortened(&row.settings.join(" · "), WIDTH - 1);
        trend
            .into_iter()
            .for_each(|trend| canvas.text(1, canvas.status_row() - 1, trend.as_str().dim()));
        canvas.text(1, canvas.status_row(), settings.dim());
        for (column, tally) in row.tallies.iter().enumerate() {
            let mut part =
                canvas.part(LIST_WIDTH + 2 + column * (TALLY_WIDTH + 1), 0, TALLY_WIDTH, HEIGHT);
            part.heading(1, tally.heading);
            draw_tally(&mut part, tally);
        }
    }
}

/// Draws the figures of a tally, and its histogram if it has a win.
fn draw_tally(canvas: &mut Canvas<Action>, tally: &Tally) {
    if tally.figures.is_empty() {
        return canvas.text(0, 2, "No games".dim());
    }
    for (y, (name, figure)) in (2..).zip(&tally.figures) {
        canvas.text(0, y, vec![format!("{name:<13}").into(), figure.as_str().bold()]);
    }
    if let Some(Skill { games, mean, .. }) = &tally.skill {
        let column = |&skill: &u8| {
            COLUMNS[(usize::from(skill) * COLUMNS.len() / 100).min(COLUMNS.len() - 1)]
        };
        let chart = String::from_iter(
            games[games.len().saturating_sub(CHARTED_GAMES)..].iter().map(column),
        );
        canvas.text(
            0,
            HISTOGRAM_TOP - 1,
            vec![format!("Skill {mean:<5}").into(), Span::styled(chart, canvas.theme.accent())],
        );
    }
    draw_histogram(&mut canvas.part(0, HISTOGRAM_TOP, TALLY_WIDTH, HEIGHT), tally, None);
}
