//! Opening the app from a command, and the requests that more than one command makes.

use chrono::NaiveDate;

use super::failure::Failure;
use crate::app::{Intent, Request};
use crate::play::daily::{Daily, Series};
use crate::system::today;
use crate::tui;

/// Opens the app, on a game or else on the home screen.
pub(super) fn open(start: Option<Request>) -> Result<(), Failure> {
    tui::run(start).map_err(Failure::no_answer)
}

/// Opens the app on the link in a `text`.
pub(super) fn open_link(text: &str) -> Result<(), Failure> {
    open(Some(Request::from_link(text).map_err(Failure::usage)?))
}

/// The request for the daily puzzle of a `series` on a `date`, or else today.
pub(super) fn daily(series: Series, date: Option<NaiveDate>) -> Result<Request, Failure> {
    let today = today();
    let daily = Daily::new(series, date.unwrap_or(today), today).map_err(Failure::usage)?;
    Ok(Request::new("daily", daily.query(), Intent::Resume))
}

/// Which saved game will do for a command: one with its options if it `names_options`, or else any.
pub(super) fn intent(names_options: bool) -> Intent {
    if names_options { Intent::Resume } else { Intent::Latest }
}

/// Reads a date with its year first.
pub(super) fn parse_date(text: &str) -> Result<NaiveDate, &'static str> {
    text.parse().map_err(|_| "a date is a day of the calendar, written as in 2026-01-31")
}
