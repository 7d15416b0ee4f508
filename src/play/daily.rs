//! The daily puzzles: which dates have them, their seeds, and the streak of days.

use std::collections::BTreeMap;
use std::fmt;

use chrono::{Datelike, NaiveDate};
use serde::{Deserialize, Serialize};

use super::outcome::{Category, GameResult, Outcome, Streak};
use super::variant::Variant;
use super::{Identity, Query, Refusal};
use crate::support::text::capitalised;

/// How far apart the seeds of one day's puzzles are, so that none gives away another.
const SERIES_STRIDE: u32 = 100_000_000;
/// The first year whose dates make a seed of eight digits.
const FIRST_YEAR: i32 = 1000;

/// One of the games that have a puzzle every day.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Series {
    #[default]
    Brief,
    Boxed,
    BullsAndCows,
    Riddle,
    Solitaire,
}

impl Series {
    /// Every series.
    pub const ALL: [Self; 5] =
        [Self::Brief, Self::Boxed, Self::BullsAndCows, Self::Riddle, Self::Solitaire];
    /// The variants of the first of them, in which the player guesses a code.
    const VARIANTS: [Variant; 3] = [Variant::BRIEF, Variant::BOXED, Variant::BULLS_AND_COWS];

    /// The series of a variant, if it has one.
    pub fn of(variant: Variant) -> Result<Self, Refusal> {
        Self::ALL.into_iter().find(|series| series.variant() == Some(variant)).ok_or_else(|| {
            let [brief, boxed, bulls] = Self::VARIANTS.map(Variant::flags);
            Refusal::new(format!(
                "There is no daily puzzle for {}. There is one for {brief}, for {boxed}, and for \
                 {bulls}.",
                variant.flags()
            ))
        })
    }

    /// The series that has this [`key`](Self::key), if one has.
    pub fn keyed(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|series| series.key() == key)
    }

    /// What the category of its results has as its variant: a size, or else its mode.
    pub fn key(self) -> &'static str {
        ["6x10", "4x6", "4x10", "riddle", "solitaire"][self as usize]
    }

    /// Its size and rules, if the player guesses a code in it.
    pub fn variant(self) -> Option<Variant> {
        Self::VARIANTS.get(self as usize).copied()
    }

    /// The mode that has any number of puzzles like its own.
    pub fn mode(self) -> &'static str {
        if self.variant().is_some() { "mastermind" } else { self.key() }
    }

    /// The options of its puzzles in that mode, unless it has a [`variant`](Self::variant). A date has to
    /// give the same puzzle in every release, so they never change.
    pub fn options(self) -> Query {
        let size = if self == Self::Solitaire { "8x8" } else { "3x10" };
        Query::default().with("size", size).with("level", "medium")
    }
}

impl fmt::Display for Series {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.variant().and_then(Variant::preset_name) {
            Some(name) => f.pad(name),
            None => f.pad(&capitalised(self.key())),
        }
    }
}

/// One day's puzzle of one series.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Daily {
    series: Series,
    date: NaiveDate,
}

impl Daily {
    /// The puzzle of `date`, unless it is still to come.
    pub fn new(series: Series, date: NaiveDate, today: NaiveDate) -> Result<Self, Refusal> {
        let early = format_args!("The puzzle of {date} isn't out yet: today is {today}.");
        Refusal::when(date > today, early)?;
        let too_old = format_args!("There is no puzzle before the year {FIRST_YEAR}.");
        Refusal::when(date.year() < FIRST_YEAR, too_old)?;
        Ok(Self { series, date })
    }

    /// The puzzle that was played, if a game whose category has this `key` had a `date`.
    pub fn played(key: &str, date: Option<NaiveDate>) -> Option<Self> {
        Some(Self { date: date?, series: Series::keyed(key)? })
    }

    /// The puzzle that an outcome is of, if it is a daily one.
    pub fn of(outcome: &Outcome) -> Option<Self> {
        Self::played(&outcome.category.variant, outcome.date)
    }

    /// The series.
    pub fn series(self) -> Series {
        self.series
    }

    /// The date.
    pub fn date(self) -> NaiveDate {
        self.date
    }

    /// What a link to it says.
    pub fn query(self) -> Query {
        Query::default().with_choice("series", self.series).with("date", self.date)
    }

    /// What a shared result calls it.
    pub fn shared_name(self) -> String {
        format!("Parlour daily{} {}", self.unless_brief(self.series), self.date)
    }

    /// The command that opens it.
    pub fn command(self) -> String {
        let command = match self.series.variant() {
            Some(variant) => format!("mastermind{}", self.unless_brief(variant.flags())),
            None if self.series == Series::Riddle => "mastermind riddle".to_owned(),
            None => "battleships solitaire play".to_owned(),
        };
        format!("parlour {command} --daily {}", self.date)
    }

    /// What a screen or a list calls it.
    pub fn title(self) -> String {
        format!("Daily {} {}", self.series, self.date)
    }

    /// What makes it one game, wherever it is opened.
    pub fn identity(self) -> Identity {
        Identity::sole(format!("daily {} {}", self.series.key(), self.date))
    }

    /// The category of its result, but for a code's settings.
    pub fn category(self) -> Category {
        Category::new("daily", self.series.key().to_owned(), [])
    }

