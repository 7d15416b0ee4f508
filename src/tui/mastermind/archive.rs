//! The archive of daily puzzles: a month at a time, with how each day went.

use chrono::{Datelike, Days, Months, NaiveDate, TimeDelta};
use pollster::FutureExt;
use ratatui::style::{Style, Stylize};
use ratatui::text::Span;

use crate::play::mastermind::daily::{Calendar, Daily, Series};
use crate::play::{GameResult, Streak};
use crate::support::text::counted;
use crate::tui::kit::{
    Canvas, Context, Key, Keys, Next, STATUS_ROW, Screen, Theme, WIDTH, round_step,
};

/// What `?` says here.
const RULES: &str = "Every day has three puzzles, the same for everyone: 6x10, the boxed 4x6, and \
    Bulls and Cows. Any that has come can be played from here. One that you have finished opens \
    on its result.\n\n\
    Each of the three has its own streak: the run of days whose puzzle you won on the day, \
    without help. A day that you miss ends it, and playing that day later doesn't mend it.";

/// The headings of the columns.
const WEEKDAYS: [&str; 7] = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
/// The columns before the calendar.
const MARGIN: usize = 3;
/// The columns of a day.
const DAY_WIDTH: usize = 6;
/// The row of the first week.
const FIRST_ROW: usize = 5;
/// The column where the panel beside the calendar starts.
const PANEL_COLUMN: usize = MARGIN + WEEKDAYS.len() * DAY_WIDTH + 5;
/// What the signs beside the days mean.
const LEGEND: &str = "● won on the day   ○ won later or with help   x lost   … begun";

/// Opens one series' puzzle of one day.
type Opener = fn(Series, NaiveDate, &mut Context) -> Next;

/// The screen.
pub(super) struct Archive {
    series: Series,
    chosen: NaiveDate,
    today: NaiveDate,
    calendar: Calendar,
    /// The dates of the puzzles that are half played.
    begun: Vec<NaiveDate>,
    /// Whether those two have been read since the player last opened a puzzle.
    is_fresh: bool,
    open: Opener,
}

/// What the player can do here.
#[derive(Clone, Copy)]
pub(super) enum Action {
    /// Choose a date, if there is one.
    Choose(Option<NaiveDate>),
    Open(NaiveDate),
    Show(Series),
}

impl Archive {
    /// Shows the month of `chosen`, and has `open` open a puzzle.
    pub(super) fn new(series: Series, chosen: NaiveDate, open: Opener) -> Self {
        let (calendar, begun) = Default::default();
        Self { series, chosen, today: chosen, calendar, begun, is_fresh: false, open }
    }

    /// The sign that says how a day went, with its style.
    fn sign(&self, date: NaiveDate, theme: Theme) -> (char, Style) {
        match self.calendar.result(date) {
            Some(result) if !result.outcome.won => ('x', theme.bad()),
            Some(result) if result.outcome.helped || result.is_late() => ('○', theme.good()),
            Some(_) => ('●', theme.good()),
            None if self.begun.contains(&date) => ('…', theme.accent()),
            None if date > self.today => (' ', Style::new().dim()),
            None => (' ', Style::new()),
        }
    }

    /// Draws the days of the chosen month. A click chooses one, and a second opens it.
    fn draw_month(&self, canvas: &mut Canvas<Action>) {
        let first = self.chosen - Days::new(self.chosen.day0().into());
        canvas.heading(1, &first.format(" %B %Y").to_string());
        for (column, name) in WEEKDAYS.into_iter().enumerate() {
            canvas.text(column * DAY_WIDTH + 1, FIRST_ROW - 2, name.dim());
        }
        let days = first.iter_days().take_while(|date| date.month() == first.month());
        for (place, date) in (first.weekday().num_days_from_monday() as usize..).zip(days) {
            let (x, y) =
                (place % WEEKDAYS.len() * DAY_WIDTH, FIRST_ROW + place / WEEKDAYS.len() * 2);
            let (sign, style) = self.sign(date, canvas.theme);
            let ([before, after], style, action) = match date == self.chosen {
                true => (['[', ']'], canvas.theme.selected(), Action::Open(date)),
                false => ([' ', ' '], style, Action::Choose(Some(date))),
            };
            canvas.text(
                x,
                y,
                Span::styled(format!("{before}{:>2}{sign}{after}", date.day()), style),
            );
            canvas.on_click(x, y, DAY_WIDTH, action);
        }
    }
}

