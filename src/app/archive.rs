//! The archive of daily puzzles: a month at a time, with how each day went.

use chrono::{Datelike, Days, Month, Months, NaiveDate};
use serde::Serialize;

use super::catalogue::daily_in;
use super::state::App;
use crate::play::daily::{Calendar, Daily, Series};
use crate::play::query::name_of;
use crate::play::{GameResult, Query, Refusal, Stage};
use crate::saves::Listing;
use crate::support::text::counted;

/// The series: the codes, the quickest to play first, and then the two puzzles.
pub(super) const SERIES: [Series; 5] =
    [Series::Boxed, Series::BullsAndCows, Series::Brief, Series::Riddle, Series::Solitaire];
/// What there is to know about the dailies.
const RULES: &str = "Every day has five puzzles, the same for everyone. Each has its own streak: the \
    run of days whose puzzle you began on the day, and won without help. A day that you miss ends \
    it, and playing that day later doesn't mend it.";

/// One month of one series.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Archive {
    pub series: String,
    /// Each series, with its name.
    pub all_series: Vec<(String, String)>,
    pub month: String,
    pub weekdays: [&'static str; 7],
    /// The place among those of the month's first day.
    pub first_weekday: usize,
    pub days: Vec<Day>,
    /// The place among them of the day that was asked for.
    pub chosen: usize,
    pub today: String,
    /// A day in the month before and in the month after, if that has puzzles.
    pub earlier: Option<String>,
    pub later: Option<String>,
    /// The present streak, and the best.
    pub streaks: [String; 2],
    /// Each sign that a day can have, and its meaning.
    pub legend: Vec<(char, &'static str)>,
    pub rules: &'static str,
}

/// One day's puzzle.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Day {
    pub date: String,
    /// What opens it in the mode `daily`.
    pub options: Query,
    pub standing: Option<Standing>,
    pub sign: Option<char>,
    /// How it stands in a word or three, and in a sentence.
    pub state: String,
    pub sentence: String,
}

/// How a day's puzzle stands, once it is begun.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Standing {
    Won,
    /// It was won with help, or after its day.
    Solved,
    Lost,
    Begun,
}

/// The sign of each [`Standing`], and its meaning.
const LEGEND: [(char, &str); 4] =
    [('●', "won on the day"), ('○', "won later or with help"), ('×', "lost"), ('…', "begun")];

impl Day {
    /// Describes the puzzle of one `date`, given its series' `calendar` and the `unfinished` games.
    pub(super) fn of(
        series: Series,
        date: NaiveDate,
        calendar: &Calendar,
        unfinished: &[Listing],
    ) -> Self {
        let daily = Daily::new(series, date, date).ok();
        let is_it = |it: &Listing| it.summary.daily == daily && it.summary.stage > Stage::Untouched;
        let result = calendar.result(date);
        let (standing, state) = match result
            .map(|it| (it, it.outcome.category.measure().figure(it.outcome.moves)))
        {
            None if unfinished.iter().any(is_it) => (Some(Standing::Begun), "Begun".to_owned()),
            None => (None, "Play".to_owned()),
            Some((result, _)) if !result.outcome.won => (Some(Standing::Lost), "Lost".to_owned()),
            Some((result, score)) if result.outcome.helped || result.is_late() => {
                (Some(Standing::Solved), format!("Solved in {score}"))
            }
            Some((_, score)) => (Some(Standing::Won), format!("Won in {score}")),
        };
        let unfinished =
            if standing.is_some() { "Begun, and not finished." } else { "Not played yet." };
        Self {
            date: date.to_string(),
            options: daily.map(Daily::query).unwrap_or_default(),
            standing,
            sign: standing.map(|standing| LEGEND[standing as usize].0),
            state,
            sentence: result.map_or_else(|| unfinished.to_owned(), worded_result),
        }
    }
}

impl App {
    /// Reads the month that has the daily puzzle which some `options` name.
    pub async fn archive(&self, options: &Query) -> Result<Archive, Refusal> {
        let today = (self.saves.host.today)();
        let daily = daily_in(options, today).map_err(Refusal::new)?;
        let (series, first) =
            (daily.series(), daily.date() - Days::new(daily.date().day0().into()));
        let calendar = Calendar::new(series, &self.saves.results().await.map_err(Refusal::new)?);
        let unfinished = self.saves.unfinished().await.map_err(Refusal::new)?;
        let dates = first.iter_days().take_while(|date| date.month() == first.month());
        let existing = |date: Option<NaiveDate>| {
            Some(Daily::new(series, date?, today).ok()?.date().to_string())
        };
        let month = Month::try_from(first.month() as u8).map_or("", |month| month.name());
        let streak = calendar.streak(false, today);
        Ok(Archive {
            series: name_of(series),
            all_series: SERIES.map(|series| (name_of(series), series.to_string())).into(),
            month: format!("{month} {}", first.year()),
            weekdays: ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"],
            first_weekday: first.weekday().num_days_from_monday() as usize,
            days: dates.map(|date| Day::of(series, date, &calendar, &unfinished)).collect(),
            chosen: daily.date().day0() as usize,
            today: today.to_string(),
            earlier: existing(first.checked_sub_months(Months::new(1))),
            later: existing(first.checked_add_months(Months::new(1))),
            streaks: [("Streak", streak.current), ("Best", streak.best)]
                .map(|(name, days)| format!("{name}: {}", days_in(days))),
            legend: LEGEND.into(),
            rules: RULES,
        })
    }
}

/// Words a number of days.
pub(super) fn days_in(days: usize) -> String {
    counted(days, "day", "days")
}

/// Says how a game ended.
pub(super) fn worded_result(result: &GameResult) -> String {
    let verb = if result.outcome.won { "Won in" } else { "Lost after" };
    let help = if result.outcome.helped { ", with help" } else { "" };
    let late = result.day.filter(|_| result.is_late()).map(|day| format!(", on {day}"));
    let moves = result.outcome.category.measure().worded(result.outcome.moves);
    format!("{verb} {moves}{help}{}.", late.unwrap_or_default())
}