    /// The seed: the date as `YYYYMMDD`, after the number of the series.
    pub fn seed(self) -> u32 {
        let Self { series, date } = self;
        let day = date.year().unsigned_abs() * 10_000 + date.month() * 100 + date.day();
        day.wrapping_add(series as u32 * SERIES_STRIDE)
    }

    /// `words` after a space, or nothing for the series that needs no naming.
    fn unless_brief(self, words: impl fmt::Display) -> String {
        if self.series == Series::Brief { String::new() } else { format!(" {words}") }
    }
}

/// How each puzzle of one series went the first time that it was finished.
#[derive(Clone, Debug, Default)]
pub struct Calendar(BTreeMap<NaiveDate, GameResult>);

impl Calendar {
    /// Picks the puzzles of `series` out of `results`, which come oldest first.
    pub fn new(series: Series, results: &[GameResult]) -> Self {
        let dated = |result: &GameResult| {
            let daily = Daily::of(&result.outcome).filter(|daily| daily.series == series)?;
            Some((daily.date, result.clone()))
        };
        let mut days = BTreeMap::new();
        days.extend(results.iter().rev().filter_map(dated));
        Self(days)
    }

    /// The result of the puzzle of `date`, if it has been finished.
    pub fn result(&self, date: NaiveDate) -> Option<&GameResult> {
        self.0.get(&date)
    }

    /// The result of each puzzle that has been finished.
    pub fn results(&self) -> impl Iterator<Item = &GameResult> {
        self.0.values()
    }

    /// The days in a row whose puzzle was begun on the day and won, with help or without. A day that is
    /// missed ends the run, and playing it later doesn't mend that. Today isn't missed yet.
    pub fn streak(&self, helped: bool, today: NaiveDate) -> Streak {
        let (mut streak, mut due) = (Streak::default(), None);
        for (&date, result) in &self.0 {
            if due != Some(date) {
                streak.add(false);
            }
            streak.add(result.outcome.won && result.outcome.helped == helped && !result.is_late());
            due = date.succ_opt();
        }
        if due.is_some_and(|due| due < today) {
            streak.add(false);
        }
        streak
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::mastermind::look::Look;
    use crate::play::mastermind::puzzle::Puzzle;
    use crate::play::testing::{guess, january, todays};
    use crate::play::{Mode, Resumable};

    /// The result of the puzzle of one day in January, finished on another.
    fn result(date: u32, day: u32, won: bool) -> GameResult {
        let category = crate::play::Category::new("daily", "6x10".to_owned(), []);
        let outcome = Outcome {
            category,
            won,
            moves: 9,
            helped: false,
            date: Some(january(date)),
            skill: None,
        };
        GameResult { outcome, day: Some(january(day)) }
    }

    /// The present and the best streak without help, on one day in January.
    fn streak(results: &[GameResult], today: u32) -> (usize, usize) {
        let streak = Calendar::new(Series::Brief, results).streak(false, january(today));
        (streak.current, streak.best)
    }

    #[test]
    fn no_puzzle_opens_before_its_day() {
        assert!(Daily::new(Series::Brief, january(2), january(2)).is_ok());
        let refusal = Daily::new(Series::Brief, january(3), january(2)).unwrap_err().to_string();
        assert_eq!(refusal, "The puzzle of 2027-01-03 isn't out yet: today is 2027-01-02.");
        assert!(Daily::new(Series::Brief, NaiveDate::MIN, january(2)).is_err());
    }

    #[test]
    fn a_missed_day_ends_the_streak_and_the_archive_does_not_mend_it() {
        let mut results = vec![result(1, 1, true), result(2, 2, true)];
        assert_eq!([2, 3, 4].map(|today| streak(&results, today)), [(2, 2), (2, 2), (0, 2)]);
        results.push(result(4, 4, true));
        assert_eq!(streak(&results, 4), (1, 2));
        results.push(result(3, 4, true));
        assert_eq!(streak(&results, 4), (1, 2));
    }

    #[test]
    fn a_loss_ends_the_streak_and_a_second_try_does_not_count() {
        let results = [result(1, 1, true), result(2, 2, false), result(2, 2, true)];
        assert_eq!(streak(&results, 2), (0, 1));
    }

    #[test]
    fn each_series_has_its_own_seed_command_and_calendar() {
        let seeds = [20_270_131, 120_270_131, 220_270_131, 320_270_131, 420_270_131];
        assert_eq!(Series::ALL.map(|it| todays(it).seed()), seeds);
        let mut puzzle =
            Puzzle::daily(todays(Series::BullsAndCows), Variant::BULLS_AND_COWS, Look::Digits);
        let secret = puzzle.facts().secret.to_string();
        guess(&mut puzzle, &secret).unwrap();
        let command = "parlour mastermind --size 4x10 --no-repeats --daily 2027-01-31";
        assert_eq!(todays(Series::BullsAndCows).command(), command);
        let results = [GameResult { outcome: puzzle.outcome().unwrap(), day: Some(january(31)) }];
        let streak = |series| Calendar::new(series, &results).streak(false, january(31)).current;
        assert_eq!(Series::ALL.map(streak), [0, 0, 1, 0, 0]);
    }
}