/// Says how a daily puzzle ended.
pub(super) fn worded_result(result: &GameResult) -> String {
    let verb = if result.outcome.won { "Won in" } else { "Lost after" };
    let help = if result.outcome.helped { ", with help" } else { "" };
    let late = result.day.filter(|_| result.is_late()).map(|day| format!(", on {day}"));
    let guesses = counted(result.outcome.moves, "guess", "guesses");
    format!("{verb} {guesses}{help}{}.", late.unwrap_or_default())
}

/// Says how long the streak is, and has been.
pub(super) fn worded_streak(streak: Streak) -> String {
    let [current, best] = [streak.current, streak.best].map(|days| counted(days, "day", "days"));
    format!("Streak: {current}.\nBest: {best}.")
}

impl Screen for Archive {
    type Action = Action;

    fn title(&self) -> String {
        format!("Daily {} · archive", self.series)
    }

    fn rules(&self) -> String {
        RULES.to_owned()
    }

    fn keys(&self) -> Keys<Action> {
        let (chosen, week) = (self.chosen, WEEKDAYS.len() as isize);
        let verb = if self.calendar.result(chosen).is_some() { "see the result" } else { "play" };
        let [earlier, later] = [NaiveDate::checked_sub_months, NaiveDate::checked_add_months]
            .map(|shift| Action::Choose(shift(chosen, Months::new(1))));
        let other = Series::ALL[round_step(self.series as usize, 1, Series::ALL.len())];
        Keys::new()
            .arrows("choose a day", move |step| {
                Action::Choose(
                    chosen.checked_add_signed(TimeDelta::days((step.x + week * step.y) as i64)),
                )
            })
            .key(Key::Enter, verb, Action::Open(chosen))
            .letter('-', "earlier month", earlier)
            .also(Key::PageUp, earlier)
            .letter('+', "later month", later)
            .also(Key::Char('='), later)
            .also(Key::PageDown, later)
            .key(Key::Tab, other.to_string(), Action::Show(other))
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        match action {
            Action::Choose(date) => {
                let daily = date.and_then(|date| {
                    Daily::new(self.series, date.min(self.today), self.today).ok()
                });
                self.chosen = daily.map_or(self.chosen, Daily::date);
                Next::Stay
            }
            Action::Open(date) => {
                self.is_fresh = false;
                (self.open)(self.series, date, cx)
            }
            Action::Show(series) => {
                (self.series, self.is_fresh) = (series, false);
                Next::Stay
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas<Action>) {
        self.draw_month(&mut canvas.part(MARGIN, 0, PANEL_COLUMN, STATUS_ROW));
        canvas.text(MARGIN + 1, STATUS_ROW, LEGEND.dim());
        let mut panel = canvas.part(PANEL_COLUMN, 0, WIDTH, STATUS_ROW);
        let today = if self.chosen == self.today { ", today" } else { "" };
        panel.heading(1, &format!("{}{today}", self.chosen));
        let state = match self.calendar.result(self.chosen) {
            Some(result) => worded_result(result),
            None if self.begun.contains(&self.chosen) => "Begun, and not finished.".to_owned(),
            None => "Not played yet.".to_owned(),
        };
        panel.paragraph(FIRST_ROW - 2, &state, Style::new());
        let streak = worded_streak(self.calendar.streak(false, self.today));
        panel.paragraph(FIRST_ROW + 2, &streak, Style::new());
    }

    fn update(&mut self, cx: &mut Context) -> Next {
        self.today = cx.saves.today();
        if !std::mem::replace(&mut self.is_fresh, true) {
            self.calendar = cx.saves.calendar(self.series).block_on();
            let unfinished = cx.saves.unfinished().block_on();
            let dailies = unfinished.iter().filter_map(|game| game.summary.daily);
            self.begun = dailies.filter(|it| it.series() == self.series).map(Daily::date).collect();
        }
        Next::Stay
    }
}
