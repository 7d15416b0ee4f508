//! The statistics screen: games, wins, streaks and a histogram for each way of playing, with the
//! games that had help beside those that didn't.

use std::collections::BTreeMap;

use pollster::FutureExt;
use ratatui::style::Stylize;
use ratatui::text::Span;

use super::kit::{Canvas, Context, HEIGHT, Keys, Next, STATUS_ROW, Screen, WIDTH, window_start};
use crate::play::statistics::{Row, Tally, rows};
use crate::support::text::{grouped, shortened, visible};

/// The columns of the list of kinds of game.
const LIST_WIDTH: usize = 22;
/// The columns of one tally.
const TALLY_WIDTH: usize = 27;
/// The row of a histogram's first bar.
const HISTOGRAM_TOP: usize = 9;
/// The most bars in a histogram.
const MAX_BARS: u32 = (STATUS_ROW - HISTOGRAM_TOP) as u32;
/// The columns of the longest bar.
const BAR_WIDTH: usize = 13;

/// What `?` says here.
const RULES: &str = "Games are counted together only if their size and settings are the same. \
    Giving up is a loss, and a game that you have only left is not counted until it ends.\n\n\
    A game counts as helped if you asked the coach anything before it ended, lifted its limit after \
    the first guess, or had seen its secret in another game. The review afterwards is not help.\n\n\
    A streak is a run of wins among the games of one column. For the daily puzzle it is a run of \
    days, each won on the day. The histogram shows how many guesses or missiles your wins took.";

/// Opens the screen.
pub(super) fn open(cx: &mut Context) -> Next {
    Next::open(Statistics {
        rows: rows(&cx.saves.results().block_on(), cx.saves.today()),
        chosen: 0,
    })
}

/// The statistics screen.
struct Statistics {
    rows: Vec<Row>,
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
        let lines_of = |(place, row): (usize, &Row)| {
            let settings = row.settings().into_iter().map(move |setting| (place, false, setting));
            std::iter::once((place, true, row.name())).chain(settings)
        };
        self.rows.iter().enumerate().flat_map(lines_of).collect()
    }

    /// Draws as many `lines` as fit around the chosen row.
    fn draw_list(&self, canvas: &mut Canvas<Action>, lines: &[Line]) {
        let chosen = lines.iter().position(|&(place, ..)| place == self.chosen).unwrap_or(0);
        let first = window_start(chosen, lines.len(), canvas.status_row() - 2);
        for (y, (place, is_name, text)) in (1..canvas.status_row() - 1).zip(&lines[first..]) {
            let text = shortened(&visible(text), LIST_WIDTH - 3);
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
        RULES.to_owned()
    }

    fn keys(&self) -> Keys<Action> {
        Keys::new().when(self.rows.len() > 1, |keys| keys.up_down("choose a game", Action::Move))
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Next {
        let chosen = match action {
            Action::Move(by) => self.chosen.saturating_add_signed(by),
            Action::Choose(place) => place,
        };
        self.chosen = chosen.min(self.rows.len().saturating_sub(1));
        Next::Stay
    }

    fn draw(&self, window: &mut Canvas<Action>) {
        let lines = self.lines();
        let canvas = &mut window.tall(lines.len() + 3);
        let Some(row) = self.rows.get(self.chosen) else {
            return canvas
                .centred(HEIGHT / 2, "Nothing here yet. Finish a game, and it will be counted.");
        };
        canvas.on_mouse(|mouse| mouse.gesture.scroll().map(Action::Move));
        self.draw_list(canvas, &lines);
        let settings = shortened(&visible(&row.settings().join(" · ")), WIDTH - 1);
        canvas.text(1, canvas.status_row(), settings.dim());
        for (column, heading) in ["On your own", "With help"].into_iter().enumerate() {
            let mut part =
                canvas.part(LIST_WIDTH + 3 + column * (TALLY_WIDTH + 1), 0, TALLY_WIDTH, HEIGHT);
            part.heading(1, heading);
            draw_tally(&mut part, &row.tallies[column], row.moves());
        }
    }
}

/// Draws the figures of a tally, and its histogram if it has a win.
fn draw_tally(canvas: &mut Canvas<Action>, tally: &Tally, moves: &str) {
    if tally.games == 0 {
        return canvas.text(0, 2, "No games".dim());
    }
    let count = |count: usize| grouped(count as u64);
    let figures = [
        ("Games", count(tally.games)),
        ("Wins", format!("{} ({}%)", count(tally.wins), 100 * tally.wins / tally.games)),
        ("Streak", count(tally.streak.current)),
        ("Best streak", count(tally.streak.best)),
        ("Mean win", tally.mean().map_or("-".to_owned(), |mean| format!("{mean:.1}"))),
    ];
    for (y, (name, figure)) in (2..).zip(figures) {
        canvas.text(0, y, vec![format!("{name:<13}").into(), figure.bold()]);
    }
    let bars = bars(&tally.histogram);
    let Some(most) = bars.iter().map(|&(_, wins)| wins).max() else { return };
    canvas.text(0, HISTOGRAM_TOP - 1, format!("{moves} in a win").dim());
    for (y, (label, wins)) in (HISTOGRAM_TOP..).zip(bars) {
        let bar =
            Span::styled("▇".repeat((wins * BAR_WIDTH).div_ceil(most)), canvas.theme.accent());
        canvas.text(0, y, vec![format!("{label:>7} ").into(), bar, format!(" {wins}").into()]);
    }
}

/// Gathers a histogram into bars of equal span that fit the screen, each with its label and wins.
fn bars(histogram: &BTreeMap<u32, usize>) -> Vec<(String, usize)> {
    let Some((&least, &most)) = histogram.keys().next().zip(histogram.keys().last()) else {
        return Vec::new();
    };
    let span = (most - least) / MAX_BARS + 1;
    let bar = |from: u32| {
        let to = from.saturating_add(span - 1);
        let label = if span == 1 { from.to_string() } else { format!("{from}-{to}") };
        (label, histogram.range(from..=to).map(|(_, wins)| wins).sum())
    };
    (least..=most).step_by(span as usize).map(bar).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bars_fit_the_screen_and_lose_no_win() {
        for most in [5, 16, 17, 100, u32::MAX] {
            let bars = bars(&BTreeMap::from([(4, 2), (5, 0), (most, 3)]));
            assert!(bars.len() <= MAX_BARS as usize);
            assert_eq!(bars.iter().map(|(_, wins)| wins).sum::<usize>(), 5);
        }
    }
}
