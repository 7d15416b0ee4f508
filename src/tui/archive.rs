//! The archive of daily puzzles: a month at a time, with how each day went.

use chrono::{Months, NaiveDate, TimeDelta};
use pollster::FutureExt;
use ratatui::style::{Style, Stylize};
use ratatui::text::Span;

use crate::app::{Archive, Day, Intent, Query, Request, Standing};
use crate::tui::kit::{Canvas, Context, Key, Keys, Next, STATUS_ROW, Screen, WIDTH, open_or_tell};

/// The days in a week.
const WEEK: usize = 7;
/// The columns before the calendar.
const MARGIN: usize = 3;
/// The columns of a day.
const DAY_WIDTH: usize = 6;
/// The row of the first week.
const FIRST_ROW: usize = 5;
/// The column where the panel beside the calendar starts.
const PANEL_COLUMN: usize = MARGIN + WEEK * DAY_WIDTH + 5;

/// The screen.
pub(crate) struct ArchiveScreen {
    month: Archive,
    /// Whether that has been read since the player last opened a puzzle.
    is_fresh: bool,
}

/// What the player can do here.
#[derive(Clone)]
pub(crate) enum Action {
    /// Choose a date, if there is one.
    Choose(Option<NaiveDate>),
    Open,
    Show(String),
}

impl ArchiveScreen {
    /// Opens the archive at the daily puzzle that some `options` name.
    pub(crate) fn open(options: &Query, cx: &mut Context) -> Next {
        let month = cx.app.archive(options).block_on();
        cx.granted(month).map_or(Next::Stay, |month| Next::start(Self { month, is_fresh: true }))
    }

    /// The day that is chosen.
    fn day(&self) -> &Day {
        &self.month.days[self.month.chosen]
    }

    /// Goes to the daily puzzle that some `options` name, if there is one.
    fn go_to(&mut self, options: &Query, cx: &Context) {
        cx.app.archive(options).block_on().into_iter().for_each(|month| self.month = month);
    }

    /// Draws the days of the month. A click chooses one, and a second opens it.
    fn draw_month(&self, canvas: &mut Canvas<Action>) {
        let (month, theme) = (&self.month, canvas.theme);
        canvas.heading(1, &format!(" {}", month.month));
        for (column, name) in month.weekdays.into_iter().enumerate() {
            canvas.text(column * DAY_WIDTH + 1, FIRST_ROW - 2, name.dim());
        }
        for (place, day) in month.days.iter().enumerate() {
            let slot = month.first_weekday + place;
            let (x, y) = (slot % WEEK * DAY_WIDTH, FIRST_ROW + slot / WEEK * 2);
            let style = match day.standing {
                Some(Standing::Lost) => theme.bad(),
                Some(Standing::Begun) => theme.accent(),
                Some(_) => theme.good(),
                None if day.date > month.today => Style::new().dim(),
                None => Style::new(),
            };
            let ([before, after], style, action) = match place == month.chosen {
                true => (['[', ']'], theme.selected(), Action::Open),
                false => ([' ', ' '], style, Action::Choose(day.date.parse().ok())),
            };
            let text = format!("{before}{:>2}{}{after}", place + 1, day.sign.unwrap_or(' '));
            canvas.text(x, y, Span::styled(text, style));
            canvas.on_click(x, y, DAY_WIDTH, action);
        }
    }
}

impl Screen for ArchiveScreen {
    type Action = Action;

    fn title(&self) -> String {
        let name = self.month.all_series.iter().find(|(series, _)| *series == self.month.series);
        format!("Daily {} · archive", name.map_or("", |(_, name)| name))
    }

    fn rules(&self) -> String {
        self.month.rules.to_owned()
    }

    fn keys(&self) -> Keys<Action> {
        let chosen: NaiveDate = self.day().date.parse().unwrap_or_default();
        let is_played = self.day().standing.is_some_and(|standing| standing != Standing::Begun);
        let [earlier, later] = [NaiveDate::checked_sub_months, NaiveDate::checked_add_months]
            .map(|shift| Action::Choose(shift(chosen, Months::new(1))));
        let mut all =
            self.month.all_series.iter().cycle().skip_while(|it| it.0 != self.month.series);
        Keys::new()
            .arrows("choose a day", move |step| {
                let days = TimeDelta::days((step.x + WEEK as isize * step.y) as i64);
                Action::Choose(chosen.checked_add_signed(days))
            })
            .key(Key::Enter, if is_played { "see the result" } else { "play" }, Action::Open)
            .letter('-', "earlier month", earlier.clone())
            .also(Key::PageUp, earlier)
            .letter('+', "later month", later.clone())
            .also(Key::Char('='), later.clone())
            .also(Key::PageDown, later)
            .given(all.nth(1), |keys, (series, name)| {
                keys.key(Key::Tab, name, Action::Show(series.clone()))
            })
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        let options = self.day().options.clone();
        match action {
            Action::Choose(date) => {
                let date = date.map(|date| date.to_string().min(self.month.today.clone()));
                self.go_to(&options.with_some("date", date), cx);
            }
            Action::Show(series) => self.go_to(&options.with("series", series), cx),
            Action::Open => {
                self.is_fresh = false;
                return open_or_tell(
                    Request::new("daily", options, Intent::Resume),
                    Next::Show,
                    cx,
                );
            }
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas<Action>) {
        self.draw_month(&mut canvas.part(MARGIN, 0, PANEL_COLUMN, STATUS_ROW));
        let legend = self.month.legend.iter().map(|(sign, meaning)| format!("{sign} {meaning}   "));
        canvas.text(MARGIN + 1, STATUS_ROW, String::from_iter(legend).dim());
        let mut panel = canvas.part(PANEL_COLUMN, 0, WIDTH, STATUS_ROW);
        let today = if self.day().date == self.month.today { ", today" } else { "" };
        panel.heading(1, &format!("{}{today}", self.day().date));
        panel.paragraph(FIRST_ROW - 2, &self.day().sentence, Style::new());
        panel.paragraph(FIRST_ROW + 2, &self.month.streaks.join("\n"), Style::new());
    }

    fn update(&mut self, cx: &mut Context) -> Next {
        if !std::mem::replace(&mut self.is_fresh, true) {
            self.go_to(&self.day().options.clone(), cx);
        }
        Next::Stay
    }
}
