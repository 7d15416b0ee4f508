//! What a daily puzzle ends with: the streak, what the wins took, and the wait for the next.

use std::time::Duration;

use serde::Serialize;

use super::catalogue::daily_in;
use super::state::App;
use super::statistics::Tally;
use crate::play::daily::Calendar;
use crate::play::{Query, Refusal, statistics};

/// The seconds in a minute.
const MINUTE: u64 = 60;
/// The minutes in an hour.
const HOUR: u64 = 60;

/// The player's record in one series of daily puzzles.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct DailyRecord {
    pub tally: Tally,
    /// The guesses or the seconds that the puzzle which was asked about took, if it was won.
    pub score: Option<u32>,
    /// A sentence on when there is another puzzle. It holds until the minute ends.
    pub next: String,
}

impl App {
    /// Reads the record in the series of the daily puzzle that some `options` name.
    pub async fn daily_record(&self, options: &Query) -> Result<DailyRecord, Refusal> {
        let today = (self.saves.host.today)();
        let daily = daily_in(options, today).map_err(Refusal::new)?;
        let results = self.saves.results().await.map_err(Refusal::new)?;
        let calendar = Calendar::new(daily.series(), &results);
        let outcome = calendar.result(daily.date()).map(|result| &result.outcome);
        let is_today_open = daily.date() < today && calendar.result(today).is_none();
        let tally = statistics::Tally::of_dailies(&calendar, today);
        Ok(DailyRecord {
            tally: Tally::of("Your record", &tally, daily.category().measure()),
            score: outcome.filter(|outcome| outcome.won).map(|outcome| outcome.moves),
            next: match is_today_open {
                true => "Today's puzzle is ready.".to_owned(),
                false => format!("Next puzzle in {}.", worded_wait(self.rest_of_day())),
            },
        })
    }

    /// How long it is until the next day's puzzles come out.
    pub fn rest_of_day(&self) -> Duration {
        (self.saves.host.rest_of_day)()
    }

    /// The same in minutes, rounded up. A record's wording holds until this changes.
    pub fn minutes_left(&self) -> u64 {
        whole_minutes(self.rest_of_day())
    }
}

/// A wait in minutes, rounded up.
fn whole_minutes(wait: Duration) -> u64 {
    wait.as_secs().div_ceil(MINUTE).max(1)
}

/// Words a wait in hours and minutes, rounded up.
fn worded_wait(wait: Duration) -> String {
    let minutes = whole_minutes(wait);
    match (minutes / HOUR, minutes % HOUR) {
        (0, minutes) => format!("{minutes} min"),
        (hours, minutes) => format!("{hours} h {minutes} min"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wait_is_rounded_up_to_the_minute() {
        let waits = [0, 60, 61, 3599, 86_399].map(|it| worded_wait(Duration::from_secs(it)));
        assert_eq!(waits, ["1 min", "1 min", "2 min", "1 h 0 min", "24 h 0 min"]);
    }
}
